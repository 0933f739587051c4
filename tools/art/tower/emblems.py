"""An emblem for each kind of stop and of prize, within 64 units of the origin."""

from tools.art.characters._props import PAPER, PAPER_SHADE, open_book, tile
from tools.art.curves import box, oval, polygon, tube
from tools.art.kit import GOLD, INK, WHITE, brush, flame, flat, gem, group, line, part, place, sparkle
from tools.art.tower.props import (
    BLUE,
    GREEN,
    PURPLE,
    RED,
    STEEL,
    WARM,
    WOOD,
    chest,
    coin,
    coin_stack,
    flask,
    hat,
    question_mark,
    sword,
)


def _skull() -> str:
    horn = part(tube("24,-18 46,-28 48,-56", 22, 15, 2), RED)
    socket = flat("6,0! 28,-12! 28,6 16,12", INK) + flat(oval(18, 3, 4), "#ff6a4a")
    face = (
        socket,
        place(0, 0, socket, flip=True),
        flat("0,14! 6,26! -6,26!", INK),
        line("M-9,38 L-9,52 M0,38 L0,52 M9,38 L9,52", INK, 3),
    )
    bone = "0,-38 30,-28 39,2 32,26 20,33! 19,50! -19,50! -20,33! -32,26 -39,2 -30,-28"
    return horn + place(0, 0, horn, flip=True) + part(bone, "#f4ead2", *face, depth=7)


def _purse() -> str:
    return group(
        part("-14,-24! -28,-48! -10,-44 0,-52 10,-44 28,-48! 14,-24!", GREEN),
        part(
            "-14,-26! 14,-26! 42,8 38,42 0,52 -38,42 -42,8", GREEN, brush("-10,-20 -24,0 -28,18", INK, 3, 0.4)
        ),
        part(box(-18, -31, 36, 9), GOLD, depth=2, shade=WARM),
        place(2, 16, coin(), scale=1.1),
    )


def _scroll() -> str:
    roll = part(tube("-38,0 38,0", 17), PAPER, shade=PAPER_SHADE, depth=5)
    sheet = part(box(-35, -44, 70, 88), PAPER, shade=PAPER_SHADE, depth=5)
    return place(
        0,
        0,
        sheet,
        place(0, -46, roll),
        place(0, 46, roll),
        place(0, 1, question_mark(PURPLE), scale=0.8),
        turn=8,
    )


def _campfire() -> str:
    log = part(tube("-44,0 44,0", 19), WOOD, line("-30,-2 20,-3", INK, 2, 0.4))
    tongue = "0,34 -28,22 -32,-8 -22,-28! -14,-14! -10,-40 8,-60! 12,-36 20,-20! 28,-30! 34,2 26,24"
    return (
        place(0, 38, log, turn=16)
        + place(0, 38, log, turn=-16)
        + part(tongue, "#ff7a2c", flame(0, 36, 74), depth=0)
    )


def _crown() -> str:
    points = polygon("-40,36 -52,-24 -24,0 0,-40 24,0 52,-24 40,36")
    pearls = (part(oval(x, y, 8), WHITE, depth=3) for x, y in ((-52, -26), (0, -42), (52, -26)))
    return group(
        part(points, GOLD, line("-44,24 44,24", WARM, 3), shade=WARM, depth=7), *pearls, gem(0, 6, 8, RED)
    )


def _chisel() -> str:
    tool = part(polygon("-5,-4 5,-4 7,30 -7,36"), STEEL, depth=3) + part(tube("0,-40 0,-8", 19, 15), WOOD)
    return (
        place(-12, 14, tile("A", "#ffb070"), scale=1.85, turn=-8)
        + place(30, -22, tool, turn=38)
        + sparkle(-42, -40, 15)
    )


def _heart() -> str:
    shape = "0,48! -36,16 -50,-16 -28,-42 0,-22! 28,-42 50,-16 36,16"
    return part(shape, RED, brush("20,-28 34,-26 39,-12", WHITE, 7, 0.8))


def _die() -> str:
    pips = (flat(oval(x, y, 3.6), RED) for x, y in ((-10, -12), (10, -12), (0, -3), (-10, 6), (10, 6)))
    return place(0, 0, part(box(-19, -21, 38, 38), WHITE, *pips, depth=3, ink=1.5), scale=2.1, turn=14)


EMBLEMS = {
    "fight": place(0, 0, sword(), turn=-42) + place(0, 0, sword(), turn=42),
    "elite": _skull(),
    "rival": hat(BLUE),
    "shop": _purse(),
    "event": _scroll(),
    "rest": _campfire(),
    "boss": _crown(),
    "gold": group(
        place(-22, 36, coin_stack(5), scale=1.35), place(20, 20, coin(), scale=1.6), sparkle(28, -34, 18)
    ),
    "coin": place(0, 0, coin(), scale=2.6),
    "potion": place(0, 4, flask("#f0509a"), scale=1.1),
    "relic": place(0, 0, chest(), scale=1.12),
    "training": place(0, 0, open_book(BLUE), scale=0.86),
    "engraving": _chisel(),
    "ally": place(-20, -12, hat(GREEN), scale=0.72) + place(18, 16, hat(PURPLE), scale=0.74),
    "health": _heart(),
    "reroll": _die(),
}
