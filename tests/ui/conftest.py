import atexit
import os
import shutil
import subprocess
from functools import lru_cache
from pathlib import Path

import pytest

from tests.folders import mods_folder
from tests.ui.driver import Driver
from wizard_duel.player.profile import Profile
from wizard_duel.translations import bundled_languages, has_texts
from wizard_duel.ui.live_content import LiveContent


@pytest.fixture(scope="session")
def display():
    """A private X server, so that no test touches the developer's own desktop."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the window's tests need Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-noreset"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        yield os.environ["DISPLAY"]
    # Xlib ends this process if its server goes first.
    atexit.register(server.terminate)


@pytest.fixture(scope="session")
def pictures_decoded_once(display):
    """Each test's app has a new canvas, which would decode the same bundled backdrops again."""
    from wizard_duel.ui.toolkit import pictures

    resized = lru_cache(maxsize=64)(pictures.resized)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures, "resized", lambda *arguments: resized(*arguments).copy())
        yield


@pytest.fixture(scope="session")
def window(display, pictures_decoded_once):
    from wizard_duel.ui.toolkit.window import GameWindow

    window = GameWindow()
    window.reveal()
    yield window
    window.close()


def detach(app):
    """Leaves the shared window free for the next test's app."""
    import pyglet

    app.window.hide_view()
    app.window.remove_handlers(app.keyboard, app.mouse, on_resize=app._resized)
    pyglet.clock.unschedule(app._remember_size)
    app.audio.stop()


@pytest.fixture
def launch(window, monkeypatch):
    """Starts the game in the shared window, as a new process would."""
    from wizard_duel.ui.app import App
    from wizard_duel.ui.title import TitleScreen

    for module in ("ui.menus.free_duel", "ui.workshop.workshop"):
        monkeypatch.setattr(f"wizard_duel.{module}.randbits", lambda bits: 1)
    monkeypatch.setattr("wizard_duel.campaign.run_options.randbelow", lambda limit: 1)

    # The tests turn the clock themselves, so a move must not depend on how fast its thread is.
    monkeypatch.setattr("wizard_duel.ui.duel.screen.DuelScreen.longest_wait", None)
    apps = []

    def start(*mods):
        if apps:
            detach(apps[-1])
        apps.append(App(window, LiveContent(mods, mods_folder()), Profile.default()))
        apps[-1].push(TitleScreen(apps[-1]))
        driver = Driver(apps[-1])
        driver.resize(1280, 720)
        driver.wait(0.1)
        # Another test's window may have taken the focus, and the game would then ignore controllers.
        window.on_activate()
        return driver

    yield start
    if apps:
        detach(apps[-1])
    window.ctx.gc()
    # The game plays on without a sound that is missing, so only this would show a misspelled name.
    assert not [app.audio.last_error for app in apps if app.audio.last_error]


@pytest.fixture
def game(launch):
    return launch()


@pytest.fixture(params=[code for code in bundled_languages() if has_texts(code)])
def in_each_language(game, request, monkeypatch):
    """Puts `game`'s words and menus in each language that has texts."""
    # A new player takes the system's language.
    monkeypatch.setenv("LANGUAGE", request.param)
    assert game.app.use_languages(request.param, request.param)
    return request.param


@pytest.fixture
def staged_game(launch):
    """With monsters, a boss and relics that stay as they are when the bundled ones are tuned."""
    return launch(Path(__file__).with_name("cast.yaml"))


@pytest.fixture
def write_mod(home):
    def write(text, name="test.yaml"):
        path = home / "mods" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write
