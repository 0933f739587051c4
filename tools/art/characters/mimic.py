"""The mimic: a library book so long overdue that it has grown teeth, feet and a grudge."""

from tools.art.characters._beasts import GULLET, droplet, fangs, goggle
from tools.art.characters._props import PAPER, PAPER_SHADE, page, scatter, tile
from tools.art.curves import box, polygon, tube
from tools.art.faces import brow_tilt
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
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

CLOTH = "#2a9d78"
RIBBON = "#f0445e"
SCALES = "#e8a23c"
EYE = "#ffb020"


def leaves(top: float) -> str:
    """Half of the pages, reaching right from the spine."""
    edges = (line(f"0,{top + y} 150,{top + y + 2} 310,{top + y}", PAPER_SHADE, 1.6) for y in (8, 16, 24, 32))
    return part(
        f"0,{top}! 300,{top}! 294,{top + 20} 300,{top + 40}! 0,{top + 40}!", PAPER, *edges, shade=PAPER_SHADE
    )


def board(top: float) -> str:
    return part(
        box(-8, top, 324, 20),
        darker(CLOTH, 0.1),
        flat(box(274, top, 44, 20), GOLD),
        line(f"274,{top} 274,{top + 20}", INK, 2.4),
    )


def slip() -> str:
    """The date slip, stamped many times."""
    stamps = (line(f"-16,{y} 16,{y - 2}", RIBBON, 5, dash="8 4", cap="butt") for y in range(-66, -10, 13))
    return part(polygon("-25,10 -25,-80 25,-80 25,10"), WHITE, *stamps, depth=5)


def upper(pose: Pose) -> str:
    """The front cover, seen a little from above, hinged on the origin."""
    brow = part("-32,-10! 0,-10 28,0! 26,11! -4,2", GOLD, ink=2)
    tilt = brow_tilt(pose, 14)
    return group(
        place(56, -150, slip(), turn=-14),
        fangs("282,-4 70,-4", 7, 42, 28),
        leaves(-40),
        part(
            polygon("-8,-56 14,-168 300,-168 316,-56"),
            CLOTH,
            line(polygon("44,-70 56,-154 286,-154 298,-70"), GOLD, 4),
            flat(polygon("256,-170 304,-170 310,-124"), GOLD),
            flat(polygon("272,-54 318,-54 312,-96"), GOLD),
            line("22,-56 38,-168", darker(CLOTH), 6),
            brush("66,-130 88,-96|78,-136 100,-102|92,-138 108,-114", lighter(CLOTH, 0.5), 4),
            depth=12,
        ),
        board(-58),
        place(244, -118, goggle(pose, EYE, darker(CLOTH, 0.2), 0.25, 14, 0.9, far=True), scale=1.35),
        place(166, -116, goggle(pose, EYE, darker(CLOTH, 0.2), 0.25, 14, 0.9), scale=1.7),
        place(164, -154, brow, turn=tilt, scale=1.3),
        place(248, -150, brow, turn=-tilt, flip=True),
    )


def book(pose: Pose) -> str:
    lid = Joint(0, -6, pose.pick(-22, -40, -9, -2))
    tongue = pose.pick(
        "60,-10 170,-26 270,-22 326,10 336,60 370,80",
        "60,-10 150,-50 230,-40 300,-80 350,-130",
        "160,-10 270,-14 330,-30 356,-70 390,-76",
        "200,-4 290,-2 330,30 380,52",
    )
    fork = wrist(tongue)(
        part(polygon("-6,-19 34,-20 16,0 34,20 -6,19"), RIBBON, line("0,-20 0,20", GOLD, 9), depth=4, drop=0)
    )
    return group(
        part(
            polygon(
                f"0,10 {lid.at(0, -20)} {lid.at(270, -10)} {lid.child(0, 0, -lid.turn / 2).at(230, 0)} 276,10"
            ),
            GULLET,
            glow(90, -30, 110, RIBBON, 0.7),
        ),
        fangs("268,4 84,4", 6, -36, 28),
        leaves(0),
        board(38),
        part(tube(tongue, 30, 38, 38, rounded=False), RIBBON, line(tongue, GOLD, 3, dash="9 7"), depth=7),
        fork,
        lid(upper(pose)),
        part(
            f"{lid.at(14, -62)}! 8,-10 16,60! -20,58 -46,0 {lid.at(-22, -58)}",
            CLOTH,
            line("M-60,-26 L20,-26 M-60,36 L20,36", GOLD, 7),
            flat(box(-34, -10, 34, 30), WHITE),
            line("M-26,0 L-6,0 M-26,10 L-12,10", INK, 3),
        ),
    )


def leg(spine: str, turn: float, colour: str) -> str:
    claw = part("0,-8! 14,-6 26,8! 0,7!", WHITE, ink=2, drop=0)
    toes = part([tube(toe, 22, 17) for toe in ("0,0 34,-12", "0,0 40,4", "0,0 -18,6")], colour, depth=5)
    shank = part(
        tube(spine, 44, 26, 22),
        colour,
        line(spine, darker(colour), 30, 0.6, dash="2.5 10", cap="butt"),
        depth=7,
    )
    return shank + wrist(spine, turn)(scatter("38,-13,-14 44,4,0", [claw] * 2), toes)


def draw(pose: Pose) -> str:
    spine = pose.pick(
        Joint(160, 446, 2, 1.06), Joint(190, 470, 4, 1), Joint(170, 470, -18, 1), Joint(160, 550, 0, 1)
    )
    legs = pose.pick(
        (("370,500 352,552 384,596", 0), ("236,500 204,550 226,596", 0)),
        (("390,530 400,562 410,596", 0), ("250,520 200,556 150,570", 40)),
        (("380,460 410,510 456,506", -50), ("260,490 246,550 270,596", 0)),
        (("180,570 130,560 100,530", -110), ("180,590 130,594 90,590", -140)),
    )
    return group(
        contact_shadow(310, 610, pose.pick(190, 200, 170, 260)),
        *(
            leg(shank, turn, colour)
            for (shank, turn), colour in zip(legs, (darker(SCALES, 0.2), SCALES), strict=True)
        ),
        spine(book(pose)),
        pose.pick(
            place(474, 560, droplet()),
            light(brush("470,300 520,268|500,450 548,446", WHITE, 6))
            + scatter("556,246,20 586,446,-16 500,190,-20", map(tile, "MUT"), 1.2),
            impact(520, 440) + scatter("500,150,20 70,420,-30 420,100,60", [page()] * 3, 1.3),
            dizzy(380, 330) + scatter("560,520,40", [page()], 1.2),
        ),
    )


CHARACTER = Character(draw, portrait=(326, 330, 370))
