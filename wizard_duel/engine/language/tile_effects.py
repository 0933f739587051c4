"""Effects that change the tiles in a bank."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.changes import CurseTiles, DestroyTiles, MarkTiles, NewTile, RewriteTiles, Theft
from wizard_duel.engine.fields import NEUTRAL, CurseName, Letter, Points, SignedPoints, Spec, TypeName
from wizard_duel.engine.fighter import Fighter
from wizard_duel.engine.language.effect_context import EffectContext, effect
from wizard_duel.engine.language.tile_filters import BankTiles
from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon import ALPHABET, WILD
from wizard_duel.phrases import with_article

_MAX_VALUE = 999
_MAX_NEW_TILES = 12


@dataclass(frozen=True, kw_only=True)
class RetypeSpec(BankTiles):
    """Tiles that take another type."""

    to: TypeName
    """Their new type."""

    def says(self) -> str:
        tile = f"{'plain' if self.to == NEUTRAL else self.to} tile"
        return (
            f"[turn|it turns] {self.describe()} into {with_article(tile) if self.count == 1 else f'{tile}s'}"
        )


@dataclass(frozen=True, kw_only=True)
class RevalueSpec(BankTiles):
    """Tiles that change in value."""

    by: SignedPoints
    """Added to the value of each."""


@dataclass(frozen=True, kw_only=True)
class CurseTilesSpec(BankTiles):
    """Tiles that take a curse."""

    name: CurseName
    """The curse."""


@dataclass(frozen=True, kw_only=True)
class AddTilesSpec(Spec):
    """New tiles. What is left out is dealt as usual."""

    letter: Letter | None = None
    """Their letter."""
    type: TypeName | None = None
    """Their type."""
    value: Points | None = None
    """Their value."""
    count: Annotated[int, Field(ge=1, le=_MAX_NEW_TILES)] = 1
    """How many."""

    def describe(self) -> str:
        noun = " ".join(filter(None, [self.letter, self.type, "tile"]))
        tiles = with_article(noun) if self.count == 1 else f"{self.count} {noun}s"
        return f"[gain|it gains] {tiles}" + ("" if self.value is None else f" worth {self.value}")


def _rewrite(
    work: EffectContext, holder: Fighter, tiles: tuple[Tile, ...], change: Callable[[Tile], Tile]
) -> None:
    if tiles:
        work.changes.append(RewriteTiles(holder.seat, tiles, tuple(map(change, tiles))))


def _is_letter(tile: Tile) -> bool:
    return tile.letter != WILD


def _set_type(work: EffectContext, holder: Fighter, tiles: tuple[Tile, ...], kind: str) -> None:
    if not work.now.scene.is_wild(kind):
        _rewrite(work, holder, tiles, lambda tile: tile._replace(type=kind))
    elif tiles and not any(tile.letter == WILD for tile in work.now.left(holder)):
        _rewrite(work, holder, tiles[:1], lambda tile: Tile(tile.id, WILD, 0, kind))


@effect(
    "after",
    RetypeSpec.says,
    [
        {"to": "FIRE", "typed": False},
        {"to": "WILD", "pick": "worst"},
        {"to": "NEUTRAL", "whose": "enemy", "count": 12},
    ],
    default=None,
)
def retype(work: EffectContext, wanted: RetypeSpec) -> None:
    """Tiles take the type `to`."""
    holder, tiles = work.chosen(wanted, lambda tile: _is_letter(tile) and tile.type != wanted.to)
    _set_type(work, holder, tiles, wanted.to)


@effect(
    "after",
    lambda wanted: f"{wanted.by:+} value to {wanted.describe()}",
    [{"by": 2, "count": 2}, {"by": -9, "whose": "enemy"}, {"by": 999, "count": 12}],
    default=None,
)
def revalue(work: EffectContext, wanted: RevalueSpec) -> None:
    """Tiles gain `by` in value, or lose it, down to 0."""

    def revalued(tile: Tile) -> Tile:
        return Tile(tile.id, tile.letter, min(max(tile.value + wanted.by, 0), _MAX_VALUE), tile.type)

    _rewrite(work, *work.chosen(wanted, lambda tile: _is_letter(tile) and revalued(tile) != tile), revalued)


@effect(
    "after",
    lambda wanted: f"[move|it moves] {wanted.describe()} one letter on",
    [{"whose": "enemy", "count": 2}, {"count": 12}],
    default=None,
)
def shift(work: EffectContext, wanted: BankTiles) -> None:
    """Tiles become the next letter of the alphabet, and Z becomes A."""

    def shifted(tile: Tile) -> Tile:
        letter = ALPHABET[(ALPHABET.index(tile.letter) + 1) % len(ALPHABET)]
        return tile._replace(letter=letter, value=work.now.scene.letter_value(letter))

    _rewrite(work, *work.chosen(wanted, _is_letter), shifted)


@effect(
    "after",
    AddTilesSpec.describe,
    [{"type": "FIRE"}, {"letter": "S", "value": 5}, {"type": "WILD", "count": 12}],
    default=None,
)
def add_tile(work: EffectContext, wanted: AddTilesSpec) -> None:
    """New tiles join one's bank, with any of `letter`, `type` and `value`. If it is full, the lowest go."""
    count = min(work.scaled(wanted.count), _MAX_NEW_TILES)
    work.changes += [NewTile(work.owner.seat, wanted.letter or "", wanted.type or "", wanted.value)] * count


