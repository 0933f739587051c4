"""What a wizard can do on its turn, and the reasons why it sometimes can't."""

import reprlib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, Self

from wizard_duel.engine.effective_rules import rules_of
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.items import Item, items_of
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile, TilePicker
from wizard_duel.engine.wizard import Wizard
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import MAX_LENGTH, MIN_LENGTH, WILD, Lexicon
from wizard_duel.messages import Message, join_or, tr_plural

Action = Literal["cast", "chant", "swap", "use"]

_REFUSALS = {
    "over": Message("The duel is over."),
    "must_chant": Message("{name} can only chant."),
    "too_short": Message("A word needs at least {least} letters."),
    "not_letters": Message("A word is at most {most} letters, each from {letters}."),
    "sealed": Message("The letter {letter} is sealed."),
    "missing_letters": Message("The usable tiles don't spell {word}."),
    "wrong_tiles": Message("Those tiles don't spell {word}."),
    "missing_tile": Message("Tile {tile} is not in the bank, or is used twice."),
    "frozen": Message("The {letter} is frozen."),
    "locked": Message("The {letter} is under {curse}."),
    "unknown_word": Message("{word} is not in the word list."),
    "wrong_target": Message("{seat!r} is not a living enemy: choose {choices}."),
    "wrong_item": Message("{item!r} is no potion or ability that can be used now: choose {choices}."),
    "no_items": Message("{item!r} is no potion or ability that can be used now: there is none."),
    "no_chant": Message("Sparks are spent with a cast at a wizard who is chanting."),
}


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    word: str = ""
    target: str | None = None
    """An enemy's seat, such as `b1`. Left out, it is the most hurt enemy."""
    tiles: tuple[int, ...] = ()
    """The ids of the tiles to swap, or of those that spell the word. A word may leave them out."""
    sparks: int | None = None
    """How many sparks to spend with a cast. Left out, they are spent only when that completes a shatter."""
    item: str = ""
    """The id of the potion or ability to use."""


class IllegalMoveError(WizardDuelError):
    """The move breaks a rule. The duel is unchanged. The message is a whole sentence."""

    def __init__(self, message: str, reason: str = "", **facts: object) -> None:
        super().__init__(message)
        self.reason = reason
        """The id of the rule, such as `sealed`. Empty for a malformed move."""
        self.facts = facts
        """The values that the message names, such as `letter`."""

    @classmethod
    def because(cls, reason: str, **facts: object) -> Self:
        return cls(_REFUSALS[reason](**facts), reason, **facts)


class UnknownWordError(IllegalMoveError):
    """The letters are not in the word list."""


class TilesError(IllegalMoveError):
    """The bank's usable tiles don't allow the move."""


class TargetError(IllegalMoveError):
    """The target is not a living enemy."""


def tile_picker_for(state: State, wizard: Wizard) -> TilePicker:
    """Of two tiles with one letter, it spends a burning or cursed one first, then a typed one."""
    bank, active = wizard.bank, state.setup.active_types
    tiles = sorted(bank.usable, key=lambda tile: tile.type not in active)
    if bank.burning or bank.curses:
        tiles.sort(key=lambda tile: tile.id not in bank.burning and tile.id not in bank.curses)
    return TilePicker(tiles)


def checked_swap(state: State, move: Move) -> tuple[Tile, ...]:
    _check_form(state, move)
    if move.word:
        raise IllegalMoveError('a swap takes the ids of tiles and no word, as in Move("swap", tiles=(4, 9))')
    return _tiles_by_id(state.actor, move.tiles)


