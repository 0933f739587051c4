"""A language's words, grouped by lemma, and the words that our label files name among them."""

from collections import defaultdict
from collections.abc import Iterable
from fnmatch import filter as glob_filter

from tools.words import labels
from wizard_duel.lexicon import MAX_LENGTH, MIN_LENGTH, Language


class Vocabulary:
    """All its words are folded into tiles. Its label files are in the folder named by the language's code."""

    def __init__(self, language: Language, lemmas_and_forms: Iterable[tuple[str, str]]) -> None:
        self.language = language
        self._families: defaultdict[str, set[str]] = defaultdict(set)
        for lemma, form in lemmas_and_forms:
            if self.fits(word := language.fold(form)):
                self._families[language.fold(lemma)].add(word)
        self.words: set[str] = set().union(*self._families.values())

    def fits(self, word: str) -> bool:
        return MIN_LENGTH <= len(word) <= MAX_LENGTH and self.language.spells(word)

    def labelled(self, name: str) -> set[str]:
        return self.covered_by(labels.read(f"{self.language.code}/{name}"))

    def sections(self, name: str) -> dict[str, set[str]]:
        """The words under each heading of a label file, by the heading in lower case."""
        sections = labels.read_sections(f"{self.language.code}/{name}")
        return {heading.lower(): self.covered_by(entries) for heading, entries in sections.items()}

    def covered_by(self, entries: Iterable[str]) -> set[str]:
        """`word` covers itself and its forms, `=word` itself alone, and `wor*` all that match.

        `-word` takes that one form out again.
        """
        covered: set[str] = set()
        spared = set()
        for entry in map(self.language.fold, entries):
            if entry.startswith("-"):
                spared.add(entry[1:])
            elif "*" in entry:
                covered.update(glob_filter(self.words, entry))
            else:
                covered.update([entry.removeprefix("=")], self._families.get(entry, ()))
        return set(filter(self.fits, covered - spared))