@effect(
    "after",
    lambda wanted: f"[replace|it replaces] {wanted.describe()}",
    [{"whose": "enemy", "count": 2}, {"count": 12, "pick": "worst"}],
    default=None,
)
def destroy(work: EffectContext, wanted: BankTiles) -> None:
    """Tiles are destroyed, and new ones take their place."""
    holder, tiles = work.chosen(wanted)
    if tiles:
        work.changes.append(DestroyTiles(holder.seat, tiles))


@effect(
    "after",
    lambda wanted: f"[snatch|it snatches] {wanted.describe()}",
    [{"whose": "enemy", "letters": ["A", "E", "I", "O", "U"]}, {"whose": "enemy", "count": 12}],
    default=None,
)
def snatch(work: EffectContext, wanted: BankTiles) -> None:
    """Steals the enemy's tiles, typed or not. It needs `whose: enemy`."""
    holder, tiles = work.chosen(wanted, _is_letter)
    if tiles and holder is work.enemy:
        work.changes.append(Theft(holder.seat, tiles))


@effect("after", "[keep|it keeps] the letters knocked out", [True], default=False, needs_word=True)
def keep_knocked_out(work: EffectContext, _: bool) -> None:
    """The letters that the word knocks out of a chant join one's bank."""
    work.changes += [NewTile(work.owner.seat, letter) for letter in work.now.knocked_out]


def _beside(work: EffectContext, is_source: Callable[[Tile], bool]) -> Iterator[Tile]:
    """One's own tiles that stand next to a source."""
    tiles, free = work.owner.bank.tiles, work.untouched(work.owner)
    for at, tile in enumerate(tiles):
        if is_source(tile):
            yield from (
                each for each in (*tiles[at + 1 : at + 2], *tiles[max(at - 1, 0) : at]) if each in free
            )


@effect("after", "a plain tile next to a {0} tile becomes one too", ["POISON", "FIRE"], default=None)
def spread(work: EffectContext, kind: TypeName) -> None:
    """In one's own bank, a plain neighbour of a tile of this type takes the type."""
    active = work.now.scene.active_types
    plain = [tile for tile in _beside(work, lambda tile: tile.type == kind) if tile.type not in active]
    _set_type(work, work.owner, tuple(plain[:1]), kind)


@effect(
    "after",
    lambda wanted: f"[curse|it curses] {wanted.describe()} with {wanted.name}",
    [
        {"name": "stone", "whose": "enemy", "count": 2},
        {"name": "rot"},
        {"name": "stone", "whose": "enemy", "count": 12},
    ],
    default=None,
)
def curse(work: EffectContext, wanted: CurseTilesSpec) -> None:
    """Tiles that have no curse take the one in `name`."""
    cursed = (work.owner if wanted.whose == "own" else work.enemy).bank.curses
    holder, tiles = work.chosen(wanted, lambda tile: tile.id not in cursed)
    if tiles:
        work.changes.append(CurseTiles(holder.seat, tiles, wanted.name))


@effect("after", "{} spreads to the next tile", ["rot"], default=None)
def spread_curse(work: EffectContext, name: CurseName) -> None:
    """In one's own bank, a neighbour of a tile with this curse takes the curse."""
    curses, left = work.owner.bank.curses, work.now.left(work.owner)
    neighbours = _beside(work, lambda tile: curses.get(tile.id) == name and tile in left)
    if sound := [tile for tile in neighbours if tile.id not in curses]:
        work.changes.append(CurseTiles(work.owner.seat, (sound[0],), name))


@effect(
    "after",
    lambda wanted: f"[free|it frees] {wanted.describe()} of curses, fire and frost",
    [{"count": 12}, {"curse": "stone"}],
    default=None,
)
def purify(work: EffectContext, wanted: BankTiles) -> None:
    """Tiles lose their curses, and stop burning or thaw."""
    bank = (work.owner if wanted.whose == "own" else work.enemy).bank
    marked = bank.burning | bank.frozen
    holder, tiles = work.chosen(wanted, lambda tile: tile.id in bank.curses or tile.id in marked)
    if cursed := tuple(tile for tile in tiles if tile.id in bank.curses):
        work.changes.append(CurseTiles(holder.seat, cursed, ""))
    if cleared := tuple(tile for tile in tiles if tile.id in marked):
        work.changes.append(MarkTiles(holder.seat, cleared, "clear"))
