"""Everything that is fixed before a duel starts."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.effects import ENEMY_WORD, OWN_WORD, Condition, Effects, Moment, Trait
from wizard_duel.engine.fields import (
    NEUTRAL,
    BankSize,
    Chance,
    Colour,
    Frequencies,
    Health,
    Id,
    Length,
    Letter,
    Name,
    Percent,
    Points,
    Refers,
    Sentence,
    Share,
    Spec,
    Symbol,
    Weights,
    Words,
)
from wizard_duel.lexicon import ALPHABET, MAX_LENGTH, MIN_LENGTH, Lexicon, Vocabulary, bundled_lexicon

Side = Literal["a", "b"]
MAX_SIDE_SIZE = 3
HUMAN = "human"


@dataclass(frozen=True)
class Rules(Spec):
    """The numbers that every duel shares."""

    letter_values: Annotated[dict[Letter, Points], Field(min_length=26)]
    """What each letter adds to a word's power."""
    length_bonus: Annotated[tuple[Points, ...], Field(min_length=10, max_length=10)]
    """The power added to words of 3 to 12 letters."""
    letter_frequencies: Frequencies
    """How common each letter is in a bag."""
    bag_size: Annotated[int, Field(ge=26, le=1000)]
    """How many tiles a bag holds."""
    chant_multiplier: Annotated[float, Field(ge=0, le=100)]
    """How many times a word's damage a chant deals."""
    shatter_percent: Share
    """A chant shatters once this share of its tiles is gone."""
    first_turn_percent: Percent
    """The damage of a word played on the duel's first turn."""
    burn_damage: Points
    """The damage from each burning tile left in the bank."""
    sudden_death_round: Annotated[int, Field(ge=1, le=200)]
    """The round in which healing stops and turns begin to cost health."""
    sudden_death_percent: Share
    """The share of full health that a turn then costs. It grows by as much each round."""

    def power_of(self, word: str) -> int:
        """The power of `word` spelled with no wild tile."""
        return sum(self.letter_values[letter] for letter in word) + self.length_bonus[len(word) - MIN_LENGTH]

    @cached_property
    def full_bag(self) -> str:
        """One of every letter, then whichever is furthest below its share, until the bag is full."""
        scale = self.bag_size / sum(self.letter_frequencies.values())
        shortfall = {letter: self.letter_frequencies[letter] * scale - 1 for letter in ALPHABET}
        bag = list(ALPHABET)
        while len(bag) < self.bag_size:
            bag.append(max(shortfall, key=shortfall.__getitem__))
            shortfall[bag[-1]] -= 1
        return "".join(sorted(bag))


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
    """Which words it works in. Left out, it works in all."""
    wild: bool = False
    """The tile stands for any letter and has no value. A bank holds at most one."""

    def __post_init__(self) -> None:
        if self.when.event not in OWN_WORD:
            raise ValueError(f"a tile works only in its own wizard's word, not at event {self.when.event}")
        self.when.check_fit(self.effects)

    @property
    def plain(self) -> bool:
        return not (self.wild or self.effects.given)


@dataclass(frozen=True)
class WizardSpec(Spec):
    """A wizard."""

    health: Health
    """Full health."""
    name: Name = ""
    """The name that players see. Left out, it is made from the id."""
    blurb: Sentence = ""
    """A line of character."""
    sprite: Annotated[str, Refers("sprite")] = "aldric"
    """A bundled sprite's name, or a PNG relative to this file."""
    bank_size: BankSize = 10
    """How many tiles the bank holds."""
    refill: Literal["words", "bag"] = "words"
    """Where new letters come from: random common words, or a bag."""
    letter_weights: Weights = field(default_factory=lambda: {NEUTRAL: 1.0})
    """How likely each letter type is on a new tile."""
    traits: Annotated[tuple[Trait, ...], Field(max_length=50)] = ()
    """The wizard's own rules."""
    ai: Annotated[Id, Refers("AI")] = "adept"
    """The AI that plays this wizard when no other is named."""

    @cached_property
    def type_odds(self) -> tuple[list[str], list[float]]:
        """The letter types and their cumulative weights."""
        return list(self.letter_weights), list(accumulate(self.letter_weights.values()))

    @cached_property
    def moments(self) -> frozenset[Moment]:
        """The moments at which some trait may fire."""
        return frozenset(trait.when.event for trait in self.traits)

    @cached_property
    def reacts(self) -> bool:
        return not self.moments.isdisjoint(ENEMY_WORD)

    @cached_property
    def must_chant(self) -> bool:
        return any(trait.effects.must_chant for trait in self.traits)


@dataclass(frozen=True)
class AiSpec(Spec):
    """How a computer player chooses."""

    vocabulary: Vocabulary = "everyday"
    """The rarest tier of words that it knows."""
    max_word_length: Length = MAX_LENGTH
    """The longest word that it plays."""
    words_considered: Annotated[int, Field(ge=1, le=1000)] = 10
    """How many of its bank's words it looks at, picked at random."""
    target_randomness: Annotated[float, Field(ge=0, le=100)] = 0.3
    """0 always attacks the most hurt enemy; 1 or more spreads its attacks."""
    chant_chance: Chance = 0.3
    """How often it chants on a whim, whatever the enemy holds."""
    patience: Chance = 0.8
    """What a spell next turn is worth to it, against the same spell now."""
    look_ahead: Annotated[int, Field(ge=0, le=20)] = 0
    """How many of its best words it tries out against the enemy's visible bank."""
    strategy: Literal["judge", "longest"] = "judge"
    """`judge` weighs all that a word does; `longest` casts its longest word."""


@dataclass(frozen=True)
class WordChanges(Spec):
    """Changes to the word list."""

    add: Words = ()
    """Words that players may use. The game itself never chooses them."""
    ban: Words = ()
    """Words that nobody may use."""

    @property
    def lexicon(self) -> Lexicon:
        return bundled_lexicon(self.add, self.ban)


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

    @property
    def starting_health(self) -> int:
        return min(self.health or self.wizard.health, self.wizard.health)


Team = Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=MAX_SIDE_SIZE)]


@dataclass(frozen=True)
class Setup:
    """All that a duel needs, with nothing left to look up, so that a stored one outlives its mods."""

    a: Team
    b: Team
    rules: Rules
    letter_types: dict[str, LetterType]
    words: WordChanges = field(default_factory=WordChanges)

    @cached_property
    def seats(self) -> dict[str, Entrant]:
        """The entrants by seat: a1, a2, a3, b1, b2, b3."""
        teams = {"a": self.a, "b": self.b}
        return {f"{side}{n}": each for side, team in teams.items() for n, each in enumerate(team, start=1)}

    @cached_property
    def active_types(self) -> dict[str, LetterType]:
        """The letter types that do something."""
        return {name: kind for name, kind in self.letter_types.items() if not kind.plain}
