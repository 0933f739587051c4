"""Puts facts into sentences, through gettext.

A message is a whole sentence or label, written as a literal so that Babel can extract it, with a named slot
for each value: `tr("{name} falls.", name=name)`. Values are filled in after translation, so braces in a
player's own text stay text.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations

_default = NullTranslations()
_in_context: ContextVar[NullTranslations | None] = ContextVar("translations", default=None)


def use_translations(translations: NullTranslations) -> None:
    """Sets the language of all text that is made from now on, on every thread."""
    global _default
    _default = translations


@contextmanager
def translating(translations: NullTranslations) -> Iterator[None]:
    """Sets it for this thread or task alone, as a server does for each guest."""
    token = _in_context.set(translations)
    try:
        yield
    finally:
        _in_context.reset(token)


def current_translations() -> NullTranslations:
    """A cache of text needs this in its key."""
    return _in_context.get() or _default


def tr(message: str, /, **slots: object) -> str:
    return current_translations().gettext(message).format_map(slots)


def tr_plural(singular: str, plural: str, count: int, /, **slots: object) -> str:
    """The form that suits `count`, which also fills the slot `{count}`."""
    return current_translations().ngettext(singular, plural, count).format(count=count, **slots)


def tr_context(context: str, message: str, /, **slots: object) -> str:
    """For English that has two meanings, such as "Back". The translator sees `context`."""
    return current_translations().pgettext(context, message).format_map(slots)


@dataclass(frozen=True)
class Message:
    """For a table or a constant, which is made before the language is known. Call it for its text."""

    english: str

    def __call__(self, **slots: object) -> str:
        return current_translations().gettext(self.english).format_map(slots)


@dataclass(frozen=True)
class PluralMessage:
    """As `Message`, with a form that depends on a count."""

    singular: str
    plural: str

    def __call__(self, count: int, /, **slots: object) -> str:
        return current_translations().ngettext(self.singular, self.plural, count).format(count=count, **slots)


def join_and(items: Iterable[str]) -> str:
    """Such as "A, B and C"."""
    *most, last = items
    return tr("{most} and {last}", most=join_list(most), last=last) if most else last


def join_or(items: Iterable[str]) -> str:
    *most, last = items
    return tr("{most} or {last}", most=join_list(most), last=last) if most else last


def join_list(items: Iterable[str]) -> str:
    return tr_context("between the items of a list", ", ").join(items)
