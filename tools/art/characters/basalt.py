"""Basalt: a massive golem of mossy stone, with columns on its back and runes that glow like embers."""

import random
from itertools import repeat

from tools.art.characters._props import scatter, vane
from tools.art.curves import along, oval, points, polygon, spell, star, tube
from tools.art.faces import brow_tilt, pair
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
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
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

STONE = "#8f98b4"
SLATE = "#5d6590"
MOSS = "#6aa93c"
EMBER = "#ff9a2b"
COLD = "#3a3560"


def rock(outline: str, *details: str, colour: str = STONE) -> str:
    """A boulder cut into facets around a flat face, each lit by the way that it points."""
    corners = points(outline)
    centre = sum(corners) / len(corners)
    face = [centre + (corner - centre) * 0.72 + (3 - 3j) for corner in corners]
    facets = []
    for index, corner in enumerate(corners):
        outward = (corner + corners[index - 1]) / 2 - centre
        lit = (outward / abs(outward) * (0.5 + 0.86j)).real
        tint = lighter(colour, lit * 0.5) if lit > 0 else darker(colour, -lit * 0.35)
        facets.append(flat(polygon(spell([corners[index - 1], corner, face[index], face[index - 1]])), tint))
    pits = (centre + (corner - centre) * 0.55 for corner in corners[::3])
    specks = (flat(oval(pit.real, pit.imag, 3, 2), darker(colour), 0.7) for pit in pits)
    return part(polygon(outline), colour, *facets, *specks, *details, ink=3, depth=7, drop=7)


def carving(strokes: str, lit: bool, width: float = 5) -> str:
    groove = line(strokes, darker(SLATE, 0.7), width + 4)
    if not lit:
        return groove
    return (
        line(strokes, EMBER, width + 13, 0.28)
        + groove
        + line(strokes, EMBER, width + 1)
        + line(strokes, "#fff0a8", width * 0.4)
    )


def moss(spine: str, thick: float = 26) -> str:
    """Cushions along a curve, with grass sprouting from them."""
    chance = random.Random(spine)
    spots = [spot + chance.uniform(-0.2, 0.45) * thick * 1j for spot in along(spine, 13)]
    cushions = [star(spot.real, spot.imag, thick * chance.uniform(0.5, 0.8), 11, 0.8) for spot in spots]
    flecks = (
        flat(oval(spot.real + chance.uniform(-8, 8), spot.imag + drop * thick, 4, 2.6), tint)
        for spot in spots
        for drop, tint in ((-0.2, "#bfe36a"), (0.25, darker(MOSS, 0.25)))
    )
    grass = part("-9,0! -15,-24! -4,-12! 0,-32! 5,-12! 15,-22! 9,0!", lighter(MOSS, 0.15), ink=1.8, drop=0)
    tufts = (place(spot.real, spot.imag - thick * 0.3, grass, turn=-12) for spot in spots[3::7])
    return group(*tufts, part(cushions, MOSS, *flecks, ink=2.2, depth=7, shade="#2f6f9a"))


def daisy(wilted: bool) -> str:
    stem, top = ("0,0 4,-24 20,-30 28,-16", "29,-10") if wilted else ("0,0 -4,-18 2,-38", "2,-42")
    petals = scatter(" ".join(f"{top},{turn}" for turn in range(0, 360, 45)), repeat(vane(19, 11, WHITE)))
    heart = points(top)[0]
    return group(
        part(tube(stem, 5), MOSS, ink=1.8),
        place(-2, -8, vane(24, 13, MOSS), turn=-155),
        petals,
        part(oval(heart.real, heart.imag, 6.5), GOLD, ink=1.6, drop=0),
    )


def eye(pose: Pose) -> str:
    if pose is Pose.HURT:
        return carving("M-11,-7 L10,2 L-11,9", lit=True)
    if pose is Pose.DEFEATED:
        return carving("M-12,2 Q0,12 12,3", lit=False, width=2)
    return (
        flat(oval(0, 1, 17, 15), INK)
        + glow(0, 2, 34, EMBER)
        + flat(oval(1, 2, 12, 11), EMBER)
        + flat(oval(3, 2, 7), "#fffbd8")
    )


def head(pose: Pose) -> str:
    gape = pose.pick(0, 20, 10, 6)
    brow = rock("-27,-13 22,-11 25,7 -25,6", colour=SLATE)
    throat = glow(14, 44, 60, EMBER, 1) if pose is Pose.CAST else ""
    return group(
        part(polygon("-40,10 58,10 56,66 -36,66"), INK, throat),
        rock(
            "-56,-26 -34,-58 30,-62 62,-34 66,26 20,32 -52,28",
            line("M-36,-30 L-42,-8 L-34,4 L-40,24", COLD, 2.5),
        ),
        pair(eye(pose), -8, 42, -2),
        rock("14,-8 27,-8 36,20 10,21"),
        pair(place(0, 0, brow, turn=brow_tilt(pose, -5)), -10, 44, pose.pick(-20, -15, -22, -14)),
        place(
            0,
            gape,
            rock("-26,44 -22,23 -10,25 -6,44", colour="#e6dfd0"),
            rock("44,44 48,24 59,22 62,44", colour="#e6dfd0"),
            rock(
                "-60,18 -42,22 -28,39 56,39 72,28 74,60 50,80 -28,80 -58,56",
                line("M20,80 L24,66 L16,58", COLD, 2.5),
            ),
        ),
        moss("-52,-38 -28,-60 10,-66 40,-58", 19),
        place(-6, -72, daisy(pose is Pose.DEFEATED)),
    )


