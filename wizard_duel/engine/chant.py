"""A hanging chant, and what countering does to it."""

from dataclasses import dataclass, replace

from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon import WILD

GONE = "_"

Strikes = tuple[tuple[int, int], ...]
"""Pairs of a position in a countering word and the position in the chant that it knocks out."""


def tiles_to_shatter(length: int, shatter_percent: int) -> int:
    return -(-length * shatter_percent // 100)


def matches(word: str, letters: str) -> int:
    """How many of `word`'s letters `letters` could knock out."""
    left = letters
    for letter in word:
        left = left.replace(letter, "", 1)
    count = len(letters) - len(left)
    return min(count + left.count(WILD), len(word)) if WILD in left else count


@dataclass(frozen=True, slots=True)
class Chant:
    word: str
    tiles: tuple[Tile, ...]
    target: str
    standing: str
    """The word, with `_` for each letter knocked out."""
    needed: int
    """How many more letters must be knocked out to shatter it."""
    previous_word: str = ""
    on_first_turn: bool = False
    whole_bank: bool = False
    threat: int = -1
    """For a monster's chant, its place in the pattern."""
    tiles_left: int = 0
    """How many tiles it left in the bank, which has been refilled since."""
    curses: tuple[tuple[int, str], ...] = ()
    """The id and curse of each of its tiles that was cursed. The bank keeps no curse of a tile that left."""
    boosted_by: tuple[str, ...] = ()
    """The names of the chanter's rules that added to its damage when it was chanted."""

    @property
    def survivors(self) -> tuple[Tile, ...]:
        return tuple(tile for tile, letter in zip(self.tiles, self.standing, strict=True) if letter != GONE)

    def strikes_by(self, word: str) -> Strikes:
        standing = self.standing
        strikes = []
        for position, letter in enumerate(word):
            if letter in standing:
                strikes.append((position, standing.find(letter)))
                standing = standing.replace(letter, GONE, 1)
        return tuple(strikes)

    def most_valuable(self, count: int, strikes: Strikes = ()) -> tuple[int, ...]:
        """The places of the most valuable letters that `strikes` leave standing, which is where sparks go."""
        struck = {place for _, place in strikes}
        places = [at for at, letter in enumerate(self.standing) if letter != GONE and at not in struck]
        return tuple(sorted(places, key=lambda at: -self.tiles[at].value)[:count])

    def after(self, strikes: Strikes, sparked: tuple[int, ...] = ()) -> "Chant":
        struck = {place for _, place in strikes}.union(sparked)
        standing = "".join([GONE if at in struck else letter for at, letter in enumerate(self.standing)])
        return replace(self, standing=standing, needed=self.needed - len(struck))
