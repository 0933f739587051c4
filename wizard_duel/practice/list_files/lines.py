"""The lines of a list, whatever kind of file they came from, and the tests on a single line."""

import re
from collections.abc import Collection, Iterable
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple
from unicodedata import category, normalize

_SAMPLE_SIZE = 6

_BULLETS = "\u00b7\u2013\u2014\u2022\u2023\u25a0\u25a1\u25aa\u25cb\u25cf\u25e6\u2610\u2713\u27a2\uf0a7\uf0b7"
_MARKER = re.compile(
    rf"(?:[{_BULLETS}] ?|[-*+o] |[-*](?=\w+$)|\[[ xX]?\] |#\d{{1,6}}[.):]? "
    r"|\(?\d{1,6}(?:[.):](?!\d)| [-\u2013] |(?=\s+[^\W\d_]+$))|\(?(?:[A-Za-z]|[ivx]{2,5})(?:\)|\.\s))\s*"
)
_NUMBERED_ROW = re.compile(r"\d{1,6} [^\W\d_]+(?: +\d{1,6} [^\W\d_]+)+")
_SEPARATOR = re.compile(r"[,;\t|/\u3001\u2022\u00b7](?<!\d/)| {2,}|(?<=\s)\(?\d{1,6}[.)](?!\d)")
_DEFINED = re.compile(r"([^,;:=(\t|]{1,60}?)(?:\s[-\u2013]+\s|- |\s?[:=\u2014]|\s?(?=[(\[])|\s(?=/\S))(.+)")
_TRIMMED = " \t-*_+.!?\"'()[]\u2013\u2014\u2018\u2019\u201c\u201d"
_ONE_WORD = re.compile(r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*(?:(?<=[sS])['\u2019])?")
_PLURAL_POSSESSIVE = re.compile(r"[^\W\d_]+[sS]['\u2019]")

WORD_LABEL = re.compile(
    r"((spelling|target|key|new|sight|my|our|vocabulary|challenge|bonus) )?"
    r"(words?|spellings?|vocab|vocabulary)([ _]?list)?( ?\d+)?",
    re.I,
)
PERSON_LABEL = re.compile(
    r"(first |last |full )?(name|pupil|student|child|children|teacher|surname)s?( name)?", re.I
)
CLUE_LABEL = re.compile(r".*\b(clue|definition|example|hint|meaning|sentence|translation)s?\b.*", re.I)
_OTHER_LABEL = re.compile(
    r"(class|clue|date|definition|difficulty|example|grade|group|hint|homework|id|lesson|level|list|meaning"
    r"|no|note|number|rule|score|sentence|term|title|topic|total|translation|type|unit|week|year)s?|#",
    re.I,
)
WEEKDAY = re.compile(r"(mon|tues|wednes|thurs|fri|satur|sun)day", re.I)


class LineStyle(Enum):
    PLAIN = auto()
    ITEM = auto()
    """It has a bullet or a number, or is in a table."""
    BOLD = auto()
    HEADING = auto()


class Line(NamedTuple):
    number: int
    text: str
    style: LineStyle = LineStyle.PLAIN
    clue: str = ""
    """The definition or sentence that stood beside its word."""


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]


class Sheet(NamedTuple):
    """A sheet of a workbook, or the whole of any other file."""

    lines: list[Line]
    tables: list[list[Row]]
    name: str = ""


def cleaned(text: str) -> str:
    """Without the invisible marks and the wide forms of letters that pasting brings."""
    if not text.isascii():
        visible = (each for each in text if category(each) != "Cf")
        # Signs such as the ² of 10² would change their meaning.
        plain = (each if category(each) in ("No", "So") else normalize("NFKC", each) for each in visible)
        text = normalize("NFC", "".join(plain))
    return text.strip()


def without_marker(line: Line) -> Line:
    """Without its bullet or number."""
    if line.text.isascii() and line.text.isalpha():
        return line
    text = cleaned(line.text)
    if _NUMBERED_ROW.fullmatch(text):
        text = re.sub(r"\d+", r"\g<0>.", text)
    if marker := _MARKER.match(text):
        style = LineStyle.ITEM if line.style is LineStyle.PLAIN else line.style
        return line._replace(text=text[marker.end() :], style=style)
    return line._replace(text=text)


def split_entries(text: str) -> list[str]:
    """The entries of a row of words."""
    if text.isalpha():
        return [text]
    return [part for each in _SEPARATOR.split(text) if (part := trimmed(each)) and not part.isdigit()]


def split_definition(text: str) -> tuple[str, str] | None:
    """The two sides of `friend - a companion`, `friend: a companion` or `friend (noun)`."""
    found = None if text.isalpha() else _DEFINED.fullmatch(text)
    if not found or not trimmed(found[1]) or re.match(r"[(\[][^)\]]*[)\]]\s*[,;]", found[2]):
        return None
    return trimmed(found[1]), found[2].strip()


def trimmed(text: str) -> str:
    """Without the marks around it, but for the apostrophe of `girls'`."""
    return bare if _PLURAL_POSSESSIVE.fullmatch(bare := text.strip(" .")) else text.strip(_TRIMMED)


def is_one_word(text: str) -> bool:
    """Whether or not it can be played."""
    return bool(_ONE_WORD.fullmatch(text))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_label(text: str) -> bool:
    """Whether it is what people call a column, or a blank on a worksheet."""
    return any(label.fullmatch(text.strip(" .:*")) for label in (WORD_LABEL, PERSON_LABEL, _OTHER_LABEL))


def sample(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(islice(texts, _SAMPLE_SIZE))


def mostly(truths: Collection[bool]) -> bool:
    return 2 * sum(truths) > len(truths)
