"""What each part of a daily duel's score counts, with round numbers and chosen tiles."""

from dataclasses import replace
from datetime import date

import pytest

from tests.engine.table import PASS, cast, chant, stack, table, trait, wizard
from wizard_duel.campaign.daily import scoring
from wizard_duel.campaign.daily.matchup import DailyPoints, daily_spec
from wizard_duel.player.records import DailyRecord

POINTS = DailyPoints(
    damage=1000, win=7, health=100, turn_saved=10, turns=5, best_word=2, shatter=3, max_shatters=1
)


@pytest.fixture(autouse=True)
def round_points(monkeypatch):
    changed = replace(daily_spec(), points=POINTS)
    monkeypatch.setattr(scoring, "daily_spec", lambda: changed)


def test_a_duel_under_way_scores_only_the_players_damage_and_best_word():
    duel = table("BREAD", "QUIZ")
    assert scoring.score_text(duel, 0) == "0 points, level with par"
    power = duel.setup.rules.power_of("BREAD")
    cast(duel, "BREAD")
    cast(duel, "QUIZ")
    assert scoring.score_parts(duel) == {"damage": 10 * power, "best_word": 2 * power, "shatters": 0}
    assert scoring.score_text(duel, 12 * power + 1).endswith(
        f"1 below par: damage {10 * power}, best word {2 * power}"
    )


@pytest.mark.parametrize(("passes", "speed"), [(0, 40), (3, 10), (5, 0)])
def test_a_win_scores_for_the_health_left_and_each_turn_saved(passes, speed):
    duel = table(b=wizard(health=1))
    for _ in range(2 * passes):
        duel.play(PASS)
    duel.actor.health = 30
    stack(duel, "a1", "BREAD")
    cast(duel, "BREAD")
    parts = scoring.score_parts(duel)
    assert [parts[key] for key in ("damage", "victory", "health", "speed")] == [1000, 7, 30, speed]


def test_the_result_has_the_players_moves_and_all_its_shatters_of_which_only_some_score():
    duel = table()
    duel.play(PASS)
    for _ in range(2):
        stack(duel, "b1", "CAT")
        chant(duel, "CAT")
        stack(duel, "a1", "ACTS")
        cast(duel, "ACTS")
    duel.play(PASS)
    stack(duel, "a1", "DOG")
    chant(duel, "DOG")
    stack(duel, "b1", "GOD")
    cast(duel, "GOD")
    result = scoring.result_of(duel, "Twist", 50)
    assert result.moves == (("swap", 0), ("cast", 4), ("cast", 4), ("chant", 3))
    assert (result.shatters, scoring.score_parts(duel)["shatters"], result.won) == (2, 3, False)


@pytest.mark.parametrize(("health", "outcome"), [(6, "Won"), (5, "Drew")])
def test_a_win_and_a_draw_are_told_apart(health, outcome):
    duel = table(a=wizard(trait(self_damage=5), health=health), b=wizard(health=1))
    cast(duel, "BREAD")
    lines = scoring.share_text(scoring.result_of(duel, "Twist", 50), date(2030, 1, 2)).splitlines()
    assert lines[2:] == [f"{outcome} in 1 turn, 0 chants shattered", "Word lengths: 5"]


def test_a_loss_with_no_par_is_shared_with_its_language():
    result = DailyRecord(1, False, moves=(("swap", 0), ("chant", 4)), language="es")
    assert scoring.share_text(result, date(2030, 1, 2)).splitlines() == [
        "Wizard Duel 2030-01-02 (es): 1 point",
        "Lost in 2 turns, 0 chants shattered",
        "Word lengths: - (4)",
    ]
