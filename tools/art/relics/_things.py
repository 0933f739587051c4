"""Materials and small things that many pictures share. A picture is about 100 across, around the origin."""

from tools.art.characters._creatures import rounded_box
from tools.art.curves import box, oval, points, polygon, tube
from tools.art.kit import GOLD, INK, WHITE, brush, darker, flat, lighter, line, part, place

STEEL, IRON, SLATE = "#d5deee", "#8a90ad", "#5a5680"
WOOD, OAK, STRAW = "#c98446", "#8f5433", "#f0c674"
PAPER, BONE, SKIN = "#fbecc4", "#f4ecd8", "#ffc9a0"
RED, ORANGE, YELLOW, PINK = "#ee4b4b", "#ff9430", "#ffe14d", "#f78fc0"
GREEN, LIME, TEAL = "#4cb35c", "#9be03c", "#35c2ab"
BLUE, SKY, PURPLE, MAGENTA = "#4f86ee", "#9fe3f7", "#9560e0", "#e24fd0"
COPPER, GLASS, SCRIPT = "#e0834e", "#d9f1fb", "#8a5636"

_LETTERS = {
    "A": "M-7,9 L0,-9 L7,9 M-4,3 L4,3",
    "B": "M-5,9 L-5,-9 C8,-10 8,0 -3,0 C10,-1 10,10 -5,9",
    "C": "M6,-6 C-10,-17 -10,17 6,6",
    "E": "M6,-9 L-5,-9 L-5,9 L6,9 M-5,0 L3,0",
    "T": "M0,-9 L0,9 M-7,-9 L7,-9",
    "X": "M-7,-8 L7,8 M7,-8 L-7,8",
    "Z": "M-6,-9 L6,-9 L-6,9 L6,9",
    "?": "M-5,-5 C-5,-12 8,-11 5,-4 C4,-1 0,-1 0,3 M0,9 L0,9.1",
}


def mirrored(half: str) -> str:
    """An outline from its right half, given from top to bottom."""
    words = half.split()
    return " ".join([*words, *(f"-{word}" for word in reversed(words) if not word.startswith("0,"))])


def both(*pieces: str) -> str:
    """The pieces and their reflection."""
    return place(0, 0, *pieces, flip=True) + "".join(pieces)


def tilted(turn: float, *pieces: str) -> str:
    return place(0, 0, *pieces, turn=turn)


def solid(shape: str | list[str], colour: str, *details: str) -> str:
    """A part with the finer line and shorter shadow that suit a small picture."""
    return part(shape, colour, *details, ink=1.9, drop=2)


def turned(half: str, colour: str, *details: str) -> str:
    return solid(mirrored(half), colour, *details)


def rod(spine: str, colour: str, *widths: float) -> str:
    return solid(tube(spine, *widths), colour)


def disc(x: float, y: float, radius: float, colour: str, *details: str, tall: float | None = None) -> str:
    return solid(oval(x, y, radius, tall), colour, *details)


def slab(x: float, y: float, width: float, height: float, colour: str, *details: str) -> str:
    return solid(rounded_box(x, y, width, height, min(4, width / 2, height / 2)), colour, *details)


def plate(corners: str, colour: str, *details: str) -> str:
    return solid(polygon(corners), colour, *details)


def lines(spines: str, colour: str = INK, width: float = 2.2) -> str:
    """Separate several with `|`."""
    return "".join(line(spine, colour, width) for spine in spines.split("|"))


def cord(spines: str, colour: str, width: float = 4) -> str:
    return lines(spines, INK, width + 3.6) + lines(spines, colour, width)


def hoop(x: float, y: float, radius: float, colour: str, width: float = 5, tall: float | None = None) -> str:
    ring = oval(x, y, radius, tall)
    return cord(ring, darker(colour, 0.2), width) + place(
        0.5, -0.6, line(ring, lighter(colour, 0.2), width / 2)
    )


def band(top: float, height: float, colour: str) -> str:
    """A stripe right across, to be clipped to a part."""
    return flat(box(-99, top, 198, height), colour)


def dots(spots: str, radius: float, colour: str = INK) -> str:
    return "".join(flat(oval(spot.real, spot.imag, radius), colour) for spot in points(spots))


def balls(spots: str, radius: float, colour: str) -> str:
    return "".join(disc(spot.real, spot.imag, radius, colour) for spot in points(spots))


def shine(spines: str, width: float = 4) -> str:
    return brush(spines, WHITE, width, 0.85)


def eye(x: float, y: float, radius: float = 5) -> str:
    white = dots(f"{x},{y}", radius + 1.3) + dots(f"{x},{y}", radius, WHITE)
    return white + dots(f"{x + radius * 0.2},{y}", radius * 0.55)


