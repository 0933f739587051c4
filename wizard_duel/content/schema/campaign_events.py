"""The Tower's events: a few lines, and a choice. Its dares are here too, since they share the results."""

from dataclasses import dataclass, field, fields
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.belongings import Rarity, Title
from wizard_duel.engine.dares import Dare
from wizard_duel.engine.fields import (
    Chance,
    Id,
    Points,
    RefersTo,
    Sentence,
    SignedPoints,
    Spec,
    Symbol,
    Weight,
)
from wizard_duel.engine.specs import MAX_SIDE_SIZE
from wizard_duel.messages import tr

Passage = Annotated[tuple[Sentence, ...], Field(max_length=4)]
ActNumber = Annotated[int, Field(ge=1, le=99)]
HealthPercent = Annotated[int, Field(ge=0, le=100)]
PuzzleKind = Literal[
    "acrostic", "anagram", "category", "cipher", "hidden", "in_order",
    "ladder", "odd_one", "secret", "spare_letter", "vowels", "zipper",
]  # fmt: skip


@dataclass(frozen=True)
class PlainResultSpec(Spec):
    """Gains and losses that can be stated long before, since nothing in them is drawn in advance."""

    gold: SignedPoints = 0
    """Gold gained, or lost if negative."""
    health_percent: Annotated[int, Field(ge=-99, le=100)] = 0
    """The share of its full health that each wizard gains or loses. It never makes a wizard fall."""
    full_health: SignedPoints = 0
    """Added to the hero's full health."""
    pick: Literal["relic", "rare_relic", "potion", "training", "engraving", "upgrade"] | None = None
    """A choice among goods of this kind. With no relic to upgrade, `upgrade` offers relics."""


@dataclass(frozen=True)
class ResultSpec(PlainResultSpec):
    """What comes of a choice. Goods are drawn when the event opens, so that its card can name them."""

    says: Sentence = ""
    """What the player reads afterwards."""
    relic: Rarity | None = None
    """A relic of this rarity."""
    named_relic: Annotated[Id, RefersTo("relic")] | None = None
    """The relic with this id. The choice is left out if the party has it."""
    potions: Annotated[int, Field(ge=0, le=3)] = 0
    """How many potions."""
    engravings: Annotated[int, Field(ge=0, le=3)] = 0
    """How many engravings."""
    training: bool = False
    """A training."""
    slot: bool = False
    """One more relic slot. The choice is left out if no more can be added."""
    ally: bool = False
    """An ally."""
    lose: Literal["relic", "potion"] | None = None
    """The party gives up its cheapest of these. The choice is left out if it has none."""

    @property
    def has_goods(self) -> bool:
        return any(getattr(self, each.name) for each in fields(ResultSpec) if each.name != "says")


@dataclass(frozen=True)
class EventResultSpec(ResultSpec):
    """What comes of a choice in an event: its goods, what the run remembers, and where the story goes."""

    remember: dict[Id, SignedPoints] = field(default_factory=dict)
    """Added to these counters, which the run keeps. Each starts at 0, and never goes below it."""
    page: Id | None = None
    """The event goes on, at this one of its `pages`."""


@dataclass(frozen=True)
class EventOutcomeSpec(EventResultSpec):
    """One of several results, of which luck picks one."""

    weight: Annotated[int, Field(ge=1, le=100)] = 1
    """How likely it is, against the others."""


@dataclass(frozen=True)
class EventConditionSpec(Spec):
    """When an event may happen, or a choice is shown. Everything given must hold."""

    min_gold: Points = 0
    """The party has at least this much gold."""
    max_gold: Points | None = None
    """The party has at most this much gold."""
    min_health_percent: HealthPercent = 0
    """The hero has at least this share of its full health."""
    max_health_percent: HealthPercent = 100
    """The hero has at most this share of its full health."""
    min_act: ActNumber = 1
    """It is this act or a later one, counted from 1."""
    max_act: ActNumber | None = None
    """It is this act or an earlier one."""
    min_relics: Annotated[int, Field(ge=0, le=9)] = 0
    """The party holds at least this many relics."""
    relic: Annotated[Id, RefersTo("relic")] | None = None
    """The party holds this relic."""
    hero: tuple[Annotated[Id, RefersTo("wizard")], ...] = ()
    """The hero is one of these."""
    at_least: dict[Id, Points] = field(default_factory=dict)
    """Each of these counters, which `remember` adds to, is at least so much."""
    at_most: dict[Id, Points] = field(default_factory=dict)
    """Each of these counters is at most so much."""

    def __post_init__(self) -> None:
        for name in ("gold", "health_percent", "act"):
            most = getattr(self, f"max_{name}")
            if most is not None and getattr(self, f"min_{name}") > most:
                raise ValueError(tr("min_{name} is above max_{name}, so this never holds", name=name))


