"""Vignettes of the events that pose a word puzzle, by the event's id."""

from tools.art.characters._beasts import droplet, fluffy, maw
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER, PAPER_SHADE, SCRIPT, scatter
from tools.art.curves import box, oval, polygon, star, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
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
from tools.art.rig import boot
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
    walking,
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
    coin_stack,
    question_mark,
)

_COAT = "#c8a468"


def _trilby(colour: str) -> str:
    crown = part("-40,0! -34,-42 0,-36 34,-42 40,0!", colour, line("-42,-9 42,-9", INK, 12))
    return part(oval(0, 2, 68, 12), colour) + crown


def _stripes(colour: str, left: int, right: int, width: int) -> str:
    return "".join(flat(box(x, -260, width, 520), colour) for x in range(left, right, 2 * width))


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


def ladder() -> str:
    rails = (part(tube(spine, 15), WOOD, depth=4) for spine in ("-112,156 -92,-190", "52,156 36,-190"))

    def rung(word: str, y: float) -> str:
        return wire(f"-104,{y} 44,{y}", WOOD, 8) + "".join(
            place(-70 + 41 * n, y, letter(face)) for n, face in enumerate(word)
        )

    gap = (line(rounded_box(-88 + 41 * n, -28, 36, 38), GOLD, 3, dash="7 6") for n in range(3))
    shelf = part(polygon("150,-110 150,-60 100,-110"), WOOD) + part(box(30, -122, 150, 15), WOOD, depth=4)
    return group(
        shelf,
        glow(118, -150, 76, GOLD),
        gem(118, -152, 19, RED),
        sparkles(118, -156, 62),
        *rails,
        rung("CAT", 96),
        *gap,
        rung("DOT", -112),
    )


def bailiff() -> str:
    planks = line("M-34,-190 L-34,110 M0,-190 L0,110 M34,-190 L34,110", darker(BLUE, 0.5), 2.5)
    notice = place(
        0,
        -84,
        part(box(-48, -34, 96, 68), PAPER, shade=PAPER_SHADE, depth=4),
        words("SEIZED", 0, 0, 23, RED),
        line("-32,16 32,16", SCRIPT, 3, dash="10 5"),
        turn=-7,
    )
    return group(
        part("-92,120! -92,-110 0,-204 92,-110 92,120!", STONE),
        part("-70,116! -70,-104 0,-180 70,-104 70,116!", BLUE, planks, drop=0),
        notice,
        part(box(-120, 112, 240, 26), STONE, depth=5),
        line(rounded_box(-78, 62, 62, 66), GOLD, 3.5, dash="8 7"),
        *(
            place(x, 164, walking(face, 0.35, -24), scale=0.92, turn=turn)
            for face, x, turn in (("H", -126, -5), ("L", 36, 3), ("P", 120, 8))
        ),
        place(-162, 70, droplet(), scale=0.8),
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
        place(-46, -84, part(oval(0, 0, 50), PALE), place(0, -28, _trilby("#5a5078"), turn=-6)),
        place(-46, -10, paper, words("NO NEWS", 0, -30, 27, INK), place(0, -2, eyes(PALE, 0.42), scale=0.75)),
        *(part(oval(x, 4, 12, 17), PALE) for x in (-146, 54)),
        place(116, 58, envelope, turn=8),
    )


def stowaway() -> str:
    pole = place(0, 0, part(box(-190, -10, 350, 20), WHITE, _stripes(RED, -190, 160, 36), depth=4))
    sign = (
        part(box(-7, 0, 14, 230), WOOD, depth=3)
        + part(rounded_box(-58, -30, 116, 46), BLUE, depth=5)
        + words("HALT", 0, 4, 30, WHITE)
    )
    return group(
        place(132, -80, sign),
        place(-40, 8, part(oval(0, 0, 34, 38), "#f7a8c0"), place(0, -12, eyes("#f7a8c0"), scale=0.55)),
        place(-108, 156, walking("A", 0.4), place(0, -128, _trilby(_COAT), scale=0.6), scale=1.35, turn=5),
        place(22, 156, walking("N", 0.4), place(0, -128, _trilby(PURPLE), scale=0.6), scale=1.35, turn=-5),
        place(10, 124, pole, turn=-4),
        place(-44, -92, speech("Shh.", 92, 0.3)),
    )


def fairground() -> str:
    canopy = part("0,-196! 80,-140 176,-104! -176,-104! -80,-140", WHITE, _stripes(RED, -176, 176, 44))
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


def lineup() -> str:
    heights = (
        line(f"-180,{y} 180,{y}", INK, 2.5, 0.5) + words(str(n), -164, y - 5, 20, INK)
        for n, y in enumerate(range(60, -160, -48), start=1)
    )
    disguise = (
        place(0, -116, spectacles(), scale=0.6)
        + part(oval(0, -100, 9, 11), "#f7a090", ink=1.6)
        + place(0, -88, moustache(INK), scale=0.55)
    )
    return group(
        part(box(-184, -166, 368, 306), "#c4c8e4", *heights, depth=8),
        place(-136, 160, walking("A", 0.5)),
        place(-48, 166, walking("E"), scale=1.08),
        place(48, 166, walking("7", colour="#ffd0c0"), disguise, scale=1.2, turn=3),
        place(140, 160, walking("O", 0.3, 18), scale=0.95),
        place(92, -4, droplet(), turn=24),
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


def barber() -> str:
    pole = part(
        rounded_box(-20, -130, 40, 210, 12),
        WHITE,
        *(line(f"-30,{y} 30,{y - 34}", RED if y % 72 else BLUE, 16) for y in range(-108, 130, 36)),
    )
    blade = part("-6,10! 0,-84! 9,0!", STEEL, depth=3) + wire(oval(-4, 34, 13, 18), GOLD, 6)
    hair = part(
        fluffy("-84,-50 -90,-130 -30,-186 50,-180 96,-120 82,-50", 36),
        "#e8752e",
        brush("-50,-120 -30,-146 0,-146|24,-124 48,-130 60,-108", INK, 4, 0.4),
    )
    return group(
        place(-146, 30, part(box(-6, 80, 12, 44), GOLD, depth=3), pole, part(oval(0, -140, 18), GOLD)),
        part([box(4, 100, 24, 50), oval(16, 152, 62, 12)], STEEL, depth=5),
        part(rounded_box(-62, -40, 156, 150, 24), RED),
        place(
            16,
            0,
            hair,
            place(0, -20, letter("S"), scale=2.8),
            place(0, -76, eyes(PAPER, 0.2, -18), scale=0.8),
        ),
        part("-40,30! 16,40 72,30! 106,108! 16,118 -74,108!", WHITE, _stripes("#a8c4f0", -80, 110, 16)),
        place(158, -30, place(0, 0, blade, turn=20), place(0, 0, blade, turn=-20, flip=True), turn=-30),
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
        arm("4,14 62,20 78,-40", gown, DARK, "point"),
        place(
            130,
            -156,
            part(fluffy("-62,0 -30,-48 36,-46 64,4 26,46 -34,42", 34), WHITE),
            place(0, 2, question_mark(PURPLE), scale=0.9),
        ),
        beads("44,-130 58,-142", 2, 6, WHITE),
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


VIGNETTES = {
    "typesetter": typesetter,
    "ladder": ladder,
    "bailiff": bailiff,
    "spy": spy,
    "stowaway": stowaway,
    "fairground": fairground,
    "lineup": lineup,
    "safe": safe,
    "barber": barber,
    "knitting": knitting,
    "cook": professor,
    "tombstone": tombstone,
}
