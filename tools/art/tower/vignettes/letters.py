"""Vignettes of letters with lives of their own."""

from tools.art.characters._beasts import TONGUE, droplet, fluffy, spots
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER, scatter
from tools.art.curves import box, oval, polygon, star, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    clip,
    darker,
    fade,
    flat,
    gem,
    glow,
    group,
    line,
    part,
    place,
)
from tools.art.scenery.markup import arch
from tools.art.scenery.painting import Lamp
from tools.art.tower.props import BLUE, GREEN, PURPLE, RED, STEEL, WARM, WOOD, stripes
from tools.art.tower.vignettes.folk import (
    BULB_NOSE,
    DARK,
    FROWN,
    GRIMACE,
    GRIN,
    HEAVY_JAW,
    LONG_JAW,
    PALE,
    SHARP_NOSE,
    SMIRK,
    TAN,
    WAIL,
    arm,
    bow_tie,
    head,
    living_tile,
    moustache,
    round_eyes,
    spectacles,
    steady_gaze,
    suit,
    thin_arm,
    tile_legs,
    torso,
    trilby,
    wide_gaze,
    words,
)
from tools.art.tower.vignettes.settings import (
    CANDLELIGHT,
    DUSK,
    MOONLIGHT,
    beam,
    bottle_shelf,
    candle,
    fitting,
    floor,
    lantern,
    night_sky,
    papered_wall,
    rain,
    stone_wall,
    window,
    woods,
)
from tools.art.tower.vignettes.signs import lifebuoy, magnifier, notice, padlock, scribble, speech, suitcase
from tools.art.tower.vignettes.staging import Vignette

HANDWRITING = "#53291f"


def bailiff() -> Vignette:
    doorway = arch(220, 44, 86, 330)
    planks = line("M162,40 V330 M191,40 V330 M220,40 V330 M249,40 V330 M278,40 V330", INK, 2, 0.5)
    door = (
        line(doorway, INK, 26)
        + line(doorway, "#c0b0c0", 22)
        + fitting(doorway, "#4068c0")
        + clip(doorway, planks)
    )
    steps = fitting(box(10, 326, 420, 34), "#b0a4c0") + fitting(box(-6, 358, 452, 34), "#a094b4")
    shawl = part(
        "-66,10! -66,-56 -40,-86 0,-92 42,-84 62,-54 60,6! 50,-44 36,-68 0,-72 -36,-68 -50,-44",
        "#c04878",
        spots("-56,-40,3 -44,-72,3 -14,-82,3 18,-82,3 46,-68,3", WHITE),
    )
    cap = part(
        "-54,-62! -44,-88 10,-94 48,-76 74,-62! 20,-64",
        "#6a8a58",
        line("M-30,-96 v40 M-6,-96 v40 M18,-96 v40 M-60,-78 H60", INK, 1.5, 0.35),
    )
    return Vignette(
        stone_wall("#a87870", 22)
        + door
        + floor(390, "#7880b0", "#8890c0")
        + steps
        + lantern(366, 104, scale=1.2)
        + window(52, 90, 28, 190),
        group(
            place(220, 160, part(box(-100, -9, 200, 18), WOOD, depth=3), turn=14),
            place(
                220,
                140,
                notice(132, 48, place(-42, 0, padlock(RED, PAPER)), words("AEIOU", 15, 8, 23, RED)),
                turn=-7,
            ),
            place(
                76,
                296,
                tile_legs(),
                living_tile("D", WAIL, 0.25, -24),
                shawl,
                thin_arm("50,20 72,40 84,26"),
                scale=0.92,
                turn=-4,
            ),
            place(270, 300, tile_legs(BLUE), living_tile("F", FROWN, 0.5, -20), cap, scale=0.88, turn=3),
            place(
                370,
                308,
                tile_legs(RED),
                living_tile("G", GRIMACE, 0, -22),
                thin_arm("-54,16 -70,44 -50,58", "limp"),
                scale=0.82,
                turn=-6,
            ),
        ),
        "#5c5c9c",
        (Lamp(366, 104, 240, CANDLELIGHT, 1.5),),
        line(rounded_box(134, 246, 76, 108, 12), GOLD, 3, dash="9 8")
        + place(102, 300, droplet(), scale=0.6)
        + rain()
        + place(126, 176, speech(84, lifebuoy())),
    )


