"""The campaign's section of the content."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.content.schema.campaign_endless import EndlessSpec
from wizard_duel.content.schema.campaign_events import DareSpec, EventSpec, Passage
from wizard_duel.content.schema.campaign_growth import GrowthSpec
from wizard_duel.content.schema.campaign_heroes import OpeningSpec, WaySpec
from wizard_duel.content.schema.campaign_rules import (
    AiId,
    AscensionSpec,
    DangersSpec,
    DifficultySpec,
    EnemyGroupSpec,
    GoldSpec,
    Portion,
    Scale,
    ShopSpec,
    Traits,
)
from wizard_duel.engine.belongings import PotionSpec, RelicSpec, Title
from wizard_duel.engine.fields import (
    Id,
    Percent,
    Points,
    RefersTo,
    Sentence,
    Share,
    Spec,
    Symbol,
    TypeName,
    Weight,
)
from wizard_duel.engine.guards import Guards
from wizard_duel.engine.specs import MAX_SIDE_SIZE, WizardSpec
from wizard_duel.messages import tr

Growth = Annotated[int, Field(ge=1, le=10_000)]
PerFloor = Annotated[float, Field(ge=0, le=100)]
PerAlly = Annotated[int, Field(ge=0, le=500)]
Members = Annotated[tuple[Annotated[Id, RefersTo("fighter")], ...], Field(max_length=MAX_SIDE_SIZE)]
HALVES = (1, 2)


@dataclass(frozen=True)
class EncounterSpec(Spec):
    """A team with a title: rivals drawn from the roster, or the members that it names."""

    title: Title
    """What players see when choosing."""
    floor: Annotated[int, Field(ge=1, le=2)] | None = None
    """1 for the lower half of its act, and 2 for the upper. Left out, it may appear in either."""
    size: Annotated[int, Field(ge=1, le=MAX_SIDE_SIZE)] = 1
    """How many wizards are drawn, if it names no members."""
    members: Members = ()
    """The ids of up to three monsters, wizards or bosses."""
    health_percent: Scale = 100
    """Scales each one's health."""
    ai: AiId = "apprentice"
    """Who plays its wizards."""
    traits: Traits = ()
    """Traits that each has besides its own."""
    guards: Guards = ()
    """Guards that each has in place of its own."""


@dataclass(frozen=True)
class PlaceSpec(Spec):
    """What an act and a region both have: a backdrop, music and enemies."""

    name: Title
    """The name that players see."""
    encounters: dict[Id, EncounterSpec]
    """By id. Each half of the act needs one that names no members."""
    bosses: Annotated[dict[Id, WizardSpec], Field(min_length=1)]
    """By id, written like any wizard. A run meets one of them."""
    arena: Annotated[str, RefersTo("arena")] = "grove"
    """A bundled backdrop's name, or a PNG relative to this file."""
    opening: Passage = ()
    """Up to four lines, read on arriving."""
    music: Id | None = None
    """The bundled tune of its duels, such as `duel` or `kitchen`. A boss may have its own."""
    asks: Sentence = ""
    """What its enemies ask of the player's words, for its card at the act's door."""

    def __post_init__(self) -> None:
        for half in HALVES:
            if not any(each.floor in (half, None) and not each.members for each in self.encounters.values()):
                raise ValueError(tr("an act needs an encounter with floor: {half} and no members", half=half))


@dataclass(frozen=True)
class ActSpec(PlaceSpec):
    """A map of stops, with a boss at the top. It is its own first region."""

    floors: Annotated[int, Field(ge=3, le=15)] = 10
    """How many floors it has, with the boss's."""
    monster_health_percent: Growth | None = None
    """Scales its monsters' health on its first floor. By default, the act below's growth continues."""
    monster_damage_percent: Growth | None = None
    """The same for its monsters' damage."""
    wizard_health_percent: Growth | None = None
    """The same for the health of its rivals and bosses."""
    wizard_damage_percent: Growth | None = None
    """The same for the damage of its rivals and bosses."""
    health_growth_percent: PerFloor | None = None
    """Enemies gain this much health each floor. By default it is the same as in the act below."""
    damage_growth_percent: PerFloor | None = None
    """The same for their damage."""


@dataclass(frozen=True, kw_only=True)
class RegionSpec(PlaceSpec):
    """Another way through an act, chosen at its door. Its monsters are those whose `act` is its id."""

    act: Annotated[Id, RefersTo("act")]
    """The act whose floors and numbers it has."""
    replaces_own: bool = False
    """Whether it takes the place of the act's own region."""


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
            raise ValueError(tr("a training needs add_weights, add_tiles or add_health"))


@dataclass(frozen=True)
class EngravingSpec(Spec):
    """A change to one letter of the hero's, for the run. Each offer of it draws the letter."""

    name: Title
    """The name that players see."""
    type: TypeName | None = None
    """The type that every tile of the letter has."""
    add_value: Annotated[int, Field(ge=0, le=99)] = 0
    """Added to the letter's value."""
    price: Points = 40
    """In a shop, for a letter of middling frequency. A commoner one costs more."""
    weight: Weight = 1
    """How often it is offered, compared with the others."""

    def __post_init__(self) -> None:
        if not (self.type or self.add_value):
            raise ValueError(tr("an engraving needs a type or add_value"))


