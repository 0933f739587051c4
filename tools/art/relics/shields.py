"""Relics for shields."""

from tools.art.curves import box, oval, star, tube
from tools.art.kit import GOLD, INK, flat, place
from tools.art.relics._things import (
    COPPER,
    GREEN,
    IRON,
    LIME,
    OAK,
    PINK,
    RED,
    SKIN,
    SKY,
    STEEL,
    STRAW,
    WOOD,
    YELLOW,
    balls,
    band,
    cord,
    disc,
    dots,
    lines,
    mirrored,
    plate,
    rod,
    slab,
    solid,
    turned,
)

PICTURES = {
    "shell": [
        solid(
            "-40,36! -44,6 -24,-30 12,-38 42,-12 38,22 8,38",
            SKIN,
            lines("-8,38 -20,6 -6,-18 18,-16 24,6 8,16 -2,2 8,-4", RED, 3.5),
            lines("-34,-18 -16,-6|-10,-38 -2,-20|24,-34 17,-17|42,-2 24,2|28,30 15,14", COPPER, 2.5),
        ),
        place(-28, 22, disc(0, 0, 15, PINK, flat(oval(0, 0, 9, 14), "#8c3a6a"), tall=21), turn=-30),
    ],
    "thorns": [
        turned("0,-46! 18,-38 38,-38! 36,12 0,48!", WOOD, lines("-14,-44 -14,44|14,-44 14,44", OAK)),
        *[
            place(x, y, plate("-5,0 0,-15 5,0", LIME), turn=turn)
            for x, y, turn in (
                (-36, -20, -20),
                (-16, -18, 10),
                (14, -12, 0),
                (38, -2, 70),
                (22, 14, 160),
                (-12, 20, 190),
                (-32, 26, 230),
            )
        ],
        cord("-44,-16 -16,-20 20,-10 38,2 10,16 -34,24", GREEN, 6),
        disc(-2, -16, 9, RED, lines("-5,-16 -2,-20 2,-15")),
    ],
    "helmet": [
        rod("0,-30 -8,-46 -28,-46 -42,-26", RED, 8, 18, 4),
        turned(
            "0,-36 26,-24 32,8 34,40! 0,48!",
            STEEL,
            band(-6, 9, INK),
            flat(box(-4, -40, 8, 90), GOLD),
            dots("14,18 22,18 14,27 22,27 -14,18 -22,18 -14,27 -22,27", 2),
            lines("12,-24 18,-18 16,-13", IRON),
        ),
    ],
    "ram": [
        slab(
            -50,
            -14,
            70,
            30,
            WOOD,
            lines("-46,-4 10,-4|-40,7 10,7", OAK),
            lines("-36,-16 -36,18|-14,-16 -14,18", IRON, 6),
        ),
        balls("-34,26 0,26", 12, OAK),
        dots("-34,26 0,26", 4, GOLD),
        solid("10,-20 32,-20 52,6 44,20 14,16", STEEL, dots("36,-3 48,10", 2.6)),
        rod("28,-20 12,-30 -2,-16 6,0 18,-4 14,-13", GOLD, 13, 10, 4),
    ],
    "tortoise": [
        cord("-26,18 -28,34|14,18 16,34", LIME, 12),
        solid(
            [tube("22,14 38,0", 13), oval(41, -4, 12, 10)],
            LIME,
            dots("44,-7", 2.4),
            lines("44,2 52,0", INK, 1.6),
        ),
        solid(
            "-46,18! -36,-14 -8,-28 20,-14 30,18!",
            WOOD,
            lines(
                "M-18,-14 L2,-14 L8,2 L-8,12 L-24,2 Z M-18,-14 L-24,-26 "
                "M2,-14 L8,-26 M8,2 L28,0 M-24,2 L-44,0",
                OAK,
                3,
            ),
        ),
        slab(-49, 13, 82, 9, STRAW),
    ],
    "anvil": [
        slab(-28, 28, 60, 16, OAK),
        solid(
            "-52,-20! 44,-22! 44,-6! 20,0 16,14 30,30! -24,30! -10,14 -14,0 -34,-6", IRON, band(-24, 8, STEEL)
        ),
        solid(star(6, -34, 17, 6, 0.4), YELLOW),
    ],
    "sandcastle": [
        cord("0,-24 0,-50", OAK, 2),
        plate("1,-50 22,-43 1,-36", RED),
        plate(
            "-16,20 -16,-30 -8,-30 -8,-23 -4,-23 -4,-30 4,-30 4,-23 8,-23 8,-30 16,-30 16,20",
            STRAW,
            lines("0,-12 0,-5", OAK, 6),
        ),
        plate(
            "-44,40 -40,-8 -33,-8 -33,-1 -27,-1 -27,-8 -20,-8 -20,10 "
            "20,10 20,-8 27,-8 27,-1 33,-1 33,-8 40,-8 44,40",
            STRAW,
            flat(mirrored("0,19 9,27 9,42! 0,42"), OAK),
            dots("-31,14 31,14", 3.4, OAK),
        ),
        cord("-48,42 -30,38 -12,44 8,39 28,44 48,40", SKY, 5),
    ],
}
