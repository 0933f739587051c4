"""A spelling as tiles: how two spellings differ, and the tiles from which a pupil builds one."""

from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from random import Random
from typing import NamedTuple
from unicodedata import normalize

from wizard_duel.practice.spelling_list import is_letter, tidy_spelling

_MOST_SHUFFLES = 50


class LetterPair(NamedTuple):
    """One column of a misspelling above the right spelling. Either letter may be empty."""

    typed: str
    right: str

    @property
    def matches(self) -> bool:
        return self.typed == self.right


def as_tile(character: str) -> str:
    """Its capital, unless that is two letters, as for ß."""
    small = character.lower()[0]
    return small.upper() if len(small.upper()) == 1 else small


def as_tiles(spelling: str) -> str:
    """Spellings are compared in this form, so accents and punctuation count and letter case does not."""
    return "".join(map(as_tile, tidy_spelling(spelling)))


def without_accent(tile: str) -> str:
    return normalize("NFD", tile)[0]


def compared(typed: str, right: str) -> tuple[LetterPair, ...]:
    """Lined up so that one missing or extra letter does not make the rest look wrong."""
    aligned = [
        LetterPair(*pair)
        for _, start, end, right_start, right_end in SequenceMatcher(None, typed, right).get_opcodes()
        for pair in zip_longest(typed[start:end], right[right_start:right_end], fillvalue="")
    ]
    # Two swapped letters are clearer in their places than as one missing and one extra.
    in_place = [LetterPair(*pair) for pair in zip_longest(typed, right, fillvalue="")]
    return tuple(min(in_place, aligned, key=lambda pairs: sum(not each.matches for each in pairs)))


def extra_letters(tiles: str, count: int, confused: Sequence[str], others: str, rng: Random) -> list[str]:
    """Likely mistakes come first: a letter confused with one of the word's, or one of its own doubled."""
    own = set(filter(is_letter, tiles))
    plain = set(map(without_accent, own))
    mistaken = {letter for group in map(as_tiles, confused) if plain & set(group) for letter in group}
    unaccented = _shuffled(plain - own, rng)
    likely = [*unaccented, *_shuffled(own, rng)[:2], *_shuffled(mistaken - own - plain, rng)]
    return [*likely, *_shuffled(set(filter(is_letter, others)) - set(likely), rng)][:count]


def jumbled(tiles: Iterable[str], is_fit: Callable[[str], bool], rng: Random) -> str:
    """In an order that `is_fit` allows, if one turns up."""
    order = list(tiles)
    for _ in range(_MOST_SHUFFLES):
        rng.shuffle(order)
        if is_fit("".join(order)):
            break
    return "".join(order)


def _shuffled(letters: set[str], rng: Random) -> list[str]:
    return rng.sample(sorted(letters), len(letters))
