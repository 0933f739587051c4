"""Puts facts into sentences, through gettext.

A message is a whole sentence or label, written as a literal so that Babel can extract it, with a named slot
for each value: `tr("{name} falls.", name=name)`. Values are filled in after translation, so braces in a
player's own text stay text.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import dataclass
from gettext import NullTranslations
from string import Formatter
from typing import Any, Self, TypeVar

T = TypeVar("T")
_NEVER_TRANSLATED = frozenset({str, int, float, bool, type(None)})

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
    return _filled(current_translations().gettext(message), slots)


def tr_plural(singular: str, plural: str, count: int, /, **slots: object) -> str:
    """The form that suits `count`, which also fills the slot `{count}`."""
    return _filled(current_translations().ngettext(singular, plural, count), {"count": count, **slots})


def tr_context(context: str, message: str, /, **slots: object) -> str:
    """For English that has two meanings, such as "Back". The translator sees `context`."""
    return _filled(current_translations().pgettext(context, message), slots)


@dataclass(frozen=True)
class Message:
    """For a table or a constant, which is made before the language is known. Call it for its text."""

    english: str
    context: str = ""
    """As for `tr_context`."""

    def __call__(self, **slots: object) -> str:
        language, english = current_translations(), self.english
        return _filled(
            language.pgettext(self.context, english) if self.context else language.gettext(english), slots
        )


@dataclass(frozen=True)
class PluralMessage:
    """As `Message`, with a form that depends on a count."""

    singular: str
    plural: str
    context: str = ""

    def __call__(self, count: int, /, **slots: object) -> str:
        language, forms = current_translations(), (self.singular, self.plural, count)
        text = language.npgettext(self.context, *forms) if self.context else language.ngettext(*forms)
        return _filled(text, {"count": count, **slots})


class ContentText(str):
    """A name or a line from content YAML, in the menus' language. Its English is what is stored.

    In a slot or an f-string it takes the language of the moment.
    """

    english: str
    context: str

    def __new__(cls, english: str, context: str) -> Self:
        text = super().__new__(cls, current_translations().pgettext(context, english))
        text.english, text.context = english, context
        return text

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.english, self.context)

    def __format__(self, spec: str) -> str:
        return format(current_translations().pgettext(self.context, self.english), spec)


def english(text: str) -> str:
    return text.english if isinstance(text, ContentText) else text


def retranslated(value: T) -> T:
    """Plain data, such as a view, with each `ContentText` in the language of the moment.

    A host does this for every message, so whatever holds no text to change is shared and not copied.
    """
    changed: Any = value
    if isinstance(value, list | tuple):
        if items := _retranslated_among(enumerate(value)):
            make = getattr(value, "_make", type(value))
            changed = make(items.get(at, each) for at, each in enumerate(value))
    elif isinstance(value, dict):
        if items := _retranslated_among(value.items()):
            changed = value | items
    elif isinstance(value, ContentText):
        if (text := ContentText(value.english, value.context)) != value:
            changed = text
    elif items := _retranslated_among([(name, getattr(value, name)) for name in _field_names(value)]):
        changed = copy(value)
        for name, each in items.items():
            object.__setattr__(changed, name, each)
    return changed  # type: ignore[no-any-return]


def _field_names(value: object) -> Iterable[str]:
    return getattr(type(value), "__dataclass_fields__", ())


def _retranslated_among(items: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    """Only the items that change."""
    return {
        key: new
        for key, old in items
        if type(old) not in _NEVER_TRANSLATED and (new := retranslated(old)) is not old
    }


def grouped(number: float) -> str:
    """Such as 12,345."""
    return _LocalDigits().format_field(number, ",")


class _LocalDigits(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return (
            text.replace(",", tr_context("between groups of three digits", ","))
            if "," in format_spec
            else text
        )


def _filled(text: str, slots: dict[str, object]) -> str:
    return _LocalDigits().vformat(text, (), slots) if ":," in text else text.format_map(slots)


def join_and(items: Iterable[str]) -> str:
    """Such as "A, B and C"."""
    *most, last = items
    if most and format(last).startswith(("I", "i")):  # Spanish changes its conjunction before the same sound.
        return tr_context("before the sound I", "{most} and {last}", most=join_list(most), last=last)
    return tr("{most} and {last}", most=join_list(most), last=last) if most else format(last)


def join_or(items: Iterable[str]) -> str:
    *most, last = items
    if most and format(last).startswith(("O", "o")):
        return tr_context("before the sound O", "{most} or {last}", most=join_list(most), last=last)
    return tr("{most} or {last}", most=join_list(most), last=last) if most else format(last)


def join_nor(items: Iterable[str]) -> str:
    """As `join_or`, after "no" or "can't"."""
    *most, last = items
    return (
        tr_context("after a negative", "{most} or {last}", most=join_list(most), last=last)
        if most
        else format(last)
    )


def join_list(items: Iterable[str]) -> str:
    return tr_context("between the items of a list", ", ").join(map(format, items))
