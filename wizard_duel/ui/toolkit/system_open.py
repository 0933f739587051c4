"""Opens a folder in the system's file manager, or a file in its text editor."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pyglet

from wizard_duel.messages import Message, tr

_POLL_SECONDS = 0.2


def open_in_system(path: Path, notify: Callable[[str], None]) -> None:
    """If that fails, now or later, `notify` is given a sentence that says where the file is."""

    def watch(_seconds: float, opener: subprocess.Popen[bytes]) -> None:
        if opener.poll() is None:
            pyglet.clock.schedule_once(watch, _POLL_SECONDS, opener)
        elif opener.returncode and path.is_dir():
            notify(tr("The system could not start a file manager. Open {path} yourself.", path=path))
        elif opener.returncode:
            notify(tr("The system could not start an editor. Open {path} yourself.", path=path))

    try:
        if opener := hand_to_system(path.absolute()):
            watch(0, opener)
    except OSError as error:
        message = Message("{path} can't be opened from here ({program}: {reason}).")
        notify(message(path=path, program=error.filename, reason=error.strerror))


def hand_to_system(path: Path) -> subprocess.Popen[bytes] | None:
    if sys.platform == "win32":
        # The archive's folder of libraries would be inherited by the other program.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            # Nothing opens .yaml on a new Windows, which then asks which program should.
            os.startfile(path)
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
        return None
    # On a Mac, -t means the text editor.
    opener = ["xdg-open"] if sys.platform != "darwin" else ["open"] if path.is_dir() else ["open", "-t"]
    nowhere = subprocess.DEVNULL
    # In a session of its own, the editor outlives a Ctrl+C meant for the game.
    return subprocess.Popen(
        [*opener, path], stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
    )
