"""A verdigris rooster on a weather vane, firmly of whichever opinion the wind is."""

from itertools import repeat

from tools.art.characters._creatures import billowing, bushy_brows, goggles, wire
from tools.art.characters._props import LETTERS, fringe, scatter, vane
from tools.art.curves import oval, points, polygon, tube
from tools.art.kit import (
    GOLD,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    gem,
    group,
    light,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import GROUND, Character, Joint, Pose, dizzy, impact

PATINA = "#3fc7a5"
COPPER = "#e0813f"
COMB = "#e6453f"
IRON = "#5f6488"
MAGIC = "#b9fff0"


def arrow() -> str:
    """Its pivot is on the origin."""
    flights = part(
        polygon("-214,-30 -160,-30 -128,0 -160,30 -214,30 -190,0"),
        COPPER,
        line("M-190,-30 L-166,0 L-190,30", darker(COPPER), 3),
    )
    point = part(polygon("146,-34 220,0 146,34 162,0"), GOLD)
    return group(part(tube("-170,0 170,0", 13), COPPER, depth=4), flights, point, part(oval(0, 0, 17), GOLD))


def post() -> str:
    """The spindle and compass arms, standing on the origin. Both ways are west, which survives mirroring."""
    west = place(0, 0, wire(LETTERS["M"], GOLD, 4), scale=1.6, turn=180)
    return group(
        wire("-94,-72 96,-80", IRON, 7),
        wire("-44,-56 44,-96", IRON, 7),
        *(part(oval(x, y, 9), GOLD, ink=2) for x, y in ((-46, -55), (46, -97))),
        scatter("-112,-70,0 112,-82,0", repeat(west)),
        part(tube("0,-150 0,-20", 14), IRON, depth=4),
        part(oval(0, -76, 20), PATINA),
        part("-70,0! -26,-18 -12,-46! 12,-46! 26,-18 70,0!", PATINA, beads("-30,-8 30,-8", 4, 3, COPPER)),
    )


def tail(spread: float) -> str:
    """Sickle feathers cut from sheet metal, springing from the origin."""
    spine = "0,0 -20,-84 -76,-134 -140,-110 -160,-56"
    colours = (COPPER, PATINA, GOLD, darker(PATINA, 0.2), COPPER)
    return "".join(
        place(
            0,
            0,
            part(
                tube(spine, 16, 40, 42, 28, 2),
                colour,
                line(spine, darker(colour, 0.5), 4, dash="1 13"),
                depth=7,
            ),
            turn=14 - index * spread,
            scale=1.06 - index * 0.12,
        )
        for index, colour in enumerate(colours)
    )


def wing() -> str:
    feathers = fringe("-20,-14 -20,22", 4, vane(104, 32, PATINA, COPPER), (190, 156), (1.05, 0.8))
    plate = part("22,-10 0,-34 -44,-26 -58,4 -34,34 6,26", lighter(PATINA, 0.2))
    return feathers + plate + beads("-30,-16 -42,4 -26,22", 4, 3, COPPER) + gem(0, 0, 6, COPPER)


def head(pose: Pose) -> str:
    gape = pose.pick(4, 34, 26, 14)
    comb = [tube(f"{x * 0.4},-26 {x},{y}", 18, 30) for x, y in ((-52, -50), (-26, -74), (8, -82), (40, -66))]
    return group(
        part(comb, COMB, depth=7),
        part([tube("34,30 28,70", 10, 28), tube("46,30 52,62", 10, 22)], COMB, depth=6),
        part(oval(4, 0, 48, 44), PATINA, flat(oval(-26, 18, 14, 10), COPPER, 0.8)),
        place(36, 16, part("0,-6! 50,0! 26,16 0,14!", darker(GOLD, 0.15)), turn=gape),
        place(36, 14, part("-4,2! 4,-16 36,-14 66,8! 30,4", GOLD), turn=-gape * 0.4),
        place(
            6, -12, goggles(pose, COPPER, PATINA, 0.14, 34), bushy_brows(pose, COPPER, 14, 34, 7), scale=0.95
        ),
    )


def rooster(pose: Pose) -> str:
    """It stands on the origin."""
    face = pose.pick(
        Joint(78, -258, -4, 1.1),
        Joint(136, -220, -14, 1.1),
        Joint(44, -262, -30, 1.1),
        Joint(160, -110, 10, 1.1),
    )
    neck = f"44,-120 {face.at(-14, 60)} {face.at(0, 0)}"
    corrosion = (
        flat(billowing(spot, 16), COPPER, 0.85)
        for spot in ("50,-96 70,-110 84,-90 62,-78", "-50,-70 -30,-76 -20,-60 -44,-56")
    )
    shins = ("-14,-60 -22,-30 -14,-6", "26,-60 22,-30 30,-6")
    hackles = fringe("-36,0 0,8 34,0", 5, vane(62, 26, GOLD, COPPER), (116, 66), (1, 1))
    return group(
        place(-66, -124, tail(pose.pick(17, 23, 28, 10))),
        *(
            wire(shin, GOLD, 9) + place(points(shin)[-1].real, -8, wire("-14,2 0,-3 18,2", GOLD, 7))
            for shin in shins
        ),
        part(
            ["-96,-150! -30,-146 40,-170 100,-140 92,-80 20,-46 -60,-70", tube(neck, 104, 70, 62)],
            PATINA,
            *corrosion,
            line("-76,-104 -36,-68 24,-62 76,-88", darker(PATINA, 0.6), 4, dash="1 12"),
        ),
        face(place(-8, 34, hackles)),
        place(24, -116, wing(), turn=pose.pick(0, 44, 70, -10)),
        face(head(pose)),
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return group(
            contact_shadow(320, 610, 260),
            place(130, 612, post(), scale=0.8),
            place(300, 440, arrow(), turn=-52, scale=0.8),
            place(316, 604, rooster(pose), turn=6, scale=0.9),
            dizzy(500, 400),
        )
    pivot = pose.pick(Joint(316, 458), Joint(290, 462, 7), Joint(330, 460, -14), Joint(0, 0))
    gusts = "60,400 40,460 130,500 250,506|400,420 500,424 560,450|430,110 500,96 540,60 516,40"
    return group(
        contact_shadow(316, 610, 130),
        place(316, GROUND, post(), turn=pose.pick(0, -10, 5, 0)),
        pivot(place(0, 0, arrow(), flip=pose is Pose.HURT), place(0, -4, rooster(pose), scale=1.04)),
        pose.pick(
            "",
            light(brush(gusts, MAGIC, 8, 0.8)) + burst(576, 270, 58, MAGIC),
            impact(440, 300)
            + scatter("500,170,-30 520,250,20 70,150,200", repeat(vane(56, 22, PATINA, COPPER))),
            "",
        ),
    )


CHARACTER = Character(draw, portrait=(410, 196, 270))
