import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.daily import DailyAttempt, attempt, scoring
from wizard_duel.campaign.daily.matchup import daily_spec, matchup_on
from wizard_duel.campaign.daily.scoring import score_parts, share_text
from wizard_duel.engine.moves import Move
from wizard_duel.player.achievement_facts import current_streak, longest_streak
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import DailyRecord, Records

DAY = date(2027, 1, 1)
A_TURN_OF_TWISTS = [DAY + timedelta(days) for days in range(len(daily_spec().twists))]


def opened(day=DAY):
    return DailyAttempt(Grimoire(Profile.default()), day)


def played(ai, day=DAY, moves=1000):
    """With no AI, the player only passes."""
    daily = opened(day)
    referee = daily.referee()
    while moves and not daily.duel.over:
        if referee.awaits_person:
            referee.submit(choose_move(daily.duel, ai) if ai else Move("swap"))
        referee.poll(None)
        moves -= 1
    return daily


def test_a_date_decides_the_duel_whatever_mods_are_installed(home):
    plain = opened()
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "cheat.yaml").write_text("rules: {chant_multiplier: 99}")
    again = opened()
    assert (again.duel.setup, again.duel.events, again.par) == (
        plain.duel.setup,
        plain.duel.events,
        plain.par,
    )
    assert opened(DAY + timedelta(days=1)).duel.events != plain.duel.events


def test_today_is_the_date_in_utc(monkeypatch):
    class AheadOfGreenwich(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2027, 1, 1, 23, tzinfo=UTC) if tz else datetime(2027, 1, 2, 12)

    monkeypatch.setattr(attempt, "datetime", AheadOfGreenwich)
    assert DailyAttempt(Grimoire(Profile.default())).day == DAY


def test_no_twist_comes_again_until_all_have_been():
    assert len({matchup_on(day).twist.name for day in A_TURN_OF_TWISTS}) == len(daily_spec().twists)


@pytest.mark.slow
@pytest.mark.parametrize("day", A_TURN_OF_TWISTS, ids=lambda day: matchup_on(day).twist.name)
def test_each_twist_changes_the_duel_and_can_be_saved(content, day):
    setup = matchup_on(day).setup
    assert setup != content.setup(f"{setup.a[0].id}@human", f"{setup.b[0].id}@adept")
    left = played(content.ai["master"], day, moves=1)
    assert left.par > 0
    assert (opened(day).duel.setup, opened(day).duel.events) == (setup, left.duel.events)


def test_leaving_gives_no_fresh_start_and_no_new_luck(content, home):
    ai = content.ai["master"]
    played(ai, moves=2)
    assert opened().under_way
    resumed = played(ai)
    assert resumed.counts
    assert resumed.duel.events == played(ai).duel.events


def test_a_damaged_save_costs_one_move(content, home):
    turn = played(content.ai["master"], moves=2).duel.turn
    (home / "daily.json").write_bytes((home / "daily.json").read_bytes()[:-1])
    again = opened()
    assert again.duel.turn == turn - 1
    assert "set aside" in again.notices[0]


def test_a_duel_that_ended_unrecorded_is_recorded_on_opening(content, home):
    result = played(content.ai["master"]).result
    for records in home.glob("grimoire*.json"):
        records.unlink()
    assert (opened().earlier_result, opened().counts, opened().duel.turn) == (result, False, 1)


def test_an_unfinished_duel_lapses_with_its_day(content):
    played(content.ai["master"], moves=2)
    tomorrow = DAY + timedelta(1)
    assert not opened(tomorrow).under_way
    played(content.ai["master"], tomorrow, moves=1)
    assert opened(tomorrow).under_way


@pytest.mark.slow
@pytest.mark.parametrize("days", [-1, 1, 400])
@pytest.mark.parametrize("moves", [2, 1000])
def test_a_wrong_clock_changes_nothing_of_the_true_day(content, days, moves):
    today = played(content.ai["master"], moves=moves)
    played(None, DAY + timedelta(days))
    again = opened()
    assert again.earlier_result == (today.result if today.duel.over else None)
    assert today.duel.over or again.duel.events == today.duel.events


