"""Effects on counters, sparks, gold, chants and seats."""

from typing import Annotated

from pydantic import Field

from wizard_duel.engine.changes import (
    CounterChange,
    Flee,
    GoldChange,
    KnockOut,
    NextPhase,
    Say,
    SparksChange,
    Summon,
)
from wizard_duel.engine.fields import Count, Id, Points, Sentence, SignedPoints
from wizard_duel.engine.language.effect_context import EffectContext, effect
from wizard_duel.engine.language.quantities import measure, noun
from wizard_duel.engine.language.wording import Wording, WordingBySide, WordingBySign, clause, some_or_all
from wizard_duel.messages import Message, PluralMessage, join_and

Gains = dict[Id, SignedPoints]
SignedCount = Annotated[int, Field(ge=-12, le=12)]


def _says_reset(wording: Wording) -> Wording:
    return lambda names, context: clause(wording, context, things=join_and(noun(name, 2) for name in names))


def _says_gains(wording: Wording) -> Wording:
    return lambda gains, context: join_and(
        [clause(wording, context, amount, things=noun(name, abs(amount))) for name, amount in gains.items()]
        or [""]
    )


def _count(context: EffectContext, name: str, amount: int) -> None:
    if amount and not context.now.origin.copied:
        context.changes.append(CounterChange(context.owner.seat, context.now.origin.holder, name, amount))


@effect(
    "separate",
    _says_reset(WordingBySide(Message("lose your {things}"), Message("loses its {things}"))),
    [["charge"]],
    peaceful=True,
    words=_says_reset(Message("cost you all your {things}", "words")),
)
def reset(context: EffectContext, names: tuple[Id, ...]) -> None:
    """These counters go back to 0."""
    for name in names:
        _count(context, name, -measure(name, context.now))


@effect(
    "separate",
    _says_gains(
        WordingBySign(
            WordingBySide(Message("gain {amount} {things}"), Message("gains {amount} {things}")),
            WordingBySide(Message("lose {amount} {things}"), Message("loses {amount} {things}")),
        )
    ),
    [{"charge": 1}, {"charge": -1}, {"charge": 999}],
    default=None,
    peaceful=True,
    words=_says_gains(
        WordingBySign(
            Message("give you {amount} {things}", "words"), Message("cost you {amount} {things}", "words")
        )
    ),
)
def gain(context: EffectContext, gains: Gains) -> None:
    """Adds to counters of the wizard or relic that has the trait. They change after the word is counted."""
    for name, amount in gains.items():
        _count(context, name, context.scaled(amount))


@effect(
    "separate",
    WordingBySign(
        WordingBySide(
            PluralMessage("gain {count} spark", "gain {count} sparks"),
            PluralMessage("gains {count} spark", "gains {count} sparks"),
        ),
        WordingBySide(
            PluralMessage("lose {count} spark", "lose {count} sparks"),
            PluralMessage("loses {count} spark", "loses {count} sparks"),
        ),
    ),
    [1, -1, 12],
    words=WordingBySign(
        PluralMessage("give you {count} spark", "give you {count} sparks", "words"),
        PluralMessage("cost you {count} spark", "cost you {count} sparks", "words"),
    ),
)
def spark(context: EffectContext, amount: SignedCount) -> None:
    """Sparks gained, up to the most that you can hold, or lost if negative."""
    context.changes.append(SparksChange(context.owner.seat, context.scaled(amount)))


@effect(
    "separate",
    WordingBySide(
        Message("put out {amount} of the enemy's sparks"), Message("puts out {amount} of your sparks")
    ),
    [1, 12],
    words=Message("put out {amount} of the enemy's sparks", "words"),
)
def douse(context: EffectContext, count: Count) -> None:
    """Sparks that the enemy loses."""
    if lost := min(context.scaled(count), context.enemy.sparks):
        context.changes.append(SparksChange(context.enemy.seat, -lost))


