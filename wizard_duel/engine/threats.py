"""What a monster chants, and what it says."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.fields import PlainName, Points, Sentence, Spec, Word
from wizard_duel.engine.language import Condition, Effects
from wizard_duel.engine.language.traits import check_fit
from wizard_duel.messages import tr


@dataclass(frozen=True)
class Threat(Spec):
    """One step of a monster's pattern. Shattering stops it. Fewer letters weaken it, unless it is deadly."""

    words: Annotated[tuple[Word, ...], Field(min_length=1, max_length=40)]
    """The words that it may chant. They need not be in the word list."""
    damage: Points = 0
    """Its damage with every letter standing, whatever the word."""
    effects: Effects = field(default_factory=Effects)
    """What else it does."""
    when: Condition = field(default_factory=Condition)
    """It is skipped unless this holds."""
    label: PlainName = ""
    """A note for whoever edits it. Players never see it: they know a threat by its word."""
    quotes: bool = False
    """It chants words that its enemies have played, if it can."""
    deadly: bool = False
    """It lands in full unless it is shattered. The monster picks a word that few long words shatter."""

    def __post_init__(self) -> None:
        check_fit("chant_landed", True, self.effects)
        if self.when.needs_word or self.when.event != "word":
            raise ValueError(tr("a threat's when is about the duel, with no event and nothing about a word"))


@dataclass(frozen=True)
class SpokenLines(Spec):
    """What a wizard or monster says."""

    entrance: Annotated[tuple[Sentence, ...], Field(max_length=3)] = ()
    """As the duel starts."""
    defeat: Sentence = ""
    """As it falls."""
    victory: Sentence = ""
    """As it wins."""
