"""The numbers and lines of spelling practice."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.fields import Colour, Count, Name, Points, Sentence, Share, Spec, Symbol

_Several = Annotated[int, Field(ge=1, le=100)]
_Lines = Annotated[tuple[Sentence, ...], Field(min_length=1)]


@dataclass(frozen=True)
class StreakSpellSpec(Spec):
    """What the hero casts after some right words in a row."""

    name: Name
    """The name that players see."""
    streak: Points
    """How many right words in a row it takes, with the one that casts it."""
    multiply: _Several
    """Multiplies the word's points."""
    symbol: Symbol
    """The symbol that it throws."""
    color: Colour
    """The colour of that symbol."""
    sound: Literal["cast", "fire", "frost", "storm"] = "cast"
    """What it sounds like."""


@dataclass(frozen=True)
class PracticeSpec(Spec):
    """The adventure in which a pupil practises a list."""

    most_words: _Several = 40
    """The most words in one adventure. A longer list starts with the words that most need practice."""
    review_words: Count = 3
    """Up to this many words that were missed on an earlier day come from the pupil's other lists."""
    words_per_monster: _Several = 3
    """About how many words it takes to beat a monster."""
    most_monsters: Count = 5
    """How many monsters can come before the boss."""
    boss_words: _Several = 3
    """How many words the boss has, besides those that were missed."""
    most_tries: _Several = 3
    """How often one adventure asks for a word. Before the last time, the word is shown."""
    extra_letters: Count = 5
    """How many other letters a word's own are mixed with, at the level with the least help."""
    confused_letters: tuple[str, ...] = ()
    """Groups of letters that are mistaken for each other, from which those others are drawn."""
    points_per_letter: Annotated[tuple[Points, ...], Field(min_length=3, max_length=3)] = (5, 10, 15)
    """For each level, from the most help to the least. A hinted word scores nothing."""
    star_percents: Annotated[tuple[Share, ...], Field(max_length=4)] = (70, 100)
    """Finishing earns a star, and so does spelling each of these shares of the words right first time."""
    spells: Annotated[tuple[StreakSpellSpec, ...], Field(min_length=1)] = (
        StreakSpellSpec("Twinkle", 0, 1, "star", "#ffec78"),
    )
    """The hero casts the last of these that the streak has reached."""
    snatch_lines: _Lines = ("",)
    """An enemy says one after a misspelling."""
    defeat_lines: _Lines = ("",)
    """A monster that has no such line of its own says one when it is beaten."""

    @property
    def most_stars(self) -> int:
        return 1 + len(self.star_percents)
