"""Cinder Ashgrove: a young pyromancer who fights like a boxer, with fire for hair."""

from tools.art.curves import along, oval, path, spell, tube
from tools.art.faces import blush, brows, eyes, mouth, small_nose
from tools.art.kit import (
    GOLD,
    INK,
    brush,
    burst,
    contact_shadow,
    darker,
    flame,
    flat,
    gem,
    glow,
    group,
    light,
    lighter,
    line,
    part,
    place,
    smoke,
    sparkles,
)
from tools.art.rig import Character, Grip, Joint, Pose, boot, dizzy, hand_on, impact, limb, wrist

SKIN = "#9a5a3a"
SKIN_DARK = "#8a3f78"
SCARLET = "#e0352f"
TROUSERS = "#54307c"
TEAL = "#1fb5a8"
FIRE = "#ff7a24"


def blaze() -> str:
    mane = (
        "-34,36! -76,28 -112,-6! -88,0! -112,-40 -106,-88! -90,-62! -82,-112 -52,-152! -50,-116! -22,-146 "
        "-14,-186! 18,-146 24,-112! 40,-126 44,-148! 66,-100 66,-50 50,0!"
    )
    tongues = place(0, -14, flat(mane, "#ff9226"), scale=0.8) + place(
        2, -26, flat(mane, "#ffd84a"), scale=0.56
    )
    embers = "-118,-110! -112,-132 -98,-144! -102,-120", "54,-166! 52,-182 60,-196! 64,-178"
    return group(
        glow(-14, -70, 150, FIRE, 0.55),
        part(mane, "#f4482a", tongues, depth=8, shade="#e0405a", rim="#fff2a0"),
        light(*(flat(ember, "#ffb02e") for ember in embers)),
    )


def ashes() -> str:
    curls = [
        oval(x, y, r)
        for x, y, r in ((-52, -6, 26), (-54, -42, 28), (-26, -68, 30), (12, -74, 28), (42, -56, 22))
    ]
    cracks = brush("-66,-30 -56,-46 -42,-46|-36,-76 -20,-84 -8,-76|14,-84 26,-82 34,-70", FIRE, 4)
    return part(curls, "#5a3448", cracks) + smoke("-20,-98 -44,-124 -40,-156 -70,-186", 18)


def head(pose: Pose) -> str:
    beaten = pose is Pose.DEFEATED
    fringe = (
        "-50,4! -58,-36 -30,-68 16,-74 46,-58 57,-20! 44,-38 26,-44! 16,-32 2,-28! 4,-44! -26,-34 -38,-14"
    )
    hairline = (
        part(fringe, "#5a3448")
        if beaten
        else flat(fringe, "#ffd84a")
        + brush("-48,0 -30,-30 4,-44|2,-29 18,-34 26,-44|26,-44 46,-36 57,-20", "#c22f24", 5)
    )
    return group(
        ashes()
        if beaten
        else place(0, 0, blaze(), turn=pose.pick(0, -13, 10, 0), scale=pose.pick(0.96, 1.04, 0.86, 1)),
        part(
            "-48,-10 -38,-48 6,-62 46,-46 57,-8 54,26 26,58 -6,55 -38,32",
            SKIN,
            blush(-12, 22, "#ff6a3c"),
            glow(30, -30, 50, "#ff8a3a", 0.4),
            brush("-26,17 -16,20 -6,19|-24,25 -16,27 -9,26", GOLD, 3.4),
            shade=SKIN_DARK,
            depth=10,
        ),
        hairline,
        line(oval(-50, 34, 12, 15), INK, 8) + line(oval(-50, 34, 12, 15), GOLD, 4.5),
        part(oval(-48, 8, 10, 14), SKIN, brush("-45,0 -51,7 -46,15", darker(SKIN)), shade=SKIN_DARK),
        eyes(pose, "#ffb01f", lid=0.4, lashes=True, scale=1.12),
        brows(pose, "#3a1220", 6.5, rest=11),
        small_nose(SKIN),
        place(21, 37, mouth(pose, "#6e1f34", smile=1.4), scale=0.85),
    )


def torso() -> str:
    top = "-20,-20! -44,-8! -36,30 -32,62! 4,68 36,60! 48,32 38,-6! 18,-20!"
    return group(
        part(
            "-14,-40! 14,-40! 36,0 32,64 36,112! -36,112! -28,64 -40,0",
            SKIN,
            brush("10,70 12,80 10,90", darker(SKIN)),
            shade=SKIN_DARK,
        ),
        part(
            top,
            SCARLET,
            line("-34,60 4,66 38,58", GOLD, 12),
            line("36,-6 14,30 -6,64", GOLD, 4),
            line("-30,-14 -24,16 -38,34", GOLD, 4),
        ),
        part("-24,-24! 0,-18 22,-24! 32,-4 8,16! -30,0", GOLD, line("-26,-10 4,2 28,-12", "#b0642a", 2.5)),
        gem(8, 12, 7, TEAL),
    )