def stowaway() -> Vignette:
    uniform, fur = "#3850a8", "#f09a40"
    cap = (
        part("-52,0! -70,-34 0,-54 70,-44 54,-2!", uniform, line("-56,-6 56,-8", RED, 13))
        + part("-14,-4! 54,-6! 84,12! 30,12", "#2c2446", depth=3)
        + part(star(24, -28, 13), GOLD, ink=1.6, drop=0)
    )
    face = head(
        PALE,
        HEAVY_JAW,
        BULB_NOSE,
        "",
        steady_gaze(WOOD, WOOD, (22, -10), 0.6, width=10),
        place(26, 44, moustache("#8a4a2c"), scale=1.2),
    ) + place(0, -44, cap)
    cat = (
        part(
            [oval(0, 0, 36, 30), polygon("-34,-8 -32,-50 -6,-26"), polygon("34,-8 32,-50 6,-26")],
            fur,
            brush("0,-30 0,-18|-10,-29 -8,-19|10,-29 8,-19", WARM, 4),
        )
        + place(0, -4, round_eyes(fur, iris=GREEN), scale=0.55)
        + flat(polygon("-5,10 5,10 0,16"), TONGUE)
        + brush("-10,19 0,17 10,19", INK, 2.5)
    )
    gate = arch(300, 60, 96, 350)
    return Vignette(
        stone_wall()
        + line(gate, "#c0b0c8", 20)
        + clip(
            gate,
            night_sky(),
            woods(320),
            line("M230,0 V150 M265,0 V150 M300,0 V150 M335,0 V150 M370,0 V150 M200,126 H400", INK, 5),
        )
        + floor(346, "#9088b0", "#706898")
        + lantern(186, 96),
        group(
            place(
                300,
                62,
                notice(
                    116,
                    46,
                    place(-20, 0, suitcase(GOLD, uniform)),
                    place(25, 0, magnifier(GOLD)),
                    colour=uniform,
                    ink=GOLD,
                ),
            ),
            place(
                78,
                258,
                torso(uniform, beads("22,50 26,130", 4, 5, GOLD), line("-90,150 0,158 90,150", INK, 20)),
                place(4, -62, face, turn=8),
                arm("-50,34 -36,104 44,104", uniform, WHITE, "open", cuff=GOLD),
            ),
            part(
                tube("296,340 300,390 340,404 362,384", 16), fur, line("M290,372 h22 M324,392 v22", WARM, 5)
            ),
            place(302, 196, part(oval(0, 60, 26, 50), fur), cat, turn=5),
            place(
                248,
                300,
                tile_legs(),
                place(0, 0, living_tile("", GRIMACE, 0, -16), flip=True),
                place(2, 38, scribble("nulgn", HANDWRITING), scale=1.4),
                place(-8, -72, trilby(WOOD), scale=0.62, turn=-10),
                turn=4,
                scale=0.95,
            ),
            place(
                356,
                300,
                tile_legs(BLUE),
                living_tile("", SMIRK, 0.5, -12),
                place(2, 38, scribble("lnugl", HANDWRITING), scale=1.4),
                place(10, -72, trilby(PURPLE), scale=0.62, turn=10),
                turn=-4,
                scale=0.95,
            ),
        ),
        DUSK,
        (Lamp(186, 96, 260, CANDLELIGHT, 1.3),),
        place(196, 232, droplet(), turn=-30, scale=0.7),
    )


