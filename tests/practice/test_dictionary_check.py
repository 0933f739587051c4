"""A slip in a teacher's list is noticed, and a real word is not."""

import pytest

from wizard_duel.content.loading import language_coded
from wizard_duel.lexicon import ENGLISH
from wizard_duel.practice.dictionary_check import is_unknown, nearest_spellings

SLIPS = {
    "libary": "library",
    "freind": "friend",
    "Becuase": "Because",
    "well-knwon": "well-known",
    "febuary": "February",
    "pronounciation": "pronunciation",
    "accomodation": "accommodation",
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_nearest_word_to_a_slip_is_the_one_that_was_meant(slip):
    assert is_unknown(slip, ENGLISH) and nearest_spellings(slip, ENGLISH)[0] == SLIPS[slip]


def test_real_words_are_not_queried():
    words = (*SLIPS.values(), "Wednesday", "doesn't", "ice cream", "café", "colour", "color", "of")
    assert [each for each in words if is_unknown(each, ENGLISH)] == []


def test_a_list_is_checked_in_its_own_language_and_typed_accents_stay():
    spanish = language_coded("es")
    assert [is_unknown(each, spanish) for each in ("niño", "canción", "because")] == [False, False, True]
    assert "canción" in nearest_spellings("cansión", spanish)
