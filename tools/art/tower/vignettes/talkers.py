"""Vignettes of creatures and things that answer back."""

from tools.art.characters._beasts import fluffy, maw
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER
from tools.art.curves import box, oval, polygon, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    darker,
    flat,
    glow,
    group,
    line,
    part,
    place,
)
from tools.art.tower.folk import (
    eyes,
    spectacles,
    speech,
    words,
)
from tools.art.tower.props import (
    GREEN,
    RED,
    STEEL,
    STONE,
    WARM,
    WOOD,
    coin,
    coin_stack,
)


def safe() -> str:
    metal = "#4f9a94"
    dial = part(oval(0, 0, 27), STEEL, line(oval(0, 0, 20), INK, 5, dash="2 8", cap="butt")) + part(
        oval(0, 0, 11), GOLD, depth=3
    )
    return group(
        *(part(oval(x, 150, 24, 14), GOLD, shade=WARM) for x in (-86, 66)),
        part(rounded_box(-134, -106, 248, 252, 22), darker(metal, 0.2)),
        part(
            rounded_box(-112, -84, 204, 208, 14),
            metal,
            line(rounded_box(-100, -72, 180, 184, 10), GOLD, 3),
            depth=8,
        ),
        *(part(rounded_box(-124, y, 22, 40, 6), GOLD, depth=4) for y in (-56, 54)),
        place(-8, -28, eyes(metal, iris=GOLD), scale=1.35),
        maw("-62,62! -8,70 48,58! 26,98 -8,104 -42,98", place(-8, 122, coin_stack(3))),
        place(-8, 28, dial),
        place(104, -160, speech("Warmer!", 150)),
    )


def knitting() -> str:
    def ball(colour: str) -> str:
        strands = line(
            "M-50,-20 Q0,-30 44,20 M-50,0 Q-4,-10 30,40 M-44,22 Q-10,12 10,50 "
            "M-20,-50 Q-6,-36 -2,-20 M6,-52 Q20,-30 20,-4 M30,-44 Q42,-20 38,10",
            darker(colour, 0.5),
            3,
        )
        return part(oval(0, 0, 48), colour, strands)

    fur = "#5a5078"
    ears = [polygon("-62,-20 -60,-92 -12,-46"), polygon("62,-20 60,-92 12,-46")]
    whiskers = line("M-30,22 L-88,12 M-30,28 L-84,38 M30,22 L88,12 M30,28 L84,38", WHITE, 2)
    cat = part([oval(0, 0, 70, 56), *ears], fur, depth=9) + place(
        0, -8, eyes(fur, 0.42, iris=GREEN), scale=1.1
    )
    return group(
        part(tube("40,130 120,80 110,0 146,-40", 28, 20), fur),
        part("-44,-30 44,-30 72,90 56,152 -56,152 -72,90", fur, flat(oval(0, 60, 30, 66), "#d8d0ea")),
        place(
            0,
            -74,
            cat,
            flat(polygon("-8,17 8,17 0,27"), "#f7a8c0"),
            brush("-22,32 -10,38 0,28|0,28 10,38 22,32", INK, 4),
            whiskers,
            turn=-8,
        ),
        wire("-120,110 -60,40 66,10 50,70 -64,96 -30,136 100,150", RED),
        wire("130,120 60,104 -56,0 -84,-130 -30,-150 10,-120", GOLD),
        *(part(oval(x, 148, 24, 14), "#d8d0ea") for x in (-26, 26)),
        place(-134, 114, ball(RED)),
        place(136, 120, ball(GOLD), turn=70, scale=0.9),
    )


def tombstone() -> str:
    mist = "#dff0ff"
    lines = words("H RE", 0, -50, 42, INK) + words("LI S", 0, -2, 42, INK) + words("NOB DY", 0, 44, 34, INK)
    moss = flat(fluffy("-100,96 -60,84 0,104 60,92 100,100 100,150 -100,150", 26), GREEN)
    sheet = "0,-84 52,-52 58,20 76,92! 44,80 26,104! 2,84 -24,102! -38,76 -58,84! -56,10 -50,-54"
    return group(
        place(
            -76,
            30,
            part(
                "-86,126! -86,-60 0,-140 86,-60 86,126!",
                STONE,
                moss,
                line("M30,-130 L20,-100 L36,-88", INK, 3),
            ),
            lines,
            turn=-4,
        ),
        glow(112, -30, 104, "#8fd0ff", 0.5),
        place(
            112,
            -30,
            part(sheet, mist),
            place(-8, -26, eyes(mist, 0.55, 12), spectacles(), scale=0.8, flip=True),
            brush("-24,18 -10,12 6,18", INK, 5),
            part(tube("-40,34 -84,24", 26, 16), mist),
            turn=-10,
        ),
    )


