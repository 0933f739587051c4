"""What a side has done most often in a run, for enemies who take notes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from wizard_duel.engine.language import Condition, Trait
from wizard_duel.engine.language.tile_filters import VOWELS

T = TypeVar("T")

# A side with no past is taken to have the habits of English.
_TYPICAL = ("STARTS",)


def _commonest(items: Iterable[T]) -> T:
    return Counter(items).most_common(1)[0][0]


def made_personal(trait: Trait, history: Sequence[str]) -> Trait:
    """The trait with the habit itself in place of its `habit`."""
    if not trait.when.habit:
        return trait
    words = history or _TYPICAL
    given: dict[str, Any] = {name: value for name, value in trait.when.given.items() if name != "habit"}
    match trait.when.habit:
        case "opening":
            given["starts_with"] = (_commonest(word[0] for word in words),)
        case "length":
            given["min_length"] = given["max_length"] = _commonest(map(len, words))
        case _:
            consonants = [letter for word in words for letter in word if letter not in VOWELS]
            given["holds"] = (_commonest(consonants or _TYPICAL[0]),)
    return replace(trait, when=Condition(**given))
