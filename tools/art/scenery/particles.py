"""White sprites for the game to tint. Each is drawn as light on black, and its brightness becomes alpha."""

from collections.abc import Callable
from random import Random

import numpy as np
from PIL import Image

from tools.art.kit import clip
from tools.art.scenery.markup import blurred, box, line, outward, oval, path, polar, polygon, render, sparkle
from tools.art.scenery.motifs import forked_bolt, magic_circle
from tools.art.scenery.painting import Pixels, noise, picture, white_on_clear


def _sprite(width: int, height: int, drawing: str, halo: float = 0) -> Image.Image:
    backdrop = path(box(0, 0, width, height), "black") + (blurred(halo, drawing) if halo else "")
    return white_on_clear(render(backdrop + drawing, width, height).convert("L"))


def _radius(size: int) -> Pixels:
    """Each pixel's distance from the centre, where the edge is 1."""
    axis = np.linspace(-1, 1, size, dtype=np.float32)
    return np.asarray(np.hypot(axis[:, None], axis[None, :]))


def glow() -> Image.Image:
    radius = _radius(128)
    return white_on_clear(picture(np.exp(-3.2 * radius**2) * (1 - radius**2).clip(0)))


def ring() -> Image.Image:
    offset = _radius(256) - 0.88
    wake = 0.55 * np.exp(-np.abs(offset) / np.where(offset < 0, 0.13, 0.02))
    return white_on_clear(picture(np.exp(-((offset / 0.028) ** 2)) + wake))


def smoke() -> Image.Image:
    radius, billows = _radius(128), noise((128, 128), (30, 30), seed=8)
    body = ((0.85 - radius + 0.16 * billows) * 2.2).clip(0, 1) * ((1 - radius) * 5).clip(0, 1)
    return white_on_clear(picture(body**1.3 * (0.78 + 0.16 * billows)))


def spark() -> Image.Image:
    return _sprite(64, 64, path(sparkle(32, 32, 30), "white"), halo=3)


def shard() -> Image.Image:
    return _sprite(
        64,
        64,
        path("M38 2L50 36L27 62L14 28Z", "#aaa")
        + path("M38 2L32 34L27 62L14 28Z", "white")
        + path("M38 2L50 36L32 34Z", "#ddd"),
    )


def bubble() -> Image.Image:
    skin = path(
        oval(32, 32, 28), outward("#181818", "#222", "#383838", "#999"), stroke="#eee", stroke_width=3
    )
    return _sprite(64, 64, skin + line("M15 28Q17 17 28 14", "white", 5) + path(oval(44, 45, 3), "#ddd"))


def slash() -> Image.Image:
    wake = path("M20 232C120 214 214 130 234 20C180 100 110 170 20 232Z", "#555")
    edge = path("M16 236C124 216 216 128 238 16C200 116 120 196 16 236Z", "white")
    trails = path("M40 190Q140 150 190 50Q130 140 40 190ZM110 226Q196 186 230 110Q186 178 110 226Z", "#ccc")
    return _sprite(256, 256, blurred(3, wake) + edge + trails, halo=5)


def lightning() -> Image.Image:
    return _sprite(
        128, 512, forked_bolt(Random(5), (64, 20), (64, 492), sway=30, width=7, colour="white"), halo=7
    )


def barrier() -> Image.Image:
    def bulge(x: float, y: float) -> tuple[float, float]:
        scale = 120 / np.hypot(np.hypot(x, y), 105) * 1.18
        return 128 + x * scale, 128 + y * scale

    cells = "".join(
        polygon(bulge(*polar(34.6 * (column + row % 2 / 2), 30 * row, 20, 60 * i)) for i in range(6))
        for row in range(-7, 8)
        for column in range(-7, 8)
    )
    dome = oval(128, 128, 118)
    drawing = (
        blurred(3, line(dome, "white", 7))
        + path(dome, outward("#101010", "#141414", "#1c1c1c", "#383838", "#999"))
        + clip(dome, line(cells, outward("#ffffff00", "#ffffff10", "#ffffff50", "#ffffffc0"), 1.5))
        + line(dome, "white", 3.5)
        + path("M36 100Q50 44 108 32Q62 56 36 100Z", "white")
    )
    return _sprite(256, 256, drawing)


def runes() -> Image.Image:
    return _sprite(256, 256, magic_circle(128, 128, 119, "white", width=2.6), halo=2.5)


PICTURES: dict[str, Callable[[], Image.Image]] = {
    draw.__name__: draw
    for draw in (glow, ring, spark, shard, bubble, smoke, slash, lightning, barrier, runes)
}
