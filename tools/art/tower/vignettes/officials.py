"""Vignettes of people at work."""

from tools.art.characters._beasts import droplet, fangs, fluffy, maw, spots
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER, PAPER_SHADE, book_edge, open_book, page, scatter
from tools.art.curves import box, oval, polygon, tube
from tools.art.faces import mouth
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    clip,
    contact_shadow,
    darker,
    fade,
    flat,
    gem,
    group,
    lighter,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import Pose, boot, hand_on, limb
from tools.art.scenery.painting import Lamp
from tools.art.tower.props import GREEN, RED, STEEL, WARM, WOOD, coin_stack
from tools.art.tower.vignettes.folk import (
    BULB_NOSE,
    DARK,
    FROWN,
    HEAVY_JAW,
    LONG_JAW,
    PALE,
    POINTED_JAW,
    ROUND_JAW,
    SHARP_NOSE,
    SILVER,
    SMIRK,
    SNUB_NOSE,
    WAIL,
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
    steady_gaze,
    suit,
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
    bookshelves,
    candle,
    drawers,
    fitting,
    floor,
    lantern,
    motes,
    night_sky,
    papered_wall,
    stone_wall,
    window,
    woods,
)
from tools.art.tower.vignettes.signs import book, exchange, hourglass, notice
from tools.art.tower.vignettes.staging import Vignette


def typesetter() -> Vignette:
    shirt, hair = "#6f9ae8", "#8a4a2c"
    hat = part(
        "-66,4! -50,-22! 0,-72! 54,-22! 70,4!",
        PAPER,
        line("M-20,-40 H22 M-32,-31 H34", INK, 3, 0.5, "9 4"),
        part(box(-70, -20, 140, 26), WHITE, ink=1.5, depth=3),
        shade=PAPER_SHADE,
    )
    face = (
        side_hair(hair)
        + head(
            PALE,
            HEAVY_JAW,
            BULB_NOSE,
            place(0, 9, WAIL),
            wide_gaze(PALE, hair, (-24, -24)),
            place(26, 38, moustache(hair), scale=0.8),
        )
        + spots("-26,40,6 -16,47,3", INK, 0.45)
    )
    apron = (
        part(
            "-38,30! 46,30! 52,90 70,150! -62,150! -44,90",
            "#e8c890",
            spots("20,70,9 32,82,4 -24,110,6", INK, 0.7),
            line(box(-20, 88, 50, 34), WOOD, 2.4),
            depth=8,
        )
        + wire("-34,32 -30,0", WOOD)
        + wire("42,32 36,0", WOOD)
    )
    cells = (flat(box(x, y, 24, 20), darker(WOOD, 0.65)) for x in range(-57, 50, 30) for y in (-36, -10, 16))
    knees = both_sides(limb("30,130 58,166", "#6a5ca0", 66, 58), brush("44,164 58,172 74,164", INK, 3, 0.5))
    body = place(
        180,
        222,
        knees,
        clip(box(-100, -20, 200, 166), torso(shirt, girth=72)),
        apron,
        arm("-56,28 -116,-16 -92,-66", shirt, PALE, "claw"),
        place(4, -62, face, place(-2, -54, hat, turn=-8), turn=-6),
        arm("58,30 108,62 146,30", shirt, PALE),
    )
    return Vignette(
        stone_wall("#b07868")
        + drawers(10, 100, 10, 8)
        + floor(338)
        + line("0,44 220,70 440,40", PAPER, 1.5)
        + scatter("70,76,4 300,86,-4", [page()] * 2)
        + lantern(374, 84),
        group(
            contact_shadow(180, 414, 130),
            body,
            place(364, 362, part(box(-64, -44, 128, 88), WOOD, *cells, depth=5), turn=-32),
            scatter(
                "330,176,-20 388,218,24 316,302,14 276,398,-12 52,394,16 110,402,-6", map(letter, "RGAQSM")
            ),
        ),
        DUSK,
        (Lamp(374, 84, 250, CANDLELIGHT, 1.3),),
        scatter("262,112,40 276,142,70", [droplet()] * 2, 0.8),
    )


