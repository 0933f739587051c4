"""A giant hermit crab that lives in a card catalogue and stamps whatever is out of order."""

from itertools import pairwise, repeat

from tools.art.characters._creatures import IVORY, MAW, goggle, rounded_box, wire
from tools.art.characters._props import LETTERS, PAPER_SHADE, fringe, scatter
from tools.art.curves import box, oval, points, polygon, spell, star, tube
from tools.art.faces import mouth
from tools.art.kit import (
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, limb, wrist

SHELL = "#f2603c"
PALE = "#ffd2a0"
OAK = "#c98a48"
BRASS = "#f3cb62"
STAMP_INK = "#b45cff"


def drawer(letter: str) -> str:
    """The front of a drawer, centred on the origin."""
    return part(rounded_box(-36, -31, 72, 62, 4), lighter(OAK, 0.14), ink=2, depth=5, drop=2) + group(
        part(box(-16, -23, 32, 26), IVORY, line(box(-16, -23, 32, 26), BRASS, 5), ink=1.4, depth=1, drop=0),
        place(0, -10, line(LETTERS[letter], INK, 3.4), scale=0.85),
        wire("-11,12 0,21 11,12", BRASS, 4),
    )


def card() -> str:
    rules = (
        line(f"-19,{y} 19,{y}", colour, 2) for y, colour in ((-8, "#e0485a"), (0, "#7fa6d8"), (8, "#7fa6d8"))
    )
    return part(box(-25, -17, 50, 34), IVORY, *rules, ink=1.8, depth=3, drop=2)


def cabinet(pose: Pose) -> str:
    """The middle of its base is on the origin."""
    pulled = pose.pick({2}, {0, 2, 5}, {1, 3, 5}, {0, 4, 8})
    holes, fronts = [], []
    for index, letter in enumerate("AAIIMMOOTUXX"):
        x, y = index % 3 * 82 - 82, index // 3 * 72 - 270
        holes.append(flat(box(x - 36, y - 31, 72, 62), darker(OAK, 0.8)))
        if index in pulled:
            cards = scatter("-8,-34,-16 6,-42,4 14,-30,20", repeat(card()), 0.9)
            fronts.append(place(x + 18, y + 14, cards, drawer(letter), turn=7, scale=1.08))
        else:
            fronts.insert(0, place(x, y, drawer(letter)))
    grain = brush("-160,-290 -154,-200 -160,-110|-144,-230 -148,-140 -142,-50", darker(OAK, 0.6), 3)
    return group(
        part(polygon("-172,-326 -128,-316 -128,0 -172,-22"), darker(OAK, 0.3), grain, depth=4),
        part(box(-130, -316, 260, 316), darker(OAK, 0.12), *holes, depth=8),
        part(polygon("-184,-350 142,-340 138,-314 -134,-314 -180,-326"), OAK, depth=6),
        fringe("-150,-346 -110,-346 -84,-344", 3, barnacle(), (-8, 8), (1.2, 0.7)),
        *fronts,
        place(-148, -110, part(star(0, 0, 34), "#ff8fb8", flat(oval(0, 0, 5), IVORY)), turn=20),
    )


def barnacle() -> str:
    cone = part(
        polygon("-16,0 -9,-24 9,-24 16,0"), "#d8e4e0", brush("-5,-20 -8,0|5,-20 8,0", "#7f93a8", 2), ink=2
    )
    return cone + part(oval(0, -24, 9, 4), MAW, ink=1.5, drop=0)


def stamp() -> str:
    """A date stamp, held by its neck on the origin."""
    wheels = (part(rounded_box(x, 34, 14, 34, 4), "#3d3558", ink=1.4, drop=0) for x in (-27, -7, 13))
    return group(
        part(
            [tube("0,-40 0,24", 22, 16), oval(0, -56, 27, 24)],
            "#7a3fb0",
            brush("4,-72 16,-64 18,-52", WHITE, 5),
        ),
        part(rounded_box(-38, 22, 76, 56), "#d3d8ea"),
        *wheels,
        part(rounded_box(-46, 76, 92, 18, 4), STAMP_INK),
    )


def claw(gape: float, held: str = "") -> str:
    """A pincer reaching right from a wrist on the origin."""
    bumps = (flat(oval(x, y, 4.5), PALE) for x, y in ((24, -20), (42, -28), (42, -10), (62, -24)))
    finger = part("0,-12 40,-2 80,-16! 62,18 20,26 -6,12", SHELL, flat(oval(82, -12, 24, 34), PALE))
    return group(
        place(52, 18, finger, turn=gape),
        held,
        part(
            "-6,0 8,-36 54,-50 108,-36 140,2! 112,-6! 104,4! 92,-6! 82,4! 70,-2! 62,30 22,34",
            SHELL,
            flat(oval(142, -6, 28, 50), PALE),
            *bumps,
            depth=11,
        ),
    )


def jointed(spine: str, *widths: float, tint: float = 0) -> str:
    """A leg of straight segments, with one width for each of its points."""
    segments = zip(pairwise(points(spine)), pairwise(widths), strict=True)
    drawn = [
        part(tube(spell(ends), near, (near + far) * 0.62, far), darker(SHELL, tint), depth=7, drop=3)
        for ends, (near, far) in segments
    ]
    return "".join(reversed(drawn))


def head(pose: Pose) -> str:
    stalks = pose.pick(
        ("-4,-40 -8,-80 0,-118", "44,-40 54,-76 64,-110"),
        ("-4,-40 4,-76 22,-104", "44,-40 62,-70 84,-96"),
        ("-4,-40 -30,-76 -34,-120", "44,-40 40,-90 58,-136"),
        ("-4,-40 -14,-86 -46,-84", "44,-40 60,-90 90,-88"),
    )
    eyeballs = []
    for far, stalk in enumerate(stalks):
        end = wrist(stalk, 0, 1.4)
        eyeballs += [limb(stalk, SHELL, 20, 14), end(goggle(pose, "#35b9a8", SHELL, 0.44, bool(far)))]
    whisker = part(
        "0,0! 22,-12 48,0 70,-10! 56,14 24,16", IVORY, brush("14,2 34,4 52,6", PAPER_SHADE, 2), depth=4
    )
    return group(
        *eyeballs,
        part(
            "-100,10! -86,-14! -94,-34! -68,-38! -20,-58 50,-54 96,-26 106,14 70,56 0,66 -66,50",
            SHELL,
            flat(oval(24, 70, 90, 42), PALE),
            *(flat(oval(x, y, 5), PALE) for x, y in ((-56, -20), (-38, -34), (-38, -10))),
        ),
        place(30, 26, brush("-20,6 0,-2 20,6", INK, 5) if pose is Pose.IDLE else mouth(pose), scale=1.4),
        place(30, -8, whisker, turn=pose.pick(10, -10, -24, 34), scale=0.9),
        place(30, -8, whisker, turn=pose.pick(-10, 10, 24, -34), flip=True),
    )


def draw(pose: Pose) -> str:
    house = pose.pick(
        Joint(240, 500, -7), Joint(226, 480, 4), Joint(270, 480, -15, 0.96), Joint(228, 606, -3, 0.92)
    )
    body = pose.pick(Joint(372, 478), Joint(366, 462, 6), Joint(372, 470, -14), Joint(400, 552, 6, 0.92))
    legs = pose.pick(
        "250,510 130,500 84,606|280,520 190,530 160,608|310,520 256,548 244,608|420,520 480,540 496,606",
        "240,490 120,500 56,606|270,500 170,520 130,608|300,510 236,540 214,608|410,510 460,540 450,606",
        "260,510 150,530 60,560|280,520 200,540 176,608|310,520 270,552 280,608|420,500 500,520 570,560",
        "250,580 130,566 40,600|290,586 200,580 130,610",
    )
    stamping = pose.pick("440,470 520,430 506,356", "430,450 480,370 446,290", "430,450 490,400 480,330", "")
    grip = pose.pick(
        Joint(506, 360, -84), Joint(440, 290, -14, 1.05), Joint(478, 334, -76), Joint(476, 576, 0)
    )
    near = pose.pick(
        Joint(318, 552, -4, 0.86),
        Joint(316, 540, 10, 0.86),
        Joint(290, 500, -130, 0.86),
        Joint(250, 584, 0, 0.7),
    )
    held = pose.pick(place(104, 4, stamp(), turn=0), place(104, 4, stamp(), turn=-4), "", "")
    return group(
        contact_shadow(310, 610, 260),
        house(cabinet(pose)),
        *(jointed(spine, 32, 26, 4, tint=0.15) for spine in legs.split("|")),
        jointed(stamping, 34, 32, 30) if stamping else "",
        grip(claw(pose.pick(8, 8, 44, 14), held)),
        body(head(pose)),
        near(claw(pose.pick(4, 26, 40, 10))),
        pose.pick(
            "",
            burst(570, 420, 62, STAMP_INK) + scatter("420,110,20 500,150,-24 580,100,40", repeat(card())),
            impact(490, 470) + scatter("540,110,40 400,80,-20 70,80,30", (stamp(), card(), card())),
            dizzy(440, 400) + scatter("570,490,20 50,560,-30", (place(0, 0, stamp(), scale=0.7), card())),
        ),
    )


CHARACTER = Character(draw, portrait=(410, 420, 290))
