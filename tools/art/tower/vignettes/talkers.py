"""Vignettes of creatures and things that answer back."""

from tools.art.characters._beasts import TONGUE, fangs, fluffy, maw, shaggy, spots
from tools.art.characters._creatures import rounded_box, tufts, wire
from tools.art.characters._props import PAPER, fringe, open_book, scatter, vane
from tools.art.curves import box, oval, polygon, star, tube
from tools.art.faces import blush
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    clip,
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
    sparkle,
    sparkles,
)
from tools.art.rig import hand_on, limb
from tools.art.scenery.markup import arch
from tools.art.scenery.painting import Lamp
from tools.art.tower.props import BLUE, GREEN, PURPLE, RED, STEEL, STONE, WARM, WOOD, coin, coin_stack, sword
from tools.art.tower.vignettes.folk import (
    FROWN,
    GRIN,
    HOOKED_NOSE,
    LONG_JAW,
    arm,
    both_sides,
    bow_tie,
    eyebrows,
    head,
    pointed_hat,
    round_eyes,
    side_hair,
    spectacles,
    steady_gaze,
    thin_arm,
)
from tools.art.tower.vignettes.settings import (
    CANDLELIGHT,
    DUSK,
    MOONLIGHT,
    beam,
    bookshelves,
    bottle_shelf,
    candle,
    cobweb,
    drawers,
    fitting,
    floor,
    lantern,
    moon,
    motes,
    night_sky,
    rain,
    stone_wall,
    window,
    woods,
)
from tools.art.tower.vignettes.signs import scribble, snowflake, speech, tick
from tools.art.tower.vignettes.staging import Vignette


def safe() -> Vignette:
    metal = "#3fa098"
    dial = part(oval(0, 0, 27), STEEL, line(oval(0, 0, 21), INK, 5, dash="2 7", cap="butt")) + gem(
        0, 0, 8, RED
    )
    scrolls = both_sides(
        line("M84,-70 C84,-100 56,-100 58,-86 C60,-78 70,-82 68,-88 M84,80 C84,108 56,108 58,94", GOLD, 2.5)
    )
    grin = maw(
        "-66,36! 0,52 68,32! 42,86 0,98 -42,86",
        scatter("-22,96,0 18,92,20 0,82,0", [coin()] * 3, 0.8),
        line("-66,38 0,54 68,34", WHITE, 18),
        line("M-34,40 v18 M0,48 v18 M34,40 v18", INK, 1.5),
    )
    body = group(
        both_sides(part("60,120! 100,120! 108,152! 56,152!", GOLD, shade=WARM)),
        part(polygon("-110,-128 -146,-108 -146,112 -110,132"), darker(metal, 0.4), depth=4),
        part(
            rounded_box(-118, -130, 236, 264, 20),
            darker(metal, 0.2),
            line(rounded_box(-109, -121, 218, 246, 14), GOLD, 5, dash="0.1 19"),
        ),
        part(
            rounded_box(-99, -111, 198, 226, 14),
            metal,
            scrolls,
            blush(-66, 14, radius=30),
            blush(70, 10, radius=28),
            brush("56,-104 88,-66", WHITE, 8, 0.3),
            depth=9,
        ),
        *(part(rounded_box(-112, y, 20, 38, 6), GOLD, depth=4, shade=WARM) for y in (-76, 50)),
        place(
            0,
            -46,
            round_eyes(metal, iris=GOLD, pupil=1.15),
            place(0, -29, eyebrows(GOLD, -14, -14)),
            scale=1.45,
        ),
        grin,
        place(4, 12, dial),
    )
    hoard = scatter("30,400,0 66,416,0 104,426,0 372,424,0 408,408,0", map(coin_stack, (7, 4, 2, 3, 6)))
    vault = arch(220, 10, 170, 360)
    return Vignette(
        stone_wall("#9080a0")
        + line(vault, "#c0a8b0", 24)
        + clip(vault, drawers(30, 14, 9, 12, "#a88860"))
        + floor(350, "#9080a0", "#706088")
        + lantern(62, 96),
        contact_shadow(214, 408, 150)
        + limb("330,280 382,262 384,214", STEEL, 20, 18)
        + hand_on("382,250 384,214", "open", WHITE, 1.1)
        + place(224, 258, body, turn=3)
        + hoard,
        DUSK,
        (Lamp(62, 96, 220, CANDLELIGHT, 1.3), Lamp(390, 380, 150, GOLD, 0.9)),
        cobweb(12, 190, 76, -30)
        + cobweb(116, 126, 50)
        + place(
            330,
            80,
            speech(
                140,
                place(-42, 0, snowflake(BLUE)),
                line("M-18,0 H10 M2,-8 L10,0 L2,8", INK, 3.4),
                flame(36, 17, 38),
            ),
        )
        + sparkle(44, 334, 10)
        + sparkle(404, 350, 9),
    )


