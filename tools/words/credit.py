"""Writes the licence of a pack whose tiers are graded by wordfreq."""

from wizard_duel.lexicon import Language

_TIERS = """\
The grading of words into words/basic, words/everyday and words/common is adapted
from the data of wordfreq 3.1, Copyright Robyn Speer
(https://github.com/rspeer/wordfreq), and is shared, as that data is, under the
Creative Commons Attribution-ShareAlike 4.0 licence, with no warranty:
https://creativecommons.org/licenses/by-sa/4.0/

Wizard Duel ranked words by those frequencies, then moved and removed some.

wordfreq's sources include Wikipedia, OPUS OpenSubtitles 2018 (opensubtitles.org),
Google Books Ngrams (http://books.google.com/ngrams), the Leeds Internet Corpus,
ParaCrawl, and the SUBTLEX lists of Marc Brysbaert and others, which are freely
available data.
"""


def write_licences(language: Language, dictionary_notice: str) -> None:
    for name, text in (("LICENSE.txt", dictionary_notice), ("LICENSE-TIERS.txt", _TIERS)):
        (language.folder / name).write_text(text, encoding="utf-8", newline="\n")
