"""Decides which of WordNet's senses a child may be shown."""

import re
from functools import cache

from tools.meanings.labels import read_section
from tools.meanings.wordnet import PEOPLE, Sense
from wizard_duel.lexicon import ENGLISH

_OFFENSIVE_USAGES = {"disparagement", "ethnic_slur", "obscenity"}


def is_decent(word: str, sense: Sense, definition: str) -> bool:
    if sense.usages & _OFFENSIVE_USAGES or ENGLISH.is_refused(word):
        return False
    if word in ENGLISH.sensitive and not _pattern("plain words").fullmatch(word):
        return False
    if sense.topic == PEOPLE and ("slang" in sense.usages or any(map(ENGLISH.is_refused, sense.synonyms))):
        return False
    if any(map(_pattern("synonyms").fullmatch, sense.synonyms)):
        return False
    return is_decent_text(definition)


def is_decent_text(text: str) -> bool:
    text = _pattern("innocent phrases").sub("", text)
    return not _pattern("phrases").search(text) and not any(
        map(ENGLISH.is_refused, re.findall("[A-Z]+", text.upper()))
    )


@cache
def _pattern(heading: str) -> re.Pattern[str]:
    """It matches any entry under that heading of offensive.txt, as whole words."""
    entries = (re.escape(each).replace(r"\*", r"\w*") for each in read_section("offensive", heading))
    return re.compile(rf"\b(?:{'|'.join(entries)})\b", re.IGNORECASE)