def knitting() -> Vignette:
    def ball(colour: str) -> str:
        strands = (
            "M-50,-20 Q0,-30 44,20 M-50,-8 Q-2,-20 38,30 M-50,4 Q-4,-8 30,40 M-44,22 Q-10,12 10,50 "
            "M-20,-50 Q-6,-36 -2,-20 M-4,-52 Q10,-34 10,-14 M12,-52 Q26,-30 22,-4 M30,-44 Q42,-20 36,10"
        )
        return part(oval(0, 0, 44), colour, line(strands, darker(colour, 0.5), 2.5))

    fur, bib = "#6a5c98", "#ece4f8"
    ear = part("24,-44! 58,-84 76,-92! 80,-50 66,-14!", fur, flat("42,-42! 69,-76! 66,-30!", "#f098b0"))
    face = group(
        both_sides(ear),
        part(
            shaggy("-84,14 -62,-40 0,-58 62,-40 84,14 48,52 0,62 -48,52", 26, 0.25),
            fur,
            brush("0,-58 0,-34|-18,-56 -14,-38|18,-56 14,-38", darker(fur, 0.5), 8),
            depth=12,
        ),
        place(0, -8, round_eyes(fur, 0.42, 8, "#a8e040"), scale=1.25),
        maw(
            "-26,36! 0,38 28,34! 14,52 -10,53",
            flat(oval(0, 54, 12, 8), TONGUE),
            fangs("-14,38 16,38", 2, 12, 8),
        ),
        part(
            [oval(-16, 28, 20, 13), oval(16, 28, 20, 13)],
            bib,
            line("0,20 0,38", INK, 2),
            ink=2,
            depth=3,
            drop=2,
        ),
        part("-9,14! 9,14! 0,25!", "#f088a8", ink=1.8, drop=0),
        both_sides(brush("30,26 70,18 108,20|30,32 68,34 102,44", WHITE, 2.4)),
    )
    cat = group(
        part(
            tube("60,170 130,140 126,70 152,30", 30, 36, 24),
            fur,
            line("M106,110 h46 M108,78 l40,10", darker(fur, 0.5), 9),
        ),
        part(
            shaggy("-48,20 48,20 84,110 78,184 0,192 -78,184 -84,110", 34, 0.16),
            fur,
            flat(shaggy("-30,40 30,40 42,100 0,168 -42,100", 20), bib),
            tufts("-60,130,10 62,130,-10", darker(fur, 0.5)),
        ),
        both_sides(part(oval(44, 186, 30, 16), bib, line("M40,186 v16 M54,186 v16", INK, 2))),
        limb("-50,70 -92,70 -108,26", fur, 36, 30),
        part(oval(-110, 16, 21), bib, spots("-110,22,8 -121,10,4 -111,5,4 -100,9,4", "#f098b0")),
        place(0, -12, face, turn=-8),
    )
    hearth = arch(360, 170, 62, 350)
    return Vignette(
        stone_wall("#b88878")
        + line(hearth, "#d8b8a0", 22)
        + flat(hearth, "#301420")
        + flame(346, 350, 110)
        + flame(388, 350, 86)
        + bottle_shelf(270, 440, 140)
        + window(66, 70, 36, 190)
        + floor(348)
        + fitting(oval(210, 400, 196, 36), "#308888")
        + line(oval(210, 400, 176, 27), GOLD, 2),
        group(
            place(200, 204, cat),
            place(212, 142, pointed_hat("#3c3060", GREEN), scale=0.55, turn=-4),
            wire("70,380 122,318 200,300 270,270 256,258", RED, 4),
            wire("284,320 200,362 120,344", RED, 4),
            wire("84,212 62,260 76,344", RED, 4),
            wire("356,384 280,362 190,312 130,270 100,236 104,200 70,206 90,250", GOLD, 4),
            wire("122,366 210,340 280,296 330,300 346,282", GOLD, 4),
            wire("M26,318 L96,410 M100,322 L44,412", STEEL, 4),
            place(66, 380, ball(RED)),
            place(362, 390, ball(GOLD), turn=70, scale=0.82),
        ),
        DUSK,
        (Lamp(366, 290, 240, "#ff9848", 1.5), Lamp(66, 130, 120, MOONLIGHT, 0.7)),
    )


