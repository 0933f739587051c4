"""Everything that is fixed before a duel starts."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from itertools import accumulate, chain
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.belongings import MAX_POTIONS, MAX_RELICS, Belongings
from wizard_duel.engine.between_duels import TowerRules
from wizard_duel.engine.bound_traits import BoundTrait, Loadout, bind, bind_letter_types
from wizard_duel.engine.dares import Dare
from wizard_duel.engine.events import WEAK_SPOT_NAME
from wizard_duel.engine.fields import (
    MAX_AMOUNT,
    MAX_LETTER_ODDS,
    MAX_TRAITS,
    NEUTRAL,
    BankSize,
    Chance,
    Colour,
    Health,
    Id,
    Length,
    Letter,
    Letters,
    ListName,
    Name,
    Points,
    RefersTo,
    Sentence,
    Spec,
    Symbol,
    TypeName,
    Weights,
    Words,
)
from wizard_duel.engine.guards import Guards
from wizard_duel.engine.handicaps import Handicap
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.moments import OWN_WORD, REACTIONS
from wizard_duel.engine.language.rule_effects import EffectiveRules
from wizard_duel.engine.language.situation import RuleOrigin
from wizard_duel.engine.language.traits import check_fit
from wizard_duel.engine.levels import Person
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import SpokenLines, Threat
from wizard_duel.lexicon import (
    ENGLISH,
    MAX_LENGTH,
    THEMES,
    Language,
    Lexicon,
    Vocabulary,
    bundled_lexicon,
)
from wizard_duel.messages import tr

Side = Literal["a", "b"]
MAX_SIDE_SIZE = 3
HUMAN = "human"
PATTERN = "pattern"
"""What plays a monster."""
WEAK_SPOT = WEAK_SPOT_NAME.english
"""The name of the trait that `weak_to` makes, as mods and replays write it."""
_TILE_MOMENTS = OWN_WORD | {"turn_start", "turn_end", "duel_start", "chant_begun", "swap"}
IN_BANK = "in_bank"
"""The occasion of the letter types that work on casts from the bank."""


@dataclass(frozen=True)
class LetterType(Spec):
    """A kind of tile. Each tile of it in a word applies its effects."""

    color: Colour = "#b9a7e8"
    """The tile's colour, in quotes: "#ff8800"."""
    symbol: Symbol = "star"
    """The name of the symbol drawn on the tile."""
    effects: Effects = field(default_factory=Effects)
    """What each tile does."""
    when: Condition = field(default_factory=Condition)
    """Which words it works in. Left out, all. At a moment with no word it works from the bank."""
    in_bank: bool = False
    """It works on each cast that leaves it in the bank, and on no other. It needs `event: cast`."""
    wild: bool = False
    """The tile stands for any letter and has no value. A bank holds at most one."""
    name: Name = ""
    """The name that players see, in capitals. Left out, it is made from the id."""

    def __post_init__(self) -> None:
        if self.when.event not in _TILE_MOMENTS:
            raise ValueError(
                tr(
                    "a tile works only in its own wizard's word or turn, not at event {event}",
                    event=self.when.event,
                )
            )
        check_fit(self.when.event, self.when.has_word, self.effects)
        if self.in_bank and (self.when.event != "cast" or self.when.tile or self.effects.fire_again):
            raise ValueError(tr("in_bank needs event: cast, and can't have tile or fire_again"))
        if self.effects.gain or self.effects.reset:
            raise ValueError(tr("a tile has no counters: gain and reset belong in a trait"))

    @property
    def plain(self) -> bool:
        return not (self.wild or self.effects.given)


@dataclass(frozen=True)
class Engraving(Spec):
    """What every tile of one letter becomes."""

    type: TypeName | None = None
    """Their type."""
    value: Points | None = None
    """Their value."""


