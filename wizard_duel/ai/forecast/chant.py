"""Forecasts a chant: who could counter it, and the range of its damage."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from wizard_duel.ai.forecast.damage_range import DamageRange, damage_range
from wizard_duel.ai.forecast.possible_changes import PossibleChanges
from wizard_duel.ai.forecast.possible_counters import PossibleCounter, possible_counters, weakest_chants
from wizard_duel.ai.forecast.stakes import Stakes
from wizard_duel.ai.forecast.unanswered_chant import UnansweredChant
from wizard_duel.engine import events as ev
from wizard_duel.engine.chant import Chant
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.playing.aftermath import foresee
from wizard_duel.engine.resolving.count import damage_after
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.resolving.word_resolver import resolve_chant

Risk = Literal["untouched", "weakened", "shattered"]


class EnemyAnswer(NamedTuple):
    """The most that one enemy could do by itself."""

    seat: str
    knocked: int
    """How many letters it could knock out, its sparks included."""
    sparks: int
    """How many of them take a spark."""
    certain: bool
    """It happens whatever anyone chooses, as a monster's bite does."""
    teeth: bool
    shatters: bool
    places: frozenset[int]
    """The places in the chant that at least one of its words could knock out."""
    mute: bool = False
    """It can't cast."""
    unsure: bool = False
    """It depends on effects, potions or tiles that are yet to be dealt."""


@dataclass(frozen=True)
class ChantForecast:
    range: DamageRange
    """What it will land for, after shields and a phase's stop, whatever anyone does meanwhile."""
    unanswered: int
    """Its damage before shields if everyone passed. Teeth always bite, so they are allowed for."""
    answered: int
    """The same after the best counters, which is 0 if they could shatter it."""
    needed: int
    risk: Risk
    """What counters could do to it. It says nothing of the chanter's safety."""
    answers: tuple[EnemyAnswer, ...]
    """In the order of turns."""
    doomed: bool
    """The chanter will fall before it lands, even if everyone passes."""
    outcome: Outcome
    """What it does as the duel stands, less the letters that teeth will bite out."""
    steps: tuple[ev.Step, ...]
    """Its count if everyone passed. Monsters' threats land meanwhile, and a curse may change it."""
    stakes: Stakes
    """Its landing if everyone passed."""
    suffered: int
    """The health that the chanter would lose before then."""
    too_late: bool = False
    """The last enemy will flee before it lands."""


def forecast(duel: Duel, move: Move) -> ChantForecast:
    """For the actor's chant. An illegal one raises `IllegalMoveError`."""
    trial = UnansweredChant(duel, move)
    chant, possible = trial.chant, PossibleChanges(trial)
    replies = possible_counters(trial, possible)
    answers = tuple(_answer(chant, reply) for reply in replies)
    weakest, strongest = weakest_chants(chant, replies), trial.knocked(only_certain=bool(possible.allies))
    outcome = foresee(duel.state, resolve_chant(duel.state, duel.actor, trial.knocked()))
    steps = trial.steps or outcome.steps
    unanswered = 0 if trial.shattered else damage_after(steps[-1])
    state = trial.landing or duel.state
    countered = [
        resolve_chant(state, state.wizards[trial.seat], each, bool(trial.landing)) for each in weakest
    ]
    answered = min([unanswered, *(each.impact.damage for each in countered)]) if weakest else 0
    touched = any(answer.knocked for answer in answers)
    risk: Risk = "shattered" if not weakest else "weakened" if touched else "untouched"
    landing = DamageRange(0, 0, False)
    if strongest.needed > 0 and (possible.choosers or not trial.too_late):
        landing = damage_range(trial, possible, weakest, strongest)
    return ChantForecast(
        landing, unanswered, answered, chant.needed, risk,
        answers, trial.doomed, outcome, steps, trial.stakes, trial.suffered, trial.too_late,
    )  # fmt: skip


def _answer(chant: Chant, reply: PossibleCounter) -> EnemyAnswer:
    strikes = [chant.strikes_by(word) for word in reply.words]
    most = min(max(map(len, strikes), default=0) + reply.more, len(chant.word))
    sparks = min(reply.sparks, max(chant.needed - most, 0)) if reply.words else 0
    places = frozenset(place for each in strikes for _, place in each)
    knocked = most + sparks
    return EnemyAnswer(
        reply.seat, knocked, sparks, reply.certain, reply.teeth, knocked >= chant.needed, places,
        reply.mute, unsure=bool(reply.more),
    )  # fmt: skip
