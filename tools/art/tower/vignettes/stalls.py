"""Vignettes with nobody in them."""

from tools.art.characters._beasts import fluffy
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER, scatter, vane
from tools.art.curves import box, oval, polygon, star, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    darker,
    flat,
    gem,
    glow,
    group,
    line,
    part,
    place,
    sparkles,
)
from tools.art.tower.folk import (
    letter,
    words,
)
from tools.art.tower.props import (
    BLUE,
    GREEN,
    RED,
    STEEL,
    WARM,
    WOOD,
    coin_stack,
    flask,
    stripes,
)


def ladder() -> str:
    rails = (part(tube(spine, 15), WOOD, depth=4) for spine in ("-112,156 -92,-190", "52,156 36,-190"))

    def rung(y: float) -> str:
        return wire(f"-104,{y} 44,{y}", WOOD, 8) + "".join(
            place(-70 + 41 * n, y, letter("")) for n in range(3)
        )

    gap = (line(rounded_box(-88 + 41 * n, -28, 36, 38), GOLD, 3, dash="7 6") for n in range(3))
    shelf = part(polygon("150,-110 150,-60 100,-110"), WOOD) + part(box(30, -122, 150, 15), WOOD, depth=4)
    return group(
        shelf,
        glow(118, -150, 76, GOLD),
        gem(118, -152, 19, RED),
        sparkles(118, -156, 62),
        *rails,
        rung(96),
        *gap,
        rung(-112),
    )


def fairground() -> str:
    canopy = part("0,-196! 80,-140 176,-104! -176,-104! -80,-140", WHITE, stripes(RED, -176, 176, 44))
    flaps = (
        part(f"{x},-106! {x + 44},-106! {x + 22},-76", WHITE if n % 2 else RED, depth=4)
        for n, x in enumerate(range(-176, 176, 44))
    )
    hoops = (
        place(x, y, wire(oval(0, 0, 38, 13), colour, 7), turn=turn)
        for x, y, turn, colour in ((-92, 46, 0, GREEN), (120, -36, -30, GOLD))
    )
    return group(
        part(box(-150, -106, 300, 170), "#3a2c66", drop=0),
        *(part(box(x, -106, 14, 256), GOLD, depth=4, shade=WARM) for x in (-160, 146)),
        scatter("-92,14,-5 0,14,3 92,14,-3", map(letter, "WIN"), 1.7),
        *hoops,
        part(box(-160, 66, 320, 92), BLUE, *(flat(star(x, 114, 24), GOLD) for x in (-100, 0, 100)), depth=8),
        part(box(-172, 54, 344, 18), WOOD, depth=4),
        place(0, 54, coin_stack(2)),
        canopy,
        *flaps,
        part("0,-194! 0,-224! 44,-210!", GOLD, depth=3),
    )


def greengrocer() -> str:
    pear = (
        line("0,-30 5,-44", INK, 4)
        + part("0,-32 13,-16 24,12 0,30 -24,12 -13,-16", "#bcd84a")
        + place(4, -38, vane(24, 12, GREEN), turn=-20)
    )
    slate = part(box(-112, -196, 224, 150), WOOD, flat(box(-100, -184, 200, 126), "#2c4048"), depth=4)
    chalk = (
        words(text, 0, y, 33, WHITE) for text, y in (("POTION'S", -148), ("TONIC'S", -110), ("PEAR'S", -72))
    )
    crate = part(
        box(-84, 0, 168, 74), WOOD, line("M-84,25 L84,25 M-84,50 L84,50", darker(WOOD, 0.5), 3), depth=7
    )
    return group(
        part(box(-8, -60, 16, 200), WOOD, depth=4),
        place(0, 0, slate, *chalk, turn=-3),
        scatter("-140,66,-16 -44,66,14 -92,56,2", [pear] * 3, 1.15),
        *(
            place(x, 52, flask(colour), turn=turn, scale=0.9)
            for x, colour, turn in ((52, RED, -10), (128, BLUE, 10))
        ),
        place(-90, 84, crate),
        place(90, 84, crate),
        *(words("’", x, y, 110, GOLD) for x, y in ((-160, -60), (160, -90), (150, 10), (-140, 30))),
    )


def lost_property() -> str:
    def umbrella(colour: str) -> str:
        return wire("0,0 0,-190 14,-208 30,-190", WOOD, 7) + part(
            "0,0! -22,-130! -8,-124 0,-138! 8,-124 22,-130!", colour, line("0,0 0,-134", INK, 2, 0.4)
        )

    brollies = (
        place(-60 + turn, 70, umbrella(colour), turn=turn, scale=size)
        for turn, colour, size in ((-24, RED, 1), (22, GOLD, 1.05), (-9, BLUE, 1.25), (8, GREEN, 1.15))
    )
    engine = group(
        part(
            [box(-46, -38, 62, 34), box(10, -62, 40, 58), polygon("-38,-36 -44,-66 -20,-66 -26,-36")],
            BLUE,
            flat(box(20, -52, 20, 18), GOLD),
        ),
        *(part(oval(x, 0, 15), RED, flat(oval(x, 0, 5), GOLD)) for x in (-26, 28)),
        *(part(oval(x, y, size), WHITE, depth=3) for x, y, size in ((-32, -84, 8), (-20, -108, 12))),
        part(fluffy("-34,-156 0,-186 50,-176 56,-142 6,-128", 26), WHITE),
    )
    tub = part(
        polygon("-150,20 30,20 16,160 -136,160"), WOOD, line("M-150,44 L30,44 M-150,138 L30,138", STEEL, 9)
    )
    return group(
        *brollies,
        tub,
        place(-60, 92, part(box(-52, -22, 104, 44), PAPER, depth=3), words("LOST", 0, 11, 32), turn=-5),
        place(112, 142, engine, scale=1.2),
    )
