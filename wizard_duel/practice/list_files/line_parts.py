"""Steps that find the words within a line: after a label, before a definition, or between spaces."""

import re
from collections.abc import Sequence

from wizard_duel.practice.list_files.facts import (
    ALL,
    FIRST,
    NONE,
    REST,
    Omission,
    OpenQuestion,
    PossibleAnswer,
    Question,
)
from wizard_duel.practice.list_files.lines import (
    WEEKDAY,
    WORD_LABEL,
    Line,
    LineStyle,
    is_label,
    is_one_word,
    mostly,
    sample,
    split_definition,
    split_entries,
    trimmed,
)
from wizard_duel.practice.list_files.state import OpenQuestionError, ReadingState

_NOTE_IN_BRACKETS = re.compile(r"(?<=\w) ?([(\[][^()\[\]]*[)\]])")
_BEFORE_A_CLUE = re.compile(r"(?:[(\[/][^)\]/]*[)\]/]|[-\s:=_\u2013\u2014])*")
# Sentences have many of these, and rows of spelling words have few.
_SMALL_WORD = re.compile("a|an|and|are|as|at|for|in|is|it|of|on|or|that|the|these|this|to|you|your")


def without_labels(lines: Sequence[Line], state: ReadingState) -> list[Line]:
    """Of `Week 3: cat, dog` the words stay. Of `Name: Alex` and `Topic: pets` nothing does."""
    kept, pairs = [], [split_definition(line.text) or ("", "") for line in lines]
    is_glossary = mostly([is_one_word(label) and not is_label(label) for label, _ in pairs])
    for line, (label, rest) in zip(lines, pairs, strict=True):
        if not label:
            kept.append(line)
            continue
        words = split_entries(rest)
        is_row = len(words) > 1 and mostly([is_one_word(word) for word in words]) and rest[0] not in "(["
        is_day = is_row and bool(WEEKDAY.fullmatch(label))
        is_field = (
            label[:1].isupper() and is_label(label) and not is_glossary and line.style is not LineStyle.ITEM
        )
        if is_one_word(label) and not is_day and not is_field:
            kept.append(line)
        elif is_row and (not is_label(label) or WORD_LABEL.fullmatch(label)):
            state.leave_out(line, Omission.HEADING, label)
            kept.append(Line(line.number, rest, LineStyle.ITEM))
        elif label[0].islower():
            kept.append(line)
        else:
            state.leave_out(line, Omission.HEADING)
    return kept


def without_notes(lines: Sequence[Line], state: ReadingState) -> list[Line]:
    """Makes definitions into clues, and drops whatever is in brackets after a word."""
    pairs = [split_definition(line.text) for line in lines]
    part = state.answer(Question.PART) or _part_with_the_words([sides for sides in pairs if sides])
    kept = []
    for line, sides in zip(lines, pairs, strict=True):
        text, clue = line.text, ""
        if sides and part == ALL:
            text = ", ".join(sides)
        elif sides and part == REST:
            state.leave_out(line, Omission.HEADING, sides[0])
            text = sides[1]
        elif sides:
            text, clue = sides[0], _BEFORE_A_CLUE.sub("", sides[1], count=1)
            if not clue or line.clue:
                state.leave_out(line, Omission.NOTE, sides[1])
        for note in _NOTE_IN_BRACKETS.findall(text):
            state.leave_out(line, Omission.NOTE, note)
        kept.append(line._replace(text=_NOTE_IN_BRACKETS.sub("", text), clue=line.clue or clue))
    return kept


def _part_with_the_words(pairs: Sequence[tuple[str, str]]) -> str:
    """`Pets: cat, dog` may be a word with its synonyms, or a heading with its words."""
    rows = [split_entries(rest) for _, rest in pairs if rest[0] not in "(["]
    if not mostly([len(row) > 1 and all(map(is_one_word, row)) for row in rows]):
        return FIRST
    if all(word[0].islower() for word, _ in pairs) and not all(len(row) > 2 for row in rows):
        return FIRST
    before, after = sample(word for word, _ in pairs), sample(word for row in rows for word in row)
    raise OpenQuestionError(
        OpenQuestion(Question.PART, (PossibleAnswer(FIRST, before), PossibleAnswer(REST, after)))
    )


def without_definition_lines(lines: Sequence[Line], state: ReadingState) -> list[Line]:
    """Where lines alternate between a word and a phrase, every second line is a clue, even a short one."""
    words, under = lines[::2], lines[1::2]
    phrases = [len(line.text.split()) > 2 and len(split_entries(line.text)) == 1 for line in under]
    if sum(phrases) < 2 or not mostly(phrases) or not all(is_one_word(line.text) for line in words):
        return list(lines)
    if any(line.style is LineStyle.ITEM for line in under):
        return list(lines)
    clues = [*(line.text for line in under), ""]
    return [line._replace(clue=clue) for line, clue in zip(words, clues, strict=False)]


def with_spaces_split(lines: Sequence[Line], state: ReadingState) -> list[Line]:
    """Spaces separate words where most of the list is typed so. Elsewhere they make a phrase."""
    rows = {line: row for at, line in enumerate(lines) if (row := _spaced_words(line.text, at == 0))}
    others = (
        [] if not rows else [part for line in lines for part in split_entries(line.text) if is_one_word(part)]
    )
    part = state.answer(Question.PART)
    if len(rows) <= len(others) or part == NONE:
        return list(lines)
    words = [word for row in rows.values() for word in row]
    small = sum(bool(_SMALL_WORD.fullmatch(word)) for word in words)
    like_sentences = 10 * small >= len(words) or sum(line.text.endswith(".") for line in rows) > 1
    if not part and (like_sentences or not mostly([len(row) > 2 for row in rows.values()])):
        firsts = sample(row[0] for row in rows.values())
        choices = (
            PossibleAnswer(FIRST, firsts),
            PossibleAnswer(ALL, sample(words)),
            PossibleAnswer(NONE, sample(others)),
        )
        raise OpenQuestionError(OpenQuestion(Question.PART, choices))
    if part != FIRST:
        return [line._replace(text=", ".join(rows.get(line, [line.text]))) for line in lines]
    return [
        line._replace(text=rows[line][0], clue=line.text.split(maxsplit=1)[1]) if line in rows else line
        for line in lines
    ]


def _spaced_words(text: str, is_first_line: bool) -> list[str]:
    """Empty for a line that has other separators, or that reads as a title."""
    if " " not in text or len(split_entries(text)) > 1:
        return []
    words = [trimmed(word) for word in text.split()]
    if not all(map(is_one_word, words)) or (is_first_line and any(map(WORD_LABEL.fullmatch, words[1:]))):
        return []
    like_a_title = text.endswith(".") or any(_SMALL_WORD.fullmatch(word) or is_label(word) for word in words)
    return [] if like_a_title and not text[0].islower() else words
