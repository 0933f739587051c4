"""Reads WordNet 3.0, as Debian's `wordnet-base` and `wordnet-sense-index` install it."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
PEOPLE = 18
"""The topic of the senses that name a kind of person."""

_FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_PART_BY_LETTER = {"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}
_PART_BY_DIGIT = dict(zip("12354", _PART_BY_LETTER.values(), strict=True))
# The pointers to a derived word, to what an adjective or adverb pertains to, and to a participle's verb.
_DERIVATIONS = ("+", "\\", "<")


@dataclass(frozen=True)
class Sense:
    """One meaning of one word."""

    part: str
    gloss: str
    rank: int
    """Its place among the word's senses of that part of speech, from 1."""
    count: int
    """How often WordNet's sample of text uses it."""
    topic: int
    """The number of its lexicographer file, such as 5 for animals."""
    usages: frozenset[str]
    """Such as `slang` or `ethnic_slur`."""
    synonyms: tuple[str, ...]
    is_capitalised: bool
    is_individual: bool
    """It names one person or place."""
    derived: frozenset[str]


@dataclass(frozen=True)
class _Synset:
    words: list[str]
    topic: int
    pointers: list[list[str]]
    gloss: str


def read_senses() -> dict[str, list[Sense]]:
    """By word, in upper case. Phrases are left out, and hyphens dropped: YOYO."""
    synsets = {
        (part, line[:8]): _synset(line)
        for part, file in _FILES.items()
        for line in _lines(f"data.{file}")
        if not line.startswith(" ")
    }
    plain: dict[str, list[Sense]] = defaultdict(list)
    hyphenated: dict[str, list[Sense]] = defaultdict(list)
    for line in _lines("index.sense"):
        key, offset, rank, count = line.split()
        word, _, place = key.partition("%")
        if re.fullmatch("[a-z-]+", word):
            part = _PART_BY_DIGIT[place[0]]
            sense = _sense(word, part, synsets[part, offset], int(rank), int(count), synsets)
            (hyphenated if "-" in word else plain)[word.upper().replace("-", "")].append(sense)
    return hyphenated | plain


def read_irregular_forms() -> list[tuple[str, str, str]]:
    """Each form, its part of speech and its base: GEESE, noun, GOOSE."""
    rows = [(part, line.upper().split()) for part, file in _FILES.items() for line in _lines(f"{file}.exc")]
    return [(form, part, base) for part, (form, *bases) in rows for base in bases]


def _lines(name: str) -> list[str]:
    return (FOLDER / name).read_text(encoding="utf-8").splitlines()


def _synset(line: str) -> _Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = [re.sub(r"\(.*", "", word) for word in fields[4:end:2]]
    pointers = [fields[end + 1 + 4 * n : end + 5 + 4 * n] for n in range(int(fields[end]))]
    return _Synset(words, int(fields[1]), pointers, gloss.strip())


def _sense(
    word: str, part: str, synset: _Synset, rank: int, count: int, synsets: dict[tuple[str, str], _Synset]
) -> Sense:
    places = [place for place, each in enumerate(synset.words, 1) if each.lower() == word]
    usages, derived = set(), set()
    for symbol, offset, letter, ends in synset.pointers:
        other, source, target = synsets[_PART_BY_LETTER[letter], offset], int(ends[:2], 16), int(ends[2:], 16)
        if symbol == ";u" and source in (0, *places):
            usages.add(other.words[0])
        elif symbol in _DERIVATIONS and source in places:
            derived.add(other.words[target - 1].upper())
    return Sense(
        part,
        synset.gloss,
        rank,
        count,
        synset.topic,
        frozenset(usages),
        tuple(each.upper() for each in synset.words),
        word not in synset.words,
        any(pointer[0] == "@i" for pointer in synset.pointers),
        frozenset(derived),
    )