def lineup() -> Vignette:
    heights = group(
        *(
            line(f"M0,{y} H440", INK, 2, 0.5) + words(str(7 - index), 34, y - 5, 18, INK)
            for index, y in enumerate(range(70, 330, 44))
        )
    )
    disguise = (
        place(2, -34, spectacles(INK), scale=0.85)
        + place(4, -6, moustache("#2c2446"), scale=0.7)
        + part(oval(5, -18, 11, 10), "#ff9080", ink=2)
    )
    shade = (
        wire("262,0 262,48", INK, 2)
        + glow(262, 76, 60, "#fff0c0", 0.9)
        + part(oval(262, 74, 13), WHITE, drop=0)
        + part("222,72! 238,52 262,44 286,52 302,72!", "#3f9a78")
    )
    tweed = "#b08850"
    inspector = torso(
        tweed, line("M-60,0 V200 M-30,0 V200 M0,0 V200 M30,0 V200 M60,0 V200 M-90,30 H90", INK, 2, 0.25)
    ) + place(
        0,
        -56,
        head(DARK, LONG_JAW, BULB_NOSE, FROWN, steady_gaze(GOLD, INK, (20, -8), 0.6)),
        place(0, -44, trilby(tweed)),
        wire("30,54 54,72 80,70", "#54302c"),
        part(rounded_box(72, 48, 24, 28), WOOD),
        turn=-8,
    )
    return Vignette(
        fade(box(0, 0, 440, 440), "#90a8c8", "#b8c8d8")
        + heights
        + floor(284, "#8890a8", "#606888")
        + beam("240,70 284,70 370,380 156,380", "#fff0c0", 0.7),
        group(
            shade,
            place(66, 206, tile_legs(), living_tile("A", FROWN, 0.55, 6), scale=0.76),
            place(152, 204, tile_legs(GREEN), living_tile("E", SMIRK, 0.4, 16, iris=GREEN), scale=0.82),
            place(
                378,
                248,
                tile_legs(BLUE),
                place(0, 0, living_tile("O", FROWN, 0.35, 18), flip=True),
                scale=0.78,
            ),
            place(
                266,
                204,
                tile_legs(RED),
                thin_arm("50,6 76,-22 72,-58"),
                living_tile("7", "", 0, -22, "#ffc0b0"),
                disguise,
                scale=1.1,
                turn=3,
            ),
            place(
                290,
                376,
                notice(130, 42, words("A E I O U", 0, 7, 22, WHITE), colour="#3a3050", ink=WHITE),
                turn=-2,
            ),
            place(84, 400, inspector, scale=0.8),
        ),
        "#585c90",
        (Lamp(262, 150, 190, "#ffe8b0", 1.0),),
        scatter("204,120,-40 222,100,-20", [droplet()] * 2, 0.75),
    )


