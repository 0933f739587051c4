import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from wizard_duel.campaign.daily.scoring import share_text
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import WordChanges
from wizard_duel.player.announcements import News
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import GRIMOIRE, DailyRecord, DuelsRecord, RunRecord

SAMPLE = Path(__file__).parents[1] / "samples" / "grimoire-1.json"
LOCKED = {"rook": "Rook", "jinx": "Jinx", "zahir": "Zahir"}


@pytest.fixture
def won_with(content):
    """A duel in which the two sides cast these words in turn, and side A's last one wins."""

    def play(*words, a="human", b="novice"):
        sides = [
            replace(each, wizard=replace(each.wizard, traits=(), health=500))
            for each in (content.entrant("pip", a), content.entrant("rook", b))
        ]
        setup = replace(content.setup(sides[:1], sides[1:]), words=WordChanges(add=("ZZXQJJKK",)))
        duel = Duel.start(setup, seed=1)
        for word in words:
            duel.stack_bank(duel.actor.seat, [(letter, "NEUTRAL") for letter in word])
            if word == words[-1]:
                duel.wizards["b1"].health = 1
            duel.play(Move("cast", word))
        return duel

    return play


def test_a_duel_records_the_humans_words_and_win(content, won_with):
    report = Grimoire(Profile.default()).record_duel(won_with("STONE", "THUNDERING", "JINX"))
    power = content.rules.power_of
    assert list(map(str, report.news)) == [
        f"New best word: JINX ({power('JINX')} power)",
        "New longest word: STONE",
        "2 words that are new for you",
    ]
    records = Grimoire(Profile.default()).read().data
    assert records.words == {"JINX": power("JINX"), "STONE": power("STONE")}
    assert records.wizards == {"pip": DuelsRecord(content.wizards["pip"].name, played=1, won=1)}


def test_equalling_a_record_is_not_news(won_with):
    Grimoire(Profile.default()).record_duel(won_with("STONE"))
    assert Grimoire(Profile.default()).record_duel(won_with("NOTES")).news == [News("new_words", number=1)]


def test_a_duel_recorded_twice_counts_once(won_with):
    Grimoire(Profile.default()).record_duel(won_with("STONE"))
    assert Grimoire(Profile.default()).record_duel(won_with("STONE")) == ([], [])
    assert Grimoire(Profile.default()).read().data.wizards["pip"].played == 1


def test_both_humans_at_one_keyboard_are_recorded(won_with):
    Grimoire(Profile.default()).record_duel(won_with("STONE", "BRICK", "JINX", b="human"))
    records = Grimoire(Profile.default()).read().data
    assert list(records.words) == ["STONE", "BRICK", "JINX"]
    assert {key: (each.played, each.won) for key, each in records.wizards.items()} == {
        "pip": (1, 1),
        "rook": (1, 0),
    }


def test_a_duel_between_ais_leaves_no_trace(won_with, home):
    assert Grimoire(Profile.default()).record_duel(won_with("STONE", a="adept")) == ([], [])
    assert not home.exists()


def test_an_added_word_never_counts_and_nor_does_its_win(won_with):
    Grimoire(Profile.default()).record_duel(won_with("ZZXQJJKK", "BRICK", "STONE"))
    records = Grimoire(Profile.default()).read().data
    assert (list(records.words), records.wizards) == (["STONE"], {})


def test_heroes_unlock_in_order_until_none_is_left():
    def win(key):
        return (
            Grimoire(Profile.default())
            .record_run(RunRecord(key, "pip", "Pip", "Easy", 9, True, 100), LOCKED, 2)
            .news
        )

    assert [win(key) for key in "aabc"] == [
        [News("hero", "Rook"), News("hero", "Jinx")],
        [],
        [News("hero", "Zahir")],
        [],
    ]
    assert [run.id for run in Grimoire(Profile.default()).read().data.runs] == ["a", "b", "c"]


def test_only_a_days_first_result_stands():
    def finish(day, score):
        return Grimoire(Profile.default()).record_daily(day, DailyRecord(score, True, "")).news

    assert finish("2027-01-01", 500) == finish("2027-01-01", 900) == []
    assert finish("2027-01-02", 600) == [News("best_daily", number=600)]
    assert Grimoire(Profile.default()).read().data.dailies["2027-01-01"].score == 500


def test_records_that_cannot_be_written_last_until_closing_with_one_notice(won_with, home):
    (home / "grimoire.json").mkdir(parents=True)
    grimoire = Grimoire(Profile.default())
    news, [notice] = grimoire.record_duel(won_with("STONE"))
    assert News("longest_word", "STONE") in news
    assert "can't be read" in notice
    assert list(grimoire.read().data.words) == ["STONE"]


def test_the_first_format_still_opens():
    records = GRIMOIRE.read(SAMPLE)
    assert records.words["PROMOTING"] == 24
    assert records.wizards["pip"].won >= 9
    assert [(run.hero, run.won) for run in records.runs] == [("pip", True)]
    assert (records.unlocked_heroes, records.tutorial_offered) == (("isolde", "vesper"), True)


@pytest.mark.parametrize("name", ["grimoire-1.json", "grimoire-2.json"])
def test_a_daily_result_that_was_stored_as_text_is_shared_in_the_same_words(name):
    sample = SAMPLE.with_name(name)
    stored = {day: each["share"] for day, each in json.loads(sample.read_bytes())["data"]["dailies"].items()}
    dailies = GRIMOIRE.read(sample).dailies
    assert {day: share_text(each, date.fromisoformat(day)) for day, each in dailies.items()} == stored != {}


def test_a_stored_draw_with_swaps_keeps_its_facts(tmp_path):
    share = (
        "Wizard Duel 2027-01-03: 1 point\nOne, Two, level with par\n"
        "Drew in 3 turns, 2 chants shattered\nWord lengths: - (12) 3"
    )
    data = {"dailies": {"2027-01-03": {"score": 1, "won": False, "share": share, "par": 1}}}
    raw = json.dumps({"kind": "wizard-duel grimoire", "format": 2, "data": data}).encode()
    [result] = GRIMOIRE.decode(raw, tmp_path).dailies.values()
    assert result == DailyRecord(1, False, "One, Two", 1, True, 2, (("swap", 0), ("chant", 12), ("cast", 3)))
    assert share_text(result, date(2027, 1, 3)) == share
