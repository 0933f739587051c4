"""An opaque picture built up in layers, with the light and texture that SVG is slow or poor at."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from tools.art.scenery.markup import render

Pixels = NDArray[np.float32]
ZOOM = 2


class Lamp(NamedTuple):
    x: float
    y: float
    reach: float
    colour: str
    power: float = 1
    squash: float = 1


def pixels(image: Image.Image) -> Pixels:
    return np.asarray(image, dtype=np.float32) / np.float32(255)


def picture(values: NDArray[np.floating]) -> Image.Image:
    return Image.fromarray((values.clip(0, 1) * 255).round().astype(np.uint8))


def rgb(colour: str) -> Pixels:
    return np.array(ImageColor.getrgb(colour), dtype=np.float32) / np.float32(255)


def noise(size: tuple[int, int], cell: tuple[float, float], seed: int, octaves: int = 4) -> Pixels:
    """Smooth fractal noise, mostly between -1 and 1, whose largest features are `cell` pixels across."""
    rng = np.random.default_rng(seed)
    total = np.zeros(size[::-1], dtype=np.float32)
    for octave in range(octaves):
        columns, rows = (int(side / span * 2**octave) + 2 for side, span in zip(size, cell, strict=True))
        grid = Image.fromarray(rng.uniform(-1, 1, (rows, columns)).astype(np.float32))
        total += np.asarray(grid.resize(size, Image.Resampling.BICUBIC)) * 0.55**octave
    return total


def white_on_clear(coverage: Image.Image) -> Image.Image:
    """White everywhere, even where clear, so that scaling leaves no dark fringe."""
    sprite = Image.new("RGBA", coverage.size, "white")
    sprite.putalpha(coverage)
    return sprite


class Painting:
    """Takes logical coordinates, and holds `ZOOM` pixels for each."""

    def __init__(self, width: int = 1280, height: int = 720) -> None:
        self.width, self.height = width, height
        self.size = (width * ZOOM, height * ZOOM)
        self.colour = np.zeros((height * ZOOM, width * ZOOM, 3), dtype=np.float32)
        self.x = np.arange(width * ZOOM, dtype=np.float32)[None, :] / ZOOM
        self.y = np.arange(height * ZOOM, dtype=np.float32)[:, None] / ZOOM

    def noise(self, wide: float, tall: float, seed: int, octaves: int = 4) -> Pixels:
        return noise(self.size, (wide * ZOOM, tall * ZOOM), seed, octaves)

    def _layer(self, parts: Iterable[str], blur: float) -> Pixels:
        """Premultiplied, so that blurring does not drag in the black of clear pixels."""
        layer = render("".join(parts), self.width, self.height, ZOOM).convert("RGBa")
        return pixels(layer.filter(ImageFilter.GaussianBlur(blur * ZOOM)) if blur else layer)

    def draw(self, *parts: str, blur: float = 0, mottle: float = 0, ragged: float = 0) -> None:
        """Lay SVG on top. `mottle` varies its tone like brushwork, and `ragged` frays its edges."""
        layer = self._layer(parts, blur)
        if ragged:
            rows = ((self.y + ragged * self.noise(16, 12, 2)) * ZOOM).astype(int).clip(0, self.size[1] - 1)
            columns = ((self.x + ragged * self.noise(16, 12, 3)) * ZOOM).astype(int).clip(0, self.size[0] - 1)
            layer = layer[rows, columns]
        if mottle:
            layer[..., :3] *= 1 + mottle * self.noise(26, 12, 1, octaves=5)[..., None]
        self.colour = self.colour * (1 - layer[..., 3:]) + layer[..., :3]

    def _screen(self, light: NDArray[np.floating]) -> None:
        self.colour += (1 - self.colour).clip(0) * light.clip(0, 1)

    def shine(self, *parts: str, blur: float = 0) -> None:
        """Add SVG as light."""
        self._screen(self._layer(parts, blur)[..., :3])

    def _light(self, lamps: Iterable[Lamp]) -> Pixels:
        total = np.zeros_like(self.colour)
        for lamp in lamps:
            spread = ((self.x - lamp.x) ** 2 + ((self.y - lamp.y) / lamp.squash) ** 2) / lamp.reach**2
            total += (lamp.power / (1 + spread) ** 2)[..., None] * rgb(lamp.colour)
        return total

    def glow(self, *lamps: Lamp) -> None:
        """Light the air round each lamp."""
        self._screen(self._light(lamps))

    def illuminate(self, ambient: str, *lamps: Lamp) -> None:
        """Light the surfaces drawn so far; away from the lamps they sink to the ambient colour."""
        self.colour *= rgb(ambient) + self._light(lamps)

    def wash(self, colour: str, cover: NDArray[np.floating]) -> None:
        self.colour += (rgb(colour) - self.colour) * cover.clip(0, 1)[..., None]

    def mist(self, colour: str, y: float, depth: float, density: float, seed: int = 0) -> None:
        wisps = 1 + 0.55 * self.noise(260, 36, seed)
        self.wash(colour, np.exp(-(((self.y - y) / depth) ** 2)) * density * wisps)

    def reflect(self, shore: int, depth: int, strength: float, ripple: float = 0) -> None:
        """Mirror what stands above `shore` in the polished floor or water below it."""
        top, rows = shore * ZOOM, depth * ZOOM
        mirror = pixels(picture(self.colour[top - rows : top][::-1]).filter(ImageFilter.GaussianBlur(3)))
        columns = ((self.x + ripple * self.noise(70, 2.5, 4, 2)[:rows]) * ZOOM).astype(int)
        mirror = np.take_along_axis(mirror, columns.clip(0, self.size[0] - 1)[..., None], axis=1)
        fade = np.linspace(strength, 0, rows)[:, None, None]
        self.colour[top : top + rows] += (mirror - self.colour[top : top + rows]) * fade

    def finish(self, bloom: float = 0.4, vignette: float = 0.4, centre: float = 260) -> Image.Image:
        highlights = picture((self.colour - 0.55) * 2).filter(ImageFilter.GaussianBlur(14 * ZOOM))
        self._screen(pixels(highlights) * bloom)
        distance = (2 * self.x / self.width - 1) ** 2 * 0.7 + ((self.y - centre) / 400) ** 2
        self.wash("#0d0920", (distance**1.4).clip(0, 1.6) * vignette)
        # A trace of grain keeps the long, dark gradients from banding.
        return picture(self.colour + 0.006 * self.noise(1.5, 1.5, 5, octaves=1)[..., None])
