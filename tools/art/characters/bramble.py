"""Mother Bramble: a kindly tree druid under a crown of leaves and blossom, where a bluebird nests."""

import random
from itertools import repeat

from tools.art.characters._props import fringe, scatter, vane
from tools.art.curves import oval, polar, spell, tube
from tools.art.faces import blush, brows, eyes, mouth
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
    gem,
    glow,
    group,
    lighter,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import SKIN_SHADE, Character, Drape, Joint, Pose, dizzy, hand_on, impact

BARK = "#9a6238"
GRAIN = "#5a3026"
SAPWOOD = "#eebd83"
FOREST = "#23855a"
LEAF = "#4fb648"
SPRING = "#9bdc4e"
AUTUMN = "#e8a23a"
PINK = "#ffa3c7"
BERRY = "#d6336c"
BIRD = "#4aa8ff"
MAGIC = "#c8ff6a"


def blossom(colour: str = PINK) -> str:
    petals = [oval(spot.real, spot.imag, 8) for spot in (polar(10, angle) for angle in range(0, 360, 72))]
    return part(
        petals, colour, flat(oval(0, 0, 8), WHITE), flat(oval(0, 0, 4.5), GOLD), ink=1.8, depth=3, drop=3
    )


def foliage(x: float, y: float, radius: float, colour: str) -> str:
    """A clump of leaves with a scalloped edge."""
    chance = random.Random(x)
    edge = []
    for angle in range(0, 360, 36):
        notch, lobe = polar(radius * 0.86, angle), polar(radius * chance.uniform(1, 1.1), angle + 20)
        edge += [
            spell([complex(notch.real, notch.imag * 0.8)], True),
            spell([complex(lobe.real, lobe.imag * 0.8)]),
        ]
    leaves = (
        place(
            spot.real, spot.imag * 0.8, flat("0,0! 9,-6 22,0! 11,6", tint, 0.75), turn=chance.uniform(20, 130)
        )
        for angle in range(0, 360, 45)
        for spot in [polar(radius * chance.uniform(0.25, 0.7), angle) - 8j]
        for tint in [lighter(colour) if angle > 180 else darker(colour, 0.3)]
    )
    return place(x, y, part(" ".join(edge), colour, *leaves, shade="#2f6f9a", drop=7))


def bluebird(alarmed: bool) -> str:
    eye = flat(oval(13, -15, 3.2), INK) + flat(oval(14, -16, 1), WHITE)
    return group(
        place(-12, 2, vane(32, 14, BIRD), turn=-155),
        part("20,-17! 36,-12! 20,-7!", GOLD, ink=1.6),
        part([oval(0, 0, 20, 17), oval(9, -13, 14)], BIRD, flat(oval(14, 6, 14), "#ffb070"), eye, ink=2.2),
        place(2, -2, vane(38 if alarmed else 26, 17, darker(BIRD, 0.2)), turn=-120 if alarmed else 165),
    )


def nest() -> str:
    twigs = brush("-40,2 -6,12 36,2|-30,14 4,20 30,10|-24,-2 4,4 42,-4|-34,8 -10,2", GRAIN, 3)
    return part("-48,-10! -36,-5! 0,-2 36,-6! 50,-12! 41,0! 26,20 0,25 -28,19 -40,0!", "#dba556", twigs)


def crown(pose: Pose) -> str:
    """The canopy behind the head."""
    low, high = (darker(AUTUMN, 0.25), AUTUMN) if pose is Pose.DEFEATED else (FOREST, LEAF)
    boughs = (
        "-60,-80 -104,-128 -112,-162",
        "-104,-128 -134,-136",
        "40,-90 76,-136 72,-164",
        "74,-134 102,-148",
    )
    return group(
        part([tube(bough, 16, 6) for bough in boughs], BARK, depth=4),
        scatter("-112,-160,-130 -132,-136,-170 72,-162,-90 100,-147,-20", repeat(vane(28, 17, SPRING))),
        *(
            fringe(vine, 5, vane(26, 16, high), (130, 70), (1.1, 0.8))
            for vine in ("-104,0 -108,70", "-78,10 -80,80")
        ),
        *(foliage(x, y, size, low) for x, y, size in ((-88, -14, 50), (74, -24, 42), (-18, -104, 58))),
        *(foliage(x, y, size, high) for x, y, size in ((-78, -72, 56), (54, -80, 54))),
    )


