"""How hard a run is, and what its gold is earned by and spent on."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from wizard_duel.engine.belongings import Rarity, Title
from wizard_duel.engine.between_duels import TowerRules
from wizard_duel.engine.fields import (
    Chance,
    Count,
    Id,
    Length,
    Percent,
    Points,
    RefersTo,
    Sentence,
    Share,
    SignedPercent,
    Spec,
    Weight,
)
from wizard_duel.engine.language import Trait
from wizard_duel.merge_mode import MergeMode
from wizard_duel.messages import Message

Scale = Annotated[int, Field(ge=1, le=1000)]
Portion = Annotated[int, Field(ge=0, le=100)]
Traits = Annotated[tuple[Trait, ...], Field(max_length=5)]
ByAct = Annotated[tuple[SignedPercent, ...], Field(max_length=20)]
AiId = Annotated[Id, RefersTo("AI")]

PuzzleHardness = Literal["easy", "middling", "hard", "very_hard", "fiendish"]
Battle = Literal["fight", "rival", "elite", "boss"]
Prize = Literal["gold", "potion", "relic", "training", "engraving"]
Rarities = Annotated[dict[Rarity, Weight], MergeMode.WHOLE]


@dataclass(frozen=True)
class DifficultySpec(Spec):
    """How hard a run is."""

    name: Title
    """The name that players see."""
    suits: Sentence = ""
    """The speller that it suits."""
    word_length: Annotated[float, Field(ge=0, le=15)] = 0
    """The mean length of that speller's words, by which it is suggested. At 0 it is never suggested."""
    win_score: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """Added to the score of a win. All else in a score comes to less than 10,000."""
    party_health_percent: Scale = 100
    """The hero's full health, compared with a free duel."""
    enemy_health_percent: Scale = 100
    """Scales the health of every enemy."""
    enemy_damage_percent: Scale = 100
    """Scales the damage of every enemy's words."""
    act_health_percent: ByAct = ()
    """The extra health that enemies gain over each act, compounding. The last goes for any further acts."""
    act_damage_percent: ByAct = ()
    """The same for their damage."""
    rounds_past_par: Annotated[tuple[Annotated[int, Field(ge=-20, le=200)], ...], Field(max_length=20)] = ()
    """For each act, how long after a duel's par sudden death starts, if that is sooner than usual. It then
    hurts only the party, and never comes early against rivals. The last goes for any further acts."""
    recovery_percent: Share = 30
    """The share of lost health that comes back after a win."""
    min_chant_chance: Chance = 0.3
    """Enemy wizards chant at random at least this often, so that there are chants to shatter."""
    drain_limit_percent: Share = 100
    """The most of its full health that a wizard can drain with one blow, however hard."""
    replace_ai: dict[AiId, AiId] = field(default_factory=dict)
    """Enemies with an AI on the left play with the one on the right."""
    puzzles: Annotated[tuple[PuzzleHardness, ...], Field(min_length=3, max_length=3)] = (
        "easy",
        "middling",
        "hard",
    )
    """How hard each of a puzzle's three steps is: `easy`, `middling`, `hard`, `very_hard` or `fiendish`."""
    between_duels: TowerRules = ()
    """Rules that act on the map, in shops, at rests, and on prizes, prices and slots."""


@dataclass(frozen=True)
class AscensionSpec(Spec):
    """One rule that makes a run harder. An ascension has its own rule and all those before it."""

    name: Title
    """The name that players see."""
    stops: tuple[Battle, ...] = ()
    """The kinds of stop whose enemies it changes. Left out, it changes all."""
    from_act: Annotated[int, Field(ge=1, le=99)] = 1
    """The number of the first act whose enemies it changes."""
    enemy_health_percent: SignedPercent = 0
    """More health for those enemies."""
    enemy_damage_percent: SignedPercent = 0
    """More damage from those enemies' words."""
    enemy_traits: Traits = ()
    """Traits that those enemies have besides their own."""
    party_health_percent: SignedPercent = 0
    """More full health for the party, or less if negative."""
    healing_percent: SignedPercent = 0
    """More health from wins and rests, or less if negative."""
    price_percent: SignedPercent = 0
    """Higher prices in shops."""
    fewer_cards: Annotated[int, Field(ge=0, le=2)] = 0
    """How many fewer prizes a win offers."""
    between_duels: TowerRules = ()
    """Rules that act on the map, in shops, at rests, and on prizes, prices and slots."""


