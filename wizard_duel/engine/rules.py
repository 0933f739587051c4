"""The numbers that every duel shares."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.fields import (
    Chance,
    Count,
    Factor,
    Frequencies,
    Length,
    Letter,
    Percent,
    Points,
    Share,
    Spec,
)
from wizard_duel.lexicon import MIN_LENGTH


@dataclass(frozen=True)
class Rules(Spec):
    """The numbers that every duel shares. A default leaves its rule out."""

    letter_values: dict[Letter, Points]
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
    sudden_death_spares_b: bool = False
    """Only side A's turns cost health then. The Tower sets this, so that no enemy can be outlasted."""
    max_sparks: Count = 0
    """The most sparks that a wizard can hold."""
    spark_length: Length = 5
    """The shortest cast that earns a spark. A shatter earns one at any length."""
    whole_bank_multiply: Factor = 1
    """Multiplies the damage of a word that uses every tile of a full bank."""
    weakness_multiply: Factor = 1
    """Multiplies the damage of a word that its target is `weak_to`."""
    answer_chance: Chance = 0
    """How often a monster looks for a word that its target can shatter, but not with its best hit."""
    drain_limit_percent: Share = 100
    """The most of its full health that a wizard can drain with one blow."""
    guard_damage_percent: Share = 40
    """The damage of a word that meets none of its target's standing guards."""
    guard_health_percent: Annotated[int, Field(ge=0, le=25)] = 15
    """The share of full health that each standing guard holds back."""

    def power_of(self, word: str) -> int:
        """The power of `word` spelled with no wild tile."""
        return sum(self.letter_values[letter] for letter in word) + self.length_bonus[len(word) - MIN_LENGTH]

    @cached_property
    def full_bag(self) -> str:
        """One of every letter, then whichever is furthest below its share, until the bag is full."""
        scale = self.bag_size / sum(self.letter_frequencies.values())
        bag = sorted(self.letter_frequencies)
        shortfall = {letter: self.letter_frequencies[letter] * scale - 1 for letter in bag}
        while len(bag) < self.bag_size:
            bag.append(max(shortfall, key=shortfall.__getitem__))
            shortfall[bag[-1]] -= 1
        return "".join(sorted(bag))