def editor() -> Vignette:
    coat, hair = "#1f8f86", "#4a3058"
    bun = wire("-84,-96 6,-66", GOLD) + part(
        oval(-34, -74, 34, 29), hair, brush("-56,-80 -38,-92 -14,-86", SILVER, 5)
    )
    fringe_of_hair = part(
        "-56,8! -62,-34 -30,-68 20,-70 54,-46 60,-22! 40,-42 18,-46! -10,-34 -38,-24",
        hair,
        brush("16,-50 -14,-52 -48,-28", SILVER, 9),
        brush("-6,-64 -36,-54 -54,-30", lighter(hair), 3),
    )
    face = (
        bun
        + head(
            PALE,
            POINTED_JAW,
            SHARP_NOSE,
            mouth(Pose.IDLE, "#d02848", smile=0.4),
            steady_gaze(GREEN, hair, (16, -14), 0.6, True, 5) + place(18, 6, spectacles(RED)),
        )
        + fringe_of_hair
        + gem(-52, 34, 5, RED)
    )
    pen = part("0,92! -15,58 -9,40! 9,40! 15,58", GOLD, line("0,88 0,58", INK, 2), shade=WARM) + part(
        rounded_box(-15, -130, 30, 172, 12),
        RED,
        line("M-20,30 H20 M-20,-84 H20", GOLD, 7),
        brush("6,-116 6,14", WHITE, 5, 0.6),
    )
    struck = page(WHITE) + line("M-13,-15 L14,14 M13,-15 L-11,15", RED, 3)
    pile = group(*(place(index % 3 * 4, -index * 17, book_edge(PAPER, 84, 18)) for index in range(5)))
    return Vignette(
        papered_wall("#a85068")
        + window(330, 50, 56, 220)
        + bookshelves(0, 96, 290)
        + beam("280,90 386,90 300,400 90,400", MOONLIGHT, 0.3),
        group(
            place(
                186, 226, suit(coat, "#f0d8a0"), gem(8, 26, 8, RED), place(2, -72, face, scale=1.12, turn=-4)
            ),
            counter(376),
            part(
                polygon("214,366 372,366 392,398 196,398"),
                WHITE,
                line("M226,376 H360 M220,388 H370", INK, 2, 0.5, "14 5"),
                brush("222,390 280,374 350,382", RED, 6),
                depth=2,
            ),
            arm("130,258 106,346 176,358", coat, PALE, "limp"),
            arm("244,258 278,316 322,286", coat, PALE, "fist", place(0, 6, pen, turn=10)),
            place(48, 368, pile),
            candle(52, 290),
            scatter("58,150,-20 402,300,20 286,74,14", [struck] * 3, 1.15),
        ),
        DUSK,
        (Lamp(52, 236, 170, CANDLELIGHT, 1.1), Lamp(330, 130, 180, MOONLIGHT, 0.9)),
    )


