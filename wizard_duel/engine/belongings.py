"""What a side carries into a duel and out of it: relics, potions and gold."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.between_duels import RelicTowerRules
from wizard_duel.engine.fields import Colour, Id, Name, Points, RefersTo, Sentence, Spec, Symbol
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.traits import PartTrait, check_fit
from wizard_duel.messages import tr

Title = Annotated[Name, Field(min_length=1)]
Rarity = Literal["common", "uncommon", "rare", "boss"]
MAX_LEVEL, MAX_RELICS, MAX_POTIONS = 20, 12, 4


@dataclass(frozen=True)
class RelicSpec(Spec):
    """Traits for a whole side, with counters of their own."""

    name: Title
    """The name that players see."""
    traits: Annotated[tuple[PartTrait, ...], Field(max_length=5)] = ()
    """What it does in duels."""
    symbol: Symbol = "gem"
    """The name of the symbol drawn on it, if it has no picture."""
    picture: Annotated[str, RefersTo("picture")] = ""
    """A bundled picture's name, or a PNG relative to this file."""
    flavour: Sentence = ""
    """A line of character."""
    rarity: Rarity = "common"
    """How seldom it is offered. Only bosses give a `boss` relic."""
    price: Points | None = None
    """Its price in gold, if not the usual one for its rarity."""
    builds: tuple[Id, ...] = ()
    """The ways of playing that it serves. Simulations sort runs by them."""
    offered: bool = True
    """If false, no win or shop offers it: it comes only from an event that names it, or with a hero."""
    between_duels: RelicTowerRules = ()
    """What it does on the map, in shops, at rests, and to prizes, prices and slots."""
    sellable: bool = True
    """If false, it can't be sold or replaced."""
    used_up: bool = False
    """If true, it leaves the row once all its `uses` for the run are spent."""

    def __post_init__(self) -> None:
        if not (self.traits or self.between_duels):
            raise ValueError(tr("a relic needs traits or between_duels"))
        lasting = [each.uses for each in self.traits if each.lasts == "run"]
        if self.used_up and not (any(lasting) or any(each.uses for each in self.between_duels)):
            raise ValueError(tr("used_up needs a rule with uses, and in a trait lasts: run as well"))

    @property
    def tower_counters(self) -> list[str]:
        """Those that it gains between duels."""
        return [name for rule in self.between_duels for name in rule.effects.gain or ()]

    @property
    def needed_letter_types(self) -> frozenset[str]:
        """It does nothing for a side that has none of these letter types. Empty if it needs none."""
        wanted = [
            {*each.when.tile_types, *(each.when.tile.types if each.when.tile else ())} for each in self.traits
        ]
        return frozenset().union(*wanted) if all(wanted) else frozenset()


@dataclass(frozen=True)
class PotionSpec(Spec):
    """Something to use once, as a free action."""

    name: Title
    """The name that players see."""
    effects: Effects
    """What it does."""
    color: Colour = "#b9a7e8"
    """Its colour, in quotes."""
    picture: Annotated[str, RefersTo("picture")] = ""
    """A bundled picture's name, or a PNG relative to this file."""
    flavour: Sentence = ""
    """A line of character."""
    price: Points | None = None
    """Its price in gold, if not the usual one."""

    def __post_init__(self) -> None:
        check_fit("use", False, self.effects)
        if self.effects.gain or self.effects.reset:
            raise ValueError(tr("a potion has no counters: gain and reset belong in a trait"))

    @property
    def trait(self) -> Trait:
        return Trait(self.name, self.effects, Condition("use"), uses=1)


@dataclass(frozen=True)
class Relic:
    id: str
    spec: RelicSpec
    counters: dict[str, int] = field(default_factory=dict)
    """Its counters from earlier duels. A name that starts with # counts one trait's occasions."""
    level: int = 0
    """How many upgrades it has had. `spec` has the raised amounts."""

    @property
    def title(self) -> str:
        return tr("{name} +{level}", name=self.spec.name, level=self.level) if self.level else self.spec.name


@dataclass(frozen=True)
class Potion:
    id: str
    spec: PotionSpec


@dataclass(frozen=True)
class Belongings:
    relics: tuple[Relic, ...] = ()
    potions: tuple[Potion, ...] = ()
    gold: int = 0
    history: tuple[str, ...] = ()
    """The words that the side has played in earlier duels."""
    counters: dict[str, int] = field(default_factory=dict)
    """The counters of its wizards' own traits, by seat and name."""

    @staticmethod
    def pooled(packs: Sequence["Belongings"]) -> "Belongings":
        """A side holds a relic once, however many of its wizards bring it."""
        return Belongings(
            tuple({relic.id: relic for pack in packs for relic in pack.relics}.values()),
            tuple(potion for pack in packs for potion in pack.potions),
            sum(pack.gold for pack in packs),
            tuple(word for pack in packs for word in pack.history),
            {key: value for pack in packs for key, value in pack.counters.items()},
        )
