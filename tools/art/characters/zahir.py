"""Zahir of the Gale: a broad-chested storm djinn in a turban, who rises from his lamp as a whirlwind."""

from itertools import pairwise

from tools.art.characters._props import scatter, vane
from tools.art.curves import along, oval, polygon, spell, tube
from tools.art.faces import brow_tilt, eyes, mouth, pair
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    gem,
    glow,
    group,
    light,
    line,
    mix,
    part,
    place,
)
from tools.art.rig import Character, Grip, Joint, Pose, dizzy, hand_on, impact, wrist

SKIN = "#45b8e6"
MUSCLE = "#1f62b0"
HAIR = "#2a2360"
SILK = "#fff3de"
PLUM = "#a82f8c"
RUBY = "#f0364f"
MIST = "#d9f3ff"
STORM = "#6f7fd6"
BOLT = "#ffe95c"


def turban() -> str:
    fold = "#b79ac8"
    return group(
        scatter(
            "18,-48,-122 20,-48,-72 19,-48,-97", [vane(58, 22, PLUM, RUBY)] * 2 + [vane(74, 26, SILK, RUBY)]
        ),
        part("-44,-30 -34,-66 4,-78 44,-60 52,-28 0,-10", PLUM, line("-30,-62 6,-66 42,-52", GOLD, 4)),
        part(
            "4,-6! 16,-40 50,-56 78,-32 72,2 56,14!",
            SILK,
            brush("24,-22 48,-38 70,-32|28,-10 54,-18 74,-10", fold),
        ),
        part(
            "24,-6! 8,-42 -36,-62 -78,-42 -80,0 -54,24! -20,6",
            SILK,
            line("14,-18 -30,-28 -80,-10", PLUM, 8),
            brush("6,-30 -32,-46 -70,-34|8,-10 -30,-12 -68,8", fold),
            drop=7,
        ),
        gem(20, -22, 12, RUBY),
    )


def grin() -> str:
    return part(
        "-22,-6! 0,-3 20,-6! 12,9 -1,13 -14,8", WHITE, line("-22,-1 0,5 20,-1", INK, 1.2), ink=2, drop=0
    )


def head(pose: Pose) -> str:
    beard = "-48,0! -34,30 -6,28 20,24 44,26 57,10! 58,52 42,84 40,106 60,112! 34,124 10,102 -28,74 -48,40"
    whisker = part("0,-4! -16,-7 -36,2 -50,-4 -52,-18! -62,-2 -48,14 -22,13 0,6!", HAIR, ink=1.8, rim=MIST)
    brow = part("18,6! 14,-5 -10,-12 -27,-6! -8,-2", HAIR, ink=1.4, drop=0)
    return group(
        part("-48,-10 -38,-50 6,-62 46,-48 57,-10 54,40 10,66 -42,40", SKIN, depth=12),
        part("-42,-6! -60,-14 -84,-26! -72,8 -56,24 -42,20!", SKIN, brush("-70,-12 -58,2 -52,14", MUSCLE)),
        line(oval(-60, 36, 12, 15), INK, 9),
        line(oval(-60, 36, 12, 15), GOLD, 5),
        eyes(pose, "#ffbe26", lid=0.3),
        part(
            beard, HAIR, brush("-34,42 -22,62 -4,78|14,82 22,100 34,114|48,52 42,70 32,86", STORM), rim=MIST
        ),
        flat(oval(21, 48, 25, 19), SKIN),
        place(22, 48, grin() if pose is Pose.IDLE else mouth(pose)),
        pair(whisker, 24, 26, 31),
        part("17,-8! 28,-2 42,16 40,28 26,30 12,23 16,14", SKIN, brush("26,2 34,14", WHITE, 3, 0.7), ink=2),
        pair(place(0, 0, brow, turn=brow_tilt(pose, 10)), -4, 42, pose.pick(-18, -15, -20, -15)),
    )


