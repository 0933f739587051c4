"""A walking cuckoo clock, with pine-cone weights for fists and a bird that has been wound too tight."""

from itertools import repeat

from tools.art.characters._creatures import IVORY, TONGUE, goggles, rounded_box, stations, wire
from tools.art.characters._props import PAPER_SHADE, fringe, scatter, vane
from tools.art.curves import oval, points, polygon, star
from tools.art.faces import mouth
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
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, boot, dizzy, impact, limb, wrist

WOOD = "#c07a3e"
ROOF = "#c23a48"
CONE = "#a05a30"
BRASS = "#f0c25a"
BIRD = "#3fb6f0"
LEAF = "#5cb85a"


def pine_cone() -> str:
    """It points right from the origin."""
    scales = (
        part(
            f"{x - 16},{y - 11}! {x + 2},{y - 9} {x + 11},{y}! {x + 2},{y + 9} {x - 16},{y + 11}!",
            lighter(CONE, 0.22),
            ink=1.6,
            depth=4,
            drop=0,
        )
        for x, rows in (
            (84, (0,)),
            (70, (-11, 11)),
            (54, (-21, 21, 0)),
            (38, (-27, 27, -10, 10)),
            (22, (-20, 20, 0)),
        )
        for y in rows
    )
    return group(
        part("0,0 20,-30 54,-30 90,0 54,30 20,30", CONE), *scales, part(oval(4, 0, 10, 19), BRASS, ink=2)
    )


def arm(spine: str) -> str:
    count = round(abs(points(spine)[-1] - points(spine)[0]) / 13)
    links = (
        joint(wire(oval(0, 0, 9, 2 if index % 2 else 7), BRASS, 3.4))
        for index, joint in enumerate(stations(spine, count))
    )
    return group(*links, wrist(spine)(pine_cone()))


def spring(spine: str) -> str:
    turns = (joint(wire(oval(0, 0, 6, 15), "#d5daf0", 3.4)) for joint in stations(spine, 13))
    return group(line(spine, INK, 4), *turns)


def bird(pose: Pose) -> str:
    gape = pose.pick(24, 40, 30, 10)
    stare = (
        part(
            oval(x, y, size),
            WHITE,
            line(oval(x + dx, y + dy, size * 0.42), ROOF, 2),
            flat(oval(x + dx, y + dy, 4), INK),
            ink=2,
            depth=2,
        )
        for x, y, size, dx, dy in ((32, -26, 15, 4, -5), (2, -22, 22, -3, 3))
    )
    return group(
        fringe("-16,-38 6,-44", 3, vane(46, 16, "#ff7a45"), (-150, -70), (0.9, 1.1)),
        fringe("-34,10 -34,20", 3, vane(50, 18, BIRD, "#2a55c8"), (210, 160), (1, 1)),
        part("-42,10 -30,-34 8,-48 40,-24 42,20 4,44", BIRD, flat(oval(20, 34, 32, 24), IVORY)),
        place(
            28,
            4,
            wire("0,0 30,8 44,0 56,8", TONGUE, 4),
            place(0, 0, part("0,-4! 42,2! 20,14 0,12!", "#f0962a"), turn=gape),
        ),
        place(28, 2, part("-2,4! 4,-12 30,-12 54,2!", GOLD), turn=-gape * 0.5),
        place(-10, 16, vane(48, 26, lighter(BIRD), "#2a55c8"), turn=pose.pick(130, 200, 220, 100)),
        *(
            stare
            if pose in (Pose.IDLE, Pose.CAST)
            else [place(2, -22, goggles(pose, ROOF, BIRD, gap=32), scale=0.9)]
        ),
    )


def dial(pose: Pose) -> str:
    """The clock's own face, with its hands for a moustache."""
    hours = (place(0, 0, line("0,-72 0,-63", INK, 4), turn=hour * 30) for hour in range(12))
    pointer = part(polygon("0,-4 36,-4 42,-11 66,0 42,11 36,4 0,4"), "#3d3558", ink=1.4, depth=2, drop=2)
    left, right = pose.pick((160, 20), (196, -16), (220, 40), (116, 64))
    return group(
        part(oval(0, 0, 88), BRASS),
        part(oval(0, 0, 77), IVORY, *hours, shade=PAPER_SHADE, depth=8, drop=0),
        place(-16, -24, goggles(pose, "#3f8f5a", "#e8c89a", 0.5, 44), scale=0.95),
        place(8, 42, brush("-14,5 0,-1 14,5", INK, 4) if pose is Pose.IDLE else mouth(pose), scale=1.15),
        place(8, 10, pointer, turn=left, scale=0.85),
        place(8, 10, pointer, turn=right),
        part(oval(8, 10, 10), ROOF, ink=2),
    )


