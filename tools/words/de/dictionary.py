"""The words of Tanglet's German list by lemma, and how familiar each is."""

import gzip
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from simplemma.strategies import DefaultDictionaryFactory
from wordfreq import get_frequency_dict, zipf_frequency

from wizard_duel.lexicon import Language

WORDS = Path("/usr/share/tanglet/gamedata/de/words")

# On the Zipf scale, where 1 is ten times rarer. This keeps inflections from filling the tiers.
_INFLECTED_HANDICAP = 0.3
# A form that is far commoner than its lemma is usually another word or a name, spelled alike.
_MOST_ABOVE_LEMMA = 0.5


class Entry(NamedTuple):
    lemma: str
    """Empty if simplemma doesn't know the word."""
    word: str


def entries() -> Iterator[Entry]:
    """Each line has a word in capitals, then its spellings, unless lower case is the only one."""
    if not WORDS.is_file():
        sys.exit(f"Install Debian's tanglet-data package: the build reads {WORDS}.")
    lemmas = DefaultDictionaryFactory().get_dictionary("de")
    for line in gzip.decompress(WORDS.read_bytes()).decode().splitlines():
        first, *spellings = line.split()
        for word in spellings or [first.lower()]:
            lemma = lemmas.get(word, "")
            # simplemma takes some nouns for a rarer verb, such as Igel for igeln.
            yield Entry(word if word.istitle() and lemma.islower() else lemma, word)


def scores(language: Language, words: Iterable[Entry]) -> dict[str, float]:
    """Each folded word's best score. Those that simplemma or wordfreq lacks have none."""
    known = get_frequency_dict("de")
    best: dict[str, float] = {}
    for lemma, word in words:
        if word.casefold() in known and lemma.casefold() in known:
            own = min(zipf_frequency(word, "de"), zipf_frequency(lemma, "de") + _MOST_ABOVE_LEMMA)
            tiles = language.fold(word)
            best[tiles] = max(best.get(tiles, 0.0), own - _INFLECTED_HANDICAP * (word != lemma))
    return best