def torso() -> str:
    muscles = (
        "-62,14 -26,34 12,18|16,18 52,32 86,8|14,-30 15,20 12,96|-20,58 -4,62 10,58|16,58 30,61 44,55"
        "|-16,82 -2,86 10,82|15,82 26,85 36,80"
    )
    vest = "-110,-70! -40,-70! -44,-10 -38,44 -56,84! -110,84!"
    far_vest = "120,-70! 62,-70! 80,-10 72,44 70,84! 120,84!"
    return group(
        part(
            "-30,-74! -92,-48 -100,0 -70,60 -50,120! 52,120! 72,56 98,4 92,-44 40,-74!",
            SKIN,
            brush(muscles, MUSCLE, 5),
            brush("36,-8 54,-10 68,-2|-26,-6 -12,-10 2,-6", WHITE, 6, 0.45),
            *(flat(side, PLUM) for side in (vest, far_vest)),
            *(
                line(edge, INK, 13) + line(edge, GOLD, 8)
                for edge in ("-40,-70 -44,-10 -38,44 -60,86", "62,-70 80,-10 72,44 66,84")
            ),
        ),
        part(
            "-58,96! 0,102 60,94! 66,114 58,134! 0,144 -56,134! -64,114",
            RUBY,
            brush("-54,110 -10,120 54,106|-50,124 0,132 50,124", darker(RUBY, 0.6)),
        ),
        gem(14, 120, 13, "#3ff0d8"),
    )


def arm(spine: str, grip: Grip) -> str:
    bracer = part(
        "-44,-27! 2,-21! 6,0 2,21! -44,27! -40,0",
        GOLD,
        line("-35,-28 -31,0 -35,28", "#b5651f", 2.5),
        line("-6,-24 -2,0 -6,24", "#b5651f", 2.5),
    )
    shoulder, _, biceps, *_ = along(spine, 8)
    bulges = [oval(shoulder.real, shoulder.imag, 39), oval(biceps.real, biceps.imag, 34)]
    tattoo = place(
        shoulder.real, shoulder.imag, line("0,0 7,-3 8,8 -6,12 -14,-4 2,-17 20,-6", MIST, 3.5, 0.8)
    )
    return group(
        part([tube(spine, 62, 58, 46, 52, 34), *bulges], SKIN, tattoo, depth=13),
        hand_on(spine, grip, SKIN, 1.4),
        wrist(spine)(bracer, gem(-17, 0, 6, RUBY)),
    )


def whirlwind(spine: str, top: float) -> str:
    """Coils that widen from the start of the spine to `top`, with gusts whipping round them."""
    spots = along(spine, 9)
    coils, gusts = [], []
    for index, (below, spot) in enumerate(pairwise(spots), start=1):
        share = index / 8
        radius = 10 + top * share**1.4
        streaks = brush(f"{-radius * 0.8:.0f},4 0,15 {radius * 0.85:.0f},2", WHITE, 5, 0.85)
        coil = part(oval(0, 0, radius, 15 + 14 * share), mix(STORM, MIST, 0.2 + 0.45 * (index % 2)), streaks)
        lean = (spot - below).real * 0.5 - 5
        coils.append(place(spot.real, spot.imag, coil, turn=lean))
        if index % 2:
            reach = radius + 34
            loop = spell(
                complex(u * reach, v) for u, v in ((-0.8, -14), (-1, 4), (0, 24), (1, 0), (0.8, -16))
            )
            gusts.append(place(spot.real, spot.imag, brush(loop, MIST, 6, 0.85), turn=lean - 6))
    return "".join(coils) + light(*gusts)


def cloud(colour: str = STORM) -> str:
    puffs = [
        oval(*puff) for puff in ((-38, 6, 20), (-14, -12, 25), (18, -8, 24), (42, 8, 18), (0, 10, 40, 17))
    ]
    return part(puffs, colour, brush("-30,4 -18,-4 -6,4|8,8 20,0 32,8", darker(colour, 0.5), 3.5), rim=WHITE)


