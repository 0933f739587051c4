"""The words of hunspell-es by lemma, and how familiar each is."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from wordfreq import get_frequency_dict, zipf_frequency

from tools.words import hunspell
from wizard_duel.lexicon import Language

# The flags of es_ES.aff. Any other suffix joins a pronoun to a verb, as in DÁMELO.
_DERIVING = frozenset("ABCFHJKLMNOPQTU")
_GENDER_AND_NUMBER = frozenset("GS")
_CONJUGATING = frozenset("REIXD")

# On the Zipf scale, where 1 is ten times rarer. These keep conjugations from filling the tiers.
_HANDICAPS = {"lemma": 0.0, "declined": 0.15, "conjugated": 0.6}
# A form that is far commoner than its lemma is usually another word or a name, spelled alike.
_MOST_ABOVE_LEMMA = 0.4


class Entry(NamedTuple):
    lemma: str
    word: str
    kind: Literal["lemma", "declined", "conjugated", "with pronoun"]


def entries() -> Iterator[Entry]:
    """A derived word, such as CASITA or DESHACER, is a lemma of its own."""
    forms = list(hunspell.forms("es_ES", "hunspell-es"))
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


def scores(language: Language, words: Iterable[Entry]) -> dict[str, float]:
    """Each folded word's best score. Forms with a pronoun, and those that wordfreq lacks, have none."""
    known = get_frequency_dict("es")
    best: dict[str, float] = {}
    for lemma, word, kind in words:
        if kind in _HANDICAPS and word in known and lemma in known:
            own = min(zipf_frequency(word, "es"), zipf_frequency(lemma, "es") + _MOST_ABOVE_LEMMA)
            tiles = language.fold(word)
            best[tiles] = max(best.get(tiles, 0.0), own - _HANDICAPS[kind])
    return best


def _derivation(form: hunspell.Form) -> tuple[str, ...]:
    return form.suffixes[:1] if _DERIVING.intersection(form.suffixes[:1]) else ()
