"""The whole of a duel as plain data: what a save holds, and what the rules read and change."""

from dataclasses import dataclass, field, replace

from wizard_duel.engine.events import Event
from wizard_duel.engine.specs import Setup, Side
from wizard_duel.engine.wizard import Wizard


@dataclass(slots=True, eq=False)
class State:
    setup: Setup
    seed: int
    wizards: dict[str, Wizard]
    order: tuple[str, ...]
    """The seats in the order in which they act."""
    position: int = -1
    """Whose turn it is, as an index into `order`."""
    turn: int = 1
    round: int = 1
    tiles_made: int = 0
    over: bool = False
    winner: Side | None = None
    events: list[Event] = field(default_factory=list)

    @property
    def actor(self) -> Wizard:
        return self.wizards[self.order[self.position]]

    @property
    def sudden_death(self) -> bool:
        return self.round >= self.setup.rules.sudden_death_round

    def living(self, side: str) -> list[Wizard]:
        return [wizard for seat, wizard in self.wizards.items() if seat[0] == side and not wizard.fallen]

    def allies_of(self, wizard: Wizard) -> list[Wizard]:
        """The living wizards of its side, itself included."""
        return self.living(wizard.seat[0])

    def enemies_of(self, wizard: Wizard) -> list[Wizard]:
        return self.living("b" if wizard.seat[0] == "a" else "a")

    def copy(self, seed: int) -> "State":
        wizards = {seat: wizard.copy() for seat, wizard in self.wizards.items()}
        return replace(self, seed=seed, wizards=wizards, events=self.events.copy())
