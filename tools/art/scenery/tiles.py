"""Blank letter tiles, a tooth, and the overlays for a tile that is frozen, burning, sealed or cracked."""

from collections.abc import Callable

from PIL import Image

from tools.art.kit import clip
from tools.art.scenery.markup import (
    blurred,
    box,
    down,
    group,
    inked,
    line,
    mirrored,
    outward,
    oval,
    path,
    place,
    polar,
    polygon,
    render,
    sparkle,
)
from tools.art.scenery.painting import noise, picture, pixels

SIZE = 192
THICKNESS = 14
BODY = box(2, 2, SIZE - 4, SIZE - 4, 26)
TOP = box(2, 2, SIZE - 4, SIZE - 4 - THICKNESS, 26)
FACE = box(14, 14, 164, 150, 16)


def ivory() -> str:
    return group(
        path(BODY, down("#c9a56b", "#c9a56b", "#c9a56b", "#9a7048")),
        path(TOP, down("#fffdf3", "#f1e0b8", "#dcc08c")),
        clip(TOP, blurred(3, line("M189 20V150Q189 175 164 175H24", "#b98f58", 12, opacity=0.6))),
        blurred(1.2, path(FACE, outward("#fdf6e2", "#f7ebcd", "#ead5a6", focus=(0.4, 0.35), reach=0.85))),
        blurred(0.8, line("M11 120V32Q11 11 32 11H150", "#ffffff", 4.5, opacity=0.9)),
        line("M6 160Q13 176 30 176H162Q179 176 186 160", "#fff3d2", 1.5, opacity=0.6),
        line(BODY, "#3f2823", 4),
    )


def plain() -> Image.Image:
    tile = pixels(render(ivory(), SIZE, SIZE))
    grain = noise((SIZE, SIZE), (7, 110), seed=3, octaves=3)[..., None]
    tile[..., :3] *= 1 + grain * (0.008, 0.014, 0.028)
    return picture(tile)


def _grey(level: int) -> str:
    return "#" + f"{level:02x}" * 3


def typed() -> Image.Image:
    """Greyscale, for the game to colour: 128 becomes the type's own colour."""
    table = [(32, 18), (160, 18), (174, 32), (174, 147), (160, 161), (32, 161), (18, 147), (18, 32)]
    girdle = [(22, 0), (170, 0), (192, 22), (192, 156), (170, 178), (22, 178), (0, 156), (0, 22)]
    facets = (
        path(polygon([table[i - 1], table[i], girdle[i], girdle[i - 1]]), _grey(level))
        for i, level in enumerate((240, 205, 160, 112, 84, 108, 132, 168))
    )
    drawing = group(
        path(BODY, down(_grey(80), _grey(80), _grey(80), _grey(52))),
        clip(TOP, *facets),
        path(polygon(table), outward(_grey(196), _grey(184), _grey(142), focus=(0.5, 0.52), reach=0.72)),
        clip(polygon(table), path("M0 116L130 0H80L0 72ZM0 136L152 0H142L0 127Z", "white", opacity=0.15)),
        line(polygon(table), down(_grey(250), _grey(170), _grey(200)), 2),
        line("M6 160Q13 176 30 176H162Q179 176 186 160", _grey(150), 2),
        line(BODY, _grey(14), 4),
        path(sparkle(165, 23, 17), "white"),
    )
    return render(drawing, SIZE, SIZE)


def frozen() -> Image.Image:
    icicles = "".join(
        inked(f"M{x - 9} 14L{x} {length}L{x + 9} 14Z", down("#ffffff", "#8fd8ff"), 2.5, "#2f74b5")
        + path(f"M{x} 14V{length - 4}L{x + 7} 14Z", "#58aee8", opacity=0.6)
        for x, length in ((10, 70), (54, 40), (76, 34), (98, 38), (120, 33), (140, 46), (158, 62), (177, 88))
    )
    crystals = "".join(
        place(
            inked("M-9 0L-10 -30L0 -44L10 -30L9 0Z", "#e4f8ff", 2.5, "#2f74b5")
            + path("M0 0V-42L9 -30L8 0Z", "#86cdf5"),
            x,
            190,
            scale,
            angle,
        )
        for x, scale, angle in (
            (14, 1.6, 2),
            (26, 1.2, 24),
            (44, 0.8, 48),
            (118, 0.55, -30),
            (104, 0.45, -50),
        )
    )
    snow = (
        "M3 26Q2 3 28 3H164Q190 3 189 28Q178 32 168 22Q152 28 138 19"
        "Q118 25 102 18Q84 24 68 18Q46 28 30 21Q14 33 3 26Z"
    )
    drawing = group(
        path(BODY, outward("#8fd4ff28", "#78c8ff48", "#4aa5eec8", reach=0.68)),
        clip(BODY, path("M0 150L170 0H134L0 118ZM60 192L192 76V92L78 192Z", "white", opacity=0.14)),
        line("M188 112L168 118L160 108M168 118L164 132M4 96L22 102L28 94M22 102L26 116", "#ffffff", 2.5),
        line(box(7, 7, 178, 178, 22), "#e6f9ff", 5),
        line(BODY, "#235a9c", 4),
        clip(BODY, icicles, crystals),
        inked(snow, down("#ffffff", "#dff4ff"), 2.5, "#2f74b5"),
        *(path(sparkle(x, y, 9), "white") for x, y in ((36, 72), (160, 92), (70, 168))),
    )
    return render(drawing, SIZE, SIZE)


