"""How a condition or an effect gives its clause of a rule's text. The text package makes the sentences.

An effect's clause has no subject, so that several can share one. It follows "you" in the reader's own rule,
and "it" in an enemy's. A message with the context "words" follows "your words". Effects of `event: always`
are the exception: they are whole clauses.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias
from unicodedata import is_normalized

from wizard_duel.engine.fields import MAX_BANK_SIZE
from wizard_duel.messages import Message, PluralMessage, join_or, tr

_SHORTEST_RANGE = 4


class RuleContext(NamedTuple):
    """What a clause can depend on besides its own value."""

    theirs: bool = False
    """It is an enemy's rule, so "it" is the rule's owner and "you" is the reader."""
    when: Any = None
    """The rule's `Condition`."""
    repeats: bool = False
    """The rule has `per`."""
    of_tile: bool = False
    """The rule belongs to a letter type."""
    of_words: bool = False
    """The subject of the sentence is some words, and not the rule's owner."""
    of_enemy_word: bool = False
    """The word that the rule tests is spelled by an enemy of its owner."""


OWN_RULE = RuleContext()


class WordingBySide(NamedTuple):
    """One wording for the reader's own rule, and one for an enemy's."""

    own: "Wording"
    theirs: "Wording"


class WordingBySign(NamedTuple):
    """One wording for true or a positive amount, and one for the rest. An amount loses its sign."""

    yes: "Wording"
    no: "Wording"


Wording: TypeAlias = (
    Message | PluralMessage | WordingBySide | WordingBySign | Callable[[Any, RuleContext], str]
)

_ORDINALS = (
    Message("first"),
    Message("second"),
    Message("third"),
    Message("fourth"),
    Message("fifth"),
    Message("sixth"),
    Message("seventh"),
    Message("eighth"),
    Message("ninth"),
    Message("tenth"),
    Message("eleventh"),
    Message("twelfth"),
)
MAX_ORDINAL = len(_ORDINALS)


def clause(wording: Wording, context: RuleContext, value: Any = None, /, **slots: object) -> str:
    """Words a key's value, which fills the slot that suits its type.

    A number fills `{amount}`, or `{count}` in a plural. A name fills `{name}`, a list fills `{choices}`, and
    a choice of tiles fills `{tiles}`. Any wording may use `{previous_word}`.
    """
    match wording:
        case WordingBySide(own, theirs):
            return clause(theirs if context.theirs else own, context, value, **slots)
        case WordingBySign(yes, no):
            return clause(yes if value > 0 else no, context, abs(value), **slots)
        case PluralMessage():
            return wording(value, previous_word=_previous_word(context), **slots)
        case Message():
            return wording(previous_word=_previous_word(context), **_slot_for(value, context) | slots)
    return wording(value, context)


def _previous_word(context: RuleContext) -> str:
    """It is always the speller's own, so this says who is spelling."""
    if context.theirs == context.of_enemy_word:
        return tr("your last word")
    return tr("its last word") if context.theirs else tr("the enemy's last word")


def some_or_all(some: Wording, every: Wording) -> Wording:
    """For a count of tiles or letters, which means all of them if no bank can hold more."""
    return lambda count, context: clause(every if count >= MAX_BANK_SIZE else some, context, count)


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1]()


def _choices(values: Sequence[str]) -> str:
    """A long run of the alphabet is given by its ends."""
    letters = "".join(values)
    if len(letters) == len(values) >= _SHORTEST_RANGE and _is_a_run(letters):
        return tr("{first} to {last}", first=letters[0], last=letters[-1])
    return join_or(values)


def _is_a_run(letters: str) -> bool:
    """A marked letter, such as Ñ, may stand between two that follow each other in Unicode."""
    unmarked = [letter for letter in letters[1:-1] if is_normalized("NFD", letter)]
    return any(
        all(ord(second) - ord(first) == 1 for first, second in pairwise(run))
        for run in (letters, [letters[0], *unmarked, letters[-1]])
    )


def _slot_for(value: Any, context: RuleContext) -> dict[str, object]:
    match value:
        case None:
            return {}
        case int() | float():
            return {"amount": value}
        case str():
            return {"name": value}
        case Sequence():
            return {"choices": _choices(value)}
    return {"tiles": value.describe(context)}
