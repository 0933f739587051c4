"""Expands one of Debian's Hunspell dictionaries into its words."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spylls.hunspell import Dictionary
from spylls.hunspell.data.aff import Aff

FOLDER = Path("/usr/share/hunspell")


class Form(NamedTuple):
    word: str
    stem: str
    """The dictionary's entry that it comes from."""
    prefix: str
    """The flag of its prefix, or ""."""
    suffixes: tuple[str, ...]
    """The flags of its suffixes, the innermost first."""


def forms(name: str, package: str) -> Iterator[Form]:
    """Every form of the entries in lower case, which leaves out names. `package` installs the dictionary."""
    if not (FOLDER / f"{name}.dic").is_file():
        sys.exit(f"Install Debian's {package} package: the build reads {FOLDER / name}.dic.")
    dictionary = Dictionary.from_files(str(FOLDER / name))
    aff = dictionary.aff
    for entry in dictionary.dic.words:
        if not entry.stem.islower() or aff.FORBIDDENWORD in entry.flags:
            continue
        for word, suffixes, flags in _suffixed(aff, entry.stem, (), entry.flags):
            if aff.NEEDAFFIX not in flags:
                yield Form(word, entry.stem, "", suffixes)
            for flag in entry.flags | flags:
                for rule in aff.PFX.get(flag, ()):
                    if word.startswith(rule.strip) and rule.cond_regexp.search(word):
                        yield Form(rule.add + word.removeprefix(rule.strip), entry.stem, flag, suffixes)


def _suffixed(
    aff: Aff, word: str, used: tuple[str, ...], flags: set[str]
) -> Iterator[tuple[str, tuple[str, ...], set[str]]]:
    """The word, and what up to two suffixes make of it, each with the flags that it may still take."""
    yield word, used, flags
    if len(used) < 2:
        for flag in flags:
            for rule in aff.SFX.get(flag, ()):
                if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                    longer = word.removesuffix(rule.strip) + rule.add
                    yield from _suffixed(aff, longer, (*used, flag), rule.flags)
