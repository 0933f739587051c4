"""The words of hunspell-fr-classical by lemma, and how familiar each is."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from wordfreq import get_frequency_dict, zipf_frequency

from tools.words import hunspell
from wizard_duel.lexicon import ENGLISH, Language

# The simple past and imperfect subjunctive of -ER verbs, which nobody speaks. Many look like names: MARIA.
_LITERARY = ("a", "ai", "as", "ât", "âmes", "âtes", "èrent", "asse", "asses", "assent", "assiez", "assions")
# On the Zipf scale, where 1 is ten times rarer. These keep conjugations from filling the tiers.
_HANDICAPS = {"lemma": 0.0, "declined": 0.15, "conjugated": 0.45}
# A form that is far commoner than its lemma is usually another word or a name, spelled alike.
_MOST_ABOVE_LEMMA = 0.5


class Entry(NamedTuple):
    lemma: str
    word: str
    kind: Literal["lemma", "declined", "conjugated", "literary"]


def entries() -> Iterator[Entry]:
    """The dictionary's prefixes make only elisions and units, such as L'AMI and KHZ, so they are left out."""
    for word, stem, prefix, suffixes in hunspell.forms("fr", "hunspell-fr-classical"):
        if prefix or not _is_whole_word(word):
            continue
        if word == stem:
            yield Entry(stem, word, "lemma")
        elif suffixes[0][0].isupper():  # The flags of verbs start in lower case.
            yield Entry(stem, word, "declined")
        else:
            yield Entry(stem, word, "literary" if _is_literary(stem, word) else "conjugated")


def scores(language: Language, words: Iterable[Entry]) -> dict[str, float]:
    """Each folded word's best score. Literary forms, and those that wordfreq lacks, have none."""
    known = get_frequency_dict("fr")
    best: dict[str, float] = {}
    for lemma, word, kind in words:
        if kind in _HANDICAPS and word in known and lemma in known:
            own = min(zipf_frequency(word, "fr"), zipf_frequency(lemma, "fr") + _MOST_ABOVE_LEMMA)
            tiles = language.fold(word)
            best[tiles] = max(best.get(tiles, 0.0), own - _HANDICAPS[kind])
    return best


def _is_whole_word(word: str) -> bool:
    """Not an abbreviation with no vowel, nor the stub of an elision, such as LORSQU."""
    return word.isalpha() and not set(ENGLISH.fold(word)).isdisjoint("AEIOUY") and not word.endswith("qu")


def _is_literary(verb: str, word: str) -> bool:
    root = verb.removesuffix("er")
    return root != verb and word.replace("ç", "c").removeprefix(root).removeprefix("e") in _LITERARY
