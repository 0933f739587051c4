"""Turns a `habit` condition into a test of what a side has spelled most often in the run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from wizard_duel.engine.language import Condition, Trait
from wizard_duel.lexicon import Language

T = TypeVar("T")

# Stands in for an empty history: it has a typical first letter, length and consonant.
_TYPICAL = "STARTS"


def _commonest(items: Iterable[T]) -> T:
    return Counter(items).most_common(1)[0][0]


def with_habit_resolved(trait: Trait, history: Sequence[str], language: Language) -> Trait:
    """The trait with an ordinary condition in place of its `habit`."""
    if not trait.when.habit:
        return trait
    typical = _TYPICAL if language.spells(_TYPICAL) else language.alphabet[: len(_TYPICAL)]
    words = history or [typical]
    given: dict[str, Any] = {name: value for name, value in trait.when.given.items() if name != "habit"}
    match trait.when.habit:
        case "opening":
            given["starts_with"] = (_commonest(word[0] for word in words),)
        case "length":
            given["min_length"] = given["max_length"] = _commonest(map(len, words))
        case _:
            consonants = language.consonants_of("".join(words))
            given["holds"] = (_commonest(consonants or typical),)
    return replace(trait, when=Condition(**given))
