"""What is written on a tile."""

from string import ascii_uppercase

import pytest
from PIL import ImageChops

from wizard_duel.ui.toolkit.pictures import RenderOptions
from wizard_duel.ui.toolkit.theme import ORANGE
from wizard_duel.ui.toolkit.tile_faces import _badge, tile


@pytest.mark.parametrize("easy_font", [False, True])
@pytest.mark.parametrize("value", ["4", "48", "488"])
def test_a_value_keeps_clear_of_its_letter(value, easy_font):
    def ink(letter, value):
        face = tile(RenderOptions(2, False, easy_font), letter, value, None, "", 54, "clear")
        return ImageChops.difference(face, blank).convert("L").point(lambda change: 255 * (change > 0))

    blank = tile(RenderOptions(2, False, easy_font), " ", "", None, "", 54, "clear")
    digits, room = ink(" ", value), " " * len(value)
    assert digits.getbbox()
    assert not [each for each in ascii_uppercase if ImageChops.darker(ink(each, room), digits).getbbox()]


@pytest.mark.parametrize("easy_font", [False, True])
def test_a_letter_that_makes_way_keeps_clear_of_its_badge(easy_font):
    def face(letter, colour):
        return tile(RenderOptions(2, False, easy_font), letter, "  ", colour, "flame", 54, "clear")

    badge = _badge(108, ORANGE, "flame").getchannel("A").point(lambda alpha: 255 * (alpha > 128))
    for letter in ascii_uppercase:
        ink = ImageChops.difference(face(letter, None), face(" ", None)).convert("L")
        assert ImageChops.darker(ink.crop((0, 0, *badge.size)), badge).getextrema()[1] <= 40, letter
