"""Breaking text into lines."""

from math import ceil

import pytest
from find_system_fonts_filename import get_system_fonts_filename

from wizard_duel.ui.toolkit.fonts import font_for, measure, wrapped


@pytest.mark.parametrize("separator", [" · ", "  ·  "])
def test_a_wrapped_list_fits_and_starts_no_line_with_its_dot(separator):
    text = separator.join(["ACCORD", "heals 18", "4 poison", "BRIMMING", "Orator's Crown!", "CHIP"])
    font = font_for(text, "body", 16)
    for width in range(140, 400, 3):
        lines = list(wrapped(text, lambda part: measure(part, font), width))
        assert " ".join(lines).split() == text.split()
        assert all(measure(line, font) <= width for line in lines)
        assert not any(line.startswith(("·", " ")) for line in lines)


def test_a_script_that_the_bundled_fonts_lack_is_set_in_one_of_the_system():
    assert font_for("مرحبا", "body", 16).path in get_system_fonts_filename()
    assert font_for("Жаба", "display", 16).getname()[0] == "Lato"


def test_the_easy_font_has_every_mark_that_the_game_writes():
    for face in ("body", "display"):
        assert font_for("2.5× – − ’ ‹ › · … “Ł”", face, 16, easy=True).getname()[0] == "Atkinson Hyperlegible"


def test_a_paragraph_shrinks_rather_than_break_a_word(monkeypatch):
    from wizard_duel.ui.toolkit import pictures, rich_text

    lines = []
    monkeypatch.setattr(rich_text, "write", lambda image, at, text, *_: lines.extend(text.split()))
    text = "Mumblemore deals damage at the start"
    look = pictures.RenderOptions(1, False, large_text=True)
    narrowest, unshrunk = (
        ceil(pictures.measure("Mumblemore", look.font(text, "body", pixels)))
        for pixels in (pictures.SMALLEST_TEXT, look.text_pixels(16))
    )
    assert narrowest < unshrunk
    for width in range(narrowest, 200, 5):
        lines.clear()
        rich_text.paragraph(look, text, rich_text.TextStyle(), width, 90)
        assert lines == text.split()


@pytest.mark.parametrize("face", ["body", "display"])
def test_a_space_is_at_least_a_quarter_of_the_size(face):
    assert all(measure(" ", font_for("", face, pixels)) > pixels / 4 for pixels in range(8, 40))


def test_a_chip_is_never_broken_and_text_with_no_spaces_wraps(monkeypatch):
    from wizard_duel.ui.toolkit import pictures, rich_text

    written = []
    monkeypatch.setattr(rich_text, "write", lambda image, at, text, *_: written.append(text))
    style = rich_text.TextStyle(chips=(rich_text.Chip("ICE-COLD AIR", (0, 90, 255), "flame"),))
    for width in range(150, 300, 10):
        written.clear()
        rich_text.paragraph(
            pictures.RenderOptions(1, False), f"Any ICE-COLD AIR, {'x' * 60}", style, width, 200
        )
        assert "ICE-COLD AIR" in written and "".join(written).count("x") == 60
