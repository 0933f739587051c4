"""Overlays for cursed tiles, named by their curses' ids. Each leaves the letter and its value clear."""

from collections.abc import Callable

from PIL import Image

from tools.art.kit import clip
from tools.art.scenery.markup import blurred, box, down, inked, line, outward, oval, path, place, render
from tools.art.scenery.tiles import BODY, SIZE, TOP


def stone() -> Image.Image:
    cracks = "M128 2L120 24L134 38L128 52M120 24L100 28M2 110L24 104L32 122L26 142M190 96L170 104L166 124"
    pits = ((30, 62, 5), (44, 150, 4), (160, 60, 6), (150, 26, 3), (84, 160, 4), (70, 24, 3), (22, 84, 3))
    return _drawn(
        path(BODY, "#4a4c5a"),
        path(TOP, outward("#a9abb8", "#9193a1", "#6c6e7e", focus=(0.4, 0.35), reach=0.8)),
        path("M2 50V28Q2 2 28 2H58L30 22Z", "#c5c7d2"),
        path("M190 128V150Q190 176 164 176H128L168 158Z", "#5b5d6c"),
        *(inked(oval(x, y, size, size * 0.75), "#6c6e7e", 1.5, "#b9bbc6") for x, y, size in pits),
        place(line(cracks, "#cfd1db", 4), 2, 2),
        line(cracks, "#2c2d38", 4.5),
        line(BODY, "#23242e", 5),
    )


def rot() -> Image.Image:
    tufts = [
        (6, 178, 34),
        (44, 190, 26),
        (80, 198, 22),
        (0, 134, 22),
        (2, 100, 14),
        (186, 8, 34),
        (148, 2, 20),
    ]
    tufts += [(192, 50, 20), (194, 80, 12), (116, 0, 12), (116, 200, 16)]

    def fuzz(grown: float, colour: str) -> str:
        return "".join(path(oval(x, y, size + grown), colour) for x, y, size in tufts)

    toadstool = (
        inked("M-5 0L-4 -20H4L6 0Z", "#f4ecd2", 3, "#24330f")
        + inked("M-19 -17Q-16 -40 0 -40Q16 -40 19 -17Q0 -11 -19 -17Z", "#9b4fd0", 3, "#24330f")
        + path(oval(-7, -27, 3.5) + oval(7, -30, 3), "#f4ecd2")
    )
    spots = ((20, 160, 5), (48, 178, 4), (170, 22, 6), (150, 10, 3), (182, 54, 4), (8, 130, 4))
    return _drawn(
        path(BODY, outward("#9cb84a40", "#86a83a70", "#4c6a1ee0", reach=0.7)),
        clip(BODY, fuzz(4, "#24330f"), fuzz(0, "#5f8a26"), fuzz(-8, "#8fbe3c")),
        *(path(oval(x, y, size), "#dff0a0") for x, y, size in spots),
        line(BODY, "#24330f", 5),
        place(toadstool, 26, 170, 1.15, -8),
    )


def shifting() -> Image.Image:
    ink = (
        "M0 0H192V108Q190 124 180 120Q174 116 175 60Q174 40 164 44Q160 66 151 62Q146 58 147 34"
        "Q140 18 126 24Q120 36 112 26Q96 14 78 24Q66 30 58 22Q42 18 40 44Q38 54 30 50"
        "Q24 40 20 58Q24 136 12 138Q2 138 0 110Z"
    )
    pool = "M0 168Q30 156 58 170Q86 160 110 174Q150 182 192 172V192H0Z"
    return _drawn(
        path(BODY, outward("#8f9cff20", "#6f7cf048", "#3a44c0a0", reach=0.72)),
        clip(BODY, inked(ink + pool, down("#4753e0", "#232a96"), 3.5, "#121450")),
        line("M54 11H104M183 40V96M10 70V112", "#aab4ff", 4, opacity=0.8),
        inked(oval(14, 152, 5, 7) + oval(181, 136, 4, 6), "#3a44c0", 2.5, "#121450"),
        line(BODY, "#121450", 5),
    )


def toll() -> Image.Image:
    rim = box(12, 12, 168, 168, 18)
    first = inked(oval(0, 0, 30), "#d9302a", 5, "#4a0c0a") + line("M-9 -8L3 -16V16", "#ffffff", 9)
    return _drawn(
        line(rim, "#4a0c0a", 24),
        line(rim, "#fff6ea", 17),
        line(rim, "#d9302a", 17, stroke_dasharray="26.7 26.7", stroke_linecap="butt"),
        line(BODY, "#4a0c0a", 4),
        place(first, 158, 34),
    )


def honey() -> Image.Image:
    glaze = (
        "M0 0H192V70Q186 104 172 98Q164 92 166 58Q162 38 150 42Q142 52 132 36Q118 22 100 28Q84 34 70 27"
        "Q50 20 44 42Q46 88 30 90Q16 88 18 60Q10 50 0 62Z"
    )
    pool = "M0 150Q16 146 26 162Q60 158 84 170Q130 176 192 170V192H0Z"
    comb = "M0 -13L11 -6.5V6.5L0 13L-11 6.5V-6.5Z"
    return _drawn(
        path(BODY, outward("#ffd75a70", "#ffc02e98", "#f09a10e0", reach=0.72)),
        clip(BODY, blurred(3, place(path(glaze, "#8a4a00", opacity=0.5), 0, 6))),
        clip(BODY, inked(glaze + pool, down("#ffcf3e", "#e88a08"), 3.5, "#7a4200")),
        *(place(inked(comb, "#ffe58a", 3, "#a85e00"), x, y) for x, y in ((146, 18), (169, 22), (18, 172))),
        line("M56 12H112M28 52V74M177 62V84", "#fff8d8", 5, opacity=0.9),
        line(BODY, "#6a3800", 5),
    )


def _drawn(*parts: str) -> Image.Image:
    return render("".join(parts), SIZE, SIZE)


PICTURES: dict[str, Callable[[], Image.Image]] = {
    draw.__name__: draw for draw in (stone, rot, shifting, toll, honey)
}
