"""Opens the window, or says why it can't. Importing this needs no display."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.startup import loading_permanently

if TYPE_CHECKING:
    from wizard_duel.player.profile import Profile
    from wizard_duel.ui.app import App
    from wizard_duel.ui.live_content import LiveContent
    from wizard_duel.ui.toolkit.window import GameWindow


def open_window(live_content: LiveContent, profile: Profile) -> App:
    with loading_permanently():
        window = _new_window()
        from wizard_duel.ui.app import App
        from wizard_duel.ui.title import TitleScreen

        app = App(window, live_content, profile)

    def on_error(error: Exception) -> None:
        from wizard_duel.ui.crash import CrashHandler

        CrashHandler(app, TitleScreen)(error)

    def on_file_drop(x: int, y: int, paths: list[str]) -> None:
        from wizard_duel.ui.workshop.file_drops import install_dropped

        install_dropped(app, TitleScreen, paths)

    window.on_error, window.on_file_drop = on_error, on_file_drop
    app.push(TitleScreen(app))
    app.reveal()
    return app


def load_behind_first_frame(app: App) -> None:
    """For deferred content. Raises `ContentError` if there is none to start with."""
    app.window.draw_now()
    with loading_permanently():
        app.finish_loading()


def _new_window() -> GameWindow:
    if sys.platform == "win32":
        # pyglet's first choice there, XAudio2, breaks when the last output is unplugged.
        os.environ.setdefault("PYGLET_AUDIO", "directsound,silent")
    try:
        from wizard_duel.ui.toolkit.window import GameWindow

        return GameWindow()
    # Each platform and driver fails in its own way, some while pyglet is still being imported.
    except Exception as error:
        message = tr(
            "The window can't open: it needs a display and OpenGL 3.3 ({error}).\nWithout one, try"
            " `wizard-duel simulate` or `wizard-duel play pip aldric --text`.",
            error=error or type(error).__name__,
        )
        raise WizardDuelError(message) from error
