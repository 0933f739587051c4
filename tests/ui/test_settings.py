"""The settings page's sliders and switches."""

import pytest


@pytest.fixture
def settings(game):
    game.click("Settings")
    return game


def along(slider, share):
    return slider.track.x + slider.track.width * share, slider.track.centre[1]


def test_a_slider_is_clicked_and_dragged_past_its_ends(settings):
    music = settings.control("60%")
    settings.click(along(music, 0.25))
    assert settings.app.settings.music_volume == 25
    settings.drag(along(music, 0.25), (0, 0), rest=False)
    assert settings.app.settings.music_volume == 0
    settings.drag(along(music, 0), (1279, 100), rest=False)
    assert (settings.app.settings.music_volume, settings.app.settings.effects_volume) == (100, 80)


def test_a_drag_that_starts_elsewhere_and_a_click_on_the_figure_move_no_slider(settings):
    music = settings.control("60%")
    settings.drag((640, 20), along(music, 0.1), rest=False)
    settings.click((music.box.right - 10, music.box.centre[1]))
    assert settings.app.settings.music_volume == 60


def test_keys_and_a_controller_step_a_slider_and_stop_at_its_ends(settings):
    from tests.ui.pad import Pad

    settings.press("TAB", "RIGHT", "RIGHT", "RIGHT")
    assert settings.app.settings.effects_volume == 100
    Pad(settings).press(*["dpleft"] * 11)
    assert settings.app.settings.effects_volume == 0


def test_a_switch_turns_both_ways(settings):
    switch = [each.box for each in settings.view.controls() if hasattr(each, "on")][1]
    settings.click(switch)
    assert settings.app.settings.reduced_motion
    settings.click(switch)
    assert not settings.app.settings.reduced_motion


def test_an_own_word_is_removed_on_its_page(settings):
    settings.app.own_words.add("ZORBLE", ())
    settings.click("My words")
    settings.click("ZORBLE")
    assert settings.app.own_words.read().data.words == ()
