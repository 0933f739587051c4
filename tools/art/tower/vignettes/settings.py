"""Walls, floors, skies and furnishings for the vignettes, in daylight colours that their lamps then dim."""

from random import Random

from tools.art.characters._beasts import fluffy
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER
from tools.art.curves import along, box, oval, path, polar, polygon, spell, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    clip,
    darker,
    fade,
    flame,
    flat,
    glow,
    group,
    lighter,
    line,
    mix,
    place,
)
from tools.art.scenery import library, markup, motifs
from tools.art.tower.props import WOOD

CANDLELIGHT, MOONLIGHT = "#ffb060", "#9fc0ff"
DUSK = "#6a5c9c"


def fitting(shape: str, colour: str) -> str:
    """A solid thing in the background, with a thinner line and less shading than a figure has."""
    return fade(shape, lighter(colour, 0.14), darker(colour, 0.22)) + line(
        path(shape), darker(colour, 0.75), 1.6
    )


def stone_wall(colour: str = "#9488a8", course: float = 27) -> str:
    return motifs.masonry(
        Random(3), box(0, 0, 440, 440), (0, 0, 440, 440), course, darker(colour, 0.25), colour
    )


def papered_wall(colour: str, dado: float = 260) -> str:
    """Striped paper above wooden panels."""
    bands = (flat(box(x, 0, 22, dado), darker(colour, 0.16)) for x in range(0, 440, 44))
    sprigs = (
        flat(markup.sparkle(x, y, 6), lighter(colour), 0.7)
        for x in range(33, 440, 44)
        for y in range(20, 440, 36)
    )
    return group(flat(box(0, 0, 440, 440), colour), *bands, *sprigs, panelling(dado))


def panelling(top: float, colour: str = "#8a5236") -> str:
    panels = (fitting(box(x, top + 22, 56, 110), darker(colour, 0.2)) for x in range(8, 440, 73))
    return group(
        fitting(box(-4, top, 448, 444 - top), colour),
        *panels,
        fitting(box(-4, top - 4, 448, 12), lighter(colour, 0.2)),
    )


def floor(top: float, colour: str = WOOD, chequer: str | None = None) -> str:
    """Boards in perspective, or tiles if `chequer` gives their second colour."""
    chance, rows = Random(2), (0, 0.14, 0.34, 0.62, 1) if chequer else (0, 1)

    def corner(column: int, depth: float) -> complex:
        return complex(220 + column * (40 + 50 * depth), top + (440 - top) * depth)

    pieces = []
    for row in range(len(rows) - 1):
        for column in range(-6, 6):
            corners = (
                corner(column + across, rows[row + down]) for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))
            )
            tone = chequer if chequer and (row + column) % 2 else colour
            pieces.append(fitting(polygon(spell(corners)), darker(tone, chance.uniform(0, 0.2))))
    return group(*pieces, fade(box(0, top, 440, 36), INK, INK, (0.5, 0)))


def bookshelves(left: float, right: float, bottom: int, seed: int = 1) -> str:
    chance = Random(seed)
    pieces = [
        fitting(box(left - 8, -4, right - left + 16, bottom + 12), WOOD),
        flat(box(left, 0, right - left, bottom), "#2c1826"),
    ]
    for shelf in range(bottom, 0, -58):
        x = left
        while x < right - 14:
            width, height = chance.uniform(9, 15), chance.uniform(32, 46)
            binding = lighter(chance.choice(library.BINDINGS), 0.1)
            bands = (
                flat(box(x + 1, shelf - height * share, width - 2, 2), GOLD, 0.8) for share in (0.2, 0.8)
            )
            pieces += [fitting(box(x, shelf - height, width, height), binding), *bands]
            x += width
        pieces.append(fitting(box(left, shelf, right - left, 8), WOOD))
    return group(*pieces)


