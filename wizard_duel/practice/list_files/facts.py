"""What reading a list gives: its words and what was left out, or else a question for the user."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from wizard_duel.content.files.word_lists import EntryFault
from wizard_duel.practice.spelling_list import ListWord

ALL = "all"
"""The answer that takes every sheet, every column or the whole of each line."""
FIRST, REST, NONE = "first", "rest", "none"
"""The other answers to `Question.PART`. `NONE` says that the lines are phrases."""
YES, NO = "yes", "no"
"""The answers to `Question.HEADINGS`."""


class Omission(StrEnum):
    """Why text was not taken for a word of the list."""

    SENTENCE = "sentence"
    HEADING = "heading"
    NAME = "name"
    REPEAT = "repeat"
    NOTE = "note"
    LONG_CLUE = "long_clue"
    OTHER_COLUMN = "other_column"
    OTHER_SHEET = "other_sheet"


class LeftOutText(NamedTuple):
    line: int
    text: str
    reason: EntryFault | Omission


@dataclass(frozen=True)
class ListReading:
    words: tuple[ListWord, ...]
    """Spelled as in the file."""
    left_out: tuple[LeftOutText, ...] = ()


class Question(StrEnum):
    """Each value is also the name of the option of `new` that answers it."""

    SHEET = "sheet"
    COLUMN = "column"
    PART = "part"
    HEADINGS = "headings"


Answers = Mapping[Question, str]


class PossibleAnswer(NamedTuple):
    answer: str
    sample: tuple[str, ...]
    """The first few entries that this answer takes."""


@dataclass(frozen=True)
class OpenQuestion:
    question: Question
    choices: tuple[PossibleAnswer, ...]
    about: tuple[str, ...] = ()
    """The lines that may be headings."""
    unmatched: str = ""
    """The answer that was given, if it is none of the choices."""
