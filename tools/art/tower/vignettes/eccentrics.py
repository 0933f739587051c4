"""Vignettes of people who are best left to it."""

from random import Random

from tools.art.characters._beasts import fluffy, goggle, shaggy, spots
from tools.art.characters._creatures import wire, zap
from tools.art.characters._props import (
    PAPER,
    book_cover,
    book_spine,
    open_book,
    scatter,
    vane,
)
from tools.art.curves import box, oval, polygon, star, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    clip,
    darker,
    fade,
    flame,
    flat,
    gem,
    glow,
    group,
    line,
    part,
    place,
    smoke,
    sparkle,
    sparkles,
)
from tools.art.rig import Pose, boot, hand_on, limb, sleeve
from tools.art.scenery.motifs import cloud
from tools.art.scenery.painting import Lamp
from tools.art.tower.props import (
    BLUE,
    GREEN,
    PURPLE,
    RED,
    STONE,
    WARM,
    WOOD,
    flask,
    sword,
)
from tools.art.tower.vignettes.folk import (
    BULB_NOSE,
    DARK,
    GRIN,
    HOOKED_NOSE,
    LONG_JAW,
    PALE,
    POINTED_JAW,
    ROUND_JAW,
    SHARP_NOSE,
    SILVER,
    SNUB_NOSE,
    TAN,
    WAIL,
    arm,
    both_sides,
    bow_tie,
    counter,
    head,
    moustache,
    pointed_hat,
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
    DUSK,
    MOONLIGHT,
    beam,
    bottle_shelf,
    cobweb,
    curtain,
    fitting,
    floor,
    motes,
    panelling,
    rain,
    stone_wall,
)
from tools.art.tower.vignettes.signs import notice, scribble
from tools.art.tower.vignettes.staging import Vignette


def professor() -> Vignette:
    gown = "#54409c"
    board = (
        part("-46,0! -44,-24! 46,-24! 50,0! 0,-6", darker(gown))
        + part(polygon("-88,-26 0,-48 90,-28 4,-10"), gown, depth=4)
        + wire("0,-30 -68,-22 -74,14", GOLD, 3)
        + part("-74,8! -66,34! -84,34!", GOLD, ink=1.8)
    )
    chick = part(oval(0, 0, 14, 15), "#6fc0f0", spots("3,-4,2.6", INK), ink=2) + part(
        "11,-6! 24,-8! 16,-1! 23,4! 11,4!", GOLD, ink=1.4, drop=0
    )
    nest = (
        place(-12, -16, chick, flip=True)
        + place(16, -18, chick, turn=-20)
        + part(
            shaggy("-36,-8 0,-4 36,-8 24,10 -24,10", 12),
            WOOD,
            brush("-30,-2 0,6 28,0|-18,8 16,-2", GOLD, 2),
            ink=2,
        )
    )
    face = (
        side_hair(SILVER)
        + head(
            DARK,
            ROUND_JAW,
            BULB_NOSE,
            place(0, 8, WAIL, scale=0.75),
            wide_gaze(DARK, SILVER, (-22, 10), 0.85) + place(17, -3, spectacles(), scale=0.95),
            place(27, 39, moustache(SILVER), scale=0.75),
        )
        + place(0, -46, board, place(6, -42, nest), turn=-6)
    )
    chalk = group(
        place(350, 94, scribble("lnugu", WHITE), scale=1.4),
        place(366, 134, scribble("ulnnul", WHITE), scale=1.25),
        line("M310,98 L392,94 M326,138 L408,134", "#ff9aa8", 2.5),
        words("?", 384, 236, 84, WHITE),
        words("...", 54, 246, 44, WHITE),
    )
    return Vignette(
        stone_wall("#b09888")
        + fitting(box(14, 62, 420, 210), WOOD)
        + fitting(box(24, 72, 400, 190), "#2f6a5c")
        + chalk
        + panelling(300)
        + beam("330,0 440,0 330,440 60,440", "#ffe0a0", 0.3),
        group(
            place(
                168,
                262,
                sleeve("56,30 116,6 128,-56", gown, RED),
                hand_on("124,-30 128,-56", "open", DARK, 1.2),
                suit(gown, "#d89a48", girth=96),
                place(8, 20, bow_tie(RED)),
                place(0, -70, face, scale=1.12, turn=-5),
                sleeve("-58,32 -96,100 -44,126", gown, RED),
                place(0, 116, book_cover(GREEN), turn=12, scale=1.1),
                hand_on("-70,120 -40,126", "limp", DARK, 1.1),
            ),
            scatter(
                "330,330,40 386,372,150 36,310,-40 300,404,-20",
                (vane(42, 24, colour) for colour in ("#f08a30", RED, GOLD, "#f08a30")),
            ),
        ),
        DUSK,
        (Lamp(330, 120, 280, "#ffd090", 1.1),),
        cobweb(280, 262, 66, 186)
        + line("324,232 324,284", WHITE, 1)
        + line("M314,280 L334,294 M334,280 L314,294 M312,287 H336", INK, 2)
        + part(oval(324, 287, 6), PURPLE, ink=1.5)
        + motes(GOLD, 8),
    )


