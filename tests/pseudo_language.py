"""A language in which every letter of a message is accented, so that text which skips gettext stands out."""

import re
from dataclasses import fields, is_dataclass
from gettext import NullTranslations
from string import ascii_letters

_ACCENTED = str.maketrans(ascii_letters, "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
_SLOT = re.compile(r"(\{[^{}]*\}|%\(\w+\)[a-z]|<[^<>]+>|&\w+;)")
_ENGLISH = re.compile(r"(?<![^\W\d_])[A-Za-z][a-z]+(?![^\W\d_])")
"""Words in capitals are tiles, spelled words and letter types, which no message holds."""


class PseudoTranslations(NullTranslations):
    def gettext(self, message):
        parts = _SLOT.split(message)
        parts[::2] = [part.translate(_ACCENTED) for part in parts[::2]]
        return "".join(parts)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)

    def npgettext(self, context, singular, plural, count):
        return self.ngettext(singular, plural, count)


def pseudo(message):
    """What a label reads as, for a test that must find it."""
    return PseudoTranslations().gettext(message)


def content_texts(value):
    """Every line of text in some content: its names, stories and ids, which come from YAML."""
    if isinstance(value, str):
        return set(value.splitlines())
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        value = [*value, *value.values()]
    return set().union(*map(content_texts, value)) if isinstance(value, list | tuple) else set()


def escaped(text, allowed=()):
    """The English words in `text` that are neither part of a message nor of a whole text in `allowed`."""
    for each in sorted((each for each in allowed if each and each in text), key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(each)}(?![A-Za-z])", " ", text)
    return _ENGLISH.findall(text)
