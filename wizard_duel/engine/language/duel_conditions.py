"""Conditions on how the duel stands."""

from wizard_duel.engine.fields import Id, PhaseNumber, Points, Share, StatusName
from wizard_duel.engine.language.condition_keys import condition
from wizard_duel.engine.language.quantities import AT_LEAST, AT_MOST, bounded, is_of_word, measure
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.word_conditions import BOTH
from wizard_duel.engine.language.wording import RuleContext, Wording, WordingBySide, WordingBySign
from wizard_duel.messages import Message, PluralMessage, join_and

Amounts = dict[Id, Points]
_EXACTLY = PluralMessage("exactly {count} {things}", "exactly {count} {things}")


@condition(
    WordingBySide(Message("you are below {amount}% health"), Message("it is below {amount}% health")),
    [50, 100],
    of_word=False,
)
def health_below(now: Situation, share: Share) -> bool:
    """Your health is below this percentage."""
    return now.owner.health * 100 < share * now.owner.max_health


@condition(
    WordingBySide(Message("the enemy is below {amount}% health"), Message("you are below {amount}% health")),
    [50, 100],
    of_word=False,
)
def enemy_health_below(now: Situation, share: Share) -> bool:
    """The enemy's health is below this percentage."""
    return now.enemy.health * 100 < share * now.enemy.max_health


@condition(
    WordingBySign(
        WordingBySide(Message("the enemy is poisoned"), Message("you are poisoned")),
        WordingBySide(Message("the enemy is not poisoned"), Message("you are not poisoned")),
    ),
    BOTH,
    of_word=False,
)
def enemy_poisoned(now: Situation, wanted: bool) -> bool:
    """The enemy is poisoned."""
    return (now.enemy.poison > 0) is wanted


@condition(
    WordingBySign(
        WordingBySide(Message("the enemy is chanting"), Message("you are chanting")),
        WordingBySide(Message("the enemy is not chanting"), Message("you are not chanting")),
    ),
    BOTH,
    of_word=False,
)
def enemy_chanting(now: Situation, wanted: bool) -> bool:
    """The enemy has a chant hanging. At `enemy_word`, use `chanted` instead, so that previews are right."""
    return (now.enemy.chant is not None) is wanted


@condition(
    WordingBySign(Message("the round number is even"), Message("the round number is odd")),
    BOTH,
    of_word=False,
)
def even_round(now: Situation, wanted: bool) -> bool:
    """The round's number is even. For a chant, that is the round in which it lands."""
    return (now.round % 2 == 0) is wanted


@condition(
    WordingBySide(Message("you have {name}"), Message("it has {name}")), ["weakness", "shield"], of_word=False
)
def status(now: Situation, name: StatusName) -> bool:
    """You have this status."""
    return name in now.owner.statuses


@condition(
    WordingBySide(Message("the enemy has {name}"), Message("you have {name}")),
    ["weakness", "shield"],
    of_word=False,
)
def enemy_status(now: Situation, name: StatusName) -> bool:
    """The enemy has this status."""
    return name in now.enemy.statuses


@condition(
    WordingBySide(Message("you are in phase {amount}"), Message("it is in phase {amount}")),
    [2, 1],
    of_word=False,
)
def phase(now: Situation, number: PhaseNumber) -> bool:
    """You are in this phase. A duel starts in phase 1, and rules of other phases are not shown."""
    return now.owner.phase == number


def _says_bounds(bound: PluralMessage) -> Wording:
    """Where both bounds are the same, `at_least` says so and `at_most` says nothing."""

    def says(amounts: Amounts, context: RuleContext) -> str:
        when = context.when
        exact = dict((when.at_least or {}).items() & (when.at_most or {}).items()) if when else {}
        clauses = [
            bounded(name, _EXACTLY if name in exact else bound, count, context)
            for name, count in amounts.items()
            if bound is AT_LEAST or name not in exact
        ]
        return join_and(clauses or [""])

    return says


def _any_of_word(amounts: Amounts) -> bool:
    return any(map(is_of_word, amounts))


@condition(_says_bounds(AT_LEAST), [{"shield": 5}, {"consonant": 3}, {"charge": 2}], _any_of_word)
def at_least(now: Situation, amounts: Amounts) -> bool:
    """Each of these quantities or counters is at least so much."""
    for name, amount in amounts.items():
        if measure(name, now) < amount:
            return False
    return True


@condition(_says_bounds(AT_MOST), [{"spark": 0}, {"tile_left": 5}, {"charge": 1}], _any_of_word)
def at_most(now: Situation, amounts: Amounts) -> bool:
    """Each of these quantities or counters is at most so much."""
    for name, amount in amounts.items():
        if measure(name, now) > amount:
            return False
    return True
