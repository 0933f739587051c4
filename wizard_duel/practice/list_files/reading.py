"""Gives exactly a list's words, with all that was left out, or else the question that the file leaves open.

Tables become lines, and each of the steps then takes one kind of thing out of the lines.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from wizard_duel.content.files.archives import FileError
from wizard_duel.content.files.word_lists import EntryFault
from wizard_duel.content.layers.words import MAX_WORDS
from wizard_duel.content.reader.problems import refuse
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ENGLISH
from wizard_duel.messages import tr
from wizard_duel.practice.list_files.columns import Column, Table
from wizard_duel.practice.list_files.documents import plain_text, read_sheets
from wizard_duel.practice.list_files.facts import (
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
)
from wizard_duel.practice.list_files.headings import (
    without_marked_headings,
    without_sentences,
    without_unmarked_headings,
)
from wizard_duel.practice.list_files.line_parts import (
    with_spaces_split,
    without_definition_lines,
    without_labels,
    without_notes,
)
from wizard_duel.practice.list_files.lines import (
    Line,
    LineStyle,
    Row,
    Sheet,
    cleaned,
    has_letters,
    sample,
    split_definition,
    split_entries,
    trimmed,
)
from wizard_duel.practice.list_files.state import OpenQuestionError, ReadingState
from wizard_duel.practice.spelling_list import MAX_CLUE_LENGTH, ListWord, entry_fault, one_line, tidy_spelling

_STEPS = (
    without_labels,
    without_notes,
    without_definition_lines,
    with_spaces_split,
    without_sentences,
    without_unmarked_headings,
)
_BETWEEN_TYPED_CELLS = re.compile(r"\s?[,;\t|] *| {2,}")
_MOST_WORDS_IN_A_PHRASE = 3
# Text in another alphabet that was read as Windows-1252 has only accented letters.
_MISREAD = re.compile("[\xc0-\xff]{3,}")


def read_list(
    file: Path, answers: Answers | None = None, language: str = ENGLISH.code
) -> ListReading | OpenQuestion:
    """Raises `ContentError` if the file can't be read, or is over a limit."""
    try:
        return words_in(read_sheets(file), answers or {}, language)
    except FileError as error:
        refuse(file, 1, str(error))


def read_pasted(text: str, answers: Answers, language: str = ENGLISH.code) -> ListReading | OpenQuestion:
    try:
        return words_in([plain_text(text)], answers, language)
    except FileError as error:
        raise WizardDuelError(tr("Nothing was pasted: {problem}.", problem=error)) from None


def words_in(
    sheets: Sequence[Sheet], answers: Answers, language: str = ENGLISH.code
) -> ListReading | OpenQuestion:
    all_text = "\n".join(chain.from_iterable(map(_texts, sheets)))
    if any(islice(re.finditer(r"\w+", all_text), MAX_WORDS, None)):
        raise FileError(tr("this is over the limit of {limit:,} words", limit=MAX_WORDS))
    state, taken = ReadingState(answers), dict[str, ListWord]()
    try:
        lines = _lines_of_words(_chosen_sheets(sheets, state), state)
    except OpenQuestionError as error:
        return error.asked
    for line in lines:
        entries = [tidy_spelling(each) for each in split_entries(line.text)]
        clue, taken_before = one_line(line.clue), len(taken)
        fits = len(entries) == 1 and len(clue) <= MAX_CLUE_LENGTH
        for entry in entries:
            if (fault := _fault(entry, language)) or entry.lower() in taken:
                state.left_out.append(LeftOutText(line.number, entry, fault or Omission.REPEAT))
            else:
                taken[entry.lower()] = ListWord(entry, clue if fits else "")
        if clue and not (fits and len(taken) > taken_before):
            state.leave_out(line, Omission.LONG_CLUE if len(clue) > MAX_CLUE_LENGTH else Omission.NOTE, clue)
    return ListReading(tuple(taken.values()), tuple(sorted(state.left_out, key=lambda each: each.line)))


def _fault(entry: str, language: str) -> EntryFault | None:
    if len(entry.split()) > _MOST_WORDS_IN_A_PHRASE:
        return EntryFault.SEVERAL_WORDS
    return EntryFault.OTHER_LETTERS if _MISREAD.fullmatch(entry) else entry_fault(entry, language)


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
    rows = [Row(line.number, _typed_cells(line.text)) for line in lines if not split_definition(line.text)]
    table = Table(rows, state.answer(Question.COLUMN), typed=True)
    columns = table.choose()
    if not table.header and columns == table.columns:
        return lines
    return [line for line in lines if split_definition(line.text)] + _from_table(
        table, columns, LineStyle.ITEM if table.header else LineStyle.PLAIN, state
    )


def _typed_cells(text: str) -> tuple[str, ...]:
    """Rows that are copied from a spreadsheet have tabs between their cells, and may have commas in them."""
    cells = text.split("\t") if "\t" in text else _BETWEEN_TYPED_CELLS.split(text)
    return tuple(cell.strip(' "') for cell in cells)


def _from_table(
    table: Table, columns: list[Column] | OpenQuestion, style: LineStyle, state: ReadingState
) -> list[Line]:
    if isinstance(columns, OpenQuestion):
        raise OpenQuestionError(columns)
    chosen, lines = {column.position for column in columns}, list[Line]()
    header, clues = _unsure_header(table, columns, state), table.clues(columns)
    for row in (*table.headings, *header):
        state.leave_out(Line(row.number, ", ".join(filter(None, row.cells))), Omission.HEADING)
    for row in table.body[len(header) :]:
        has_word = any(has_letters(cell) for at, cell in enumerate(row.cells) if at in chosen)
        in_clue = range(len(row.cells))[clues] if has_word else range(0)
        rest, clue = [], ", ".join(filter(None, (row.cells[at] for at in in_clue)))
        for position, cell in enumerate(row.cells):
            if position in chosen:
                lines += [Line(row.number, text, style, clue) for text in cell.splitlines()]
            elif cell and position not in in_clue and not trimmed(cell).isdigit():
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
