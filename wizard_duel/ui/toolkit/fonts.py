"""Sets text in pixels, so that it is sharp at any window size."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit.theme import Colour

Face = Literal["body", "display"]
Font = ImageFont.FreeTypeFont

_BUNDLED: dict[Face, str] = {
    "display": str(ASSETS / "fonts" / "AveriaSerifGWF-Bold.ttf"),
    "body": str(ASSETS / "fonts" / "Lato-Semibold.ttf"),
}
# For mods' names in scripts that the bundled fonts lack. Pillow looks for these in the system's folders.
_SYSTEM = (
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "Arial Unicode.ttf",
    "segoeui.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "Nirmala.ttf",
)
_UNASSIGNED = "\U0010fffe"


def font_for(text: str, face: Face, pixels: int) -> Font:
    """The first font that has every character of `text`, or else the one that has most."""
    special = {character for character in text if not character.isascii()}
    best, most = _BUNDLED[face], 0
    for file in (best, _BUNDLED["body"], *_SYSTEM):
        if most == len(special):
            break
        if (found := sum(_has(file, character) for character in special)) > most:
            best, most = file, found
    return _font(best, pixels)


def measure(text: str, font: Font) -> float:
    if font.layout_engine != ImageFont.Layout.BASIC:
        return font.getlength(text)
    return sum([_advance(character, font) for character in text])


def write(
    image: Image.Image, at: tuple[int, int], text: str, font: Font, colour: Colour, stroke: int = 0
) -> None:
    """`at` is the left end of the baseline. Letters are kept once drawn, since drawing them is slow."""
    x, y = at
    for piece in text if font.layout_engine == ImageFont.Layout.BASIC else [text]:
        mask, left, top = _shape(piece, font, stroke)
        image.paste((*colour, 255), (x + left, y + top), mask)
        x += round(_advance(piece, font))


def shortened(text: str, font: Font, width: float) -> str:
    if measure(text, font) <= width:
        return text
    return _longest_start(text, font, width - measure("…", font)).rstrip() + "…"


def wrapped(text: str, font: Font, width: float, anywhere: bool = False) -> Iterator[str]:
    """Breaks after spaces and hyphens but never before a list's dot, or to fit the most, `anywhere`."""
    for paragraph in text.split("\n"):
        line = ""
        for word in [paragraph] if anywhere else re.split(r"(?<=[ -])(?![ ·])", paragraph):
            if line and measure((line + word).rstrip(), font) > width:
                yield line.rstrip()
                line = ""
            line += word
            while len(line) > 1 and measure(line.rstrip(), font) > width:
                start = _longest_start(line, font, width)
                yield start
                line = line[len(start) :]
        yield line.rstrip()


def _longest_start(text: str, font: Font, width: float) -> str:
    end = 1
    while end < len(text) and measure(text[: end + 1], font) <= width:
        end += 1
    return text[:end]


@lru_cache(maxsize=4096)
def _advance(character: str, font: Font) -> float:
    return font.getlength(character)


@lru_cache(maxsize=4096)
def _shape(text: str, font: Font, stroke: int) -> tuple[Image.Image, int, int]:
    left, top, right, bottom = map(round, font.getbbox(text, anchor="ls", stroke_width=stroke))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, "ls", stroke_width=stroke)
    return mask, left, top


@lru_cache(maxsize=128)
def _font(file: str, pixels: int) -> Font:
    # The basic layout spaces small letters evenly. Only other scripts need the one that shapes them.
    layout = ImageFont.Layout.BASIC if file in _BUNDLED.values() else None
    return ImageFont.truetype(file, max(pixels, 1), layout_engine=layout)


@lru_cache(maxsize=4096)
def _has(file: str, character: str) -> bool:
    with suppress(OSError):
        font = _font(file, 16)
        return bytes(font.getmask(character)) != bytes(font.getmask(_UNASSIGNED))
    return False
