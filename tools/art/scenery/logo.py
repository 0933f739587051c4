"""The logo and the window icon."""

import numpy as np
from PIL import Image, ImageFilter

from tools.art.kit import INK, clip
from tools.art.scenery import tiles
from tools.art.scenery.markup import (
    GOLD,
    across,
    blurred,
    box,
    down,
    group,
    inked,
    lettering,
    line,
    oval,
    path,
    place,
    render,
    rim_lit,
    sparkle,
)
from tools.art.scenery.motifs import halo
from tools.art.scenery.painting import picture, pixels

WIDTH, HEIGHT = 1300, 520
# Each letter's centre, baseline, size and tilt.
WORD = (
    ("W", 284, 304, 262, -5),
    ("I", 464, 282, 226, -3),
    ("Z", 588, 276, 226, -1),
    ("A", 750, 276, 226, 1),
    ("R", 918, 282, 226, 3),
    ("D", 1088, 294, 232, 5),
)


def _hat() -> str:
    cone = (
        "M-66 -8C-56 -50 -44 -84 -42 -112Q-66 -122 -92 -88"
        "C-96 -140 -52 -176 -14 -168C26 -146 40 -70 66 -8Q0 16 -66 -8Z"
    )
    brim = "M-132 14C-100 -26 90 -34 134 -4C100 34 -70 44 -132 14Z"
    creases = "M-44 -112Q-20 -116 -4 -104Q-26 -108 -46 -98ZM-50 -80Q-26 -84 -10 -72Q-32 -75 -54 -66Z"
    band = "M-70 -36Q0 -14 62 -40L72 -6Q0 22 -74 -4Z"
    return group(
        line(brim + cone, INK, 12),
        rim_lit(brim, across("#3d2f9a", "#6252d4"), "#f3cf7a", (-2, -5)),
        rim_lit(cone, across("#392a8e", "#5a4ac8", "#7868e6"), "#f3cf7a", (-5, 2)),
        clip(cone, inked(band, across("#8e1f48", "#dc3a58"), 4), path(creases, "#271c6a")),
        line(cone, INK, 4),
        inked("M14 -38L31 -14L14 10L-3 -14Z", GOLD, 4),
        inked(oval(14, -14, 7), "#45e0d0", 2),
        path(sparkle(-8, -134, 13) + sparkle(14, -76, 10) + sparkle(-48, -146, 7), "#ffdf86"),
        inked(sparkle(-92, -70, 21), "#ffdf86", 3),
    )


def _tile(letter: str) -> str:
    face = tiles.ivory() + place(lettering(letter, 150, "#2a1a4a", stroke="#2a1a4a", stroke_width=3), 96, 141)
    return place(line(tiles.BODY, INK, 16) + face, -96, -96)


def _word(fill: str, outline: float = 5) -> str:
    return "".join(
        place(lettering(letter, size, fill, stroke=fill, stroke_width=outline), x, y, angle=tilt)
        for letter, x, y, size, tilt in WORD
    )


def _gilded_word() -> Image.Image:
    """Blur the letters into a height map, and light its slopes from the upper left."""
    mask = render(_word("white"), WIDTH, HEIGHT, 2).getchannel("A")
    height = sum(pixels(mask.filter(ImageFilter.GaussianBlur(radius))) for radius in (4, 7, 12))
    slope_down, slope_right = np.gradient(height)
    light = ((slope_down * 0.85 + slope_right * 0.5) * 6.5)[..., None]
    metal = path(box(0, 90, WIDTH, 230), down("#fff6cc", "#ffe58e", "#f7c650", "#e39a2e", "#f2b648"))
    gold = pixels(render(metal, WIDTH, HEIGHT, 2))[..., :3]
    lit = picture(gold + light.clip(0, 1) * (0.4, 0.4, 0.62) + light.clip(-1, 0) * (0.36, 0.5, 0.3))
    lit.putalpha(mask)
    return lit.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def _wand(colour: str) -> str:
    shaft = "M0 -9L196 -5V5L0 9Z"
    return group(
        halo(214, 0, 74, colour),
        line(shaft, INK, 10),
        path(shaft, down("#b8794a", "#6a3c26")),
        *(inked(box(x, -11, 11, 22, 3), down("#fff0b8", "#c8933c"), 3) for x in (50, 68, 180)),
        path(sparkle(214, 0, 48), colour),
        path(sparkle(214, 0, 30), "white"),
    )


def draw() -> Image.Image:
    depth = range(0, 17, 2)
    back = group(
        blurred(16, group(_word("#7a54f0", 50), opacity=0.55)),
        place(_wand("#5fd8ff"), 358, 436, angle=188),
        place(_wand("#ff9a3c"), 942, 436, angle=-8),
        *(place(_word(INK, 30), 0, drop) for drop in depth),
        *(place(_word("#8a4420", 9), 0, drop) for drop in depth[:-2]),
        _word("#4a2014", 11),
    )
    sparks = (
        (372, 132, 22),
        (1150, 150, 26),
        (1214, 96, 15),
        (1236, 236, 11),
        (690, 70, 14),
        (96, 300, 13),
        (960, 80, 9),
        (236, 470, 10),
        (1070, 470, 10),
    )
    front = group(
        *(
            place(_tile(letter), 650 + (i - 1.5) * 154, 412 + drop, 0.76, tilt)
            for i, (letter, tilt, drop) in enumerate(zip("DUEL", (-7, 4, -3, 7), (4, -4, -2, 5), strict=True))
        ),
        place(_hat(), 204, 134, 0.72, -17),
        *(halo(x, y, size * 1.6, "#ffd27a") + path(sparkle(x, y, size), "#fffbe8") for x, y, size in sparks),
    )
    logo = render(back, WIDTH, HEIGHT)
    logo.alpha_composite(_gilded_word())
    logo.alpha_composite(render(front, WIDTH, HEIGHT))
    return logo


def draw_icon() -> Image.Image:
    return render(place(_tile("W"), 142, 156, 0.9, 4) + place(_hat(), 92, 88, 0.5, -20), 256, 256)
