"""What shapes a hero in the Tower: the opening that it starts with, and the ways in which its rule grows."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from wizard_duel.content.schema.campaign_events import ResultSpec
from wizard_duel.engine.belongings import Title
from wizard_duel.engine.fields import MAX_LETTER_ODDS, Chance, Id, Letter, RefersTo, Sentence, Spec, Symbol
from wizard_duel.engine.language.traits import PartTrait
from wizard_duel.messages import tr


@dataclass(frozen=True)
class OpeningSpec(Spec):
    """Something to start a run with. Three are offered before the first floor."""

    label: Title
    """The name that players see."""
    then: ResultSpec
    """What it gives, if all goes well."""
    chance: Chance = 1
    """How likely it is to go well."""
    otherwise: ResultSpec = field(default_factory=ResultSpec)
    """What comes of bad luck."""
    kind: Id = "other"
    """A run's three openings are of different kinds, while there are enough."""
    simple: bool = False
    """A guided run offers these before any other."""

    def __post_init__(self) -> None:
        if self.chance == 1 and self.otherwise != ResultSpec():
            raise ValueError(tr("`otherwise` needs a chance, or it can never happen"))


@dataclass(frozen=True)
class WaySpec(Spec):
    """A rule that a hero can gain after a boss, for the rest of the run. Two are offered."""

    name: Title
    """The name that players see."""
    traits: Annotated[tuple[PartTrait, ...], Field(min_length=1, max_length=3)]
    """What the hero gains."""
    hero: Annotated[Id, RefersTo("wizard")] | None = None
    """Whose way it is. Left out, it is for any hero with fewer than two of its own after that boss."""
    boss: Annotated[int, Field(ge=1, le=100)] = 1
    """It is offered after the boss of this act, counting from 1."""
    letter_odds: dict[Letter, Annotated[float, Field(ge=0.1, le=MAX_LETTER_ODDS)]] = field(
        default_factory=dict
    )
    """Multiplies the hero's own odds of these letters."""
    symbol: Symbol = "star"
    """The name of the symbol drawn on it."""
    flavour: Sentence = ""
    """A line of character."""
