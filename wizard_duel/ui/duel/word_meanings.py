"""The meaning of a word on the table, for a tooltip."""

from collections.abc import Callable
from functools import cache

from wizard_duel.engine.specs import Setup


def meaning_of(word: str, setup: Setup) -> Callable[[], str]:
    """The dictionary is not opened until the tooltip shows."""

    @cache
    def text() -> str:
        from wizard_duel.lexicon.meanings import bundled_meanings
        from wizard_duel.text.meanings import describe_meanings

        return f"{word} – " + "\n".join(describe_meanings(word, bundled_meanings().of(word), most=2))

    return text
