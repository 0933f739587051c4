"""Quick guards on the bundled roster and presets. benchmarks/balance.py measures them properly."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from tests.engine.table import CONTENT, table
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move

LADDER = ("novice", "apprentice", "adept", "master", "archmage")


def mirror_duels(ai, rival, rounds=1):
    for seed, name in enumerate([*CONTENT.wizards] * rounds):
        setup = CONTENT.setup(f"{name}@{ai}", f"{name}@{rival}")
        for first in "ab":
            duel = Duel.start(setup, seed, first)
            while not duel.over:
                duel.play(choose_move(duel, setup.seats[duel.actor.seat].ai))
            yield duel


@pytest.mark.slow
@pytest.mark.parametrize(("weaker", "stronger"), [*pairwise(LADDER), ("longest", "adept")])
def test_each_preset_beats_the_one_below(weaker, stronger):
    # An adept's lead over `longest` is the narrowest, and needs more duels to stand out from luck.
    rounds = 9 if weaker == "longest" else 3
    winners = [duel.winner for duel in mirror_duels(stronger, weaker, rounds)]
    assert winners.count("a") >= 0.6 * len(winners)


class FixedRoll(Random):
    """Only `random()` is fixed. With its own `getrandbits`, a subclass still samples at random."""

    getrandbits = Random.getrandbits

    def random(self):
        return self.roll


@pytest.mark.parametrize("name", LADDER)
def test_every_preset_chants_an_open_word_when_its_whim_strikes(name):
    """The enemy holds the same letters and no spark, so it can shatter any of the words."""
    duel, ai, rng = table("THUNDER", "THUNDER"), CONTENT.ai[name], FixedRoll(1)
    assert ai.chant_chance >= 0.2
    rng.roll = ai.chant_chance + 0.01
    assert choose_move(duel, replace(ai, look_ahead=0), rng).action == "cast"
    rng.roll = ai.chant_chance - 0.01
    move = choose_move(duel, ai, rng)
    duel.play(move)
    assert move.action == "chant"
    assert duel.preview(Move("cast", move.word)).shatters


def test_a_novice_plays_words_of_about_four_letters():
    words = [word for duel in mirror_duels("novice", "novice") for word in duel.wizards["a1"].words]
    assert 3.5 <= sum(map(len, words)) / len(words) <= 4.5


@pytest.mark.parametrize("spec", CONTENT.wizards.values(), ids=CONTENT.wizards)
def test_each_wizard_has_a_trait_and_little_defence(spec):
    weights = spec.letter_weights
    assert spec.traits
    assert weights.get("DEF+", 0) + weights.get("HEAL", 0) <= sum(weights.values()) / 4


def test_the_roster_uses_both_refills_and_every_letter_type_but_the_one_that_relics_give():
    roster = CONTENT.wizards.values()
    assert {name for spec in roster for name in spec.letter_weights} == set(CONTENT.letter_types) - {"GEM"}
    assert {spec.refill for spec in roster} == {"words", "bag"}
