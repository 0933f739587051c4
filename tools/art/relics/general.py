"""Relics for any build."""

from tools.art.curves import box, oval, polygon, star, tube
from tools.art.kit import GOLD, INK, WHITE, darker, flat, place
from tools.art.relics._things import (
    BLUE,
    IRON,
    MAGENTA,
    OAK,
    ORANGE,
    PAPER,
    PINK,
    PURPLE,
    RED,
    SKIN,
    SKY,
    SLATE,
    STEEL,
    STRAW,
    TEAL,
    WOOD,
    YELLOW,
    balls,
    band,
    book,
    cord,
    disc,
    dots,
    drop,
    feather,
    flame,
    flask,
    heart,
    hoop,
    lines,
    plate,
    rod,
    shine,
    slab,
    solid,
    tilted,
)

PICTURES = {
    "heart": [
        heart(0, 0, RED, shine("18,-30 30,-26 35,-14", 5)),
        place(-20, -20, slab(-15, -6, 30, 12, SKIN, flat(box(-5, -6, 10, 12), PAPER)), turn=-35),
        lines("-16,-4 -5,1|16,-4 5,1|-8,19 0,15 8,19", INK, 3.2),
        dots("-9,6 9,6", 3),
    ],
    "blood_ink": [
        place(14, -26, feather(WHITE, RED), turn=28, scale=0.62),
        flask("0,-8 11,-8! 12,2! 30,12 30,34 20,44! 0,44", darker(RED, 0.12), 10, shine("18,16 23,24 21,34")),
        slab(-16, -13, 32, 9, SLATE),
        drop(-36, -8, RED, 1.2),
    ],
    "lolly": [
        tilted(
            20,
            rod("0,20 0,50", STRAW, 11),
            solid(
                "-24,26! -24,-30 -6,-48 6,-47! 8,-36! 16,-34! 24,-24! 24,26!",
                RED,
                band(-18, 22, ORANGE),
                band(4, 24, YELLOW),
                lines("-9,-28 -9,16|9,-18 9,16", WHITE, 2.5),
            ),
        ),
        drop(20, 46, YELLOW, 0.8),
    ],
    "eraser": [
        tilted(
            -28,
            plate("-34,-20 48,-20 38,12 -44,12", PINK, flat(polygon("16,-20 50,-20 40,14 6,14"), BLUE)),
            plate(
                "-44,12 38,12 38,24 -44,24", darker(PINK, 0.2), flat(box(6, 12, 40, 14), darker(BLUE, 0.2))
            ),
        ),
        balls("-8,42 6,38 18,44", 2.6, PINK),
    ],
    "pistol": [
        tilted(
            -25,
            rod("-22,2 -33,16 -35,36", WOOD, 20, 24),
            hoop(-8, 17, 9, GOLD, 4),
            cord("-28,-10 -36,-21", IRON, 6),
            slab(-8, -14, 38, 15, STEEL),
            slab(-32, -16, 30, 25, IRON, lines("-24,-8 -9,-8|-24,0 -9,0")),
            solid(star(44, -7, 23, 8, 0.55), RED, flat(star(44, -7, 13, 8, 0.55), YELLOW)),
        )
    ],
    "diary": [
        tilted(-8, book(PINK), heart(0, -6, RED, scale=0.36), slab(20, -12, 20, 16, GOLD, dots("30,-4", 3)))
    ],
    "clock": [
        cord("-10,26 -10,40|10,26 14,46", GOLD, 2),
        disc(14, 46, 7, GOLD),
        disc(-10, 43, 4, OAK, tall=8),
        plate("-28,-16 0,-42 28,-16 28,30 -28,30", WOOD),
        cord("M-38,-12 L0,-46 L38,-12", RED, 7),
        disc(0, 9, 17, PAPER, lines("M0,-3 L0,9 L9,9", INK, 2.8)),
        dots("0,-22", 9),
        plate("8,-26 20,-22 8,-19", ORANGE),
        disc(3, -22, 7, YELLOW, dots("5,-24", 1.6)),
    ],
    "doll": [
        solid(
            [
                oval(0, -24, 21),
                tube("0,0 0,14", 30),
                tube("-34,8 0,-2 34,8", 14),
                tube("-8,16 -16,42", 15),
                tube("8,16 16,42", 15),
            ],
            STRAW,
            lines("M-13,-31 L-5,-23 M-5,-31 L-13,-23 M-8,-13 L8,-13 M-4,-16 L-4,-10 M4,-16 L4,-10"),
        ),
        disc(9, -27, 4.5, BLUE),
        heart(0, 10, RED, scale=0.22),
        cord("3,8 36,-18|-14,-38 -32,-46", STEEL, 1.8),
        disc(37, -19, 5, MAGENTA),
        disc(-34, -47, 5, TEAL),
    ],
    "corkscrew": [
        tilted(
            20,
            cord("0,-30 0,-10 10,-4 -9,4 10,11 -9,19 0,26", STEEL, 4.5),
            rod("-32,-36 32,-36", OAK, 13, 20, 13),
            slab(-6, -47, 12, 22, GOLD),
            slab(-14, 24, 28, 28, STRAW, band(44, 9, PURPLE), dots("-6,31 5,37", 1.6, OAK)),
        )
    ],
    "phoenix": [tilted(35, flame(0, 26, 96), feather(RED, ORANGE))],
    "mirror": [
        tilted(
            25,
            rod("0,18 0,50", GOLD, 8, 12),
            solid(star(0, -16, 37, 14, 0.88), GOLD),
            disc(0, -16, 26, SKY, lines("-18,-8 8,-38", WHITE, 7), lines("-10,2 20,-30", WHITE, 3)),
            disc(0, 22, 5, RED),
        )
    ],
}
