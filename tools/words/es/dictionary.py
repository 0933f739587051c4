"""The words of hunspell-es by lemma, and how familiar each is."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NamedTuple

from wordfreq import get_frequency_dict, zipf_frequency

from tools.words import hunspell, labels
from tools.words.vocabulary import Vocabulary

# The flags of es_ES.aff. Any other suffix joins a pronoun to a verb, as in DÁMELO.
_DERIVING = frozenset("ABCFHJKLMNOPQTU")
_GENDER_AND_NUMBER = frozenset("GS")
_CONJUGATING = frozenset("REIXD")

# On the Zipf scale, where 1 is ten times rarer. These keep conjugations from filling the tiers.
_HANDICAPS = {"lemma": 0.0, "declined": 0.15, "conjugated": 0.6}
# A form that is far commoner than its lemma is usually another word or a name, spelled alike.
_MOST_ABOVE_LEMMA = 0.4
# Regrading a lemma leaves out its forms that hardly anyone writes.
_LEAST_SCORE = 1.9


class Entry(NamedTuple):
    lemma: str
    word: str
    kind: Literal["lemma", "declined", "conjugated", "with pronoun"]


def entries() -> Iterator[Entry]:
    yield from _from_hunspell()
    for entry in map(str.lower, labels.read("es/additions")):
        word = entry.removeprefix("=")
        yield Entry(word, word, "lemma")
        if word == entry:
            yield Entry(word, _plural(word), "declined")


def families(words: Collection[Entry]) -> Iterator[tuple[str, str]]:
    """Lemmas and their forms. A word also heads its plural, as hunspell-es has UVA and UVAS under UVE."""
    written = {entry.word for entry in words}
    for lemma, word, kind in words:
        yield lemma, word
        if kind != "lemma" and word.endswith(("a", "o")) and f"{word}s" in written:
            yield word, f"{word}s"


def _plural(noun: str) -> str:
    """Its accent may be wrong, as in TIFÓNES, which tiles don't show."""
    if noun.endswith("z"):
        return f"{noun[:-1]}ces"
    return noun + ("s" if noun[-1] in "aeiouáéíóú" else "es")


def _from_hunspell() -> Iterator[Entry]:
    """A derived word, such as CASITA or DESHACER, is a lemma of its own."""
    abbreviations = labels.read("es/abbreviations")
    forms = [
        form for form in hunspell.forms("es_ES", "hunspell-es") if form.stem.upper() not in abbreviations
    ]
    lemmas = {
        (form.stem, form.prefix, form.suffixes): form.word
        for form in sorted(form for form in forms if form.suffixes == _derivation(form))
    }
    for form in forms:
        derivation = _derivation(form)
        lemma = lemmas.get((form.stem, form.prefix, derivation), form.word)
        inflection = set(form.suffixes[len(derivation) :])
        if not inflection:
            yield Entry(lemma, form.word, "lemma")
        elif inflection <= _GENDER_AND_NUMBER:
            yield Entry(lemma, form.word, "declined")
        else:
            yield Entry(lemma, form.word, "conjugated" if inflection <= _CONJUGATING else "with pronoun")


def scores(vocabulary: Vocabulary, words: Iterable[Entry]) -> dict[str, float]:
    """Each folded word's best score. Forms with a pronoun, and rare ones, have none."""
    known = get_frequency_dict("es")
    best: dict[str, float] = {}
    for lemma, word, kind in words:
        if kind in _HANDICAPS and word in known and lemma in known:
            own = min(zipf_frequency(word, "es"), zipf_frequency(lemma, "es") + _MOST_ABOVE_LEMMA)
            tiles = vocabulary.language.fold(word)
            best[tiles] = max(best.get(tiles, 0.0), own - _HANDICAPS[kind])
    return {word: score for word, score in best.items() if score >= _LEAST_SCORE and vocabulary.fits(word)}


def _derivation(form: hunspell.Form) -> tuple[str, ...]:
    return form.suffixes[:1] if _DERIVING.intersection(form.suffixes[:1]) else ()
