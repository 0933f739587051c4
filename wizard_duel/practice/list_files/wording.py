"""The sentences in which the terminal and the window both report what was read."""

from wizard_duel.content.files.word_lists import EntryFault, masked
from wizard_duel.content.reader.problems import first_few, printable, quoted
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.practice.list_files.facts import (
    LeftOutText,
    ListReading,
    Omission,
    OpenQuestion,
    Question,
)
from wizard_duel.practice.spelling_list import MAX_CLUE_LENGTH, MAX_WORD_LENGTH

_MOST_HEADINGS_NAMED = 5
# Those that may have cost the list a word come first.
_REASONS: dict[EntryFault | Omission, Message] = {
    EntryFault.TOO_LONG: Message("a word has at most {most} letters"),
    EntryFault.OTHER_LETTERS: Message("a word has only letters, hyphens and apostrophes"),
    EntryFault.SEVERAL_WORDS: Message("it is too many words"),
    Omission.LONG_CLUE: Message("a clue has at most {longest_clue} letters"),
    EntryFault.SLUR: Message("it is a slur"),
    Omission.SENTENCE: Message("it is a title or a sentence"),
    Omission.HEADING: Message("it is a heading"),
    Omission.NAME: Message("it is a person's name"),
    Omission.OTHER_SHEET: Message("it is another sheet"),
    Omission.REPEAT: Message("it is in the list already"),
    Omission.NOTE: Message("it is a definition or a note"),
    Omission.OTHER_COLUMN: Message("it is in another column"),
}


def left_out_lines(reading: ListReading) -> list[str]:
    order = list(_REASONS)
    return [_left_out(each) for each in sorted(reading.left_out, key=lambda each: order.index(each.reason))]


def _left_out(entry: LeftOutText) -> str:
    text = masked(entry.text) if entry.reason is EntryFault.SLUR else quoted(" ".join(entry.text.split()))
    reason = _REASONS[entry.reason](most=MAX_WORD_LENGTH, longest_clue=MAX_CLUE_LENGTH)
    return tr("Line {line}: {text} is left out: {reason}.", line=entry.line, text=text, reason=reason)


def question_text(asked: OpenQuestion) -> str:
    if asked.question is Question.HEADINGS:
        return tr_plural(
            "Is {lines} a heading, and not part of the list?",
            "Are these headings, and not part of the list: {lines}?",
            len(asked.about),
            lines=first_few(list(map(quoted, asked.about)), _MOST_HEADINGS_NAMED),
        )
    if asked.question is Question.PART:
        return tr("Which part of each line holds the words?")
    name = quoted(asked.unmatched) if asked.unmatched else ""
    if asked.question is Question.SHEET:
        return (
            tr("There is no sheet {name}. Which sheet holds the words?", name=name)
            if name
            else tr("Which sheet holds the words?")
        )
    return (
        tr("There is no column {name}. Which column holds the words?", name=name)
        if name
        else tr("Which column holds the words?")
    )


def sample_text(sample: tuple[str, ...]) -> str:
    return printable(", ".join(" ".join(each.split())[:30] for each in sample))
