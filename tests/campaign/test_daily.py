import re
from datetime import UTC, date, datetime, timedelta

import pytest

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign import daily as daily_module
from wizard_duel.campaign.daily import Daily
from wizard_duel.engine.moves import Move
from wizard_duel.player.grimoire import Grimoire

DAY = date(2027, 1, 1)


def played(ai, day=DAY):
    """With no AI, the player only passes."""
    daily = Daily(day)
    while not daily.duel.over:
        player = daily.duel.setup.seats[daily.duel.actor.seat].ai or ai
        daily.duel.play(choose_move(daily.duel, player) if player else Move("swap"))
    return daily


def test_a_date_decides_the_duel_whatever_mods_are_installed(home):
    plain = Daily(DAY).duel
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "cheat.yaml").write_text("rules: {chant_multiplier: 99}")
    again = Daily(DAY).duel
    assert (again.setup, again.events) == (plain.setup, plain.events)
    assert Daily(DAY + timedelta(days=1)).duel.events != plain.events
    assert [each.player for each in plain.setup.seats.values()] == ["human", "adept"]


def test_today_is_the_date_in_utc(monkeypatch):
    class AheadOfGreenwich(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2027, 1, 1, 23, tzinfo=UTC) if tz else datetime(2027, 1, 2, 12)

    monkeypatch.setattr(daily_module, "datetime", AheadOfGreenwich)
    assert Daily().day == DAY


def test_passing_scores_nothing():
    result = played(None).result
    assert (result.score, result.won) == (0, False)


def test_a_win_scores_for_damage_victory_and_health(content):
    dailies = (played(content.ai["archmage"], DAY + timedelta(days)) for days in range(10))
    daily = next(each for each in dailies if each.result.won)
    parts, player = daily.score_parts, daily.duel.wizards["a1"]
    assert (parts["Damage"], parts["Victory"]) == (300, 200)
    assert parts["Health left"] == pytest.approx(200 * player.health / player.max_health, abs=0.5)
    assert daily.result.score == sum(parts.values())


def test_the_result_to_share_gives_lengths_and_no_words(content):
    daily = played(content.ai["master"])
    heading, verdict, lengths = daily.result.share.splitlines()
    assert heading == f"Wizard Duel 2027-01-01: {daily.result.score} points"
    assert re.fullmatch(r"(Won|Lost) in \d+ turns, \d+ chants? shattered", verdict)
    assert re.fullmatch(r"Word lengths:( \d+| \(\d+\)| -)+", lengths)
    assert list(map(int, re.findall(r"\d+", lengths))) == list(map(len, daily.duel.wizards["a1"].words))


def test_a_second_try_is_only_practice(content):
    first, second = played(None), played(content.ai["master"])
    assert first.earlier_result(Grimoire()) is None
    first.record(Grimoire())
    second.record(Grimoire())
    assert second.earlier_result(Grimoire()) == first.result
