"""The snail: a pompous knight who is his own castle, and charges at about a yard an hour."""

import math

from tools.art.characters._beasts import goggle, maw, spots
from tools.art.characters._props import fringe, vane
from tools.art.curves import box, oval, polar, polygon, spell, star, tube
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
    light,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

SKIN = "#e6cf6c"
SKIN_SHADE = "#a8705c"
STONE = "#c9b2a4"
MORTAR = "#7d6478"
STEEL = "#bccbe4"
BLUE = "#3f78dc"
RED = "#e23e4c"
SLIME = "#a8f0d8"


def turret(flag: str) -> str:
    """Standing on the origin."""
    courses = "".join(
        line(f"-60,{y} 0,{y + 5} 60,{y}", MORTAR, 2.4)
        + line(f"-70,{y + 14} 70,{y + 14}", MORTAR, 22, dash=f"2.4 {30 + y % 3 * 5}", cap="butt")
        for y in range(-92, 20, 23)
    )
    window = part(
        "-2,-30! -2,-58 12,-72! 26,-58 26,-30!",
        "#ffd35a",
        line("M12,-72 L12,-30 M-2,-50 L26,-50", INK, 2.4),
        drop=0,
    )
    crenels = (
        "-68,-146 -42,-146 -42,-124 -14,-124 -14,-146 14,-146 14,-124 "
        "42,-124 42,-146 68,-146 68,-104 52,-88 -52,-88 -68,-104"
    )
    return group(
        part(tube("0,-120 0,-216", 6), GOLD, ink=2),
        part("-2,-214! -36,-216 -84,-204! -60,-192! -84,-176! -36,-180 -2,-176!", flag),
        part(box(-52, -100, 104, 130), STONE, courses),
        glow(12, -50, 44, "#ffd35a") + window,
        part(polygon(crenels), lighter(STONE, 0.2), line("-68,-106 68,-106", MORTAR, 2.4)),
    )


def shell(pose: Pose) -> str:
    """A whorl of masonry, centred on the origin."""

    def whorl(degrees: float) -> complex:
        return polar(8 * math.exp(degrees / 340), degrees + 170)

    spiral = spell(whorl(degrees) for degrees in range(0, 990, 30))
    joints = (
        line(spell([whorl(degrees), whorl(degrees - 360)]), MORTAR, 2.6) for degrees in range(500, 1320, 22)
    )
    course = spell(whorl(degrees) * 0.68 for degrees in range(720, 1200, 30))
    return place(-8, -108, turret(WHITE if pose is Pose.DEFEATED else RED), turn=-4) + part(
        oval(0, 0, 136, 132),
        STONE,
        *joints,
        line(course, MORTAR, 2.6),
        spots("-96,70,20 -70,96,16 -112,44,11 70,-96,12", "#72b454"),
        line(spiral, INK, 17),
        line(spiral, BLUE, 11),
        line(spiral, GOLD, 3.5, dash="0.1 13"),
    )


def head(pose: Pose) -> str:
    stalks = pose.pick(
        ("24,-50 44,-90 52,-128", "-8,-50 -14,-96 -4,-136"),
        ("24,-50 54,-76 84,-96", "-8,-50 6,-94 34,-116"),
        ("24,-50 60,-80 56,-124", "-8,-50 -4,-96 -34,-120"),
        ("24,-50 62,-66 92,-34", "-8,-50 16,-96 56,-96"),
    )
    eyes = (
        part(tube(stalk, 20, 13), SKIN, shade=SKIN_SHADE, depth=4)
        + wrist(stalk, 0, 1.25)(goggle(pose, BLUE, SKIN, 0.5, -4, far=far))
        for stalk, far in zip(stalks, (True, False), strict=True)
    )
    whisker = part(
        "0,-4! 20,-10 42,0 56,-8 54,-24! 70,-8 58,16 26,16 0,6!",
        WHITE,
        brush("10,2 34,8 54,6", MORTAR, 2),
        ink=2.2,
        depth=5,
    )
    wilt = pose.pick(0, -12, 16, 40)
    return group(
        fringe("-34,-52 -44,-44", 4, vane(92, 32, RED), (250, 175), (1, 0.85)),
        *eyes,
        part(
            "-52,0 -30,-44 30,-44 58,0 54,44 10,64 -42,48",
            SKIN,
            glow(-20, 22, 24, RED, 0.5),
            shade=SKIN_SHADE,
        ),
        maw(
            pose.pick(
                "12,44 26,37 40,44 26,45",
                "6,30! 46,30! 40,56 14,56",
                "6,52 24,32 46,50",
                "16,44 26,36 36,44 26,54",
            )
        ),
        place(28, 16, whisker, turn=wilt, scale=0.85),
        place(28, 16, whisker, turn=-wilt, flip=True),
        part(
            "-62,22! -60,-26 -30,-60 22,-62 54,-36 62,-8! 0,-10 -34,-2! -38,26!",
            STEEL,
            brush("14,-50 34,-42 44,-28", WHITE, 6),
            rim=WHITE,
        ),
        part(
            "-40,-30! 20,-40 84,-30! 60,-6! 10,-10 -38,-8!",
            lighter(STEEL),
            line("M6,-30 L6,-17 M20,-31 L20,-17 M34,-30 L34,-16 M48,-28 L48,-16", INK, 4),
            rim=WHITE,
        ),
        part(oval(-36, -18, 9), GOLD, ink=2),
    )


