"""Reads SCOWL as Debian's `scowl` package installs it."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

LISTS = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")

STANDARD_SPELLINGS = ("english", "american", "british", "british_z")
# Patterns for all the rest: variant_3, british_variant_1, canadian, australian_variant_2 and so on.
VARIANT_SPELLINGS = ("*variant_?", "canadian", "australian")

PLAYABLE = re.compile("[A-Z]{3,12}")


def words_up_to(level: int, spellings: Iterable[str]) -> set[str]:
    """The playable words of these spellings, from the commonest level to `level`."""
    words = {
        _as_tiles(entry)
        for spelling in spellings
        for path in LISTS.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= level
        for entry in path.read_text(encoding="utf-8").split()
    }
    return set(filter(PLAYABLE.fullmatch, words))


def _as_tiles(entry: str) -> str:
    decomposed = unicodedata.normalize("NFD", entry.upper())
    return "".join(char for char in decomposed if not unicodedata.combining(char))
