"""Effects that change the tiles in a bank."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.changes import CurseTiles, DestroyTiles, MarkTiles, NewTile, RewriteTiles, Theft
from wizard_duel.engine.fields import (
    MAX_BANK_SIZE,
    MAX_POINTS,
    CurseName,
    Letter,
    Points,
    SignedPoints,
    Spec,
    TypeName,
)
from wizard_duel.engine.fighter import Fighter
from wizard_duel.engine.language.effect_context import EffectContext, effect
from wizard_duel.engine.language.tile_filters import BankTiles, TileFilter, type_noun
from wizard_duel.engine.language.wording import RuleContext, Wording, WordingBySide, WordingBySign, clause
from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon import WILD
from wizard_duel.messages import Message, tr


@dataclass(frozen=True, kw_only=True)
class RetypeSpec(BankTiles):
    """Tiles that take another type."""

    to: TypeName
    """Their new type."""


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
    count: Annotated[int, Field(ge=1, le=MAX_BANK_SIZE)] = 1
    """How many."""


def _rewrite(
    context: EffectContext, holder: Fighter, tiles: tuple[Tile, ...], change: Callable[[Tile], Tile]
) -> None:
    if tiles:
        context.changes.append(RewriteTiles(holder.seat, tiles, tuple(map(change, tiles))))


def _is_letter(tile: Tile) -> bool:
    return tile.letter != WILD


def _set_type(context: EffectContext, holder: Fighter, tiles: tuple[Tile, ...], kind: str) -> None:
    if not context.now.duel.is_wild(kind):
        _rewrite(context, holder, tiles, lambda tile: tile._replace(type=kind))
    elif tiles and not any(tile.letter == WILD for tile in context.now.tiles_staying(holder)):
        _rewrite(context, holder, tiles[:1], lambda tile: Tile(tile.id, WILD, 0, kind))


def _says_retype(wording: Wording) -> Wording:
    return lambda wanted, context: clause(wording, context, wanted, type=type_noun(wanted.to))


@effect(
    "separate",
    _says_retype(WordingBySide(Message("change {tiles} to {type}"), Message("changes {tiles} to {type}"))),
    [
        {"to": "FIRE", "typed": False},
        {"to": "WILD", "pick": "worst"},
        {"to": "NEUTRAL", "whose": "enemy", "count": 12},
    ],
    default=None,
    words=_says_retype(Message("change {tiles} to {type}", "words")),
)
def retype(context: EffectContext, wanted: RetypeSpec) -> None:
    """Tiles take the type `to`."""
    holder, tiles = context.chosen(wanted, lambda tile: _is_letter(tile) and tile.type != wanted.to)
    _set_type(context, holder, tiles, wanted.to)


def _says_revalue(wording: Wording) -> Wording:
    return lambda wanted, context: clause(wording, context, wanted.by, tiles=wanted.describe(context))


@effect(
    "separate",
    _says_revalue(
        WordingBySign(
            WordingBySide(
                Message("make {tiles} worth {amount} more"), Message("makes {tiles} worth {amount} more")
            ),
            WordingBySide(
                Message("make {tiles} worth {amount} less"), Message("makes {tiles} worth {amount} less")
            ),
        )
    ),
    [{"by": 2, "count": 2}, {"by": -9, "whose": "enemy"}, {"by": 999, "count": 12}],
    default=None,
    words=_says_revalue(
        WordingBySign(
            Message("make {tiles} worth {amount} more", "words"),
            Message("make {tiles} worth {amount} less", "words"),
        )
    ),
)
def revalue(context: EffectContext, wanted: RevalueSpec) -> None:
    """Tiles gain `by` in value, or lose it, down to 0."""

    def revalued(tile: Tile) -> Tile:
        return Tile(tile.id, tile.letter, min(max(tile.value + wanted.by, 0), MAX_POINTS), tile.type)

    _rewrite(
        context, *context.chosen(wanted, lambda tile: _is_letter(tile) and revalued(tile) != tile), revalued
    )


@effect(
    "separate",
    WordingBySide(
        Message("change {tiles} to the next letter of the alphabet"),
        Message("changes {tiles} to the next letter of the alphabet"),
    ),
    [{"whose": "enemy", "count": 2}, {"count": 12}],
    default=None,
)
def shift(context: EffectContext, wanted: BankTiles) -> None:
    """Tiles become the next letter of the alphabet, and the last becomes the first."""

    def shifted(tile: Tile) -> Tile:
        letter = context.now.duel.language.shifted(tile.letter, 1)
        return tile._replace(letter=letter, value=context.now.duel.letter_value(letter))

    _rewrite(context, *context.chosen(wanted, _is_letter), shifted)


def _says_add_tile(wording: Wording) -> Wording:
    def says(wanted: AddTilesSpec, context: RuleContext) -> str:
        kind = TileFilter(
            letters=(wanted.letter,) if wanted.letter else (), types=(wanted.type,) if wanted.type else ()
        )
        tiles = kind.noun(wanted.count)
        if wanted.value is not None:
            tiles = tr("{tiles} worth {value}", tiles=tiles, value=wanted.value)
        return clause(wording, context, wanted.count, things=tiles)

    return says


@effect(
    "separate",
    _says_add_tile(WordingBySide(Message("gain {amount} {things}"), Message("gains {amount} {things}"))),
    [{"type": "FIRE"}, {"letter": "S", "value": 5}, {"type": "WILD", "count": 12}],
    default=None,
    words=_says_add_tile(Message("give you {amount} {things}", "words")),
)
def add_tile(context: EffectContext, wanted: AddTilesSpec) -> None:
    """New tiles join your bank, with any of `letter`, `type` and `value`. If it is full, the lowest go."""
    count = min(context.scaled(wanted.count), MAX_BANK_SIZE)
    context.changes += [
        NewTile(context.owner.seat, wanted.letter or "", wanted.type or "", wanted.value)
    ] * count


@effect(
    "separate",
    WordingBySide(Message("replace {tiles}"), Message("replaces {tiles}")),
    [{"whose": "enemy", "count": 2}, {"count": 12, "pick": "worst"}],
    default=None,
    words=Message("replace {tiles}", "words"),
)
def destroy(context: EffectContext, wanted: BankTiles) -> None:
    """Tiles are destroyed, and new ones take their place."""
    holder, tiles = context.chosen(wanted)
    if tiles:
        context.changes.append(DestroyTiles(holder.seat, tiles))


@effect(
    "separate",
    WordingBySide(Message("steal {tiles}"), Message("steals {tiles}")),
    [{"whose": "enemy", "letters": ["A", "E", "I", "O", "U"]}, {"whose": "enemy", "count": 12}],
    default=None,
    words=Message("steal {tiles}", "words"),
)
def snatch(context: EffectContext, wanted: BankTiles) -> None:
    """Steals the enemy's tiles, typed or not. It needs `whose: enemy`."""
    holder, tiles = context.chosen(wanted, _is_letter)
    if tiles and holder is context.enemy:
        context.changes.append(Theft(holder.seat, tiles))


