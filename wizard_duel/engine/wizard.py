"""A wizard as it stands in a duel."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from wizard_duel.engine.chant import Chant
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.engine.tiles import Bank


@dataclass(slots=True, eq=False)
class Wizard:
    seat: str
    spec: WizardSpec
    health: int
    shield: int = 0
    poison: int = 0
    bank: Bank = field(default_factory=Bank)
    chant: Chant | None = None
    words: tuple[str, ...] = ()
    """The words that it has cast or chanted so far."""
    bag: str = ""
    """The letters left in its bag, in alphabetical order."""
    deals: int = 0
    turns: int = 0
    fallen: bool = False

    @property
    def max_health(self) -> int:
        return self.spec.health

    @property
    def last_word(self) -> str:
        return self.words[-1] if self.words else ""

    def copy(self) -> "Wizard":
        return replace(self, bank=replace(self.bank, tiles=self.bank.tiles.copy()))


def most_hurt(wizards: Iterable[Wizard]) -> Wizard:
    return min(wizards, key=lambda wizard: wizard.health / wizard.spec.health)
