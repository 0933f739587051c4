"""Reads a mod's list of words, typed as docs/reference/mods.md allows, and finds which can be played."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple
from unicodedata import normalize

from wizard_duel.content.reader.problems import quoted
from wizard_duel.lexicon import ENGLISH, MAX_LENGTH, MIN_LENGTH, Language
from wizard_duel.messages import tr

_SEPARATOR = re.compile(r"[,;\t|\u3001\u2022]| {2,}")
_NUMBERING = re.compile(r"(?:^|(?<=\s))\(?\d{1,6}[.)]|^\d{1,6}:|^[a-z]\)|^\s*\d{1,6}(?=\s+[^\W\d_]+\s*$)")
_TRIMMED = " -*+.!\"'()[]\u00b7\u2013\u2014\u2018\u2019\u201c\u201d\u25aa\u25cf\u25e6\u2610\uf0b7"
_UNDERLINE = re.compile(r"[-=_*]{3,}")
_MOST_PARTS_IN_A_TITLE = 2
_FEWEST_WORDS_IN_A_ROW = 3


class EntryFault(StrEnum):
    """Why an entry can't be played."""

    SEVERAL_WORDS = "several_words"
    OTHER_LETTERS = "other_letters"
    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    SLUR = "slur"


class ListEntry(NamedTuple):
    line: int
    text: str


def list_entries(text: str, first_line: int = 1, *, whole_list: bool = True) -> Iterator[ListEntry]:
    """Without titles, numbering and bullets. Only a whole list can have a title, or be a row of words."""
    lines = [line.strip() for line in normalize("NFKC", text).splitlines()]
    filled = [(at, line) for at, line in enumerate(lines) if line]
    if whole_list and len(filled) > 1 and _is_title(filled[0][1], lines[filled[0][0] + 1]):
        del filled[0]
    for at, line in filled:
        parts = [line] if line.isalpha() else _parts(line)
        if whole_list and len(filled) == len(parts) == 1 and len(parts[0].split()) >= _FEWEST_WORDS_IN_A_ROW:
            parts = parts[0].split()
        for part in parts:
            yield ListEntry(first_line + at, part)


def fault_of(entry: str, language: Language = ENGLISH) -> EntryFault | None:
    word = language.fold(entry)
    if " " in word:
        return EntryFault.SEVERAL_WORDS
    if not (word and language.spells(word)):
        return EntryFault.OTHER_LETTERS
    if not MIN_LENGTH <= len(word) <= MAX_LENGTH:
        return EntryFault.TOO_SHORT if len(word) < MIN_LENGTH else EntryFault.TOO_LONG
    return EntryFault.SLUR if language.is_refused(word) else None


def masked(slur: str) -> str:
    word = ENGLISH.fold(slur)
    return f"{word[0]}{'*' * len(word[1:])}"


def why_left_out(entry: str, language: Language = ENGLISH, *, banning: bool = False) -> str:
    """Why `entry` is left out, or "" if it is a word. Banning a slur is harmless."""
    match fault_of(entry, language):
        case None:
            return ""
        case EntryFault.SLUR:
            return "" if banning else tr("{word} is left out: it is a slur", word=masked(entry))
        case EntryFault.SEVERAL_WORDS:
            reason = tr("it is more than one word (put a comma or a new line between words)")
        case EntryFault.OTHER_LETTERS:
            reason = tr("tiles have only the letters {letters}", letters=language.letters_named)
        case _:
            reason = tr(
                "a word has {least} to {most} letters, and this has {length}",
                least=MIN_LENGTH,
                most=MAX_LENGTH,
                length=len(language.fold(entry)),
            )
    return tr("{entry} is left out: {reason}", entry=quoted(entry), reason=reason)


def _parts(line: str) -> list[str]:
    if line.startswith(("#", "```")) or line.endswith(":"):
        return []
    label, colon, rest = line.partition(":")
    # In "Week 3: cat, dog" the label goes. "Cat: a pet" is left whole, to be warned of.
    if colon and (not label.isalpha() or _SEPARATOR.search(rest)) and not _NUMBERING.match(label):
        line = rest
    parts = (part.strip(_TRIMMED) for part in _SEPARATOR.split(_NUMBERING.sub(",", line)))
    return [part for part in parts if part and not part.isdigit() and not _UNDERLINE.fullmatch(part)]


def _is_title(line: str, below: str) -> bool:
    """A lone word is kept, unless it is underlined: an extra word does less harm than a lost one."""
    if _UNDERLINE.fullmatch(below):
        return True
    parts = _parts(line)
    if _NUMBERING.match(line) or (len(parts) > 1 and parts[0].isalpha() and parts[0].islower()):
        return False
    if ":" in line:
        return len(parts) <= 1
    wordy = any(not ENGLISH.fold(part).isalpha() and (" " in part or part[-1].isdigit()) for part in parts)
    marked = not below or not line[0].islower() or any(map(str.isdigit, line))
    return wordy and marked and len(parts) <= _MOST_PARTS_IN_A_TITLE
