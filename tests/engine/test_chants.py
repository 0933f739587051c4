from dataclasses import replace

import pytest

from tests.engine.table import (
    CONTENT,
    PASS,
    all_of,
    cast,
    chant,
    health,
    kinds,
    letters,
    only,
    pass_until,
    stack,
    table,
    wizard,
)
from wizard_duel.engine.chant import matches, tiles_to_shatter
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move


def facing_thunder(bank, thunder="THUNDER", **setup):
    """THUNDER has 14 power, so it lands for 35."""
    duel = table(thunder, bank, **setup)
    chant(duel, "THUNDER", "b1")
    return duel


def test_a_chant_hangs_for_a_turn_and_lands_for_two_and_a_half_times():
    duel = facing_thunder("SOLID")
    assert health(duel) == {"a1": 100, "b1": 100}
    assert duel.threat("a1").impact.damage == 35
    assert duel.threat("b1") is None
    assert len(duel.wizards["a1"].bank.tiles) == 10
    assert kinds(duel.play(PASS))[-3:] == ["turn_started", "chant_landed", "damaged"]
    assert (health(duel)["b1"], duel.actor.seat, duel.actor.chant) == (65, "a1", None)


def test_a_chants_other_effects_wait_for_it_and_are_not_multiplied():
    duel = facing_thunder("SOLID", "T:DEF+ H:POISON U:STORM N:HEAL DER")
    a, b = duel.wizards.values()
    a.health = 50
    assert (a.shield, b.poison) == (0, 0)
    duel.play(PASS)
    assert (a.shield, a.health, b.poison, b.health) == (4, 54, 2, 100 - 35 - 3)


def test_solid_knocks_out_d_and_leaves_six_sevenths():
    duel = facing_thunder("SOLID")
    events = cast(duel, "SOLID")
    counter = only("countered", events)
    assert (counter.strikes, counter.shattered, counter.damage, counter.needed) == (((4, 4),), False, 30, 3)
    assert letters(only("chant_landed", events).tiles) == "THUNER"
    assert health(duel) == {"a1": 100 - 9, "b1": 100 - 30}


def test_hunt_knocks_out_four_and_shatters_it():
    duel = facing_thunder("HUNT", "THUN DER:POISON")
    events = cast(duel, "HUNT")
    counter = only("countered", events)
    assert (counter.strikes, counter.shattered) == (((0, 1), (1, 2), (2, 3), (3, 0)), True)
    assert "chant_landed" not in kinds(events)
    assert (health(duel), duel.wizards["b1"].poison) == ({"a1": 100 - 6, "b1": 100}, 0)


def test_three_of_seven_is_not_enough():
    duel = facing_thunder("HUT")
    assert only("countered", cast(duel, "HUT")).damage == 20


def test_exactly_half_shatters():
    duel = table("READ", "PREY")
    chant(duel, "READ")
    assert only("countered", cast(duel, "PREY")).shattered


@pytest.mark.parametrize(
    ("length", "percent", "needed"), [(3, 50, 2), (4, 50, 2), (7, 50, 4), (12, 50, 6), (3, 1, 1), (5, 100, 5)]
)
def test_how_many_letters_shatter_a_chant(length, percent, needed):
    assert tiles_to_shatter(length, percent) == needed


def test_a_letter_knocks_out_only_its_first_match_and_takes_its_effect():
    duel = table("L E:POISON TT E:STORM RS", "BED")
    word = Move("chant", "LETTERS", tiles=tuple(tile.id for tile in duel.actor.bank.tiles))
    duel.play(word)
    events = cast(duel, "BED")
    assert only("countered", events).strikes == ((1, 1),)
    assert "poison_changed" not in kinds(events)
    assert "storm" in [event.cause for event in all_of("damaged", events)]


def test_a_repeated_letter_needs_as_many_matches():
    duel = facing_thunder("BEE")
    assert only("countered", cast(duel, "BEE")).strikes == ((1, 5),)


def test_a_wild_counts_as_the_letter_it_plays_on_either_side():
    duel = facing_thunder("HU?T", "?HUNDER")
    assert only("countered", cast(duel, "HUNT")).shattered