@dataclass(frozen=True)
class DangerSpec(Spec):
    """What a win at one level of danger pays."""

    gold: Points = 0
    """Gold for winning, before any for playing well."""
    par: Annotated[int, Field(ge=1, le=100)] = 5
    """A win in fewer of the party's turns than this is quick."""
    prizes: Annotated[dict[Prize, Weight], MergeMode.WHOLE] = field(default_factory=dict)
    """The odds of each kind of prize. Left out, the prize is a relic."""
    rarities: Rarities = field(default_factory=dict)
    """The odds of each rarity among its relics. Left out, all but boss relics are as likely."""

    retired_keys: ClassVar = {
        "braces_for": Message(
            "braces_for is ignored, since enemies no longer grow with the party's hits. To make them "
            "stronger, set campaign.elite, campaign.boss or an act's health_growth_percent"
        )
    }


@dataclass(frozen=True)
class DangersSpec(Spec):
    """The harder road pays more."""

    low: DangerSpec = field(default_factory=DangerSpec)
    """One monster."""
    middling: DangerSpec = field(default_factory=DangerSpec)
    """Two monsters, or rivals."""
    high: DangerSpec = field(default_factory=DangerSpec)
    """Three monsters, or an elite."""
    boss: DangerSpec = field(default_factory=DangerSpec)
    """A boss."""

    def at(self, danger: int) -> DangerSpec:
        return (self.low, self.middling, self.high, self.boss)[danger - 1]


@dataclass(frozen=True)
class GoldSpec(Spec):
    """Gold for playing well."""

    start: Points = 0
    """What a run starts with."""
    shatter: Points = 0
    """For each chant shattered."""
    long_word: Points = 0
    """For each long word."""
    long_word_length: Length = 7
    """How many letters make a word long."""
    theme: Points = 0
    """For each word of a theme."""
    overkill: Points = 0
    """For each quarter of an enemy's full health that the last blow had to spare."""
    speed: Points = 0
    """For each turn under par."""
    most_times: Count = 3
    """How often each of these can pay in one duel, so that dragging it out earns nothing."""
    purse: Points = 0
    """The extra gold at a stop whose prize is gold."""
    declining: Points = 0
    """For taking none of a win's prizes."""


@dataclass(frozen=True)
class ShopSpec(Spec):
    """What a shop stocks and charges."""

    relics: Annotated[int, Field(ge=0, le=4)] = 4
    """How many relics it shows."""
    potions: Annotated[int, Field(ge=0, le=2)] = 2
    """How many potions it shows."""
    engravings: Annotated[int, Field(ge=0, le=2)] = 2
    """How many engravings it shows."""
    rarities: Rarities = field(default_factory=dict)
    """The odds of each rarity among its relics."""
    relic_prices: dict[Rarity, Points] = field(default_factory=dict)
    """By rarity, for relics that name no price."""
    potion_price: Points = 20
    """For potions that name no price."""
    reroll: Points = 10
    """The price of new stock. Each reroll in one shop costs this much more than the last."""
    selling_percent: Portion = 40
    """The share of its price that selling a relic or a potion pays."""
    upgrade_price: Points = 30
    """A first upgrade costs this, a second twice this, and so on. Each adds this to the relic's price."""
    slot_prices: Annotated[tuple[Points, ...], Field(max_length=6)] = ()
    """The price of each further relic slot that can be bought. A shop sells one."""
    chosen_engraving: Annotated[Id, RefersTo("engraving")] | None = None
    """The engraving that shops put on any letter that the player chooses."""
    letter_odds_price: Points | None = None
    """The price of having a chosen letter dealt more or less often. Left out, shops don't offer that."""
    letter_odds_factor: Annotated[float, Field(gt=1, le=10)] = 2
    """Each such purchase multiplies or divides the letter's odds by this, between 0.1 and 10."""
    before_final_boss: bool = False
    """Whether a shop opens after the last act's boss, if a final boss follows."""


@dataclass(frozen=True)
class EnemyGroupSpec(Spec):
    """How some enemies compare with one ordinary enemy alone."""

    health_percent: Scale = 100
    """Each one's health."""
    damage_percent: Percent = 100
    """The damage of each one's words."""
    max_guards: Annotated[int, Field(ge=0, le=12)] = 12
    """In a pair or a trio, each keeps only the last so many of its guards."""