def tombstone() -> Vignette:
    mist = "#c8f0f8"
    epitaph = group(
        *(
            place(x + 1, y + 1.5, scribble(strokes, lighter(STONE, 0.6)), scale=1.4)
            + place(x, y, scribble(strokes, "#302450"), scale=1.4)
            for strokes, x, y in (
                ("ln", -44, -52),
                ("ulnn", 32, -52),
                ("lugn", -30, -6),
                ("nl", 46, -6),
                ("nul", -42, 40),
                ("lgu", 38, 40),
            )
        ),
        *(
            line(rounded_box(x, y, 22, 28, 4), "#302450", 2, 0.7, "4 4")
            for x, y in ((-24, -70), (4, -24), (-13, 22))
        ),
    )
    moss = flat(fluffy("-100,84 -60,80 0,104 60,92 100,100 100,150 -100,150", 20), "#58a860")
    slab = "-84,126! -84,-74! -62,-82! -44,-122 0,-140 44,-122 62,-82! 84,-74! 84,126!"
    stone = (
        place(-14, 2, part(slab, darker(STONE)))
        + part(
            slab,
            STONE,
            moss,
            line("M40,-126 L30,-100 L46,-88 L42,-76 M-84,56 l22,8 l6,14", INK, 2.5),
            spots("-64,-50,5 66,20,6 58,66,3", INK, 0.2),
            flat(star(0, -104, 15, 4), darker(STONE, 0.5)),
            depth=10,
        )
        + epitaph
        + part(box(-104, 118, 200, 24), darker(STONE, 0.15))
    )
    tail = part(
        "-30,-8 40,-8 72,40 60,110 10,166 -56,176 -96,146! -50,146 -34,112 -66,50",
        mist,
        brush("30,70 14,124 -30,158|-20,70 -14,110", "#78a8d8", 5),
        shade="#5888d8",
    )
    face = side_hair(WHITE) + head(
        mist,
        LONG_JAW,
        HOOKED_NOSE,
        place(0, 6, FROWN),
        steady_gaze(BLUE, WHITE, (22, 16), 0.9, width=11) + place(18, 4, spectacles()),
    )
    ruff = part(fluffy("-52,6 0,-8 56,6 36,26 -30,26", 14), WHITE)
    graves = group(
        *(
            place(x, y, fitting("-18,0! -18,-36 0,-50 18,-36 18,0!", "#8888b8"), turn=turn)
            for x, y, turn in ((250, 330, -8), (320, 344, 6), (396, 336, 12))
        )
    )
    return Vignette(
        night_sky("#1c3070", "#68a0c0")
        + moon(190, 84, 44)
        + woods(316, "#387880")
        + graves
        + glow(320, 230, 150, "#80f0ff", 0.5),
        place(126, 274, stone, turn=-4)
        + place(
            326,
            222,
            tail,
            arm("-46,36 -60,84 -16,96", mist, mist, "limp"),
            arm("50,36 72,74 96,66", mist, mist, "limp"),
            ruff,
            place(10, -66, face, turn=12),
            flip=True,
            scale=0.98,
        )
        + candle(252, 412),
        "#6874b0",
        (
            Lamp(320, 210, 180, "#90f0ff", 0.8),
            Lamp(190, 84, 110, MOONLIGHT, 0.7),
            Lamp(252, 366, 80, CANDLELIGHT, 1),
        ),
        glow(330, 400, 130, mist, 0.4, 0.25) + rain(count=36),
    )


