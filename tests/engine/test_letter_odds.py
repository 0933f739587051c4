from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wizard_duel.ai.player import choose_move
from wizard_duel.engine.duel import Duel
from wizard_duel.lexicon import ENGLISH
from wizard_duel.text.descriptions import describe_rules

REFILLS = ("words", "bag")


def start(content, refill, odds, seed):
    wizard = replace(content.wizards["aldric"], refill=refill, letter_odds=odds)
    return Duel.start(replace(content, wizards={"aldric": wizard}).setup("aldric", "aldric"), seed)


def dealt(content, refill, odds):
    duels = (start(content, refill, odds, seed) for seed in range(60))
    return Counter("".join(each.bank.letters for duel in duels for each in duel.wizards.values()))


@pytest.mark.parametrize("refill", REFILLS)
def test_letters_come_more_or_less_often_by_their_odds(content, refill):
    usual, own = dealt(content, refill, {}), dealt(content, refill, {"B": 4, "E": 0.25, "S": 0})
    assert own["B"] > 2 * usual["B"]
    # Most words have an E, so dealing from words thins it less than a bag does.
    assert 0 < own["E"] < usual["E"] * (2 / 3 if refill == "words" else 1 / 2)
    assert own["S"] == 0


@pytest.mark.parametrize("refill", REFILLS)
@settings(max_examples=15, deadline=None, derandomize=True)
@given(liked=st.dictionaries(st.sampled_from(ENGLISH.alphabet), st.floats(0.001, 10), min_size=1, max_size=4))
def test_any_odds_leave_a_word(content, refill, liked):
    duel = start(content, refill, dict.fromkeys(ENGLISH.alphabet, 0) | liked, seed=1)
    for _ in range(2):
        assert duel.setup.lexicon.find(duel.actor.bank.letters).size
        duel.play(choose_move(duel, content.ai["novice"]))


def test_some_letter_must_be_dealt(content):
    with pytest.raises(ValueError, match="at least one letter"):
        replace(content.wizards["pip"], letter_odds=dict.fromkeys(ENGLISH.alphabet, 0))


def test_the_odds_are_described(content):
    wizard = replace(content.wizards["pip"], letter_odds={"Z": 3, "B": 2, "E": 0.5, "A": 1})
    assert (
        dict(describe_rules(wizard, names=content))["Letters"]
        == "B and Z turn up more often. E turns up less often."
    )
