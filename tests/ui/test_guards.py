"""Guards, a deadly threat and a monster that flees, in the window."""

import math
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "enemies"


@pytest.mark.slow
def test_guards_are_shown_until_they_break_and_a_deadly_threat_says_so(launch):
    game = launch(EXAMPLE)
    view = game.staged({"a1": "B U M P Y"}, b="gatekeeper")
    assert game.shows("Animal words")
    assert game.shows("Words with no E")
    game.type("bumpy")
    game.press("ENTER")
    game.until(lambda: view.board.round == 2)
    game.until_my_turn()
    assert view.board.figures["b1"].guards == {0: 3, 1: 2}
    assert not game.shows("Words with no E")
    assert game.shows("Deadly")


def test_a_thief_leaves_the_stage(launch):
    game = launch(EXAMPLE)
    view = game.staged({}, b="magpie,cub")
    for _ in range(4):
        game.pass_turn()
        game.until_my_turn()
    game.wait(2)
    assert view.board.figures["b1"].x > 1280
    assert game.shows("Fled")


def test_what_an_enemy_says_hides_none_of_its_guards(launch):
    figure = launch(EXAMPLE).staged({}, b="gatekeeper").board.figures["b1"]
    assert any(figure.place.speech.overlap(figure.guard_box(place)) for place in figure.guards)
    assert not any(figure.speech_box.overlap(figure.guard_box(place)) for place in figure.guards)


def test_in_a_team_the_targets_guards_are_listed_with_its_rules(launch):
    game = launch(EXAMPLE)
    game.staged({}, b="gatekeeper,cub")
    game.press("KEY_1")
    assert game.shows("Animal words")


def test_the_health_bar_marks_what_the_guards_hold_back(launch):
    game = launch(EXAMPLE)
    view = game.staged({}, b="gatekeeper")
    game.draw()
    tips = [tip.text for tip in game.app.canvas.tips]
    figure, percent = view.board.figures["b1"], view.board.setup.rules.guard_health_percent
    second_phase = math.ceil(figure.health / 2) - 1  # It starts below half.
    held = second_phase + math.ceil(len(figure.guards) * figure.health * percent / 100)
    assert 0 < held < figure.health
    assert f"No word takes its health below {held:,} until a guard breaks." in tips
