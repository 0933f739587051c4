"""Paints running text in which each id of a letter type is drawn as a chip."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.fonts import Font, measure, shortened, write
from wizard_duel.ui.toolkit.pictures import Align, PanelStyle, RenderOptions
from wizard_duel.ui.toolkit.theme import Colour

_LINE_SPACING = 1.24
_CHIP_MARGINS = 1.55
"""A chip's symbol and padding, in heights of its text."""


class Chip(NamedTuple):
    name: str
    colour: Colour
    symbol: str


class _Word(NamedTuple):
    text: str
    colour: Colour
    chip: Chip | None = None
    """Drawn before the text, which is then only the punctuation after it, such as a comma."""


def prose(
    look: RenderOptions,
    text: str,
    chips: tuple[Chip, ...],
    size: float,
    width: float,
    height: float,
    colour: Colour,
    align: Align,
) -> Image.Image:
    """A name before a dash stands out. It shrinks to fit `height`, then ends early, and splits no word."""
    if look.high_contrast and not theme.is_dark(colour):
        colour = theme.mix(colour, theme.WHITE, 0.5)
    room = look.pixels(width)
    pixels, lines, fitting = _set(look, text, chips, size, width, height, colour)
    font, spacing = look.font(text, "body", pixels), round(pixels * _LINE_SPACING)
    if len(lines) > fitting:
        last, dots = lines[fitting - 1], _Word("…", colour)
        while len(last) > 1 and _width([*last, dots], font) > room:
            last.pop()
        lines[fitting - 1 :] = [[*last, dots]]
    image = Image.new("RGBA", (room + 4, len(lines) * spacing + 2), (*colour, 0))
    for number, line in enumerate(lines):
        x: float = 2 + int((room - _width(line, font)) * {"left": 0, "centre": 0.5, "right": 1}[align])
        baseline = number * spacing + round(pixels * 0.99)
        for word in line:
            if word.chip:
                chip = _chip(look, word.chip, font)
                image.alpha_composite(chip, (max(round(x), 0), number * spacing + 1))
                x += chip.width
            write(image, (round(x), baseline), word.text, font, word.colour)
            x += _length(f"{word.text} ", font)
    return image


@lru_cache(maxsize=64)
def fits_whole(
    look: RenderOptions, text: str, chips: tuple[Chip, ...], size: float, width: float, height: float
) -> bool:
    _, lines, fitting = _set(look, text, chips, size, width, height, theme.IVORY)
    return len(lines) <= fitting


def _set(
    look: RenderOptions,
    text: str,
    chips: tuple[Chip, ...],
    size: float,
    width: float,
    height: float,
    colour: Colour,
) -> tuple[int, list[list[_Word]], int]:
    """The largest size that fits, or else the smallest, with its lines and how many there is room for."""
    room, paragraphs = look.pixels(width), [list(_words(line, chips, colour)) for line in text.split("\n")]
    for pixels in range(look.text_pixels(size), look.pixels(pictures.SMALLEST_TEXT) - 1, -1):
        font, spacing = look.font(text, "body", pixels), round(pixels * _LINE_SPACING)
        lines = [line for words in paragraphs for line in _wrapped(words, font, room)]
        if len(lines) <= (fitting := max(round(height * look.scale) // spacing, 1)):
            break
    return pixels, lines, fitting


def _words(line: str, chips: tuple[Chip, ...], colour: Colour) -> Iterator[_Word]:
    lead, dash, rest = line.partition(" –")
    if dash:
        accent = theme.RED_INK if theme.is_dark(colour) else theme.GOLD
        yield from (_Word(word, accent) for word in lead.split())
        line = dash + rest
    named = {chip.name: chip for chip in chips}
    name = "|".join(map(re.escape, sorted(named, key=len, reverse=True))) or "(?!)"
    for found in re.finditer(rf"(?:({name})(?![\w-])|(?=\S))(\S*(?: ·)?)", line):
        yield _Word(found[2], colour, named.get(found[1]))


def _wrapped(words: list[_Word], font: Font, room: float) -> Iterator[list[_Word]]:
    line: list[_Word] = []
    for word in words:
        if line and _width([*line, word], font) > room:
            yield line
            line = []
        line.append(word._replace(text=shortened(word.text, font, room)))
    yield line


def _width(line: list[_Word], font: Font) -> float:
    chips = sum(_chip_width(word.chip, font) for word in line if word.chip)
    return chips + sum(_length(f"{word.text} ", font) for word in line) - _length(" ", font)


@lru_cache(maxsize=4096)
def _length(text: str, font: Font) -> float:
    """As it is written, with each letter on a whole pixel."""
    return sum([round(measure(character, font)) for character in text])


def _chip_width(chip: Chip, font: Font) -> int:
    return round(_length(chip.name, font) + font.size * _CHIP_MARGINS)


def _chip(look: RenderOptions, chip: Chip, font: Font) -> Image.Image:
    unscaled, size = look._replace(scale=1), font.size
    style = PanelStyle(theme.mix(chip.colour, theme.INK, 0.62), 1, chip.colour, 1, size / 3, 0)
    image = pictures.panel(unscaled, _chip_width(chip, font), round(size * 1.2), style)
    symbol = pictures.asset(unscaled, f"symbols/{chip.symbol}.png", size * 0.85, size * 0.85)
    image.alpha_composite(symbol, (round(size * 0.25), (image.height - symbol.height) // 2))
    write(image, (round(size * 1.25), round(size * 0.99) - 1), chip.name, font, theme.WHITE)
    return image