def test_a_result_that_the_grimoire_could_not_take_is_recorded_on_a_later_day(home):
    (home / "grimoire.json").mkdir(parents=True)
    result = played(None).result
    played(None, DAY + timedelta(1), moves=1)
    (home / "grimoire.json").rmdir()
    opened(DAY + timedelta(2))
    assert Grimoire(Profile.default()).read().data.dailies == {DAY.isoformat(): result}


def test_other_days_saves_do_not_pile_up(home, monkeypatch):
    monkeypatch.setattr(attempt, "UNFINISHED_KEPT", 1)
    for days, moves in enumerate([1000, 1, 1, 1]):
        played(None, DAY + timedelta(days), moves)
    assert {attempt.DAILY.read(path).day.day for path in home.glob("daily*.json")} == {3, 4}


def test_a_duel_beside_a_newer_save_is_saved(home):
    home.mkdir()
    (home / "daily.json").write_text(newer := '{"kind": "wizard-duel daily duel", "format": 99, "data": {}}')
    left = played(None, moves=2)
    assert (opened().duel.events, (home / "daily.json").read_text()) == (left.duel.events, newer)


def test_of_two_windows_the_further_duel_is_taken_up():
    first, second = opened(), opened()
    first.referee().submit(Move("swap"))
    referee = second.referee()
    referee.submit(Move("swap"))
    referee.poll(None)
    assert opened().duel.events == second.duel.events


def test_passing_wins_nothing():
    result = played(None).result
    assert not result.won
    assert result.score < result.par


def test_a_win_scores_for_damage_victory_and_health(content):
    dailies = (played(content.ai["master"], day) for day in A_TURN_OF_TWISTS)
    daily = next(each for each in dailies if each.result.won and len(each.duel.setup.a) == 1)
    parts, player = score_parts(daily.duel), daily.duel.wizards["a1"]
    assert (parts["damage"], parts["victory"]) == (300, 200)
    assert parts["health"] == pytest.approx(200 * player.health / player.max_health, abs=0.5)
    assert daily.result.score == sum(parts.values())


def test_the_result_to_share_gives_lengths_and_no_words(content):
    daily = played(content.ai["master"])
    heading, par, verdict, lengths = share_text(daily.result, DAY).splitlines()
    assert heading == f"Wizard Duel 2027-01-01: {daily.result.score} points"
    assert par.startswith(f"{daily.twist.name}, {abs(daily.result.score - daily.par) or 'level'} ")
    assert re.fullmatch(r"(Won|Lost) in \d+ turns, \d+ chants? shattered", verdict)
    assert re.fullmatch(r"Word lengths:( \d+| \(\d+\)| -)+", lengths)
    assert sorted(map(int, re.findall(r"\d+", lengths))) == sorted(map(len, daily.duel.state.words_of("a")))


def test_a_second_try_is_only_practice(content):
    first, second = played(None), played(content.ai["master"])
    assert (first.counts, second.counts) == (True, False)
    assert second.earlier_result == first.result != second.result


@pytest.mark.parametrize(
    ("days_ago", "now", "longest"), [([], 0, 0), ([0, 1, 3], 2, 2), ([1, 4, 5, 6], 1, 3), ([2], 0, 1)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, now, longest):
    days = {(DAY - timedelta(ago)).isoformat(): DailyRecord(1, False, "") for ago in days_ago}
    records = replace(Records(), dailies=days)
    assert (current_streak(records, DAY), longest_streak(records)) == (now, longest)


@pytest.mark.parametrize(("middle", "par"), [(434, 430), (436, 440)])
def test_par_is_the_middle_pacemakers_score_to_the_nearest_ten(monkeypatch, middle, par):
    scores = iter([900, middle, 10])
    three = replace(daily_spec(), pacemakers=daily_spec().pacemakers[:1] * 3)
    monkeypatch.setattr(scoring, "daily_spec", lambda: three)
    monkeypatch.setattr(scoring, "score_parts", lambda duel: {"victory": 4, "damage": next(scores) - 4})
    monkeypatch.setattr(scoring, "_played_by", lambda *_: None)
    assert scoring.par_for(None, seed=1) == par


@pytest.mark.parametrize(
    ("score", "told"), [(399, "1 below par"), (400, "level with par"), (401, "1 above par")]
)
def test_a_score_is_told_against_par(score, told):
    assert f"Twist, {told}" in share_text(DailyRecord(score, True, "Twist", 400), DAY).splitlines()
