"""A word's damage, counted up piece by piece."""

import pytest

from tests.ui.test_table import BREAD, CTRL, SHIFT, events, overlap
from wizard_duel.engine import events as ev
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.count import figure_text

WHOLE_BANK = {"a1": "C A T:FIRE E R:ATK+ W A U L S"}


@pytest.fixture
def game(staged_game):
    return staged_game


def seconds_of_count(game, word):
    board = game.view.board
    game.type(word)
    game.press("ENTER")
    game.until(lambda: board.raised)
    start = game.view.time
    game.until(lambda: not board.raised)
    return game.view.time - start


@pytest.mark.parametrize(
    ("number", "text"),
    [(3, "3"), (2.5, "2.5"), (1.125001, "1.13"), (11.85001, "11.9"), (100, "100"), (123456.7, "123,457")],
)
def test_figures_lose_decimals_as_they_grow(number, text):
    assert figure_text(number) == text


@pytest.mark.slow
def test_a_plain_word_takes_about_a_second_and_ends_on_its_damage(game):
    view = game.staged(BREAD, "aldric")
    assert 0.7 < seconds_of_count(game, "north") < 1.4
    (cast,) = events(view, ev.WordCast)
    assert (view.board.count.steps, view.board.count.total) == (list(cast.steps), cast.hit)


def test_the_sound_rises_and_the_whole_bank_has_its_own(game, monkeypatch):
    game.staged(WHOLE_BANK, "collector")
    sounds = []
    monkeypatch.setattr(game.app.audio, "play", lambda name, loudness=1: sounds.append(name))
    seconds_of_count(game, "caterwauls")
    pitches = [int(name[-2:]) for name in sounds if name.startswith("count_") and name[-1].isdigit()]
    assert pitches == sorted(pitches)
    assert set(pitches) == set(range(1, 13))
    assert sounds.index("whole_bank") < sounds.index("count_total")


def test_many_sources_and_six_digits_stay_apart(game):
    game.resize(960, 540)
    view = game.staged(WHOLE_BANK, "collector")
    game.type("caterwauls")
    game.press("ENTER")
    game.until(lambda: view.board.count and view.board.count.latest.id == "whole_bank")
    game.wait(0.1)
    assert len({step.name for step in view.board.count.steps if step.source != "tile"}) >= 9
    column = layout.METER._replace(y=115, height=layout.METER.bottom - 115)
    boxes = [box.inset(1) for _, box in game.texts() if column.holds(box.centre)]
    assert len(boxes) > 10
    assert not any(overlap(one, other) for one in boxes for other in boxes if one is not other)
    game.until(lambda: view.board.count.total)
    assert view.board.count.total > 100_000
    assert game.shows(f"{view.board.count.total:,}")


def test_a_chant_is_counted_when_it_lands(game):
    view = game.staged(BREAD)
    game.type("north")
    game.press("ENTER", modifiers=SHIFT)
    game.until_my_turn()
    assert view.board.count is None
    game.pass_turn()
    assert "Chant" in [step.name for step in view.board.count.steps]


def test_the_count_can_be_skipped(game):
    view = game.staged(BREAD)
    game.type("north")
    game.press("ENTER")
    game.until(lambda: view.board.raised)
    game.press("SPACE")
    assert view.spelling
    assert (view.board.count, view.board.figures["b1"].health) == (None, view.duel.wizards["b1"].health)


def test_the_preview_lists_the_same_steps(game):
    view = game.staged(BREAD, "collector")
    game.type("breads")
    assert not game.shows("Long One")
    game.press("B", modifiers=CTRL)
    listed = {text for text, _ in game.texts()}
    game.press("ENTER")
    (cast,) = events(view, ev.WordCast)
    assert {step.name for step in cast.steps if step.source != "tile" and step.note} <= listed
    assert {"Long One", "First turn", f"{cast.hit} damage"} <= listed
