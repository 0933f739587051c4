"""Opens the window, or says why it can't. Importing this needs no display."""

from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr

if TYPE_CHECKING:
    from wizard_duel.player.profile import Profile
    from wizard_duel.ui.app import App
    from wizard_duel.ui.live_content import LiveContent


def open_window(live_content: LiveContent, profile: Profile) -> App:
    # Nearly every object made at launch is permanent, so collecting garbage would only slow it.
    gc.disable()
    if sys.platform == "win32":
        # pyglet's first choice there, XAudio2, breaks when the last output is unplugged.
        os.environ.setdefault("PYGLET_AUDIO", "directsound,silent")
    try:
        from wizard_duel.ui.toolkit.window import GameWindow

        window = GameWindow()
    # Each platform and driver fails in its own way, some while pyglet is still being imported.
    except Exception as error:
        gc.enable()
        message = tr(
            "The window can't open: it needs a display and OpenGL 3.3 ({error}).\nWithout one, try"
            " `wizard-duel simulate` or `wizard-duel play pip aldric --text`.",
            error=error or type(error).__name__,
        )
        raise WizardDuelError(message) from error
    from wizard_duel.ui.app import App
    from wizard_duel.ui.title import TitleScreen

    def on_error(error: Exception) -> None:
        from wizard_duel.ui.crash import CrashHandler

        CrashHandler(app, TitleScreen)(error)

    def on_file_drop(x: int, y: int, paths: list[str]) -> None:
        from wizard_duel.ui.workshop.file_drops import install_dropped

        install_dropped(app, TitleScreen, paths)

    gc.freeze()
    gc.enable()
    app = App(window, live_content, profile)
    window.on_error, window.on_file_drop = on_error, on_file_drop
    app.push(TitleScreen(app))
    app.reveal()
    return app


def load_behind_first_frame(app: App) -> None:
    """For deferred content. Raises `ContentError` if there is none to start with."""
    app.window.draw_now()
    gc.disable()
    try:
        app.finish_loading()
    finally:
        gc.freeze()
        gc.enable()
