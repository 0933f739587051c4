"""Vignettes with nobody in them."""

from random import Random

from tools.art.characters._beasts import fluffy, spots
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import (
    PAPER,
    scatter,
)
from tools.art.curves import box, oval, polygon, tube
from tools.art.faces import blush, mouth
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    contact_shadow,
    darker,
    flame,
    flat,
    gem,
    glow,
    group,
    lighter,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import Pose, limb
from tools.art.scenery.painting import Lamp
from tools.art.tower.props import (
    BLUE,
    GREEN,
    PURPLE,
    RED,
    STEEL,
    WARM,
    WOOD,
    chest,
    coin,
    coin_stack,
    flask,
    stripes,
)
from tools.art.tower.vignettes.folk import (
    BULB_NOSE,
    DARK,
    GRIMACE,
    GRIN,
    HEAVY_JAW,
    PALE,
    ROUND_JAW,
    SMIRK,
    SNUB_NOSE,
    TAN,
    arm,
    both_sides,
    bow_tie,
    counter,
    eyebrows,
    head,
    letter,
    moustache,
    round_eyes,
    side_hair,
    spectacles,
    spelt,
    steady_gaze,
    suit,
    torso,
    words,
)
from tools.art.tower.vignettes.settings import (
    CANDLELIGHT,
    DUSK,
    MOONLIGHT,
    beam,
    bookshelves,
    bottle_shelf,
    bulbs,
    drawers,
    fitting,
    floor,
    lantern,
    panelling,
    stone_wall,
    window,
)
from tools.art.tower.vignettes.signs import key, notice, open_umbrella
from tools.art.tower.vignettes.staging import Vignette


def ladder() -> Vignette:
    fur, pink = "#b0a0c0", "#f8a0b0"
    rails = group(
        *(
            part(tube(spine, 16), WOOD, brush(spine, darker(WOOD), 2), depth=4)
            for spine in ("44,436 92,70", "224,436 232,70")
        )
    )
    rungs = group(
        *(
            wire(f"{left},{y} 230,{y}", WOOD, 8) + place((left + 229) / 2, y, spelt(word), scale=scale)
            for word, left, y, scale in (("AAAA", 54, 356, 0.88), ("AABB", 82, 150, 0.74))
        )
    )
    face = group(
        *(
            part(oval(x, y, 29, 33), fur, flat(oval(x + 2, y + 2, 19, 23), pink))
            for x, y in ((24, -50), (-38, -40))
        ),
        part(box(36, 28, 14, 18), WHITE, line("43,28 43,46", INK, 1.5), ink=1.8),
        part(
            "-46,0 -24,-34 20,-34 50,-6 82,10 60,28 10,42 -30,34",
            fur,
            blush(-10, 18),
            flat(oval(40, 36, 44, 16), WHITE, 0.6),
        ),
        place(14, -10, round_eyes(fur, 0.35, 10, WOOD), place(0, -28, eyebrows(INK, 14, -12)), scale=0.66),
        brush("2,18 22,29 56,26", INK, 3.4),
        part(oval(81, 7, 9, 8), pink, ink=2),
        brush("54,14 30,6 6,10|60,18 80,32 96,34", WHITE, 2),
    )
    mouse = group(
        contact_shadow(0, 150, 66),
        part(tube("-30,120 -76,130 -100,108 -122,124", 11, 4), pink),
        *(
            limb(leg, fur, 28, 14) + part(oval(x, 146, 22, 9), pink)
            for leg, x in (("-14,104 -30,126 -30,142", -22), ("18,104 40,118 38,142", 48))
        ),
        part(oval(0, 76, 46, 54), "#3f9a78", flat(oval(16, 84, 22, 46), PAPER)),
        part(tube("-26,36 4,44 32,34", 15), RED),
        face,
        place(2, 88, spelt("AAAB"), scale=0.78, turn=-12),
        *(part(oval(x, y, 11, 9), pink, ink=2) for x, y in ((-30, 114), (40, 99))),
    )
    return Vignette(
        stone_wall()
        + bookshelves(250, 440, 348, 7)
        + window(150, 44, 40, 120)
        + floor(356, "#9888b8", "#786898")
        + beam("270,70 350,70 280,400 60,400", GOLD, 0.25),
        group(
            part(box(226, 116, 220, 14), WOOD, depth=4),
            glow(316, 80, 90, GOLD, 0.9),
            place(316, 84, chest(), scale=0.8),
            place(376, 112, coin_stack(3), scale=0.8),
            rails,
            rungs,
            place(328, 266, mouse),
        ),
        "#585088",
        (Lamp(316, 80, 210, "#ffc868", 1.4), Lamp(150, 300, 150, MOONLIGHT, 0.5)),
        group(
            *(line(rounded_box(x, 236, 31, 34, 5), GOLD, 2.5, dash="6 5") for x in range(80, 200, 35)),
            sparkles(316, 80, 66),
        ),
    )


