"""The sentences in which the terminal and the window both tell what was read."""

from wizard_duel.content.class_lists.facts import Doubt, LeftOut, Omission, Question, Reading, Taken
from wizard_duel.content.files.word_lists import Fault, masked
from wizard_duel.content.reader.problems import printable, quoted
from wizard_duel.lexicon import MAX_LENGTH, MIN_LENGTH

_MOST_HEADINGS_NAMED = 5
# Those that may have cost the list a word come first.
_REASONS: dict[Fault | Omission, str] = {
    Fault.TOO_LONG: f"a word has at most {MAX_LENGTH} letters",
    Fault.TOO_SHORT: f"a word has at least {MIN_LENGTH} letters",
    Fault.OTHER_LETTERS: "tiles have only the letters A to Z",
    Fault.SEVERAL_WORDS: "it is more than one word",
    Fault.SLUR: "it is a slur",
    Omission.SENTENCE: "it is a title or a sentence",
    Omission.HEADING: "it is a heading",
    Omission.NAME: "it is a person's name",
    Omission.OTHER_SHEET: "it is another sheet",
    Omission.REPEAT: "it is in the list already",
    Omission.NOTE: "it is a definition or a note",
    Omission.OTHER_COLUMN: "it is in another column",
}


def left_out_lines(reading: Reading) -> list[str]:
    order = list(_REASONS)
    return [_left_out(each) for each in sorted(reading.left_out, key=lambda each: order.index(each.reason))]


def _left_out(entry: LeftOut) -> str:
    text = masked(entry.text) if entry.reason is Fault.SLUR else quoted(" ".join(entry.text.split()))
    return f"Line {entry.line}: {text} is left out: {_REASONS[entry.reason]}."


def changed_line(taken: Taken) -> str:
    written = printable(taken.written.upper() if "ß" not in taken.written else taken.written)
    return f"Line {taken.line}: {written} is taken as {taken.word}: tiles have only the letters A to Z."


def question_text(doubt: Doubt) -> str:
    if doubt.question is Question.HEADINGS:
        named = ", ".join(map(quoted, doubt.about[:_MOST_HEADINGS_NAMED]))
        if len(doubt.about) == 1:
            return f"Is {named} a heading, and not part of the list?"
        more = len(doubt.about[_MOST_HEADINGS_NAMED:])
        return f"Are these headings, and not part of the list: {named}{f' and {more} more' if more else ''}?"
    if doubt.question is Question.PART:
        return "Which part of each line holds the words?"
    if doubt.question is Question.SHEET:
        missing, question = "There is no sheet {}. ", "Which sheet holds the words?"
    else:
        missing, question = "There is no column {}. ", "Which column holds the words?"
    return missing.format(quoted(doubt.unmatched)) + question if doubt.unmatched else question


def sample_text(sample: tuple[str, ...]) -> str:
    return printable(", ".join(" ".join(each.split())[:30] for each in sample))
