"""Relics for long words."""

from tools.art.curves import box, oval, star, tube
from tools.art.kit import GOLD, WHITE, darker, flat, line, sparkle
from tools.art.relics._things import (
    BLUE,
    COPPER,
    GREEN,
    LIME,
    OAK,
    PAPER,
    PINK,
    PURPLE,
    RED,
    SCRIPT,
    SKIN,
    STEEL,
    STRAW,
    WOOD,
    balls,
    both,
    cord,
    disc,
    dots,
    eye,
    leaf,
    lines,
    plate,
    rod,
    slab,
    solid,
    tilted,
    turned,
)

PICTURES = {
    "scroll": [
        solid(
            "-30,-38! 30,-38! 28,0 38,30! -22,30! -32,0",
            PAPER,
            lines("-20,-20 18,-20|-20,-9 18,-9|-19,2 20,2|-16,13 12,13", SCRIPT, 3),
        ),
        rod("-44,-38 44,-38", OAK, 7),
        slab(-35, -47, 70, 17, PAPER),
        slab(-26, 24, 68, 20, PAPER),
        disc(-24, 34, 10, STRAW, lines("-24,34 -21,30 -28,30 -28,38", SCRIPT)),
    ],
    "ladder": [
        tilted(
            14,
            cord("-18,-34 18,-34|-19,-12 19,-12|-20,10 20,10|-22,32 22,32", STRAW, 6),
            both(rod("17,-48 24,46", WOOD, 9), disc(24, 49, 6, GOLD)),
        )
    ],
    "satchel": [
        cord("-34,-6 -24,-40 0,-48 24,-40 34,-6", OAK, 6),
        slab(-44, -16, 88, 60, WOOD),
        turned(
            "0,-18 45,-18! 42,12 0,20", COPPER, line("-38,-12 -35,8 0,14 35,8 38,-12", PAPER, 1.6, dash="4 4")
        ),
        both(slab(17, -4, 11, 36, OAK), slab(14, 14, 17, 12, GOLD, dots("22,20", 2.5))),
    ],
    "dachshund": [
        rod("-40,2 -50,-10 -48,-24", GOLD, 8, 3),
        cord("-36,12 -38,30|-26,12 -26,30|14,12 12,30|24,12 26,30", GOLD, 7),
        rod("-32,5 18,5", GOLD, 25),
        solid([tube("20,2 26,-18", 18), "18,-28 32,-32 54,-20 50,-11 26,-10"], GOLD),
        cord("15,-6 31,-2", RED, 4),
        solid("22,-29 25,-14 16,-4 11,-16", OAK),
        dots("53,-18", 4),
        eye(35, -23, 3),
    ],
    "joker": [
        tilted(
            10,
            slab(-34, -47, 68, 94, WHITE),
            solid(
                "-16,2! -18,-10 -27,-10! -18,-22 -7,-14! 0,-32! 7,-14! 18,-22 27,-10! 18,-10 16,2!",
                PURPLE,
                flat(box(0, -40, 30, 50), GREEN),
            ),
            disc(0, 13, 15, SKIN, dots("-5,10 5,10", 2.2), lines("-8,17 0,22 8,17", RED)),
            balls("-26,-8 0,-32 26,-8", 3.6, GOLD),
            flat(star(-24, 37, 7), RED),
            flat(star(24, -37, 7), RED),
        )
    ],
    "crown": [
        disc(0, -6, 30, RED, tall=26),
        plate("-36,30 -46,-22 -21,0 0,-36 21,0 46,-22 36,30", GOLD),
        slab(-40, 22, 80, 15, WHITE, dots("-28,30 -10,29 10,29 28,30", 2.2)),
        balls("-46,-24 0,-38 46,-24", 6, GOLD),
        disc(0, 6, 8, BLUE),
        balls("-25,11 25,11", 4, RED),
    ],
    "beanstalk": [
        leaf(2, 2, -10),
        leaf(-4, -12, 195),
        leaf(4, -26, -30, 0.9),
        rod("0,22 6,4 -5,-14 5,-32 -2,-48 -13,-46 -11,-38", LIME, 10, 4),
        turned("0,22 22,22! 16,50! 0,50", COPPER),
        slab(-26, 17, 52, 11, COPPER),
    ],
    "corset": [
        turned(
            "0,-30! 18,-44 36,-34! 20,4 38,34! 16,38 0,48!",
            PINK,
            flat(box(-7, -40, 14, 90), PURPLE),
            both(lines("22,-38 13,4 24,36", darker(PINK))),
            lines("M-8,-24 L8,-12 L-8,0 L8,12 L-8,24 L8,34 M8,-24 L-8,-12 L8,0 L-8,12 L8,24 L-8,34", WHITE),
        ),
        both(cord("0,-30 18,-44 36,-34|38,34 16,38 0,48", WHITE, 3)),
    ],
    "plate": [
        disc(0, 0, 36, WHITE, line(oval(0, 0, 30), BLUE, 4), line(oval(0, 0, 20), STEEL, 2.5)),
        cord("-48,-10 -48,36|M-55,-34 L-55,-16 Q-48,-4 -41,-16 L-41,-34 M-48,-34 L-48,-10", STEEL, 3.2),
        solid("45,-36! 54,-20 52,4! 50,4! 50,38! 44,38!", STEEL),
        sparkle(10, -8, 13, GOLD),
    ],
    "concertina": [
        tilted(
            -12,
            plate(
                "-34,-26 -25,-33 -17,-24 -8,-33 0,-24 8,-33 17,-24 25,-33 34,-26 "
                "34,26 25,33 17,24 8,33 0,24 -8,33 -17,24 -25,33 -34,26",
                RED,
                lines("-25,-33 -25,33|-8,-33 -8,33|8,-33 8,33|25,-33 25,33", PAPER, 3),
                lines("-17,-24 -17,24|0,-24 0,24|17,-24 17,24"),
            ),
            both(
                cord("46,-16 56,0 46,16", OAK),
                slab(32, -32, 16, 64, WOOD, dots("40,-18 40,-6 40,6 40,18", 3, WHITE)),
            ),
        )
    ],
}
