"""A rule: a condition, effects, and how often they apply."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.fields import Id, Name, Sentence, Spec
from wizard_duel.engine.language.conditions import Condition
from wizard_duel.engine.language.effect_context import EFFECTS, tile_value
from wizard_duel.engine.language.effects import Effects
from wizard_duel.engine.language.moments import ENEMY_WORD, Moment
from wizard_duel.engine.language.quantities import check_counter_names, is_of_word, measure
from wizard_duel.engine.language.situation import Situation
from wizard_duel.messages import tr

MAX_TIMES = 999
Times = Annotated[int, Field(ge=1, le=MAX_TIMES)]

# What `per` can count besides quantities and counters, with the part of `when` that each needs.
PER_MATCH = {"held": "holds", "tile": "tile", "tile_value": "tile"}


def check_fit(event: Moment, has_word: bool, effects: Effects) -> None:
    """Refuses effects that could never do anything at this event."""
    for name in effects.given:
        key = EFFECTS[name]
        if key.stage == "rules" and event != "always":
            raise ValueError(tr("{key} works only in a trait with event: always", key=name))
        if key.stage != "rules" and event == "always":
            raise ValueError(
                tr("{key} needs a moment to happen, such as event: turn_start, not always", key=name)
            )
        if key.needs_word and not has_word and event != "set_off":
            raise ValueError(tr("{key} needs a word, and event {event} has none", key=name, event=event))
        if event == "duel_won" and not key.peaceful:
            raise ValueError(tr("{key} can do nothing once the duel is won", key=name))
    if effects.revive_percent and event != "about_to_fall":
        raise ValueError(tr("revive_percent works only at event: about_to_fall"))
    if effects.fire_again and event in ENEMY_WORD:
        raise ValueError(tr("fire_again works only on one's own word"))
    if effects.snatch and effects.snatch.whose != "enemy":
        raise ValueError(tr("snatch needs whose: enemy"))


@dataclass(frozen=True)
class Trait(Spec):
    """A wizard's own rule."""

    name: Name
    """What players see when it fires."""
    effects: Effects
    """What happens."""
    when: Condition = field(default_factory=Condition)
    """When it happens. Left out, it happens on every word."""
    per: Id = "word"
    """Apply the effects once, or for each of a quantity or counter, or of the matches that `when` finds."""
    per_every: Times = 1
    """Apply them for every so many of `per`, not for each."""
    max_times: Times = MAX_TIMES
    """The most times over that `per` applies them."""
    every: Times = 1
    """It fires only each Nth time that its condition holds."""
    uses: Times | None = None
    """How many times it can fire."""
    lasts: Literal["duel", "run"] = "duel"
    """How long its `uses`, its `every` and the counters that it gains are remembered."""
    flavour: Sentence = ""
    """A line of character, shown after the rule."""

    def __post_init__(self) -> None:
        when = self.when
        check_fit(when.event, when.has_word, self.effects)
        if (self.per in PER_MATCH or is_of_word(self.per)) and not when.has_word:
            raise ValueError(
                tr("per: {per} needs a word, and event {event} has none", event=when.event, per=self.per)
            )
        if self.per in PER_MATCH and not getattr(when, PER_MATCH[self.per]):
            raise ValueError(
                tr(
                    "per: {per} counts the matches of when.{key}, which is empty",
                    per=self.per,
                    key=PER_MATCH[self.per],
                )
            )
        if when.event == "use" and (self.uses is None or self.every > 1):
            raise ValueError(tr("a free action needs uses, such as uses: 1, and can't have every"))
        if when.event in ("always", "set_off") and self.remembers:
            raise ValueError(tr("uses and every count moments, and event {event} has none", event=when.event))
        check_counter_names([*(self.effects.gain or ()), *self.effects.reset])

    @property
    def remembers(self) -> bool:
        """Whether the times that its condition held must be counted."""
        return self.uses is not None or self.every > 1

    @property
    def scales_with_word(self) -> bool:
        # A curse's stacks are its tiles that the word leaves behind.
        return self.per in PER_MATCH or is_of_word(self.per) or self.per == "stack"

    def times(self, now: Situation) -> int:
        """How many times over it applies, given that its condition holds."""
        match self.per:
            case "word":
                return 1
            case "held":
                count = sum(map(now.word.count, self.when.holds))
            case "tile":
                count = len(self.when.tile.matches(now))
            case "tile_value":
                count = sum(map(tile_value, self.when.tile.matches(now)))
            case name:
                count = measure(name, now)
        count //= self.per_every
        return count if count < self.max_times else self.max_times


@dataclass(frozen=True)
class PartTrait(Trait):
    """One thing that a relic, status or curse does."""

    name: Name = field(default="", kw_only=True)
    """What players see when it fires. Left out, it is its owner's name."""
