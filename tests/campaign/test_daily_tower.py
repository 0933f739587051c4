from datetime import date, timedelta

import pytest

from tests.campaign.runs import whole
from wizard_duel.campaign.daily.tower import DailyTower, tower_share_text
from wizard_duel.campaign.run import Run
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile

DAY = date(2030, 5, 17)


def opened(days_later=0):
    daily = DailyTower(Grimoire(Profile.default()), DAY + timedelta(days_later))
    assert daily.load().notices == []
    return daily


def begun(days_later=0, difficulty="hard"):
    daily = opened(days_later)
    run = daily.climb(difficulty)
    daily.slot.save(run)
    return daily, run


def test_a_date_fixes_the_seed_and_the_hero_with_nothing_locked(content):
    days = [opened(later) for later in range(len(content.wizards))]
    assert {each.hero for each in days} == set(content.wizards)
    assert len({each.seed for each in days}) == len(days)
    run = opened().climb("easy")
    assert (run.tower.seed, run.party.hero.id) == (days[0].seed, days[0].hero)
    assert (run.tower.locked_relics, run.tower.mod_changes, run.guided) == (frozenset(), (), False)


@pytest.mark.slow
def test_it_is_saved_beside_the_ordinary_run_and_cannot_be_restarted(content, launch, step):
    own = Run.start(content, "pip", seed=3)
    launch().save(own)
    daily, run = begun()
    for _ in range(6):
        step(run)
        daily.slot.save(run)
        if run.duel and run.duel.over:
            run.finish_duel()
        assert whole(opened().climb("easy")) == whole(run)
    slot = launch()
    slot.load()
    assert list(map(whole, slot.runs)) == [whole(own)]


def test_only_the_first_attempt_counts():
    for difficulty in ("hard", "easy"):
        daily, run = begun(difficulty=difficulty)
        run.give_up()
        daily.slot.save(run)
    assert tower_share_text(opened().result).splitlines() == [
        "Wizard Duel Tower 2030-05-17: 0 points",
        f"{run.party.hero.wizard.name}, Hard",
        "Fell on floor 1",
        "Biggest hit, with overkill: 0",
    ]
    assert (opened().under_way, opened(1).result) == (None, None)


@pytest.mark.slow
def test_a_clock_set_back_loses_nothing_and_only_old_runs_are_cleared(monkeypatch):
    monkeypatch.setattr("wizard_duel.campaign.daily.tower.UNFINISHED_KEPT", 2)
    _, run = begun()
    for back in range(3, 0, -1):
        begun(-back)
    daily = opened()
    assert whole(daily.under_way) == whole(run)
    assert daily.left_over.day == DAY - timedelta(1)
    assert sorted((DAY - each.day).days for each in opened().slot.runs) == [0, 1, 2]
