"""Reads our own lists: words split by white space, with `#` comments."""

import re
from fnmatch import filter as glob_filter
from pathlib import Path


class LabelError(Exception):
    """One of our lists holds an entry that the build can't use."""


def read(name: str) -> set[str]:
    """The entries of `name`.txt in this folder, in upper case."""
    return set(_text(name).split())


def read_sections(name: str) -> dict[str, set[str]]:
    """The entries under each `[heading]` of `name`.txt, all in upper case."""
    sections = re.findall(r"\[(\w+)\]([^[]*)", _text(name))
    return {heading: set(entries.split()) for heading, entries in sections}


def _text(name: str) -> str:
    text = (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8")
    return re.sub("#.*", "", text).upper()


def covered_by(entries: set[str], words: set[str]) -> set[str]:
    """Those of `words` that are an entry, inflect one, or match one in which `*` stands for any letters."""
    covered: set[str] = set()
    for entry in entries:
        covered.update(glob_filter(words, entry) if "*" in entry else _inflections(entry) & words)
    return covered


def _inflections(word: str) -> set[str]:
    """Every way the regular endings could attach. Only the forms that exist will match anything."""
    stems = {word, word + word[-1], word.removesuffix("E")}
    forms = {word, word + "S", word + "ES"} | {
        stem + ending for stem in stems for ending in ("ED", "ING", "INGS")
    }
    if word.endswith("Y"):
        forms |= {word[:-1] + ending for ending in ("IES", "IED", "IER", "IEST", "ILY", "INESS")}
    return forms
