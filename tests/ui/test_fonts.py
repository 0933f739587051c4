"""Breaking text into lines."""

import pytest

from wizard_duel.ui.toolkit.fonts import font_for, measure, wrapped


@pytest.mark.parametrize("separator", [" · ", "  ·  "])
def test_a_wrapped_list_fits_and_starts_no_line_with_its_dot(separator):
    text = separator.join(["ACCORD", "heals 18", "4 poison", "BRIMMING", "Orator's Crown!", "CHIP"])
    font = font_for(text, "body", 16)
    for width in range(140, 400, 3):
        lines = list(wrapped(text, font, width))
        assert " ".join(lines).split() == text.split()
        assert all(measure(line, font) <= width for line in lines)
        assert not any(line.startswith(("·", " ")) for line in lines)
