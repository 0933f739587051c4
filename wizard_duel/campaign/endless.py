"""The endless floors above the Tower: how their enemies grow, and the health lost to thin air."""

from dataclasses import dataclass, replace

from wizard_duel.campaign.journal import Journal
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower


@dataclass(frozen=True)
class Summit:
    """A run's totals when it was won. Its score comes from these, whatever happens in the endless climb."""

    journal: Journal
    """Without the log."""
    health: int
    max_health: int

    @classmethod
    def of(cls, journal: Journal, party: Party) -> "Summit":
        totals = replace(journal, log=[], road=list(journal.road), events=[], remembered={})
        return cls(totals, party.hero.health, party.hero.max_health)


def thin_air_percent(tower: Tower, floor: int) -> int:
    """The share of its full health that each wizard loses on arriving. At 100 the climb ends."""
    if (spec := tower.campaign.endless) is None:
        return 0
    return min(max(floor - tower.floors - spec.thin_air_after, 0) * spec.thin_air_percent, 100)


def in_thin_air(party: Party, percent: int) -> Party:
    members = (each.grown(-(each.max_health * percent // 100)) for each in party.members)
    return replace(party, members=tuple(members))