def duellist() -> Vignette:
    coat = "#cc3448"
    beard = (
        part(
            "-44,22! -20,44 20,40 58,30! 58,72 40,108 44,136! 8,114 -30,72",
            WHITE,
            brush("-16,60 0,88 18,108|16,70 26,96 32,116|44,66 40,88", "#a8a0d0", 3.4),
        )
        + place(22, 58, WAIL, scale=0.8)
        + place(28, 40, moustache(WHITE), scale=1.25)
    )
    patch = line("-52,-30 -4,-4 58,-32", INK, 4) + part(oval(-4, 1, 19, 17), "#3a2c50", depth=3, drop=0)
    feather = place(-20, -24, vane(112, 40, GOLD, RED), turn=-152)
    face = (
        side_hair(WHITE)
        + head(TAN, LONG_JAW, HOOKED_NOSE, "", steady_gaze(BLUE, WHITE, (22, 10), width=13) + patch, beard)
        + place(0, -52, feather, trilby("#4a48a8", GOLD), turn=-9, scale=1.12)
    )
    medals = group(
        *(
            part(box(x - 6, 70, 12, 20), tint, ink=1.5, drop=0) + part(star(x, 98, 11), GOLD, ink=1.5, drop=0)
            for x, tint in ((-44, BLUE), (-24, GREEN))
        )
    )
    epaulettes = both_sides(
        wire("M48,26 v20 M58,28 v22 M68,30 v22 M78,30 v20", GOLD, 4),
        part(oval(62, 22, 26, 12), GOLD, shade=WARM),
    )
    banner = fitting(polygon("-30,0 30,0 30,170 0,200 -30,170"), "#4058b8") + line(
        polygon("-23,0 23,0 23,166 0,189 -23,166"), GOLD, 2
    )
    dictionary = place(0, -10, book_cover("#2f8a70"), scale=1.35) + words("A–S", 6, -26, 19, GOLD)
    return Vignette(
        stone_wall()
        + place(58, 0, banner, words("Þ", 0, 140, 48, GOLD))
        + place(290, 0, banner, words("Æ", 0, 110, 40, GOLD))
        + floor(350)
        + wire("398,250 398,196", WOOD, 9)
        + flame(398, 198, 62),
        place(
            190,
            250,
            arm("56,30 112,66 140,22", coat, TAN, "fist", place(5, -54, sword(), scale=1.45, turn=5), GOLD),
            torso(
                coat,
                line("60,10 -70,170", INK, 29),
                line("60,10 -70,170", BLUE, 24),
                line("-90,160 0,170 90,160", "#4a2c30", 22),
            ),
            part(box(-10, 154, 34, 30), GOLD, flat(box(-2, 162, 18, 14), INK)),
            arm("-58,32 -116,96 -84,140", coat, TAN, "limp", place(14, -26, dictionary, turn=-8), GOLD),
            place(70, 24, medals),
            epaulettes,
            place(0, -74, face, scale=1.1),
        ),
        DUSK,
        (Lamp(398, 170, 230, "#ff9a48", 1.5), Lamp(40, 120, 150, MOONLIGHT, 0.5)),
        sparkle(356, 96, 18, WHITE) + motes("#ff9a48", 8),
    )


