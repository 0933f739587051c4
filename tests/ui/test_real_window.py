"""The installed command in a real window, with real key presses and clicks."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.folders import mods_folder
from wizard_duel.ai.advice import best_word
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.player.profile import Profile
from wizard_duel.player.replays import kept_replays, read_replay
from wizard_duel.referee.computer_players import ComputerPlayers
from wizard_duel.ui.duel import layout
from wizard_duel.ui.toolkit.slots import slots

COMMAND = [sys.executable, "-m", "wizard_duel"]


def xdotool(*args):
    command = ["xdotool", *map(str, args)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=120).stdout.strip()


def press(*keys):
    """Slowly enough that no press counts as the double of one that changed the view."""
    for key in keys:
        time.sleep(1.5)
        xdotool("key", key)


def windows():
    search = ["xdotool", "search", "--onlyvisible", "--name", "Wizard Duel"]
    return set(subprocess.run(search, capture_output=True, text=True).stdout.split())


def wait_for(condition, process):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert process.poll() is None, process.stderr.read()
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


@pytest.mark.slow
def test_a_duel_is_played_to_its_result(display, content, home):
    """The same duel is played here as well, to know which keys to press and what must come of them."""
    duel = Duel.start(content.setup("cinder@human", "vesper@novice"), seed=7)
    players, others = ComputerPlayers(duel.setup), windows()
    with subprocess.Popen(
        [*COMMAND, "play", "cinder", "vesper@novice", "--seed", "7"], stderr=subprocess.PIPE
    ) as game:
        try:
            window = wait_for(lambda: windows() - others, game).pop()
            xdotool("windowsize", "--sync", window, 960, 720, "windowfocus", "--sync", window)

            def click(point):
                xdotool(
                    "mousemove",
                    "--window",
                    window,
                    int(point[0] * 0.75),
                    int(90 + point[1] * 0.75),
                    "click",
                    1,
                )

            # Changing the volume writes the settings, which shows that the game is listening.
            press("Escape", "Down", "Down", "Return", "Right", "Escape", "Escape")
            wait_for((home / "settings.json").exists, game)
            time.sleep(1.5)
            click((640, 300))
            opening = best_word(duel, "b1").move
            bank = slots(layout.DESK_BANK, 10, layout.DESK_TILE)
            for tile_id in opening.tiles:
                click(bank[[tile.id for tile in duel.actor.bank.tiles].index(tile_id)].centre)
            click(layout.CHANT_PANEL.centre)
            duel.play(Move("chant", opening.word, "b1", opening.tiles))
            while not duel.over:
                if duel.actor.seat == "b1":
                    players.play(duel)
                    continue
                word = best_word(duel, "b1").outcome.word
                xdotool("type", "--delay", 5, word.lower())
                xdotool("key", "Return")
                # The window spends sparks to shatter even on the last knockout, unlike the engine.
                chant = duel.wizards["b1"].chant
                short = chant.needed - len(chant.strikes_by(word)) if chant else 0
                duel.play(Move("cast", word, sparks=short if 0 < short <= duel.actor.sparks else None))

            (replay,) = wait_for(lambda: kept_replays(Profile.default()), game)
            assert list(read_replay(replay).events) == list(duel.events)
            wait_for((home / "grimoire.json").exists, game)
            # The result is on record before it has been shown. A click skips to it, and does nothing there.
            click((640, 300))
            press("Escape", "Escape", "Escape", "Return")
            assert game.wait(120) == 0
            assert b"Traceback" not in game.stderr.read()
        finally:
            game.kill()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
@pytest.mark.parametrize("arguments", [[], ["play", "pip", "rook"], ["campaign"]])
def test_with_no_display_a_short_message_points_to_simulate(arguments):
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")}
    result = subprocess.run([*COMMAND, *arguments], env=bare, capture_output=True, text=True, timeout=120)
    assert result.returncode == 2
    assert "wizard-duel simulate" in result.stderr
    assert len(result.stderr.splitlines()) == 2


WATCHED_LAUNCH = """
import sys
from PIL import ImageGrab
from wizard_duel.cli import main
from wizard_duel.ui import launch
def open_window(*args, open_window=launch.open_window):
    app = open_window(*args)
    def finish_loading(finish=app.finish_loading):
        app.window.ctx.finish()
        print("colours", len(set(ImageGrab.grab().reduce(16).tobytes())) > 100)
        print("imported", *{"wizard_duel.engine.specs", "numpy", "polib"} & set(sys.modules))
        finish()
    app.finish_loading, app.run = finish_loading, lambda: print(app.top.on_draw() or app.canvas.written())
    return app
launch.open_window = open_window
sys.exit(main([]))
"""


@pytest.mark.slow
def test_the_title_shows_before_the_content_loads_and_then_tells_of_a_broken_mod(home):
    mods_folder().mkdir(parents=True, exist_ok=True)
    (mods_folder() / "bad.yaml").write_text("wizards: {pip: {health: lots}}")
    # On a display of its own, since another test's window could pass for the title.
    if not shutil.which("xvfb-run"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs xvfb-run")
    command = ["xvfb-run", "-a", sys.executable, "-c", WATCHED_LAUNCH]
    shown = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=True
    ).stdout
    assert "colours True\nimported\n" in shown
    assert "Skipped the broken mod bad.yaml" in shown
    assert "The mod bad.yaml is broken" in shown