def letter(name: str, x: float, y: float, scale: float = 1, colour: str = INK) -> str:
    return place(x, y, line(_LETTERS[name], colour, 3.8), scale=scale)


def tile(name: str, x: float, y: float, scale: float = 1, turn: float = 0, colour: str = PAPER) -> str:
    face = slab(-16, -16, 32, 32, colour, band(12, 5, darker(colour, 0.2))) + letter(name, 0, -1)
    return place(x, y, face, scale=scale, turn=turn)


def coin(x: float, y: float, radius: float = 11) -> str:
    return disc(x, y, radius, GOLD, line(oval(x, y, radius * 0.6), darker(GOLD, 0.3), 1.8))


def jewel(x: float, y: float, radius: float, colour: str = MAGENTA) -> str:
    facets = flat(polygon("-7,-4 7,-4 0,18"), lighter(colour, 0.3)) + flat(
        polygon("-11,-15 11,-15 20,-4 -20,-4"), WHITE, 0.45
    )
    cuts = lines("M-11,-15 L-7,-4 L0,-15 L7,-4 L11,-15", WHITE, 1.2)
    return place(x, y, plate("-11,-15 11,-15 20,-4 0,18 -20,-4", colour, facets, cuts), scale=radius / 20)


def leaf(x: float, y: float, turn: float, scale: float = 1, colour: str = GREEN) -> str:
    blade = solid("0,0! 10,-9 22,-7 32,0! 22,7 10,9", colour, lines("2,0 26,0", darker(colour), 1.6))
    return place(x, y, blade, turn=turn, scale=scale)


def drop(x: float, y: float, colour: str, scale: float = 1) -> str:
    return place(x, y, turned("0,-12! 7,2 0,9", colour, dots("2,1", 1.8, WHITE)), scale=scale)


def note(x: float, y: float, colour: str = YELLOW, scale: float = 1) -> str:
    shapes = [oval(0, 0, 6.5, 5), polygon("3,0 3,-23 16,-17 15,-11 6.5,-15 6.5,0")]
    return place(x, y, solid(shapes, colour), scale=scale)


def bolt(x: float, y: float, scale: float = 1) -> str:
    return place(x, y, plate("2,-20 12,-20 4,-5 12,-5 -7,21 -2,2 -11,2", YELLOW), scale=scale)


def flame(x: float, y: float, height: float, turn: float = 0) -> str:
    """Inked and without the kit's glow, which the picture's frame would cut square."""
    tongue = "0,0 -13,-7 -15,-21 -11,-31! -7,-24! -5,-38 4,-50! 5,-38 10,-28! 14,-34! 16,-18 12,-5"
    core = place(0, -1, flat(tongue, YELLOW), scale=0.7, flip=True) + flat("0,-2 -5,-7 0,-20! 5,-7", WHITE)
    return place(x, y, part(tongue, ORANGE, core, ink=1.5, depth=0, drop=0), turn=turn, scale=height / 50)


def heart(x: float, y: float, colour: str, *details: str, scale: float = 1) -> str:
    return place(x, y, turned("0,-22! 20,-38 42,-26 40,4 0,42!", colour, *details), scale=scale)


def skull(x: float, y: float, scale: float = 1) -> str:
    face = dots("-5,-1 5,-1", 3.3) + lines("-2,8 -2,13|2,8 2,13", INK, 1.2)
    return place(x, y, flat(mirrored("0,-12 11,-4 7,7! 6,13! 0,13"), BONE), face, scale=scale)


def feather(colour: str, tip: str) -> str:
    vane = "0,-56! 14,-36 17,-14! 9,-8! 17,-6! 12,16 0,30! -13,14 -16,-8! -8,-8! -16,-17! -12,-38"
    return solid(vane, colour, band(-60, 30, tip)) + cord("0,-30 0,48", BONE, 2)


def flask(half: str, colour: str, level: float, *details: str) -> str:
    """Glass, filled from `level` down."""
    return turned(half, GLASS, band(level, 99, colour), band(level, 3.5, lighter(colour, 0.5)), *details)


def cork(top: float, width: float = 16, colour: str = WOOD) -> str:
    """A stopper, and the lip of the neck that it is in."""
    return slab(-width / 2, top, width, 13, colour) + slab(-width / 2 - 4, top + 10, width + 8, 6, GLASS)


def book(colour: str, *details: str) -> str:
    """Closed, and seen from the front."""
    spine = flat(box(-36, -46, 11, 90), darker(colour, 0.25))
    return slab(-33, -36, 68, 82, PAPER, lines("-30,41 33,41", SCRIPT, 1.2)) + slab(
        -36, -44, 68, 80, colour, spine, *details
    )
