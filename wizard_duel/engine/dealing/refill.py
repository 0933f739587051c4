"""Chooses the letters of new tiles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from math import prod
from random import Random
from typing import TYPE_CHECKING

from wizard_duel.engine.tiles import Tile, letters_of
from wizard_duel.lexicon import WILD

if TYPE_CHECKING:
    from wizard_duel.lexicon.index import WordIndex

# Random picks nearly always succeed within a few dozen; some banks, such as IIIUUU, fit no word at all.
_MAX_PICKS = 1000
# A wizard's own odds choose among this many words, which is enough to meet most letters.
_CANDIDATES = 16


def letters_from_words(
    held: str,
    room: int,
    index: WordIndex,
    frequencies: Mapping[str, float],
    rng: Random,
    odds: Mapping[str, float] | None = None,
) -> list[str]:
    """`room` letters that complete random words with those `held`, shuffled so that no word shows."""
    new = ""
    met = index.needs_of(held)
    while len(new) < room and (missing := _pick_by_odds(index, met, room - len(new), rng, odds)):
        met |= missing
        new += index.letters_of(missing)
    letters = list(new)
    if len(letters) < room:
        letters += rng.choices(list(frequencies), list(frequencies.values()), k=room - len(letters))
    rng.shuffle(letters)
    return letters


def _pick_by_odds(
    index: WordIndex, met: int, room: int, rng: Random, odds: Mapping[str, float] | None
) -> int:
    """As `_pick_missing`, but a word is likelier by the odds of each letter that it would add."""
    first = _pick_missing(index, met, room, rng)
    if not (odds and first):
        return first
    picks = [first, *(_pick_missing(index, met, room, rng) for _ in range(_CANDIDATES - 1))]
    weights = [prod(odds.get(letter, 1) for letter in index.letters_of(pick)) for pick in picks]
    return rng.choices(picks, weights)[0] if any(weights) else 0


def _pick_missing(index: WordIndex, met: int, room: int, rng: Random) -> int:
    """What the bank lacks for a random word that fits, or 0 if none does."""
    words, unmet = index.needs, ~met
    for _ in range(_MAX_PICKS):
        missing = words[int(rng.random() * len(words))] & unmet
        if missing.bit_count() <= room and missing:
            return missing
    lacking = index.lacking(met)
    fitting = ((lacking > 0) & (lacking <= room)).nonzero()[0].tolist()
    return words[rng.choice(fitting)] & unmet if fitting else 0


def bag_by_odds(full_bag: str, odds: Mapping[str, float]) -> str:
    """Each letter's count is scaled. Only odds of 0 take its last tile out."""
    counts = Counter(full_bag)
    for letter, factor in odds.items():
        counts[letter] = max(round(counts[letter] * factor), 1) if factor else 0
    return "".join(counts.elements())


def letters_from_bag(bag: str, room: int, full_bag: str, rng: Random) -> tuple[list[str], str]:
    """`room` letters, and what is left. Drawing at random keeps the order to come out of the state."""
    letters = []
    for _ in range(room):
        bag = bag or full_bag
        at = rng.randrange(len(bag))
        letters.append(bag[at])
        bag = bag[:at] + bag[at + 1 :]
    return letters, bag


def letters_for_teeth(held: str, room: int, letters: str, rng: Random) -> list[str]:
    """No two teeth are alike, while `letters` allow."""
    teeth: list[str] = []
    for _ in range(room):
        teeth.append(
            rng.choice([each for each in letters if each not in held and each not in teeth] or letters)
        )
    return teeth


def lacking(word: str, tiles: Sequence[Tile]) -> tuple[str, list[Tile]]:
    """The letters that `tiles` lack for `word`, and the tiles that it doesn't need."""
    missing, spare = list(word), []
    for tile in tiles:
        if tile.letter in missing:
            missing.remove(tile.letter)
        elif tile.letter != WILD:
            spare.append(tile)
    return "".join(missing[:-1] if WILD in letters_of(tiles) else missing), spare


def nearest_word(held: str, size: int, without: str, index: WordIndex, rng: Random) -> str | None:
    """A word that fits a bank of `size` and for which `held` lacks the fewest letters."""
    lacking = index.lacking(index.needs_of(held))
    allowed = index.lengths <= size
    if without:
        allowed &= index.lacking(index.needs_of(without)) == index.lengths
    if not allowed.any():
        return None
    nearest = (allowed & (lacking == lacking[allowed].min())).nonzero()[0]
    words: list[str] = [index.words[at] for at in nearest.tolist()]
    return rng.choice(words)
