"""Steps that find the words within a line: after a label, before a definition, or between spaces."""

import re
from collections.abc import Sequence

from wizard_duel.content.class_lists.account import DoubtError, ReadingAccount
from wizard_duel.content.class_lists.facts import ALL, FIRST, REST, Choice, Doubt, Omission, Question
from wizard_duel.content.class_lists.lines import (
    WEEKDAY,
    WORD_LABEL,
    Line,
    Style,
    defined,
    is_label,
    is_one_word,
    mostly,
    sample,
    split,
)

_NOTE_IN_BRACKETS = re.compile(r"(?<=\w) ?([(\[][^()\[\]]*[)\]])")
# Sentences have many of these, and rows of spelling words have few.
_SMALL_WORD = re.compile("a|an|and|are|as|at|for|in|is|it|of|on|or|that|the|these|this|to|you|your")


def without_labels(lines: Sequence[Line], account: ReadingAccount) -> list[Line]:
    """Of `Week 3: cat, dog` the words stay. Of `Name: Alex` and `Topic: pets` nothing does."""
    kept, pairs = [], [defined(line.text) or ("", "") for line in lines]
    is_glossary = mostly([is_one_word(label) and not is_label(label) for label, _ in pairs])
    for line, (label, rest) in zip(lines, pairs, strict=True):
        words = split(rest)
        is_row = len(words) > 1 and mostly([is_one_word(word) for word in words]) and rest[0] not in "(["
        is_day = is_row and bool(WEEKDAY.fullmatch(label))
        is_field = (
            label[:1].isupper() and is_label(label) and not is_glossary and line.style is not Style.ITEM
        )
        if not label or (is_one_word(label) and not is_day and not is_field):
            kept.append(line)
        elif is_row and (not is_label(label) or WORD_LABEL.fullmatch(label)):
            account.leave(line, Omission.HEADING, label)
            kept.append(Line(line.number, rest, Style.ITEM))
        elif label[0].islower():
            kept.append(line)
        else:
            account.leave(line, Omission.HEADING)
    return kept


def without_notes(lines: Sequence[Line], account: ReadingAccount) -> list[Line]:
    """Drops definitions, and whatever is in brackets after a word."""
    pairs = [defined(line.text) for line in lines]
    part = account.answer(Question.PART) or _part_with_the_words([sides for sides in pairs if sides])
    kept = []
    for line, sides in zip(lines, pairs, strict=True):
        text = line.text
        if sides and part == ALL:
            text = ", ".join(sides)
        elif sides and part == REST:
            account.leave(line, Omission.HEADING, sides[0])
            text = sides[1]
        elif sides:
            account.leave(line, Omission.NOTE, sides[1])
            text = sides[0]
        for note in _NOTE_IN_BRACKETS.findall(text):
            account.leave(line, Omission.NOTE, note)
        kept.append(line._replace(text=_NOTE_IN_BRACKETS.sub("", text)))
    return kept


def _part_with_the_words(pairs: Sequence[tuple[str, str]]) -> str:
    """`Pets: cat, dog` may be a word with its synonyms, or a heading with its words."""
    rows = [split(rest) for _, rest in pairs if rest[0] not in "(["]
    if not mostly([len(row) > 1 and all(map(is_one_word, row)) for row in rows]):
        return FIRST
    if all(word[0].islower() for word, _ in pairs) and not all(len(row) > 2 for row in rows):
        return FIRST
    before, after = sample(word for word, _ in pairs), sample(word for row in rows for word in row)
    raise DoubtError(Doubt(Question.PART, (Choice(FIRST, before), Choice(REST, after))))


def with_spaces_split(lines: Sequence[Line], account: ReadingAccount) -> list[Line]:
    """Spaces separate words where most of the list is typed so. Elsewhere they make a phrase."""
    rows = {line: line.text.split() for at, line in enumerate(lines) if _may_be_spaced(line.text, at == 0)}
    if not rows or len(rows) <= sum(any(map(is_one_word, split(line.text))) for line in lines):
        return list(lines)
    words, part = [word for row in rows.values() for word in row], account.answer(Question.PART)
    small = sum(bool(_SMALL_WORD.fullmatch(word)) for word in words)
    if not part and (10 * small >= len(words) or not mostly([len(row) > 2 for row in rows.values()])):
        choices = Choice(FIRST, sample(row[0] for row in rows.values())), Choice(ALL, sample(words))
        raise DoubtError(Doubt(Question.PART, choices))
    if part != FIRST:
        return [line._replace(text=", ".join(rows.get(line, [line.text]))) for line in lines]
    for line, row in rows.items():
        account.leave(line, Omission.NOTE, " ".join(row[1:]))
    return [line._replace(text=rows.get(line, [line.text])[0]) for line in lines]


def _may_be_spaced(text: str, is_first_line: bool) -> bool:
    words = text.split()
    if len(words) < 2 or not all(map(is_one_word, words)) or len(split(text)) > 1:
        return False
    if is_first_line and any(WORD_LABEL.fullmatch(word) for word in words[1:]):
        return False
    return text[0].islower() or not any(_SMALL_WORD.fullmatch(word) or is_label(word) for word in words)