@dataclass(frozen=True)
class WizardSpec(Spec):
    """A wizard."""

    health: Health
    """Full health."""
    name: Name = ""
    """The name that players see. Left out, it is made from the id."""
    blurb: Sentence = ""
    """A line of character."""
    sprite: Annotated[str, RefersTo("sprite")] = "aldric"
    """A bundled sprite's name, or a PNG relative to this file."""
    bank_size: BankSize = 10
    """How many tiles the bank holds."""
    refill: Literal["words", "bag"] = "words"
    """Where new letters come from: random common words, or a bag."""
    letter_weights: Weights = field(default_factory=lambda: {NEUTRAL: 1.0})
    """How likely each letter type is on a new tile."""
    letter_odds: dict[Letter, Annotated[float, Field(ge=0, le=MAX_LETTER_ODDS)]] = field(
        default_factory=dict, kw_only=True
    )
    """Weights on letters, or on the words that bring them. Above 1 deals more of one, and below 1 fewer."""
    traits: Annotated[tuple[Trait, ...], Field(max_length=MAX_TRAITS)] = ()
    """The wizard's own rules."""
    guards: Guards = ()
    """Wards that particular words break. The first four of each phase stand."""
    ai: Annotated[Id, RefersTo("AI")] = "adept"
    """The AI that plays this wizard when no other is named."""
    deal_from: ListName | None = None
    """A list or theme whose words the refill completes first."""
    weak_to: ListName | None = None
    """A list or theme whose words hurt it more. Its enemies' refills lean towards them."""
    engravings: dict[Letter, Engraving] = field(default_factory=dict)
    """Letters whose tiles always have a certain type or value."""
    relics: Annotated[tuple[Annotated[Id, RefersTo("relic")], ...], Field(max_length=MAX_RELICS)] = ()
    """Relics that it brings to its side, in order."""
    potions: Annotated[tuple[Annotated[Id, RefersTo("potion")], ...], Field(max_length=MAX_POTIONS)] = ()
    """Potions that it brings to its side."""
    pattern: Annotated[tuple[Threat, ...], Field(max_length=12)] = ()
    """The threats that it chants in turn. With any, it is a monster, which no AI plays."""
    teeth: Annotated[int, Field(ge=0, le=8)] = 3
    """How many tiles a monster holds. Each bites a matching letter out of a chant aimed at it."""
    teeth_from: Letters = "EARSTINOLD"
    """The letters that a monster's teeth are drawn from."""
    friend: Annotated[Id, RefersTo("monster")] | None = None
    """The monster that `summon` calls."""
    friends: Annotated[int, Field(ge=1, le=2)] = 1
    """How many of `friend` can come, while its side has seats."""
    lines: SpokenLines = field(default_factory=SpokenLines)
    """What it says."""
    ending: Sentence = ""
    """What becomes of it after it has led a run to the top of the Tower."""
    height: Annotated[float, Field(ge=0.5, le=1.5)] = 1
    """How tall it stands, against a wizard."""
    music: Id | None = None
    """The boss whose music plays while it is fought."""
    between_duels: TowerRules = ()
    """In a Tower's party, its rules for the map, shops, rests, prizes, prices and slots."""

    def __post_init__(self) -> None:
        if all(self.letter_odds.get(letter) == 0 for letter in ENGLISH.alphabet) and not any(
            self.letter_odds.values()
        ):
            raise ValueError(tr("at least one letter needs letter_odds above 0"))

    @property
    def is_monster(self) -> bool:
        return bool(self.pattern)

    @cached_property
    def type_odds(self) -> tuple[list[str], list[float]]:
        """The letter types and their cumulative weights."""
        return list(self.letter_weights), list(accumulate(self.letter_weights.values()))


