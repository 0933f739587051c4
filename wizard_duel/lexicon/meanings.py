"""What words mean, from a pack's file and a mod's glossary.

Each line of the file has a word, a part of speech and a meaning, with tabs between them. A word's likeliest
meaning comes first.
"""

import lzma
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

FILE_NAME = "meanings.tsv.xz"
FORM_OF = "="
"""It starts a meaning that only names another word: `=GOOSE`."""
RELATED = "related"
"""In place of a part of speech, it marks a line of derived words."""


@dataclass(frozen=True)
class Meaning:
    part_of_speech: str
    """Such as `noun`. It may be empty."""
    text: str
    base: str = ""
    """If the word is a form of another, that word, which is the one that `text` defines."""


class Meanings:
    """The file is read when it is first needed. Words are in upper case, as tiles spell them."""

    def __init__(self, folder: Path, glossary: Mapping[str, str]) -> None:
        self._file, self._glossary = folder / FILE_NAME, glossary

    def of(self, word: str) -> tuple[Meaning, ...]:
        """The likeliest comes first. It is empty if none is known."""
        found = []
        for part, text in self._rows(word):
            if text.startswith(FORM_OF):
                base = text.removeprefix(FORM_OF)
                found += [
                    Meaning(base_part, base_text, base)
                    for base_part, base_text in self._rows(base)
                    if part in ("", base_part) and base_part != RELATED and not base_text.startswith(FORM_OF)
                ]
            elif part != RELATED:
                found.append(Meaning(part, text))
        return tuple(dict.fromkeys(found))

    def relatives(self, word: str) -> frozenset[str]:
        """The word, its bases, the words derived from those, and the forms of them all."""
        bases = {word} | {text[1:] for _, text in self._rows(word) if text.startswith(FORM_OF)}
        derived = [text.split() for base in bases for part, text in self._rows(base) if part == RELATED]
        family = bases.union(*derived)
        return frozenset(family.union(*map(self._forms, family)))

    def _rows(self, word: str) -> list[tuple[str, str]]:
        """The part of speech and the text of each of the word's lines."""
        lines = [line.split("\t") for line in self._lines_with(f"\n{word}\t")] if word.isalpha() else []
        own = [("", self._glossary[word])] if word in self._glossary else []
        return own + [(part, text) for _, part, text in lines]

    def _forms(self, base: str) -> list[str]:
        own = [word for word, text in self._glossary.items() if text == FORM_OF + base]
        return own + [line.partition("\t")[0] for line in self._lines_with(f"\t{FORM_OF}{base}\n")]

    def _lines_with(self, part: str) -> list[str]:
        # A dictionary of every line would take ten times the memory of the text, for a few look-ups.
        text, lines, end = _read(self._file), [], 0
        while (place := text.find(part, end)) >= 0:
            start, end = text.rfind("\n", 0, place + 1) + 1, text.find("\n", place + 1)
            lines.append(text[start:end])
        return lines


@lru_cache(maxsize=2)
def _read(file: Path) -> str:
    """It starts and ends with a line break, so that a search can match at either end of any line."""
    return f"\n{lzma.decompress(file.read_bytes()).decode()}" if file.is_file() else ""