def loan() -> Vignette:
    hide, coat = "#6f9cc8", "#3c3468"
    grin = maw(
        "-40,18! 20,30 96,12! 66,54 16,66 -22,48",
        fangs("-18,52 20,66 70,48", 6, -17, 15),
        fangs("-28,20 20,30 86,14", 8, 19, 15),
        flat(polygon("38,26 54,24 48,46"), GOLD),
    )
    shark = group(
        part("-50,-30! -84,-60 -116,-58! -92,-22 -70,30!", darker(hide, 0.15)),
        part(
            "-74,84! -76,0 -40,-58 24,-66 90,-40 126,-10 104,20 80,64 52,92! -10,100",
            hide,
            flat("-60,100! -46,24 20,14 130,-6! 130,110!", "#f0f0fa"),
            brush("-62,6 -66,24 -60,42|-52,2 -56,20 -51,36", INK, 3),
            spots("100,-18,3 88,-14,2.5", INK),
            depth=14,
        ),
        grin,
        brush("-46,26 -42,16 -32,10", INK, 3.4),
        place(
            22,
            -22,
            round_eyes(hide, 0.4, 12, GOLD),
            place(0, -24, eyebrows(INK, 14, -8)),
            wire(oval(-21, 0, 24), GOLD, 3),
            scale=0.9,
        ),
        place(
            -8,
            -62,
            part(oval(0, 0, 62, 11), coat),
            part("-38,0! -44,-58! 0,-63 44,-58! 38,0! 0,5", coat, line("-42,-10 0,-6 42,-10", RED, 13)),
            turn=-10,
        ),
    )
    vault = place(
        348,
        150,
        fitting(oval(0, 0, 92), STEEL),
        fitting(oval(0, 0, 72), "#8a94b8"),
        line(oval(0, 0, 82), INK, 5, 0.6, "1 20"),
        wire("M-44,0 H44 M-22,-38 L22,38 M22,-38 L-22,38", GOLD, 6),
        fitting(oval(0, 0, 15), GOLD),
    )
    return Vignette(
        papered_wall("#3f9478", 280) + drawers(0, 90, 2, 6, "#c09850") + vault + lantern(60, 78, scale=0.8),
        group(
            place(
                190,
                246,
                suit(
                    coat,
                    "#c03858",
                    *(line(f"{x},0 {x * 1.2},230", WHITE, 1, 0.3) for x in range(-90, 99, 13)),
                    girth=104,
                ),
                place(0, -80, shark),
                place(8, 24, bow_tie(GOLD)),
            ),
            counter(362),
            arm("124,280 92,346 150,354", coat, hide, "claw"),
            arm("258,280 306,330 342,296", coat, hide),
            place(376, 236, letter("É"), turn=12, scale=1.25),
            scatter("40,366,0 66,374,0 366,370,0 402,368,0", map(coin_stack, (7, 3, 2, 5))),
            place(
                230,
                398,
                notice(
                    176,
                    42,
                    words("ABC", -46, 8, 23, INK),
                    place(3, 0, exchange(INK)),
                    words("99%", 52, 8, 23, INK),
                    colour=GOLD,
                    ink=INK,
                ),
            ),
        ),
        DUSK,
        (Lamp(60, 78, 190, CANDLELIGHT, 1.2), Lamp(370, 250, 170, GOLD, 0.9)),
        sparkles(376, 236, 52),
    )


def overdue() -> Vignette:
    cardigan, water = "#a050c8", "#2f9ab8"
    hair = part(
        [oval(-14, -80, 30, 24), fluffy("-62,0 -56,-48 0,-70 54,-50 56,-30 10,-44 -34,-28", 22)],
        SILVER,
        brush("-44,-42 -20,-58 10,-58|-30,-84 -14,-92 4,-86", "#9a90c0", 3),
    )
    weed = part(tube("10,-92 -34,-70 -44,-40 -66,-10 -62,30", 8, 14, 8, 12, 3), GREEN, ink=1.8)
    face = (
        wire("-20,56 -70,50 -86,0 -84,-84", "#ff8a30", 11)
        + head(
            DARK,
            ROUND_JAW,
            SNUB_NOSE,
            FROWN,
            steady_gaze(GOLD, SILVER, (20, 20), 0.5, True) + place(18, 2, spectacles()),
        )
        + hair
        + weed
    )
    yellow = "#ffd83c"
    duck = group(
        part(
            ["-46,-22! -20,-10 24,-14 40,10 20,30 -24,30 -42,8", oval(18, -32, 25)],
            yellow,
            brush("-24,4 -8,16 12,6", WARM, 4),
            shade=WARM,
        ),
        part("36,-34! 62,-32 54,-20 34,-20!", "#ff7a30", ink=2),
        place(20, -38, round_eyes(yellow, 0.3, -14), scale=0.42),
    )
    surface = "-10,352! 50,344 110,356 180,348 250,358 330,346 390,354 450,346! 450,450! -10,450!"
    ripples = brush(
        "70,364 160,376 270,366|30,392 80,396 130,392|180,404 240,408 290,402|290,414 350,420 416,410",
        "#d8f8ff",
        4,
        0.8,
    )
    return Vignette(
        stone_wall()
        + bookshelves(0, 150, 330, 2)
        + bookshelves(300, 440, 330, 3)
        + window(225, 30, 50, 200)
        + fade(box(0, 300, 440, 140), "#68c8d8", water, (0.8, 1))
        + lantern(60, 90),
        group(
            place(
                170,
                250,
                suit(cardigan, "#f0b8d0"),
                beads("-22,12 6,42 38,12", 8, 4.5, WHITE),
                place(0, -68, face, scale=1.12, turn=3),
            ),
            arm(
                "230,282 286,300 312,246",
                cardigan,
                DARK,
                "fist",
                place(
                    14,
                    -32,
                    notice(
                        130,
                        46,
                        place(-35, -1, book(RED, PAPER)),
                        place(6, 0, hourglass(RED)),
                        words("!!", 40, 11, 32, RED),
                    ),
                    scatter("-40,42,0 46,40,0 48,70,0", [droplet()] * 3, 0.6),
                    turn=8,
                ),
            ),
            arm("114,282 78,340 110,380", cardigan, DARK),
            fade(surface, water, darker(water, 0.6), (0.9, 1)),
            place(346, 378, duck, flip=True, turn=5),
            place(72, 396, open_book(RED), turn=-12, scale=0.6),
        ),
        "#5468a0",
        (Lamp(60, 90, 170, CANDLELIGHT, 1.2), Lamp(250, 130, 220, "#a0e0ff", 0.9)),
        ripples,
    )


