"""Effects on what lies on the table besides health and tiles: counters, sparks, gold, chants and seats."""

from typing import Annotated

from pydantic import Field

from wizard_duel.engine.changes import (
    CounterChange,
    GoldChange,
    KnockOut,
    NextPhase,
    Say,
    SparksChange,
    Summon,
)
from wizard_duel.engine.fields import MAX_BANK_SIZE, Count, Id, Sentence, SignedPoints
from wizard_duel.engine.language.effect_context import EffectContext, effect
from wizard_duel.engine.language.quantities import measure, noun
from wizard_duel.phrases import counted, listed

Gains = dict[Id, SignedPoints]
SignedCount = Annotated[int, Field(ge=-12, le=12)]


def _gain_or_lose(amount: int, what: str) -> str:
    return f"{'[gain|it gains]' if amount > 0 else '[lose|it loses]'} {abs(amount)} {what}"


def _says_gains(gains: Gains) -> str:
    return listed(
        [_gain_or_lose(amount, noun(name, abs(amount))) for name, amount in gains.items()] or ["nothing"]
    )


def _count(work: EffectContext, name: str, amount: int) -> None:
    if amount and not work.now.origin.copied:
        work.changes.append(CounterChange(work.owner.seat, work.now.origin.holder, name, amount))


@effect(
    "after",
    lambda names: f"[lose|it loses] all {listed([noun(name, 2) for name in names])}",
    [["charge"]],
    peaceful=True,
)
def reset(work: EffectContext, names: tuple[Id, ...]) -> None:
    """These counters go back to 0."""
    for name in names:
        _count(work, name, -measure(name, work.now))


@effect("after", _says_gains, [{"charge": 1}, {"charge": -1}, {"charge": 999}], default=None, peaceful=True)
def gain(work: EffectContext, gains: Gains) -> None:
    """Adds to counters of the wizard or relic that has the trait. The word that adds doesn't yet feel it."""
    for name, amount in gains.items():
        _count(work, name, work.scaled(amount))


@effect("after", lambda amount: _gain_or_lose(amount, "spark" if abs(amount) == 1 else "sparks"), [1, -1, 12])
def spark(work: EffectContext, amount: SignedCount) -> None:
    """Sparks gained, up to the most that one can hold, or lost if negative."""
    work.changes.append(SparksChange(work.owner.seat, work.scaled(amount)))


@effect("after", lambda count: f"[the enemy loses|you lose] {counted(count, 'spark')}", [1, 12])
def douse(work: EffectContext, count: Count) -> None:
    """Sparks that the enemy loses."""
    if lost := min(work.scaled(count), work.enemy.sparks):
        work.changes.append(SparksChange(work.enemy.seat, -lost))


@effect("after", lambda amount: _gain_or_lose(amount, "gold"), [3, -2, 999], peaceful=True)
def gold(work: EffectContext, amount: SignedPoints) -> None:
    """Gold for one's side, or lost if negative."""
    if change := max(work.scaled(amount), -work.now.scene.gold_of(work.owner)):
        work.changes.append(GoldChange(work.owner.seat, change))


@effect("after", "[take|it takes] {} of [the enemy's|your] gold", [5, 999])
def rob(work: EffectContext, amount: Annotated[int, Field(ge=0, le=999)]) -> None:
    """Gold that moves from the enemy's side to one's own."""
    if taken := min(work.scaled(amount), work.now.scene.gold_of(work.enemy)):
        work.changes += [GoldChange(work.enemy.seat, -taken), GoldChange(work.owner.seat, taken)]


def _says_knock_out(count: int) -> str:
    if count >= MAX_BANK_SIZE:
        return "[shatter the enemy's|it shatters your] chant"
    return f"[knock|it knocks] {counted(count, 'letter')} out of [the enemy's|your] chant"


@effect(
    "after",
    _says_knock_out,
    [2, 12],
)
def knock_out(work: EffectContext, count: Count) -> None:
    """Letters knocked out of the enemy's chant, the most valuable first. Enough of them shatter it."""
    chant = work.enemy.chant
    if chant and not work.kills and (places := chant.dearest(work.scaled(count))):
        work.changes.append(KnockOut(work.enemy.seat, places))


@effect("after", lambda count: f"[call|it calls] {'a friend' if count == 1 else f'{count} friends'}", [1, 2])
def summon(work: EffectContext, count: Annotated[int, Field(ge=0, le=2)]) -> None:
    """Calls those of one's `friends` who have yet to come."""
    work.changes += [
        Summon(each.seat) for each in work.now.scene.waiting_for(work.owner)[: work.scaled(count)]
    ]


@effect("after", "[your|its] rules change", [True], default=False)
def next_phase(work: EffectContext, _: bool) -> None:
    """One enters the next phase. See the condition `phase`. With `phase` at `health_crossed`, a blow stops
    at that share, so that none skips a phase."""
    work.changes.append(NextPhase(work.owner.seat))


@effect("after", "", ["Is that all?"], default="", peaceful=True)
def say(work: EffectContext, line: Sentence) -> None:
    """A line that one speaks."""
    work.changes.append(Say(work.owner.seat, line))