def test_a_chants_share_goes_by_tile_count_not_value():
    def left_after(word):
        duel = table("QUIZ", word)
        chant(duel, "QUIZ")
        return only("countered", cast(duel, word)).damage

    assert left_after("ZOO") == left_after("SIT") == 26


def test_a_word_with_no_matching_letter_is_no_counter():
    assert "countered" not in kinds(cast(facing_thunder("SAY"), "SAY"))


def test_a_chant_counters_neither_when_begun_nor_when_it_lands():
    duel = facing_thunder("HUNT")
    assert "countered" not in kinds(chant(duel, "HUNT"))
    assert (health(duel)["b1"], duel.wizards["b1"].chant.standing) == (65, "HUNT")


def test_a_word_counters_only_the_wizard_it_is_cast_at():
    duel = facing_thunder("HUNT", a=[wizard(), wizard()])
    assert "countered" not in kinds(cast(duel, "HUNT", "a2"))


def test_allies_counters_add_up_against_the_original_length():
    duel = facing_thunder("HAT", b=[wizard(), wizard()])
    stack(duel, "b2", "TRUCK")
    assert only("countered", cast(duel, "HAT")).needed == 2
    counter = only("countered", cast(duel, "TRUCK"))
    assert (counter.strikes, counter.shattered) == (((1, 6), (2, 2)), True)


def test_a_chant_dies_with_its_chanter():
    duel = facing_thunder("SAY", a=[wizard(health=1), wizard()])
    events = cast(duel, "SAY", "a1") + pass_until(duel, "b1")
    assert "chant_landed" not in kinds(events)
    assert duel.threat("a1") is None


def test_poison_can_fell_a_chanter_before_its_chant_lands():
    duel = facing_thunder("SOLID", b=wizard(health=1))
    duel.wizards["a1"].set_status("poison", 100)
    duel.play(PASS)
    assert duel.winner == "b"


def test_a_chant_whose_target_fell_goes_to_the_most_hurt_enemy():
    duel = facing_thunder("SOLID", a=[wizard(), wizard()], b=[wizard(health=1), wizard(), wizard(health=300)])
    duel.wizards["b3"].health = 200
    stack(duel, "a2", "BREAD")
    pass_until(duel, "a2")
    cast(duel, "BREAD", "b1")
    assert only("chant_landed", pass_until(duel, "a1")).target == "b3"


def test_exposure_counts_the_usable_letters_of_all_enemies():
    duel = table("THUNDER", "HAT", b=[wizard(), wizard()])
    stack(duel, "b2", "DOT")
    assert duel.exposure("thunder") == (3, 4)
    duel.wizards["b2"].bank.frozen = frozenset({duel.wizards["b2"].bank.tiles[0].id})
    assert duel.exposure("THUNDER") == (2, 4)


@pytest.mark.parametrize(
    ("word", "held", "count"),
    [("LETTER", "TEA", 2), ("LETTER", "TTTEE", 4), ("CAT", "XY?", 1), ("CAT", "CAT?", 3), ("CAT", "", 0)],
)
def test_matching_letters(word, held, count):
    assert matches(word, held) == count


@pytest.mark.parametrize(
    ("statuses", "lands_for"), [({"fury": 1}, 18), ({"fury": 2}, 35), ({"weakness": 1}, 18)]
)
def test_a_chant_is_announced_without_the_statuses_that_fade_before_it_lands(statuses, lands_for):
    """On the first turn, THUNDER lands for half of 35."""
    duel = Duel.start(replace(table("THUNDER", "SOLID").setup, statuses=CONTENT.statuses), 1)
    stack(duel, "a1", "THUNDER")
    duel.actor.statuses.update(statuses)
    previewed = duel.preview(Move("chant", "THUNDER")).impact.damage
    duel.play(Move("chant", "THUNDER"))
    announced = next(event.damage for event in duel.events if event.kind == "chanted")
    duel.play(PASS)
    assert previewed == announced == 100 - health(duel)["b1"] == lands_for
