"""Guards: wards on a wizard that particular words break."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from wizard_duel.engine.fields import MAX_PHASE, Name, PhaseNumber, Spec, Symbol
from wizard_duel.engine.language import Condition
from wizard_duel.engine.language.situation import Situation
from wizard_duel.messages import tr

MAX_STANDING = 4


@dataclass(frozen=True)
class Guard(Spec):
    """A ward that lessens damage and holds back a share of health, until a word breaks it."""

    name: Name
    """What players see it called."""
    when: Condition
    """The words that break it at once. A chant is judged as it lands."""
    symbol: Symbol = "shield"
    """The name of the symbol drawn on it."""
    strength: Annotated[int, Field(ge=1, le=5)] = 2
    """How many words that don't fit it are needed to break it."""
    phases: Annotated[tuple[PhaseNumber, ...], Field(min_length=1, max_length=MAX_PHASE)] = (1,)
    """It rises at the start of each of these phases."""

    def __post_init__(self) -> None:
        when, parts = self.when, (self.when, *self.when.parts)
        if when.event != "word" or not when.needs_word or any(part.duel_tests for part in parts):
            raise ValueError(tr("a guard's when is only about a word, such as min_length: 6, with no event"))
        # These could change while a chant hangs, or need a counter that a guard doesn't have.
        unfit = {"habit", "new_word", "length_is", "at_least", "at_most"}
        if keys := {key for part in parts for key in part.given} & unfit:
            raise ValueError(tr("{key} can't be used in a guard", key=min(keys)))


Guards = Annotated[tuple[Guard, ...], Field(max_length=12)]


class GuardHit(NamedTuple):
    """What one word does to its target's guards."""

    place: int
    """Among its wizard's guards."""
    met: bool
    """The word meets its condition, and so deals its full damage."""
    strength: int
    """What the guard has left. At 0 it is gone."""
    second: int | None = None
    """The place of another guard, which a chant meets as well."""

    @property
    def removed(self) -> tuple[int, ...]:
        """The places of the guards that no longer stand."""
        return () if self.strength else (self.place,) if self.second is None else (self.place, self.second)


def guard_hit(guards: Sequence[Guard], now: Situation) -> GuardHit | None:
    """A cast breaks the first standing guard that it meets, and a chant the first two.

    A word that meets none wears the first down.
    """
    if not (standing := now.enemy.standing_guards):
        return None
    seen = now.seen_by_target()
    met = (place for place in standing if guards[place].when.met(seen))
    if (first := next(met, None)) is None:
        return GuardHit(standing[0], False, now.enemy.guards[standing[0]] - 1)
    return GuardHit(first, True, 0, next(met, None) if now.chanted else None)


def raised_in(guards: Sequence[Guard], phase: int) -> tuple[int, ...]:
    """The strength of each guard as that phase starts."""
    rising = [place for place, guard in enumerate(guards) if phase in guard.phases][:MAX_STANDING]
    return tuple(guard.strength * (place in rising) for place, guard in enumerate(guards))