def bottle_shelf(left: int, right: int, y: float, seed: int = 1) -> str:
    chance = Random(seed)
    shapes = (
        "-4,-38! 4,-38! 4,-24! 14,-12 9,0! -9,0! -14,-12 -4,-24!",
        "-3,-44! 3,-44! 3,-32! 9,-26 9,0! -9,0! -9,-26 -3,-32!",
        "-4,-32! 4,-32! 4,-22! 14,0! -14,0! -4,-22!",
    )
    bottles = (
        place(
            x,
            y,
            fitting(chance.choice(shapes), chance.choice(("#63f0b0", "#ff7fb4", "#7cc8ff", GOLD))),
            brush("5,-18 6,-5", WHITE, 3, 0.7),
        )
        for x in range(left + 16, right - 8, 29)
    )
    return group(*bottles, fitting(box(left, y, right - left, 8), WOOD))


def drawers(left: int, top: int, columns: int, rows: int, colour: str = WOOD) -> str:
    chance = Random(4)
    drawer = flat(box(12, 6, 14, 6), PAPER) + flat(oval(19, 18, 3), GOLD)
    fronts = (
        place(
            left + column * 42,
            top + row * 30,
            fitting(box(0, 0, 38, 26), darker(colour, chance.uniform(0, 0.3))),
            drawer,
        )
        for column in range(columns)
        for row in range(rows)
    )
    return group(
        fitting(box(left - 7, top - 7, columns * 42 + 10, rows * 30 + 10), darker(colour, 0.45)), *fronts
    )


def night_sky(top: str = "#252a78", bottom: str = "#9a78c8") -> str:
    return fade(box(0, 0, 440, 340), top, bottom) + motifs.stars(Random(5), 320, 300)


def moon(x: float, y: float, radius: float) -> str:
    return glow(x, y, radius * 2.4, MOONLIGHT) + motifs.moon(x, y, radius, "#fff8e0", "#b0b4dc")


def window(x: float, top: float, half: float, bottom: float) -> str:
    opening = markup.arch(x, top, half, bottom)
    bars = f"M{x},{top} V{bottom} " + " ".join(
        f"M{x - half},{y} h{half * 2}" for y in range(int(bottom), int(top), -38)
    )
    view = clip(
        opening,
        fade(opening, "#5a70f0", "#c8d0ff"),
        moon(x + half * 0.35, top + half, half * 0.3),
        line(bars, "#3a2c58", 3),
    )
    return group(
        line(opening, INK, 17),
        line(opening, "#b8a8c8", 13),
        view,
        fitting(box(x - half - 12, bottom, half * 2 + 24, 10), "#b8a8c8"),
    )


def beam(corners: str, colour: str, strength: float = 0.45) -> str:
    """A shaft of light that fades as it falls."""
    return markup.blurred(3, fade(polygon(corners), colour, colour, (strength, strength * 0.15)))


def tree(x: float, bottom: float, size: float, colour: str) -> str:
    trunk = (
        flat(tube(spine, width, width * 0.5), darker(colour, 0.45))
        for spine, width in (
            ("0,0 5,-70 -4,-170", 28),
            ("4,-80 34,-116 46,-160", 13),
            ("0,-96 -34,-126 -44,-160", 11),
        )
    )
    crown = fluffy("-80,-160 -56,-220 4,-244 66,-214 84,-158 0,-140", 24)
    leaves = (
        place(dx, dy, fade(crown, lighter(colour, 0.16), darker(colour, 0.3)), scale=scale)
        for dx, dy, scale in ((0, 0, 1), (-44, -70, 0.5), (40, -84, 0.45))
    )
    return place(x, bottom, *trunk, *leaves, scale=size)


