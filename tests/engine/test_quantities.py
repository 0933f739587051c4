"""What each quantity measures, and the exact edge of each condition that has one."""

from dataclasses import replace

import pytest

from tests.engine.table import (
    PASS,
    cast,
    chant,
    hang_chant,
    having,
    hits,
    ids_of,
    impact_of,
    rule,
    stack,
    table,
    wizard,
)
from wizard_duel import Move
from wizard_duel.engine.belongings import Belongings, Potion, PotionSpec, Relic, RelicSpec
from wizard_duel.engine.language import Effects
from wizard_duel.engine.language.quantities import QUANTITIES
from wizard_duel.engine.language.traits import PartTrait

IDLE = RelicSpec("Idle", (PartTrait(Effects(say="Hm.")),))
PACK = Belongings(
    tuple(Relic(key, IDLE) for key in ("one", "two", "three")),
    (Potion("tea", PotionSpec("Tea", Effects(heal=1))),) * 2,
    gold=17,
)
MEASURED = {
    "letter": 7,
    "vowel": 2,
    "consonant": 5,
    "repeat": 2,
    "shared_letter": 3,
    "colour": 2,
    "knocked_out": 3,
    "spark_spent": 1,
    "tile_left": 4,
    "shield": 11,
    "poison": 12,
    "missing_health": 13,
    "spark": 2,
    "cursed_tile": 1,
    "chant_letter": 0,
    "enemy_cursed_tile": 2,
    "enemy_shield": 14,
    "enemy_poison": 15,
    "enemy_marked_tile": 3,
    "enemy": 1,
    "ally": 0,
    "turn": 1,
    "gold": 17,
    "relic": 3,
    "relic_to_left": 0,
    "relic_to_right": 0,
    "potion": 2,
    "stack": 0,
}


def times_fired(duel, move):
    return sum(each.times for each in duel.preview(move).impact.firings if each.rule.name == "Knack")


def test_every_quantity_is_measured_here():
    assert MEASURED.keys() == QUANTITIES.keys()


@pytest.mark.parametrize(("name", "amount"), MEASURED.items())
def test_what_a_quantity_measures(name, amount):
    """After STAR, LETTERS is cast at a chant of SOLID, with one spark."""
    duel = hang_chant(having(rule({}, {"power": 1}, per=name), pack=PACK), "SOLID")
    stack(duel, "a1", "LE:FIRE T:HEAL TERS WXYZ")
    stack(duel, "b1", "ABCDEF")
    ann, bob = duel.wizards.values()
    ann.words, ann.statuses, ann.health, ann.sparks = ("STAR",), {"shield": 11, "poison": 12}, 87, 2
    ann.bank.curses = dict.fromkeys(ids_of(ann.bank, "Z"), "shifting")
    bob.statuses = {"shield": 14, "poison": 15}
    bob.bank.curses = dict.fromkeys(ids_of(bob.bank, "AB"), "shifting")
    bob.bank.burning, bob.bank.frozen = ids_of(bob.bank, "C"), ids_of(bob.bank, "DE")
    assert times_fired(duel, Move("cast", "LETTERS", sparks=1)) == amount


@pytest.mark.parametrize(("name", "amount"), [("ally", 1), ("enemy", 3)])
def test_allies_and_enemies_are_those_who_stand(name, amount):
    duel = table(a=[wizard(rule({}, {"power": 1}, per=name)), wizard(), wizard()], b=[wizard()] * 3)
    duel.wizards["a3"].fallen = True
    assert times_fired(duel, Move("cast", "BREAD")) == amount


@pytest.mark.parametrize(("name", "amount"), [("chant_letter", 5), ("turn", 1), ("tile_left", 2)])
def test_a_chant_is_measured_as_it_will_be_when_it_lands(name, amount):
    duel = having(rule({}, {"power": 1}, per=name), bank="BREADXZ")
    assert times_fired(duel, Move("chant", "BREAD")) == amount
    chant(duel, "BREAD")
    assert [each.times for each in duel.threat("a1").impact.firings] == [amount]


def test_a_chant_is_judged_by_the_round_in_which_it_lands():
    duel = having(rule({"even_round": True}, {"power": 10}))
    assert [duel.preview(Move(action, "BREAD")).power for action in ("cast", "chant")] == [10, 20]


@pytest.mark.parametrize(("mover", "turns"), [("a1", 1), ("b1", 2)])
def test_the_target_of_a_chant_has_moved_once_more_when_it_lands(mover, turns):
    target = wizard(rule({"event": "enemy_word"}, {"power": 1}, per="turn"))
    duel = table(b1="BREAD", a=target, b=target)
    if mover == "b1":
        duel.play(PASS)
    assert duel.preview(Move("chant", "BREAD")).power == 10 + turns