@effect(
    "separate",
    WordingBySide(
        Message("keep the letters that you knock out"), Message("keeps the letters that it knocks out")
    ),
    [True],
    default=False,
    needs_word=True,
)
def keep_knocked_out(context: EffectContext, _: bool) -> None:
    """The letters that the word knocks out of a chant join your bank."""
    context.changes += [NewTile(context.owner.seat, letter) for letter in context.now.knocked_out]


def _beside(context: EffectContext, is_source: Callable[[Tile], bool]) -> Iterator[Tile]:
    """One's own tiles that stand next to a source."""
    tiles, free = context.owner.bank.tiles, context.untouched(context.owner)
    for at, tile in enumerate(tiles):
        if is_source(tile):
            yield from (
                each for each in (*tiles[at + 1 : at + 2], *tiles[max(at - 1, 0) : at]) if each in free
            )


@effect(
    "separate",
    lambda kind, context: clause(
        WordingBySide(
            Message("spread {type} from one tile to a plain tile beside it"),
            Message("spreads {type} from one tile to a plain tile beside it"),
        ),
        context,
        type=type_noun(kind),
    ),
    ["POISON", "FIRE"],
    default=None,
)
def spread(context: EffectContext, kind: TypeName) -> None:
    """In your bank, a plain neighbour of a tile of this type takes the type."""
    active = context.now.duel.active_types
    plain = [tile for tile in _beside(context, lambda tile: tile.type == kind) if tile.type not in active]
    _set_type(context, context.owner, tuple(plain[:1]), kind)


def _says_curse(wording: Wording) -> Wording:
    return lambda wanted, context: clause(wording, context, wanted, name=wanted.name)


@effect(
    "separate",
    _says_curse(WordingBySide(Message("curse {tiles} with {name}"), Message("curses {tiles} with {name}"))),
    [
        {"name": "stone", "whose": "enemy", "count": 2},
        {"name": "rot"},
        {"name": "stone", "whose": "enemy", "count": 12},
    ],
    default=None,
    words=_says_curse(Message("curse {tiles} with {name}", "words")),
)
def curse(context: EffectContext, wanted: CurseTilesSpec) -> None:
    """Tiles that have no curse take the one in `name`."""
    cursed = (context.owner if wanted.whose == "own" else context.enemy).bank.curses
    holder, tiles = context.chosen(wanted, lambda tile: tile.id not in cursed)
    if tiles:
        context.changes.append(CurseTiles(holder.seat, tiles, wanted.name))


@effect(
    "separate",
    WordingBySide(Message("spread {name} to the next tile"), Message("spreads {name} to the next tile")),
    ["rot"],
    default=None,
)
def spread_curse(context: EffectContext, name: CurseName) -> None:
    """In your bank, a neighbour of a tile with this curse takes the curse."""
    curses, left = context.owner.bank.curses, context.now.tiles_staying(context.owner)
    neighbours = _beside(context, lambda tile: curses.get(tile.id) == name and tile in left)
    if uncursed := [tile for tile in neighbours if tile.id not in curses]:
        context.changes.append(CurseTiles(context.owner.seat, (uncursed[0],), name))


@effect(
    "separate",
    WordingBySide(
        Message("free {tiles} from curses, fire and frost"),
        Message("frees {tiles} from curses, fire and frost"),
    ),
    [{"count": 12}, {"curse": "stone"}],
    default=None,
    words=Message("free {tiles} from curses, fire and frost", "words"),
)
def purify(context: EffectContext, wanted: BankTiles) -> None:
    """Tiles lose their curses, and stop burning or thaw."""
    bank = (context.owner if wanted.whose == "own" else context.enemy).bank
    marked = bank.burning | bank.frozen
    holder, tiles = context.chosen(wanted, lambda tile: tile.id in bank.curses or tile.id in marked)
    if cursed := tuple(tile for tile in tiles if tile.id in bank.curses):
        context.changes.append(CurseTiles(holder.seat, cursed, ""))
    if cleared := tuple(tile for tile in tiles if tile.id in marked):
        context.changes.append(MarkTiles(holder.seat, cleared, "clear"))