def torso(lit: bool) -> str:
    columns = (
        place(
            x,
            y,
            rock(
                "-21,0 0,-9 21,0 21,130 -21,130",
                flat(polygon("-21,0 0,-9 21,0 0,10"), lighter(STONE)),
                line("0,10 0,130", COLD, 2),
                colour=SLATE,
            ),
            turn=turn,
        )
        for x, y, turn in ((-132, -138, -24), (-44, -190, -6), (-92, -184, -15), (96, -146, 14))
    )
    veins = "M-18,24 L-44,18 L-60,34|M62,24 L80,12 L92,20|M22,66 L16,78 L26,92"
    return group(
        *columns,
        rock(
            "-124,-62 -70,-108 70,-108 122,-56 112,34 64,98 -58,100 -110,40",
            glow(22, 22, 96, EMBER, 0.6) if lit else "",
            *(carving(vein, lit, 2.5) for vein in veins.split("|")),
            carving(polygon("22,-18 62,24 22,66 -18,24"), lit),
            part(polygon("22,2 43,24 22,46 1,24"), "#ffd75a" if lit else COLD, depth=0, drop=0),
            glow(22, 24, 40, "#fffbd8", 1) if lit else "",
        ),
    )


def hips() -> str:
    return rock("-70,70 76,70 84,128 40,160 -44,160 -80,126", colour=SLATE) + moss(
        "-70,100 -40,108 0,106", 20
    )


def arm(spine: str, lit: bool, scale: float = 1) -> str:
    """Shoulder, elbow and wrist, in boulders."""
    shoulder, elbow, end = points(spine)
    upper, fore = (wrist(spell(ends), scale=scale) for ends in ((shoulder, elbow), (elbow, end)))
    knuckles = (rock(f"46,{y} 76,{y - 1} 86,{y + 12} 76,{y + 26} 46,{y + 26}") for y in (-42, -14, 14))
    marks = carving("M-62,-16 L-46,0 L-62,16 M-40,-16 L-24,0 L-40,16", lit, 4)
    return group(
        upper(rock("-90,-32 0,-32 18,0 0,32 -90,32", colour=SLATE)),
        fore(
            rock("-4,-36 30,-47 60,-42 60,44 28,48 -4,36", colour=SLATE),
            *knuckles,
            rock("12,-38 20,-60 52,-62 62,-46 42,-32"),
            rock("-92,-22 -72,-40 -8,-52 6,-24 6,26 -8,52 -72,40 -92,20", marks),
        ),
        place(
            shoulder.real,
            shoulder.imag,
            rock(
                "-60,-10 -38,-50 20,-56 56,-20 54,30 10,52 -44,40",
                carving("M-24,26 L-12,4 L2,26 L16,4 L28,26", lit, 3.5),
            ),
            moss("-56,-18 -34,-48 14,-54 48,-28"),
            scale=scale,
        ),
    )


def leg() -> str:
    """Stands on the origin."""
    toes = (rock(f"{x},-22 {x + 18},-25 {x + 27},-10 {x + 26},0 {x - 2},0") for x in (38, 14))
    return group(
        rock("-32,-130 34,-130 38,-60 -36,-60", colour=SLATE),
        rock(
            "-42,-70 -14,-84 38,-74 50,-24 48,0 -50,0 -52,-30", line("M-20,-60 L-10,-42 L-20,-28", COLD, 2.5)
        ),
        *toes,
    )


def draw(pose: Pose) -> str:
    lit = pose is not Pose.DEFEATED
    chest = pose.pick(Joint(316, 336), Joint(286, 350, 12), Joint(300, 344, -14), Joint(296, 520, 6, 0.9))
    face = pose.pick(
        chest.child(36, -124, 0, 1.14),
        chest.child(44, -118, -8, 1.14),
        chest.child(26, -130, -8, 1.14),
        Joint(404, 510, 16, 1.1),
    )
    far_arm = f"{chest.at(116, -50)} " + pose.pick(
        "474,372 490,458", "430,352 490,350", "476,280 510,208", "460,540 530,560"
    )
    near_arm = f"{chest.at(-122, -44)} " + pose.pick(
        "152,380 156,468", "96,330 118,412", "116,378 130,452", "192,540 124,558"
    )
    feet = pose.pick(
        (Joint(376, 612), Joint(260, 612)),
        (Joint(374, 612, -4), Joint(190, 604, 16)),
        (Joint(420, 586, -26), Joint(284, 612)),
        (),
    )
    pebble = rock("-14,-8 2,-14 15,-4 11,11 -10,12")
    return group(
        contact_shadow(320, 610, pose.pick(215, 215, 200, 275)),
        *(foot(leg()) for foot in feet),
        arm(far_arm, lit, 0.9),
        chest(hips() if lit else "", torso(lit)),
        arm(near_arm, lit),
        face(head(pose)),
        pose.pick(
            "",
            burst(566, 348, 68, EMBER)
            + scatter("580,250,0 596,440,70 530,460,160 536,222,200", repeat(pebble)),
            impact(400, 380) + scatter("500,400,0 540,340,70 470,470,160 90,150,40", repeat(pebble)),
            dizzy(470, 360) + scatter("230,602,0 264,606,70 500,606,160", repeat(pebble), 1.2),
        ),
    )


CHARACTER = Character(draw, portrait=(354, 196, 280))
