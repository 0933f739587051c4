"""Vignettes of the events that offer a bargain or a gamble, by the event's id."""

from tools.art.characters._beasts import fluffy, shaggy
from tools.art.characters._creatures import rounded_box, wire, zap
from tools.art.characters._props import PAPER, book_spine, open_book, page, scatter, vane
from tools.art.curves import box, oval, polygon, star, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    darker,
    flat,
    glow,
    group,
    lighter,
    line,
    part,
    place,
    smoke,
    sparkles,
)
from tools.art.tower.folk import (
    DARK,
    PALE,
    TAN,
    arm,
    body,
    eyes,
    head,
    letter,
    moustache,
    shirt_front,
    spectacles,
    speech,
    words,
)
from tools.art.tower.props import (
    BLUE,
    GREEN,
    PURPLE,
    RED,
    STEEL,
    STONE,
    WARM,
    WOOD,
    coin,
    coin_stack,
    flask,
    hat,
    sword,
)

_FROWN = "-14,48 4,42 22,48"
_WATER = "#4fa8d8"


def _bun(colour: str) -> str:
    return part([oval(0, -80, 28, 24), "-58,-4! -52,-46 0,-68 52,-46 58,-4! 34,-34 0,-42! -34,-34"], colour)


def _beard(length: float) -> str:
    strands = brush(f"-18,56 -12,{length * 0.7}|18,56 12,{length * 0.75}", "#b9b0d8", 4)
    return part(
        shaggy(f"-52,22 0,30 54,22 42,{length * 0.6} 0,{length} -42,{length * 0.6}", 26, 0.25), WHITE, strands
    ) + place(4, 32, moustache(WHITE))


