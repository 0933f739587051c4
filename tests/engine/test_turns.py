from dataclasses import replace

import pytest

from tests.engine.table import (
    PASS,
    RULES,
    all_of,
    cast,
    chant,
    health,
    impact_of,
    kinds,
    only,
    pass_until,
    setup_of,
    table,
    trait,
    wizard,
)
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.statuses_and_curses import StatusSpec


@pytest.mark.parametrize(
    ("a", "b", "first", "order"),
    [
        (1, 1, "a", "a1 b1"),
        (1, 1, "b", "b1 a1"),
        (3, 3, "a", "a1 b1 a2 b2 a3 b3"),
        (1, 3, "a", "a1 b1 b2 b3"),
        (3, 2, "b", "b1 a1 b2 a2 a3"),
    ],
)
def test_sides_alternate_and_empty_seats_are_skipped(a, b, first, order):
    duel = Duel.start(setup_of([wizard()] * a, [wizard()] * b), 1, first)
    for _ in range(2 * (a + b) - 1):
        duel.play(PASS)
    starts = all_of("turn_started", duel.events)
    assert [(each.round, each.seat) for each in starts] == [
        (n, seat) for n in (1, 2) for seat in order.split()
    ]
    assert [each.turn for each in starts] == list(range(1, len(starts) + 1))


def test_the_fallen_lose_their_turns():
    duel = table(b=[wizard(health=5), wizard()])
    assert only("fell", cast(duel, "BREAD", "b1")).seat == "b1"
    assert (duel.actor.seat, duel.over) == ("b2", False)


def test_letter_values_go_by_frequency():
    for letter, frequency in RULES.letter_frequencies.items():
        value = 1 if frequency >= 5 else 2 if frequency >= 2 else 3 if frequency >= 0.5 else 5
        assert RULES.letter_values[letter] == value, letter


@pytest.mark.parametrize(
    ("word", "power"),
    [("TEA", 3), ("QUIZ", 13 + 1), ("BREAD", 8 + 2), ("THUNDER", 9 + 5), ("CONVERSATION", 15 + 20)],
)
def test_a_word_deals_its_tile_values_plus_a_length_bonus(word, power):
    duel = table(word, whole_bank_multiply=1)
    assert only("cast", cast(duel, word)).power == power == RULES.power_of(word)
    assert health(duel) == {"a1": 100, "b1": 100 - power}


def test_only_the_duels_first_word_is_halved():
    duel = table("BREAD", "BREAD", opening=True)
    cast(duel, "BREAD")
    cast(duel, "BREAD")
    assert health(duel) == {"a1": 90, "b1": 95}


def test_a_first_turn_chant_is_halved_when_it_lands():
    duel = table("THUNDER", opening=True)
    assert only("chanted", chant(duel, "THUNDER")).damage == 18
    duel.play(PASS)
    assert health(duel)["b1"] == 82


def test_the_first_turn_halves_damage_and_nothing_else():
    impact = impact_of(table("B:DEF+ R:POISON EAD", opening=True), "BREAD")
    assert (impact.damage, impact.shield, impact.poison) == (5, 3, 2)


def test_passing_the_first_turn_spares_the_second():
    duel = table(b1="BREAD", opening=True)
    duel.play(PASS)
    assert impact_of(duel, "BREAD").damage == 10


def test_a_swap_replaces_just_those_tiles():
    duel = table("BREADSTONY")
    tiles = list(duel.actor.bank.tiles)
    events = duel.play(Move("swap", tiles=(tiles[0].id, tiles[2].id)))
    assert only("swapped", events).tiles == (tiles[0], tiles[2])
    assert duel.wizards["a1"].bank.tiles == [tiles[1], *tiles[3:], *only("dealt", events).tiles]
    assert (duel.actor.seat, health(duel)) == ("b1", {"a1": 100, "b1": 100})


def test_with_no_target_a_word_goes_to_the_lowest_health_ratio():
    duel = table(b=[wizard(health=50), wizard(health=200)])
    duel.wizards["b1"].health, duel.wizards["b2"].health = 30, 100
    assert only("cast", cast(duel, "BREAD")).target == "b2"


