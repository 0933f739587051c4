"""Reads the files of assets/duels/, which no mod changes."""

from pathlib import Path
from typing import Any

import yaml

from wizard_duel.paths import ASSETS, LANGUAGES


def own_duel_file(name: str, language: str) -> Path:
    """A language's own version of the file `name`. It may not exist."""
    return LANGUAGES / language / "duels" / name


def read_duel_file(name: str, language: str) -> dict[str, Any]:
    """Each top-level key of the language's own file takes the place of the English one."""
    files = filter(Path.is_file, (ASSETS / "duels" / name, own_duel_file(name, language)))
    return {key: value for file in files for key, value in yaml.safe_load(file.read_bytes()).items()}
