"""Paints wrapped text. A name before a dash stands out, and each letter type's name is drawn as a chip."""

import re
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.fonts import Face, Font, measure, shortened, words_fit, wrapped, write
from wizard_duel.ui.toolkit.pictures import SMALLEST_TEXT, Align, PanelStyle, RenderOptions
from wizard_duel.ui.toolkit.theme import Colour

LINE_SPACING = 1.22

_DASH = " –"
_CHIP_MARGINS = 1.55
"""A chip's symbol and padding, in heights of its text."""
# During layout a chip is one character from a private-use plane, so that no line breaks inside it.
_FIRST_CHIP = 0xF0000
_CHIP_CHARACTER = re.compile("([\U000f0000-\U000fffff])")


class Chip(NamedTuple):
    name: str
    colour: Colour
    symbol: str


class TextStyle(NamedTuple):
    size: float = SMALLEST_TEXT
    colour: Colour = theme.WHITE
    face: Face = "body"
    align: Align = "left"
    chips: tuple[Chip, ...] = ()
    line_spacing: float = LINE_SPACING


class _TextLine(NamedTuple):
    name: str
    """The part of it that comes before its paragraph's dash, if there is one."""
    rest: str


class _Layout:
    """A text broken into lines, at one size."""

    def __init__(self, look: RenderOptions, text: str, style: TextStyle, pixels: int, width: float) -> None:
        self.font = look.font(text, style.face, pixels)
        self.room, self.pitch = look.pixels(width), round(pixels * style.line_spacing)
        self.chips = {chr(_FIRST_CHIP + n): chip for n, chip in enumerate(style.chips) if chip.name in text}
        for character, chip in sorted(self.chips.items(), key=lambda each: -len(each[1].name)):
            text = re.sub(rf"(?<!\S){re.escape(chip.name)}(?![\w-])", character, text)
        self.cuts_a_word = not words_fit(text, self.width_of, self.room)
        self.lines: list[_TextLine] = []
        for part in text.split("\n"):
            in_name = _DASH in part
            for line in wrapped(part, self.width_of, self.room):
                name, dash, rest = line.partition(_DASH) if in_name else ("", "", line)
                self.lines.append(_TextLine(name, dash + rest))
                in_name = in_name and not dash

    def width_of(self, text: str) -> float:
        if not self.chips:
            return measure(text, self.font)
        return sum(
            _chip_width(self.chips[piece], self.font) if piece in self.chips else measure(piece, self.font)
            for piece in _CHIP_CHARACTER.split(text)
        )

    def most_lines(self, pixels: int) -> int:
        return max(pixels // self.pitch, 1)

    def keep(self, count: int) -> None:
        """Drops any later lines, and then ends the last with an ellipsis."""
        if len(self.lines) > count:
            last, following = self.lines[count - 1 : count + 1]
            text = shortened(f"{''.join(last)} {''.join(following)} …", self.width_of, self.room)
            self.lines[count - 1 :] = [_TextLine(text[: len(last.name)], text[len(last.name) :])]


def paragraph(look: RenderOptions, text: str, style: TextStyle, width: float, height: float) -> Image.Image:
    """It shrinks to fit `height`, and then ends early."""
    for pixels in range(look.text_pixels(style.size), look.pixels(SMALLEST_TEXT) - 1, -1):
        layout = _Layout(look, text, style, pixels, width)
        most_lines = layout.most_lines(look.pixels(height))
        if len(layout.lines) <= most_lines and not layout.cuts_a_word:
            break
    layout.keep(most_lines)
    colour = look.text_colour(style.colour)
    accent = theme.RED_INK if theme.is_dark(colour) else theme.GOLD
    # The last line keeps the usual spacing, which has room for its descenders.
    depth = (len(layout.lines) - 1) * layout.pitch + round(pixels * LINE_SPACING)
    image = Image.new("RGBA", (layout.room + 4, depth + 2), (*colour, 0))
    for number, line in enumerate(layout.lines):
        spare, top = layout.room - layout.width_of("".join(line)), number * layout.pitch
        x = 2 + round(spare * {"left": 0, "centre": 0.5, "right": 1}[style.align])
        for run, ink in ((line.name, accent), (line.rest, colour)):
            for piece in filter(None, _CHIP_CHARACTER.split(run)):
                if chip := layout.chips.get(piece):
                    image.alpha_composite(_chip(look, chip, layout.font), (max(x, 0), top + 1))
                else:
                    write(image, (x, top + round(pixels * 0.97)), piece, layout.font, ink)
                x += round(layout.width_of(piece))
    return image


def caption(
    look: RenderOptions, text: str, size: float, width: float, height: float, align: Align
) -> Image.Image:
    """A name in white: one line in the display face, or if that is too wide, wrapped in the plainer one."""
    if measure(text, look.font(text, "display", look.pixels(SMALLEST_TEXT))) > width * look.scale:
        return paragraph(look, text, TextStyle(align=align), width, height)
    return pictures.label(look, text, "display", size, width, False)


@lru_cache(maxsize=64)
def fits_whole(look: RenderOptions, text: str, chips: tuple[Chip, ...], width: float, height: float) -> bool:
    """Whether `paragraph` would show all of it."""
    layout = _Layout(look, text, TextStyle(chips=chips), look.pixels(SMALLEST_TEXT), width)
    return len(layout.lines) <= layout.most_lines(look.pixels(height))


def _chip_width(chip: Chip, font: Font) -> int:
    return round(measure(chip.name, font) + font.size * _CHIP_MARGINS)


def _chip(look: RenderOptions, chip: Chip, font: Font) -> Image.Image:
    unscaled, size = look._replace(scale=1), font.size
    style = PanelStyle(theme.mix(chip.colour, theme.INK, 0.62), 1, chip.colour, 1, size / 3, 0)
    image = pictures.panel(unscaled, _chip_width(chip, font), round(size * 1.2), style)
    symbol = pictures.asset(unscaled, f"symbols/{chip.symbol}.png", size * 0.85, size * 0.85)
    image.alpha_composite(symbol, (round(size * 0.25), (image.height - symbol.height) // 2))
    write(image, (round(size * 1.25), round(size * 0.97) - 1), chip.name, font, theme.WHITE)
    return image
