"""Finds the words of a list that may be misspelt, and suggests corrections."""

import re
from collections.abc import Iterable
from functools import cache

from wizard_duel.lexicon import MAX_LENGTH, MIN_LENGTH, Language, bundled_lexicon
from wizard_duel.lexicon.bundled_lists import read_list

_MOST_SUGGESTIONS = 3
_LONGEST_SHORT_WORD = 4
_PART = re.compile(r"[^ -]+")


def is_unknown(spelling: str, language: Language) -> bool:
    return bool(_unknown_parts(spelling, language))


def is_too_long_to_check(spelling: str, language: Language) -> bool:
    return not _unplayable(language) and any(len(part) > MAX_LENGTH for part in _PART.findall(spelling))


def nearest_spellings(spelling: str, language: Language) -> list[str]:
    """The nearest first, and of those the commonest. Each corrects the first part that is unknown."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if not (parts := _unknown_parts(spelling, language)):
        return []
    typed, word = parts[0], language.fold(parts[0])
    others = _unplayable(language)
    words = [*bundled_lexicon(language=language).common.words, *others]
    found = process.extract(word, words, scorer=OSA.distance, score_cutoff=_most_edits(word), limit=None)
    # A misspelling seldom changes the first letter, and often only swaps two letters.
    found.sort(key=lambda each: (each[1], sorted(each[0]) != sorted(word), each[0][0] != word[0]))
    nearest = (others.get(each) or _as_typed(each, typed, word) for each, _, _ in found[:_MOST_SUGGESTIONS])
    return [spelling.replace(typed, each, 1) for each in nearest]


def resembles_any(word: str, words: Iterable[str]) -> bool:
    """Whether `word` may be a misspelling of one of `words`. All are as tiles spell them."""
    from rapidfuzz.distance import OSA

    return any(OSA.distance(word, each) <= _most_edits(each) for each in words)


def _most_edits(word: str) -> int:
    return 1 if len(word) <= _LONGEST_SHORT_WORD else max(2, len(word) // 3)


@cache
def _unplayable(language: Language) -> dict[str, str]:
    """Long words and names as they are written, by their tiles. A language may have none."""
    return {language.fold(each): each for each in read_list(language.code, "unplayable")}


def _unknown_parts(spelling: str, language: Language) -> list[str]:
    """Parts that the dictionary lacks. Those too short or too long for it are skipped."""
    if not language.folder.is_dir():
        return []
    lexicon, others = bundled_lexicon(language=language), _unplayable(language)
    return [
        part
        for part in _PART.findall(spelling)
        if len(word := language.fold(part)) >= MIN_LENGTH
        and not is_too_long_to_check(word, language)
        and language.spells(word)
        and not (lexicon.accepts(word) or word in others)
    ]


def _as_typed(right: str, typed: str, folded: str) -> str:
    """The dictionary has no accents or capitals, so letters that were right stay as they were typed."""
    from rapidfuzz.distance import Levenshtein

    if len(typed) != len(folded):
        return right.lower()
    text = "".join(
        typed[each.src_start : each.src_end]
        if each.tag == "equal"
        else right[each.dest_start : each.dest_end].lower()
        for each in Levenshtein.opcodes(folded, right)
    )
    return text.upper() if typed.isupper() else text.capitalize() if typed.istitle() else text
