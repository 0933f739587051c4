"""What the table points out to a person who is choosing a move."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wizard_duel.engine.events import Source, Step
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.toolkit.theme import Colour


class RuleKey(NamedTuple):
    seat: str
    source: Source
    name: str
    """A trait's name, or the id of a relic, status or curse."""


def notes_by_rule(steps: Sequence[Step]) -> dict[RuleKey, str]:
    """What each rule adds in these steps. A relic may have several."""
    notes: dict[RuleKey, str] = {}
    for step in steps:
        key = RuleKey(step.seat, step.source, step.id or step.name)
        notes[key] = f"{notes.get(key, '')} {step.note.removesuffix(' damage')}".strip()
    return notes


class Weakened(NamedTuple):
    """The target's chant, as the word on the line would leave it."""

    damage: int
    needed: int
    effects: str


@dataclass
class Highlights:
    target: str = ""
    glows: Mapping[ShownTile, Colour] = field(default_factory=dict)
    losses: Mapping[str, int] = field(default_factory=dict)
    """The health that the word on the line would take, by seat."""
    weakened: Weakened | None = None
    sparked: Sequence[ShownTile] = ()
    """The letters of the target's chant that sparks would knock out."""
    firing: Mapping[RuleKey, str] = field(default_factory=dict)
    """The rules that it would fire, with what each would add."""
    only_if_chanted: Collection[RuleKey] = ()
    """Those of them that a cast would not."""
