"""Where bundled files and the user's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries a copy inside the package; a checkout is read in place, so edits show at once.
_BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

ASSETS = _BUNDLE / "assets"
CONFIG = _BUNDLE / "config"


def user_folder() -> Path:
    """The home of mods, saves, settings and replays. It may not exist yet."""
    home = os.environ.get("WIZARD_DUEL_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("wizard-duel", appauthor=False)


def mods_folder() -> Path:
    return user_folder() / "mods"
