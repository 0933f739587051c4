from dataclasses import replace

import pytest

from tests.engine.table import PASS, cast, chant, impact_of, only, stack, table, trait, wizard
from wizard_duel import IllegalMoveError, Move


def facing_thunder(bank, sparks, **setup):
    """THUNDER hangs over b1, and four letters shatter it."""
    duel = table(b1="THUNDER", **setup)
    duel.play(PASS)
    chant(duel, "THUNDER")
    while duel.actor.seat != "a1":
        duel.play(PASS)
    stack(duel, "a1", bank)
    duel.actor.sparks = sparks
    return duel


@pytest.mark.parametrize(
    ("play", "word", "sparks"), [(cast, "BREAD", 1), (cast, "READ", 0), (chant, "BREAD", 0)]
)
def test_a_long_cast_earns_a_spark_and_a_chant_never_does(play, word, sparks):
    duel = table()
    play(duel, word)
    assert duel.wizards["a1"].sparks == sparks


def test_a_shatter_earns_one_at_any_length_and_no_more_than_two_are_held():
    for before, after in ((0, 1), (2, 2)):
        duel = facing_thunder("HUNT", before)
        cast(duel, "HUNT")
        assert duel.wizards["a1"].sparks == after


@pytest.mark.parametrize(
    ("word", "held", "spent"), [("HUT", 2, 1), ("HOT", 2, 2), ("HOT", 1, 0), ("HUNT", 2, 0)]
)
def test_left_alone_they_are_spent_only_to_complete_a_shatter(word, held, spent):
    outcome = facing_thunder(word, held).preview(Move("cast", word))
    assert (outcome.sparks, outcome.shatters) == (spent, word != "HOT" or held == 2)


def test_they_can_be_held_back_or_spent_to_weaken_and_such_a_cast_earns_none():
    assert not facing_thunder("HUT", 2).preview(Move("cast", "HUT", sparks=0)).shatters
    duel = facing_thunder("SOLID", 2)
    counter = only("countered", duel.play(Move("cast", "SOLID", sparks=1)))
    assert (counter.sparked, counter.shattered, counter.damage) == ((2,), False, 25)
    assert duel.wizards["a1"].sparks == 1


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Move("cast", "HUT", sparks=2), "holds 1 spark, not 2"),
        (Move("chant", "HUT", sparks=1), "with a cast"),
        (Move("cast", "HUT", sparks=-1), "whole number"),
        (Move("cast", "HUT", sparks="1"), "whole number"),
    ],
)
def test_sparks_that_cannot_be_spent_are_refused(move, message):
    with pytest.raises(IllegalMoveError, match=message):
        facing_thunder("HUT", 1).play(move)


def test_those_named_are_spent_even_if_fewer_would_do():
    assert facing_thunder("HUNT", 2).preview(Move("cast", "HUNT", sparks=2)).sparks == 2


def test_exposure_counts_them_as_held():
    duel = table("THUNDER", "SOLID")
    duel.wizards["b1"].sparks = 2
    assert duel.exposure("THUNDER") == (3, 4)


def test_only_a_full_bank_earns_the_whole_bank_bonus_cast_or_chanted():
    small = replace(wizard(), bank_size=5)
    assert impact_of(table(a=small, whole_bank_multiply=2), "BREAD").damage == 20
    assert impact_of(table(a=small, whole_bank_multiply=2), "READ").damage == 6
    assert impact_of(table(whole_bank_multiply=2), "BREAD").damage == 10
    duel = table(a=small, whole_bank_multiply=2)
    chant(duel, "BREAD")
    assert only("damaged", duel.play(PASS)).amount == 50


def test_the_count_tells_each_source_in_turn():
    traits = trait(name="Big", multiply=2), trait(name="Flat", damage=3), trait(name="More", power=4)
    outcome = table("B:ATK+ READ", a=wizard(*traits), opening=True).preview(Move("chant", "BREAD"))
    assert [(step.name, step.note, step.power, step.multiplier) for step in outcome.steps] == [
        ("B", "+3 +25%", 3, 1.25),
        ("R", "+1", 4, 1.25),
        ("E", "+1", 5, 1.25),
        ("A", "+1", 6, 1.25),
        ("D", "+2", 8, 1.25),
        ("5 letters", "+2", 10, 1.25),
        ("Big", "×2", 10, 2.5),
        ("Flat", "+3 damage", 10, 2.5),
        ("More", "+4", 14, 2.5),
        ("Chant", "×2.5", 14, 6.25),
        ("First turn", "×0.5", 14, 3.125),
    ]
    assert outcome.impact.damage == 44 + 3


@pytest.mark.parametrize(("enemies", "kept"), [(2, 1), (1, 0)])
def test_a_knockout_keeps_its_spark_unless_the_enemy_is_the_last(enemies, kept):
    duel = facing_thunder("HUT", 1, b=[wizard(), wizard(name="Cy")][:enemies])
    duel.wizards["b1"].health = 1
    assert duel.preview(Move("cast", "HUT", "b1", sparks=1)).sparks == 1
    events = cast(duel, "HUT", "b1")
    assert duel.wizards["b1"].fallen
    assert (duel.wizards["a1"].sparks, only("countered", events).shattered) == (kept, not kept)


@pytest.mark.parametrize(
    ("ours", "theirs", "health"),
    [
        ([trait({"event": "chant_shattered"}, multiply=10)], [], 30),
        ([], [trait({"event": "about_to_fall"}, revive_percent=50)], 1),
    ],
)
def test_one_is_spent_if_the_knockout_needs_it_or_the_chanter_would_stand_again(ours, theirs, health):
    duel = facing_thunder("HUT", 1, a=wizard(*ours), b=[wizard(*theirs), wizard(name="Cy")])
    duel.wizards["b1"].health = health
    assert duel.preview(Move("cast", "HUT", "b1")).sparks == 1