def understudy() -> Vignette:
    robe, hair = "#3fa860", "#3a2444"
    stars = group(*(flat(star(x, y, 9), GOLD) for x, y in ((-8, -44), (14, -28), (-22, -96))))
    face = (
        part(fluffy("-74,10 -62,-44 0,-60 62,-44 70,0 0,30 -52,46", 22), hair)
        + head(
            DARK,
            POINTED_JAW,
            SNUB_NOSE,
            place(0, -3, GRIN),
            steady_gaze("#d89030", hair, (-14, -14), lashes=True),
        )
        + place(
            -2,
            -50,
            pointed_hat(PURPLE, GOLD, stars),
            place(
                84, 34, line("0,-34 0,-10", WHITE, 1.5), notice(36, 32, words("2", 0, 8, 25, RED)), turn=-12
            ),
            turn=-7,
            scale=0.92,
        )
    )
    scarf = part(
        tube("-30,14 -70,10 -110,-8 -150,6", 26, 30, 34), RED, line("M-124,-30 v60 M-138,-30 v60", GOLD, 5)
    ) + part(tube("-36,4 4,20 42,4", 28), RED)
    stairs = group(
        *(
            fitting(box(140 + step * 34, 370 - step * 30, 340, 30), "#a898b8")
            + flat(box(140 + step * 34, 370 - step * 30, 340, 5), WHITE, 0.4)
            for step in range(8)
        )
    )
    script = (
        open_book(BLUE) + line("M12,-8 L48,-16 M-50,6 L-14,12", RED, 3) + line(oval(30, 10, 18, 9), RED, 2)
    )
    return Vignette(
        stone_wall("#8078b0")
        + stairs
        + floor(400)
        + beam("330,0 390,0 350,440 50,440", "#fff0c0", 0.6)
        + curtain("#d03050")
        + place(470, 0, curtain("#d03050"), flip=True),
        place(
            204,
            262,
            sleeve("54,30 104,20 134,-26", robe),
            hand_on("116,0 134,-26", "open", DARK, 1.2),
            torso(
                robe,
                line("10,0 14,230", GOLD, 22),
                *(flat(star(x, y, 9), GOLD) for x, y in ((50, 80), (58, 140), (-50, 150))),
                girth=76,
            ),
            scarf,
            place(0, -68, face, turn=-6, scale=1.08),
            sleeve("-54,40 -92,104 -52,132", robe),
            place(-4, 104, script, turn=-8),
            hand_on("-100,132 -80,126", "fist", DARK),
        ),
        DUSK,
        (Lamp(300, 150, 230, "#ffe0a0", 1.1),),
        sparkles(352, 190, 56) + motes(GOLD, 8),
    )


def alchemist() -> Vignette:
    coat, hair, brew = "#ece8f8", "#ff8030", "#70f060"
    mane = part(
        shaggy("-66,30 -80,-24 -50,-76 6,-88 56,-66 66,-20 0,0", 27, 0.85, 0.1),
        hair,
        brush("-56,-10 -84,-30|-40,-50 -62,-78|0,-60 -4,-98|30,-56 48,-80", darker(hair, 0.45), 5),
        glow(0, -116, 76, INK, 0.9),
    )
    gaze = (
        glow(16, -14, 62, INK, 0.55, 0.6)
        + place(-4, -4, goggle(Pose.IDLE, GREEN, PALE, 0.5, 10), scale=0.8)
        + place(40, -8, goggle(Pose.IDLE, GREEN, PALE, pupil=0.75), scale=1.12)
    )
    goggles = (
        line("-52,-38 0,-54 50,-48", "#6a3a30", 12)
        + gem(-8, -56, 12, "#70e0e8")
        + gem(32, -58, 11, "#70e0e8")
    )
    face = mane + head(PALE, LONG_JAW, SHARP_NOSE, place(0, 3, GRIN, scale=1.1, turn=-8), gaze) + goggles
    still = place(388, 346, flask("#ff60b0"), scale=0.85) + place(46, 352, flask("#58b0ff"), scale=0.7)
    return Vignette(
        stone_wall("#789098")
        + bottle_shelf(0, 440, 110)
        + bottle_shelf(0, 440, 196, 2)
        + bottle_shelf(0, 440, 282, 3)
        + smoke("344,110 326,70 356,40 340,0", 34, brew),
        group(
            place(
                172,
                250,
                arm("56,30 122,58 160,16", coat, PALE, "open", cuff=PURPLE),
                suit(
                    coat,
                    PURPLE,
                    spots("-54,70,10 -62,88,5 64,110,9", GREEN, 0.8),
                    spots("62,70,7 -50,120,8", INK, 0.6),
                ),
                place(8, 26, bow_tie(GOLD), turn=16),
                place(0, -78, face, turn=5, scale=1.12),
            ),
            glow(344, 176, 110, brew, 0.7),
            place(350, 166, flask(brew), scale=1.3, turn=8),
            counter(382),
            arm("116,282 90,358 150,374", coat, PALE, "limp", cuff=PURPLE),
            still,
            place(284, 372, book_spine(RED, 100, 24)),
        ),
        "#545c90",
        (Lamp(344, 176, 200, "#90ff80", 1.3), Lamp(30, 330, 140, "#ff70c0", 0.7)),
        smoke("130,76 116,54 130,36 120,18")
        + spots("366,84,7 382,62,5 360,52,4", "#c8ffb0", 0.85)
        + sparkles(344, 170, 78, "#d8ffc0"),
    )


