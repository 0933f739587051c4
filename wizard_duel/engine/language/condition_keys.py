"""How a key of `when` is defined."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from wizard_duel.engine.language.keys import KeyDefinition, key_parts
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.wording import Wording

Test = Callable[[Situation, Any], bool]
Tests = tuple[tuple[Test, Any], ...]
SomeTest = TypeVar("SomeTest", bound=Test)


@dataclass(frozen=True, eq=False)
class ConditionKey(KeyDefinition):
    test: Test
    of_word: bool | Callable[[Any], bool]
    of_length: bool
    """Its clause comes straight after "words", before any other."""
    negated: Wording | None
    """Its clause under `not`, where that reads better than "other than those"."""


CONDITIONS: dict[str, ConditionKey] = {}


def condition(
    says: Wording,
    examples: Sequence[Any],
    of_word: bool | Callable[[Any], bool] = True,
    *,
    of_length: bool = False,
    negated: Wording | None = None,
) -> Callable[[SomeTest], SomeTest]:
    """A clause about the word follows "words", and one about the duel follows "while"."""

    def register(test: SomeTest) -> SomeTest:
        key = ConditionKey(*key_parts(test, None), says, examples, test, of_word, of_length, negated)
        CONDITIONS[key.name] = key
        return test

    return register


def passes(now: Situation, tests: Tests) -> bool:
    for test, value in tests:
        if not test(now, value):
            return False
    return True
