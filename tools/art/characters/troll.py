"""The troll: a mossy toll-keeper who brings his bridge to work, and his barrier."""

from tools.art.characters._beasts import TONGUE, fluffy, goggle, maw, shaggy, spots
from tools.art.characters._props import scatter
from tools.art.curves import box, oval, polar, polygon, spell, star, tube
from tools.art.faces import brow_tilt
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    glow,
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Grip, Joint, Pose, dizzy, hand_on, impact

HIDE = "#86ad8c"
NOSE = "#d98c80"
MOSS = "#8ccf3e"
SERGE = "#3d56ac"
STONE = "#b8a8a8"
MORTAR = "#6c5a78"
RED = "#e63c42"
LEATHER = "#96562f"


def moss(outline: str) -> str:
    return part(fluffy(outline, 17), MOSS, depth=7, ink=2.2)


def bridge() -> str:
    """One arch, with its lamp, centred above the origin."""
    ring = "".join(
        line(spell([polar(76, angle), polar(112, angle)]), MORTAR, 3) for angle in range(180, 361, 18)
    )
    courses = (line(f"-180,{y + 30} 0,{y} 180,{y + 30}", MORTAR, 2.6) for y in (-122, -96, -68, -40))
    joints = (
        line(f"-180,{y + 44} 0,{y + 13} 180,{y + 44}", MORTAR, 26, dash=f"2.6 {gap}", cap="butt")
        for y, gap in ((-122, 40), (-96, 47), (-68, 36))
    )
    return group(
        part(tube("-116,-130 -116,-186", 9), darker(SERGE, 0.4)),
        glow(-116, -200, 44, GOLD),
        part(
            polygon("-126,-182 -132,-210 -116,-224 -100,-210 -106,-182"),
            "#ffe27a",
            line("M-132,-210 L-100,-210 M-116,-210 L-116,-182", INK, 3),
        ),
        part(
            (
                "-164,20! -160,-112! 0,-146 130,-122! 118,-90! 140,-70! "
                "126,-40! 140,20! 76,20! 56,-54 0,-78 -56,-54 -76,20!"
            ),
            STONE,
            *courses,
            *joints,
            flat(oval(0, 0, 112), lighter(STONE)),
            line(oval(0, 0, 112), MORTAR, 3),
            ring,
            depth=12,
        ),
        part(
            tube("-170,-116 0,-150 130,-126", 22, rounded=False),
            lighter(STONE),
            line("-170,-116 0,-150 130,-126", MORTAR, 24, dash="2.6 34", cap="butt"),
        ),
        moss("-80,-154 -30,-166 -10,-150 -44,-128"),
        moss("-172,-40 -146,-50 -130,-14 -166,10"),
    )


def barrier() -> str:
    """Gripped on the origin, pointing up."""
    stripes = (
        flat(polygon(f"-30,{y} 30,{y - 22} 30,{y - 58} -30,{y - 36}"), RED) for y in range(60, -320, -72)
    )
    sign = part(
        oval(0, -210, 40), RED, flat(box(-27, -218, 54, 16), WHITE), line(oval(0, -210, 38), WHITE, 5)
    )
    return (
        part(tube("0,60 0,-290", 28, 40), WHITE, *stripes, depth=9)
        + sign
        + part(box(-26, 46, 52, 40), MORTAR, spots("0,66,7", GOLD))
    )


def cap() -> str:
    return group(
        part("-56,0! -74,-34 -30,-52 50,-66 78,-48 58,0!", SERGE, line("-60,-8 60,-8", RED, 17), depth=9),
        part("-30,-2! 60,-6! 96,16! 40,18", "#2c2446", brush("40,4 74,8", WHITE, 3.5, 0.7)),
        part(star(32, -34, 18, 8, 0.7), GOLD, ink=2),
    )


def head(pose: Pose) -> str:
    tusk = part("-11,4! -12,-18 -2,-42! 10,-16 11,4!", "#fff0c8", ink=2.2, depth=5, drop=2)
    drop = pose.pick(0, 26, 12, 6)
    brow = moss("-26,-2 0,-10 24,0 0,6")
    return group(
        part("-50,-20! -116,-34! -100,6 -54,24!", HIDE, brush("-60,2 -84,-6 -102,-22", darker(HIDE), 9)),
        part("-62,20 -54,-40 4,-62 60,-42 76,20 60,60 -46,60", HIDE),
        maw(f"-40,34 20,28 76,32 72,{50 + drop} -30,{50 + drop}", flat(oval(14, 74, 34, 22), TONGUE)),
        place(
            0,
            drop,
            part(shaggy("-40,70 70,70 50,104 14,124 -24,102", 18, 0.6), MOSS),
            place(-30, 46, tusk, turn=-10),
            place(72, 44, tusk, turn=12, scale=0.85),
            part(
                "-68,26! -40,42 20,44 90,36 88,72 30,92 -46,80",
                HIDE,
                brush("-20,58 24,60 66,54", darker(HIDE), 4),
                spots("-36,64,4 -24,74,3 50,74,3", darker(HIDE)),
                depth=11,
            ),
        ),
        place(48, -16, goggle(pose, GOLD, HIDE, 0.45, 8, 0.8, far=True), scale=0.72),
        place(-6, -14, goggle(pose, GOLD, HIDE, 0.45, 8, 0.8), scale=0.88),
        place(-8, -36, brow, turn=brow_tilt(pose, 10)),
        place(52, -36, brow, turn=-brow_tilt(pose, 10), scale=0.75),
        part(
            "18,-18 36,-16 62,6 64,30 36,38 8,28 10,6",
            NOSE,
            spots("46,8,5", WHITE, 0.6),
            spots("22,18,4", darker(NOSE)),
        ),
    )


