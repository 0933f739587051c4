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
    return set(filter(PLAYABLE.fullmatch, map(_as_tiles, _entries(level, spellings, "words"))))


def long_words_and_names() -> set[str]:
    """What no duel accepts but a spelling list may hold, with its capitals."""
    words = _entries(60, STANDARD_SPELLINGS, "words")
    long_words = {each for each in words if not PLAYABLE.fullmatch(_as_tiles(each)) and len(each) > 3}
    return set(filter(str.isalpha, long_words | _entries(40, STANDARD_SPELLINGS, "upper")))


def _entries(level: int, spellings: Iterable[str], kind: str) -> set[str]:
    return {
        entry
        for spelling in spellings
        for path in LISTS.glob(f"{spelling}-{kind}.*")
        if int(path.suffix[1:]) <= level
        for entry in path.read_text(encoding="utf-8").split()
    }


def _as_tiles(entry: str) -> str:
    decomposed = unicodedata.normalize("NFD", entry.upper())
    return "".join(char for char in decomposed if not unicodedata.combining(char))
