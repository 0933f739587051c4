"""Which tiles a rule means: some of a word's, or some of a bank's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.fields import NEUTRAL, CurseName, Letter, Points, Spec, TypeName
from wizard_duel.engine.fighter import Fighter
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.tiles import Tile
from wizard_duel.phrases import counted, listed, ordinal, with_article

VOWELS = "AEIOU"
_EVERY_TILE = 12


@dataclass(frozen=True, kw_only=True)
class TileFilter(Spec):
    """Tiles for which everything given holds."""

    letters: tuple[Letter, ...] = ()
    """It is one of these letters."""
    types: tuple[TypeName, ...] = ()
    """It has one of these types."""
    typed: bool | None = None
    """Its type does something."""
    curse: CurseName | None = None
    """It has this curse."""
    min_value: Points | None = None
    """It is worth at least this."""

    def among(self, now: Situation, holder: Fighter, tiles: Sequence[Tile], word: str = "") -> Sequence[Tile]:
        """Those that fit. In a `word`, a wild has the letter that it stands for."""
        if letters := self.letters:
            tiles = [tile for at, tile in enumerate(tiles) if (word[at] if word else tile.letter) in letters]
        if types := self.types:
            tiles = [tile for tile in tiles if tile.type in types]
        if (typed := self.typed) is not None:
            active = now.scene.active_types
            tiles = [tile for tile in tiles if (tile.type in active) is typed]
        if self.curse is not None:
            curses = now.curses_of(holder)
            tiles = [tile for tile in tiles if curses.get(tile.id) == self.curse]
        if self.min_value is not None:
            tiles = [tile for tile in tiles if tile.value >= self.min_value]
        return tiles

    def noun(self, plural: bool = False) -> str:
        """Such as "FIRE tile", "vowels" or "tile worth 3 or more"."""
        kind = (
            listed(["plain" if each == NEUTRAL else each for each in self.types], "or") if self.types else ""
        )
        words = [{None: "", True: "coloured", False: "plain"}[self.typed], self.curse or "", kind]
        if set(self.letters) == set(VOWELS) and not kind:
            words.append("vowel")
        else:
            words += [listed(self.letters, "or") if self.letters else "", "tile"]
        noun = " ".join(filter(None, words)) + "s" * plural
        return f"{noun} worth {self.min_value} or more" if self.min_value else noun


@dataclass(frozen=True, kw_only=True)
class WordTile(TileFilter):
    """Some of a word's tiles."""

    place: Annotated[int, Field(ge=-12, le=12)] = 0
    """Its place in the word: 1 is the first, and -1 the last."""

    def matches(self, now: Situation) -> Sequence[Tile]:
        spelled = now.spelled
        if not self.place:
            tiles = self.among(now, now.speller, spelled, now.word)
        elif abs(self.place) > len(spelled):
            return []
        else:
            at = self.place - (self.place > 0)
            tiles = self.among(now, now.speller, [spelled[at]], now.word[at])
        if now.tile:
            return [now.tile] if now.tile in tiles else []
        return tiles if now.tiles is spelled else [tile for tile in tiles if tile in now.tiles]

    @property
    def place_name(self) -> str:
        if self.place > 0:
            return ordinal(self.place)
        return "last" if self.place == -1 else f"{ordinal(-self.place)} to last"

    def describe(self) -> str:
        if not self.place:
            return f"with {with_article(self.noun())}"
        if self.noun() == "tile":
            return f"that have {with_article(self.place_name)} letter"
        return f"with {with_article(self.noun())} {self.place_name}"


@dataclass(frozen=True, kw_only=True)
class BankTiles(TileFilter):
    """Some of the tiles in a bank. A word's own tiles have left it by then."""

    count: Annotated[int, Field(ge=1, le=_EVERY_TILE)] = 1
    """How many. 12 is all of them."""
    whose: Literal["own", "enemy"] = "own"
    """Whose bank."""
    pick: Literal["best", "worst"] = "best"
    """Those of highest value first, or those of lowest."""

    def describe(self) -> str:
        whose = "[your|its]" if self.whose == "own" else "[the enemy's|your]"
        if self.count == _EVERY_TILE:
            return f"all {whose} {self.noun(plural=True)}"
        rank = "best" if self.pick == "best" else "weakest"
        return (
            f"{whose} {counted(self.count, rank).rstrip('s').removeprefix('1 ')} {self.noun(self.count > 1)}"
        )