def head(pose: Pose) -> str:
    fresh = lighter(AUTUMN, 0.2) if pose is Pose.DEFEATED else SPRING
    wrinkles = brush(
        "-24,4 -33,8|-24,-2 -34,-3|-16,15 -6,18 4,15|-38,26 -32,42 -18,53|12,58 22,60 32,56", "#b0703f", 2.6
    )
    eggs = "".join(part(oval(x, -8, 9, 12), "#b8f0ee", ink=1.8) for x in (-24, -9))
    return group(
        part(
            "-52,-10 -40,-52 6,-64 46,-50 58,-10 62,28 44,56 14,66 -36,52 -54,24",
            SAPWOOD,
            blush(-14, 27, radius=26),
            blush(54, 25),
            wrinkles,
            shade=SKIN_SHADE,
            depth=11,
        ),
        eyes(pose, "#48b040", lid=0.15, lashes=True, scale=1.06),
        brows(pose, FOREST, 7, rest=-8),
        place(20, 40, mouth(pose, lips="#c9565c", smile=1.5)),
        part(
            "20,4! 32,12 35,22 24,27 13,22",
            SAPWOOD,
            blush(28, 20, radius=14),
            shade=SKIN_SHADE,
            ink=1.7,
            drop=3,
        ),
        *(foliage(x, y, size, fresh) for x, y, size in ((42, -56, 30), (-54, -34, 32), (-12, -64, 40))),
        scatter("-58,-10,0 -98,-74,20 66,-48,40 76,-96,0", repeat(blossom()), 1.1),
        scatter("-36,-56,10 22,-74,30 -110,-22,0 -62,-104,0", repeat(blossom(WHITE)), 0.75),
        beads("-58,18 -64,30 -54,38", 3, 6, BERRY),
        place(-8, -122, eggs, place(14, -18, bluebird(False)) if pose is Pose.IDLE else "", nest()),
    )


def crook(lit: bool) -> str:
    """A staff held at the origin, with a bellflower for a lantern."""
    shaft = "0,196 4,90 -2,0 4,-80 0,-140 24,-178 58,-168 66,-140"
    bell = "0,0 18,10 22,34 32,48! 14,44! 0,54! -14,44! -32,48! -22,34 -18,10"
    return group(
        glow(66, -94, 74, MAGIC) if lit else "",
        part(
            tube(shaft, 11, 15, 17, 8),
            BARK,
            line("-8,100 10,70 -8,40", LEAF, 4),
            line("-8,-40 10,-70 -8,-100", LEAF, 4),
            depth=5,
        ),
        scatter("4,-70,-30 0,-104,-150 22,-180,-100 30,-182,-40", repeat(vane(32, 18, SPRING))),
        part(oval(66, -88, 13), "#fbffc9" if lit else SAPWOOD, ink=1.6, depth=0),
        place(66, -142, part(bell, PINK, brush("-6,8 -12,40|6,8 12,40", BERRY, 3), depth=7)),
        sparkles(66, -90, 52, MAGIC, 5) if lit else "",
    )


def toadstool() -> str:
    spots = (flat(oval(*spot), WHITE) for spot in ((-9, -28, 4), (6, -33, 3.5), (12, -24, 3)))
    return part(tube("0,-20 0,-4", 10, 13), WHITE, ink=2) + part(
        "-22,-18! -12,-36 10,-37 22,-18!", "#ee4438", *spots, ink=2
    )


def trunk(bark: Drape) -> str:
    """The skirt of bark, the roots under it and the apron of leaves over it."""
    roots = []
    for across, reach in ((0.08, -62), (0.92, 62), (0.32, -30), (0.68, 34)):
        top, foot = bark.spot(across, 0.7), bark.spot(across, 1)
        roots.append(tube(spell([top, foot + reach * 0.25 - 2j, complex(foot.real + reach, 609)]), 50, 36, 8))
    knot = bark.spot(0.2, 0.62)
    grain = "|".join(
        bark.column(across, 0.2 + index % 2 * 0.25)
        for index, across in enumerate((0.08, 0.33, 0.46, 0.62, 0.78, 0.92))
    )
    return group(
        part(
            [bark.panel(), *roots],
            BARK,
            brush(grain, GRAIN, 5),
            line(oval(knot.real, knot.imag, 13, 20), GRAIN, 3),
            flat(oval(knot.real, knot.imag, 7, 12), GRAIN),
        ),
        fringe(bark.row(0.44, 0.42, 0.9), 4, vane(72, 36, FOREST), (100, 72), (1, 1)),
        fringe(bark.row(0.3, 0.1, 0.94), 6, vane(60, 32, LEAF), (112, 70), (0.9, 1)),
        line(bark.row(0.3), INK, 13),
        line(bark.row(0.3), "#dba556", 8),
    )


