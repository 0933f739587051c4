"""Fits a painted board, button or banner to any size, by stretching all but its corners."""

from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from PIL import Image

from wizard_duel.paths import ASSETS


class NineSlice(NamedTuple):
    name: str
    """A picture in assets/fittings."""
    zoom: float
    """The picture's pixels to a unit of the page."""
    corner: tuple[float, float]
    """The width and height that don't stretch. In a low box they shrink, to a third of its height."""
    most_growth: float = 1


def stretched(nine_slice: NineSlice, size: tuple[int, int], scale: float) -> Image.Image:
    source, (across, down) = _picture(nine_slice.name), nine_slice.corner
    scale = min(scale * nine_slice.most_growth, size[0] / (2.2 * across), size[1] / (3 * down))
    image = Image.new("RGBA", size)
    columns = zip(
        _spans(source.width, across * nine_slice.zoom), _spans(size[0], across * scale), strict=True
    )
    rows = zip(_spans(source.height, down * nine_slice.zoom), _spans(size[1], down * scale), strict=True)
    for ((left, right), (x0, x1)), ((top, bottom), (y0, y1)) in product(columns, rows):
        if x1 > x0 and y1 > y0:
            piece = source.resize((x1 - x0, y1 - y0), Image.Resampling.BILINEAR, (left, top, right, bottom))
            image.paste(piece.convert("RGBA"), (x0, y0))
    return image


def _spans(length: int, end: float) -> list[tuple[int, int]]:
    return list(pairwise((0, round(end), length - round(end), length)))


@cache
def _picture(name: str) -> Image.Image:
    """Premultiplied, so that Pillow need not convert the whole picture for each piece."""
    with Image.open(ASSETS / "fittings" / f"{name}.webp") as image:
        picture: Image.Image = image.convert("RGBA")
    return picture.convert("RGBa")