@dataclass(frozen=True)
class MonsterSpec(WizardSpec):
    """A monster of the Tower."""

    act: Id | None = None
    """The act in which it is met. Left out, it comes only where an encounter names it."""
    elite: bool = False
    """It is met at elite stops."""
    minion: bool = False
    """It comes only when summoned."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.pattern:
            raise ValueError(tr("a monster needs a pattern, with at least one threat"))


@dataclass(frozen=True)
class AiSpec(Spec):
    """How a computer player chooses."""

    vocabulary: Vocabulary = "everyday"
    """The rarest tier of words that it knows."""
    max_word_length: Length = MAX_LENGTH
    """The longest word that it plays."""
    words_considered: Annotated[int, Field(ge=1, le=10_000)] = 10
    """How many of its bank's words it looks at, picked at random."""
    target_randomness: Annotated[float, Field(ge=0, le=100)] = 0.3
    """0 always attacks the most hurt enemy; 1 or more spreads its attacks."""
    chant_chance: Chance = 0.3
    """How often it chants at random, whatever letters the enemy holds. Sparks that it heeds deter it."""
    patience: Chance = 0.8
    """What a spell next turn is worth to it, against the same spell now."""
    look_ahead: Annotated[int, Field(ge=0, le=20)] = 0
    """How many of its best words it tries out against the enemy's visible bank."""
    strategy: Literal["judge", "longest", "plan"] = "judge"
    """`judge` weighs all that a word does; `plan` also the tiles that it keeps and every target;
    `longest` casts its longest word."""
    caution: Chance = 0.9
    """How likely it thinks an enemy with enough sparks is to shatter its chant. At 0 it ignores sparks."""


@dataclass(frozen=True)
class WordChanges(Spec):
    """Changes to the word list."""

    add: Words = ()
    """Words that players may use. The game itself never chooses them."""
    ban: Words = ()
    """Words that nobody may use."""
    lists: dict[Id, Words] = field(default_factory=dict)
    """Lists by name, for `in_list`, `deal_from` and `weak_to`. Players may use their words."""
    language: Language = ENGLISH
    """The language of the words."""

    @property
    def lexicon(self) -> Lexicon:
        added = self.add + tuple(chain(*self.lists.values())) if self.lists else self.add
        return bundled_lexicon(added, self.ban, self.language)

    def listed(self, name: str) -> frozenset[str]:
        """A list's words. One that has a theme's name adds to the theme."""
        theme = self.language.theme_words(name) if name in THEMES else frozenset()
        return theme.union(self.lists[name]) if name in self.lists else theme


@dataclass(frozen=True)
class Entrant:
    """A wizard in a seat, and who plays it."""

    id: str
    wizard: WizardSpec
    player: str = HUMAN
    """`human`, an AI preset's id, or a bot as `package.module:Class`."""
    ai: AiSpec | None = None
    """The preset that `player` names, if it names one."""
    health: Health | None = None
    """Health at the start, if not full."""
    pack: Belongings = field(default_factory=Belongings)
    """What it brings for its whole side."""
    waiting: bool = False
    """It has a seat, and stays out of the duel until it is summoned."""
    toughness: Annotated[float, Field(ge=1, le=MAX_AMOUNT)] = 1
    """Multiplies its full health, which can then exceed the limit on a wizard's `health`."""
    person: Person | None = None
    """Who the `human` is, in a duel between people or an evened one."""
    handicap: Handicap | None = None

    @property
    def name(self) -> str:
        return (self.person and self.person.name) or self.wizard.name

    @property
    def full_health(self) -> int:
        given = self.handicap.health if self.handicap else 1
        return min(round(self.wizard.health * self.toughness * given), MAX_AMOUNT)

    @property
    def starting_health(self) -> int:
        return min(self.health or self.full_health, self.full_health)


Team = Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=MAX_SIDE_SIZE)]


