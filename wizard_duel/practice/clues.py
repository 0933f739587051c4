"""What a pupil may be told about a word: a clue that does not give it away, and no rude word."""

import re
from collections.abc import Iterable

from wizard_duel.lexicon.language import Language
from wizard_duel.messages import tr
from wizard_duel.practice.letters import as_tiles
from wizard_duel.practice.spelling_list import ListWord, SpellingList, tidy_spelling

BLANK = "_____"

_WORD = re.compile(r"[^\W\d_]+")
_SHORTEST_PART = 3
_SHORTEST_STEM = 4
_LONGEST_ENDING = 3


class FamilyWordFilter:
    """Refuses slurs and sensitive words, except those that the teacher put on a list."""

    def __init__(self, language: Language, listed: Iterable[str]) -> None:
        self._language = language
        self._listed = {word for spelling in listed for word in _WORD.findall(language.fold(spelling))}

    def allows(self, text: str) -> bool:
        words = _WORD.findall(self._language.fold(text))
        return not any(map(self._is_rude, (*words, "".join(words))))

    def allows_row(self, tiles: str) -> bool:
        """Whether no run of neighbouring tiles spells a rude word."""
        row = self._language.fold(tiles)
        runs = (row[start:end] for end in range(len(row) + 1) for start in range(end))
        return not any(map(self._is_rude, runs))

    def _is_rude(self, word: str) -> bool:
        return word not in self._listed and (
            word in self._language.sensitive or word in self._language.refused
        )


def clue_for(word: ListWord, source: SpellingList, language: Language, family: FamilyWordFilter) -> str:
    """The teacher's clue or else the dictionary's meaning, blanked. It is empty if there is neither."""
    if _WORD.search(clue := blanked(word.clue, word.spelling, language)):
        return clue
    if not _is_in_dictionaries(word, source):
        return ""
    for meaning in language.meanings.of(language.fold(word.spelling)):
        # A meaning often names compounds of a short word, such as wildcats for cat.
        clue = blanked(meaning.text, word.spelling, language, shortest_inside=_SHORTEST_PART)
        if family.allows(meaning.text) and _WORD.search(clue):
            return tr("A form of the word for: {meaning}", meaning=clue) if meaning.base else clue
    return ""


def blanked(text: str, spelling: str, language: Language, shortest_inside: int = _SHORTEST_STEM) -> str:
    """With a blank for the word, its forms, words made from it, and words that hold it."""
    parts = [part for part in _WORD.findall(language.fold(spelling)) if len(part) >= _SHORTEST_PART]
    relatives = {language.fold(spelling)}.union(*map(language.meanings.relatives, parts))
    long_parts = [part for part in parts if len(part) >= shortest_inside]
    # The relatives of a word that the dictionary lacks can only be guessed.
    stems = tuple(_stem(part) for part in long_parts if not language.meanings.of(part))

    def blank(found: re.Match[str]) -> str:
        other = language.fold(found[0])
        is_related = (
            other in relatives or other.startswith(stems) or any(each in other for each in long_parts)
        )
        return BLANK if is_related else found[0]

    return _WORD.sub(blank, _whole(spelling).sub(BLANK, text))


def dictation(word: ListWord) -> str:
    """The word, and as in a spelling test, the teacher's sentence and then the word again."""
    if _whole(word.spelling).search(word.clue) and as_tiles(word.clue) != as_tiles(word.spelling):
        return f"{word.spelling}.\n{word.clue}\n{word.spelling}."
    return word.spelling


def _whole(spelling: str) -> re.Pattern[str]:
    """Matches it with any kind of apostrophe or hyphen."""
    parts = map(re.escape, re.split("['-]", tidy_spelling(spelling)))
    joiner = r"[^\w\s]"
    return re.compile(rf"(?<![^\W_]){joiner.join(parts)}(?![^\W_])", re.IGNORECASE)


def _stem(word: str) -> str:
    return word[: max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING)]


def _is_in_dictionaries(word: ListWord, source: SpellingList) -> bool:
    """The meanings of "well" and "march" would mislead a pupil who is asked for "we'll" or "March"."""
    is_name = word.spelling.istitle() and any(each.spelling.islower() for each in source.words)
    return word.spelling.isalpha() and not is_name