def well() -> Vignette:
    courses = (
        "M-124,34 Q0,64 124,34 M-124,74 Q0,104 124,74 M-124,112 Q0,142 124,112 M-84,10 "
        "v32 M88,10 v32 M-100,42 v38 M102,42 v38 M-74,86 v36 M78,86 v36 M-40,126 v30 M40,126 v30"
    )
    ivy = fringe("-120,10 -112,70 -116,120 -70,146", 9, vane(28, 18, GREEN), (-80, 400), (0.8, 1.1))
    shingles = (
        part(oval(x + row % 2 * 14, y, 15, 20), darker(RED, (x + y) % 5 * 0.05), ink=1.3, depth=0, drop=0)
        for row, y in enumerate((-150, -172, -194))
        for x in range(-154, 150, 28)
    )
    body = group(
        part(
            oval(0, -4, 124, 28),
            STONE,
            flat(oval(0, -4, 100, 18), "#183858"),
            glow(0, 6, 96, "#60f0e0", 0.9, 0.25),
            depth=3,
        ),
        both_sides(part(box(94, -140, 18, 140), WOOD, brush("102,-120 104,-30", darker(WOOD), 2), depth=4)),
        wire("M-100,-100 H132 V-72 H154", WOOD, 9),
        wire("M-12,-108 v16 M-4,-108 v16 M4,-108 v44", PAPER, 3),
        place(
            4,
            -44,
            wire("-22,-8 0,-26 22,-8", STEEL, 2),
            part(polygon("-24,-8 24,-8 18,28 -18,28"), WOOD, line("M-24,2 H24 M-24,20 H24", STEEL, 4)),
            turn=8,
        ),
        part(polygon("-148,-132 -92,-204 92,-204 148,-132"), darker(RED), *shingles, depth=8),
        part(
            "-122,0! 0,24 122,0! 122,130! 0,156 -122,130!",
            STONE,
            line(courses, INK, 2.5, 0.45),
            blush(-68, 92),
            blush(72, 92),
        ),
        part(
            tube("-120,0 -64,19 0,24 64,19 120,0", 20),
            lighter(STONE, 0.25),
            line("M-80,0 v40 M-28,0 v40 M28,0 v40 M80,0 v40", INK, 2, 0.5),
        ),
        place(
            0,
            72,
            round_eyes(STONE, 0.52, 0, "#30b8b0"),
            place(0, 6, spectacles()),
            place(0, -26, eyebrows("#58a860", 12, -20, 11)),
            scale=1.35,
        ),
        part("0,80 14,102 0,112 -12,102", STONE, ink=2),
        place(2, 130, FROWN, scale=1.4),
        ivy,
    )
    toadstool = part(box(-6, -20, 12, 22), PAPER, ink=2) + part(
        "-24,-16! -14,-36 12,-36 24,-16!", RED, spots("-8,-28,4 10,-24,3", WHITE), ink=2
    )
    return Vignette(
        night_sky("#384098", "#f0a8a0")
        + woods(300, "#48a870")
        + beam("330,0 420,0 300,420 90,420", "#ffe8b0", 0.35),
        contact_shadow(190, 408, 150)
        + place(188, 258, body)
        + scatter("368,410,6 402,396,-8", [toadstool] * 2)
        + place(372, 316, coin(), turn=20),
        "#7878b0",
        (Lamp(370, 200, 240, "#ffd090", 0.9), Lamp(188, 230, 90, "#60f0e0", 0.8)),
        motes("#e0ff90")
        + place(
            366,
            236,
            speech(
                108,
                place(-16, 1, scribble("unlu")),
                line("M-40,6 L8,-4", RED, 3.4),
                place(28, 0, tick(GREEN)),
            ),
        )
        + sparkle(390, 298, 10),
    )


