"""Reads our own lists: words split by white space, with `#` comments."""

import re
from fnmatch import filter as glob_filter
from pathlib import Path

from tools.words import inflect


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
    """Every regular form but the comparative, which would make BUTT cover BUTTER."""
    forms = {word} | inflect.verb_forms(word)
    for ending in ("INGS", "EST"):
        forms |= inflect.with_ending(word, ending)
    if word.endswith("Y"):
        return forms | {word[:-1] + ending for ending in ("IER", "ILY", "INESS")}
    return forms | {word + "LY", word + "NESS"}