def checked_word(state: State, lexicon: Lexicon, move: Move) -> tuple[str, tuple[Tile, ...], Wizard]:
    """The word, tiles and target of a legal cast or chant."""
    _check_form(state, move)
    actor, word = state.actor, state.language.fold(move.word)
    if move.action not in ("cast", "chant"):
        raise IllegalMoveError(f"a word is cast or chanted, and {move.action!r} is neither")
    if move.action == "cast" and rules_of(state, actor).must_chant:
        raise IllegalMoveError.because("must_chant", name=actor.spec.name)
    if len(word) < MIN_LENGTH:
        raise IllegalMoveError.because("too_short", least=MIN_LENGTH)
    if len(word) > MAX_LENGTH or not state.language.spells(word):
        raise UnknownWordError.because("not_letters", most=MAX_LENGTH, letters=state.language.letters_named)
    for letter in actor.bank.forbidden:
        if letter in word:
            raise TilesError.because("sealed", letter=letter)
    tiles = _tiles_by_id(actor, move.tiles) if move.tiles else tile_picker_for(state, actor).spell(word)
    if tiles is None:
        raise TilesError.because("missing_letters", word=word)
    if len(tiles) != len(word):
        raise TilesError.because("wrong_tiles", word=word)
    for tile, letter in zip(tiles, word, strict=True):
        if tile.letter != letter and tile.letter != WILD:
            raise TilesError.because("wrong_tiles", word=word)
        if tile.id in actor.bank.frozen:
            raise TilesError.because("frozen", letter=tile.letter)
        if tile.id in actor.bank.locked:
            curse = state.setup.curses[actor.bank.curses[tile.id]]
            raise TilesError.because("locked", letter=tile.letter, curse=curse.name)
    if not lexicon.accepts(word):
        raise UnknownWordError.because("unknown_word", word=word)
    target = _target(state, move.target)
    if move.sparks is not None:
        _check_sparks(move, actor, target)
    return word, tiles, target


def checked_use(state: State, move: Move) -> tuple[Item, Wizard]:
    _check_form(state, move)
    if move.action != "use":
        raise IllegalMoveError(f"an item is used, and {move.action!r} is not 'use'")
    items = items_of(state, state.actor)
    for item in items:
        if item.id == move.item:
            return item, _target(state, move.target)
    if not items:
        raise IllegalMoveError.because("no_items", item=move.item)
    raise IllegalMoveError.because("wrong_item", item=move.item, choices=join_or(item.id for item in items))


def _check_sparks(move: Move, actor: Wizard, target: Wizard) -> None:
    if not _is_id(move.sparks) or move.sparks is None or move.sparks < 0:
        raise IllegalMoveError(f"sparks are a whole number from 0, not {move.sparks!r}")
    if move.sparks > actor.sparks:
        message = tr_plural(
            "{name} holds {count} spark, not {wanted}.",
            "{name} holds {count} sparks, not {wanted}.",
            actor.sparks,
            name=actor.spec.name,
            wanted=move.sparks,
        )
        raise IllegalMoveError(message, "too_few_sparks", held=actor.sparks, wanted=move.sparks)
    if move.sparks and (move.action != "cast" or target.chant is None):
        raise IllegalMoveError.because("no_chant")


def check_is_move(move: object) -> None:
    if not isinstance(move, Move):
        raise IllegalMoveError(f'a move is a Move, such as Move("cast", "BREAD"), not {reprlib.repr(move)}')


def _check_form(state: State, move: Move) -> None:
    """What every move must satisfy. A bot may be written without a type checker."""
    check_is_move(move)
    if state.over:
        raise IllegalMoveError.because("over")
    if not isinstance(move.word, str):
        raise UnknownWordError(f"a word is text, not {type(move.word).__name__}")
    if not (move.target is None or isinstance(move.target, str)):
        raise TargetError(f"a target is a seat such as 'b1', not {type(move.target).__name__}")
    # An iterator would be used up by a preview, and then play as no tiles at all.
    if not (isinstance(move.tiles, Collection) and all(map(_is_id, move.tiles))):
        raise TilesError("tiles are a tuple of ids, such as (tile.id,)")


def _is_id(value: object) -> bool:
    return hasattr(value, "__index__")  # As an int has, and numpy's integers too.


def _tiles_by_id(wizard: Wizard, ids: tuple[int, ...]) -> tuple[Tile, ...]:
    left = {tile.id: tile for tile in wizard.bank.tiles}
    try:
        return tuple([left.pop(each) for each in ids])
    except KeyError as error:
        raise TilesError.because("missing_tile", tile=error.args[0]) from None


def _target(state: State, seat: str | None) -> Wizard:
    enemies = state.enemies_of(state.actor)
    if seat is None:
        return most_hurt(enemies)
    for enemy in enemies:
        if enemy.seat == seat:
            return enemy
    raise TargetError.because("wrong_target", seat=seat, choices=join_or(each.seat for each in enemies))
