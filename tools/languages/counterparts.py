"""Checks a bundled language's word lists, and finds the English that its overlay has left."""

import re
from collections.abc import Iterator
from itertools import combinations

from tools.languages.content_texts import content_texts
from wizard_duel.content.duel_files import own_duel_file
from wizard_duel.content.loading import bundled_content, bundled_language, load
from wizard_duel.content.schema.languages import spelled_values
from wizard_duel.engine.fields import Spelled
from wizard_duel.lexicon import MAX_LENGTH, MIN_LENGTH, THEMES, TIERS, Language
from wizard_duel.lexicon.language import WordListName
from wizard_duel.paths import CONFIG
from wizard_duel.translations import SOURCE_LANGUAGE

_SEPARATE: tuple[WordListName, ...] = (*TIERS, "accepted", "refused")


def faults(code: str) -> Iterator[str]:
    language = bundled_language(code)
    yield from _list_faults(language)
    if code != SOURCE_LANGUAGE and language.has_every_theme:
        yield from (f"{place} is left from English" for place, is_letters in _left(code) if not is_letters)
        for name in ("tutorial.yaml", "first_climb.yaml"):
            if not own_duel_file(name, code).is_file():
                yield f"duels/{name} is missing"


def notes(code: str) -> Iterator[str]:
    """What works as it is, and may still suit only English."""
    if code == SOURCE_LANGUAGE or not bundled_language(code).has_every_theme:
        return
    yield from (f"{place} was chosen for English" for place, is_letters in _left(code) if is_letters)
    english, own = (bundled_content(each).words.lexicon for each in (SOURCE_LANGUAGE, code))
    for path, text in content_texts(code):
        capitals = re.findall(r"\b[A-Z]{3,}\b", text.english)
        if quoted := [word for word in capitals if english.accepts(word) and not own.accepts(word)]:
            yield f"{path} quotes the English {', '.join(quoted)}"


def _left(code: str) -> dict[tuple[str, bool], None]:
    """The places in config/ that still give words or letters, and whether each gives only single letters."""
    found: dict[tuple[str, bool], None] = {}
    for path, node, kind in spelled_values(load([], language=code).root):
        if node.file.parent == CONFIG:
            key = ".".join(map(str, path[:-1] if isinstance(path[-1], int) else path))
            is_letters = kind is Spelled.LETTERS and (len(str(node.value)) == 1 or path[-1] == "teeth_from")
            found[f"{node.file.name}:{node.line}: {key}", is_letters] = None
    return found


def _list_faults(language: Language) -> Iterator[str]:
    lists = {name: set(language.words(name)) for name in _SEPARATE}
    for name, words in lists.items():
        if not words:
            yield f"{name} is empty"
        if odd := [
            each for each in words if not (MIN_LENGTH <= len(each) <= MAX_LENGTH and language.spells(each))
        ]:
            yield f"{name} has {len(odd)} words that no tiles spell, such as {min(odd)}"
    for first, second in combinations(lists, 2):
        if both := lists[first] & lists[second]:
            yield f"{first} and {second} share {len(both)} words, such as {min(both)}"
    if strays := language.sensitive - lists["accepted"]:
        yield f"sensitive has {len(strays)} words that are not in accepted, such as {min(strays)}"
    for theme in THEMES:
        if strays := language.theme_words(theme).difference(*(lists[name] for name in _SEPARATE[:-1])):
            yield f"the theme {theme} has {len(strays)} words that can't be played, such as {min(strays)}"
