"""Relics for the shapes of words."""

from tools.art.curves import polygon, star, tube
from tools.art.kit import GOLD, INK, WHITE, flat, line, place, sparkle
from tools.art.relics._things import (
    BLUE,
    COPPER,
    GLASS,
    GREEN,
    LIME,
    OAK,
    ORANGE,
    PAPER,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WOOD,
    YELLOW,
    band,
    both,
    cord,
    disc,
    dots,
    eye,
    feather,
    hoop,
    leaf,
    letter,
    lines,
    mirrored,
    plate,
    rod,
    shine,
    slab,
    solid,
    tile,
    tilted,
    turned,
)

PICTURES = {
    "mask": [
        place(
            18,
            10,
            turned(
                "0,-32 27,-34! 26,10 0,36",
                BLUE,
                dots("-11,-10 11,-10", 6),
                lines("-11,20 0,11 11,20", INK, 5),
            ),
            turn=16,
        ),
        place(
            -18,
            -8,
            turned(
                "0,-32 27,-34! 26,10 0,36",
                GOLD,
                lines("-17,-8 -11,-14 -5,-8|17,-8 11,-14 5,-8", INK, 4),
                flat(mirrored("0,8 15,4! 0,23"), INK),
            ),
            turn=-16,
        ),
    ],
    "bell": [
        tilted(
            15,
            hoop(0, -40, 7, GOLD),
            disc(4, 34, 9, COPPER),
            turned("0,-36 20,-26 27,8 40,28! 0,31", GOLD, band(16, 5, COPPER), shine("8,-26 16,-14 18,4")),
        ),
        both(cord("40,-30 47,-18 48,-6", WHITE, 2.4)),
    ],
    "hourglass": [
        turned(
            "0,-38 25,-38! 21,-16 4,0 21,16 25,38! 0,38",
            GLASS,
            flat(polygon("-22,-20 22,-20 0,4"), ORANGE),
            flat(polygon("0,16 28,38 -28,38"), ORANGE),
            lines("0,0 0,20", ORANGE),
        ),
        both(cord("31,-38 31,38", WOOD, 3.5)),
        slab(-38, -48, 76, 11, OAK),
        slab(-38, 37, 76, 11, OAK),
    ],
    "quill": [
        tilted(38, feather(TEAL, BLUE), plate("-4,42 4,42 0,60", GOLD)),
        cord("-34,50 -18,44 -8,51 10,45", PURPLE, 2.5),
    ],
    "key": [
        tilted(
            -45,
            solid([tube("-16,0 52,0", 10), polygon("28,0 50,0 50,22 43,22 43,14 36,14 36,22 28,22")], GOLD),
            hoop(-32, 0, 17, GOLD, 9),
            slab(-12, -9, 7, 18, COPPER),
            disc(-32, 0, 7, RED),
        )
    ],
    "dawn": [
        both(plate("4,-16 18,-52 34,-52 16,-12", RED)),
        disc(0, 14, 35, GOLD),
        disc(
            0,
            14,
            27,
            PINK,
            flat(star(0, 22, 27, 10, 0.55), ORANGE),
            dots("0,22", 13, YELLOW),
            band(23, 30, BLUE),
        ),
    ],
    "whisper": [
        *[tilted(turn, cord("0,0 0,-44|M-12,-38 L0,-26 L12,-38", SKY, 5)) for turn in range(0, 360, 60)],
        solid(star(0, 0, 18, 6, 0.7), WHITE),
    ],
    "blocks": [
        tile("B", -22, 22, 1.3, -4, SKY),
        tile("C", 22, 22, 1.3, 3, LIME),
        tile("A", 0, -22, 1.3, -8, PINK),
    ],
    "carbon": [
        tilted(14, slab(-24, -38, 60, 78, PAPER), letter("A", 16, 14, 1.5, BLUE)),
        tilted(0, slab(-32, -40, 56, 76, BLUE)),
        tilted(
            -14,
            plate("-40,-42 14,-42 14,14 -4,32 -40,32", WHITE),
            plate("14,14 -4,32 -4,14", STEEL),
            letter("A", -14, -10, 1.8),
        ),
    ],
    "peppers": [
        *[
            place(
                x,
                y,
                cord("0,-30 2,-42 9,-46", GREEN, 3.5),
                rod("0,-24 4,6 -2,28 -14,42", colour, 22, 18, 2),
                turned("0,-36 12,-27! 0,-23", GREEN),
                shine("5,-16 8,-4 7,8", 3),
                turn=turn,
            )
            for x, y, turn, colour in ((-22, 2, 22, YELLOW), (24, 2, -28, ORANGE), (0, 4, -4, RED))
        ]
    ],
    "bookends": [
        slab(-24, -30, 15, 62, RED, band(-20, 4, GOLD), band(18, 4, GOLD)),
        slab(-9, -40, 18, 72, TEAL, band(-28, 12, PAPER)),
        slab(9, -26, 15, 58, PURPLE, band(-16, 4, GOLD), band(18, 4, GOLD)),
        both(solid("25,-14! 32,-14! 37,14 52,28! 52,38! 25,38!", GOLD), disc(30, -19, 6, GOLD)),
        slab(-52, 32, 104, 8, OAK),
    ],
    "star": [
        solid(
            star(0, 0, 50, 5, 0.48),
            YELLOW,
            *[tilted(turn, flat(polygon("0,0 0,-50 14,-19"), ORANGE, 0.6)) for turn in range(0, 360, 72)],
        ),
        sparkle(34, -36, 9, WHITE),
    ],
    "ouroboros": [
        solid(
            tube("14,-34 34,-12 28,24 -4,37 -34,16 -32,-20 -14,-33", 5, 13, 17, 17),
            TEAL,
            line("34,-12 28,24 -4,37 -34,16 -32,-20", GOLD, 5, dash="1 10"),
        ),
        solid("-20,-42 0,-48 20,-42! 4,-34! 18,-24! -4,-20 -20,-26", TEAL),
        eye(-4, -39, 3.6),
    ],
    "cherries": [
        cord("-22,8 -12,-22 6,-42|24,12 16,-18 6,-42", GREEN, 3.5),
        leaf(6, -42, 5),
        disc(-23, 20, 21, RED, shine("-18,6 -10,12 -8,20")),
        disc(23, 26, 21, RED, shine("28,12 36,18 38,26")),
    ],
}