def fairground() -> Vignette:
    blazer, hair = "#e04858", "#5a3028"
    boater = part(oval(0, 0, 80, 14), "#f0d080", shade=WARM) + part(
        "-48,0! -46,-36! 0,-41 46,-36! 48,0! 0,6", "#f0d080", line("-50,-8 0,-3 50,-8", BLUE, 14), shade=WARM
    )
    barker = (
        side_hair(hair)
        + head(
            TAN,
            HEAVY_JAW,
            BULB_NOSE,
            place(0, 6, GRIN, scale=1.2),
            steady_gaze(GREEN, hair, (-14, 12)),
            place(27, 37, moustache(hair)),
        )
        + place(0, -52, boater, turn=-10)
    )
    plaits = both_sides(part(fluffy("52,-30 76,-50 96,-26 76,-2", 16), "#f08030"))
    visor = part("-52,-20! -44,-54 0,-68 46,-54 56,-30! 10,-40", "#f08030") + part(
        "-50,-36! 10,-46 56,-42! 84,-20! 20,-28", "#40c880", depth=3
    )
    child = torso(BLUE) + place(
        0,
        -58,
        plaits,
        head(PALE, ROUND_JAW, SNUB_NOSE, SMIRK, steady_gaze(BLUE, "#c05820", (16, 16), 0.6)),
        spots("-20,24,2 -10,28,2 -24,32,2", WARM),
        visor,
        scale=1.15,
    )
    awning = group(
        *(
            part(
                f"{x},-4! {x + 44},-4! {x + 44},48 {x + 22},66 {x},48",
                (RED, WHITE)[x // 44 % 2],
                depth=5,
                ink=2,
            )
            for x in range(0, 440, 44)
        )
    )
    goldfish = fitting(oval(0, 0, 25, 23), "#a0e0f8") + fitting(
        "-14,2 0,-6 10,0! 18,-7! 18,9! 10,4! 0,10", "#ff8030"
    )
    return Vignette(
        place(0, 220, flat(box(0, -220, 440, 440), "#6848b0"), stripes("#9068d0", 0, 440, 28))
        + bottle_shelf(250, 380, 170)
        + fitting(box(380, 170, 60, 8), WOOD)
        + place(398, 146, goldfish)
        + bulbs("0,80 110,104 220,82 330,104 440,80", 13),
        group(
            awning,
            place(352, 300, child, flip=True, scale=0.62),
            place(
                124,
                250,
                arm("56,30 106,36 130,-6", blazer, TAN),
                suit(blazer, GOLD, stripes(WHITE, -100, 100, 12), girth=92),
                place(8, 28, bow_tie(BLUE)),
                place(0, -68, barker, turn=-6, scale=1.05),
            ),
            counter(358, "#5870d8"),
            arm("68,282 46,338 92,350", blazer, TAN, "limp"),
            wire("20,384 120,398 220,404 320,398 420,384", GOLD, 3),
            scatter("164,394,6 220,396,0 276,394,-6", map(letter, "ABC"), 1.1),
            scatter("282,360,0 400,360,0 318,364,0", map(coin_stack, (4, 6, 2)), 0.85),
            arm("376,318 384,346 366,346", BLUE, PALE, "fist", place(-4, -18, coin(), scale=0.7)),
        ),
        DUSK,
        (Lamp(110, 100, 170, CANDLELIGHT, 1.0), Lamp(330, 110, 190, CANDLELIGHT, 1.2)),
    )


def greengrocer() -> Vignette:
    shirt, hair = "#f0e0c0", "#3a2838"
    pear = brush("0,-26 4,-42", "#54302c", 4) + part(
        "0,-30 11,-16 22,8 12,24 -12,24 -22,8 -11,-16",
        "#b8d848",
        blush(8, 10, radius=14),
        brush("8,-8 14,4", WHITE, 3),
        ink=2,
        shade="#3f7a6a",
    )
    apostrophe = part("0,-14 13,-6 12,12 -6,30! 1,12! -12,2", GOLD, shade=WARM, ink=2, depth=3)
    cap = part(
        "-58,4! -54,-28 0,-42 48,-26 84,4! 30,-2",
        "#8a7058",
        line("M-30,-46 v50 M0,-46 v50 M30,-46 v50 M-60,-18 H70", INK, 1.5, 0.35),
    )
    face = (
        side_hair(hair)
        + head(
            DARK,
            HEAVY_JAW,
            BULB_NOSE,
            place(0, 3, GRIN, scale=1.15),
            steady_gaze(WOOD, hair, (-16, -16), width=10),
        )
        + place(0, -44, cap, turn=-6)
    )
    apron = (
        part("-44,40! 52,40! 74,200! -66,200!", "#3f9a58", stripes("#78c888", -80, 80, 10))
        + wire("-38,42 -30,0", GREEN)
        + wire("46,42 38,0", GREEN)
    )
    wares = (
        (-52, -24, place(0, 2, flask(RED), scale=0.48)),
        (22, -24, place(0, 2, flask(BLUE), scale=0.48)),
        (-16, 30, place(0, 6, pear, scale=0.72)),
    )
    lines = (
        place(x, y, ware, place(22, -10, apostrophe, scale=0.42), words("S", 39, 16, 32, WHITE))
        for x, y, ware in wares
    )
    sign = (
        wire("M-56,-64 V-160 M56,-64 V-160", STEEL, 2)
        + part(box(-86, -66, 172, 132), WOOD, flat(box(-77, -57, 154, 114), "#244c48"), depth=4)
        + group(*lines)
    )
    crate = part(
        box(-100, 0, 200, 70),
        WOOD,
        line("M-100,22 H100 M-100,44 H100", darker(WOOD, 0.6), 2.5),
        spots("-90,11,2 90,11,2 -90,33,2 90,33,2", INK),
        depth=6,
    )
    awning = group(
        *(
            fitting(f"{x},-4! {x + 40},-4! {x + 40},48 {x + 20},64 {x},48", (GREEN, WHITE)[x // 40 % 2])
            for x in range(0, 440, 40)
        )
    )
    return Vignette(
        stone_wall("#c08868", 22)
        + bottle_shelf(230, 440, 270, 4)
        + panelling(300, "#487860")
        + awning
        + lantern(40, 112, scale=0.9),
        group(
            place(330, 128, sign, turn=3),
            place(
                130,
                242,
                arm("56,32 104,74 150,62", shirt, DARK),
                torso(shirt, girth=96),
                apron,
                place(0, -68, face, turn=-4, scale=1.08),
                arm("-58,34 -92,90 -60,116", shirt, DARK, "limp"),
            ),
            place(318, 226, apostrophe, scale=1.4),
            scatter("44,366,-10 84,360,6 124,366,-4 164,360,10 198,368,4", [pear] * 5),
            scatter("262,358,-8 310,356,4", map(flask, (RED, BLUE)), 0.72),
            scatter("356,364,-30 384,356,20 408,366,60 374,330,-10 402,328,30", [apostrophe] * 5),
            place(106, 378, crate),
            place(318, 378, crate, scale=1.1),
            place(330, 402, notice(90, 32, words("1'2'3'", 0, 7, 20, RED)), turn=-3),
        ),
        "#8470a0",
        (Lamp(40, 112, 200, CANDLELIGHT, 1.1), Lamp(340, 240, 170, GOLD, 0.7)),
        sparkles(314, 238, 42, count=5),
    )


def lost_property() -> Vignette:
    def umbrella(colour: str) -> str:
        return (
            line("M0,-40 V-62 C0,-78 18,-78 18,-62", "#d8a060", 4)
            + fitting("0,40! -14,-40! -5,-35! 0,-42! 5,-35! 14,-40!", colour)
            + line("0,36 0,-38", INK, 1, 0.5)
        )

    chance, cardigan, hair = Random(3), "#e08838", "#c04878"
    racks = group(
        *(
            place(
                x, y, umbrella(chance.choice((RED, BLUE, GREEN, GOLD, PURPLE))), turn=chance.uniform(-12, 12)
            )
            for y in (96, 290)
            for x in range(10, 450, 24)
        )
    )
    beehive = part(
        fluffy("-60,0 -72,-40 -56,-90 -10,-114 38,-96 58,-56 52,-42 20,-52 -34,-36", 24),
        hair,
        scatter(
            "-46,-56,0 -24,-90,70 14,-88,140 30,-64,200 -10,-64,20",
            [line("M-8,4 C-9,-11 11,-11 9,2 C7,9 -2,7 0,0", lighter(hair), 2.6)] * 5,
        ),
    ) + wire("20,-78 76,-104", GOLD, 4)
    face = (
        head(
            TAN,
            ROUND_JAW,
            SNUB_NOSE,
            mouth(Pose.IDLE, "#b02858", smile=-0.7),
            steady_gaze(PURPLE, darker(hair), (-4, -18), 0.95, True, 5) + place(18, 8, spectacles("#40c8c0")),
        )
        + beehive
        + gem(-52, 34, 6, "#40c8c0")
    )
    train = group(
        part(polygon("20,-12 16,-40 38,-40 34,-12"), GOLD),
        part(rounded_box(-16, -18, 62, 32, 12), BLUE, line("M10,-20 v40 M26,-20 v40", GOLD, 3)),
        part(box(-46, -38, 34, 52), RED, flat(box(-38, -30, 18, 16), "#ffe890")),
        part(box(-52, -44, 46, 8), INK),
        *(gem(x, 18, 8, RED) for x in (-28, 4, 32)),
    )
    thought = (
        spots("372,146,4 364,132,6", WHITE)
        + part(fluffy("330,98 346,78 384,78 400,98 380,116 346,116", 18), WHITE, ink=2)
        + words("?", 365, 110, 34, PURPLE)
    )
    temper = (
        flame(0, 34, 84, RED, "#ff9030")
        + place(0, 4, round_eyes(RED, 0.35, 26, GOLD), scale=0.45)
        + place(0, 24, GRIMACE, scale=0.6)
    )
    jar = part(
        rounded_box(-36, -46, 72, 88, 16),
        "#603058",
        temper,
        brush("24,-32 28,0 24,28", WHITE, 5, 0.6),
        depth=3,
    ) + part(rounded_box(-30, -58, 60, 14, 4), GOLD, shade=WARM)
    return Vignette(
        flat(box(0, 0, 440, 440), "#685070")
        + racks
        + fitting(box(-4, 116, 448, 18), WOOD)
        + drawers(4, 142, 11, 2)
        + panelling(316)
        + lantern(50, 96),
        group(
            part(box(280, 214, 170, 10), WOOD, depth=3),
            place(354, 188, train, scale=0.9),
            thought,
            place(
                170,
                262,
                suit(cardigan, "#48a8a0"),
                beads("-22,14 6,42 38,14", 8, 4.5, WHITE),
                place(0, -68, face, turn=-7, scale=1.08),
            ),
            counter(368),
            arm("114,294 96,356 116,292", cardigan, TAN, "fist"),
            arm("228,294 256,352 214,360", cardigan, TAN, "limp"),
            place(356, 328, jar, turn=5),
            part("26,368! 32,346 50,338 68,346 74,368!", GOLD, shade=WARM) + gem(50, 333, 3, GOLD),
            place(
                220,
                404,
                notice(
                    150,
                    42,
                    place(-44, 0, open_umbrella(INK)),
                    words("?", -2, 11, 32, INK),
                    place(42, -1, key(INK), turn=-25),
                    colour=GOLD,
                    ink=INK,
                ),
            ),
        ),
        DUSK,
        (Lamp(50, 96, 240, CANDLELIGHT, 1.2), Lamp(356, 320, 150, "#ff7050", 1.1)),
    )
