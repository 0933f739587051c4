"""The menus' boards, buttons, banners and ornaments.

The game stretches the middle of a board, button or banner to any size, so their details keep to the corners.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from tools.art.kit import INK, clip, mix
from tools.art.scenery.desk import GILT
from tools.art.scenery.markup import (
    across,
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
from tools.art.scenery.painting import ZOOM, noise, picture, pixels, white_on_clear

DARK_GILT = "#3a1c10"
LEAF_GILT = down("#fff0b8", "#e9b94f", "#b07a2c")
AMETHYST = outward("#e0d4ff", "#7a58e8", "#2c1c78", focus=(0.35, 0.3), reach=0.75)


def in_each_corner(drawing: str, width: float, height: float) -> str:
    top = mirrored(drawing, width / 2)
    return top + group(top, transform=f"translate(0 {height}) scale(1 -1)")


def bracket() -> str:
    """A gilt corner piece with a jewel, 34 across."""
    plate = "M1 7Q1 1 7 1H34Q33 8 26 8Q23 13 18 12Q17 17 12 18Q13 23 8 26Q8 33 1 34Z"
    return (
        place(path(plate, "#0a0512", opacity=0.6), 1, 1.5)
        + inked(plate, outward("#fff0b8", "#e9b94f", "#a06c28", focus=(0.2, 0.2), reach=0.9), 1, DARK_GILT)
        + line("M17 4.5H28M4.5 17V28", "#8a5820", 1)
        + inked(oval(9, 9, 4), AMETHYST, 1, DARK_GILT)
    )


def _grained(image: Image.Image, strength: float, cell: tuple[float, float]) -> Image.Image:
    values = pixels(image)
    values[..., :3] *= 1 + strength * noise(image.size, cell, 3)[..., None]
    return picture(values)


def board() -> Image.Image:
    width, height = 400, 300
    face = box(7, 7, width - 14, height - 14, 3)
    wood = render(path(face, down("#3c242e", "#2e1b28", "#231522")), width, height, ZOOM)
    values = pixels(wood)
    rings = np.sin(np.arange(wood.height)[:, None] * 0.5 + 9 * noise(wood.size, (520, 80), 2, 3))
    values[..., :3] *= (1 + 0.045 * rings + 0.07 * noise(wood.size, (160, 3), 3, 3))[..., None]
    rim = box(4.5, 4.5, width - 9, height - 9, 5)
    frame = group(
        clip(face, blurred(5, line(face, "#0a0512", 12, opacity=0.8))),
        line(rim, "#1a0c12", 9),
        line(rim, down("#9a6238", "#6b3f29", "#54301f"), 6.5),
        line(box(2, 2, width - 4, height - 4, 7), "#d89c5c", 0.7, opacity=0.7),
        line(face, DARK_GILT, 3.2),
        line(face, down("#ffe6a0", "#d8a444", "#b07a2c"), 1.7),
        in_each_corner(place(bracket(), -0.5, -0.5, 0.9), width, height),
    )
    return Image.alpha_composite(picture(values), render(frame, width, height, ZOOM))


def button(top: str, bottom: str, rim: str) -> Image.Image:
    width, height = 160, 56

    def outline(inset: float) -> str:
        near, right, low, cut = inset, width - inset, height - inset, 8 - inset * 0.5
        scoop = f"a{cut} {cut} 0 0 0"
        return (
            f"M{near + cut} {near}H{right - cut}{scoop} {cut} {cut}V{low - cut}{scoop} {-cut} {cut}"
            f"H{near + cut}{scoop} {-cut} {-cut}V{near + cut}{scoop} {cut} {-cut}Z"
        )

    face = outline(3.2)
    drawing = group(
        inked(outline(0.7), down(mix(rim, "#ffffff", 0.55), rim, mix(rim, DARK_GILT, 0.55)), 1.2, "#1a0c12"),
        inked(face, down(top, bottom), 0.9, mix(bottom, INK, 0.7)),
        clip(
            face, path(box(0, 0, width, 5.5), "#ffffff38"), path(box(0, height - 6.5, width, 7), "#14082038")
        ),
    )
    return _grained(render(drawing, width, height, 3), 0.025, (90, 30))


def banner(cloth: str) -> Image.Image:
    width, height = 480, 72
    light, shade = mix(cloth, "#ffd8b0", 0.16), mix(cloth, INK, 0.45)
    tail = group(
        inked("M78 20Q40 14 3 22L22 44L2 68Q40 60 78 68Z", across(cloth, shade), 1.5),
        line("M60 23Q36 21 13 25M60 62Q36 60 12 63", "#d8a444", 1.2),
        inked("M52 56L78 68V56Z", mix(cloth, INK, 0.75), 1.2),
    )
    band = f"M52 4H{width - 52}Q{width - 48} 30 {width - 52} 57H52Q48 30 52 4Z"
    ends = mirrored(path(box(48, 0, 34, height), across("#14082080", "#14082000")), width / 2)
    drawing = group(
        mirrored(tail, width / 2),
        inked(band, down(light, cloth, cloth, shade), 1.5),
        clip(band, line(f"M0 8.5H{width}M0 52.5H{width}", "#f0c860", 1.6), ends),
        mirrored(inked(sparkle(70, 30.5, 8), LEAF_GILT, 0.6, DARK_GILT), width / 2),
    )
    return _grained(render(drawing, width, height, 2.5), 0.04, (60, 40))


def ribbon() -> Image.Image:
    """A bookmark in greys, for the game to tint."""
    outline = "M2 90V2L100 9L198 2V90Z"
    drawing = group(
        inked(outline, across("#b0b0b0", "#f4f4f4", "#ffffff", "#e4e4e4", "#a8a8a8"), 1.6, "#303030"),
        line("M9 10V90M191 10V90", "#606060", 1.2, stroke_dasharray="4 4"),
        clip(outline, path(box(0, 64, 200, 26), down("#00000000", "#00000090"))),
    )
    return _grained(render(drawing, 200, 90, ZOOM), 0.05, (3, 40))


def knob() -> Image.Image:
    drawing = group(
        path(oval(20, 21.5, 18), "#0a051290"),
        inked(oval(20, 19.5, 17), GILT, 1.3, DARK_GILT),
        inked(oval(20, 19.5, 10.5), AMETHYST, 1.3, DARK_GILT),
        path(sparkle(16.5, 15.5, 4.5), "#ffffff"),
    )
    return render(drawing, 40, 40, 3)


def seal() -> Image.Image:
    blob = polygon(
        polar(40, 40, 35 + 1.8 * np.sin(turn / 8.2) + 1.2 * np.sin(turn / 19.1), turn) for turn in range(360)
    )
    drawing = group(
        place(path(blob, "#40200c", opacity=0.35), 1, 2),
        inked(blob, outward("#e0565c", "#b02838", "#7c1428", focus=(0.35, 0.3), reach=0.8), 1, "#50101c"),
        place(line(oval(40, 40, 27), "#f08c84", 1.4), 0.6, 1),
        inked(oval(40, 40, 27), down("#801828", "#b02c3c"), 1.4, "#5c1020"),
    )
    return render(drawing, 80, 80, 2.5)


def flourish() -> Image.Image:
    """A rule to go under a heading, white for the game to tint."""
    half = path("M2 10Q60 8.6 112 9V11Q60 11.4 2 10Z", "#fff") + line(
        "M110 10C122 10 126 2 133 3C139 4 137 11 132 9M110 10C122 10 126 18 133 17C139 16 137 9 132 11",
        "#fff",
        1.3,
    )
    drawing = mirrored(half, 150) + path(sparkle(150, 10, 10), "#fff")
    return white_on_clear(render(drawing, 300, 20, 3).getchannel("A"))


def laurel() -> Image.Image:
    """Two branches that meet at the foot."""
    leaf = inked("M0 0Q-11 -17 0 -40Q11 -17 0 0Z", across("#fff0b8", "#e9b94f", "#a06c28"), 1.2, DARK_GILT)
    leaf += line("M0 -3V-29", "#8a5820", 0.9)
    leaves = (
        place(leaf, *polar(180, 180, 142, turn), 1.15 - (turn - 195) / 330, turn + 90 + lean)
        for turn in range(315, 194, -12)
        for lean in (-32, 36)
    )
    start, end = polar(180, 180, 142, 176), polar(180, 180, 142, 315)
    stem = f"M{start[0]} {start[1]}A142 142 0 0 1 {end[0]} {end[1]}"
    branch = line(stem, DARK_GILT, 5) + line(stem, "#d8a444", 3) + "".join(leaves)
    return render(mirrored(branch, 180), 360, 360, ZOOM)


def rays() -> Image.Image:
    beams = "".join(
        polygon([(160, 160), polar(160, 160, 240, turn), polar(160, 160, 240, turn + 11)])
        for turn in range(0, 360, 24)
    )
    fade = outward("#fff", "#ffffffc0", "#ffffff50", "#ffffff00")
    drawing = blurred(1, clip(beams, path(oval(160, 160, 158), fade))) + path(oval(160, 160, 90), fade)
    return white_on_clear(render(drawing, 320, 320).getchannel("A"))


PICTURES: dict[str, Callable[[], Image.Image]] = {
    "board": board,
    "button": partial(button, "#54409c", "#30225e", "#b8884a"),
    "button_lit": partial(button, "#7458c8", "#46328a", "#f4cc68"),
    "main_button": partial(button, "#ffdc80", "#e8a038", "#f4cc68"),
    "main_button_lit": partial(button, "#fff0b0", "#f8bc50", "#ffe8a8"),
    "banner": partial(banner, "#9c2440"),
    "dark_banner": partial(banner, "#38407c"),
    "ribbon": ribbon,
    "knob": knob,
    "seal": seal,
    "flourish": flourish,
    "laurel": laurel,
    "rays": rays,
}
