"""The Lexiwyrm: a dragon whose coils are books, whose wings are pages and whose jaws are a snapping tome."""

import cmath
import math
from itertools import cycle, pairwise, repeat

import numpy as np

from tools.art.characters._props import (
    LETTERS,
    PAPER,
    PAPER_SHADE,
    SCRIPT,
    book_edge,
    book_spine,
    fringe,
    page,
    quill,
    scatter,
)
from tools.art.curves import along, oval, points, polygon, spell, tube
from tools.art.faces import brow_tilt
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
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
)
from tools.art.rig import GROUND, Character, Joint, Pose, dizzy, impact, wrist

LEATHER = "#c22f45"
BINDINGS = (LEATHER, "#23857f", "#8f2a5c", "#d9772f", LEATHER, "#3f4db8")
RIBBON = "#b45cff"
MAGIC = "#c57bff"
EYE = "#d6ff4a"
GIRTH = (22, 50, 84, 122, 138, 112, 88, 80)


def leaf() -> str:
    """A pointed page that serves as a spine or a frill, pointing right."""
    writing = (line(f"8,{y} {38 - y},{y - 4}", SCRIPT, 2) for y in (-5, 5))
    return part(
        "0,-18! 30,-16 64,-14! 36,8 0,18!", PAPER, *writing, shade=PAPER_SHADE, ink=2, depth=5, drop=3
    )


def coils(spine: str, count: int) -> str:
    """Books shelved along a curve from tail to neck, with pages standing up along its back."""
    spots = along(spine, count + 1)
    girths = np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(GIRTH)), GIRTH)
    books, crest = [], []
    for index, ((spot, ahead), colour) in enumerate(zip(pairwise(spots), cycle(BINDINGS), strict=False)):
        girth = float(girths[index]) + index % 3 * 5
        joint = Joint(spot.real, spot.imag, math.degrees(cmath.phase(ahead - spot)) + 90)
        binding = book_edge if index % 4 == 3 else book_spine
        books.append(joint(binding(colour, girth, abs(ahead - spot) + 2)))
        if index % 2:
            crest.append(joint(place(8 - girth / 2, 0, leaf(), turn=165, scale=0.4 + girth / 220)))
    nib = wrist(spell(spots[2::-1]))(place(78, 0, quill(RIBBON), turn=180, scale=0.7))
    return group(*crest, part(tube(spine, *GIRTH), darker(LEATHER, 0.55)), nib, *books)


def wing() -> str:
    """Pages stretched between ribs, up and to the left of a shoulder on the origin."""
    knuckle = -62 - 196j
    tips = points("-236,-250 -262,-140 -204,-44 -110,6 0,0")
    sheets = []
    for upper, lower in pairwise(tips):
        notch = (upper + lower) / 2 * 0.82 + knuckle * 0.18
        outline = f"{spell([knuckle, upper], corners=True)} {spell([notch])} {spell([lower], corners=True)}"
        writing = (
            line(
                spell(knuckle + (tip - knuckle) * reach for tip in (upper, notch, lower)),
                SCRIPT,
                3.6,
                0.85,
                dash=dash,
            )
            for reach, dash in zip(np.arange(0.28, 0.9, 0.12), cycle(("24 7 9 7", "12 7 28 7")), strict=False)
        )
        sheets.append(part(outline, PAPER, *writing, shade=PAPER_SHADE, depth=14))
    return group(
        *sheets,
        *(part(tube(spell([knuckle, tip]), 14, 5), LEATHER, ink=2.2, depth=3) for tip in tips[:-1]),
        part(tube(f"0,0 -8,-100 {spell([knuckle])}", 32, 20, 20), LEATHER, depth=6),
        place(knuckle.real, knuckle.imag, place(0, -8, talon(), turn=-70), gem(0, 0, 9, RIBBON)),
    )


def talon() -> str:
    """A pen nib, pointing right."""
    return part(
        "0,-8! 14,-11 40,3! 14,10 0,8!",
        GOLD,
        line("16,0 38,3", INK, 1.6),
        flat(oval(15, 0, 2.4), INK),
        ink=2,
        drop=0,
    )


