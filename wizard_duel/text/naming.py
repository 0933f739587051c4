"""Puts the names that players see in place of the ids that a rule is written with."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from wizard_duel.engine.fields import NEUTRAL, Named
from wizard_duel.engine.fighter import POISON, SHIELD
from wizard_duel.engine.references import renamed
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.specs import LetterType
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.messages import Message, tr

SomeSpec = TypeVar("SomeSpec")
_COMMON_STATUSES = {POISON: Message("{amount:,} poison"), SHIELD: Message("{amount:,} shield")}


class NameSource(Protocol):
    """The content, or a duel's setup."""

    @property
    def rules(self) -> Rules: ...
    @property
    def statuses(self) -> Mapping[str, StatusSpec]: ...
    @property
    def curses(self) -> Mapping[str, CurseSpec]: ...
    @property
    def letter_types(self) -> Mapping[str, LetterType]: ...


def with_names(spec: SomeSpec, names: NameSource) -> SomeSpec:
    """A copy with names in place of ids. It is for describing, and can't be played."""

    def name_of(kind: Named, key: str) -> str:
        if kind == "status" and key in names.statuses:
            return names.statuses[key].name or key
        if kind == "curse" and key in names.curses:
            return names.curses[key].name or key
        if kind == "letter type" and key != NEUTRAL:  # A rule has its own wording for plain tiles.
            return type_name(key, names)
        return id_as_text(key) if kind in ("status", "curse", "list") else key

    return renamed(spec, name_of)


def type_name(key: str, names: NameSource) -> str:
    """In capitals, which tells the tile POISON from the status Poison."""
    return (names.letter_types[key].name.upper() if key in names.letter_types else "") or key


def describe_stacks(amount: int, status: str, names: NameSource) -> str:
    """Such as "2 Fatigue". Poison and shield are common nouns, as in every rule."""
    if status in _COMMON_STATUSES:
        return _COMMON_STATUSES[status](amount=amount)
    return tr("{amount:,} {status}", amount=amount, status=names.statuses[status].name or status)


def id_as_text(key: str) -> str:
    """The text for an id that has no name, such as a list's."""
    return key.replace("_", " ")
