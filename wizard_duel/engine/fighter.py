"""The part of a wizard's state that conditions and effects may look at."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from wizard_duel.engine.chant import Chant
from wizard_duel.engine.tiles import Bank

POISON, SHIELD = "poison", "shield"


@dataclass(slots=True, eq=False)
class Fighter:
    seat: str
    max_health: int
    health: int
    statuses: dict[str, int] = field(default_factory=dict)
    """The stacks of each status that it has. A status with no stacks is left out."""
    bank: Bank = field(default_factory=Bank)
    chant: Chant | None = None
    sparks: int = 0
    phase: int = 1
    words: tuple[str, ...] = ()
    """The words that it has cast or chanted so far."""
    turns: int = 0
    fallen: bool = False
    guards: tuple[int, ...] = ()
    """The strength left in each guard of its spec. One that is down has 0."""

    @property
    def side(self) -> str:
        """`a` or `b`, which is the first letter of every seat."""
        return self.seat[0]

    @property
    def standing_guards(self) -> list[int]:
        return [place for place, strength in enumerate(self.guards) if strength]

    @property
    def shield(self) -> int:
        return self.statuses.get(SHIELD, 0)

    @property
    def poison(self) -> int:
        return self.statuses.get(POISON, 0)

    @property
    def has_teeth(self) -> bool:
        return False

    @property
    def last_word(self) -> str:
        return self.words[-1] if self.words else ""

    def set_status(self, status: str, stacks: int) -> None:
        if stacks > 0:
            self.statuses[status] = stacks
        else:
            self.statuses.pop(status, None)


SomeFighter = TypeVar("SomeFighter", bound=Fighter)


def most_hurt(fighters: Sequence[SomeFighter]) -> SomeFighter:
    if len(fighters) == 1:
        return fighters[0]
    return min(fighters, key=lambda fighter: fighter.health / fighter.max_health)
