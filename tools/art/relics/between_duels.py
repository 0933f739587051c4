"""Relics that act on the map, in shops and at rests."""

from tools.art.curves import oval, star
from tools.art.kit import GOLD, INK, WHITE, darker, flat, lighter, place
from tools.art.relics._things import (
    BLUE,
    BONE,
    COPPER,
    GLASS,
    GREEN,
    IRON,
    MAGENTA,
    OAK,
    ORANGE,
    PAPER,
    PINK,
    PURPLE,
    RED,
    SKY,
    SLATE,
    STEEL,
    STRAW,
    TEAL,
    WOOD,
    YELLOW,
    band,
    both,
    coin,
    cord,
    disc,
    dots,
    drop,
    eye,
    hoop,
    jewel,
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


def _boot(colour: str) -> str:
    shape = "-20,-40! 14,-40! 12,4 30,14 44,22 44,36! -22,36! -19,4"
    return "".join(
        [
            solid(shape, colour, band(29, 9, darker(colour, 0.5)), lines("2,-14 12,-14|2,-4 12,-4", STRAW)),
            slab(-25, -46, 44, 15, lighter(colour, 0.3)),
        ]
    )


def _rocket(colour: str, tip: str) -> str:
    body = slab(-10, -34, 20, 44, colour, band(-24, 7, WHITE), band(-8, 7, WHITE))
    return cord("0,0 0,34", WOOD, 3) + body + plate("-15,-32 0,-56 15,-32", tip)


PICTURES = {
    "loyalty_card": [
        tilted(
            -12,
            slab(-48, -32, 96, 64, PAPER, band(-32, 18, GREEN), lines("-36,-23 4,-23", WHITE, 3.5)),
            *(disc(x, 0, 7.5, RED) for x in (-32, -11, 10, 31)),
            disc(-32, 19, 7.5, RED),
            dots("-11,19 10,19", 6.5, darker(PAPER, 0.25)),
            solid(star(33, 22, 19), YELLOW),
        )
    ],
    "oilcan": [
        hoop(-32, 14, 15, IRON, 6),
        rod("14,20 32,-6 46,-34", COPPER, 16, 9, 5),
        slab(-11, -26, 12, 16, GOLD),
        slab(-19, -32, 28, 8, GOLD),
        place(
            -5,
            0,
            turned("0,-14 18,-8 28,14 31,42! 0,42", RED, band(32, 10, GOLD), shine("10,-4 19,10 21,24")),
        ),
        drop(54, -14, YELLOW, 1.1),
    ],
    "boots": [
        place(16, -8, _boot(darker(WOOD, 0.25))),
        place(-6, 6, _boot(WOOD)),
        solid(
            "-16,2! -22,-20 -56,-34! -52,-18 -42,-14! -54,-10! -46,0 -36,0! -42,8! -28,10",
            WHITE,
            lines("-22,-2 -40,-14", SKY),
        ),
    ],
    "pillow": [
        tilted(
            -8,
            solid(
                "-48,-18! 0,-14 48,-18! 43,14 48,44! 0,40 -48,44! -43,14",
                WHITE,
                lines("-28,-20 -28,46|-10,-20 -10,46|10,-20 10,46|28,-20 28,46", SKY, 8),
                lines("M-44,-14 L-33,-5|M44,40 L33,31|M44,-14 L33,-5|M-44,40 L-33,31", SLATE, 1.8),
            ),
        ),
        letter("Z", 0, -34, 1.0, YELLOW),
        letter("Z", 24, -44, 1.4, YELLOW),
    ],
    "hamper": [
        hoop(0, -8, 31, WOOD, 6, tall=36),
        place(
            14, -8, tilted(18, slab(-5, -34, 10, 18, GREEN, band(-34, 6, RED)), slab(-10, -20, 20, 36, GREEN))
        ),
        disc(-16, -8, 13, ORANGE),
        turned(
            "0,-2 44,-2! 36,44! 0,44",
            STRAW,
            lines("-44,13 44,13|-44,28 44,28|-24,0 -20,44|0,0 0,44|24,0 20,44", WOOD, 2.6),
        ),
        slab(-48, -6, 96, 10, WOOD),
        plate(
            "-40,-7 6,-7 -17,26",
            WHITE,
            lines("-28,-7 -28,26|-17,-7 -17,26|-6,-7 -6,26|-40,1 6,1|-40,12 6,12", RED, 4.5),
        ),
    ],
    "begging_bowl": [
        slab(-18, 32, 36, 11, OAK),
        turned("0,-4 48,-4! 38,24 0,38", WOOD, band(10, 6, TEAL), lines("M22,-2 L16,12 L22,20 L17,30")),
        disc(0, -4, 48, lighter(WOOD, 0.25), flat(oval(0, -3, 41, 9), darker(OAK)), tall=13),
        hoop(0, -36, 24, YELLOW, 5, tall=7),
    ],
    "monocle": [
        cord("16,16 34,24 32,42 46,48", GOLD, 2.5),
        disc(-8, -8, 34, GLASS),
        jewel(-8, -8, 22, MAGENTA),
        shine("-34,-10 -30,-24 -18,-33", 5),
        hoop(-8, -8, 35, GOLD, 7),
        coin(47, 46, 7),
    ],
    "firework": [
        place(-20, 4, _rocket(BLUE, YELLOW), turn=-20),
        place(20, 4, _rocket(GREEN, PINK), turn=20),
        place(0, -4, _rocket(RED, ORANGE)),
        slab(-36, 16, 72, 34, PURPLE, band(16, 7, GOLD)),
        solid(star(0, 36, 13), YELLOW),
    ],
    "albatross": [
        both(
            solid(
                "6,-4! 24,-30 58,-34! 52,-16 40,-12! 38,-2 28,0! 22,12 8,16!",
                WHITE,
                flat("M38,-40 L64,-40 L64,0 L46,0 Z", SLATE),
            )
        ),
        both(plate("4,36 16,50 2,50", ORANGE)),
        disc(0, 14, 18, WHITE, tall=27),
        cord("-13,-4 0,12 13,-4", OAK, 3),
        disc(0, 17, 6, GOLD),
        disc(0, -18, 15, WHITE),
        solid("9,-22! 30,-17 34,-6! 27,-10 9,-10!", YELLOW),
        eye(1, -21, 4),
    ],
    "carpet_bag": [
        hoop(0, -22, 19, OAK, 6),
        turned(
            "0,-18 36,-18! 48,14 44,42! 0,42",
            RED,
            *(
                flat(star(x, y, 11, 6, 0.55), colour)
                for x, y, colour in ((-28, 6, GOLD), (0, 22, TEAL), (28, 6, GOLD))
            ),
            dots("-28,6 0,22 28,6 -24,28 24,28", 3.2, BONE),
            band(35, 9, OAK),
        ),
        slab(-40, -23, 80, 10, GOLD),
        slab(-7, -20, 14, 18, STEEL, dots("0,-10", 2.5, INK)),
    ],
}
