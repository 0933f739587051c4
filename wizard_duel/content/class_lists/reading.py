"""Gives exactly a list's words, with all that was left out, or else the question that the file leaves open.

Tables become lines, and each of the steps then takes one kind of thing out of the lines.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from wizard_duel.content.class_lists.columns import Column, Table
from wizard_duel.content.class_lists.documents import read_sheets
from wizard_duel.content.class_lists.facts import (
    ALL,
    NO,
    YES,
    Answers,
    LeftOutText,
    ListReading,
    Omission,
    OpenQuestion,
    PossibleAnswer,
    Question,
    TakenWord,
)
from wizard_duel.content.class_lists.headings import (
    without_marked_headings,
    without_sentences,
    without_unmarked_headings,
)
from wizard_duel.content.class_lists.line_parts import (
    with_spaces_split,
    without_definition_lines,
    without_labels,
    without_notes,
)
from wizard_duel.content.class_lists.lines import (
    Line,
    LineStyle,
    Row,
    Sheet,
    cleaned,
    defined,
    has_letters,
    sample,
    split,
    trimmed,
)
from wizard_duel.content.class_lists.state import OpenQuestionError, ReadingState
from wizard_duel.content.files.archives import FileError
from wizard_duel.content.files.word_lists import EntryFault, as_word, fault_of
from wizard_duel.content.layers.words import MAX_WORDS
from wizard_duel.content.reader.problems import refuse
from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.messages import tr

_STEPS = (
    without_labels,
    without_notes,
    without_definition_lines,
    with_spaces_split,
    without_sentences,
    without_unmarked_headings,
)
_BETWEEN_TYPED_CELLS = re.compile(r"\s?[,;\t|] *| {2,}")


def read_list(
    file: Path, answers: Answers | None = None, language: Language = ENGLISH
) -> ListReading | OpenQuestion:
    """Raises `ContentError` if the file can't be read, or is over a limit."""
    try:
        return words_in(read_sheets(file), answers or {}, language)
    except FileError as error:
        refuse(file, 1, str(error))


def words_in(
    sheets: Sequence[Sheet], answers: Answers, language: Language = ENGLISH
) -> ListReading | OpenQuestion:
    all_text = "\n".join(chain.from_iterable(map(_texts, sheets)))
    if any(islice(re.finditer(r"\w+", all_text), MAX_WORDS, None)):
        raise FileError(tr("this is over the limit of {limit:,} words", limit=MAX_WORDS))
    state, taken = ReadingState(answers), dict[str, TakenWord]()
    try:
        lines = _lines_of_words(_chosen_sheets(sheets, state), state)
    except OpenQuestionError as error:
        return error.asked
    for line in lines:
        for entry in split(line.text):
            word = as_word(entry, language)
            # Text in another alphabet, read as Windows-1252, is nothing but accented letters.
            is_misread = language.spells("A") and not any(map(str.isascii, entry))
            fault = EntryFault.OTHER_LETTERS if is_misread else fault_of(entry, language)
            if fault or word in taken:
                state.left_out.append(LeftOutText(line.number, entry, fault or Omission.REPEAT))
            else:
                taken[word] = TakenWord(line.number, entry, word)
    return ListReading(
        tuple(taken.values()), tuple(sorted(state.left_out, key=lambda each: each.line)), language
    )


def _texts(sheet: Sheet) -> Iterator[str]:
    yield from (line.text for line in sheet.lines)
    yield from (cell for rows in sheet.tables for row in rows for cell in row.cells if cell)


