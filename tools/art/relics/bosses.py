"""The relics that bosses give."""

from tools.art.characters._beasts import shaggy
from tools.art.curves import box, oval, polygon, star, tube
from tools.art.kit import GOLD, INK, WHITE, darker, flat, line, place, sparkle
from tools.art.relics._things import (
    BLUE,
    BONE,
    COPPER,
    GLASS,
    IRON,
    LIME,
    OAK,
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
    balls,
    band,
    both,
    coin,
    cord,
    disc,
    dots,
    hoop,
    jewel,
    lines,
    mirrored,
    note,
    plate,
    rod,
    shine,
    skull,
    slab,
    solid,
    tile,
    tilted,
    turned,
)

PICTURES = {
    "guillotine": [
        plate("-26,-38 26,-38 26,-18 -26,2", STEEL, lines("-26,-3 26,-23", WHITE, 4)),
        both(slab(24, -44, 11, 86, RED)),
        slab(-40, -50, 80, 11, OAK),
        slab(-44, 36, 88, 12, OAK),
        tile("E", 0, 20, 0.9),
    ],
    "bottle": [
        slab(-34, 24, 14, 14, OAK),
        slab(8, 24, 14, 14, OAK),
        slab(44, -8, 12, 16, WOOD),
        solid("-44,-28! 12,-28 32,-10! 46,-10! 46,10! 32,10! 12,28 -44,28! -52,0", GLASS, band(17, 14, BLUE)),
        lines("-12,-24 -12,10"),
        plate("-10,-23 10,3 -10,3", RED),
        plate("-15,-18 -15,3 -32,3", WHITE),
        plate("-36,7 14,7 6,19 -28,19", OAK),
    ],
    "scarlet": [
        tilted(
            -6,
            plate(
                "-42,-44 42,-44 42,36 0,48 -42,36",
                PAPER,
                line("M-35,-37 L35,-37 L35,31 L0,41 L-35,31 Z", COPPER, 2, dash="5 4"),
            ),
            cord("M-20,24 L0,-27 L20,24 M-12,8 L12,8 M-28,25 L-12,25 M12,25 L28,25", RED, 9),
        ),
        cord("24,-18 50,-48", STEEL, 2.5),
    ],
    "globe": [
        turned("0,28 5,28! 6,38 24,49! 0,49", OAK),
        disc(
            0,
            -8,
            32,
            BLUE,
            flat("-26,-26 -6,-30 -4,-16 -14,-8 -6,4 -12,20 -22,2", LIME),
            flat("8,-30 28,-22 30,4 18,14 14,-4 4,-12", LIME),
        ),
        cord("16,-46 38,-22 34,14 4,33 -18,28", GOLD, 5),
    ],
    "sledge": [
        tilted(
            35,
            rod("0,-20 0,52", WOOD, 12),
            slab(-7, 30, 14, 24, RED),
            slab(-34, -48, 68, 38, IRON, flat(box(-8, -50, 16, 42), GOLD)),
            both(slab(28, -51, 11, 44, STEEL)),
        )
    ],
    "cowl": [
        turned("0,8 26,12 46,44! 0,48", darker(RED, 0.15)),
        solid("6,-50! 26,-30 34,4 0,30! -34,4 -24,-32", RED),
        flat(mirrored("0,-28! 17,-12 20,6 0,22!"), INK),
        dots("-8,-5 8,-5", 3.6, YELLOW),
        flat(oval(0, 9, 4, 6), YELLOW),
        disc(0, 33, 7, GOLD),
        note(38, -26),
    ],
    "basilisk": [
        turned(
            "0,-48 26,-26 36,14 22,40 0,46",
            TEAL,
            dots("-14,-28 10,-34 -22,26 18,30 0,36", 4, darker(TEAL, 0.3)),
            flat(
                polygon("-32,0 -20,-14 -12,-8 0,-20 10,-10 22,-14 32,2 20,16 10,12 0,22 -12,12 -20,16"), INK
            ),
        ),
        disc(0, 1, 18, YELLOW, flat(mirrored("0,-11! 4,1 0,13!"), INK), tall=12),
        jewel(34, 38, 12),
    ],
    "chalice": [
        turned("0,4 6,4! 5,30 26,46! 0,47", GOLD),
        disc(0, 20, 9, PURPLE, tall=6),
        turned("0,-32 34,-32! 26,-4 0,11", GOLD, lines("-22,-30 -22,-14|24,-30 24,-20", LIME, 8)),
        disc(0, -32, 34, GOLD, flat(oval(0, -32, 29, 5.5), LIME), tall=9),
        skull(0, -8, 0.9),
        disc(-8, -46, 5, LIME),
        disc(10, -53, 3.5, LIME),
    ],
    "midas": [
        solid(
            [tube("-9,0 -9,-42", 14), tube("-14,22 -32,2", 15, 13), "-18,-2 26,-2 26,18 18,34! -14,34!"], GOLD
        ),
        balls("5,-4 16,-2 26,2", 7, GOLD),
        slab(-20, 30, 44, 17, RED, band(30, 5, WHITE)),
        sparkle(8, -44, 14),
        coin(32, -26, 9),
    ],
    "armour": [
        turned("0,20 24,18! 32,44! 0,50", IRON, lines("-30,32 0,38 30,32")),
        turned(
            "0,-30 14,-38! 32,-30! 29,0 22,22! 0,29!",
            STEEL,
            lines("0,-30 0,28", IRON),
            flat(star(0, -6, 14, 4, 0.35), RED),
        ),
        both(solid("22,-38! 42,-34 51,-8! 32,-12!", IRON, lines("28,-20 50,-17", GOLD, 3))),
        cord("-14,-38 0,-30 14,-38", GOLD),
    ],
    "shackles": [
        hoop(-20, -22, 6, STEEL, 3, 10),
        hoop(20, -22, 6, STEEL, 3, 10),
        hoop(-9, -35, 10, STEEL, 3, 6),
        hoop(9, -35, 10, STEEL, 3, 6),
        both(hoop(26, 18, 18, GOLD, 9), slab(14, -13, 20, 16, GOLD, dots("24,-5", 3))),
    ],
    "cannon": [
        cord("-34,-6 -46,-16 -42,-28", STRAW, 2),
        sparkle(-42, -32, 13, YELLOW),
        tilted(
            -25,
            solid(
                "-30,-20 42,-17! 42,9! -30,16 -43,-2",
                SKY,
                shine("-26,-13 4,-13 34,-11", 5),
                lines("M8,-18 L14,-8 L8,-3 L16,10", WHITE, 1.8),
            ),
            slab(38, -22, 11, 36, GLASS),
            disc(24, -4, 7, SLATE),
        ),
        disc(
            -8,
            24,
            21,
            WOOD,
            dots("-8,24", 14, OAK),
            lines("-28,24 12,24|-8,4 -8,44|-22,10 6,38|6,10 -22,38", STRAW, 3),
        ),
        disc(-8, 24, 5, GOLD),
    ],
    "paw": [
        *[
            place(x, y, plate("-4,0 2,-15 5,0", BONE), turn=turn)
            for x, y, turn in ((-24, -38, 0), (1, -45, 5), (25, -33, 30))
        ],
        solid(
            [
                tube("-16,0 -27,-22 -24,-36", 13),
                tube("-2,-4 -4,-30 1,-43", 13),
                tube("12,0 18,-22 24,-31", 13),
                tube("14,18 34,10 38,0", 14),
                shaggy("-24,-8 22,-8 24,16 18,38 -20,38 -26,16", 13),
            ],
            "#8f86b8",
            flat(oval(-1, 6, 13, 12), PINK),
            dots("-24,-33 0,-39 22,-28 37,2", 4.5, PINK),
        ),
        slab(-19, 32, 36, 14, RED, lines("-18,39 18,39", GOLD, 3)),
    ],
}
