"""What "Even the odds" gives the weaker side."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.events import HANDICAP_NAME
from wizard_duel.engine.fields import Chance, Count, Id, Spec
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.levels import PlayerLevel

MAX_HANDICAP = 100

_Multiplier = Annotated[float, Field(ge=1, le=MAX_HANDICAP)]


@dataclass(frozen=True)
class Handicap:
    """What a seat is given for a whole duel."""

    health: _Multiplier = 1
    damage: _Multiplier = 1
    """Multiplies the damage of its words."""
    sparks: Count = 0
    """Gained at the start of each turn on which it faces a chant."""

    @property
    def traits(self) -> tuple[Trait, ...]:
        name = HANDICAP_NAME.english
        harder = Trait(name, Effects(multiply=self.damage))
        sparks = Trait(name, Effects(spark=self.sparks), Condition("turn_start", enemy_chanting=True))
        return (harder,) * (self.damage > 1) + (sparks,) * (self.sparks > 0)


@dataclass(frozen=True)
class EvenOddsSpec(Spec):
    """What "Even the odds" gives."""

    strengths: dict[Id, Annotated[float, Field(ge=0.1, le=10)]] = field(default_factory=dict)
    """The strength of each level or AI."""
    team_strengths: Annotated[tuple[_Multiplier, ...], Field(min_length=3, max_length=3)] = (1, 1, 1)
    """What multiplies a seat's strength on a side of one, two and three."""
    health_share: Chance = 0.5
    """The share of the help that is given as health. The rest is damage, which keeps the duel short."""
    sparks_beyond: Annotated[tuple[_Multiplier, ...], Field(max_length=12)] = ()
    """Divide the highest level's strength by a seat's. It gains a spark for each entry below that ratio."""
    word_lengths: dict[PlayerLevel, Annotated[float, Field(ge=3, le=12)]] = field(default_factory=dict)
    """The mean length of each level's words. A player is suggested the level nearest to their own."""