def shawl() -> str:
    cloth = "-34,-40! -70,-16 -84,26! -40,44 14,30! 48,40 76,18! 62,-20 34,-40!"
    return group(
        fringe("-80,26 -40,42 10,30 46,38 72,18", 11, vane(22, 13, GOLD), (110, 70), (1, 1)),
        part(
            cloth,
            BERRY,
            line("-80,16 -40,33 14,20 48,30 74,10", PINK, 5, dash="0.1 11"),
            brush("-56,-8 -24,12 10,14", darker(BERRY), 5),
        ),
        gem(16, 22, 9, MAGIC),
    )


def branch(spine: str) -> str:
    return part(tube(spine, 38, 32, 22), BARK, brush(spine, GRAIN, 3.5), depth=8)


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(296, 354), Joint(304, 366, 13), Joint(274, 364, -15), Joint(290, 486, 14))
    face = chest.child(6, -88, pose.pick(-3, -7, -6, 8), 1.14)
    left, right = chest.at(-52, -10), chest.at(52, -10)
    bark = pose.pick(
        Drape(f"{left} 218,470 216,586", f"{right} 378,470 382,586"),
        Drape(f"{left} 206,470 176,586", f"{right} 380,480 384,586"),
        Drape(f"{left} 222,480 226,586", f"{right} 378,460 392,586"),
        Drape(f"{left} 196,540 180,592", f"{right} 390,550 410,592", sag=8),
    )
    far_arm = f"{chest.at(46, 10)} " + pose.pick(
        "394,408 440,408", "400,396 446,384", "376,344 420,314", "396,548 432,582"
    )
    near_arm = f"{chest.at(-54, 14)} " + pose.pick(
        "204,410 168,396", "202,380 156,356", "184,396 140,372", "204,534 186,562"
    )
    staff = pose.pick(
        Joint(462, 412), Joint(468, 384, 15, 0.96), Joint(484, 400, 14, 0.95), Joint(420, 596, 92, 0.85)
    )
    petals = [blossom(), vane(34, 18, SPRING), blossom(WHITE), vane(34, 18, LEAF)] * 2
    return group(
        contact_shadow(304, 610, pose.pick(175, 190, 175, 250)),
        face(crown(pose)),
        staff(place(0, 0, crook(lit=False), flip=True)) if pose is Pose.DEFEATED else "",
        branch(far_arm),
        trunk(bark),
        scatter("184,610,-10 400,612,8", repeat(toadstool())),
        place(156, 612, toadstool(), scale=0.7, turn=-16),
        "" if pose is Pose.DEFEATED else staff(crook(lit=pose is not Pose.HURT)),
        hand_on(far_arm, pose.pick("fist", "fist", "open", "limp"), SAPWOOD, 1.1),
        branch(near_arm),
        hand_on(near_arm, pose.pick("open", "claw", "open", "limp"), SAPWOOD, 1.1),
        chest(shawl()),
        face(head(pose)),
        pose.pick(
            glow(126, 350, 44, MAGIC) + place(126, 350, blossom(), scale=1.1),
            burst(556, 314, 78, MAGIC)
            + scatter("590,226,0 570,200,-120 592,400,0 540,410,50 520,450,0", petals)
            + place(470, 110, bluebird(True), turn=10),
            impact(372, 420)
            + scatter("70,290,0 96,470,120 430,200,0 400,120,-50 60,130,20", petals)
            + place(330, 80, bluebird(True), turn=-20),
            scatter("26,608,-10 150,400,-160 120,470,60 80,400,130", repeat(vane(34, 18, AUTUMN)))
            + dizzy(540, 400)
            + place(96, 592, bluebird(False)),
        ),
    )


CHARACTER = Character(draw, portrait=(298, 228, 290))
