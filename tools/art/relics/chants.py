"""Relics for chants."""

from tools.art.characters._beasts import fluffy
from tools.art.curves import oval, polygon
from tools.art.kit import GOLD, INK, WHITE, darker, flat, lighter, place
from tools.art.relics._things import (
    BLUE,
    BONE,
    GREEN,
    LIME,
    OAK,
    ORANGE,
    PAPER,
    PINK,
    PURPLE,
    RED,
    SCRIPT,
    SKY,
    STEEL,
    STRAW,
    TEAL,
    WOOD,
    YELLOW,
    balls,
    both,
    cord,
    disc,
    dots,
    drop,
    flame,
    hoop,
    lines,
    mirrored,
    note,
    plate,
    rod,
    slab,
    solid,
    tilted,
    turned,
)

PICTURES = {
    "hymnal": [
        both(plate("0,-22 50,-26 50,34 0,40", GOLD)),
        both(solid("0,-24! 20,-34 44,-30! 44,26! 20,24 0,34!", PAPER)),
        lines("-38,-14 -6,-12|-38,-2 -6,0|-38,10 -6,12|38,-14 6,-12|38,-2 6,0|38,10 6,12", STRAW),
        note(-27, 8, RED),
        note(18, 6, BLUE),
        plate("-4,32 4,32 4,50 0,45 -4,50", RED),
    ],
    "candle": [
        hoop(36, 26, 9, GOLD, 4),
        disc(0, 36, 36, GOLD, tall=10),
        slab(-14, -14, 28, 50, BONE, lines("-7,-12 -7,4|6,-12 6,-3", WHITE, 6)),
        lines("0,-14 0,-21"),
        flame(0, -17, 40),
    ],
    "earmuffs": [
        cord("-32,6 -28,-26 0,-42 28,-26 32,6", BLUE, 8),
        both(solid(fluffy("30,-5 47,18 30,41 13,18", 14), PINK, dots("34,12", 7, lighter(PINK)))),
    ],
    "thurible": [
        cord("0,-46 -24,14|0,-46 24,14|0,-46 0,-10", STEEL, 1.8),
        hoop(0, -48, 5, GOLD, 3),
        solid([oval(30, -12, 11), oval(40, -22, 12), oval(30, -30, 9)], LIME),
        solid([oval(-32, -4, 9), oval(-39, -15, 10)], LIME),
        turned("0,34 7,36 16,50! 0,50", GOLD),
        disc(0, 14, 26, GOLD, dots("-13,3 0,-2 13,3", 4.6), dots("-13,3 0,-2 13,3", 3, LIME)),
        slab(-29, 12, 58, 7, GREEN),
    ],
    "umbrella": [
        tilted(
            15,
            cord("0,-48 0,34 -8,45 -17,36", WOOD, 5),
            turned(
                "0,-40 34,-26 48,2! 33,-4 17,3! 0,-4",
                PURPLE,
                flat(mirrored("0,-42! 13,-22 17,4! 0,4"), YELLOW),
            ),
        ),
        drop(38, 32, SKY, 0.7),
        drop(-44, 12, SKY, 0.7),
    ],
    "organ": [
        *[
            slab(
                x - 7,
                top,
                14,
                60,
                GOLD if at % 2 else STEEL,
                flat(polygon(f"{x - 4},6 {x},-3 {x + 4},6"), INK),
            )
            for at, (x, top) in enumerate(((-32, -20), (-16, -34), (0, -48), (16, -34), (32, -20)))
        ],
        slab(-45, 12, 90, 34, OAK),
        slab(
            -38,
            22,
            76,
            17,
            WHITE,
            lines("-25,22 -25,30|-13,22 -13,30|0,22 0,30|13,22 13,30|25,22 25,30", INK, 5),
        ),
    ],
    "beads": [
        turned("0,22 6,28 13,52! 0,50", RED, lines("-4,34 -6,50|4,34 6,50", darker(RED))),
        balls("0,-44 17,-41 31,-30 35,-13 28,3 15,14 -17,-41 -31,-30 -35,-13 -28,3 -15,14", 8, TEAL),
        disc(0, 22, 9, GOLD),
    ],
    "metronome": [
        turned(
            "0,-48 12,-44! 34,44! 0,44",
            WOOD,
            flat(polygon("-7,-36 7,-36 19,20 -19,20"), PAPER),
            lines("-4,-24 4,-24|-5,-12 5,-12|-6,0 6,0", SCRIPT),
        ),
        cord("0,22 34,-38", STEEL, 3),
        place(24, -21, slab(-8, -6, 16, 12, GOLD), turn=30),
        slab(-35, 22, 70, 23, OAK, dots("0,33", 4, GOLD)),
    ],
    "songbird": [
        hoop(0, -47, 5, GOLD, 3),
        plate("-10,16 -28,6 -22,24", BLUE),
        solid([oval(-1, 16, 17, 14), oval(7, 0, 12)], SKY, flat(oval(-7, 16, 10, 6), BLUE)),
        plate("17,-4 28,-1 17,4", ORANGE),
        dots("10,-2", 2.4),
        cord("-36,38 -34,-14 0,-41 34,-14 36,38", GOLD, 3),
        lines("-16,38 -16,-16 0,-41|18,38 18,-16 0,-41", GOLD, 2),
        slab(-41, 35, 82, 11, GOLD),
        note(42, -28, PINK, 0.8),
    ],
    "harp": [
        lines("-18,-36 -18,34|-7,-32 -7,22|4,-24 4,12|15,-20 15,0", WHITE, 2.2),
        rod("-26,42 36,-18", WOOD, 10, 16),
        rod("-30,-40 -12,-38 12,-22 36,-24", GOLD, 11),
        rod("-30,-42 -30,42", GOLD, 10),
        disc(-30, -45, 7, GOLD),
        slab(-40, 40, 34, 9, OAK),
    ],
}
