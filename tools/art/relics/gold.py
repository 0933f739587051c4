"""Relics that make gold, or live on it."""

from tools.art.curves import oval, star, tube
from tools.art.kit import GOLD, INK, darker, lighter, line, place, sparkle
from tools.art.relics._things import (
    BLUE,
    COPPER,
    GREEN,
    IRON,
    OAK,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    STRAW,
    WOOD,
    YELLOW,
    band,
    both,
    coin,
    cord,
    disc,
    dots,
    eye,
    letter,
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
    "piggy": [
        coin(-4, -34, 12),
        cord("-38,2 -48,-2 -46,-10 -42,-6", PINK, 2.5),
        cord("-22,26 -22,40|16,26 16,40", PINK, 11),
        disc(-2, 8, 38, PINK, lines("-14,-15 6,-15", INK, 3.5), tall=30),
        plate("12,-16 24,-32 30,-10", PINK),
        disc(39, 10, 9, lighter(PINK, 0.2), dots("37,10 42,10", 1.8), tall=11),
        eye(22, 0, 4),
    ],
    "nib": [
        tilted(
            215,
            slab(-15, 24, 30, 22, SLATE, band(26, 5, STEEL)),
            turned(
                "0,-54! 9,-26 25,-2! 14,14 13,26! 0,26",
                GOLD,
                lines("0,-54 0,-6"),
                dots("0,-4", 5),
                both(lines("7,-16 15,-2 7,14", COPPER)),
            ),
        ),
        coin(4, 46, 9),
    ],
    "mark": [
        both(plate("4,10 22,4 36,46 24,41 16,52", BLUE)),
        solid(star(0, -8, 40, 14, 0.86), RED, line(oval(0, -8, 27), darker(RED), 3)),
        place(0, -8, tilted(35, cord("0,-8 0,18", GOLD, 4), slab(-13, -17, 26, 12, GOLD))),
    ],
    "last_word": [
        turned("0,-46 26,-36 33,-10 33,38! 0,38", IRON, lines("M20,-38 L14,-28 L20,-22")),
        letter("Z", 0, -6, 1.8),
        lines("-16,22 16,22", SLATE, 3),
        turned("0,33 30,32 46,46! 0,46", GREEN),
        coin(32, 34, 9),
    ],
    "nest_egg": [
        disc(0, 16, 44, OAK, tall=14),
        turned("0,-44 20,-26 27,4 0,28", GOLD, shine("6,-34 15,-22 18,-8", 6)),
        turned(
            "0,20 46,12! 34,36 0,45",
            WOOD,
            lines("-44,20 0,32 36,22|-30,36 6,26 44,26|-20,22 10,40 32,34", STRAW, 2.6),
        ),
        cord("-38,20 -52,10|38,24 52,18", WOOD, 2),
    ],
    "meter": [
        tilted(
            35,
            rod("0,50 0,-30", SLATE, 9),
            slab(-16, -2, 32, 32, RED, lines("0,5 0,18", INK, 4.5), dots("-9,24 9,24", 2, GOLD)),
            solid(star(0, -36, 25), YELLOW),
        ),
        coin(26, 26, 12),
    ],
    "goose": [
        cord("-10,28 -10,44 0,44|4,28 6,44 16,44", ORANGE, 3.5),
        plate("28,-42 48,-34 28,-29", ORANGE),
        solid(
            [
                "-46,-6! -24,0 10,-2 26,12 12,32 -24,28",
                tube("16,12 20,-8 14,-26 20,-38", 18, 11, 13),
                oval(22, -37, 11),
            ],
            GOLD,
        ),
        solid("6,10 -4,22 -22,18 -30,6! -8,5", YELLOW),
        dots("24,-39", 2.4),
        sparkle(-22, -26, 11),
    ],
    "scales": [
        turned("0,-38 4,-38! 5,32 22,46! 0,46", GOLD),
        cord("-34,-20 -48,16|-34,-20 -20,16|34,-40 20,-6|34,-40 48,-6", STEEL, 1.4),
        rod("-35,-20 35,-40", GOLD, 6),
        disc(0, -31, 7, RED),
        coin(-34, 11, 8),
        place(-34, 16, turned("0,0 17,0! 0,11", COPPER)),
        place(34, -6, turned("0,0 17,0! 0,11", COPPER)),
    ],
}
