"""Practice in the window, by keys and by mouse."""

import sys

import pytest

from tests.practice.lists import begin, make_list, play
from tests.ui import pupil
from wizard_duel.practice.results import PupilResults
from wizard_duel.practice.spelling_list import ListWord


@pytest.fixture(autouse=True)
def _no_voice(monkeypatch):
    monkeypatch.setattr("wizard_duel.practice.speech.speaking_command", lambda language: None)


def result_of(game, word):
    return PupilResults(game.app.profile).of("week_3").of(word)


@pytest.mark.slow
def test_every_kind_of_word_can_be_typed(game):
    listed = make_list(game.app.profile)
    pupil.finish(game, pupil.set_off(game))
    assert game.shows("10 of 10 words right first time.")
    assert all(result_of(game, each.spelling).known for each in listed.words)


def test_a_mouse_alone_spells_with_the_tiles(game):
    make_list(game.app.profile, [ListWord("l'été", "Summer."), ListWord("ice cream", "Cold.")])
    adventure = pupil.set_off(game)
    game.click("Continue")
    for tile in adventure.foe.words[0].word.spelling.upper():
        game.click(
            next(
                each.box
                for each in game.view.controls()
                if each.usable and getattr(each, "letter", "") == tile
            )
        )
    game.click("Cast")
    assert game.shows("Right!")


def test_tab_gives_an_accent_that_the_keyboard_lacks(game):
    make_list(game.app.profile, [ListWord("café", "Coffee is sold here.")])
    pupil.set_off(game)
    game.press("ENTER")
    game.type("cafe")
    assert game.shows("Tab: change it to É")
    game.press("TAB", "ENTER")
    assert result_of(game, "café").known


def test_a_misspelling_stays_up_and_is_not_offered_for_my_words(game):
    make_list(game.app.profile, [ListWord("library", "Books are here.")])
    pupil.set_off(game)
    game.press("ENTER", "ENTER")
    assert not game.shows("library")
    game.type("libary")
    game.press("ENTER", "ENTER", "F3")
    game.wait(30)
    assert game.shows("You wrote")
    assert game.shows("library")
    assert not game.shows("my words")
    assert result_of(game, "library").misspellings == {"libary": 1}


def test_a_word_is_shown_if_the_voice_fails(game, monkeypatch):
    failing = [sys.executable, "-c", "raise SystemExit(1)"]
    monkeypatch.setattr("wizard_duel.practice.speech.speaking_command", lambda language: failing)
    make_list(game.app.profile, ["zorbling"])
    pupil.set_off(game)
    game.press("ENTER")
    game.view._voice.wait()
    game.wait(0.1)
    assert game.shows("zorbling")
    game.type("z")
    assert not game.shows("zorbling")


def test_a_teacher_reads_the_results_and_saves_them(game, home, monkeypatch):
    monkeypatch.setattr("wizard_duel.ui.practice.results_screen.open_in_system", lambda *_: None)
    listed = make_list(game.app.profile, ["library", "cat"])
    play(begin(game.app.content, game.app.profile, listed), {"library": "libary"})
    for label in ("Practice", "Results", "By word"):
        game.click(label)
    assert game.shows("libary")
    for label in ("Save for a spreadsheet", "Save for a spreadsheet", "Save a page to print"):
        game.click(label)
    assert sorted(each.suffix for each in (home / "results").iterdir()) == [".csv", ".csv", ".html"]


@pytest.mark.slow
def test_a_list_can_be_duelled_with(game):
    make_list(game.app.profile)
    game.click("Practice")
    game.click("Duel with it")
    assert "LIBRARY" in game.view.duel.setup.words.lists["week_3"]


def test_a_controller_alone_spells_a_word(game):
    from tests.ui.pad import Pad

    make_list(game.app.profile, [ListWord("cat", "A pet.")])
    pupil.set_off(game)
    pad = Pad(game)
    pad.choose("Continue")
    for letter in "CAT":
        pad.choose(next(each.box for each in game.view.controls() if getattr(each, "letter", "") == letter))
    pad.choose("Cast")
    assert result_of(game, "cat").known
