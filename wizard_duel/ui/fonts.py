"""Sets text in pixels, so that it is sharp at any window size."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from PIL import ImageFont

from wizard_duel.paths import ASSETS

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
    """The first font that has every character of `text`."""
    if not text.isascii():
        for file in (_BUNDLED[face], _BUNDLED["body"], *_SYSTEM):
            if all(_has(file, character) for character in text if not character.isascii()):
                return _font(file, pixels)
    return _font(_BUNDLED[face], pixels)


def shortened(text: str, font: Font, width: float) -> str:
    if font.getlength(text) <= width:
        return text
    return _longest_start(text, font, width - font.getlength("…")).rstrip() + "…"


def wrapped(text: str, font: Font, width: float) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and font.getlength(f"{line} {word}") > width:
                yield line
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and font.getlength(line) > width:
                start = _longest_start(line, font, width)
                yield start
                line = line[len(start) :]
        yield line


def _longest_start(text: str, font: Font, width: float) -> str:
    end = 1
    while end < len(text) and font.getlength(text[: end + 1]) <= width:
        end += 1
    return text[:end]


@lru_cache(maxsize=64)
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
