"""What is kept of an unexpected error, for the player to send on."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from wizard_duel.paths import user_folder

_PACKAGES = ("wizard-duel", "arcade", "pyglet")


def write_crash_report(error: BaseException, circumstances: str = "") -> Path | None:
    """Gives the file, among the player's or else the temporary ones, or None if neither can be written."""
    now = datetime.now().astimezone()
    lines = [
        f"Wizard Duel met an unexpected error on {now:%Y-%m-%d at %H:%M:%S}.",
        ", ".join(f"{name} {version(name)}" for name in _PACKAGES),
        f"Python {platform.python_version()} on {platform.platform()}",
        circumstances,
        "",
        "".join(traceback.format_exception(error)),
    ]
    text = _without_private_paths("\n".join(lines))
    for folder in (user_folder() / "reports", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"wizard-duel-error-{now:%Y%m%d-%H%M%S}.txt"
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return path.absolute()
    return None


def _without_private_paths(text: str) -> str:
    """A report is meant to be shared, and any of these folders' paths can hold the user's name."""
    folders = {
        Path(sys.base_prefix): "<python>",
        Path(sys.prefix): "<python>",
        Path(__file__).parents[2]: "<game>",
        user_folder().absolute(): "<user folder>",
        Path.home(): "~",
    }
    for folder in sorted((each for each in folders if each.name), key=lambda each: -len(str(each))):
        # An error's message quotes a path, which doubles the backslashes of Windows.
        for spelling in (str(folder), repr(str(folder))[1:-1], folder.as_posix()):
            text = text.replace(spelling, folders[folder])
    return text
