"""Tiles, and the bank that holds them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from wizard_duel.lexicon import WILD


class Tile(NamedTuple):
    id: int
    letter: str
    """A letter of the alphabet, or `?` on a wild tile."""
    value: int
    type: str


def letters_of(tiles: Iterable[Tile]) -> str:
    return "".join([tile.letter for tile in tiles])


def spaced_letters(tiles: Iterable[Tile]) -> str:
    return " ".join([tile.letter for tile in tiles])


@dataclass(slots=True)
class Bank:
    tiles: list[Tile] = field(default_factory=list)
    burning: frozenset[int] = frozenset()
    """The ids of tiles that hurt their owner if they are still here after its next turn."""
    frozen: frozenset[int] = frozenset()
    """The ids of tiles that can't be used on the next turn."""
    forbidden: str = ""
    """Letters that an enemy has sealed."""
    curses: dict[int, str] = field(default_factory=dict)
    """The curse on each cursed tile, by its id. Copies share it, so it is replaced, never changed."""
    locked: frozenset[int] = frozenset()
    """The ids of tiles whose curse keeps them out of words."""

    @property
    def letters(self) -> str:
        return letters_of(self.tiles)

    @property
    def usable(self) -> list[Tile]:
        if not (self.frozen or self.forbidden or self.locked):
            return self.tiles
        return [tile for tile in self.tiles if self.can_use(tile)]

    def can_use(self, tile: Tile) -> bool:
        return tile.id not in self.frozen and tile.id not in self.locked and tile.letter not in self.forbidden

    def remove(self, leaving: Iterable[Tile]) -> None:
        ids = {tile.id for tile in leaving}
        self.tiles = [tile for tile in self.tiles if tile.id not in ids]
        if self.burning or self.frozen:
            self.burning -= ids
            self.frozen -= ids
        if self.curses:
            self.lift_curses(ids)

    def lift_curses(self, ids: set[int]) -> None:
        self.curses = {each: curse for each, curse in self.curses.items() if each not in ids}
        self.locked -= ids

    def copy(self) -> "Bank":
        return Bank(self.tiles.copy(), self.burning, self.frozen, self.forbidden, self.curses, self.locked)


class TilePicker:
    """Chooses tiles for words. Of several with one letter it takes the first, and a wild only if it must."""

    def __init__(self, tiles: list[Tile]) -> None:
        self._tiles, self._letters = tiles, letters_of(tiles)

    def spell(self, word: str) -> tuple[Tile, ...] | None:
        unused, chosen = self._letters, []
        for letter in word:
            at = unused.find(letter if letter in unused else WILD)
            if at < 0:
                return None
            chosen.append(self._tiles[at])
            unused = unused.replace(unused[at], " ", 1)
        return tuple(chosen)