def barber() -> Vignette:
    hair = "#f07830"
    curls = scatter(
        "-50,-96,0 -10,-126,60 36,-110,120 60,-76,200 -70,-56,-40 0,-90,20",
        [line("M-9,4 C-10,-12 12,-12 10,2 C8,10 -2,8 0,0", darker(hair, 0.45), 3)] * 6,
    )
    mop = part(fluffy("-78,-20 -86,-86 -44,-142 30,-146 80,-96 76,-24 0,-40", 32), hair, curls)
    cape = part(
        "-50,62! 0,72 50,62! 88,120 100,170! 0,184 -100,170! -88,120",
        WHITE,
        stripes("#78b0f0", -110, 110, 15),
        brush("-40,84 -60,160|40,84 62,160", INK, 5, 0.25),
    )
    blade = part("0,8! -7,-10 2,-74! 8,-8", STEEL, ink=2, depth=3) + wire(oval(-2, 24, 10, 14), GOLD, 4)
    scissors = place(
        0, -26, place(0, 0, blade, turn=-20), place(0, 0, blade, turn=20, flip=True), gem(0, 0, 2.5, GOLD)
    )
    slick = part(
        "-54,-2! -58,-40 -24,-70 14,-72 34,-84 58,-62 54,-34! 20,-50! -10,-42 -38,-30",
        "#3a2848",
        brush("-40,-46 -16,-60 10,-60", "#a898d8", 4),
    )
    face = (
        head(
            TAN,
            LONG_JAW,
            SHARP_NOSE,
            place(0, 9, GRIMACE),
            wide_gaze(TAN, "#3a2848", (-24, -24), 0.55),
            place(26, 39, moustache("#3a2848"), scale=0.7),
        )
        + slick
    )
    pole = rounded_box(20, 90, 26, 170, 12)
    return Vignette(
        papered_wall("#58b0a8", 290)
        + fitting(oval(160, 150, 100, 116), GOLD)
        + fitting(oval(160, 150, 90, 106), "#5878b0")
        + brush("190,62 232,112|176,70 226,130", WHITE, 6, 0.5)
        + bottle_shelf(280, 440, 96)
        + fitting(pole, WHITE)
        + clip(pole, *(line(f"10,{y} 56,{y - 26}", (RED, BLUE)[y // 24 % 2], 11) for y in range(96, 300, 24)))
        + floor(366, "#f0e8e0", "#484068")
        + lantern(266, 66, scale=0.8),
        group(
            place(
                352,
                256,
                suit(WHITE, RED, girth=68),
                place(8, 30, bow_tie(BLUE)),
                place(0, -72, face, turn=-8),
                flip=True,
                scale=0.95,
            ),
            part(
                rounded_box(44, 200, 184, 230, 36),
                "#c03048",
                spots("62,250,3 62,290,3 210,250,3 210,290,3", GOLD),
            ),
            place(
                136,
                246,
                mop,
                living_tile("", SMIRK, 0.5, -10),
                place(1, 38, scribble("lgnllg", HANDWRITING), scale=1.3),
                part(fluffy("-58,-68 -30,-90 30,-90 58,-68 10,-74", 22), hair),
                cape,
                scale=1.05,
            ),
            arm("306,290 286,346 256,306", WHITE, TAN, "fist", place(0, -6, scissors, turn=-4)),
        ),
        DUSK,
        (Lamp(266, 70, 290, "#ffc880", 1.0),),
        brush("206,196 200,210 204,226|278,194 284,208 280,224|196,190 189,210 194,230", WHITE, 3)
        + scatter("408,130,30 296,122,-30", [droplet()] * 2, 0.75),
    )


def silent() -> Vignette:
    def nightcap(colour: str) -> str:
        cone = part(
            "-54,-68! -40,-108 10,-126 60,-108 84,-64! 56,-84! 52,-68!",
            colour,
            line("M-30,-130 L-14,-60 M6,-130 L16,-60 M48,-126 L38,-60", WHITE, 8, 0.7),
        )
        return (
            cone
            + part(tube("-52,-72 0,-78 52,-72", 15), WHITE)
            + part(fluffy("74,-60 84,-70 95,-60 84,-49", 9), WHITE, ink=2)
        )

    patches = (
        flat(box(x, y, 40, 34), ("#5878e0", "#8a60d0", "#48a8b8")[(x // 40 + y // 34) % 3])
        + flat(star(x + 20, y + 17, 7), GOLD)
        for x in range(180, 440, 40)
        for y in range(306, 440, 34)
    )
    quilt = part(
        "214,326! 320,316 436,326! 446,410! 320,420 196,410!",
        BLUE,
        *patches,
        line("204,332 320,322 446,332", WHITE, 20),
    )
    bedhead = part(
        "222,340! 222,210! 320,168 420,210! 420,340!",
        WOOD,
        line("234,330 234,218 320,182 408,218 408,330", darker(WOOD), 3),
    ) + beads("222,200 420,200", 2, 12, GOLD)
    return Vignette(
        papered_wall("#7878d0", 270)
        + window(330, 36, 44, 150)
        + floor(370)
        + fitting(oval(120, 406, 112, 24), "#b04868")
        + line(oval(120, 406, 96, 17), GOLD, 2),
        group(
            bedhead,
            part("238,240! 320,232 406,240! 402,280 408,320! 236,320! 242,280", WHITE),
            place(
                324,
                256,
                place(0, 0, living_tile("", FROWN, 0.45, 16), nightcap(GREEN), flip=True),
                words("B", 0, 60, 60),
                turn=6,
                scale=0.88,
            ),
            quilt,
            place(
                114,
                278,
                tile_legs("#f090b0"),
                thin_arm("50,20 74,36 88,18", "fist"),
                living_tile("K", GRIN, 0.3, -12),
                place(0, 0, nightcap(RED), flip=True),
                thin_arm("-54,14 -68,40 -58,56", "limp"),
                scale=1.12,
            ),
            candle(222, 280, 1.1),
        ),
        "#5454a0",
        (Lamp(208, 224, 180, CANDLELIGHT, 1.3), Lamp(330, 90, 120, MOONLIGHT, 0.8)),
        glow(222, 224, 54, CANDLELIGHT, 0.45) + place(196, 98, speech(116)),
    )
