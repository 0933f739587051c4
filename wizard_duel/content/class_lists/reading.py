"""Gives exactly a list's words, with all that was left out, or else the question that the file leaves open.

Tables become lines, and each of the steps then takes one kind of thing out of the lines.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from wizard_duel.content.class_lists.account import DoubtError, ReadingAccount
from wizard_duel.content.class_lists.columns import Column, Table
from wizard_duel.content.class_lists.documents import plain_text, read_sheets
from wizard_duel.content.class_lists.facts import (
    ALL,
    NO,
    YES,
    Answers,
    Choice,
    Doubt,
    LeftOut,
    Omission,
    Question,
    Reading,
    Taken,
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
    Row,
    Sheet,
    Style,
    cleaned,
    defined,
    has_letters,
    sample,
    split,
    trimmed,
)
from wizard_duel.content.files.archives import FileError
from wizard_duel.content.files.word_lists import Fault, as_word, fault_of
from wizard_duel.content.layers.words import MAX_WORDS
from wizard_duel.content.reader.problems import refuse

_STEPS = (
    without_labels,
    without_notes,
    without_definition_lines,
    with_spaces_split,
    without_sentences,
    without_unmarked_headings,
)
_BETWEEN_TYPED_CELLS = re.compile(r"\s?[,;\t|] *| {2,}")


def read_list(file: Path, answers: Answers | None = None) -> Reading | Doubt:
    """Raises `ContentError` if the file can't be read, or is over a limit."""
    try:
        return _read(read_sheets(file), answers or {})
    except FileError as error:
        refuse(file, 1, f"this {error}")


def read_typed(text: str, answers: Answers | None = None) -> Reading | Doubt:
    """Reads text as a .txt file is read. Raises `FileError` if it is over a limit."""
    return _read([plain_text(text)], answers or {})


def _read(sheets: Sequence[Sheet], answers: Answers) -> Reading | Doubt:
    all_text = "\n".join(chain.from_iterable(map(_texts, sheets)))
    if any(islice(re.finditer(r"\w+", all_text), MAX_WORDS, None)):
        raise FileError(f"is over the limit of {MAX_WORDS:,} words")
    account, taken = ReadingAccount(answers), dict[str, Taken]()
    try:
        lines = _lines_of_words(_chosen_sheets(sheets, account), account)
    except DoubtError as error:
        return error.doubt
    for line in lines:
        for entry in split(line.text):
            word = as_word(entry)
            # Text in another alphabet, read as Windows-1252, is nothing but accented letters.
            fault = fault_of(entry) if any(map(str.isascii, entry)) else Fault.OTHER_LETTERS
            if fault or word in taken:
                account.left_out.append(LeftOut(line.number, entry, fault or Omission.REPEAT))
            else:
                taken[word] = Taken(line.number, entry, word)
    return Reading(tuple(taken.values()), tuple(sorted(account.left_out, key=lambda each: each.line)))


def _texts(sheet: Sheet) -> Iterator[str]:
    yield from (line.text for line in sheet.lines)
    yield from (cell for rows in sheet.tables for row in rows for cell in row.cells if cell)


def _chosen_sheets(sheets: Sequence[Sheet], account: ReadingAccount) -> list[Sheet]:
    filled = [sheet for sheet in sheets if any(map(has_letters, _texts(sheet)))]
    answer = account.answer(Question.SHEET)
    if answer == ALL or (not answer and len(filled) <= 1):
        return filled
    if chosen := [sheet for sheet in filled if answer and sheet.name.strip().casefold() == answer]:
        account.left_out += [
            LeftOut(1, each.name, Omission.OTHER_SHEET) for each in filled if each not in chosen
        ]
        return chosen
    choices = [Choice(sheet.name, sample(_texts(sheet))) for sheet in filled if sheet.name]
    everything = Choice(ALL, sample(chain.from_iterable(map(_texts, filled))))
    raise DoubtError(Doubt(Question.SHEET, (*choices, everything), unmatched=answer))


def _lines_of_words(sheets: Sequence[Sheet], account: ReadingAccount) -> list[Line]:
    answer = account.answer(Question.COLUMN)
    tables = [[Table(list(map(_cleaned_row, rows)), answer) for rows in sheet.tables] for sheet in sheets]
    # A column that is named need not be in every table of a file.
    answered = bool(answer) and any(not isinstance(table.choose(), Doubt) for table in chain(*tables))
    found = []
    for sheet, its_tables in zip(sheets, tables, strict=True):
        lines = without_marked_headings(sheet.lines, account)
        if not its_tables:
            lines = _from_typed_columns(lines, account)
        for table in its_tables:
            columns = table.choose()
            style = Style.ITEM if table.header or sheet.lines else Style.PLAIN
            lines += _from_table(
                table, [] if answered and isinstance(columns, Doubt) else columns, style, account
            )
        lines.sort(key=lambda line: line.number)
        for step in _STEPS:
            lines = step(lines, account)
        found += lines
    return found


def _cleaned_row(row: Row) -> Row:
    return Row(row.number, tuple(map(cleaned, row.cells)))


def _from_typed_columns(lines: list[Line], account: ReadingAccount) -> list[Line]:
    """Lines with commas or tabs in them stay whole, unless they turn out to be a table."""
    rows = [
        Row(line.number, tuple(cell.strip(' "') for cell in _BETWEEN_TYPED_CELLS.split(line.text)))
        for line in lines
        if not defined(line.text)
    ]
    table = Table(rows, account.answer(Question.COLUMN), typed=True)
    columns = table.choose()
    if not table.header and columns == table.columns:
        return lines
    return [line for line in lines if defined(line.text)] + _from_table(
        table, columns, Style.ITEM if table.header else Style.PLAIN, account
    )


def _from_table(
    table: Table, columns: list[Column] | Doubt, style: Style, account: ReadingAccount
) -> list[Line]:
    if isinstance(columns, Doubt):
        raise DoubtError(columns)
    chosen, lines = {column.position for column in columns}, list[Line]()
    header = _unsure_header(table, columns, account)
    for row in (*table.headings, *header):
        account.leave(Line(row.number, ", ".join(filter(None, row.cells))), Omission.HEADING)
    for row in table.body[len(header) :]:
        rest = []
        for position, cell in enumerate(row.cells):
            if position in chosen:
                lines += [Line(row.number, text, style) for text in cell.splitlines()]
            elif cell and not trimmed(cell).isdigit():
                rest.append(cell)
        if rest:
            account.leave(Line(row.number, ", ".join(rest)), Omission.OTHER_COLUMN)
    return without_marked_headings(lines, account)


def _unsure_header(table: Table, columns: list[Column], account: ReadingAccount) -> list[Row]:
    if len(columns) != 1 or len(table.columns) == 1 or not table.may_have_a_header:
        return []
    answer, cells = account.answer(Question.HEADINGS), columns[0].cells
    if answer in (YES, NO) or not account.answer(Question.COLUMN):
        return table.body[:1] if answer == YES else []
    choices = Choice(YES, sample(cells[1:])), Choice(NO, sample(cells))
    raise DoubtError(Doubt(Question.HEADINGS, choices, (", ".join(filter(None, table.body[0].cells)),)))
