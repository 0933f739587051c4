"""How a party's goods grow during a run."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.belongings import MAX_LEVEL, Title
from wizard_duel.engine.fields import Percent, Spec

Level = Annotated[int, Field(ge=0, le=MAX_LEVEL)]
Percentages = Annotated[tuple[Annotated[int, Field(ge=100, le=10_000)], ...], Field(min_length=1)]


@dataclass(frozen=True)
class GrowthSpec(Spec):
    """How relics, potions and tiles keep up with enemies. A list's last entry holds for all later acts."""

    upgrade_percent: Percent = 35
    """Each upgrade adds this share of each of a relic's helpful amounts. Whole numbers are rounded."""
    most_upgrades: Level = 0
    """How many times a relic can be upgraded."""
    relic_levels: Annotated[tuple[Level, ...], Field(min_length=1)] = (0,)
    """For each act, how many upgrades its relics have when they are offered."""
    attack_percent: Percentages = (100,)
    """For each act, the scale of the damage, storm and poison of the party's potions and tiles."""
    defence_percent: Percentages = (100,)
    """For each act, the scale of their shield and healing."""
    tile_trait: Title = "Seasoned"
    """The name of the trait that adds this growth to a wizard's tiles."""
