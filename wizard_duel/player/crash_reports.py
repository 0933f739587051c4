"""What is kept of an unexpected error, for the player to send on. It is not translated."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from wizard_duel.paths import UserFolder

_PACKAGES = ("wizard-duel", "arcade", "pyglet")


def write_crash_report(error: BaseException, user_folder: UserFolder, circumstances: str = "") -> Path | None:
    """Returns the file, in the user folder or else the temporary one, or None if neither can be written."""
    from importlib.metadata import version  # It is slow to import, and every launch imports this module.

    now = datetime.now().astimezone()
    lines = [
        f"Wizard Duel met an unexpected error on {now:%Y-%m-%d at %H:%M:%S}.",
        ", ".join(f"{name} {version(name)}" for name in _PACKAGES),
        f"Python {platform.python_version()} on {platform.platform()}",
        circumstances,
        "",
        "".join(traceback.format_exception(error)),
    ]
    text = _without_private_paths("\n".join(lines), user_folder)
    for folder in (user_folder.reports, Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"wizard-duel-error-{now:%Y%m%d-%H%M%S}.txt"
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return path.absolute()
    return None


def _without_private_paths(text: str, user_folder: UserFolder) -> str:
    """A report is meant to be shared, and any of these folders' paths can hold the user's name."""
    folders = {
        Path(sys.base_prefix): "<python>",
        Path(sys.prefix): "<python>",
        Path(__file__).parents[2]: "<game>",
        user_folder.root.absolute(): "<user folder>",
        Path.home(): "~",
    }
    for folder in sorted((each for each in folders if each.name), key=lambda each: -len(str(each))):
        # An error's message quotes a path, which doubles the backslashes of Windows.
        for spelling in (str(folder), repr(str(folder))[1:-1], folder.as_posix()):
            text = text.replace(spelling, folders[folder])
    return text