def bolt() -> str:
    """Strikes right from the origin."""
    zigzag = polygon("0,-7 44,-20 40,-4 100,-14 30,22 36,4 0,8")
    return glow(46, 0, 58, BOLT, 0.6) + part(
        zigzag, BOLT, line("6,0 38,-8", WHITE, 3), ink=2, depth=2, drop=0
    )


def lamp() -> str:
    """Stands on the origin; the spout ends at (70, -50)."""
    handle = "-34,-36 -58,-48 -66,-28 -36,-18"
    return group(
        part(tube(handle, 7), GOLD, ink=2),
        part("-22,0! -8,-14! 8,-14! 22,0!", GOLD),
        part("-42,-38! 20,-38 46,-38 66,-54! 76,-50! 46,-22 0,-10 -32,-18", GOLD, shade="#c0584f"),
        part(["-24,-39! -4,-54 16,-39!", oval(-4, -58, 5)], GOLD, ink=2),
        gem(-4, -25, 5, RUBY),
    )


def weather(pose: Pose) -> str:
    rain = light(
        *(line(f"{x},{y} {x - 4},{y + 16}", MIST, 3, 0.8) for x, y in ((522, 350), (548, 366), (574, 348)))
    )
    return pose.pick(
        place(530, 150, place(4, 10, bolt(), turn=100, scale=0.72), cloud()),
        burst(556, 300, 74, "#7fe8ff") + scatter("548,270,-62 552,330,58", [bolt()] * 2),
        impact(384, 300),
        rain + place(548, 312, cloud(), scale=0.85) + dizzy(330, 268),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(312, 306), Joint(306, 312, 15), Joint(282, 316, -18), Joint(310, 482, 36, 0.92))
    face = chest.child(10, -114, pose.pick(-2, -10, -6, -4), 1.06)
    far_arm = f"{chest.at(78, -22)} " + pose.pick(
        "462,340 500,296", "440,316 494,306", "420,260 452,196", "446,566 510,580"
    )
    near_arm = f"{chest.at(-86, -20)} " + pose.pick(
        "160,350 214,398", "150,262 130,196", "130,330 96,270", "216,494 268,554"
    )
    spine = pose.pick(
        "318,562 352,528 318,480 312,440",
        "200,562 222,520 240,470 272,444",
        "318,562 382,536 372,486 326,450",
        "",
    )
    puddle = "".join(
        place(x, 580, cloud(mix(STORM, MIST, tint)), scale=size)
        for x, tint, size in ((390, 0.3, 1.1), (206, 0.3, 1.25), (300, 0.6, 1))
    )
    tails = pose.pick(
        ("-50,116 -100,140 -130,184 -176,190", "-50,116 -80,160 -92,206"),
        ("-50,116 -110,112 -150,140 -206,130", "-50,116 -96,150 -150,176"),
        ("-50,116 -104,120 -140,150 -180,140", "-50,116 -90,150 -110,190"),
        ("-50,90 -90,100 -120,140", "-50,90 -70,110 -80,130"),
    )
    hat = pose.pick(
        face.child(0, -36, -3), face.child(0, -36, -5), face.child(-8, -48, -14), face.child(6, -30, 8)
    )
    return group(
        contact_shadow(310, 610, pose.pick(130, 180, 130, 250)),
        chest(*(part(tube(tail, 16, 30, 26, 3), RUBY, depth=7) for tail in tails)),
        whirlwind(spine, 88) if spine else "",
        pose.pick(Joint(248, 612), Joint(130, 612), Joint(248, 612), Joint(76, 600, -18, 0.85))(lamp()),
        arm(far_arm, pose.pick("claw", "open", "open", "limp")),
        chest(torso()),
        puddle if pose is Pose.DEFEATED else "",
        arm(near_arm, pose.pick("fist", "fist", "open", "limp")),
        face(head(pose)),
        hat(turban()),
        weather(pose),
    )


CHARACTER = Character(draw, portrait=(322, 170, 270))
