"""A paper dragon-kite, much mended and still furious, with a long tail of bows."""

from itertools import cycle, repeat

from tools.art.characters._creatures import IVORY, MAW, TONGUE, fangs, goggles, rounded_box, stations, wire
from tools.art.characters._props import PAPER, PAPER_SHADE, scatter, vane
from tools.art.curves import oval, polygon, tube
from tools.art.faces import brow_tilt, mouth
from tools.art.kit import (
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    darker,
    flame,
    flat,
    gem,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

SAIL = "#ee4038"
YELLOW = "#ffc93c"
JADE = "#2cc4a8"
BAMBOO = "#e2bd78"
BOWS = (JADE, YELLOW, "#ff8fc0", WHITE, SAIL)


def bow(colour: str) -> str:
    loop = part("0,0! -19,-30! 0,-26 19,-30!", colour, brush("0,-4 0,-24", darker(colour), 3), ink=2, depth=4)
    return loop + place(0, 0, loop, turn=180) + part(oval(0, 0, 7), colour, ink=2, drop=0)


def tail(spine: str) -> str:
    knots = zip(stations(spine, 8)[1:], cycle(BOWS), strict=False)
    return wire(spine, IVORY, 4) + "".join(joint(bow(colour)) for joint, colour in knots)


def wing() -> str:
    """Torn paper on bamboo ribs, reaching right from the origin."""
    paper = "0,-10! 70,-92 150,-120! 132,-84! 146,-74! 128,-66 166,-30!"
    paper += " 126,-14! 116,-26! 110,0 122,46! 66,32 20,70!"
    ribs = ("0,0 70,-88 156,-124", "0,0 90,-36 172,-30", "0,0 70,6 126,50")
    stripe = line("96,-120 106,-40 76,50", YELLOW, 18) + line("66,-110 78,-40 52,50", WHITE, 5)
    return part(paper, JADE, stripe, depth=9) + "".join(wire(rib, BAMBOO, 5) for rib in ribs)


def horn() -> str:
    return part(polygon("-14,0 -4,-44 -26,-64 2,-58 16,-100 20,-40 14,0"), IVORY, shade=PAPER_SHADE, depth=6)


def jaws(pose: Pose) -> str:
    drop = 70 if pose is Pose.CAST else 34
    shape = f"-66,-12! -30,0 0,4 30,0 62,-12! 40,{drop * 0.8} 0,{drop + 6} -42,{drop * 0.8}"
    teeth = fangs("-44,-6 0,2 44,-6", 6, 20, 15) + fangs(f"-30,{drop} 0,{drop + 8} 30,{drop}", 4, -17, 14)
    return line(shape, YELLOW, 15) + part(
        shape, MAW, flat(oval(0, drop, 24, 18), TONGUE), teeth, depth=1, drop=0
    )


def face(pose: Pose) -> str:
    brow = part("26,10! 10,-12 -14,-36! -14,-18! -44,-38! -36,-14! -62,-18! -36,4 0,2", YELLOW, depth=4)
    tilt = brow_tilt(pose, 14)
    whisker = pose.pick(
        "30,0 80,20 110,70 156,76",
        "30,0 84,0 120,-30 160,-10",
        "30,0 70,-16 96,30 140,10",
        "30,0 70,14 100,40 140,44",
    )
    streamer = part(tube(whisker, 12, 14, 10, 1), WHITE, ink=2, depth=3)
    return group(
        place(-34, -34, goggles(pose, "#1f9f8a", YELLOW, 0.2, 52), scale=1.4),
        place(-36, -62, brow, turn=tilt),
        place(42, -64, brow, turn=-tilt, scale=0.9, flip=True),
        place(4, 38, jaws(pose)) if pose in (Pose.IDLE, Pose.CAST) else place(4, 62, mouth(pose), scale=2.2),
        place(4, 14, streamer, place(0, 0, streamer, flip=True)),
        part(
            "-34,22 -28,0 -12,-2! 6,-14 24,-2! 40,0 44,22 6,30",
            JADE,
            *(flat(oval(x, 14, 7, 6), INK) for x in (-14, 26)),
        ),
    )


def sail(pose: Pose) -> str:
    """The spars cross on the origin."""
    paper = "0,-176! 66,-96 144,-30! 118,10! 100,6! 106,32! 54,104 0,190!"
    paper += " -40,124! -26,106! -56,100! -96,34 -148,-30! -70,-96"
    plaster = part(rounded_box(-22, -7, 44, 14, 3), PAPER, ink=1.5, drop=0)
    flap = pose.pick(-4, -12, 26, 30)
    return group(
        place(70, -30, wing(), turn=flap, scale=0.8),
        place(-76, -30, wing(), turn=-flap, flip=True),
        wire("0,-194 0,204", BAMBOO, 8),
        wire("-164,-30 160,-30", BAMBOO, 8),
        place(56, -96, horn(), turn=22, scale=0.9),
        place(-58, -96, horn(), turn=-22, flip=True),
        part(
            paper,
            SAIL,
            flat(polygon("0,-30 0,-190 -160,-30"), "#ff8a3c"),
            flat(polygon("0,-30 160,-30 0,200"), "#ff8a3c"),
            line(polygon("0,-176 144,-30 0,190 -148,-30"), YELLOW, 22),
            depth=13,
        ),
        scatter("-92,6,40 -92,6,-50", repeat(plaster)),
        gem(2, -122, 11, JADE),
        place(8, 0, face(pose)),
    )


def spool() -> str:
    twine = (line(f"{x},-18 {x + 5},18", PAPER_SHADE, 2) for x in range(-24, 24, 7))
    return wire("-52,0 52,0", BAMBOO, 9) + part(rounded_box(-28, -19, 56, 38, 12), IVORY, *twine)


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(366, 240, 12), Joint(340, 276, 24, 1.02), Joint(310, 236, -22, 0.94), Joint(372, 478, 64, 0.72)
    )
    trail = pose.pick(
        "290,500 200,530 130,470 80,510 110,580",
        "180,490 110,470 100,400 56,340",
        "420,480 350,540 260,500 180,540 90,500",
        "190,570 140,500 90,530 110,584 40,590",
    )
    string = pose.pick(
        "430,440 486,500 480,586",
        "400,460 450,540 480,586",
        "470,380 540,470 490,520 480,586",
        "480,560 500,586",
    )
    return group(
        contact_shadow(320, 610, 190),
        wire(f"{body.at(0, 60)} {string}", IVORY, 2.5),
        place(490, 592, spool(), turn=-6),
        tail(f"{body.at(0, 196)} {trail}"),
        body(sail(pose)),
        pose.pick(
            "",
            flame(416, 400, 140, turn=104) + burst(574, 440, 58, "#ff8a3c"),
            impact(480, 300) + scatter("560,130,20 80,400,200 570,390,60", repeat(vane(40, 26, SAIL))),
            dizzy(470, 330),
        ),
    )


CHARACTER = Character(draw, portrait=(372, 216, 340))
