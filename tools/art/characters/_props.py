"""Things that several characters carry: tiles, books, pages, leaves and feathers."""

from collections.abc import Iterable

from tools.art.curves import along, box, oval, polygon, spell, star
from tools.art.kit import GOLD, INK, brush, darker, flat, group, lighter, line, part, place

PAPER = "#fbecc4"
PAPER_SHADE = "#c0784f"
SCRIPT = "#8a5636"

# A sprite is mirrored on the right of the arena, so only letters that read the same both ways are drawn.
LETTERS = {
    "A": "M-7,9 L0,-9 L7,9 M-4,3 L4,3",
    "I": "M0,-9 L0,9 M-4,-9 L4,-9 M-4,9 L4,9",
    "M": "M-8,9 L-7,-9 L0,4 L7,-9 L8,9",
    "O": "M0,-9 C10,-9 10,9 0,9 C-10,9 -10,-9 0,-9",
    "T": "M0,-9 L0,9 M-7,-9 L7,-9",
    "U": "M-7,-9 L-7,2 C-7,12 7,12 7,2 L7,-9",
    "X": "M-7,-9 L7,9 M7,-9 L-7,9",
}


def tile(letter: str = "", colour: str = PAPER) -> str:
    """A letter tile 40 wide, centred on the origin."""
    shape = (
        "M-14,-20 L14,-20 Q20,-20 20,-14 L20,16 Q20,22 14,22 "
        "L-14,22 Q-20,22 -20,16 L-20,-14 Q-20,-20 -14,-20 Z"
    )
    edge = flat(box(-20, 15, 40, 8), PAPER_SHADE, 0.6)
    face = (
        place(0, -2, line(LETTERS[letter], "#53291f", 4)) if letter else brush("2,-14 12,-13 14,-4", "#fff")
    )
    return part(shape, colour, edge, face, depth=4, shade=PAPER_SHADE, ink=2.2, drop=3)


def scatter(spots: str, pieces: Iterable[str], scale: float = 1) -> str:
    """One piece at each of the spots, which are written "x,y,turn x,y,turn"."""
    triples = (map(float, spot.split(",")) for spot in spots.split())
    return "".join(
        place(x, y, piece, turn=turn, scale=scale)
        for (x, y, turn), piece in zip(triples, pieces, strict=False)
    )


def blade(length: float, width: float) -> str:
    """The outline of a leaf or feather that points right from the origin."""
    half = width / 2
    upper = [complex(length * 0.25, -half * 0.75), complex(length * 0.68, -half)]
    return f"0,0! {spell(upper)} {length:.1f},0! {spell(spot.conjugate() for spot in reversed(upper))}"


def vane(length: float, width: float, colour: str, tip: str | None = None) -> str:
    """A leaf or feather with its midrib, pointing right from the origin."""
    dipped = flat(oval(length, 0, length * 0.3, width), tip) if tip else ""
    rib = brush(f"2,0 {length * 0.88:.1f},0", darker(colour, 0.5), 2.6, 0.8)
    return part(blade(length, width), colour, dipped, rib, ink=2, drop=3, depth=width * 0.22)


def fringe(spine: str, count: int, piece: str, turns: tuple[float, float], sizes: tuple[float, float]) -> str:
    """Copies of a piece along a curve, turning and growing evenly from its start to its end."""
    shares = (index / (count - 1) for index in range(count))
    return "".join(
        place(
            spot.real,
            spot.imag,
            piece,
            turn=turns[0] + (turns[1] - turns[0]) * share,
            scale=sizes[0] + (sizes[1] - sizes[0]) * share,
        )
        for spot, share in zip(along(spine, count), shares, strict=True)
    )


def book_spine(colour: str, length: float = 120, thick: float = 32) -> str:
    """A closed book lying with its spine to the viewer, centred on the origin."""
    x, y = length / 2, thick / 2
    shape = f"{-x},{-y}! {x},{-y}! {x + 3},0 {x},{y}! {-x},{y}! {-x - 3},0"
    bands = (
        line(f"{x * share:.1f},{-y} {x * share:.1f},{y}", GOLD, 3.5) for share in (-0.84, -0.68, 0.68, 0.84)
    )
    label = flat(box(-x * 0.42, -y * 0.5, x * 0.84, y), darker(colour, 0.55))
    title = line(f"{-x * 0.3:.1f},0 {x * 0.3:.1f},0", GOLD, 3, dash="7 6 2 6")
    return part(shape, colour, *bands, label, title, depth=thick * 0.25)


def book_edge(colour: str, length: float = 120, thick: float = 32) -> str:
    """A closed book lying with its pages to the viewer, centred on the origin."""
    x, y = length / 2, thick / 2
    leaves = (line(f"{-x},{y * share:.1f} {x},{y * share:.1f}", PAPER_SHADE, 1.3) for share in (-0.3, 0, 0.3))
    cover = f"M{x},{3 - y} L{8 - x},{3 - y} Q{-6 - x},0 {8 - x},{y - 3} L{x},{y - 3}"
    pages = part(box(4 - x, 3 - y, length - 10, thick - 6), PAPER, *leaves, shade=PAPER_SHADE)
    return pages + line(cover, INK, 11) + line(cover, colour, 6.5)


def book_cover(colour: str) -> str:
    """A closed book 60 by 76 seen from the front, centred on the origin."""
    tooling = line(box(-15, -30, 38, 60), GOLD, 2) + flat(star(4, 0, 13, 4), GOLD)
    return part(box(-26, -32, 62, 76), PAPER, line("33,-30 33,41 -24,41", PAPER_SHADE, 1.3), ink=2.2) + part(
        box(-30, -38, 60, 76), colour, flat(box(-30, -38, 9, 76), darker(colour)), tooling, drop=0, depth=5
    )


def open_book(colour: str) -> str:
    """An open book 130 wide, its pages to the viewer, centred on the origin."""
    leaf = "0,-28! 26,-42 58,-38! 60,30! 28,26 0,38!"
    writing = (line(f"9,{y} 28,{y - 8} 50,{y - 7}", SCRIPT, 2.4, dash="13 5 6 5") for y in range(-18, 26, 10))
    half = part(leaf, PAPER, *writing, shade=PAPER_SHADE, ink=1.8, depth=7, drop=2)
    cover = part(polygon("-66,-30 66,-30 68,39 10,41 0,47 -10,41 -68,39"), colour, depth=4)
    return group(cover, place(0, 0, half, flip=True), half)


def page(colour: str = PAPER) -> str:
    """A loose, curling page, centred on the origin."""
    writing = (line(f"-12,{y} 0,{y - 2} 12,{y}", SCRIPT, 1.8, dash="9 4") for y in (-12, -4, 4, 12))
    shape = "-20,-21! 0,-25 17,-21! 16,0 22,21! 2,18 -15,23! -20,2"
    return part(shape, colour, *writing, shade=PAPER_SHADE, ink=1.8, depth=4, drop=0)


def quill(colour: str) -> str:
    """A quill pen, its nib on the origin and its feather pointing right."""
    return part("0,0! 18,-5! 42,-3! 42,3! 18,5!", GOLD, ink=2) + place(
        30, 0, vane(104, 34, lighter(colour, 0.75), colour)
    )
