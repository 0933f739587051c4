"""Vignettes of people at work."""

from tools.art.characters._beasts import droplet
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER, PAPER_SHADE, SCRIPT, book_spine, page, scatter
from tools.art.curves import box, oval, polygon, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    darker,
    flat,
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import boot
from tools.art.tower.folk import (
    PALE,
    TAN,
    arm,
    body,
    bun,
    eyes,
    head,
    letter,
    moustache,
    shirt_front,
    spectacles,
    trilby,
    words,
)
from tools.art.tower.props import (
    BLUE,
    GREEN,
    PURPLE,
    RED,
    WARM,
    WOOD,
    coin_stack,
)

_COAT = "#c8a468"
_FROWN = "-14,48 4,42 22,48"
_WATER = "#4fa8d8"


def typesetter() -> str:
    cells = line("M-60,-14 L60,-14 M-60,14 L60,14 M-30,-42 L-30,42 M0,-42 L0,42 M30,-42 L30,42", WOOD, 5)
    tray = part(box(-66, -48, 132, 96), WOOD, flat(box(-58, -40, 116, 80), darker(WOOD, 0.6)), cells)
    cap = part(
        polygon("-66,-38 0,-112 66,-38"),
        WHITE,
        line("-60,-50 60,-50", INK, 2),
        line("-20,-66 20,-66", SCRIPT, 3, dash="8 4"),
    )
    apron = flat("-28,10! 28,10! 44,150! -44,150!", "#e8d8b8") + flat(oval(12, 80, 12, 9), INK, 0.7)
    face = head(
        TAN,
        "-14,52 4,42 22,52",
        slant=-20,
        lid=0.15,
        under_nose=place(4, 32, moustache("#5a3450"), scale=0.8),
    )
    return group(
        place(116, 96, tray, turn=-24),
        place(-50, 0, body(BLUE, apron), place(0, -56, face, cap, turn=-6)),
        arm("-90,14 -140,6 -146,-44", BLUE, TAN) + arm("-10,14 40,4 48,-44", BLUE, TAN),
        place(28, -112, droplet(), turn=30),
        scatter(
            "-146,140,-14 -92,166,10 30,160,-8 92,160,20 130,-10,30 150,-90,-18", map(letter, "QERTNA"), 1.15
        ),
    )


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
                bun("#5a3450"),
                turn=5,
            ),
        ),
        arm("-70,14 -116,54 -82,84", "#2f7472", PALE, "fist"),
        flat(oval(104, 154, 36, 8), RED),
        place(96, 24, pen, turn=-3),
        arm("10,14 44,46 76,30", "#2f7472", PALE, "fist"),
        scatter("-150,130,-20 -152,-60,24 164,-90,-16", [struck] * 3, 1.4),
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
                bun("#c8c4dc"),
                weed,
            ),
        ),
        place(128, 4, card, turn=10),
        arm("10,76 62,96 98,56", PURPLE, TAN, "fist"),
        place(-146, 140, book_spine(RED, 70, 20), turn=-8),
        place(116, 140, duck, flip=True),
    )


def spy() -> str:
    slats = (part(box(-176, y, 352, 20), GREEN, depth=4) for y in (6, 34, 76))
    legs = (part(box(x, 0, 14, 156), "#4a4070", depth=3) for x in (-156, 142))
    columns = (
        line(f"{x},{y} {x + 62},{y}", "#8a80a0", 3, dash="14 4 8 4")
        for x in (-84, 20)
        for y in range(22, 60, 10)
    )
    paper = part(
        "-100,-66! 0,-56! 100,-66! 98,68! 0,76! -98,68!",
        "#eee8dc",
        line("0,-56 0,76", INK, 2, 0.4),
        *columns,
        depth=6,
    )
    shoes = (
        part(tube(f"{x},70 {x},136", 30, 24), _COAT)
        + place(x, 162, boot("#3a2c50"), scale=0.75, flip=x < -50)
        for x in (-70, -22)
    )
    envelope = part(
        box(-34, -20, 68, 42),
        PAPER,
        line("M-34,-20 L0,6 L34,-20", PAPER_SHADE, 2.5),
        flat(oval(0, 5, 7), RED),
        depth=3,
    )
    return group(
        *legs,
        *slats,
        *shoes,
        place(-46, -84, part(oval(0, 0, 50), PALE), place(0, -28, trilby("#5a5078"), turn=-6)),
        place(-46, -10, paper, words("NO NEWS", 0, -30, 27, INK), place(0, -2, eyes(PALE, 0.42), scale=0.75)),
        *(part(oval(x, 4, 12, 17), PALE) for x in (-146, 54)),
        place(116, 58, envelope, turn=8),
    )