@dataclass(frozen=True)
class ChoiceSpec(Spec):
    """One thing that the player may do."""

    label: Title
    """What the player does."""
    when: EventConditionSpec = field(default_factory=EventConditionSpec)
    """It is shown only if this holds."""
    price: Points = 0
    """Gold paid first."""
    then: EventResultSpec = field(default_factory=EventResultSpec)
    """What comes of it, if all goes well."""
    chance: Chance = 1
    """How likely it is to go well."""
    puzzle: PuzzleKind | None = None
    """It goes well if the player solves such a puzzle. Without `harder`, only the second step is set."""
    harder: Annotated[tuple[EventResultSpec, ...], Field(max_length=2)] = ()
    """The prizes of the second and third steps. The player may give up one prize to try for the next."""
    otherwise: EventResultSpec = field(default_factory=EventResultSpec)
    """What comes of bad luck, or of a puzzle left unsolved."""
    outcomes: Annotated[tuple[EventOutcomeSpec, ...], Field(max_length=4)] = ()
    """In place of `then`: up to four results, of which luck picks one by weight."""
    fight: Annotated[tuple[Annotated[Id, RefersTo("monster")], ...], Field(max_length=MAX_SIDE_SIZE)] = ()
    """The party fights these monsters, scaled to the floor. `then` is the prize for winning."""

    def __post_init__(self) -> None:
        if self.puzzle and self.chance < 1:
            raise ValueError(tr("a choice has a puzzle or a chance, and not both"))
        if self.can_fail + bool(self.outcomes) + bool(self.fight) > 1:
            raise ValueError(tr("a choice has only one of `puzzle`, `chance`, `outcomes` and `fight`"))
        if not self.can_fail and self.otherwise != EventResultSpec():
            raise ValueError(tr("`otherwise` needs a puzzle or a chance, or it can never happen"))
        if self.harder and not self.puzzle:
            raise ValueError(tr("`harder` needs a puzzle"))
        if self.outcomes and self.then != EventResultSpec():
            raise ValueError(tr("a choice has `outcomes` or `then`, and not both"))

    @property
    def can_fail(self) -> bool:
        return self.puzzle is not None or self.chance < 1

    @property
    def results(self) -> tuple[EventResultSpec, ...]:
        """All but `otherwise`."""
        return self.outcomes or (self.then, *self.harder)

    @property
    def chances(self) -> list[float]:
        """Of each of its `outcomes`."""
        return [each.weight / sum(other.weight for other in self.outcomes) for each in self.outcomes]


@dataclass(frozen=True)
class EventPageSpec(Spec):
    """A few lines, and a choice."""

    text: Annotated[Passage, Field(min_length=1)]
    """Up to four lines."""
    choices: Annotated[tuple[ChoiceSpec, ...], Field(min_length=1, max_length=3)]
    """If none can be taken, the player may walk on."""


@dataclass(frozen=True)
class EventSpec(EventPageSpec):
    """An event at a stop. A run repeats one only when no other may happen."""

    name: Title
    """The name that players see."""
    symbol: Symbol = "scroll"
    """The name of the symbol that stands for it."""
    sprite: Annotated[str, RefersTo("sprite")] | None = None
    """A bundled sprite's name, or a PNG relative to this file, to show instead."""
    acts: tuple[Annotated[Id, RefersTo("act")], ...] = ()
    """The acts in which it may happen. Left out, it may happen in any."""
    when: EventConditionSpec = field(default_factory=EventConditionSpec)
    """It happens only if this holds."""
    follows: Annotated[Id, RefersTo("event")] | None = None
    """It happens only after this event, and then ahead of any other. It has that event's picture."""
    pages: dict[Id, EventPageSpec] = field(default_factory=dict)
    """By id, for a result's `page`. Each may lead only to those written below it, so that the event ends."""

    def __post_init__(self) -> None:
        later = list(self.pages)
        for page in (self, *self.pages.values()):
            for result in (each for choice in page.choices for each in (*choice.results, choice.otherwise)):
                if result.page not in (None, *later):
                    raise ValueError(
                        tr(
                            "page {name} must be under pages, below any page that leads to it",
                            name=result.page,
                        )
                    )
            later = later[1:]

    def page(self, name: str) -> EventPageSpec:
        """With no name, its first."""
        return self.pages[name] if name else self

    @property
    def every_choice(self) -> list[ChoiceSpec]:
        return [choice for page in (self, *self.pages.values()) for choice in page.choices]

    @property
    def every_result(self) -> list[EventResultSpec]:
        return [result for choice in self.every_choice for result in (*choice.results, choice.otherwise)]

    @property
    def has_a_puzzle(self) -> bool:
        return any(choice.puzzle for choice in self.every_choice)


@dataclass(frozen=True)
class DareSpec(Dare):
    """An optional goal that a fight may offer. Ignoring or missing it costs nothing."""

    prize: PlainResultSpec = field(default_factory=PlainResultSpec)
    """For keeping it, on top of the fight's own prize."""
    min_act: ActNumber = 1
    """It is offered in this act and later ones, counted from 1."""
    weight: Weight = 1
    """How often it is offered, compared with the others."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.prize == PlainResultSpec():
            raise ValueError(tr("a dare needs a prize"))
