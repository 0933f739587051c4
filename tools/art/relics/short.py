"""Relics for short words."""

from tools.art.curves import box, oval, polygon, star
from tools.art.kit import GOLD, INK, WHITE, flat, sparkle
from tools.art.relics._things import (
    BLUE,
    BONE,
    IRON,
    OAK,
    ORANGE,
    PAPER,
    RED,
    SCRIPT,
    SKIN,
    SLATE,
    STEEL,
    WOOD,
    YELLOW,
    balls,
    band,
    bolt,
    both,
    cord,
    disc,
    dots,
    eye,
    hoop,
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
    "dagger": [
        tilted(
            45,
            turned("0,-58! 13,-28 11,10! 0,10", STEEL, lines("0,-46 0,8", IRON)),
            slab(-6, 14, 12, 26, RED, lines("-6,22 6,25|-6,30 6,33")),
            rod("-22,7 0,13 22,7", GOLD, 8),
            disc(0, 44, 8, GOLD),
        )
    ],
    "buckler": [
        disc(0, 0, 46, IRON),
        disc(0, 0, 36, RED, flat(box(0, -40, 40, 40), PAPER), flat(box(-40, 0, 40, 40), PAPER)),
        disc(0, 0, 14, STEEL),
        dots("0,-41 41,0 0,41 -41,0 29,29 -29,29 29,-29 -29,-29", 2.2, WHITE),
    ],
    "flint": [
        plate(
            "-44,18 -30,-18 2,-30 24,-4 20,30 -14,42",
            IRON,
            flat(polygon("-30,-18 2,-30 24,-4 -8,6"), STEEL),
            lines("M-14,42 L-8,6 L-44,18", SLATE),
        ),
        solid(star(24, -26, 24, 7, 0.42), ORANGE, flat(star(24, -26, 13, 7), YELLOW)),
        sparkle(42, 6, 9),
    ],
    "wasp": [
        solid(
            "4,-48 34,-26 42,16 14,46 -30,36 -40,-6 -22,-36",
            ORANGE,
            dots("0,0", 30, "#ffb648"),
            shine("14,-38 28,-22 33,-4"),
        ),
        tilted(
            -25,
            both(disc(15, -8, 13, WHITE, tall=6)),
            turned("0,-4 11,10 0,34!", YELLOW, band(5, 5, INK), band(15, 5, INK)),
            disc(0, -9, 7, SLATE),
            disc(0, -21, 7, YELLOW, dots("-3,-22 3,-22", 2)),
            lines("-3,-28 -8,-35|3,-28 8,-35"),
        ),
    ],
    "tally": [
        tilted(
            -35,
            slab(
                -54,
                -17,
                108,
                34,
                WOOD,
                lines(
                    "-38,-10 -38,10|-28,-10 -28,10|-18,-10 -18,10|-8,-10 "
                    "-8,10|-44,7 -2,-7|10,-10 10,10|20,-10 20,10",
                    INK,
                    3.2,
                ),
                dots("42,0", 4),
            ),
            cord("42,0 54,14 46,34", RED, 3),
        )
    ],
    "drum": [
        rod("-40,-46 -4,-18", BONE, 5),
        rod("40,-46 4,-18", BONE, 5),
        turned(
            "0,-14 40,-14! 40,32! 0,44",
            RED,
            lines("M-40,0 L-27,36 L-13,4 L0,40 L13,4 L27,36 L40,0", WHITE, 3),
            lines("-42,29 0,41 42,29", GOLD, 7),
        ),
        disc(0, -14, 41, GOLD, flat(oval(0, -16, 34, 10), PAPER), tall=15),
        balls("-40,-46 40,-46", 6, RED),
    ],
    "woodpecker": [
        slab(26, -46, 20, 94, OAK, lines("36,-40 34,-24|38,6 35,34")),
        cord("-14,6 -34,0", GOLD),
        hoop(-38, -8, 6, GOLD, 3),
        hoop(-41, 6, 6, GOLD, 3),
        cord("6,24 26,28", GOLD, 3),
        solid("0,-14 14,6 6,30 -12,50! -16,20 -14,-2", WHITE, flat("-20,-6 2,4 -12,50!", BLUE)),
        plate("-10,-24 -24,-42 -8,-38 -8,-50 8,-34", RED),
        plate("8,-28 32,-18 8,-14", GOLD),
        disc(-1, -22, 14, RED),
        eye(2, -24, 4),
    ],
    "jack": [
        cord("M0,12 L-12,4 L12,-2 L-10,-8 L0,-14", STEEL, 3),
        plate("-28,12 -48,-14 -41,-19 -22,10", BLUE),
        cord("M26,30 L40,30 L40,18 L47,18", STEEL, 3),
        slab(-27, 10, 54, 40, BLUE, flat(star(0, 30, 15), YELLOW)),
        solid("-14,-34! -28,-44! -10,-48 0,-40! 10,-48 28,-44! 14,-34!", RED),
        disc(0, -25, 15, SKIN, dots("-5,-28 5,-28", 2.2), lines("-7,-20 0,-16 7,-20")),
        balls("-28,-43 28,-43", 4, GOLD),
    ],
    "stamp": [
        flat(oval(0, 42, 44, 8), RED),
        tilted(
            -10,
            slab(-34, 22, 68, 12, RED),
            turned("0,-48 17,-36 9,-16 9,4 18,10! 0,10", WOOD, shine("4,-43 11,-37 10,-29")),
            slab(-38, 6, 76, 19, OAK),
            slab(-12, 11, 24, 9, PAPER),
        ),
    ],
    "telegram": [
        tilted(
            -12,
            slab(
                -46,
                -30,
                92,
                62,
                YELLOW,
                lines("M-46,30 L-12,0 M46,30 L12,0 M-46,-28 L0,8 L46,-28", SCRIPT, 2.6),
            ),
            disc(0, 6, 16, RED),
            bolt(0, 6, 0.6),
        ),
        cord("-56,-8 -66,-6|-54,10 -70,13|-50,27 -60,29", WHITE, 2.5),
    ],
}
