"""Statuses, which a wizard has, and curses, which a tile has."""

from dataclasses import dataclass
from math import inf
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.fields import MAX_AMOUNT, Colour, Name, Points, Sentence, SignedPoints, Spec, Symbol
from wizard_duel.engine.language.traits import PartTrait

Parts = Annotated[tuple[PartTrait, ...], Field(max_length=5)]


@dataclass(frozen=True)
class StatusSpec(Spec):
    """Something that a wizard holds stacks of."""

    name: Name = ""
    """The name that players see. Left out, it is made from the id."""
    color: Colour = "#b9a7e8"
    """Its colour, in quotes."""
    symbol: Symbol = "star"
    """The name of the symbol drawn for it."""
    damage: Points = 0
    """What each stack costs its holder as a turn starts, past any shield."""
    fade: Points = 1
    """How many stacks go each turn."""
    fades_at: Literal["turn_start", "turn_end"] = "turn_end"
    """When they go."""
    max_stacks: Annotated[int, Field(ge=1, le=MAX_AMOUNT)] = MAX_AMOUNT
    """The most that a wizard can hold."""
    traits: Parts = ()
    """Rules that its holder has. `per: stack` scales one with the stacks."""
    worth: SignedPoints = 0
    """What its traits are worth to the holder for each stack, in health. The AI goes by it."""

    def turns_lasted(self, stacks: float) -> float:
        """How long that many stacks take to fade."""
        return stacks / self.fade if self.fade else inf

    @property
    def harmful(self) -> bool:
        return self.damage > 0 or self.worth < 0


@dataclass(frozen=True)
class CurseSpec(Spec):
    """Something that spoils a tile, until the tile leaves the bank or is purified."""

    name: Name = ""
    """The name that players see. Left out, it is made from the id."""
    color: Colour = "#7a6f8f"
    """Its colour, in quotes."""
    symbol: Symbol = "skull"
    """The name of the symbol drawn on the tile."""
    locks: bool = False
    """The tile can't be spelled with."""
    traits: Parts = ()
    """Rules that a wizard has while it holds such a tile. `per: stack` counts those that stay in the bank."""
    text: Sentence = ""
    """What players read about it. Left out, it is made from the rest."""