def test_a_side_loses_when_all_its_wizards_are_down():
    duel = table(b=wizard(health=7))
    events = cast(duel, "BREAD")
    assert kinds(events) == ["cast", "damaged", "fell", "ended"]
    assert only("damaged", events).amount == 7
    assert (duel.over, duel.winner, duel.moves(), health(duel)["b1"]) == (True, "a", [], 0)


def test_both_sides_falling_to_one_word_is_a_draw():
    duel = table(a=wizard(trait(self_damage=100)), b=wizard(health=10))
    events = cast(duel, "BREAD")
    assert kinds(events)[-3:] == ["fell", "fell", "ended"]
    assert (duel.over, duel.winner, only("ended", events).winner) == (True, None, None)


def test_two_doses_of_lethal_poison_are_no_draw():
    duel = table()
    for each in duel.wizards.values():
        each.set_status("poison", 100)
    duel.play(PASS)
    assert duel.winner == "a"


def test_a_turn_starts_with_sudden_death_then_poison_then_the_chant_then_traits_then_repair():
    a = wizard(trait({"event": "turn_start"}, shield=1))
    duel = table("THUNDER", "BREADSTONY", a=a, sudden_death_round=2)
    chant(duel, "THUNDER")
    duel.stack_bank("a1", [("Q", "NEUTRAL")] * 5)
    duel.wizards["a1"].set_status("poison", 3)
    assert [getattr(event, "cause", event.kind) for event in duel.play(PASS)] == [
        *("swapped", "sudden_death_began", "turn_started", "sudden_death", "poison", "faded"),
        *("chant_landed", "chant", "trait_fired", "shielded", "discarded", "dealt"),
    ]


def test_sudden_death_takes_a_growing_share_past_any_shield():
    duel = Duel.start(setup_of(wizard(health=200), wizard(health=200)), seed=1)
    duel.wizards["b1"].set_status("shield", 9999)
    while not duel.over:
        duel.play(PASS)
    assert only("sudden_death_began", duel.events).round == 20
    losses = [event.amount for event in all_of("damaged", duel.events) if event.seat == "b1"]
    assert losses == [10, 20, 30, 40, 50]
    assert (duel.round, duel.winner) == (25, "b")


def test_sudden_death_can_spare_side_b():
    setup = setup_of(wizard(health=200), wizard(health=200), sudden_death_round=2, sudden_death_spares_b=True)
    duel = Duel.start(setup, seed=1)
    while not duel.over:
        duel.play(PASS)
    assert (duel.round, duel.winner, duel.wizards["b1"].health) == (7, "b", 200)


def test_sudden_death_costs_even_the_frailest_wizard_something():
    duel = Duel.start(setup_of(wizard(health=1), sudden_death_round=2, sudden_death_percent=1), seed=1)
    duel.play(PASS)
    duel.play(PASS)
    assert duel.winner == "b"


def test_sudden_death_stops_every_kind_of_healing_but_not_shields():
    healer = wizard(trait({"event": "turn_start"}, heal=9), trait(heal=9))
    duel = table("B:HEAL R:DRAIN E:DEF+ AD", a=healer, sudden_death_round=1)
    duel.wizards["a1"].health = 50
    events = cast(duel, "BREAD") + pass_until(duel, "a1")
    assert "healed" not in kinds(events)
    assert only("shielded", events).amount == 3


@pytest.mark.parametrize(("given", "start"), [(None, 100), (40, 40), (500, 100)])
def test_an_entrant_may_start_hurt(given, start):
    setup = setup_of()
    actor = Duel.start(replace(setup, a=(replace(setup.a[0], health=given),)), seed=1).actor
    assert (actor.health, actor.max_health) == (start, 100)


@pytest.mark.parametrize("name", ["poison", "rot"])
def test_a_statuss_damage_passes_any_shield(name):
    duel = table()
    statuses = duel.setup.statuses | {"rot": StatusSpec("Rot", damage=1)}
    duel.state.setup = replace(duel.setup, statuses=statuses)
    duel.wizards["b1"].statuses = {"shield": 20, name: 3}
    hit = only("damaged", duel.play(PASS))
    assert (hit.amount, hit.absorbed, hit.health, hit.shield) == (3, 0, 97, 20)
