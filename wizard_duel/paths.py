"""Where bundled files and the user's own files live."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries a copy inside the package; a checkout is read in place, so edits show at once.
_BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

ASSETS = _BUNDLE / "assets"
CONFIG = _BUNDLE / "config"
LANGUAGES = ASSETS / "languages"


def is_bundled(file: Path) -> bool:
    return file.is_relative_to(CONFIG) or file.is_relative_to(LANGUAGES)


@dataclass(frozen=True)
class UserFolder:
    """What all players on a computer share: mods, with their switches and word lists, and crash reports."""

    root: Path
    """It may not exist yet."""

    @classmethod
    def default(cls) -> "UserFolder":
        home = os.environ.get("WIZARD_DUEL_HOME")
        return cls(
            Path(home).expanduser() if home else platformdirs.user_data_path("wizard-duel", appauthor=False)
        )

    @property
    def mods(self) -> Path:
        return self.root / "mods"

    @property
    def reports(self) -> Path:
        return self.root / "reports"
