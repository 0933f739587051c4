"""A wizard in a duel: how it stands, and what it is."""

from dataclasses import dataclass, fields
from operator import attrgetter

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

    def copy(self) -> "Wizard":
        twin = Wizard(**dict(zip(_FIELDS, _values(self), strict=True)))
        twin.statuses, twin.bank = self.statuses.copy(), self.bank.copy()
        return twin


_FIELDS = [each.name for each in fields(Wizard)]
_values = attrgetter(*_FIELDS)
