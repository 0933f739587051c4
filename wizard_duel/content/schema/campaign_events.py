"""The Tower's events: a few lines, and a choice."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.belongings import Rarity, Title
from wizard_duel.engine.fields import Chance, Id, Points, RefersTo, Sentence, SignedPoints, Spec, Symbol
from wizard_duel.messages import tr

Passage = Annotated[tuple[Sentence, ...], Field(max_length=4)]
PuzzleKind = Literal[
    "acrostic", "anagram", "category", "cipher", "hidden", "in_order",
    "ladder", "odd_one", "secret", "spare_letter", "vowels", "zipper",
]  # fmt: skip


@dataclass(frozen=True)
class ResultSpec(Spec):
    """What comes of a choice. Goods are drawn when the event opens, so that its card can name them."""

    says: Sentence = ""
    """What the player reads afterwards."""
    gold: SignedPoints = 0
    """Gold gained, or lost if negative."""
    health_percent: Annotated[int, Field(ge=-99, le=100)] = 0
    """The share of its full health that each wizard gains or loses. Nobody falls of it."""
    full_health: SignedPoints = 0
    """Added to the hero's full health."""
    relic: Rarity | None = None
    """A relic of this rarity."""
    named_relic: Annotated[Id, RefersTo("relic")] | None = None
    """This very relic. The choice is left out if the party has it."""
    potions: Annotated[int, Field(ge=0, le=3)] = 0
    """How many potions."""
    engravings: Annotated[int, Field(ge=0, le=3)] = 0
    """How many engravings."""
    training: bool = False
    """A training."""
    ally: bool = False
    """An ally, on the usual terms."""
    pick: Literal["relic", "potion", "training", "engraving"] | None = None
    """A choice among goods of this kind."""
    lose: Literal["relic", "potion"] | None = None
    """The party gives up its cheapest of these. The choice is left out if it has none."""


@dataclass(frozen=True)
class ChoiceSpec(Spec):
    """One thing that the player may do."""

    label: Title
    """What the player does."""
    price: Points = 0
    """Gold paid first."""
    then: ResultSpec = field(default_factory=ResultSpec)
    """What comes of it, if all goes well."""
    chance: Chance = 1
    """How likely it is to go well."""
    puzzle: PuzzleKind | None = None
    """It goes well if the player solves a fresh puzzle of this kind."""
    otherwise: ResultSpec = field(default_factory=ResultSpec)
    """What comes of bad luck, or of a puzzle left unsolved."""

    def __post_init__(self) -> None:
        if self.puzzle and self.chance < 1:
            raise ValueError(tr("a choice has a puzzle or a chance, and not both"))
        if not self.can_fail and self.otherwise != ResultSpec():
            raise ValueError(tr("otherwise needs a puzzle or a chance, or it can never happen"))

    @property
    def can_fail(self) -> bool:
        return self.puzzle is not None or self.chance < 1


@dataclass(frozen=True)
class EventSpec(Spec):
    """A meeting on the road. A run has each at most once."""

    name: Title
    """The name that players see."""
    text: Annotated[Passage, Field(min_length=1)]
    """Up to four lines."""
    choices: Annotated[tuple[ChoiceSpec, ...], Field(min_length=1, max_length=3)]
    """If none can be taken, the player may walk on."""
    symbol: Symbol = "scroll"
    """The name of the symbol that stands for it."""
    sprite: Annotated[str, RefersTo("sprite")] | None = None
    """A bundled sprite's name, or a PNG relative to this file, to show instead."""
    acts: tuple[Annotated[Id, RefersTo("act")], ...] = ()
    """The acts in which it may happen. Left out, it may happen in any."""

    @property
    def has_a_puzzle(self) -> bool:
        return any(choice.puzzle for choice in self.choices)