def well() -> str:
    courses = line(
        "M-110,66 Q0,90 110,66 M-110,110 Q0,134 110,110 M-70,40 L-70,72 "
        "M76,40 L76,72 M-84,116 L-84,150 M0,124 L0,164 M84,116 L84,150",
        INK,
        2.5,
        0.45,
    )
    tiles = line("M-130,-110 L130,-110 M-100,-138 L100,-138", darker(RED, 0.5), 3, dash="22 6")
    return (
        place(
            -24,
            0,
            part(oval(0, 20, 106, 26), STONE, flat(oval(0, 20, 86, 17), INK), depth=3),
            *(part(box(x, -90, 16, 120), WOOD, depth=4) for x in (-98, 82)),
            wire("-90,-56 90,-56", WOOD, 10),
            wire("0,-56 0,-24", PAPER, 3),
            part(polygon("-20,-24 20,-24 15,10 -15,10"), WOOD, line("-22,-8 22,-8", STEEL, 4)),
            part(polygon("-134,-82 -76,-166 76,-166 134,-82"), RED, tiles),
            part("-106,22! 0,46 106,22! 106,140! 0,164 -106,140!", STONE, courses),
            place(0, 84, eyes(STONE, 0.5), spectacles(), scale=1.05),
            brush("-20,134 0,128 22,132", INK, 6),
        )
        + place(146, -20, speech("Were.", 116))
        + place(140, 146, coin())
    )


def footnote() -> str:
    lid = part(
        polygon("-116,70 76,70 100,-84 -140,-84"),
        WOOD,
        line("M-68,70 L-80,-84 M-20,70 L-20,-84 M28,70 L40,-84", darker(WOOD, 0.5), 3),
        line("-134,-44 94,-44", STEEL, 11),
    )
    asterisk = part(
        [tube(spine, 17) for spine in ("0,-36 0,36", "-31,-18 31,18", "-31,18 31,-18")], GOLD, shade=WARM
    )
    return group(
        place(0, 46, lid, wire(oval(-20, -58, 14), GOLD)),
        part(
            polygon("-118,114 78,114 108,170 -148,170"),
            darker(WOOD, 0.2),
            flat(polygon("-108,121 68,121 90,163 -130,163"), INK),
            depth=2,
        ),
        place(-20, 138, eyes(INK, 0.25), scale=0.85),
        glow(148, 96, 66, GOLD, 0.6),
        place(148, 100, asterisk, turn=10),
        place(30, -124, speech("Well, mostly.", 210), scale=1.15),
    )


def owl() -> str:
    down = "#a8764f"
    flecks = (
        brush(f"{x - 9},{y} {x},{y + 9} {x + 9},{y}", darker(down), 4)
        for y in (10, 34, 58)
        for x in (-26, 0, 26)
    )
    tufts = [polygon("-74,-96 -84,-172 -24,-130"), polygon("74,-96 84,-172 24,-130")]
    return place(
        -36,
        0,
        part(
            "-70,110! 70,110! 76,140 100,160! -100,160! -76,140",
            WOOD,
            brush("-36,116 -42,156|20,116 26,156", INK, 3, 0.5),
        ),
        part(oval(0, 110, 70, 14), "#e8c48a", depth=2),
        part(
            ["0,-140 74,-106 84,0 52,92 0,106 -52,92 -84,0 -74,-106", *tufts],
            down,
            flat(oval(0, 44, 50, 62), PAPER),
            *flecks,
        ),
        *(
            place(0, 0, part("70,-34! 100,20 76,98! 56,30", darker(down, 0.25)), flip=side)
            for side in (False, True)
        ),
        part([oval(-34, -72, 42), oval(34, -72, 42)], PAPER, depth=4),
        place(0, -72, eyes(down, 0.45, iris=GOLD), scale=1.5),
        part("-12,-48! 12,-48! 0,-16!", GOLD, depth=3),
        *(part([oval(x + dx, 106, 7, 11) for dx in (-11, 0, 11)], GOLD, depth=2) for x in (-26, 26)),
    ) + place(128, -140, speech("Whom.", 132))
