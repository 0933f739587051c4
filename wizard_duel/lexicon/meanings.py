"""What words mean, from a language's `meanings.tsv`. docs/meanings.md gives the format."""

import lzma
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.paths import ASSETS

FILE_NAME = "meanings.tsv"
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

    def __init__(self, folder: Path) -> None:
        self._folder = folder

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
        rows = [line.split("\t") for line in self._lines_with(f"\n{word}\t")] if word.isalpha() else []
        return [(row[1].strip() if len(row) > 2 else "", row[-1].strip()) for row in rows if row[-1].strip()]

    def _forms(self, base: str) -> list[str]:
        return [line.partition("\t")[0] for line in self._lines_with(f"\t{FORM_OF}{base}\n")]

    def _lines_with(self, part: str) -> list[str]:
        # A dictionary of every line would take ten times the memory of the text, for a few look-ups.
        text, lines, end = self._text, [], 0
        while (place := text.find(part, end)) >= 0:
            start, end = text.rfind("\n", 0, place + 1) + 1, text.find("\n", place + 1)
            lines.append(text[start:end])
        return lines

    @cached_property
    def _text(self) -> str:
        for path, opener in ((self._folder / FILE_NAME, open), (self._folder / f"{FILE_NAME}.xz", lzma.open)):
            try:
                with opener(path, "rt", encoding="utf-8-sig") as file:
                    return f"\n{file.read()}\n"
            except FileNotFoundError:
                continue
            except UnicodeDecodeError:
                raise WizardDuelError(tr("{file} must be saved as UTF-8 text", file=path)) from None
            except (OSError, EOFError, lzma.LZMAError) as error:
                raise WizardDuelError(tr("{file} can't be read: {reason}", file=path, reason=error)) from None
        return ""


@cache
def bundled_meanings() -> Meanings:
    return Meanings(ASSETS / "languages" / "en")
