"""Handicaps between levels."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine import table
from wizard_duel import Duel, Move
from wizard_duel.cli import main
from wizard_duel.engine.even_odds import evened, is_evened_by_default
from wizard_duel.engine.handicaps import EvenOddsSpec, Handicap
from wizard_duel.engine.levels import LEVELS, Person
from wizard_duel.errors import WizardDuelError
from wizard_duel.player.replays import read_replay
from wizard_duel.seat.odds import odds_lines

sides = st.lists(st.sampled_from(LEVELS), min_size=1, max_size=3)


def setup_of(content, a, b):
    return content.setup(*(",".join(f"pip@{level}" for level in side) for side in (a, b)))


@given(sides, sides)
def test_every_seat_is_lifted_to_the_strongest_and_none_loses_anything(content, a, b):
    setup = content.evened(setup_of(content, a, b))
    forces = []
    for seat, each in setup.seats.items():
        given, size = each.handicap or Handicap(), len(a if seat[0] == "a" else b)
        assert min(given.health, given.damage) >= 1
        strength = content.even_odds.strengths[each.player]
        forces.append(strength * given.health * given.damage * content.even_odds.team_strengths[size - 1])
    assert max(forces) / min(forces) < 1.06
    assert content.evened(setup) == setup
    assert content.can_even(setup) == (len(a) != len(b) or len({*a, *b}) > 1)


def test_a_person_is_evened_as_the_ai_of_their_level_and_goes_by_their_name(content):
    ann = replace(content.entrant("pip", "human"), person=Person("Ann {0}", "novice"))
    setup = content.evened(content.setup([ann], "rook@master"))
    assert setup.a[0].handicap == content.evened(content.setup("pip@novice", "rook@master")).a[0].handicap
    assert odds_lines(setup) == ("Ann {0} gets ×1.75 health, ×1.75 damage and 2 sparks against each chant.",)


def test_a_handicap_gives_what_it_says(content):
    plain = content.setup("basalt@human", "rook@human")
    helped = replace(plain, b=(replace(plain.b[0], handicap=Handicap(health=2, damage=3, sparks=2)),))
    seen = []
    for setup in (plain, helped):
        duel = Duel.start(setup, 1)
        for seat, word in (("a1", "CAT"), ("b1", "HEN")):
            duel.stack_bank(seat, [(letter, "NEUTRAL") for letter in word])
        duel.play(Move("chant", "CAT"))
        seen.append(
            (duel.actor.health, duel.preview(Move("cast", "HEN", sparks=0)).impact.damage, duel.actor.sparks)
        )
    (health, damage, sparks), with_help = seen
    assert (sparks, with_help) == (0, (2 * health, 3 * damage, 2))


@pytest.mark.parametrize("rival", ["wolf", "pip@longest", "pip@human"])
def test_a_seat_with_no_level_is_named(content, rival):
    setup = content.setup("rook@novice", rival)
    assert not content.can_even(setup)
    with pytest.raises(WizardDuelError, match=f"{setup.b[0].name} is played by"):
        content.evened(setup)


def test_simulate_says_what_is_given_and_its_replay_keeps_it(tmp_path, capsys):
    command = ["simulate", "pip@novice,rook@adept", "jinx@master", "--even", "--seed", "1"]
    assert main([*command, "--replays", str(tmp_path / "out")]) == 0
    lines = odds_lines(read_replay(next((tmp_path / "out").glob("*.json"))).setup)
    printed = capsys.readouterr().out
    assert len(lines) == 3
    assert all(line in printed for line in lines)


ROUND = EvenOddsSpec({"novice": 1, "adept": 4, "master": 4}, (1, 4, 9), 0.5, sparks_beyond=(2, 4))


def between(a, b):
    """A level with no capital is a person's, and one with a capital is an AI's."""
    setup = table.setup_of(*([table.wizard()] * len(side.split()) for side in (a, b)))
    seats = (
        replace(each, person=Person(level=level)) if level.islower() else replace(each, player=level.lower())
        for each, level in zip(setup.seats.values(), f"{a} {b}".split(), strict=True)
    )
    return setup.with_seats(dict(zip(setup.seats, seats, strict=True)))


@pytest.mark.parametrize(
    ("a", "b", "given"),
    [
        ("novice", "adept", [Handicap(2, 2, 1), None]),
        ("adept", "adept adept adept", [Handicap(3, 3), None, None, None]),
        ("novice novice", "adept", [Handicap(sparks=1), Handicap(sparks=1), None]),
    ],
)
def test_a_shortfall_is_split_between_health_and_damage_and_only_a_weaker_level_gets_sparks(a, b, given):
    assert [each.handicap for each in evened(between(a, b), ROUND).seats.values()] == given


@pytest.mark.parametrize(
    ("a", "b", "is_evened"),
    [
        ("novice", "adept", True),
        ("novice", "Adept", False),
        ("novice adept", "Adept", False),
        ("adept adept", "adept", False),
        ("adept", "master", False),
    ],
)
def test_the_odds_are_evened_by_default_only_between_people_of_unequal_levels(a, b, is_evened):
    assert is_evened_by_default(between(a, b), ROUND) is is_evened


def test_a_handicap_has_a_rule_only_for_what_it_gives():
    handicaps = Handicap(health=2), Handicap(damage=1.05), Handicap(sparks=1)
    assert [[rule.effects.given for rule in each.traits] for each in handicaps] == [
        [],
        [{"multiply": 1.05}],
        [{"spark": 1}],
    ]
