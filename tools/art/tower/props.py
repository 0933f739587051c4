"""Things that more than one of the Tower's pictures shows. Each is centred on the origin."""

from tools.art.curves import box, oval, star
from tools.art.kit import GOLD, INK, WHITE, brush, darker, flat, group, line, part, place

WOOD = "#b0703f"
STEEL = "#cfd8ee"
STONE = "#a29bc0"
RED = "#e0454f"
BLUE = "#4f6fe0"
GREEN = "#56bd62"
PURPLE = "#9257d6"
WARM = "#c0784f"


def coin() -> str:
    face = line(oval(0, 0, 14), darker(GOLD), 2) + flat(star(0, 0, 10, 4), darker(GOLD))
    return part(oval(0, 0, 20), GOLD, face, shade=WARM, ink=2.2, drop=3, depth=4)


def coin_stack(count: int) -> str:
    """It stands on the origin."""
    edge = "M-20,-8 L-20,0 C-20,10 20,10 20,0 L20,-8 Z"
    piece = part(
        [edge, oval(0, -8, 20, 7)],
        GOLD,
        line("-20,-7 0,0 20,-7", WARM, 2),
        shade=WARM,
        ink=2,
        depth=3,
        drop=0,
    )
    return group(*(place(index % 2 * 3, -9 * index, piece) for index in range(count)))


def sword() -> str:
    blade = part(
        "0,-62! 10,-46! 9,22! -9,22! -10,-46!", STEEL, flat(box(0, -62, 12, 90), WHITE, 0.6), depth=3
    )
    grip = part(box(-5, 26, 10, 24), RED, depth=3) + part(oval(0, 54, 8), GOLD, shade=WARM)
    return blade + grip + part("-24,18! 0,21 24,18! 22,29! 0,31 -22,29!", GOLD, shade=WARM, depth=3)


def flask(colour: str) -> str:
    glass = "-9,-38! 9,-38! 9,-18! 32,6 24,36 0,44 -24,36 -32,6 -9,-18!"
    brew = flat("-40,2! -14,-2 14,6 40,0! 40,50! -40,50!", colour) + flat(
        oval(-8, 20, 4) + oval(8, 28, 3), WHITE, 0.7
    )
    return group(
        part(box(-8, -52, 16, 16), WOOD, depth=3),
        part(glass, "#d4e6fa", brew, brush("14,-4 23,8 22,22", WHITE, 5), depth=6),
        part(box(-13, -41, 26, 7), "#d4e6fa", depth=2, drop=2),
    )


def chest() -> str:
    straps = flat(box(-36, -50, 11, 100), GOLD) + flat(box(25, -50, 11, 100), GOLD)
    return group(
        part(box(-48, -4, 96, 42), WOOD, line("-48,18 48,18", darker(WOOD), 2), straps, depth=6),
        part(
            "-50,-2! -44,-28 -26,-38 26,-38 44,-28 50,-2!",
            WOOD,
            line("-48,-20 48,-20", darker(WOOD), 2),
            straps,
            depth=6,
        ),
        part("-11,-10! 11,-10! 11,10 0,18 -11,10", GOLD, line("0,0 0,8", INK, 5), shade=WARM, depth=3),
    )


def hat(colour: str) -> str:
    cone = "-30,26! -18,-14 2,-46 30,-52 46,-30! 24,-32 22,-6 32,26! 0,34"
    trim = line("-32,20 0,27 34,20", GOLD, 11) + flat(star(0, -8, 10), GOLD)
    return part(oval(0, 31, 56, 15), darker(colour, 0.15), depth=5) + part(cone, colour, trim)


def question_mark(colour: str) -> str:
    hook = "M-17,-18 C-17,-42 19,-42 19,-19 C19,-5 0,-5 0,11 M0,29 L0,29.1"
    return line(hook, INK, 19) + line(hook, colour, 12)


def stripes(colour: str, left: int, right: int, width: int) -> str:
    return "".join(flat(box(x, -260, width, 520), colour) for x in range(left, right, 2 * width))
