"""The meaning of a word on the table, for a tooltip."""

from collections.abc import Callable
from functools import cache

from wizard_duel.engine.specs import Setup
from wizard_duel.text.meanings import describe_meanings


def meaning_of(word: str, setup: Setup) -> Callable[[], str]:
    """The dictionary is not opened until the tooltip shows."""

    @cache
    def text() -> str:
        return f"{word} – " + "\n".join(describe_meanings(word, setup.language.meanings.of(word), most=2))

    return text