def burning() -> Image.Image:
    tongue = (
        "M0 0C-22 -2 -22 -24 -13 -40Q-11 -31 -6 -29C-10 -46 6 -52 3 -70"
        "C20 -54 12 -40 13 -31Q18 -34 19 -41C27 -20 20 -2 0 0Z"
    )
    # Tall up the sides and low along the bottom, which leaves the letter and its value clear.
    fires = [(187, 68, 0.9), (185, 98, 1), (187, 128, 0.95), (188, 160, 0.85), (5, 122, 0.9), (10, 156, 1)]
    fires += [(20, 194, 1.1), (50, 198, 0.8), (78, 198, 0.58), (104, 198, 0.62), (130, 198, 0.48)]
    fires += [(154, 198, 0.42), (182, 196, 0.62)]

    def blaze(share: float, colour: str, edge: float = 0) -> str:
        return "".join(
            place(inked(tongue, colour, edge, "#7c1410"), x, y, size * share) for x, y, size in fires
        )

    drawing = group(
        path(BODY, outward("#ffb03a10", "#ff9a2a30", "#e2380ed8", reach=0.68)),
        clip(BODY, blurred(4, line(BODY, "#5e1208", 16))),
        line(box(6, 6, 180, 180, 23), "#ff8a1e", 4),
        clip(
            box(0, 0, SIZE, SIZE, 26),
            blaze(1, "#f2491a", 6),
            blaze(1, "#f2491a"),
            blaze(0.74, "#ff9d22"),
            blaze(0.46, "#ffe978"),
        ),
        line(BODY, "#5e1208", 4),
    )
    return render(drawing, SIZE, SIZE)


def _chain(links: int) -> str:
    rings = "".join(box(30 * index - 12, -9, 24, 18, 9) for index in range(links))
    joins = "".join(f"M{30 * index + 7} 0h16" for index in range(links))
    return group(
        line(rings, "#22162e", 10),
        line(rings, down("#f1eefa", "#8d86a8"), 5),
        line(joins, "#22162e", 11),
        line(joins, "#c3bed8", 6),
    )


def sealed() -> Image.Image:
    wax = polygon(polar(0, 0, 27 + 2.5 * (i % 3 == 0) - 1.5 * (i % 5 == 0), i * 15) for i in range(24))
    seal = group(
        line(wax, "#4a0a1a", 8),
        path(
            wax, outward("#f2564f", "#b81c30", focus=(0.35, 0.3), reach=0.7), stroke="#c62636", stroke_width=2
        ),
        inked(oval(0, 0, 19), "#a3162b", 2.5, "#f77b6d"),
        line("M-9 -9L9 9M9 -9L-9 9", "#ffd9c4", 6),
    )
    chains = place(_chain(5), -8, 112, 0.95, 48) + place(_chain(5), 112, -6, 0.95, 44)
    drawing = group(
        path(BODY, outward("#4a1a4022", "#4a1a4044", "#3a0e2ac0", reach=0.7)),
        mirrored(line("M26 24L166 156", "#c4202f", 15, opacity=0.22), SIZE / 2),
        line(box(7, 7, 178, 178, 22), "#c4202f", 7),
        clip(BODY, chains),
        line(BODY, "#380a18", 4),
        place(seal, 158, 34),
    )
    return render(drawing, SIZE, SIZE)


def tooth() -> Image.Image:
    """A molar, whose two roots tell it from a shield. Its letter goes on the crown."""
    outline = (
        "M96 16C74 16 66 4 44 6C14 10 4 42 10 72C16 100 28 108 31 134C34 166 42 188 57 188"
        "C78 188 70 136 96 136C122 136 114 188 135 188C150 188 158 166 161 134C164 108 176 100 182 72"
        "C188 42 178 10 148 6C126 4 118 16 96 16Z"
    )
    drawing = group(
        path(outline, down("#ffffff", "#fffdf4", "#fbf3dc", "#e3cf9f")),
        clip(outline, blurred(5, line("M182 30Q186 80 164 120L146 190", "#b9a47a", 16, opacity=0.55))),
        line(outline, "#3f2823", 7),
    )
    return render(drawing, SIZE, SIZE)


def cracked() -> Image.Image:
    """Over a letter that the word would knock out. The cracks keep clear of the letter's middle."""
    cracks = "M62 4L50 26L30 32L34 54L6 72M130 188L142 164L162 158L158 136L186 118"
    drawing = group(
        path(BODY, "#35d6e6", opacity=0.42),
        clip(BODY, line(cracks, "#e9ffff", 13) + line(cracks, "#0b3644", 7)),
    )
    return render(drawing, SIZE, SIZE)


PICTURES: dict[str, Callable[[], Image.Image]] = {
    draw.__name__: draw for draw in (plain, typed, frozen, burning, sealed, tooth, cracked)
}