def footnote() -> Vignette:
    skin = "#8fd058"
    print_lines = (
        line(f"M-10,{y} H450", "#53291f", 2 + (y - 250) / 50, 0.55, f"{y // 8} 9 {y // 14} 8 {y // 6} 10")
        for y in (262, 276, 293, 313, 336, 362, 392)
    )
    sheet = fitting("-10,250! 120,236 300,240 450,252! 450,450! -10,450!", PAPER) + group(*print_lines)
    asterisk = part(
        [tube(spine, 15) for spine in ("0,-34 0,34", "-30,-17 30,17", "-30,17 30,-17")], GOLD, shade=WARM
    )
    lid = part(
        polygon("70,316 30,350 14,170 96,118 130,300"),
        WOOD,
        line("M44,150 L62,330 M70,134 L96,316", darker(WOOD, 0.5), 2.5),
        line("M10,200 L104,150 M20,312 L128,266", "#6a6488", 10),
    ) + place(68, 228, asterisk, scale=0.85)
    hole = polygon("120,304 306,304 344,388 50,388")
    face = (
        part(
            "0,-56 50,-38 66,8 46,48 0,58 -46,44 -58,0 -42,-40",
            skin,
            blush(-30, 24),
            blush(52, 20),
            spots("-36,-26,6 -22,-42,4", darker(skin, 0.25)),
            shade="#3f7a6a",
        )
        + place(
            12,
            -8,
            round_eyes(skin, 0.2, -8, WOOD),
            spectacles(RED),
            place(0, -32, eyebrows(darker(skin, 0.6), -16, 6)),
        )
        + place(14, 32, GRIN)
    )
    helmet = part("-52,-42! -34,-76 4,-86 40,-72 52,-46! 68,-40! 0,-48", GOLD, shade=WARM) + candle(
        4, -82, 0.8
    )
    segments = ((236, 384), (212, 354), (180, 330), (168, 296), (186, 266), (214, 244))
    worm = group(
        *(
            part(
                oval(x, y, 39, 31),
                skin,
                spots(f"{x - 20},{y + 8},6 {x - 2},{y + 17},4", "#f0d040"),
                shade="#3f7a6a",
            )
            for x, y in segments
        )
    )
    return Vignette(
        bookshelves(0, 440, 250, 5) + sheet + beam("110,90 360,90 330,380 70,380", GOLD, 0.3),
        group(
            lid,
            part(
                hole,
                "#38203c",
                *(
                    flat(box(0, y, 440, 11), "#f0a848", share)
                    for y, share in ((316, 0.9), (336, 0.65), (356, 0.4), (376, 0.2))
                ),
                depth=3,
            ),
            clip(box(0, 0, 440, 388), worm),
            wire("M306,304 L344,388 H50 L120,304", WOOD, 8),
            place(340, 252, open_book(RED), turn=8, scale=0.9),
            thin_arm("212,290 262,316 300,298", "open", skin),
            place(224, 190, face, helmet, turn=6),
            place(222, 252, bow_tie(PURPLE), turn=10),
            part(
                polygon("356,378 408,378 420,412 362,412"),
                WOOD,
                line("M350,389 H420 M350,401 H424", darker(WOOD), 1.5),
                depth=3,
            ),
            place(387, 395, sword(), turn=-110, scale=0.36),
        ),
        DUSK,
        (Lamp(210, 320, 220, "#ffc868", 1.0), Lamp(236, 70, 110, CANDLELIGHT, 0.9)),
        sparkles(332, 244, 66) + motes(GOLD, 8),
    )