def leg(spine: str, turn: float, girth: float, tint: float = 0) -> str:
    hide = darker(LEATHER, tint)
    end = wrist(spine)
    toes = ("0,-4 30,-16", "0,0 36,-2", "0,4 24,10")
    tooling = brush(spine, GOLD, 5)
    return part(tube(spine, girth, girth * 0.62, 32), hide, tooling, depth=12) + place(
        end.x,
        end.y,
        scatter("32,-17,-6 38,-2,8 26,10,10", repeat(talon()), 0.85),
        part([tube(toe, 24, 19) for toe in toes], hide, depth=5),
        turn=turn,
    )


def teeth(start: int, end: int, direction: int) -> str:
    sizes = cycle((17, 25, 16, 20))
    return "".join(
        part(polygon(f"{x - 8},0 {x + 8},0 {x + 1},{size * direction}"), WHITE, ink=1.8, depth=3, drop=0)
        for x, size in zip(range(end, start, -19), sizes, strict=False)
    )


def eye(pose: Pose) -> str:
    socket = flat(oval(0, 0, 29, 21), darker(LEATHER, 0.6))
    if pose is Pose.HURT:
        return socket + line("M-16,-10 L14,2 L-16,10", EYE, 5)
    if pose is Pose.DEFEATED:
        return socket + line("M-17,0 Q0,14 17,3", lighter(LEATHER), 4)
    pupil = flat("5,-14! 9,0 5,14! 1,0", INK) + flat(oval(-6, -3, 3), WHITE)
    return (
        socket
        + glow(0, 0, 42, EYE, 0.6)
        + part("-23,-10! 2,-12 23,6! 2,14 -16,7", EYE, pupil, ink=2, depth=3, drop=0)
    )


def head(pose: Pose) -> str:
    """The hinge of the jaws is on the origin."""
    gape = pose.pick(19, 42, 28, 5)
    leaves = "".join(line(f"0,{y} 160,{y}", PAPER_SHADE, 1.3) for y in (-9, -4, 6, 11))
    tongue = pose.pick(
        "10,4 70,26 120,22 158,50 186,42",
        "10,4 60,30 100,44 130,70",
        "10,4 70,34 110,30 150,52",
        "60,4 120,8 150,22 184,24",
    )
    horn = part(
        tube("0,0 -36,-18 -62,-46 -104,-56", 30, 20, 2),
        GOLD,
        brush("-20,-30 -8,6|-44,-44 -30,-8|-66,-70 -48,-36", "#b5651f", 3),
        depth=6,
    )
    lower = group(
        teeth(34, 126, -1),
        scatter("20,30,140 50,32,130 80,30,120", repeat(leaf()), 0.55),
        part(polygon("-6,0 138,0 136,16 -6,16"), PAPER, leaves, shade=PAPER_SHADE, ink=2),
        part(
            "-20,10! 146,14! 144,28! 60,36 -14,42",
            LEATHER,
            flat(polygon("122,10 150,10 150,40 128,44"), GOLD),
            line("0,27 116,23", GOLD, 2.4),
        ),
    )
    return group(
        place(44, -66, horn, turn=20, scale=0.85),
        fringe("-14,-44 -30,-6 -16,30", 5, leaf(), (215, 135), (1.15, 0.95)),
        part(
            polygon(f"-6,-8 120,-8 {Joint(0, 0, gape).at(70, -14)} {Joint(0, 0, gape).at(116, 6)} -6,14"),
            "#4a1244",
            glow(50, 16, 60, MAGIC, 1) if pose is not Pose.DEFEATED else "",
        ),
        place(0, 0, lower, turn=gape),
        part(tube(tongue, 15, 13, 15, rounded=False), RIBBON, line(tongue, GOLD, 2), ink=2, depth=3),
        teeth(30, 144, 1),
        part(polygon("-6,-16 152,-16 154,0 -6,0"), PAPER, leaves, shade=PAPER_SHADE, ink=2),
        part(
            "-24,-10! -24,-50 6,-76 52,-74 84,-52 122,-46 140,-58 160,-48 166,-12!",
            LEATHER,
            flat(polygon("146,-70 180,-70 180,0 130,0 148,-24"), GOLD),
            line("M146,-70 L148,-24 L130,0", INK, 2),
            line("-10,-20 126,-20", GOLD, 2.6),
            brush("84,-48 90,-38 88,-28|100,-45 105,-37 103,-28", darker(LEATHER, 0.6), 3.4),
            flat(oval(135, -42, 7, 5), INK),
            depth=9,
        ),
        part(
            "-16,-40! 2,-36! -4,0 2,36! -16,40! -30,0",
            darker(LEATHER, 0.2),
            *(line(f"-34,{y} 4,{y}", GOLD, 5) for y in (-22, 0, 22)),
        ),
        place(
            44,
            -44,
            eye(pose),
            place(
                0,
                -15,
                part("30,10! 18,-8 -10,-12 -40,-18! -26,0 0,0", GOLD, ink=2),
                turn=brow_tilt(pose, 12) * 0.7,
            ),
        ),
        place(2, -62, horn),
    )


