"""Which tiles a rule means: some of a word's, or some of a bank's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.fields import MAX_BANK_SIZE, NEUTRAL, CurseName, Letter, Points, Spec, TypeName
from wizard_duel.engine.fighter import Fighter
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.wording import RuleContext, WordingBySide, clause, ordinal
from wizard_duel.engine.tiles import Tile
from wizard_duel.messages import Message, PluralMessage, join_or, tr, tr_plural

VOWELS = "AEIOU"
_ENDS = {1: Message("that start with {tile}"), -1: Message("that end with {tile}")}
_OTHER_ENDS = {1: Message("that don't start with {tile}"), -1: Message("that don't end with {tile}")}
_BANK_TILES = {
    ("own", "all"): WordingBySide(Message("all your {tiles}"), Message("all its {tiles}")),
    ("own", "best"): WordingBySide(
        PluralMessage("your best {tiles}", "your {count} best {tiles}"),
        PluralMessage("its best {tiles}", "its {count} best {tiles}"),
    ),
    ("own", "worst"): WordingBySide(
        PluralMessage("your lowest {tiles}", "your {count} lowest {tiles}"),
        PluralMessage("its lowest {tiles}", "its {count} lowest {tiles}"),
    ),
    ("enemy", "all"): WordingBySide(Message("all the enemy's {tiles}"), Message("all your {tiles}")),
    ("enemy", "best"): WordingBySide(
        PluralMessage("the enemy's best {tiles}", "the enemy's {count} best {tiles}"),
        PluralMessage("your best {tiles}", "your {count} best {tiles}"),
    ),
    ("enemy", "worst"): WordingBySide(
        PluralMessage("the enemy's lowest {tiles}", "the enemy's {count} lowest {tiles}"),
        PluralMessage("your lowest {tiles}", "your {count} lowest {tiles}"),
    ),
}


def type_noun(name: str) -> str:
    return tr("plain") if name == NEUTRAL else name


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
            active = now.duel.active_types
            tiles = [tile for tile in tiles if (tile.type in active) is typed]
        if self.curse is not None:
            curses = now.curses_of(holder)
            tiles = [tile for tile in tiles if curses.get(tile.id) == self.curse]
        if self.min_value is not None:
            tiles = [tile for tile in tiles if tile.value >= self.min_value]
        return tiles

    @property
    def is_any(self) -> bool:
        """Every tile fits."""
        return not (self.letters or self.types or self.curse or self.min_value) and self.typed is None

    def noun(self, count: int) -> str:
        """Such as "FIRE tile", "vowels" or "tile worth 3 or more"."""
        noun = tr_plural("vowel", "vowels", count) if self._is_vowel else tr_plural("tile", "tiles", count)
        if self.letters and not self._is_vowel:
            noun = tr("{letters} {tiles}", letters=join_or(self.letters), tiles=noun)
        if self.types and self.types != (NEUTRAL,):
            noun = tr("{types} {tiles}", types=join_or(map(type_noun, self.types)), tiles=noun)
        if self.curse:
            noun = tr("{curse} {tiles}", curse=self.curse, tiles=noun)
        if self.typed:
            noun = tr_plural("coloured {tiles}", "coloured {tiles}", count, tiles=noun)
        if self._is_plain:
            noun = tr_plural("plain {tiles}", "plain {tiles}", count, tiles=noun)
        return (
            tr("{tiles} worth {value} or more", tiles=noun, value=self.min_value) if self.min_value else noun
        )

    def one(self) -> str:
        """Such as "a vowel" or "any S tile". A name from the content takes "any", which suits every sound."""
        named = self.curse or self.types or (self.letters and not self._is_vowel)
        if named and not (self.typed or self._is_plain):
            return tr("any {tile}", tile=self.noun(1))
        return tr("a {tile}", tile=self.noun(1))

    @property
    def _is_vowel(self) -> bool:
        return set(self.letters) == set(VOWELS) and not self.types

    @property
    def _is_plain(self) -> bool:
        return self.typed is False or self.types == (NEUTRAL,)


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
        if self.place == -2:
            return tr("second to last")
        return tr("last") if self.place == -1 else tr("{nth} to last", nth=ordinal(-self.place))

    def describe(self) -> str:
        if not self.place:
            return tr("with {tile}", tile=self.one())
        if self.is_any:
            return tr("that reach the {place} letter", place=self.place_name)
        if self.place in _ENDS:
            return _ENDS[self.place](tile=self.one())
        return tr("with {tile} in {place} place", place=self.place_name, tile=self.one())

    def describe_lack(self) -> str:
        if not self.place:
            return tr("with no {tiles}", tiles=self.noun(2))
        if self.is_any:
            return tr("that don't reach the {place} letter", place=self.place_name)
        if self.place in _OTHER_ENDS:
            return _OTHER_ENDS[self.place](tile=self.one())
        return tr("without {tile} in {place} place", place=self.place_name, tile=self.one())


@dataclass(frozen=True, kw_only=True)
class BankTiles(TileFilter):
    """Some of the tiles in a bank. A word's own tiles have left it by then."""

    count: Annotated[int, Field(ge=1, le=MAX_BANK_SIZE)] = 1
    """How many. 12 is all of them."""
    whose: Literal["own", "enemy"] = "own"
    """Whose bank."""
    pick: Literal["best", "worst"] = "best"
    """Those of highest value first, or those of lowest."""

    def describe(self, context: RuleContext) -> str:
        wording = _BANK_TILES[self.whose, "all" if self.count == MAX_BANK_SIZE else self.pick]
        return clause(wording, context, self.count, tiles=self.noun(self.count))
