"""Relics for poison."""

from tools.art.curves import oval, star, tube
from tools.art.kit import GOLD, INK, WHITE, flat, line
from tools.art.relics._things import (
    BONE,
    GREEN,
    IRON,
    LIME,
    OAK,
    PINK,
    RED,
    SLATE,
    STRAW,
    YELLOW,
    band,
    both,
    cord,
    cork,
    disc,
    dots,
    drop,
    eye,
    flask,
    hoop,
    leaf,
    lines,
    rod,
    shine,
    skull,
    slab,
    solid,
    tilted,
    turned,
)

PICTURES = {
    "vial": [
        tilted(
            25, flask("0,-34 13,-34! 13,34 0,48", LIME, -12, dots("-3,4 4,18 -2,32", 3, WHITE)), cork(-50, 20)
        ),
        drop(36, 22, LIME),
        disc(-22, -22, 6, LIME),
        disc(-32, -38, 4, LIME),
    ],
    "tail": [
        solid(
            tube("-30,38 16,36 28,16 0,2 -22,-10 -10,-28 12,-30", 22, 20, 16, 10),
            GREEN,
            line("-30,38 16,36 28,16 0,2 -22,-10 -10,-28 12,-30", YELLOW, 7, dash="1 13"),
        ),
        disc(15, -31, 7, STRAW, tall=9),
        disc(25, -34, 6, STRAW, tall=8),
        disc(34, -38, 5, STRAW, tall=6),
    ],
    "nettle": [
        tilted(
            20,
            cord("0,20 0,52", LIME),
            turned(
                "0,-52! 10,-34! 15,-37! 20,-19! 26,-22! 27,-3! 34,-4! 28,12! 33,15! 16,28 0,26!",
                GREEN,
                lines("0,-40 0,28|M-14,-22 L0,-10 L14,-22 M-21,-4 L0,8 L21,-4 M-20,14 L0,22 L20,14", LIME),
            ),
        )
    ],
    "green_ink": [
        cord("4,-20 26,-52", BONE, 4),
        flask("0,-18 14,-18! 16,-8! 36,-2 40,36! 0,38", GREEN, 2),
        slab(-19, -25, 38, 10, GOLD),
        slab(-17, 8, 34, 24, SLATE),
        skull(0, 20, 0.8),
        disc(36, 42, 16, LIME, tall=5),
    ],
    "toad": [
        both(disc(34, 20, 14, GREEN, tall=18), rod("30,38 46,39", GREEN, 8)),
        solid(
            [oval(0, 10, 36, 29), oval(-18, -20, 13), oval(18, -20, 13)],
            GREEN,
            flat(oval(0, 30, 22, 18), STRAW),
            dots("-26,8 27,6 0,-12", 3, LIME),
            lines("-24,2 -12,-3 12,-3 24,2", INK, 2.8),
        ),
        both(disc(18, -21, 8, YELLOW, lines("13,-21 23,-21", INK, 4)), rod("18,22 15,40", GREEN, 9)),
    ],
    "toadstool": [
        turned("0,-4 11,-4! 13,22 18,40 0,46", BONE, band(-4, 14, STRAW)),
        turned(
            "0,-44 32,-30 47,0 28,8 0,6",
            RED,
            dots("-22,-18 14,-26 30,-6", 7, WHITE),
            dots("-2,-8 -36,-2 -8,-34", 4.5, WHITE),
        ),
        dots("-34,24 32,22 40,34 -26,36", 3, LIME),
    ],
    "leech": [
        solid(
            tube("-44,36 -22,30 -8,4 8,-18 28,-8", 8, 26, 30, 26),
            "#8a6fa8",
            lines("-36,20 -30,44|-30,8 -10,32|-24,-8 6,12|-10,-26 10,0", SLATE, 2.6),
        ),
        disc(32, -4, 13, PINK),
        solid(star(32, -4, 8, 6, 0.5), RED),
        eye(12, -24, 4.5),
        eye(25, -25, 4.5),
        drop(36, 26, RED),
    ],
    "cauldron": [
        both(rod("22,30 30,46", SLATE, 10, 6), hoop(42, 4, 7, GOLD, 3)),
        disc(0, 10, 41, SLATE, shine("26,0 30,12 24,26"), tall=32),
        disc(0, -16, 40, IRON, flat(oval(0, -16, 33, 7), LIME), lines("-16,-14 -16,-2", LIME, 8), tall=11),
        disc(-10, -22, 9, LIME),
        disc(14, -34, 7, LIME),
        disc(-4, -46, 4.5, LIME),
    ],
    "apple": [
        cord("0,-24 2,-38 8,-46", OAK),
        leaf(2, -36, 200, 0.9),
        turned(
            "0,-24! 22,-32 42,-8 34,28 14,44 0,40",
            RED,
            flat("-44,-40! 44,-40! 44,-8! 32,-2 26,-12 18,2 10,-12 -10,-10 -20,8 -28,-8 -44,-4!", LIME),
        ),
        skull(0, 16, 1.2),
    ],
}