@effect(
    "separate",
    WordingBySign(
        WordingBySide(Message("gain {amount} gold"), Message("gains {amount} gold")),
        WordingBySide(Message("lose {amount} gold"), Message("loses {amount} gold")),
    ),
    [3, -2, 999],
    peaceful=True,
    words=WordingBySign(
        Message("give you {amount} gold", "words"), Message("cost you {amount} gold", "words")
    ),
)
def gold(context: EffectContext, amount: SignedPoints) -> None:
    """Gold for your side, or lost if negative."""
    # It has no `grows`, so that an upgrade never earns back its price.
    if change := max(context.scaled(amount), -context.now.duel.gold_of(context.owner)):
        context.changes.append(GoldChange(context.owner.seat, change))


@effect(
    "separate",
    WordingBySide(Message("steal {amount} of the enemy's gold"), Message("steals {amount} of your gold")),
    [5, 999],
    words=Message("steal {amount} of the enemy's gold", "words"),
)
def rob(context: EffectContext, amount: Points) -> None:
    """Gold that moves from the enemy's side to yours."""
    if taken := min(context.scaled(amount), context.now.duel.gold_of(context.enemy)):
        context.changes += [GoldChange(context.enemy.seat, -taken), GoldChange(context.owner.seat, taken)]


@effect(
    "separate",
    WordingBySide(Message("give the enemy all your gold"), Message("gives you all its gold")),
    [True],
    default=False,
)
def drop_gold(context: EffectContext, _: bool) -> None:
    """All the gold of your side goes to the enemy's. At `about_to_fall`, a thief gives back its loot."""
    if held := context.now.duel.gold_of(context.owner):
        context.changes += [GoldChange(context.owner.seat, -held), GoldChange(context.enemy.seat, held)]


@effect(
    "separate",
    some_or_all(
        WordingBySide(
            PluralMessage(
                "knock {count} letter out of the enemy's chant",
                "knock {count} letters out of the enemy's chant",
            ),
            PluralMessage(
                "knocks {count} letter out of your chant", "knocks {count} letters out of your chant"
            ),
        ),
        WordingBySide(Message("shatter the enemy's chant"), Message("shatters your chant")),
    ),
    [2, 12],
    words=some_or_all(
        PluralMessage(
            "knock {count} letter out of the enemy's chant",
            "knock {count} letters out of the enemy's chant",
            "words",
        ),
        Message("shatter the enemy's chant", "words"),
    ),
)
def knock_out(context: EffectContext, count: Count) -> None:
    """Letters knocked out of the enemy's chant, the most valuable first. Enough of them shatter it."""
    chant = context.enemy.chant
    if chant and not context.kills and (places := chant.most_valuable(context.scaled(count))):
        context.changes.append(KnockOut(context.enemy.seat, places))


@effect(
    "separate",
    WordingBySide(
        PluralMessage("call a friend", "call {count} friends"),
        PluralMessage("calls a friend", "calls {count} friends"),
    ),
    [1, 2],
)
def summon(context: EffectContext, count: Annotated[int, Field(ge=0, le=2)]) -> None:
    """Calls those of your `friends` who have yet to come."""
    context.changes += [
        Summon(each.seat) for each in context.now.duel.waiting_for(context.owner)[: context.scaled(count)]
    ]


@effect(
    "separate",
    WordingBySide(Message("start your next phase"), Message("starts its next phase")),
    [True],
    default=False,
)
def next_phase(context: EffectContext, _: bool) -> None:
    """You enter the next phase. See the condition `phase`. With `phase` at `health_crossed`, a blow stops
    at that share, so that none skips a phase."""
    context.changes.append(NextPhase(context.owner.seat))


@effect("separate", WordingBySide(Message("run away"), Message("runs away")), [True], default=False)
def flee(context: EffectContext, _: bool) -> None:
    """You leave the duel with any gold taken, and set off no rule about falling. A side with nobody left
    loses."""
    context.changes.append(Flee(context.owner.seat))


@effect("separate", lambda *_: "", ["Is that all?"], default="", peaceful=True)
def say(context: EffectContext, line: Sentence) -> None:
    """A line that you speak."""
    context.changes.append(Say(context.owner.seat, line))
