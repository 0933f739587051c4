"""Sets text in pixels, so that it is sharp at any window size."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from find_system_fonts_filename import FindSystemFontsFilenameException, get_system_fonts_filename
from PIL import Image, ImageDraw, ImageFont

from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit.theme import Colour

Face = Literal["body", "display"]
Font = ImageFont.FreeTypeFont
WidthOf = Callable[[str], float]
"""Measures a text, in pixels."""

_BUNDLED: dict[Face, str] = {
    "display": str(ASSETS / "fonts" / "AveriaSerifGWF-Bold.ttf"),
    "body": str(ASSETS / "fonts" / "Lato-Semibold.ttf"),
}
_EASY: dict[Face, str] = {
    "display": str(ASSETS / "fonts" / "AtkinsonHyperlegible-Bold.ttf"),
    "body": str(ASSETS / "fonts" / "AtkinsonHyperlegible-Regular.ttf"),
}
_BREAK = re.compile(r"(?<= )(?![ ·–])|(?<=\w-)(?=\w)")
_LEAST_SPACE = 0.26
_UNASSIGNED = "\U0010fffe"


def font_for(text: str, face: Face, pixels: int, easy: bool = False) -> Font:
    special = frozenset(character for character in text if not character.isascii())
    return _font(_file_for(special, (_EASY if easy else _BUNDLED)[face]), pixels)


@lru_cache(maxsize=4096)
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
        x += _advance(piece, font)


def shortened(text: str, width_of: WidthOf, room: float) -> str:
    if width_of(text) <= room:
        return text
    return _longest_start(text, width_of, room - width_of("…")).rstrip() + "…"


def words_fit(text: str, width_of: WidthOf, room: float) -> bool:
    """Chinese and Japanese have no spaces, and break anywhere."""
    return all(width_of(word) <= room for word in re.findall(r"[^\s\-\u2e80-\U0010ffff]+-?", text))


def wrapped(text: str, width_of: WidthOf, room: float) -> Iterator[str]:
    """Breaks after spaces and hyphens, but not before a dot or a dash. Only a word too wide is cut."""
    line, used = "", 0.0
    for word in _BREAK.split(text):
        if line and used + width_of(word.rstrip()) > room:
            yield line.rstrip()
            line, used = "", 0
        while len(word) > 1 and width_of(word.rstrip()) > room:
            start = _longest_start(word, width_of, room)
            yield start
            word = word[len(start) :]
        line, used = line + word, used + width_of(word)
    yield line.rstrip()


def _longest_start(text: str, width_of: WidthOf, room: float) -> str:
    end = 1
    while end < len(text) and width_of(text[: end + 1]) <= room:
        end += 1
    return text[:end]


@lru_cache(maxsize=4096)
def _advance(character: str, font: Font) -> int:
    """Lato's space is narrow, and at small sizes rounding to whole pixels would all but close it."""
    return max(round(font.getlength(character)), math.ceil(font.size * _LEAST_SPACE) * (character == " "))


@lru_cache(maxsize=4096)
def _shape(text: str, font: Font, stroke: int) -> tuple[Image.Image, int, int]:
    left, top, right, bottom = map(round, font.getbbox(text, anchor="ls", stroke_width=stroke))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, "ls", stroke_width=stroke)
    return mask, left, top


@lru_cache(maxsize=128)
def _font(file: str, pixels: int) -> Font:
    # The basic layout spaces small letters evenly. Only other scripts need the one that shapes them.
    layout = ImageFont.Layout.BASIC if file in (*_BUNDLED.values(), *_EASY.values()) else None
    return ImageFont.truetype(file, max(pixels, 1), layout_engine=layout)


@lru_cache(maxsize=1024)
def _file_for(special: frozenset[str], wanted: str) -> str:
    """The first font that has all these characters, or else the one that has most."""
    best, most = wanted, 0
    for file in _candidates(wanted):
        if (found := _count_drawable(file, special)) > most:
            best, most = file, found
        if most == len(special):
            break
    return best


def _candidates(wanted: str) -> Iterator[str]:
    yield from (wanted, _BUNDLED["body"])
    # For mods' names in scripts that the bundled fonts lack. Short names are the upright, regular faces.
    with suppress(FindSystemFontsFilenameException):
        yield from sorted(get_system_fonts_filename(), key=lambda file: (len(Path(file).name), file))


def _count_drawable(file: str, characters: frozenset[str]) -> int:
    with suppress(OSError):
        font = _font(file, 16)
        missing = bytes(font.getmask(_UNASSIGNED))
        return sum(bytes(font.getmask(character)) != missing for character in characters)
    return 0
