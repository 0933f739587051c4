"""Every rule in the content, found by its type, so that those in a new part of the content are found too."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from typing import NamedTuple

from wizard_duel.content.reader.nodes import KeyPath
from wizard_duel.engine.language import Condition, Effects, Trait


class LikelyMistake(NamedTuple):
    """Something that loads and can never work."""

    path: KeyPath
    message: str


class WrittenRule(NamedTuple):
    """Any spec that has effects: a trait, a threat, a potion or a letter type."""

    path: KeyPath
    spec: object
    when: Condition
    effects: Effects

    @property
    def trait(self) -> Trait | None:
        return self.spec if isinstance(self.spec, Trait) else None

    @property
    def conditions(self) -> Iterator[tuple[KeyPath, Condition]]:
        """Its `when`, and those inside that."""
        return _nested((*self.path, "when"), self.when)


@dataclass(frozen=True)
class RuleOwner:
    """An entry with an id, and the rules written in it."""

    path: KeyPath
    spec: object
    rules: list[WrittenRule] = field(default_factory=list)


def rule_owners(content: object) -> list[RuleOwner]:
    """Every entry, whether or not it has rules."""
    owners = [RuleOwner((), content)]

    def visit(value: object, path: KeyPath, owner: RuleOwner) -> None:
        if isinstance(value, tuple):
            for at, each in enumerate(value):
                if not isinstance(each, str):
                    visit(each, (*path, at), owner)
        elif isinstance(value, dict):
            for key, each in value.items():
                if is_dataclass(each):
                    owners.append(RuleOwner((*path, key), each))
                    visit(each, (*path, key), owners[-1])
        elif isinstance(effects := getattr(value, "effects", None), Effects):
            owner.rules.append(WrittenRule(path, value, getattr(value, "when", Condition()), effects))
        elif is_dataclass(value):
            for each in fields(value):
                visit(getattr(value, each.name), (*path, each.name), owner)

    visit(content, (), owners[0])
    return owners


def _nested(path: KeyPath, when: Condition) -> Iterator[tuple[KeyPath, Condition]]:
    yield path, when
    for key in ("any", "all"):
        for at, part in enumerate(getattr(when, key)):
            yield from _nested((*path, key, at), part)
    if opposite := getattr(when, "not"):
        yield from _nested((*path, "not"), opposite)
