"""Vignettes of people who are best left to it."""

from tools.art.characters._beasts import fluffy, shaggy
from tools.art.characters._creatures import wire, zap
from tools.art.characters._props import open_book
from tools.art.curves import box, oval, polygon, star
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    darker,
    flat,
    glow,
    group,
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
    beard,
    body,
    head,
    shirt_front,
    spectacles,
)
from tools.art.tower.props import (
    BLUE,
    GREEN,
    PURPLE,
    RED,
    STONE,
    WARM,
    WOOD,
    flask,
    hat,
    question_mark,
    sword,
)


def professor() -> str:
    gown = "#4a3c80"
    board = (
        part(box(-44, -64, 88, 26), gown)
        + part(polygon("-84,-68 0,-94 84,-68 0,-48"), gown, depth=4)
        + wire("0,-72 -66,-62 -70,-24", GOLD, 3)
    )
    tufts = (part(fluffy(f"{x - 20},0 {x},-36 {x + 20},0 {x},20", 18), WHITE) for x in (-60, 60))
    web = line(
        "M20,-70 L76,-56 M20,-70 L62,-4 M20,-70 L30,0 M44,-64 Q34,-56 38,-42 Q28,-44 24,-38 "
        "M62,-60 Q48,-44 52,-20 Q38,-26 28,-16",
        WHITE,
        1.6,
    )
    return group(
        place(
            -36,
            0,
            body(gown, shirt_front(RED)),
            place(
                0,
                -56,
                *tufts,
                head(DARK, "-8,46 4,42 16,46"),
                place(2, -8, spectacles(), scale=0.82),
                board,
                turn=-5,
            ),
        ),
        arm("-76,14 -118,56 -84,84", gown, DARK, "fist"),
        web,
        arm("4,14 62,20 78,-40", gown, DARK, "open"),
        place(
            130,
            -156,
            part(fluffy("-62,0 -30,-48 36,-46 64,4 26,46 -34,42", 34), WHITE),
            place(0, 2, question_mark(PURPLE), scale=0.9),
        ),
        beads("44,-130 58,-142", 2, 6, WHITE),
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
                head(TAN, lid=0.35, slant=20, under_nose=beard(112)),
                patch,
                place(-2, -78, hat("#6a5a8c"), scale=1.4),
            ),
        ),
        arm("-70,14 -110,22 -122,36", RED, TAN, "fist"),
        place(124, -62, sword(), turn=24, scale=1.9),
        arm("10,14 48,40 76,18", RED, TAN, "fist"),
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
            place(0, -56, head(DARK, "-22,36 4,50 28,34"), place(-10, -84, hat(PURPLE), scale=1.1, turn=-10)),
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
            head(DARK, lid=0.6, under_nose=beard(190)),
            brush("-44,-30 -22,-38 -4,-28|10,-28 28,-40 50,-32", WHITE, 12),
        ),
    )
