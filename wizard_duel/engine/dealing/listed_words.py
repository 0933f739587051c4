"""Chooses a refill's letters so that the bank can spell a word of a list."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from wizard_duel.engine.dealing.refill import lacking
from wizard_duel.engine.tiles import Bank
from wizard_duel.lexicon import Lexicon

# A list may hold 200,000 words, and a sample this big nearly always has one that fits.
_TRIED = 60
_ROTATION = 200


@lru_cache(maxsize=16)
def dealable(listed: frozenset[str], lexicon: Lexicon, own: bool) -> Sequence[str]:
    """A mod's `own` list is dealt as it stands. Of a theme, the game deals only everyday words."""
    return sorted(filter(lexicon.accepts if own else lexicon.is_everyday, listed))


def _sample(words: Sequence[str], bank: Bank, size: int, rng: Random, most: int = _TRIED) -> list[str]:
    sample = rng.sample(words, min(len(words), most))
    return [word for word in sample if len(word) <= size and not any(map(word.count, bank.forbidden))]


def next_listed_word(words: Sequence[str], bank: Bank, size: int, played: Sequence[str], rng: Random) -> str:
    """Each word played moves one place along a fixed rotation, so that every word is dealt in its turn.

    `rng` must be the same all duel. Words that have not been played come first.
    """
    rotation = _sample(words, bank, size, rng, _ROTATION)
    start = len(played) % max(len(rotation), 1)
    return min(rotation[start:] + rotation[:start], key=played.count, default="")


def lean_towards(words: Sequence[str], bank: Bank, size: int, rng: Random) -> str:
    """The letters that the bank lacks for a listed word, if it has room for them."""
    for word in _sample(words, bank, size, rng):
        missing, _ = lacking(word, bank.usable)
        if len(missing) <= size - len(bank.tiles):
            return missing
    return ""