def _chosen_sheets(sheets: Sequence[Sheet], state: ReadingState) -> list[Sheet]:
    filled = [sheet for sheet in sheets if any(map(has_letters, _texts(sheet)))]
    answer = state.answer(Question.SHEET)
    if answer == ALL or (not answer and len(filled) <= 1):
        return filled
    if chosen := [sheet for sheet in filled if answer and sheet.name.strip().casefold() == answer]:
        state.left_out += [
            LeftOutText(1, each.name, Omission.OTHER_SHEET) for each in filled if each not in chosen
        ]
        return chosen
    choices = [PossibleAnswer(sheet.name, sample(_texts(sheet))) for sheet in filled if sheet.name]
    everything = PossibleAnswer(ALL, sample(chain.from_iterable(map(_texts, filled))))
    raise OpenQuestionError(OpenQuestion(Question.SHEET, (*choices, everything), unmatched=answer))


def _lines_of_words(sheets: Sequence[Sheet], state: ReadingState) -> list[Line]:
    answer = state.answer(Question.COLUMN)
    tables = [[Table(list(map(_cleaned_row, rows)), answer) for rows in sheet.tables] for sheet in sheets]
    # A column that is named need not be in every table of a file.
    answered = bool(answer) and any(not isinstance(table.choose(), OpenQuestion) for table in chain(*tables))
    found = []
    for sheet, its_tables in zip(sheets, tables, strict=True):
        lines = without_marked_headings(sheet.lines, state)
        if not its_tables:
            lines = _from_typed_columns(lines, state)
        for table in its_tables:
            columns = table.choose()
            style = LineStyle.ITEM if table.header or sheet.lines else LineStyle.PLAIN
            lines += _from_table(
                table, [] if answered and isinstance(columns, OpenQuestion) else columns, style, state
            )
        lines.sort(key=lambda line: line.number)
        for step in _STEPS:
            lines = step(lines, state)
        found += lines
    return found


def _cleaned_row(row: Row) -> Row:
    return Row(row.number, tuple(map(cleaned, row.cells)))


def _from_typed_columns(lines: list[Line], state: ReadingState) -> list[Line]:
    """Lines with commas or tabs in them stay whole, unless they turn out to be a table."""
    rows = [
        Row(line.number, tuple(cell.strip(' "') for cell in _BETWEEN_TYPED_CELLS.split(line.text)))
        for line in lines
        if not defined(line.text)
    ]
    table = Table(rows, state.answer(Question.COLUMN), typed=True)
    columns = table.choose()
    if not table.header and columns == table.columns:
        return lines
    return [line for line in lines if defined(line.text)] + _from_table(
        table, columns, LineStyle.ITEM if table.header else LineStyle.PLAIN, state
    )


def _from_table(
    table: Table, columns: list[Column] | OpenQuestion, style: LineStyle, state: ReadingState
) -> list[Line]:
    if isinstance(columns, OpenQuestion):
        raise OpenQuestionError(columns)
    chosen, lines = {column.position for column in columns}, list[Line]()
    header = _unsure_header(table, columns, state)
    for row in (*table.headings, *header):
        state.leave_out(Line(row.number, ", ".join(filter(None, row.cells))), Omission.HEADING)
    for row in table.body[len(header) :]:
        rest = []
        for position, cell in enumerate(row.cells):
            if position in chosen:
                lines += [Line(row.number, text, style) for text in cell.splitlines()]
            elif cell and not trimmed(cell).isdigit():
                rest.append(cell)
        if rest:
            state.leave_out(Line(row.number, ", ".join(rest)), Omission.OTHER_COLUMN)
    return without_marked_headings(lines, state)


def _unsure_header(table: Table, columns: list[Column], state: ReadingState) -> list[Row]:
    if len(columns) != 1 or len(table.columns) == 1 or not table.may_have_a_header:
        return []
    answer, cells = state.answer(Question.HEADINGS), columns[0].cells
    if answer in (YES, NO) or not state.answer(Question.COLUMN):
        return table.body[:1] if answer == YES else []
    choices = PossibleAnswer(YES, sample(cells[1:])), PossibleAnswer(NO, sample(cells))
    raise OpenQuestionError(
        OpenQuestion(Question.HEADINGS, choices, (", ".join(filter(None, table.body[0].cells)),))
    )