def hermit() -> Vignette:
    robe = "#3f9a88"
    beard = (
        part(
            "-46,20! -16,44 22,40 60,26! 64,80 40,140 -10,178 "
            "-80,180 -134,150! -84,152 -60,136! -88,128! -44,104 -42,64",
            WHITE,
            brush("-20,64 -22,104 -52,140|12,74 2,124 -44,164|42,72 30,120 0,158", "#a8a0d0", 4),
        )
        + place(22, 58, WAIL, scale=0.65)
        + place(28, 40, moustache(WHITE))
    )
    face = (
        side_hair(WHITE)
        + head(TAN, ROUND_JAW, BULB_NOSE, "", steady_gaze(BLUE, WHITE, (14, -20), 0.8, width=15), beard)
        + brush("0,-56 20,-54 34,-46", WHITE, 6, 0.7)
    )
    trumpet = part(
        tube("0,0 -40,4 -72,-22 -88,-66", 8, 14, 24, 66, rounded=False),
        GOLD,
        brush("-50,-6 -66,-28 -72,-54", WHITE, 4),
        shade=WARM,
    ) + place(
        -88,
        -66,
        part(oval(0, 0, 36, 13), GOLD, flat(oval(0, 0, 29, 8), darker(GOLD, 0.7)), depth=2),
        turn=-14,
    )
    chance = Random(2)
    clouds = group(
        *(
            cloud(chance, x, y, 260, 90, ("#d0c8ff", "#6a62a8", "#3a3470"))
            for x, y in ((70, 90), (360, 70), (220, 30), (30, 440), (420, 450))
        )
    )
    peaks = (
        fitting(
            polygon("-10,330 50,230 90,280 130,250 220,340 320,270 370,216 450,320 450,440 -10,440"),
            "#383470",
        )
        + flat(polygon("370,216 398,252 378,246 366,260 356,244 342,246"), WHITE, 0.8)
        + flat(polygon("50,230 72,258 52,252 32,260"), WHITE, 0.8)
    )
    rock = part(
        polygon("50,450 92,388 170,368 310,372 372,398 400,450"),
        STONE,
        line("M110,396 l30,16 l-8,24 M320,390 l-16,24 l22,20", INK, 2.5, 0.6),
        line(
            "M170,400 v20 M178,400 v20 M186,400 v20 M194,400 v20 M164,416 l36,-12 "
            "M216,402 v20 M224,402 v20 M232,402 v20 M240,402 v20 M210,418 l36,-12",
            INK,
            2,
            0.6,
        ),
    )
    knees = both_sides(
        limb("20,124 92,112 -10,146", robe, 50, 50, 30), place(14, 166, boot("#8a5a3c", 8), scale=0.7)
    )
    soup = part("-28,-8! 28,-8! 18,14 -18,14", RED, line("-28,-6 28,-6", GOLD, 5)) + smoke(
        "0,-12 -8,-30 4,-46 -4,-64", 11, WHITE
    )
    return Vignette(
        fade(box(0, 0, 440, 440), "#484098", "#e0d0ff")
        + peaks
        + clouds
        + zap("390,60 356,120 384,132 344,196 366,204 350,240|384,132 414,170", "#c8d8ff", 6),
        rock
        + place(
            232,
            226,
            clip(box(-120, -20, 240, 150), torso(robe, flat(box(40, 70, 28, 26), GOLD), girth=70)),
            knees,
            arm("54,32 84,76 118,74", robe, TAN, "limp", place(6, -27, soup, scale=1.2), PAPER),
            place(0, -64, face, turn=-6, scale=1.08),
            place(-58, -46, trumpet),
            arm("-56,34 -112,34 -106,-22", robe, TAN, "fist", cuff=PAPER),
        ),
        "#7874b0",
        (Lamp(366, 140, 200, "#c0d0ff", 1.2),),
        rain(-9, 80),
    )
