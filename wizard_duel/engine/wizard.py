"""A wizard in a duel: its state and its spec."""

from dataclasses import dataclass, replace

from wizard_duel.engine.fighter import Fighter
from wizard_duel.engine.specs import WizardSpec


@dataclass(slots=True, eq=False, kw_only=True)
class Wizard(Fighter):
    spec: WizardSpec
    bag: str = ""
    """The letters left in its bag, in alphabetical order."""
    deals: int = 0
    step: int = 0
    """How far a monster is through its pattern."""
    waiting: bool = False
    """It has yet to be summoned, and counts as fallen until then."""

    @property
    def has_teeth(self) -> bool:
        return self.spec.is_monster

    @property
    def has_deadly_chant(self) -> bool:
        """Its hanging chant lands in full unless it is shattered."""
        return bool(self.chant and self.chant.threat >= 0 and self.spec.pattern[self.chant.threat].deadly)

    def copy(self) -> "Wizard":
        return replace(self, statuses=self.statuses.copy(), bank=self.bank.copy())