def spy() -> Vignette:
    coat = "#c8a068"
    slats = group(
        *(part(box(20, y, 410, 19), "#3f9a68", depth=4) for y in (250, 278, 306)),
        *(part(box(x, 350, 14, 80), "#4a4060") for x in (40, 396)),
        part(box(10, 340, 430, 22), "#58b47c", depth=5),
    )
    columns = (
        line(f"M{x},{y} h40", INK, 2.2, 0.5, "12 3 7 3") for x in (-92, -46, 8, 54) for y in range(6, 56, 9)
    )
    paper = part(
        "-104,-56! 0,-46! 104,-56! 100,60! 0,70! -100,60!",
        "#f4ecdc",
        flat(box(-110, -60, 110, 140), PAPER_SHADE, 0.16),
        *columns,
        line("M-92,-6 H92", INK, 2),
        line("M-90,-35 H24", INK, 12, 0.9, "44 7 22 7 34 7", "butt"),
        line("M-90,-19 H24", INK, 8, 0.9, "26 6 50 6", "butt"),
        flat(box(34, -43, 58, 31), "#8a94b8"),
        scatter("48,-24,-8 64,-32,0 79,-21,8", [line("M-8,-3 Q-3,-5 0,2 Q3,-5 8,-3", WHITE, 2.4)] * 3),
        depth=5,
    )
    face = head(PALE, LONG_JAW, SHARP_NOSE, SMIRK, steady_gaze("#58a0d8", INK, (16, -10), 0.6)) + place(
        0, -42, trilby("#54486c", RED), turn=5
    )
    collar = both_sides(part("20,10! 76,-52! 84,10!", coat))
    goose = group(
        part(tube("0,110 -14,50 4,0", 40, 24, 28), WHITE),
        part("-12,-8! -52,4! -12,14!", "#ff8a30", ink=2),
        part(oval(4, 0, 22, 19), WHITE),
        part("-22,-8! 22,-8! 16,6 2,0! -14,6", INK, brush("6,-4 14,-4", WHITE, 2)),
        place(4, -15, trilby("#54486c"), scale=0.4, flip=True),
    )
    envelope = part(
        box(-36, -22, 72, 44), PAPER, line("M-36,-22 L0,6 L36,-22", WOOD, 2), shade=PAPER_SHADE, depth=4
    ) + gem(0, 5, 5, RED, RED)
    return Vignette(
        night_sky() + woods(310) + wire("316,330 316,100", "#4a4060", 7) + lantern(316, 84, 30, 1.3),
        group(
            place(384, 184, goose),
            slats,
            place(160, 196, clip(box(-120, -60, 240, 220), torso(coat)), collar),
            *(
                limb(f"{x},340 {x + 6},372 {x},408", "#54486c", 46, 32)
                + place(x, 432, boot("#6a3a30"), flip=x < 160, scale=0.8)
                for x in (126, 194)
            ),
            place(160, 146, face, scale=1.05),
            arm("218,250 262,316 306,326", coat, PALE, "limp", place(30, 2, envelope, turn=-8), coat),
            place(152, 252, paper, turn=-4),
            hand_on("20,280 36,268", "fist", PALE),
        ),
        "#6868ac",
        (Lamp(316, 84, 220, CANDLELIGHT, 1.2),),
        motes(GOLD, 8),
    )
