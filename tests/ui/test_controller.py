"""The game with a controller."""

import math

import pytest

from tests.ui.test_views import MENU, name_of


@pytest.fixture
def pad(game):
    from tests.ui.pad import Pad

    return Pad(game)


@pytest.mark.slow
@pytest.mark.parametrize("label", MENU)
def test_every_view_opens_and_closes(game, pad, label):
    pad.choose(label)
    assert name_of(game.view) != "TitleScreen"
    assert game.view.focused(game.view.controls())
    pad.press("b")
    assert name_of(game.view) == "TitleScreen"


def test_the_stick_moves_the_focus_once_for_a_push_and_then_repeats(game, pad):
    first, second, third = (each.box for each in game.view.controls()[1:4])
    game.view.focus = first
    for across in (0.7, 0.55, 0.65, 0.9):
        pad.tilt(across, 0.2)
    assert game.view.focus == second
    game.wait(0.5)
    assert game.view.focus == third


def test_a_doubled_press_acts_once(game, pad):
    pad.choose("Settings")
    pad.press("a", hasty=True)
    assert game.app.settings.effects_volume == 80
    pad.press("a")
    assert game.app.settings.effects_volume == 90


def test_labels_follow_the_device_in_use(game, pad):
    from tests.ui.pad import Pad

    def chant_label():
        return {"Shift+Enter", "Y", "Triangle"} & {text for text, _ in game.texts()}

    game.duel()
    assert chant_label() == {"Shift+Enter"}
    Pad(game, "PS5 Controller").press("dpup")
    assert chant_label() == {"Triangle"}
    game.press("DOWN")
    assert chant_label() == {"Shift+Enter"}
    pad.press("dpup")
    assert game.app.bindings.label("chant") == "Y"
    game.app.controllers.on_disconnect(pad.controller)
    assert chant_label() == {"Shift+Enter"}


def test_one_that_is_plugged_in_again_works_once_and_lets_go_meanwhile(game, pad):
    first, second, third = (each.box for each in game.view.controls()[1:4])
    game.view.focus = first
    pad.set("dpright", 1)
    game.app.controllers.on_disconnect(pad.controller)
    game.wait(2)
    assert game.view.focus == second and not pad.device.is_open
    pad.set("dpright", 0)
    game.app.controllers.on_connect(pad.controller)
    game.view.focus = first
    pad.press("rightshoulder")
    assert game.view.focus == second != third and pad.device.is_open


def test_the_manager_reports_plugging_in(game, monkeypatch):
    from pyglet.input.base import ControllerManager

    from tests.ui.pad import Pad

    manager, pad = ControllerManager(), Pad(game)
    game.app.controllers.on_disconnect(pad.controller)
    manager.get_controllers = list
    monkeypatch.setattr("pyglet.input.ControllerManager", lambda: manager)
    game.app.controllers.watch()
    manager.dispatch_event("on_connect", pad.controller)
    assert pad.device.is_open


def test_it_is_ignored_while_another_window_has_the_focus(game, pad, monkeypatch):
    monkeypatch.setattr(game.app.window.frame_rate, "focused", False)
    pad.press("a")
    assert name_of(game.view) == "TitleScreen"


def test_letters_can_be_typed_on_a_board(game, pad):
    from wizard_duel.ui.toolkit.letter_board import LetterBoard
    from wizard_duel.ui.toolkit.text_entry import TextEntry

    game.app.push(LetterBoard(game.app, entry := TextEntry("Your answer", 3)))
    for letter in "OWZ":
        pad.choose(letter)
    pad.press("b")
    for letter in "LS":
        pad.choose(letter)
    pad.press("x")
    assert entry.text == "OWL" and name_of(game.view) == "TitleScreen"


@pytest.mark.parametrize("count", [5, 10, 16])
def test_a_flick_points_where_it_went_furthest_at_any_frame_rate(count):
    from wizard_duel.ui.toolkit.input.stick import Flick
    from wizard_duel.ui.toolkit.wheel import Wheel

    wheel = Wheel((0, 0), 1, range(count))
    for spoke in range(count):
        for events_to_a_frame in (1, 2, 7):
            angle, flick, at, pointed = math.tau * spoke / count, Flick(), (0, 0), None
            for step, reach in enumerate((0.3, 0.7, 1, 0.65, 0, -0.3, 0), start=1):
                flick.move(at := (reach * math.sin(angle), at[1]))
                flick.move(at := (at[0], -reach * math.cos(angle)))
                if not step % events_to_a_frame:
                    pointed = flick.take() or pointed
            assert wheel.choice_at(pointed) == spoke
