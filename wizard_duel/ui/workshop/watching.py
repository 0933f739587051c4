"""What the pages for modders share: they follow the files as these are saved, and can open them."""

import os
import subprocess
import sys
from pathlib import Path

from wizard_duel.content.reader.problems import Problem, printable
from wizard_duel.paths import mods_folder
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.page import Page

_POLL_SECONDS = 0.3


class WatchfulPage(Page):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._next_poll = 0.0

    def reloaded(self) -> None:
        """Called when the content has been read again."""

    def advance(self, seconds: float) -> None:
        if self.time >= self._next_poll:
            self._next_poll = self.time + _POLL_SECONDS
            self.refresh()

    def refresh(self) -> None:
        if self.app.live_content.refresh():
            self.reloaded()

    def open_outside(self, path: Path) -> None:
        """Shows a folder in the file manager, or a file in the text editor."""
        try:
            if not path.exists():
                path.mkdir(parents=True)
            hand_to_system(path.absolute())
        except OSError as error:
            self.app.notices.add(f"{path} can't be opened from here ({error.filename}: {error.strerror}).")


def hand_to_system(path: Path) -> None:
    if sys.platform == "win32":
        # Nothing opens .yaml on a new Windows, which then asks which program should.
        os.startfile(path)
    else:
        # On a Mac, -t means the text editor.
        opener = ["xdg-open"] if sys.platform != "darwin" else ["open"] if path.is_dir() else ["open", "-t"]
        subprocess.Popen([*opener, path], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def brief(problem: Problem) -> str:
    """Without the way to the mods folder, which would crowd out the message."""
    file = problem.file
    name = file.relative_to(mods_folder()).as_posix() if file.is_relative_to(mods_folder()) else file.name
    return f"{printable(name)}:{problem.line}: {'warning: ' * problem.warning}{problem.message}"
