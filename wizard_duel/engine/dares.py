"""A dare: an optional goal for side A. The duel only keeps its count, and whoever set it pays the prize."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from wizard_duel.engine.belongings import Title
from wizard_duel.engine.fields import Count, Spec
from wizard_duel.engine.language import Condition
from wizard_duel.engine.language.situation import Situation, memory_key
from wizard_duel.messages import tr

DareStanding = Literal["open", "met", "broken"]
_WORDS, _SHATTERS, _MISSES = (memory_key("dare", name) for name in ("words", "shatters", "misses"))


@dataclass(frozen=True)
class Dare(Spec):
    """An optional goal in a duel. All that it gives must hold when the duel is won."""

    name: Title
    """The name that players see."""
    every_word: Condition | None = None
    """Each word that the party casts or chants must meet this."""
    words: Condition | None = None
    """At least `count` of the party's words must meet this."""
    count: Annotated[int, Field(ge=1, le=12)] = 1
    """How many words must meet `words`."""
    shatters: Count = 0
    """The party's words must shatter at least this many chants."""
    within_turns: Count = 0
    """The party must win in at most this many of its turns. 0 sets no limit."""

    def __post_init__(self) -> None:
        conditions = [each for each in (self.every_word, self.words) if each is not None]
        if not (conditions or self.shatters or self.within_turns):
            raise ValueError(tr("a dare needs every_word, words, shatters or within_turns"))
        if self.count > 1 and self.words is None:
            raise ValueError(tr("count needs words, the condition that so many must meet"))
        if any(each.event != "word" or each.habit or each == Condition() for each in conditions):
            raise ValueError(tr("a dare's condition needs at least one key, and takes no event or habit"))


class DareProgress(NamedTuple):
    words: int = 0
    """Those that met `words`."""
    shatters: int = 0
    misses: int = 0
    """The words that failed `every_word`."""
    turns: int = 0

    @classmethod
    def read(cls, memory: dict[str, int], turns: int) -> "DareProgress":
        return cls(memory.get(_WORDS, 0), memory.get(_SHATTERS, 0), memory.get(_MISSES, 0), turns)

    def write(self, memory: dict[str, int]) -> None:
        memory.update({_WORDS: self.words, _SHATTERS: self.shatters, _MISSES: self.misses})

    def after(self, dare: Dare, word: Situation, *, shatters: bool) -> "DareProgress":
        return DareProgress(
            self.words + (dare.words is not None and dare.words.met(word)),
            self.shatters + shatters,
            self.misses + (dare.every_word is not None and not dare.every_word.met(word)),
            self.turns + 1,
        )

    def standing(self, dare: Dare, *, over: bool) -> DareStanding:
        """`met` means that it is kept if the duel is won with no more words."""
        if self.misses or 0 < dare.within_turns < self.turns:
            return "broken"
        if (dare.words is None or self.words >= dare.count) and self.shatters >= dare.shatters:
            return "met"
        return "broken" if over else "open"