@dataclass(frozen=True)
class Setup:
    """All that a duel needs, with nothing left to look up, so that a stored one works without its mods."""

    a: Team
    b: Team
    rules: Rules
    letter_types: dict[str, LetterType]
    words: WordChanges = field(default_factory=WordChanges)
    statuses: dict[str, StatusSpec] = field(default_factory=dict)
    curses: dict[str, CurseSpec] = field(default_factory=dict)
    dare: Dare | None = None

    def __post_init__(self) -> None:
        if (
            not self.rules.letter_values.keys()
            == self.rules.letter_frequencies.keys()
            == set(self.language.alphabet)
        ):
            raise ValueError(tr("the letters' values and frequencies don't match the alphabet"))

    def __reduce__(self) -> tuple[object, ...]:
        """Leaves out all that is cached."""
        return type(self), tuple(getattr(self, each.name) for each in fields(self))

    @cached_property
    def seats(self) -> dict[str, Entrant]:
        """The entrants by seat: a1, a2, a3, b1, b2, b3."""
        teams = {"a": self.a, "b": self.b}
        return {f"{side}{n}": each for side, team in teams.items() for n, each in enumerate(team, start=1)}

    def with_seats(self, seats: dict[str, Entrant]) -> "Setup":
        a, b = (tuple(each for seat, each in seats.items() if seat[0] == side) for side in "ab")
        return replace(self, a=a, b=b)

    @cached_property
    def active_types(self) -> dict[str, LetterType]:
        """The letter types that do something."""
        return {name: kind for name, kind in self.letter_types.items() if not kind.plain}

    @cached_property
    def packs(self) -> dict[str, Belongings]:
        """All that each side brings."""
        return {
            side: Belongings.pooled([each.pack for each in team])
            for side, team in (("a", self.a), ("b", self.b))
        }

    @cached_property
    def loadouts(self) -> dict[str, Loadout]:
        """Every rule that can work for each seat."""
        loadouts = {}
        for seat, entrant in self.seats.items():
            traits, weak_to = entrant.wizard.traits, entrant.wizard.weak_to
            if weak_to:
                weakness = Effects(multiply=self.rules.weakness_multiply)
                traits += (Trait(WEAK_SPOT, weakness, Condition("enemy_word", in_list=(weak_to,))),)
            traits += entrant.handicap.traits if entrant.handicap else ()
            own, other = (self.packs[side] for side in ("ab" if seat[0] == "a" else "ba"))
            loadouts[seat] = bind(seat, traits, own, other, self.statuses, self.curses, self.language)
        return loadouts

    def base_rules(self, wizard: WizardSpec) -> EffectiveRules:
        """Before any trait changes them."""
        rules, size = self.rules, wizard.teeth if wizard.pattern else wizard.bank_size
        return EffectiveRules(
            rules.chant_multiplier, rules.shatter_percent, size, rules.max_sparks, rules.spark_length
        )

    @cached_property
    def threats(self) -> dict[str, list[BoundTrait]]:
        """What the threats of each seat's pattern do besides their damage."""
        return {
            seat: [
                BoundTrait(Trait("", each.effects), RuleOrigin("threat", "", seat))
                for each in entrant.wizard.pattern
            ]
            for seat, entrant in self.seats.items()
        }

    @cached_property
    def tile_rules(self) -> dict[str, dict[str, BoundTrait]]:
        """What each letter type does, by occasion."""
        spelled, held = (
            {
                name: Trait(name, kind.effects, kind.when)
                for name, kind in self.active_types.items()
                if kind.in_bank is in_bank
            }
            for in_bank in (False, True)
        )
        return bind_letter_types(spelled) | {IN_BANK: bind_letter_types(held)["cast"]}

    @cached_property
    def has_reactions(self) -> bool:
        """Whether any rule reacts to damage, healing, a shield or a fall."""
        return any(not REACTIONS.isdisjoint(loadout.at) for loadout in self.loadouts.values())

    @cached_property
    def repeats_rules(self) -> bool:
        """Whether any rule sets off a trait, or fires a tile again."""
        rules = chain(
            *(each.traits for each in self.loadouts.values()),
            *(each.values() for each in self.tile_rules.values()),
            *self.threats.values(),
        )
        return any(bound.boost.sets_off or bound.boost.tiles_again for bound in rules)

    @cached_property
    def seals_can_change(self) -> bool:
        """Whether a letter can be sealed or freed while everyone stands."""
        standing = [bound for loadout in self.loadouts.values() for bound in loadout.at.get("always", ())]
        return any(
            bound.trait.effects.forbid and (bound.duel_tests or bound.trait.per != "word")
            for bound in standing
        )

    @property
    def language(self) -> Language:
        return self.words.language

    @cached_property
    def lexicon(self) -> Lexicon:
        """Cached, since looking it up hashes every added word."""
        return self.words.lexicon

    @cached_property
    def word_list(self) -> Callable[[str], frozenset[str]]:
        return cache(self.words.listed)
