"""On a player's own computer: its screen, its sound, its processor, and when things go wrong."""

import time
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.ui import climber
from wizard_duel.ui.toolkit.frame_rate import TICK, FrameRate
from wizard_duel.ui.toolkit.window_size import fitted

sizes = st.tuples(st.integers(320, 8000), st.integers(240, 5000))


@pytest.mark.parametrize(
    ("screen", "scale", "remembered", "size"),
    [
        ((1920, 1080), 1, None, (1280, 720)),
        ((1920, 1080), 1.5, None, (1653, 930)),
        ((1024, 600), 1, None, (960, 540)),
        ((800, 600), 1, None, (800, 450)),
        ((1920, 1080), 1.5, (1000, 700), (1000, 700)),
        ((1366, 768), 1, (2560, 1440), (1188, 668)),
    ],
)
def test_the_window_opens_at_a_size_that_suits(screen, scale, remembered, size):
    assert fitted(screen, scale, remembered) == size


@given(sizes, st.floats(0.5, 4), st.none() | sizes)
def test_the_window_never_overflows_the_screen(screen, scale, remembered):
    width, height = fitted(screen, scale, remembered)
    assert 0 < width <= screen[0] and 0 < height <= screen[1]


@pytest.mark.slow
def test_a_size_that_the_player_chose_is_kept(launch):
    import pyglet

    game = launch()
    game.resize(1100, 640)
    time.sleep(1.1)
    pyglet.clock.tick()
    game.resize(1280, 720)
    game = launch()
    game.app.reveal()
    assert game.app.window.get_size() == (1100, 640)


@pytest.mark.parametrize(
    ("moving", "focused", "hidden", "least", "most"),
    [
        (True, True, False, 60, 60),
        (False, True, False, 12, 15),
        (True, False, False, 12, 15),
        (True, True, True, 0, 0),
    ],
)
def test_frames_in_a_second(moving, focused, hidden, least, most):
    pace, frames = FrameRate(), []
    pace.focused, pace.hidden = focused, hidden
    for _ in range(120):
        frames.append(pace.tick(TICK))
        if moving:
            pace.wake()
    assert least <= sum(map(bool, frames[60:])) <= most
    assert sum(frames) == pytest.approx(0 if hidden else 2, abs=0.1)


def moves(game):
    """Whether the next frame would keep the rate up."""
    game.draw()
    game.wait(0.1)
    with patch.object(game.app.window.frame_rate, "wake") as wake:
        game.draw()
    return wake.called


def test_the_title_comes_to_rest(game):
    assert moves(game)
    game.wait(15)
    assert not moves(game)


@pytest.mark.slow
@pytest.mark.parametrize("sides", [("cinder", "wolf"), ("cinder,zahir,morwen", "isolde,rook,vesper")])
def test_a_duel_that_waits_for_a_word_comes_to_rest(game, sides):
    game.duel(*sides)
    for _ in range(2):
        game.until_my_turn()
        game.wait(10)
        assert not moves(game)
        game.play_best_word()
        assert moves(game)


@pytest.mark.slow
def test_the_map_and_the_shop_come_to_rest(game):
    for run in (climber.new_run(game), climber.enter(climber.new_run(game), "shop")):
        climber.show(game, run)
        game.wait(10)
        assert not moves(game)


def test_a_lost_output_costs_only_the_sound(game, monkeypatch):
    from pyglet.media import Player

    def lost(*_):
        raise AttributeError("'NoneType' object has no attribute 'apply3d'")

    audio = game.app.audio
    audio.play("click")
    with monkeypatch.context() as patch:
        for method in ("play", "pause", "on_eos"):
            patch.setattr(Player, method, lost)
        patch.setattr(Player, "delete", lambda player, delete=Player.delete: (delete(player), lost()))
        patch.setattr(Player, "volume", property(lost, lost))
        audio._voices[0].dispatch_event("on_eos")
        game.app.change_settings(music_volume=10)
        view = game.duel()
        game.until_my_turn()
        game.play_best_word()
        game.until_my_turn()
    assert view.duel.turn > 1 and audio._music is None
    audio.last_error = None
    game.press("ESCAPE")
    assert audio._music.playing


@pytest.fixture
def crash(game, monkeypatch):
    from wizard_duel.ui.crash import CrashHandler
    from wizard_duel.ui.title import TitleScreen

    monkeypatch.setattr(game.app.window, "on_error", CrashHandler(game.app, TitleScreen))

    # As in pyglet's own loop.
    monkeypatch.setattr(game.app.window, "_enable_event_queue", False)

    def crash():
        monkeypatch.setattr(game.view, "paint", lambda canvas: 1 / 0)
        game.app.window.frame_rate.wake()
        game.app.window.draw(TICK)

    return crash


def test_an_unexpected_error_saves_the_run_and_says_where_its_report_is(
    launch, game, crash, home, monkeypatch
):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        game.click("The Tower")
        game.click("New run")
    assert not (home / "run.json").exists()
    crash()
    (report,) = (home / "reports").iterdir()
    assert "ZeroDivisionError" in report.read_text() and "wizard-duel " in report.read_text()
    assert game.shows(str(report)) and game.shows("Your run is saved.")
    game.click("To the title")
    assert launch().shows("Return to your run")


def test_if_the_page_that_says_so_fails_too_the_report_is_opened(game, crash, monkeypatch):
    calls = []
    monkeypatch.setattr("webbrowser.open", calls.append)
    monkeypatch.setattr(game.app, "quit", lambda: calls.append("quit"))
    crash()
    crash()
    assert calls[0].endswith(".txt") and calls[1:] == ["quit"]
