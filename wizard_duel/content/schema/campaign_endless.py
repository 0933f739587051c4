"""The climb that goes on after a win."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.fields import Sentence, Spec

Rate = Annotated[float, Field(ge=0, le=100)]


@dataclass(frozen=True)
class EndlessSpec(Spec):
    """The endless climb, which a win offers. It goes through the acts again, in rounds."""

    opening: Sentence = ""
    """Read as it begins."""
    health_growth_percent: Rate = 10
    """Enemies on its first floor have this much more health than at the top of the Tower."""
    health_growth_step: Rate = 1
    """Each further floor adds this many points to that growth."""
    damage_growth_percent: Rate = 4
    """The same for their damage."""
    damage_growth_step: Rate = 0.5
    """Each further floor adds this many points to that growth."""
    thin_air_after: Annotated[int, Field(ge=0, le=1000)] = 40
    """After this many floors, each floor costs health, so that every climb ends."""
    thin_air_percent: Annotated[int, Field(ge=1, le=100)] = 5
    """The first such floor takes this share of full health, the next twice that, and so on."""
