"""The campaign's section of the content."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.fields import Chance, Id, Name, Points, Refers, Share, Spec, Symbol, TypeName
from wizard_duel.engine.language import Trait
from wizard_duel.engine.specs import MAX_SIDE_SIZE, WizardSpec

FLOORS_PER_ACT = 3
"""The last of them holds the act's boss."""

Scale = Annotated[int, Field(ge=1, le=1000)]
PerAlly = Annotated[int, Field(ge=0, le=500)]
AiName = Annotated[Id, Refers("AI")]
Title = Annotated[Name, Field(min_length=1)]


@dataclass(frozen=True)
class DifficultySpec(Spec):
    """How hard a run is."""

    name: Title
    """The name that players see."""
    party_health_percent: Scale = 100
    """The hero's full health, against the same wizard's in a free duel."""
    enemy_health_percent: Scale = 100
    """Scales the health of every enemy."""
    recovery_percent: Share = 30
    """The share of lost health that comes back after a win."""
    min_chant_chance: Chance = 0.3
    """Enemies chant on a whim at least this often, so that there are chants to shatter."""
    replace_ai: dict[AiName, AiName] = field(default_factory=dict)
    """Enemies with an AI on the left play with the one on the right."""


@dataclass(frozen=True)
class EncounterSpec(Spec):
    """A team drawn from the roster."""

    title: Title
    """What players see when choosing."""
    floor: Annotated[int, Field(ge=1, lt=FLOORS_PER_ACT)]
    """The floor of its act on which it may appear: 1 or 2."""
    size: Annotated[int, Field(ge=1, le=MAX_SIDE_SIZE)] = 1
    """How many wizards it has."""
    health_percent: Scale = 100
    """Each one's health, against its own in a free duel."""
    ai: AiName = "apprentice"
    """Who plays them."""
    traits: Annotated[tuple[Trait, ...], Field(max_length=5)] = ()
    """Traits that each has besides its own."""


@dataclass(frozen=True)
class ActSpec(Spec):
    """Three floors: two with a choice of encounters, and a boss."""

    name: Title
    """The name that players see."""
    encounters: dict[Id, EncounterSpec]
    """By id. A floor shows two of those that belong to it."""
    bosses: Annotated[dict[Id, WizardSpec], Field(min_length=1)]
    """By id, written like any wizard. A run meets one of them."""
    arena: Annotated[str, Refers("arena")] = "grove"
    """A bundled backdrop's name, or a PNG relative to this file."""

    def __post_init__(self) -> None:
        for floor in range(1, FLOORS_PER_ACT):
            if not any(each.floor == floor for each in self.encounters.values()):
                raise ValueError(f"an act needs an encounter with floor: {floor}")


@dataclass(frozen=True)
class TrainingSpec(Spec):
    """A reward that changes the hero's tiles, bank or health. It can be taken more than once."""

    name: Title
    """The name that players see."""
    symbol: Symbol = "book"
    """The name of the symbol drawn on it."""
    add_weights: dict[TypeName, Share] = field(default_factory=dict)
    """Added to the hero's letter weights, once those are scaled to sum to 100."""
    add_tiles: Annotated[int, Field(ge=0, le=7)] = 0
    """Added to the hero's bank size. It is offered only while the bank has room to grow."""
    add_health: Points = 0
    """Added to the hero's full health."""

    def __post_init__(self) -> None:
        if not (self.add_weights or self.add_tiles or self.add_health):
            raise ValueError("a training needs add_weights, add_tiles or add_health")


@dataclass(frozen=True)
class CampaignSpec(Spec):
    """The Tower."""

    difficulties: dict[Id, DifficultySpec] = field(default_factory=dict)
    """By id, easiest first."""
    acts: dict[Id, ActSpec] = field(default_factory=dict)
    """By id, in the order in which they are climbed."""
    relics: dict[Id, RelicSpec] = field(default_factory=dict)
    """By id."""
    potions: dict[Id, PotionSpec] = field(default_factory=dict)
    """By id."""
    final_bosses: dict[Id, WizardSpec] = field(default_factory=dict)
    """By id. One of them waits at the very top."""
    trainings: dict[Id, TrainingSpec] = field(default_factory=dict)
    """By id."""
    locked_heroes: tuple[Annotated[Id, Refers("wizard")], ...] = ()
    """The wizards that wins unlock, in order. Every other wizard is a hero from the start."""
    unlocks_per_win: Annotated[int, Field(ge=1, le=100)] = 1
    """How many heroes a won run unlocks."""
    ally_health_percent: Scale = 50
    """An ally's full health, against what it would have as the hero."""
    ally_recovery_percent: Share = 0
    """After a win, an ally gets back at least this share of its lost health, whatever the difficulty."""
    enemy_health_per_ally: PerAlly = 0
    """Enemies have this many percent more health for each ally in the party."""
    enemy_damage_per_ally: PerAlly = 0
    """Enemies' words deal this many percent more damage for each ally in the party."""
    rest_health: Points = 10
    """A rest heals the party, and adds this much to each member's full health."""