def editor() -> str:
    pen = part(polygon("-13,80 13,80 0,128"), GOLD, line("0,92 0,120", INK, 2), depth=3) + part(
        rounded_box(-15, -130, 30, 214, 12), RED, flat(box(-16, -60, 32, 10), GOLD)
    )
    struck = page() + line("M-14,-14 L16,14 M16,-14 L-12,16", RED, 3)
    return group(
        place(
            -30,
            0,
            body("#2f7472", shirt_front(GOLD)),
            place(
                0,
                -56,
                head(PALE, "-10,44 6,44 22,40", 0.5),
                place(2, -2, spectacles(), scale=0.82),
                _bun("#5a3450"),
                turn=5,
            ),
        ),
        arm("-70,14 -116,54 -82,84", "#2f7472", PALE, "fist"),
        flat(oval(104, 154, 36, 8), RED),
        place(96, 24, pen, turn=-3),
        arm("10,14 44,46 76,30", "#2f7472", PALE, "fist"),
        scatter("-150,130,-20 -152,-60,24 164,-90,-16", [struck] * 3, 1.4),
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


def silent() -> str:
    def sleeper(face: str, cap: str) -> str:
        nightcap = part("-46,-36! -20,-84 34,-92 70,-56! 40,-62 46,-36!", cap) + part(
            oval(72, -50, 11), WHITE
        )
        return (
            place(0, 0, letter(face), scale=2.3)
            + nightcap
            + part(rounded_box(-50, -46, 100, 15), WHITE, depth=3)
        )

    patches = (flat(star(x, y, 15), GOLD) for x, y in ((-110, 84), (-40, 112), (30, 80), (104, 110)))
    return group(
        part("-156,140! -156,-50 0,-100 156,-50 156,140!", WOOD),
        *(part([box(x - 10, -70, 20, 226), oval(x, -80, 17)], WOOD, depth=5) for x in (-160, 160)),
        *(part(rounded_box(x, -30, 134, 76, 26), WHITE) for x in (-140, 6)),
        place(-72, 6, sleeper("K", RED), turn=-8),
        place(72, 6, sleeper("B", GREEN), turn=7),
        part(
            "-154,48! 0,40 154,48! 168,150! 0,164 -168,150!",
            BLUE,
            *patches,
            line("-160,54 0,46 160,54", WHITE, 22),
        ),
        *(
            words("z", x, y, size, "#cfe0ff")
            for x, y, size in ((-10, -118, 40), (24, -146, 52), (68, -176, 66))
        ),
    )


def duellist() -> str:
    medals = (line(f"{x},74 {x},90", BLUE, 9) + flat(oval(x, 96, 8), GOLD) for x in (-36, -16))
    patch = line("-54,-36 56,-2", INK, 4) + flat(oval(20, -8, 19), INK)
    return group(
        wire("-136,156 -132,60 -112,48 -100,62", WOOD, 8),
        place(
            -30,
            0,
            body(RED, line("44,0 -60,130", GOLD, 13), *medals),
            place(
                0,
                -56,
                head(TAN, lid=0.35, slant=20, under_nose=_beard(112)),
                patch,
                place(-2, -78, hat("#6a5a8c"), scale=1.4),
            ),
        ),
        arm("-70,14 -110,22 -122,36", RED, TAN, "fist"),
        place(124, -62, sword(), turn=24, scale=1.9),
        arm("10,14 48,40 76,18", RED, TAN, "fist"),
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


def understudy() -> str:
    curtain = part(
        "-190,-200! -70,-200! -96,-60 -156,40! -136,150! -190,150!",
        RED,
        brush("-160,-190 -160,-60 -174,30|-116,-190 -130,-70 -164,30", darker(RED, 0.5), 7),
        line("-196,40 -146,40", GOLD, 10),
    )
    return group(
        glow(20, 0, 190, "#ffe6a0", 0.4),
        curtain,
        place(
            30,
            0,
            body(GREEN, *(flat(star(x, y, 11), GOLD) for x, y in ((-34, 116), (30, 120)))),
            place(0, -56, head(DARK, "-22,36 4,50 28,34"), place(-4, -74, hat(PURPLE), scale=1.55, turn=-10)),
        ),
        place(0, 66, open_book(RED), turn=-10),
        arm("-10,14 -66,34 -70,60", GREEN, DARK, "fist"),
        arm("70,14 122,0 140,-48", GREEN, DARK),
        sparkles(150, -96, 48, count=4),
    )


def alchemist() -> str:
    coat = "#e4e0f0"
    hair = part(shaggy("-74,0 -70,-64 0,-98 70,-64 74,0", 30, 0.9, 0), "#f09040")
    soot = flat(oval(2, -30, 44, 16), INK, 0.3)
    return group(
        smoke("-70,-140 -84,-170 -64,-196 -78,-222"),
        place(
            -40,
            0,
            body(
                coat, shirt_front(GREEN), flat(oval(-26, 104, 14, 10), GREEN), flat(oval(30, 84, 9), PURPLE)
            ),
            place(0, -56, hair, head(PALE, "-24,36 2,52 30,32"), soot, turn=6),
        ),
        place(-140, 122, flask(BLUE), scale=0.9),
        arm("-80,14 -120,40 -128,56", coat, PALE, "limp"),
        glow(116, -70, 96, "#8cff70"),
        place(116, -74, flask("#7ce85a"), scale=1.35, turn=8),
        arm("0,14 56,28 90,0", coat, PALE),
        *(
            part(oval(x, y, size), "#b8ff9a", depth=2, ink=1.6)
            for x, y, size in ((136, -166, 9), (118, -190, 6), (152, -200, 11))
        ),
        place(124, 130, flask(RED), scale=0.7),
    )


def loan() -> str:
    coat = "#3a3466"
    topper = part(oval(0, -46, 70, 12), coat) + part(
        "-42,-46! -48,-128! 48,-128! 42,-46! 0,-40", coat, line("-46,-62 46,-62", RED, 14)
    )
    desk = part(box(-164, 72, 328, 90), WOOD, depth=8) + part(
        box(-178, 56, 356, 20), lighter(WOOD, 0.2), depth=4
    )
    return group(
        place(
            0,
            -22,
            body(coat, shirt_front(RED)),
            place(0, -56, head(TAN, _FROWN, 0.5, under_nose=place(4, 32, moustache("#d8d0ea"))), topper),
        ),
        desk,
        arm("-40,-8 -84,36 -48,46", coat, TAN, "fist") + arm("40,-8 84,26 110,4", coat, TAN),
        part(rounded_box(-86, 94, 172, 48), GOLD, shade=WARM, depth=4),
        words("LOANS", 0, 130, 34),
        place(-150, 56, coin_stack(7)),
        place(-112, 60, coin_stack(4)),
        scatter("136,-52,10 152,36,-6", map(letter, "ÉÑ"), 1.1),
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


def overdue() -> str:
    duck = (
        part([oval(0, 0, 34, 22), oval(18, -28, 18), polygon("-40,-22 -16,-10 -30,6")], "#ffd83c")
        + part("32,-32! 50,-26! 32,-20!", "#ff8a30", depth=2)
        + flat(oval(22, -32, 3), INK)
    )
    card = (
        part(box(-42, -30, 84, 60), PAPER, depth=3)
        + words("LATE", 0, 2, 27, RED)
        + line("-28,16 28,16", INK, 2, dash="8 4")
    )
    weed = brush("-30,-70 -56,-40 -50,0 -64,30", GREEN, 12)
    return group(
        part(oval(0, 146, 184, 28), _WATER, line(oval(-30, 144, 96, 14), WHITE, 2.5, 0.7), depth=3, drop=0),
        place(
            -30,
            60,
            part("-36,-6 36,-6 62,84! 0,94 -62,84!", PURPLE, shirt_front(RED)),
            place(
                0,
                -56,
                wire("10,46 70,44 78,-10 78,-92", "#ff8a30", 11),
                head(TAN, _FROWN, 0.42, 14),
                place(2, -8, spectacles(), scale=0.82),
                _bun("#c8c4dc"),
                weed,
            ),
        ),
        place(128, 4, card, turn=10),
        arm("10,76 62,96 98,56", PURPLE, TAN, "fist"),
        place(-146, 140, book_spine(RED, 70, 20), turn=-8),
        place(116, 140, duck, flip=True),
    )


def hermit() -> str:
    robe = "#c8843c"
    trumpet = part("0,-6! 60,-22 96,-62! 112,6! 60,4 0,6!", GOLD, shade=WARM) + place(
        104, -28, part(oval(0, 0, 11, 36), darker(GOLD), depth=3), turn=-13
    )
    return group(
        part(
            polygon("-130,160 -84,84 -30,74 60,78 96,110 134,160"),
            STONE,
            line("M-40,80 L-24,120 L-50,160 M60,90 L50,130", INK, 2.5, 0.4),
        ),
        zap("-130,-140 -156,-80 -128,-76 -160,-6", GOLD),
        part(fluffy("-186,-160 -140,-204 -60,-206 -20,-166 -100,-140", 36), "#7a74a8"),
        part(["-36,-20 36,-20 62,66 -62,66", oval(0, 70, 88, 22)], robe),
        place(52, -58, trumpet),
        arm("40,4 86,8 98,-30", robe, DARK, "fist") + arm("-40,4 -80,36 -66,52", robe, DARK, "limp"),
        place(
            0,
            -64,
            head(DARK, lid=0.6, under_nose=_beard(190)),
            brush("-44,-30 -22,-38 -4,-28|10,-28 28,-40 50,-32", WHITE, 12),
        ),
    )


VIGNETTES = {
    "editor": editor,
    "well": well,
    "apostrophe": greengrocer,
    "silent": silent,
    "duellist": duellist,
    "lost_property": lost_property,
    "understudy": understudy,
    "alchemist": alchemist,
    "loan": loan,
    "footnote": footnote,
    "owl": owl,
    "overdue": overdue,
    "hermit": hermit,
}
