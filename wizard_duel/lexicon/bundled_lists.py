"""Reads the word lists of the packs in assets/languages/."""

import lzma
from pathlib import Path

from wizard_duel.paths import LANGUAGES


def list_file(code: str, name: str) -> Path:
    return LANGUAGES / code / "words" / f"{name}.txt.xz"


def read_list(code: str, name: str) -> list[str]:
    """A list that the pack lacks is empty."""
    file = list_file(code, name)
    return lzma.decompress(file.read_bytes()).decode().split() if file.is_file() else []
