"""Signs, speech and what they show. One picture serves every language, so none of them holds a word.

Each drawing is centred on the origin, and a pictogram is about 30 units high.
"""

from tools.art.characters._creatures import rounded_box
from tools.art.characters._props import PAPER, PAPER_SHADE
from tools.art.curves import box, oval, polygon
from tools.art.kit import INK, WHITE, flat, group, line, part, place
from tools.art.tower.props import RED

# The pen strokes of a scribble, each 10 wide: a hump, a tall loop, a low loop and a dip.
_STROKES = {
    "n": "c2,-12 7,-12 6,-3 q0,5 4,3",
    "l": "c12,-8 9,-22 4,-18 c-4,4 -1,20 6,18",
    "g": "c8,-14 9,-6 7,6 c-2,10 -10,4 3,-6",
    "u": "q3,-2 4,-8 q0,10 6,8",
}


def speech(width: float, *contents: str) -> str:
    point = f"{width * -0.06},14! {width * -0.38},44! {width * -0.3},10!"
    return part([oval(0, 0, width / 2, 28), point], WHITE, depth=4) + group(*contents)


def notice(width: float, height: float, *contents: str, colour: str = PAPER, ink: str = RED) -> str:
    border = line(box(4 - width / 2, 4 - height / 2, width - 8, height - 8), ink, 1.3, 0.6)
    board = box(-width / 2, -height / 2, width, height)
    return part(board, colour, border, shade=PAPER_SHADE, ink=2, depth=3) + group(*contents)


def scribble(strokes: str, colour: str = INK, width: float = 2.6) -> str:
    """Handwriting that cannot be read. Each of `strokes` is one of n, l, g and u."""
    spine = f"M{-5 * len(strokes)},5 " + " ".join(_STROKES[stroke] for stroke in strokes)
    return line(spine, colour, width)


def padlock(colour: str, ground: str) -> str:
    return group(
        line("M-7,-2 V-8 C-7,-17 7,-17 7,-8 V-2", colour, 3.6),
        flat(rounded_box(-12, -4, 24, 19, 3), colour),
        flat(oval(0, 3, 3), ground),
        line("M0,3 V10", ground, 2.4),
    )


def suitcase(colour: str, ground: str) -> str:
    return group(
        line("M-6,-8 V-13 H6 V-8", colour, 2.6),
        flat(rounded_box(-19, -8, 38, 22, 3), colour),
        line("M-11,-9 V15 M11,-9 V15", ground, 2),
    )


def magnifier(colour: str) -> str:
    return line(oval(-3, -3, 9.5), colour, 3) + line("M5,5 L13,13", colour, 5)


def open_umbrella(colour: str) -> str:
    canopy = "M-16,0 C-14,-17 14,-17 16,0 Q11,-4 5.5,0 Q0,-4 -5.5,0 Q-11,-4 -16,0 Z"
    return flat(canopy, colour) + line("M0,-14 V9 C0,15 -7,15 -7,10", colour, 2.4)


def key(colour: str) -> str:
    return line(oval(-10, 0, 6), colour, 3.2) + line("M-4,0 H16 V7 M9,0 V6", colour, 3.2)


def hourglass(colour: str) -> str:
    """Its sand has run out."""
    return line("M-11,-14 H11 M-11,14 H11 M-8,-14 C-8,0 8,0 8,14 M8,-14 C8,0 -8,0 -8,14", colour, 2.6) + flat(
        polygon("-8,14 -6,7 0,4 6,7 8,14"), colour
    )


def book(colour: str, ground: str) -> str:
    leaves = "M0,-8 Q-8,-14 -18,-11 V10 Q-8,7 0,13 Q8,7 18,10 V-11 Q8,-14 0,-8 Z"
    return flat(leaves, colour) + line(
        "M0,-8 V13 M-14,-5 l9,1 M-14,1 l9,1 M14,-5 l-9,1 M14,1 l-9,1", ground, 1.6
    )


def exchange(colour: str) -> str:
    arrow = line("M-13,-5 H13 M7,-10 L13,-5", colour, 2.8)
    return arrow + place(0, 0, arrow, turn=180)


def snowflake(colour: str) -> str:
    ray = line("M0,0 V-14 M-4,-12 L0,-8 L4,-12", colour, 2.2)
    return group(*(place(0, 0, ray, turn=turn) for turn in range(0, 360, 60)))


def lifebuoy() -> str:
    ring = oval(0, 0, 14)
    return line(ring, INK, 13) + line(ring, WHITE, 9) + line(ring, RED, 9, dash="11 11", cap="butt")


def tick(colour: str) -> str:
    return line("M-9,0 L-3,8 L10,-11", colour, 4.5)