def body() -> str:
    return group(
        part("-120,60! 124,60! 112,140 0,150 -112,140", LEATHER),
        part(
            "-130,-90 -50,-140 70,-130 126,-50 146,50 100,112 0,122 -112,100 -144,10",
            HIDE,
            brush("56,84 64,92 74,86", INK, 4),
        ),
        part(
            "-134,-90 -50,-144 70,-134 130,-50 148,40! 100,54 66,22! 30,62 -60,80 -138,68! -148,0",
            SERGE,
            line("M60,-110 Q74,-40 66,22", INK, 3),
            line("-138,62 -60,74 28,56 66,16! 102,48 148,34", GOLD, 6),
            brush("60,-30 20,-22 -10,-30|60,4 20,18 -20,16", darker(SERGE, 0.5), 5),
        ),
        beads("54,-50 56,-18 52,12", 3, 8, GOLD),
        part(tube("30,-100 -30,0 -70,70", 18, rounded=False), LEATHER),
        part(
            "-112,56! -36,60! -32,116 -70,130 -112,114",
            LEATHER,
            line("-112,84 -72,94 -34,86", INK, 3),
            spots("-72,94,8", GOLD),
        ),
    )


def arm(spine: str, colour: str) -> str:
    return part(tube(spine, 78, 64, 72, 54), colour, depth=16)


def leg(x: float, y: float, turn: float, colour: str) -> str:
    nails = spots("34,-10,8 54,-9,7 70,-8,6", "#fff0c8")
    return place(
        x,
        y,
        part(
            "-38,-100 0,-122 38,-100 34,-44 70,-30 78,0! -44,0! -42,-40",
            colour,
            nails,
            brush("22,-24 24,0|44,-24 45,0|62,-22 63,0", INK, 3),
        ),
        turn=turn,
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(290, 404), Joint(282, 410, 12), Joint(290, 400, -12), Joint(290, 482, 4, 0.86))
    face = pose.pick(
        Joint(350, 262, 2, 1.1), Joint(380, 270, 6, 1.1), Joint(316, 246, -18, 1.1), Joint(366, 424, 22, 1)
    )
    load = pose.pick(
        Joint(226, 256, -12), Joint(246, 252, -4), Joint(226, 270, -20, 0.92), Joint(190, 560, -16, 0.84)
    )
    club = pose.pick(
        Joint(536, 400, 5), Joint(300, 508, 76), Joint(520, 340, 10, 0.95), Joint(200, 520, -24, 0.9)
    )
    far_arm, near_arm = pose.pick(
        ("380,340 440,400 500,398", "190,330 130,410 140,480"),
        ("380,360 460,372 508,330", "200,330 176,430 262,498"),
        ("370,320 440,370 484,338", "180,350 124,410 96,380"),
        ("380,450 424,490 430,520", "210,430 180,500 196,560"),
    )
    grip: Grip = "fist" if pose in (Pose.IDLE, Pose.HURT) else "open"
    legs = pose.pick(
        ((352, 608, 0), (226, 610, 0)),
        ((376, 608, -6), (186, 600, 14)),
        ((410, 580, -34), (236, 610, 0)),
        ((520, 568, -84), (430, 572, -86)),
    )
    coin = part(oval(0, 0, 14, 11), GOLD, line(oval(0, 0, 8, 6), darker(GOLD), 2), ink=2)
    shoulder = near_arm.split(maxsplit=1)[0].split(",")
    return group(
        contact_shadow(310, 610, 240),
        load(bridge()),
        arm(far_arm, darker(HIDE, 0.15)),
        club(barrier()) if pose is not Pose.CAST else "",
        hand_on(far_arm, grip, HIDE, 1.9),
        leg(*legs[0], darker(HIDE, 0.15)),
        leg(*legs[1], HIDE) if pose is not Pose.DEFEATED else "",
        chest(body()),
        leg(*legs[1], HIDE) if pose is Pose.DEFEATED else "",
        arm(near_arm, HIDE),
        club(barrier()) if pose is Pose.CAST else "",
        hand_on(
            near_arm,
            pose.pick("limp", "fist", "claw", "limp"),
            HIDE,
            1.8 if pose is not Pose.DEFEATED else 1.3,
        ),
        place(float(shoulder[0]), float(shoulder[1]), moss("-48,6 -30,-36 20,-42 46,-6 10,4 -14,24")),
        face(head(pose)),
        pose.pick(
            face.child(2, -52, -4), face.child(0, -54, -8), Joint(390, 110, 24), face.child(-16, -50, -24)
        )(cap()),
        pose.pick(
            "",
            burst(566, 250, 62, "#ff7a5a"),
            impact(440, 440) + scatter("90,500,20 60,450,-30 110,550,60", [coin] * 3),
            dizzy(500, 320) + scatter("560,604,0 594,600,20 574,584,-20", [coin] * 3),
        ),
    )


CHARACTER = Character(draw, portrait=(346, 266, 310))