def woods(ground: float, colour: str = "#3f9a84") -> str:
    """Two ranks of trees, and the grass in front of them."""
    chance = Random(6)
    far = (
        tree(x, ground, chance.uniform(0.45, 0.7), mix(colour, "#8080d0", 0.6)) for x in range(10, 460, 62)
    )
    tufts = (
        motifs.grass(
            chance,
            chance.uniform(0, 440),
            y,
            10 + (y - ground) * 0.16,
            mix(colour, "#b8e878", chance.uniform(0, 0.5)),
        )
        for y in range(int(ground) + 4, 450, 3)
    )
    return group(
        *far,
        fade(box(0, ground - 70, 440, 74), "#b8b8f8", "#b8b8f8", (0, 0.6)),
        fade(
            f"-10,{ground}! 140,{ground - 10} 300,{ground + 2} 450,{ground - 8}! 450,450! -10,450!",
            colour,
            darker(colour, 0.45),
        ),
        tree(6, ground + 24, 1.4, colour),
        tree(448, ground + 20, 1.3, colour),
        *tufts,
    )


def curtain(colour: str) -> str:
    """Tied back to the left edge."""
    cloth = "-4,-4! 130,-4! 104,130 40,250! 62,340 70,444! -4,444!"
    folds = (
        "100,0 80,130 30,250|64,0 52,130 20,250|28,0 24,130 10,250|28,260 42,350 46,440|12,260 18,350 18,440"
    )
    return group(
        fitting(cloth, colour),
        brush(folds, darker(colour, 0.6), 12, 0.7),
        place(10, 0, brush(folds, lighter(colour), 5, 0.5)),
        wire("0,258 22,258 44,248", GOLD, 7),
    )


def lantern(x: float, y: float, chain: float = 200, scale: float = 1) -> str:
    glass = polygon("-15,-16 15,-16 11,20 -11,20")
    return place(
        x,
        y,
        glow(0, 0, 64, CANDLELIGHT, 0.8),
        line(f"0,{-chain} 0,-28", INK, 3),
        fade(glass, "#ffd070", "#fff6d0"),
        flame(0, 16, 26),
        line(glass, INK, 3),
        fitting(polygon("-20,-15 -4,-31 4,-31 20,-15"), "#6a5470"),
        fitting(box(-14, 19, 28, 6), "#6a5470"),
        scale=scale,
    )


def candle(x: float, y: float, scale: float = 1) -> str:
    wax = fitting(rounded_box(-7, -38, 14, 38, 3), PAPER) + line("M-3,-36 v10 M3,-36 v17", WHITE, 3)
    return place(x, y, fitting(oval(0, 0, 20, 6), GOLD), wax, flame(0, -38, 28), scale=scale)


def bulbs(spine: str, count: int) -> str:
    lights = (
        glow(spot.real, spot.imag + 5, 22, GOLD, 0.8)
        + flat(oval(spot.real, spot.imag + 5, 4.5, 6), "#fff6c8")
        for spot in along(spine, count)
    )
    return group(line(spine, INK, 2), *lights)


def cobweb(x: float, y: float, radius: float, turn: float = 0) -> str:
    """A quarter of a web, which opens down and to the right."""
    angles = (0, 22, 45, 68, 90)
    spokes = " ".join(f"M0,0 L{spell([polar(radius, angle)])}" for angle in angles)
    rings = " ".join(
        f"M{spell([polar(reach, angle)])} "
        f"Q{spell([polar(reach * 0.84, angle + 11), polar(reach, angle + 22.5)])}"
        for reach in (radius * 0.35, radius * 0.62, radius * 0.9)
        for angle in angles[:-1]
    )
    return place(x, y, line(f"{spokes} {rings}", "#e8e4ff", 1.2, 0.75), turn=turn)


def motes(colour: str, count: int = 14) -> str:
    chance = Random(7)
    specks = ((chance.uniform(20, 420), chance.uniform(40, 400)) for _ in range(count))
    return group(*(glow(x, y, 8, colour) + flat(oval(x, y, 1.3), WHITE) for x, y in specks))


def rain(slant: float = -4, count: int = 60) -> str:
    chance = Random(8)
    streaks = (
        f"M{chance.randrange(460)},{chance.randrange(430)} l{slant},{chance.randrange(12, 22)}"
        for _ in range(count)
    )
    return line(" ".join(streaks), "#cfe0ff", 1.1, 0.45)