def owl() -> Vignette:
    down = "#b07848"
    flecks = (
        brush(f"{x - 9},{y} {x},{y + 9} {x + 9},{y}", down, 4)
        for row, y in enumerate(range(10, 120, 20))
        for x in range(-52 + row % 2 * 13, 60, 26)
    )
    raised = fringe(
        "70,70 108,50 128,16", 6, vane(74, 28, down, darker(down, 0.4)), (50, -60), (0.8, 1.1)
    ) + part(tube("60,40 104,48 128,18", 50, 30), down)
    folded = fringe(
        "-86,70 -62,64", 3, vane(76, 28, darker(down, 0.15), darker(down, 0.5)), (92, 70), (1, 1)
    ) + part(
        "-68,-24 -98,20 -94,80 -62,90 -48,40",
        darker(down, 0.15),
        tufts("-76,24,0 -74,58,0", darker(down, 0.6), 0.8),
    )
    bird = group(
        fringe("-24,116 24,116", 4, vane(74, 26, darker(down, 0.25)), (110, 70), (1, 1)),
        raised,
        part(oval(0, 42, 84, 98), down, flat(oval(6, 56, 58, 78), PAPER), clip(oval(6, 56, 58, 78), *flecks)),
        folded,
        both_sides(part("30,-112! 70,-134 100,-158! 94,-128! 104,-128! 80,-84!", darker(down, 0.2))),
        part(
            shaggy("-92,-56 -66,-112 0,-126 66,-112 92,-56 60,-10 0,2 -60,-10", 24, 0.2),
            down,
            tufts("0,-106,0", darker(down, 0.5)),
        ),
        part(
            [oval(-36, -58, 44, 42), oval(38, -58, 44, 42)],
            PAPER,
            line(f"{oval(-36, -58, 37)} {oval(38, -58, 37)}", down, 7, 0.5, "1.5 6", "butt"),
            depth=4,
        ),
        place(
            2,
            -60,
            round_eyes(down, 0.42, 4, "#ffa820"),
            place(0, -24, eyebrows(WHITE, 16, -10, 9)),
            scale=1.5,
        ),
        wire(oval(36, -58, 35), GOLD, 3),
        line("68,-42 78,0 56,30", GOLD, 3, dash="1 5"),
        part(oval(2, -18, 10, 12), "#54122e", ink=2),
        part("2,-52 16,-38 2,-14! -12,-38", GOLD, shade=WARM, depth=4),
        place(4, 10, bow_tie(RED)),
    )
    branch = part(
        [tube("-20,384 120,362 280,372 450,338", 54, 38, 20), tube("330,364 376,390 420,394", 18, 8)],
        "#7a5040",
        brush("20,376 90,364 150,366|210,376 280,376 340,362", INK, 3, 0.5),
    )
    talons = group(
        *(
            part(
                [oval(x + dx, 354, 7, 14) for dx in (-12, 0, 12)],
                GOLD,
                line(f"M{x - 6},346 v24 M{x + 6},346 v24", INK, 1.6),
                depth=2,
            )
            for x in (146, 212)
        )
    )
    return Vignette(
        night_sky() + moon(250, 150, 104) + woods(344),
        place(178, 216, bird)
        + branch
        + talons
        + scatter("380,350,-60 404,346,-10 396,394,40 50,366,-110 366,384,90", [vane(44, 24, "#48a868")] * 5),
        "#7c7cb8",
        (Lamp(270, 130, 200, MOONLIGHT, 0.6),),
        motes("#e0ff90", 10)
        + place(
            350,
            104,
            speech(
                120,
                place(-14, 0, scribble("ulnu")),
                place(21, 0, scribble("nnn", RED, 3.2)),
                line("M7,12 H35 M10,17 H31", RED, 2),
            ),
        ),
    )
