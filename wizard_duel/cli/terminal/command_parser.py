"""Parses typed lines into a seat's commands. A bad line raises `IllegalMoveError`, saying what to type."""

import re
from collections.abc import Sequence
from typing import Literal

from wizard_duel.engine.moves import IllegalMoveError
from wizard_duel.lexicon import MAX_LENGTH, unaccented
from wizard_duel.messages import join_or, tr
from wizard_duel.seat.commands import AimAt, SpellWord, UseItem
from wizard_duel.seat.view import ItemView

_SEAT = r"(?: (?:at )?(?P<seat>[ab]\d))?"
_SPARKS = r"(?: (?:with )?(?P<sparks>[0-9]{1,2}|no) sparks?)?"
_SPELL = re.compile(rf"(?P<word>[^\W\d_]{{1,{MAX_LENGTH}}}){_SEAT}{_SPARKS}")
_USE = re.compile(rf"(?P<name>.+?){_SEAT}")


def spell(action: Literal["cast", "chant"], words: list[str]) -> tuple[AimAt, SpellWord]:
    typed = _SPELL.fullmatch(" ".join(words))
    if typed is None:
        raise IllegalMoveError(
            tr("Type a word of up to {most} letters, with a seat if you like, or help.", most=MAX_LENGTH)
        )
    sparks = int(typed["sparks"].replace("no", "0")) if typed["sparks"] else None
    return AimAt(typed["seat"] or ""), SpellWord(typed["word"], action, sparks)


def has_an_object(after_command: list[str]) -> bool:
    """CAST, CHANT and USE are words too. With only a seat and sparks after one, it is the word to spell."""
    return not _SPELL.fullmatch(" ".join(["word", *after_command]))


def use(items: Sequence[ItemView], words: list[str]) -> tuple[AimAt, UseItem]:
    """An item goes by its id, its name, or any part of its name that no other has."""
    if not items:
        raise IllegalMoveError(tr("You have no potion or ability to use."))
    typed = _USE.fullmatch(" ".join(words))
    assert typed is not None
    wanted, names = unaccented(typed["name"]), {item.id: unaccented(item.name).lower() for item in items}
    found = [key for key, name in names.items() if wanted in (key, name)]
    found = found or [key for key, name in names.items() if wanted in name]
    if len(found) != 1:
        raise IllegalMoveError(tr("Say which to use: {items}.", items=join_or(item.name for item in items)))
    return AimAt(typed["seat"] or ""), UseItem(found[0])