def lance() -> str:
    stripes = (line(f"{x},-20 {x + 12},20", RED, 9) for x in range(34, 130, 22))
    return (
        part(tube("-30,0 10,0", 9), GOLD)
        + part(polygon("14,-12 132,0 14,12"), WHITE, *stripes, depth=4)
        + part("4,-24! 24,-9! 24,9! 4,24!", STEEL)
    )


def shield() -> str:
    return part(
        "-32,-34! 0,-40 32,-34! 28,14 0,44! -28,14",
        BLUE,
        line("-32,-34! 0,-40 32,-34! 28,14 0,44! -28,14 -32,-34", GOLD, 11),
        flat(star(0, -4, 17), WHITE),
    )


def draw(pose: Pose) -> str:
    home = pose.pick(Joint(240, 432), Joint(206, 428, 14), Joint(256, 430, -18), Joint(262, 474, -26))
    face = pose.pick(
        Joint(446, 350, -8, 1.12), Joint(470, 392, 12, 1.1), Joint(416, 380, -24, 1.1), Joint(478, 546, 14, 1)
    )
    neck = pose.pick(
        "370,560 440,500 440,380",
        "330,560 410,520 456,420",
        "380,560 440,510 426,410",
        "330,566 400,570 460,564",
    )
    foot = pose.pick(
        "44,596! 130,560 300,520 440,530 492,580 510,606! 440,604 380,610 300,604 220,610 140,604",
        "30,560! 120,556 300,520 410,530 450,580 460,606! 400,604 340,610 270,604 200,610 110,600",
        "76,540! 150,560 300,520 440,530 500,560 530,560! 480,600 380,610 300,604 220,610 130,596",
        "200,600! 260,560 340,540 440,550 520,590 540,608! 440,606 380,610 300,606",
    )
    weapon = pose.pick(
        Joint(506, 506, -42), Joint(478, 524, -8, 0.9), Joint(556, 420, -70), Joint(60, 598, -2, 0.9)
    )
    return group(
        contact_shadow(290, 610, 240),
        light(flat("16,612 60,602 200,604 200,620 70,620", SLIME, 0.6)),
        weapon(lance()),
        part(
            [foot, tube(neck, 100, 96, 86)],
            SKIN,
            line("60,600 200,598 500,600", lighter(SKIN, 0.6), 16),
            spots("394,548,7 412,570,5 372,576,5", darker(SKIN, 0.2)),
            shade=SKIN_SHADE,
            depth=14,
        ),
        home(shell(pose)),
        face(part("-50,40! 50,40! 56,78! 0,92 -54,76!", STEEL), beads("-38,68 0,79 40,70", 5, 3.5, GOLD))
        if pose is not Pose.DEFEATED
        else "",
        face(head(pose)),
        pose.pick(Joint(446, 510, 4), Joint(410, 520, 14), Joint(436, 530, -24), Joint(372, 570, -70, 0.9))(
            shield()
        ),
        pose.pick("", burst(586, 508, 50, GOLD), impact(500, 490), dizzy(490, 380)),
    )


CHARACTER = Character(draw, portrait=(440, 304, 320))