def house(pose: Pose) -> str:
    """The dial is on the origin."""
    planks = (line(f"{x},-220 {x},120", darker(WOOD, 0.45), 2.2) for x in range(-84, 110, 32))
    shingles = fringe("14,-216 134,-106", 6, part(oval(0, 0, 14), IVORY, ink=2, drop=2), (0, 0), (1, 1))
    eave = shingles + part(
        polygon("0,-258 164,-116 146,-98 0,-222"), ROOF, line("0,-242 154,-108", darker(ROOF), 3, dash="18 6")
    )
    sprig = fringe("0,0 0,1", 3, vane(62, 28, LEAF), (-20, 60), (1, 0.8))
    return group(
        part(polygon("-144,-124 -110,-130 -110,112 -144,96"), darker(WOOD, 0.35)),
        part(polygon("-112,-124 0,-230 112,-124 112,112 -112,112"), WOOD, *planks, depth=10),
        part("-28,-104! -28,-146 0,-170 28,-146 28,-104!", "#2a1630", drop=0),
        part(polygon("-28,-104 -28,-152 -60,-142 -60,-96"), LEAF, flat(oval(-44, -124, 5), INK), ink=2),
        part(polygon("0,-258 -40,-252 -190,-120 -164,-116"), darker(ROOF, 0.3)),
        place(0, 0, eave, flip=True),
        eave,
        part(rounded_box(-150, 100, 276, 22), ROOF),
        place(64, 92, sprig),
        place(-64, 92, sprig, flip=True),
        dial(pose),
    )


def leg(spine: str) -> str:
    heel = points(spine)[-1]
    return limb(spine, darker(WOOD, 0.15), 24, 20) + place(
        heel.real, heel.imag + 30, boot(GOLD, 16), scale=1.1
    )


def cog() -> str:
    return part(star(0, 0, 24, 9, 0.72), BRASS, flat(oval(0, 0, 7), INK), ink=2, drop=0)


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(276, 384, -2, 0.96),
        Joint(250, 390, 8, 0.96),
        Joint(290, 384, -16, 0.96),
        Joint(250, 490, -8, 0.84),
    )
    perch = pose.pick(
        Joint(452, 140, -6, 1.3),
        Joint(496, 190, 6, 1.35),
        Joint(430, 126, -34, 1.2),
        Joint(510, 556, 24, 1.1),
    )
    arc = pose.pick("370,226", "370,196", "330,220", "420,400")
    arms = pose.pick(
        "384,340 440,370 456,440|140,350 96,390 92,456",
        "360,370 420,396 476,390|118,330 76,290 84,230",
        "380,320 440,320 490,290|156,390 110,420 96,480",
        "330,540 346,566 370,576|140,470 104,470 92,510",
    ).split("|")
    legs = pose.pick(
        "330,490 340,540 336,580|220,490 212,540 214,582",
        "290,500 340,530 350,580|190,490 170,540 140,582",
        "360,470 410,500 440,540|260,500 250,540 254,582",
        "",
    )
    pendulum = wire("0,110 0,180", BRASS, 6) + gem(0, 186, 12, ROOF)
    return group(
        contact_shadow(290, 610, pose.pick(170, 190, 170, 250)),
        "" if pose is Pose.DEFEATED else body(place(0, 0, pendulum, turn=pose.pick(0, -4, 8, 0))),
        *(leg(spine) for spine in legs.split("|") if spine),
        arm(arms[0]),
        body(house(pose)),
        arm(arms[1]),
        spring(f"{body.at(0, -132)} {arc} {perch.at(-14, 24)}"),
        perch(bird(pose)),
        pose.pick(
            "",
            burst(578, 380, 56, BRASS),
            impact(430, 410) + scatter("90,150,0 560,170,20 540,460,0", repeat(cog())),
            dizzy(530, 440) + scatter("150,594,0 330,596,20", repeat(cog())),
        ),
    )


CHARACTER = Character(draw, portrait=(430, 164, 280))
