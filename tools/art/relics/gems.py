"""Relics for gems and other coloured tiles."""

from tools.art.curves import box, oval, polygon, star, tube
from tools.art.kit import GOLD, WHITE, brush, crystal, darker, flat, line, place, sparkle
from tools.art.relics._things import (
    BLUE,
    COPPER,
    GLASS,
    GREEN,
    IRON,
    LIME,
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
    balls,
    band,
    bolt,
    cord,
    disc,
    dots,
    heart,
    hoop,
    jewel,
    leaf,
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
    "pickaxe": [
        tilted(
            35,
            rod("0,-38 0,50", WOOD, 10),
            rod("-48,-14 -26,-30 0,-35 26,-30 48,-14", STEEL, 1, 13, 16, 13, 1),
            slab(-8, -44, 16, 20, IRON),
        ),
        jewel(26, 32, 17),
    ],
    "geode": [
        plate(
            "-8,-42 26,-38 46,-10 40,26 12,44 -28,38 -46,10 -36,-26",
            OAK,
            lines("M26,-38 L20,-24 M46,-10 L32,-4 M40,26 L26,18 M12,44 L8,30", darker(OAK)),
        ),
        plate(
            "-10,-34 16,-28 30,-6 24,20 2,32 -26,28 -38,6 -30,-20",
            WHITE,
            flat(polygon("-9,-29 13,-24 25,-5 20,17 1,27 -23,23 -33,5 -26,-17"), "#4a2080"),
        ),
        *[
            place(x, y, crystal(length, 15, colour), turn=turn)
            for x, y, length, turn, colour in (
                (-20, -18, 20, 140, PURPLE),
                (12, -20, 20, 215, PURPLE),
                (-22, 18, 24, 25, PINK),
                (14, 18, 26, -20, PINK),
                (-4, 25, 36, 0, MAGENTA),
            )
        ],
        sparkle(24, -28, 12, WHITE),
    ],
    "whetstone": [
        cord("-26,46 0,2 26,46", OAK, 8),
        disc(0, -6, 34, IRON, line(oval(0, -6, 25), STEEL, 2.5, dash="14 9")),
        cord("M0,-6 L-20,10 L-42,10", WOOD, 5),
        disc(0, -6, 7, GOLD),
        plate("-14,-42 24,-50 44,-38 24,-38", STEEL),
        rod("-32,-41 -14,-43", RED, 8),
        sparkle(40, -22, 12, YELLOW),
        sparkle(46, -4, 7, ORANGE),
    ],
    "paint": [
        rod("10,-10 32,-48", WOOD, 9, 7),
        turned(
            "0,-12 32,-12! 30,38! 0,45",
            STEEL,
            band(16, 14, PAPER),
            lines("-22,-8 -22,14|-8,-8 -8,6|8,-8 8,24|22,-8 22,4", RED, 10),
        ),
        disc(0, -12, 33, STEEL, flat(oval(0, -12, 28, 7), RED), tall=11),
        place(14, -18, slab(-9, -10, 18, 14, GOLD), turn=30),
        disc(38, 42, 11, RED, tall=4),
    ],
    "loaf": [
        tilted(
            -15,
            turned(
                "0,-28 34,-20 49,6 38,25 0,28",
                COPPER,
                band(14, 20, STRAW),
                brush("-30,-18 -20,-8 -18,4|-6,-24 3,-12 5,2|18,-22 26,-11 28,2", PAPER, 8),
            ),
        )
    ],
    "oyster": [
        turned(
            "0,-46 14,-41! 28,-40! 35,-28! 45,-18! 40,0 24,14! 0,14",
            "#b9a7e8",
            lines("0,10 0,-46|0,10 28,-40|0,10 -28,-40|0,10 45,-18|0,10 -45,-18", PURPLE),
        ),
        turned("0,8 46,14! 32,36 0,44", IRON),
        disc(0, 16, 44, PINK, tall=12),
        disc(0, 4, 16, WHITE),
        sparkle(8, -4, 8, SKY),
    ],
    "loupe": [
        rod("-16,16 -42,44", SLATE, 10, 14),
        disc(10, -10, 33, GLASS),
        jewel(10, -9, 23),
        hoop(10, -10, 34, GOLD, 6),
        shine("22,-34 32,-26 36,-14"),
    ],
    "cheese": [
        plate(
            "-46,0 20,-36 46,-8 46,30 -46,38",
            YELLOW,
            flat(polygon("-46,0 46,-8 46,30 -46,38"), GOLD),
            lines("-46,0 46,-8"),
            dots("-26,18 26,8", 8, COPPER),
            dots("2,24 -6,6 38,26", 5, COPPER),
            flat(oval(14, -18, 9, 4), GOLD),
        ),
        cord("-30,-20 -35,-28 -29,-36 -33,-44|-14,-30 -18,-37 -13,-46", LIME, 2.4),
    ],
    "prism": [
        plate(
            "8,-8 52,-14 52,30 14,8",
            GREEN,
            flat(polygon("8,-8 52,-14 52,-3"), RED),
            flat(polygon("8,-6 52,-3 52,8"), YELLOW),
            flat(polygon("12,5 52,19 52,30"), BLUE),
        ),
        cord("-52,10 -16,-4", WHITE),
        plate(
            "-4,-44 34,34 -42,34",
            GLASS,
            flat(polygon("-4,-44 34,34 4,20"), SKY),
            flat(polygon("-42,34 34,34 4,20"), "#b9a7e8"),
        ),
        sparkle(-4, -38, 12, WHITE),
    ],
    "weather": [
        heart(0, -4, BLUE, flat(box(0, -50, 50, 99), ORANGE)),
        solid([oval(-22, -8, 14, 11), oval(-4, -15, 16), oval(18, -8, 16, 11)], WHITE),
        bolt(0, 18, 1.05),
    ],
    "glove": [
        tilted(
            12,
            solid(
                [
                    tube("-16,4 -23,-32", 11),
                    tube("-5,0 -8,-42", 11),
                    tube("6,0 7,-44", 11),
                    tube("16,4 21,-34", 11),
                    tube("14,18 37,-2", 13, 11),
                    "-21,-4 21,-4 17,30! -17,30!",
                ],
                PURPLE,
                lines("-8,2 -6,16|0,2 0,16|8,2 6,16", GOLD),
            ),
            turned("0,27 19,27! 26,48! 0,48", WHITE, dots("0,38", 4, RED)),
        )
    ],
    "tiara": [
        turned("0,-34! 12,-6! 24,-18! 30,4! 42,-2! 48,22! 0,32", STEEL, lines("-46,15 0,25 46,15", IRON)),
        balls("-24,-20 24,-20 -42,-4 42,-4 0,-36", 5, WHITE),
        jewel(0, 6, 16),
        balls("-25,8 25,8", 4.5, MAGENTA),
    ],
    "crystal": [
        place(-12, 34, crystal(54, 24, PURPLE), turn=-30),
        place(12, 34, crystal(58, 24, PINK), turn=28),
        place(0, 34, crystal(84, 32, MAGENTA)),
        turned("0,27 26,29 38,44! 0,46", OAK),
        leaf(18, 36, -15, 0.8),
        sparkle(-26, -32, 9),
    ],
    "kaleidoscope": [
        tilted(
            -35,
            slab(-56, -9, 16, 18, GOLD),
            plate("-44,-14 26,-22 26,22 -44,14", BLUE, lines("-30,-20 -20,20|-10,-22 0,22", YELLOW, 6)),
        ),
        place(
            22,
            -15,
            disc(0, 0, 28, GOLD),
            disc(
                0,
                0,
                22,
                TEAL,
                flat(star(0, 0, 23, 6, 0.55), MAGENTA),
                tilted(30, flat(star(0, 0, 14, 6, 0.55), YELLOW)),
                dots("0,0", 4, BLUE),
            ),
        ),
    ],
}
