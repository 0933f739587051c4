from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from tests.engine.strategies import random_move, seeds, setups
from tests.engine.table import chant, table, trait, wizard
from wizard_duel.ai.forecast import stakes_of_cast
from wizard_duel.engine.changes import Say
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.seat.stakes_text import describe_stakes
from wizard_duel.text.previews import (
    describe_first_turn,
    describe_impact,
    describe_side_effects,
)


def preview(duel, word="BREAD"):
    move = Move("cast", word)
    outcome, stakes = duel.preview(move), stakes_of_cast(duel, move)
    effects = describe_side_effects(duel, replace(outcome, earns_spark=False))
    return [f"{stakes.dealt} damage", *describe_stakes(stakes, {"b2": "Cy"}, outcome.sparks), *effects]


@pytest.mark.parametrize(
    ("health", "shield", "text"),
    [
        (100, 0, ["10 damage"]),
        (10, 4, ["6 damage", "4 blocked"]),
        (6, 4, ["6 damage", "a knockout", "4 blocked"]),
    ],
)
def test_damage(health, shield, text):
    duel = table(b=wizard(health=health))
    duel.wizards["b1"].set_status("shield", shield)
    assert preview(duel) == text


def test_a_word_that_fells_its_speller_says_so_first_whatever_deals_the_blow():
    duel = table("B:DEF+ READ Z", a=wizard(health=2))
    duel.actor.bank.curses = {duel.actor.bank.tiles[-1].id: "rot"}
    assert preview(duel)[1:3] == ["you fall", "+3 shield"]


def test_a_storm_that_fells_another_enemy_says_so():
    assert "fells Cy" in preview(table("B:STORM READ", b=[wizard(), wizard(health=3)]))


def test_a_shatter_by_an_effect_is_a_shatter():
    duel = table("THUNDER", "SOLID", b=wizard(trait(name="", knock_out=12)))
    chant(duel, "THUNDER")
    assert "a shatter" in preview(duel, "OILS")


def test_side_effects_name_the_tiles_they_take():
    duel = table("B:POISON R:FIRE E:FROST A:STORM D:THIEF", "TEA ZB K:HEAL")
    assert preview(duel)[1:] == ["3 to every enemy", "2 poison", "freezes Z", "burns B", "steals K"]


def test_counters():
    duel = table("THUNDER", "HUNT SOLID")
    chant(duel, "THUNDER")
    assert preview(duel, "SOLID")[1:] == ["knocks out 1 letter"]
    assert preview(duel, "HUNT")[1:] == ["a shatter"]


def test_the_price_of_a_word():
    duel = table("BREAD Z", b=wizard(trait({"event": "enemy_word"}, name="Thorns", damage=4, poison=1)))
    duel.actor.bank.burning = frozenset({duel.actor.bank.tiles[-1].id})
    assert preview(duel)[1:] == [
        "you lose 12 health",
        "sets off Thorns (you take 4, 1 poison)",
        "you burn for 8",
    ]


def test_the_first_turns_half_is_said():
    assert describe_first_turn(table(opening=True)) == "first turn: half"
    assert not describe_first_turn(table(opening=True, first_turn_percent=100))


def test_sparks_earned_and_spent_are_said():
    duel = table("THUNDER", "HUT SOLID")
    chant(duel, "THUNDER")
    assert "earns a spark" in describe_side_effects(duel, duel.preview(Move("cast", "SOLID")))
    duel.wizards["a1"].health, health = 1, duel.wizards["a1"].health
    assert "earns a spark" not in describe_side_effects(duel, duel.preview(Move("cast", "SOLID")))
    duel.wizards["a1"].health, duel.actor.sparks = health, 1
    assert preview(duel, "HUT")[1:] == ["a shatter with 1 spark"]


@pytest.mark.slow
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