@dataclass(frozen=True)
class TowerLinesSpec(Spec):
    """The Tower's own names and lines, such as the shopkeeper's."""

    shop_name: Title
    """On the shop's sign."""
    shop_greetings: Annotated[tuple[Sentence, ...], Field(min_length=1)]
    """The shopkeeper says one of these as the party arrives."""
    shop_thanks: Annotated[tuple[Sentence, ...], Field(min_length=1)]
    """The shopkeeper says one of these after a purchase."""
    shop_restocked: Sentence
    """The shopkeeper says this after a reroll."""
    rest_name: Title
    """The title of a rest."""
    rest: Sentence
    """Read at a rest."""
    stronger_rival: Title
    """The name of the trait that raises an enemy wizard's damage to suit its floor."""
    weaker_rival: Title
    """The name of the trait that lowers it."""


@dataclass(frozen=True)
class CampaignSpec(Spec):
    """The Tower."""

    difficulties: dict[Id, DifficultySpec] = field(default_factory=dict)
    """By id, easiest first."""
    ascensions: dict[Id, AscensionSpec] = field(default_factory=dict)
    """By id, in the order of unlocking."""
    acts: dict[Id, ActSpec] = field(default_factory=dict)
    """By id, in the order in which they are climbed."""
    regions: dict[Id, RegionSpec] = field(default_factory=dict)
    """By id. An act that has regions begins with a choice among them."""
    final_bosses: dict[Id, WizardSpec] = field(default_factory=dict)
    """By id. A run meets one of them, above the last act's boss."""
    final_arena: Annotated[str, RefersTo("arena")] | None = None
    """The backdrop of the final boss's duel. Without one, it is the last act's."""
    relics: dict[Id, RelicSpec] = field(default_factory=dict)
    """By id."""
    potions: dict[Id, PotionSpec] = field(default_factory=dict)
    """By id."""
    trainings: dict[Id, TrainingSpec] = field(default_factory=dict)
    """By id."""
    engravings: dict[Id, EngravingSpec] = field(default_factory=dict)
    """By id."""
    events: dict[Id, EventSpec] = field(default_factory=dict)
    """By id."""
    dares: dict[Id, DareSpec] = field(default_factory=dict)
    """By id."""
    dare_percents: tuple[Portion, ...] = ()
    """For each act in turn, the share of its fights that offer a dare. Later acts use the last."""
    openings: dict[Id, OpeningSpec] = field(default_factory=dict)
    """By id."""
    ways: dict[Id, WaySpec] = field(default_factory=dict)
    """By id."""
    endless: EndlessSpec | None = None
    """The climb that a win offers. Without one, the run ends at the top."""
    premise: Passage = ()
    """Up to four lines, read as a run starts."""
    ending: Sentence = ""
    """For a hero with no ending of its own."""
    lines: TowerLinesSpec | None = None
    """The Tower's own names and lines, such as the shopkeeper's."""
    stops: dict[Literal["fight", "pair", "trio", "rival", "elite", "event", "shop", "rest"], Weight] = field(
        default_factory=dict
    )
    """The odds of each kind of stop. A `fight` has one monster."""
    pair: EnemyGroupSpec = field(default_factory=EnemyGroupSpec)
    """Monsters in twos."""
    trio: EnemyGroupSpec = field(default_factory=EnemyGroupSpec)
    """Monsters in threes."""
    elite: EnemyGroupSpec = field(default_factory=EnemyGroupSpec)
    """Elites, on top of their act's scaling."""
    boss: EnemyGroupSpec = field(default_factory=EnemyGroupSpec)
    """Bosses, on top of their act's scaling."""
    floor_health_percent: Percent = 0
    """Monsters have this much more health for each floor that they stand above their act's first."""
    dangers: DangersSpec = field(default_factory=DangersSpec)
    """What wins pay."""
    gold: GoldSpec = field(default_factory=GoldSpec)
    """Gold for playing well."""
    shop: ShopSpec = field(default_factory=ShopSpec)
    """What shops stock and charge."""
    growth: GrowthSpec = field(default_factory=GrowthSpec)
    """How relics, potions and tiles keep up with enemies."""
    relic_slots: Annotated[int, Field(ge=1, le=9)] = 6
    """How many relics the party can hold."""
    potion_slots: Annotated[int, Field(ge=0, le=3)] = 3
    """How many potions the party can hold."""
    locked_heroes: tuple[Annotated[Id, RefersTo("wizard")], ...] = ()
    """The wizards that wins unlock, in order. Every other wizard is a hero from the start."""
    unlocks_per_win: Annotated[int, Field(ge=1, le=100)] = 1
    """How many heroes a won run unlocks."""
    ally_slots: Annotated[int, Field(ge=0, le=3)] = 0
    """How many relic slots an ally takes up."""
    ally_share_percent: Annotated[int, Field(ge=0, le=50)] = 0
    """The share of each win's gold that an ally keeps."""
    ally_health_percent: Scale = 50
    """An ally's full health, compared with what it would have as the hero."""
    ally_recovery_percent: Portion = 0
    """After a win, an ally gets back at least this share of its lost health, whatever the difficulty."""
    enemy_health_per_ally: PerAlly = 0
    """Enemies have this many percent more health for each ally in the party."""
    enemy_damage_per_ally: PerAlly = 0
    """Enemies' words deal this many percent more damage for each ally in the party."""
    boss_recovery_percent: Portion = 0
    """Beating a boss restores at least this share of lost health."""
    rest_percent: Share = 100
    """The share of its full health that a rest restores to each wizard."""
    rest_health: Points = 10
    """A rest also adds this much to each wizard's full health."""

    @property
    def places(self) -> dict[tuple[str, str], PlaceSpec]:
        """Every act and region, by its table and its id."""
        tables: dict[str, Mapping[str, PlaceSpec]] = {"acts": self.acts, "regions": self.regions}
        return {(name, key): each for name, table in tables.items() for key, each in table.items()}
