"""Relics for shattering, and for sparks."""

from tools.art.curves import oval, polygon, star, tube
from tools.art.kit import GOLD, INK, WHITE, darker, flat, glow, line, sparkle
from tools.art.relics._things import (
    BLUE,
    COPPER,
    OAK,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SKIN,
    SKY,
    SLATE,
    STEEL,
    STRAW,
    TEAL,
    WOOD,
    YELLOW,
    band,
    bolt,
    both,
    coin,
    cord,
    disc,
    dots,
    eye,
    flame,
    flask,
    lines,
    plate,
    rod,
    shine,
    slab,
    solid,
    tilted,
    turned,
)

PICTURES = {
    "fork": [
        tilted(
            25,
            solid([tube("-13,-46 -13,-10 0,8 13,-10 13,-46", 9), tube("0,8 0,42", 9), oval(0, 44, 8)], STEEL),
            both(cord("26,-42 30,-30 26,-18|37,-48 43,-30 37,-12", YELLOW, 2.5)),
        )
    ],
    "heckler": [
        turned(
            "0,-24 26,-16 48,6! 26,26 0,32",
            WHITE,
            dots("4,6", 21),
            dots("4,6", 19, ORANGE),
            dots("4,6", 9),
            dots("11,4", 4, WHITE),
            flat("-50,-30! 50,-30! 50,2! -50,-8!", PINK),
            lines("-50,-8 50,2", INK, 3.5),
        ),
        rod("-42,-42 -6,-38 40,-24", OAK, 6, 13, 6),
    ],
    "magnet": [
        tilted(
            30,
            solid(
                tube("-24,-34 -26,10 0,34 26,10 24,-34", 22, rounded=False),
                RED,
                band(-40, 22, STEEL),
                lines("-40,-18 40,-18"),
            ),
            bolt(-22, -50, 0.5),
            bolt(24, -50, 0.5),
        )
    ],
    "dustpan": [
        tilted(
            20,
            rod("0,-46 0,-8", TEAL, 12),
            dots("0,-45", 2.6),
            turned(
                "0,-14 28,-14! 42,38! 0,38",
                TEAL,
                flat(polygon("-22,0 22,0 34,38 -34,38"), darker(TEAL, 0.3)),
                band(33, 6, STEEL),
            ),
            plate("-22,24 -14,8 -4,26", PAPER),
            coin(12, 18),
        )
    ],
    "tinderbox": [
        tilted(
            -12,
            slab(
                -20, 10, 64, 28, PAPER, lines("16,18 34,18|16,28 34,28", WOOD, 4), dots("36,18 36,28", 4, RED)
            ),
            slab(-46, 6, 64, 36, BLUE, band(32, 7, OAK), flat(star(-14, 19, 10), YELLOW)),
        ),
        rod("-26,2 12,-20", STRAW, 6),
        flame(15, -16, 44),
        disc(13, -20, 5.5, RED),
    ],
    "shard": [
        slab(-46, -38, 92, 76, OAK),
        slab(-38, -30, 76, 60, "#7a2f55"),
        plate("-30,-22 -8,-20 -24,20", SKY, shine("-25,-17 -23,6", 3)),
        plate("2,-24 12,4 -10,22", WHITE),
        plate("18,-20 32,-12 30,22 18,12", PINK, shine("27,-9 26,12", 3)),
        slab(-14, 28, 28, 11, GOLD),
    ],
    "jar": [
        flask(
            "0,-32 24,-32! 33,-18 33,34 24,46! 0,46",
            "#4b48b8",
            -28,
            glow(0, 8, 36, SKY, 0.9),
            shine("-25,-14 -26,6 -25,26"),
        ),
        bolt(0, 8, 1.45),
        slab(-28, -46, 56, 15, COPPER, lines("-16,-44 -16,-33|0,-44 0,-33|16,-44 16,-33", OAK)),
    ],
    "rocket": [
        tilted(
            40,
            cord("12,0 12,56", STRAW, 3),
            flame(-2, 18, 38, turn=180),
            slab(-15, -26, 30, 46, WHITE, lines("-20,-6 20,-22|-20,12 20,-4|-20,30 20,14", RED, 8)),
            plate("-21,-24 0,-56 21,-24", BLUE),
        ),
        sparkle(-30, -22, 10),
        sparkle(36, 20, 8),
    ],
    "slingshot": [
        tilted(
            12,
            solid(
                [tube("0,46 0,8", 14), tube("-28,-40 -20,-8 0,8 20,-8 28,-40", 11)],
                WOOD,
                band(20, 18, BLUE),
                lines("-8,26 8,26|-8,32 8,32"),
            ),
            cord("-27,-34 0,-18 27,-34", RED, 4),
            disc(0, -22, 9, STEEL),
        )
    ],
    "nutcracker": [
        slab(-30, 30, 60, 20, RED, lines("-10,36 10,36|-10,44 10,44", GOLD, 3)),
        both(slab(18, -14, 12, 38, WHITE)),
        slab(-21, -16, 42, 48, SKIN, dots("-14,2 14,2", 4.5, PINK)),
        slab(-12, 8, 24, 20, RED, band(8, 5, WHITE), band(23, 5, WHITE)),
        disc(0, 18, 5, WOOD),
        both(rod("1,4 10,5 16,1", SLATE, 5, 2)),
        eye(-9, -6, 3.6),
        eye(9, -6, 3.6),
        turned("0,-52 26,-50! 22,-14! 0,-14", BLUE, band(-22, 6, GOLD), flat(star(0, -36, 9), GOLD)),
    ],
    "gong": [
        both(rod("42,-38 42,46", RED, 7), cord("14,-38 12,-22", STRAW, 2)),
        rod("-50,-44 0,-39 50,-44", RED, 9),
        disc(
            0,
            8,
            33,
            GOLD,
            line(oval(0, 8, 24), COPPER, 3),
            dots("0,8", 10, COPPER),
            lines("M18,-22 L8,-6 L16,0 L2,14 L6,22", INK, 3),
        ),
    ],
}
