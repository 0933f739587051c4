"""A place on an act's map."""

from dataclasses import dataclass
from typing import Literal

from wizard_duel.content.schema.campaign_rules import Battle, Prize

StopKind = Literal[Battle, "shop", "event", "rest"]
StopPrize = Literal["", Prize, "ally"]
LANES = 4

_DANGERS = {"rival": 2, "elite": 3, "boss": 4}


@dataclass(frozen=True)
class Stop:
    id: int
    """Its place among the act's stops, which are in the order of their floors."""
    floor: int
    lane: float
    kind: StopKind
    leads_to: tuple[int, ...] = ()
    size: int = 0
    """How many monsters a fight has."""
    prize: StopPrize = ""
    foes: tuple[str, ...] = ()
    """Their ids. A boss is known from the start, and the others once the stop is next."""
    encounter: str = ""
    """The id of the act's encounter that the foes make up, if any."""

    @property
    def danger(self) -> int:
        """0 where there is no duel, and 4 for a boss."""
        return self.size if self.kind == "fight" else _DANGERS.get(self.kind, 0)
