"""How the AIs earn, value and spend sparks."""

from dataclasses import replace
from random import Random

import pytest

from tests.engine.table import CONTENT, table
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.chant import Chant
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import AiSpec
from wizard_duel.engine.tiles import Tile

SHARP = AiSpec("everyday", words_considered=1000, target_randomness=0, chant_chance=0, patience=0.9)


def facing(word, bank, sparks, value=3):
    """a1 holds `bank`, and b1 has chanted `word` from tiles of this value."""
    duel = table(bank)
    tiles = tuple(Tile(900 + at, letter, value, "NEUTRAL") for at, letter in enumerate(word))
    duel.wizards["b1"].chant = Chant(word, tiles, "a1", word, (len(word) + 1) // 2)
    duel.actor.sparks = sparks
    return duel


def test_it_gives_up_a_little_damage_for_a_spark_until_it_is_full():
    duel, impatient = table("QUITE"), replace(SHARP, patience=0)
    rules = replace(duel.setup.rules, length_bonus=(0, 4, 0, 0, 0, 0, 0, 0, 0, 0))
    duel.state.setup = replace(duel.setup, rules=rules)
    assert len(choose_move(duel, impatient).word) == 5
    duel.actor.sparks = rules.max_sparks
    assert choose_move(duel, impatient).word == "QUIT"


@pytest.mark.parametrize("name", CONTENT.ai)
def test_every_preset_spends_sparks_to_shatter(name):
    duel = facing("MOON", "CAT", sparks=2, value=6)
    outcome = duel.preview(choose_move(duel, replace(CONTENT.ai[name], chant_chance=0)))
    assert (outcome.sparks, outcome.shatters) == (2, True)


def test_it_holds_its_sparks_against_a_feeble_chant():
    duel = facing("MOON", "CAT", sparks=2, value=0)
    assert duel.preview(choose_move(duel, replace(SHARP, patience=0))).sparks == 0


def test_a_planner_spends_them_to_weaken_a_huge_chant_that_it_cannot_shatter():
    duel = facing("MOONRISE", "CAT", sparks=2, value=3)
    outcome = duel.preview(choose_move(duel, replace(SHARP, strategy="plan")))
    assert (outcome.sparks, outcome.shatters) == (2, False)


@pytest.mark.parametrize("name", ["novice", "apprentice", "adept", "master"])
def test_only_those_below_adept_chant_into_sparks(name):
    duel = table("QUIZ", "BOOM")
    ai = replace(CONTENT.ai[name], vocabulary="everyday", words_considered=99, chant_chance=0)
    duel.wizards["b1"].health = 45
    duel.actor.sparks = 2
    assert choose_move(duel, ai).action == "chant"
    duel.wizards["b1"].sparks = 2
    assert (choose_move(duel, ai).action == "chant") is (name in ("novice", "apprentice"))


def test_it_does_not_chant_a_word_that_the_enemys_sparks_would_shatter():
    duel = table("TEA", "MOON")
    assert choose_move(duel, SHARP).action == "chant"
    duel.wizards["b1"].sparks = 2
    assert choose_move(duel, SHARP).action == "cast"


def test_a_preset_as_a_bot_takes_its_luck_from_the_caller():
    duel, novice = Duel.start(CONTENT.setup("aldric", "pip"), 1), CONTENT.bot("Novice")
    assert novice.choose(duel, Random(1)) == novice.choose(duel.copy(), Random(1))
    assert len({novice.choose(duel, Random(seed)).word for seed in range(20)}) > 5