def sash(tail: str, swing: float) -> str:
    flap = "-19,0! 19,-2! 23,52 7,88! -17,56"
    return group(
        part(tube(tail, 14, 30, 26, 2), TEAL, brush(tail, lighter(TEAL), 4)),
        place(
            15,
            108,
            part(flap, SCARLET, line(path(flap), GOLD, 9), flat("3,60! -7,46 3,24! 13,46", GOLD)),
            turn=swing,
        ),
        part(
            "-38,90! 0,96 38,90! 44,114! 0,122 -44,114!", TEAL, brush("-34,102 0,110 36,100", darker(TEAL), 4)
        ),
        gem(16, 107, 8, SCARLET),
    )


def leg(spine: str, foot: Joint) -> str:
    pleats = brush(spell(spot + 9 for spot in along(spine, 7)[1:6]), lighter(TROUSERS, 0.25), 6)
    pleats += brush(spell(spot - 10 for spot in along(spine, 7)[2:7]), darker(TROUSERS, 0.5), 6)
    return group(
        foot(boot("#b23a2c", curl=12)),
        part(tube(spine, 52, 64, 66, 58, 28), TROUSERS, pleats, depth=15),
        wrist(spine)(part("-4,-18! 14,-17! 14,17! -4,18!", GOLD, line("5,-18 5,18", "#b0642a", 2))),
    )


def arm(spine: str, grip: Grip) -> str:
    bracer = part("-34,-15! 0,-13! 0,13! -34,15!", GOLD, line("-17,-15 -17,15", SCARLET, 9), drop=2)
    return (
        limb(spine, SKIN, 32, 29, 23, 26, 19, shade=SKIN_DARK)
        + hand_on(spine, grip, SKIN, 0.95)
        + wrist(spine)(bracer)
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(310, 304, -3), Joint(318, 340, 17), Joint(256, 322, -25), Joint(270, 458, 6))
    face = chest.child(pose.pick(4, 4, 4, 22), pose.pick(-76, -76, -76, -64), pose.pick(3, -13, 0, 18), 1.1)
    near_hip, far_hip = chest.at(-16, 122), chest.at(18, 122)
    near_leg = f"{near_hip} " + pose.pick(
        "268,496 250,566", "218,516 150,560", "296,504 264,566", "340,582 436,590"
    )
    far_leg = f"{far_hip} " + pose.pick(
        "362,492 366,566", "378,488 382,566", "400,456 430,524", "368,510 420,566"
    )
    near_foot, far_foot = pose.pick(
        (Joint(246, 612), Joint(368, 612)),
        (Joint(116, 592, 24), Joint(384, 612)),
        (Joint(256, 612), Joint(452, 564, -26)),
        (Joint(482, 592, -78), Joint(436, 610, -12)),
    )
    far_arm = f"{chest.at(34, 6)} " + pose.pick(
        "390,364 442,336", "404,352 450,348", "346,290 388,248", "350,478 404,496"
    )
    near_arm = f"{chest.at(-40, 6)} " + pose.pick(
        "218,362 252,398", "216,330 196,376", "166,372 120,350", "200,520 190,570"
    )
    tail = pose.pick(
        "-34,104 -84,130 -110,184 -156,200",
        "-34,104 -90,116 -136,150 -204,140",
        "-34,104 -90,100 -124,130 -176,110",
        "-34,104 -66,134 -116,150 -166,154",
    )
    return group(
        contact_shadow(310, 610, pose.pick(135, 190, 130, 190)),
        arm(far_arm, pose.pick("claw", "open", "open", "limp")),
        leg(far_leg, far_foot),
        leg(near_leg, near_foot),
        chest(torso(), sash(tail, pose.pick(0, 10, -8, -78))),
        arm(near_arm, pose.pick("fist", "fist", "open", "limp")),
        face(head(pose)),
        pose.pick(
            flame(478, 286, 104) + sparkles(480, 236, 70, count=5),
            burst(556, 344, 80, FIRE) + flame(540, 386, 120, turn=6),
            impact(340, 360),
            dizzy(330, 262, 56),
        ),
    )


CHARACTER = Character(draw, portrait=(298, 208, 230))