def test_a_targets_rule_reads_the_length_of_its_own_chant():
    duel = table("BOX", b=wizard(rule({"event": "enemy_word"}, {"power": 1}, per="chant_letter")))
    assert hang_chant(duel, "THUNDER").preview(Move("cast", "BOX")).power == 9 + 7


def test_stacks_are_those_of_the_status_or_the_cursed_tiles_that_stay():
    duel = table("BREAD XZ")
    duel.actor.set_status("strength", 3)
    assert impact_of(duel, "BREAD").damage == 13
    duel.actor.statuses, duel.actor.bank.curses = {}, dict.fromkeys(ids_of(duel.actor.bank, "BX"), "honey")
    fired = impact_of(duel, "BREAD").firings
    assert [(each.rule.source, each.rule.id, each.times) for each in fired] == [("curse", "honey", 1)]


@pytest.mark.parametrize(("per", "times"), [("tile", 2), ("tile_value", 5)])
def test_matching_tiles_are_counted_or_their_values_summed(per, times):
    duel = having(rule({"tile": {"min_value": 2}}, {"power": 1}, per=per))
    assert times_fired(duel, Move("cast", "BREAD")) == times


@pytest.mark.parametrize(
    ("when", "yes", "no"),
    [
        ({"at_least": {"letter": 5, "vowel": 2}}, "BREAD", "BRAND"),
        ({"at_most": {"letter": 5, "vowel": 1}}, "BRAND", "BREAD"),
        ({"even_length": False}, "BED", "READ"),
        ({"max_vowels": 1}, "BED", "BEAD"),
        ({"alphabetical": 4}, "BELT", "BET"),
        ({"same_ends": False}, "SASH", "SEAS"),
        ({"tile": {"place": 5}}, "BREAD", "READ"),
        ({"tile": {"place": -5}}, "BREAD", "READ"),
        ({"tile": {"place": 2, "letters": ["E"]}}, "BED", "EBB"),
        ({"tile": {"place": -1, "letters": ["E"]}}, "BYE", "BED"),
        ({"tile": {"typed": True}}, "B:FIRE ED", "BED"),
        ({"tile": {"typed": False}}, "BE:FIRE D", "BED:FIRE"),
        ({"tile": {"types": ["HEAL"]}}, "B:HEAL ED", "B:FIRE ED"),
    ],
)
def test_a_condition_tells_two_close_words_apart(when, yes, no):
    for bank, fires in ((yes, True), (no, False)):
        duel = having(rule(when, {"power": 1}), bank=bank)
        assert bool(impact_of(duel, duel.actor.bank.letters).traits) is fires


@pytest.mark.parametrize(
    ("when", "yes", "no"),
    [
        ({"longer": True}, "BREAD", "READ"),
        ({"chain": True}, "LOG", "DIG"),
        ({"alliterates": True}, "SAD", "ASK"),
    ],
)
def test_a_word_is_compared_with_soil_before_it(when, yes, no):
    duel = having(rule(when, {"power": 1}), bank=yes + no)
    duel.actor.words = ("ZOO", "SOIL")
    assert [bool(impact_of(duel, word).traits) for word in (yes, no)] == [True, False]


@pytest.mark.parametrize(
    ("habit", "history", "yes", "no"),
    [
        ("opening", ("TEA", "BED", "BOX"), "BAT", "EAT"),
        ("length", ("BREAD", "READ", "SOIL"), "BEAT", "BEAST"),
        ("length", ("BREAD", "READ", "SOIL"), "BEAT", "BAT"),
        ("letter", ("BEE", "EEL", "BAY"), "CAB", "EEL"),
        ("letter", (), "SEA", "TEA"),
    ],
)
def test_a_habit_is_what_the_side_has_spelled_most(habit, history, yes, no):
    duel = having(rule({"habit": habit}, {"power": 1}), bank=yes + no, pack=Belongings(history=history))
    assert [bool(impact_of(duel, word).traits) for word in (yes, no)] == [True, False]


@pytest.mark.parametrize(("health", "crossed"), [(60, False), (59, True), (58, True)])
def test_health_crosses_a_share_only_by_dropping_below_it_and_only_once(health, crossed):
    alarm = wizard(rule({"event": "health_crossed", "health_below": 50}, {"gold": 1}))
    duel = table(b=alarm)
    duel.wizards["b1"].health = health
    assert len(duel.preview(Move("cast", "BREAD")).aftermath) == crossed
    hits(duel, "BREAD")
    assert duel.pack("b").gold == crossed
    hits(duel, "BREAD")
    assert duel.pack("b").gold == 1


def test_a_sealed_letter_can_depend_on_a_quantity():
    censor = wizard(rule({"event": "always"}, {"forbid": ["Z"]}, per="missing_health"))
    duel = table(b=replace(censor, name="Bob"))
    assert duel.actor.bank.forbidden == ""
    cast(duel, "BREAD")
    assert duel.wizards["a1"].bank.forbidden == "Z"
