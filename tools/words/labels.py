"""Reads our own lists: words split by white space, with `#` comments."""

import fnmatch
import re
from pathlib import Path


def read(name: str) -> set[str]:
    """The entries of `name`.txt in this folder, in upper case."""
    text = Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8")
    return set(re.sub("#.*", "", text).upper().split())


def matching(name: str, words: set[str]) -> set[str]:
    """Those of `words` that a list names, where `*` stands for any letters."""
    entries = read(name)
    stems = re.compile("|".join(fnmatch.translate(entry) for entry in entries if "*" in entry))
    return {word for word in words if word in entries or stems.fullmatch(word)}
