from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from tests.engine.strategies import random_move, seeds, setups
from tests.engine.table import chant, table, trait, wizard
from wizard_duel.engine.changes import Say
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.text.previews import (
    describe_damage,
    describe_impact,
    describe_side_effects,
)


def preview(duel, word="BREAD"):
    outcome = duel.preview(Move("cast", word))
    effects = describe_side_effects(duel, replace(outcome, earns_spark=False))
    return [describe_damage(duel, outcome), *effects]


@pytest.mark.parametrize(
    ("health", "shield", "text"),
    [(100, 0, "10 damage"), (10, 4, "10 damage (4 blocked)"), (6, 4, "10 damage, a knockout")],
)
def test_damage(health, shield, text):
    duel = table(b=wizard(health=health))
    duel.wizards["b1"].set_status("shield", shield)
    assert preview(duel) == [text]


def test_side_effects_name_the_tiles_they_take():
    duel = table("B:POISON R:FIRE E:FROST A:STORM D:THIEF", "TEA ZB K:HEAL")
    assert preview(duel)[1:] == ["3 to every enemy", "2 poison", "freezes Z", "burns B", "steals K"]


def test_counters():
    duel = table("THUNDER", "HUNT SOLID")
    chant(duel, "THUNDER")
    assert preview(duel, "SOLID")[1:] == ["knocks out 1 letter"]
    assert preview(duel, "HUNT")[1:] == ["shatters the chant"]


def test_the_price_of_a_word():
    duel = table("BREAD Z", b=wizard(trait({"event": "enemy_word"}, name="Thorns", damage=4, poison=1)))
    duel.actor.bank.burning = frozenset({duel.actor.bank.tiles[-1].id})
    assert preview(duel)[1:] == ["sets off Thorns (you take 4, 1 poison)", "you burn for 8"]


def test_the_first_turns_half_is_said():
    assert preview(table(opening=True))[0] == "5 damage (first turn: half)"
    assert preview(table(opening=True, first_turn_percent=100))[0] == "10 damage"


def test_sparks_earned_and_spent_are_said():
    duel = table("THUNDER", "HUT SOLID")
    chant(duel, "THUNDER")
    assert "earns a spark" in describe_side_effects(duel, duel.preview(Move("cast", "SOLID")))
    duel.wizards["a1"].health, health = 1, duel.wizards["a1"].health
    assert "earns a spark" not in describe_side_effects(duel, duel.preview(Move("cast", "SOLID")))
    duel.wizards["a1"].health, duel.actor.sparks = health, 1
    assert preview(duel, "HUT")[1:] == ["shatters the chant with 1 spark"]


@given(setups, seeds)
def test_whatever_a_word_changes_has_a_phrase(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over:
        move = random_move(duel, rng)
        if move.word:
            outcome = duel.preview(move)
            assert all(describe_side_effects(duel, outcome))
            for change in outcome.impact.changes:
                empty = not all(getattr(change, key, True) for key in ("amount", "tiles", "places"))
                alone = replace(outcome.impact, changes=[change], echo="")
                assert describe_impact(duel, alone) or empty or isinstance(change, Say)
        duel.play(move)


def test_robbed_gold_is_told_once():
    duel = table(a=wizard(trait(rob=8, name="")))
    duel.state.memory["b:gold"] = 20
    assert preview(duel) == ["10 damage", "takes 8 gold"]
