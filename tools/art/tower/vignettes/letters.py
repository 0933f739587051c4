"""Vignettes of letters with lives of their own."""

from tools.art.characters._beasts import droplet, fluffy
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER, PAPER_SHADE, SCRIPT
from tools.art.curves import box, oval, star
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    darker,
    flat,
    group,
    line,
    part,
    place,
)
from tools.art.tower.folk import (
    eyes,
    letter,
    moustache,
    spectacles,
    speech,
    trilby,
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
    WOOD,
    stripes,
)

_COAT = "#c8a468"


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


def stowaway() -> str:
    pole = place(0, 0, part(box(-190, -10, 350, 20), WHITE, stripes(RED, -190, 160, 36), depth=4))
    sign = (
        part(box(-7, 0, 14, 230), WOOD, depth=3)
        + part(rounded_box(-58, -30, 116, 46), BLUE, depth=5)
        + words("HALT", 0, 4, 30, WHITE)
    )
    return group(
        place(132, -80, sign),
        place(-40, 8, part(oval(0, 0, 34, 38), "#f7a8c0"), place(0, -12, eyes("#f7a8c0"), scale=0.55)),
        place(-108, 156, walking("A", 0.4), place(0, -128, trilby(_COAT), scale=0.6), scale=1.35, turn=5),
        place(22, 156, walking("N", 0.4), place(0, -128, trilby(PURPLE), scale=0.6), scale=1.35, turn=-5),
        place(10, 124, pole, turn=-4),
        place(-44, -92, speech("Shh.", 92, 0.3)),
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
        part("-40,30! 16,40 72,30! 106,108! 16,118 -74,108!", WHITE, stripes("#a8c4f0", -80, 110, 16)),
        place(158, -30, place(0, 0, blade, turn=20), place(0, 0, blade, turn=-20, flip=True), turn=-30),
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