def breath() -> str:
    letters = [light(line(LETTERS[letter], WHITE, 3.4)) for letter in "AXO"]
    return (
        burst(566, 330, 70, MAGIC)
        + flame(540, 312, 120, "#9a4dff", "#ff9af0", turn=-62)
        + scatter("604,250,20 540,440,-14 596,430,12", letters, 1.3)
    )


def draw(pose: Pose) -> str:
    spine = pose.pick(
        "92,440 62,520 120,574 220,556 330,520 392,440 366,340 338,270 372,206",
        "86,430 56,510 110,572 210,556 310,524 360,450 322,366 304,290 352,232",
        "96,450 62,524 120,576 220,556 330,524 380,440 330,350 284,270 300,190",
        "70,520 62,572 116,578 180,552 250,540 320,536 400,540",
    )
    face = pose.pick(
        Joint(388, 200, 6, 1.2),
        Joint(368, 226, -6, 1.22),
        Joint(312, 184, -28, 1.2),
        Joint(396, 540, 2, 1.1),
    )
    near_wing = pose.pick(
        Joint(322, 420, -2, 1.06),
        Joint(296, 420, 2, 0.98),
        Joint(304, 440, -14, 0.82),
        Joint(300, 520, -10, 0.74),
    )
    far_leg, far_turn = pose.pick(
        ("410,450 470,470 510,432", -30),
        ("380,460 440,520 470,594", 0),
        ("400,450 464,460 500,420", -50),
        ("330,560 380,590 420,596", 0),
    )
    near_leg = pose.pick(
        "366,470 372,540 412,594",
        "330,480 330,546 362,594",
        "356,480 366,540 402,594",
        "280,548 300,582 336,596",
    )
    hind_leg = pose.pick(
        "214,526 244,560 246,596",
        "206,526 214,566 190,596",
        "214,526 244,560 246,596",
        "180,556 208,582 236,596",
    )
    figure = group(
        contact_shadow(310, 610, pose.pick(240, 240, 230, 280)),
        leg(far_leg, far_turn, 56, 0.2),
        near_wing(wing()),
        coils(spine, pose.pick(22, 22, 22, 14)),
        leg(hind_leg, 0, 84),
        leg(near_leg, 0, 66),
        face(head(pose)),
        pose.pick(
            scatter("560,530,20", repeat(page())),
            breath() + scatter("560,490,30 520,80,-20", repeat(page())),
            impact(430, 350) + scatter("560,110,20 90,110,-30 570,520,60", repeat(page()), 1.2),
            dizzy(480, 410) + scatter("60,330,-30 590,440,50", repeat(page())),
        ),
    )
    return place(320, GROUND, place(-320, -GROUND, figure), scale=0.95)


CHARACTER = Character(draw, portrait=(438, 216, 334))
