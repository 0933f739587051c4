"""Typed words as moves. What makes no move raises `IllegalMoveError`, which says what to type."""

import re

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.moves import Action, IllegalMoveError, Move, TilesError
from wizard_duel.lexicon import MAX_LENGTH
from wizard_duel.phrases import listed, unaccented

_SEAT = r"(?: (?:at )?(?P<seat>[ab]\d))?"
_SPARKS = r"(?: (?:with )?(?P<sparks>[0-9]{1,2}|no) sparks?)?"
_SPELL = re.compile(rf"(?P<word>[a-z]{{1,{MAX_LENGTH}}}){_SEAT}{_SPARKS}")
_USE = re.compile(rf"(?P<name>.+?){_SEAT}")


def default_target(duel: Duel) -> str:
    return most_hurt([enemy for enemy in duel.enemies if enemy.chant] or duel.enemies).seat


def spell(duel: Duel, action: Action, words: list[str]) -> Move:
    typed = _SPELL.fullmatch(" ".join(words))
    if typed is None:
        raise IllegalMoveError(f"type a word of up to {MAX_LENGTH} letters, with a seat if you like, or help")
    sparks = int(typed["sparks"].replace("no", "0")) if typed["sparks"] else None
    return Move(action, typed["word"], typed["seat"] or default_target(duel), sparks=sparks)


def names_an_item(after_use: list[str]) -> bool:
    """USE is a word too, so by itself, or with only a seat and sparks, it is cast."""
    return not _SPELL.fullmatch(" ".join(["use", *after_use]))


def use(duel: Duel, words: list[str]) -> Move:
    """An item goes by its id, its name, or any part of its name that no other has."""
    typed, items = _USE.fullmatch(" ".join(words)), duel.items()
    assert typed is not None
    wanted, names = typed["name"], {item.id: unaccented(item.name).lower() for item in items}
    found = [key for key, name in names.items() if wanted in (key, name)]
    found = found or [key for key, name in names.items() if wanted in name]
    if len(found) != 1:
        choice = listed([item.name for item in items], "or") if items else ""
        raise IllegalMoveError(
            f"say which to use: {choice}" if items else "you have no potion or ability to use"
        )
    return Move("use", target=typed["seat"] or default_target(duel), item=found[0])


def swap(duel: Duel, letters: str) -> Move:
    """Of two tiles with one letter, a burning or cursed one goes first, then a plain one."""
    bank, active = duel.actor.bank, duel.setup.active_types
    spoilt = bank.burning.union(bank.curses)
    left = sorted(bank.tiles, key=lambda tile: (tile.id not in spoilt, tile.type in active))
    ids = []
    for letter in letters.replace(",", ""):
        tile = next((tile for tile in left if tile.letter == letter), None)
        if tile is None:
            raise TilesError(f"you have no {ascii(letter)[1:-1]} left to swap")
        left.remove(tile)
        ids.append(tile.id)
    return Move("swap", tiles=tuple(ids))
