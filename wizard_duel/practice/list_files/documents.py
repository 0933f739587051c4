"""Takes the lines and tables out of each kind of file, within limits. The libraries load when needed."""

import csv
import warnings
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from wizard_duel.content.files.archives import MAX_ZIP_BYTES, Archive, FileError
from wizard_duel.content.files.disk import read_bytes
from wizard_duel.content.reader.text import MAX_FILE_BYTES
from wizard_duel.messages import Message, tr
from wizard_duel.practice.list_files.lines import Line, LineStyle, Row, Sheet

MAX_CELLS = 500_000
MAX_MARKDOWN_BYTES = 200_000

_TOO_MUCH_TEXT = Message("this is over the limit of {limit} MB of text once unpacked")
_TOO_MANY_CELLS = Message("this is over the limit of {limit:,} lines or cells")


def read_sheets(file: Path) -> list[Sheet]:
    """Raises `FileError`."""
    ending = file.suffix.lower() or ".txt"
    if ending in _TEXT_READERS:
        return [_TEXT_READERS[ending](_decoded(read_bytes(file, MAX_FILE_BYTES)))]
    if ending not in _OFFICE_READERS:
        message = tr("this is a kind of file that the game can't read: save it as .txt, .csv, .xlsx or .docx")
        raise FileError(message)
    data = read_bytes(file, MAX_ZIP_BYTES)
    damaged = FileError(
        tr(
            "this is damaged, has a password, or is not a {ending} file: open it and save it again",
            ending=ending,
        )
    )
    if not data.startswith(b"PK"):
        raise damaged
    try:
        with warnings.catch_warnings(action="ignore"):
            return _OFFICE_READERS[ending](_xml_only(data))
    except FileError:
        raise
    except Exception:  # Neither library has an error of its own for a damaged file.
        raise damaged from None


def plain_text(text: str) -> Sheet:
    lines = text.splitlines()
    if len(lines) > MAX_CELLS:
        raise FileError(_TOO_MANY_CELLS(limit=MAX_CELLS))
    return Sheet([Line(number, line) for number, line in enumerate(lines, 1)], [])


def _decoded(data: bytes) -> str:
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        message = tr(
            "this is not plain text in UTF-8, UTF-16 or Windows-1252: save it as .txt, .csv, .xlsx or .docx"
        )
        raise FileError(message)
    return text


def _separated_values(text: str) -> Sheet:
    # Excel separates by semicolons where a comma is the decimal sign. `csv.Sniffer` fails on one column.
    lines = text.splitlines()
    delimiter = max("\t;,|", key=lambda sign: sum(sign in line for line in lines))
    # A quote that is never closed takes the rest of the file, this last line too, into one cell.
    reader = csv.reader(StringIO(f"{text}\n\0", newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        *rows, last = _CellCounter().rows((reader.line_num, cells) for cells in reader)
    except csv.Error:
        message = tr("this has too long a cell, or an unclosed quote, by line {line}", line=reader.line_num)
        raise FileError(message) from None
    if last.cells != ("\0",):
        line = rows[-1].number + 1 if rows else 1
        raise FileError(tr("this has a quote that is never closed, on line {line}", line=line))
    return Sheet([], [rows])


def _markdown(text: str) -> Sheet:
    from markdown_it import MarkdownIt

    if len(text) > MAX_MARKDOWN_BYTES:
        message = tr(
            "this is over the limit of {limit:,} characters for Markdown: save it as .txt",
            limit=MAX_MARKDOWN_BYTES,
        )
        raise FileError(message)
    sheet, inside, cells = Sheet([], []), list[str](), list[str]()
    for token in MarkdownIt("commonmark").enable("table").parse(text):
        first = token.map[0] + 1 if token.map else 0
        if token.nesting:
            inside = [*inside, token.tag] if token.nesting > 0 else inside[:-1]
        if token.type == "table_open":
            sheet.tables.append([])
        elif token.type == "tr_open":
            sheet.tables[-1].append(Row(first, ()))
            cells = []
        elif token.type == "tr_close":
            sheet.tables[-1][-1] = sheet.tables[-1][-1]._replace(cells=tuple(cells))
        elif token.type == "inline" and "table" in inside:
            cells.append("\n".join(text for text, _ in _inline_lines(token)))
        elif token.type == "inline":
            lines, style = list(_inline_lines(token)), LineStyle.PLAIN
            if inside[-1][0] == "h":
                # A rule under a list of words makes the whole of it a heading in Markdown.
                style = LineStyle.HEADING if len(lines) == 1 else LineStyle.PLAIN
            elif "li" in inside:
                style = LineStyle.ITEM
            for number, (line, bold) in enumerate(lines, first):
                sheet.lines.append(
                    Line(number, line, LineStyle.BOLD if bold and style is LineStyle.PLAIN else style)
                )
        elif token.content:
            style = LineStyle.HEADING if token.type == "html_block" else LineStyle.PLAIN
            numbered = enumerate(token.content.splitlines(), first + (token.type == "fence"))
            sheet.lines.extend(Line(number, line, style) for number, line in numbered)
    return sheet


def _inline_lines(token: Any) -> Iterator[tuple[str, bool]]:
    """Each line's text, and whether all of it is bold."""
    pieces, depth = list[tuple[str, bool]](), 0
    for child in (*token.children, None):
        if child is None or child.type in ("softbreak", "hardbreak") or child.content.startswith("<br"):
            yield "".join(text for text, _ in pieces), all(bold for text, bold in pieces if text.strip())
            pieces = []
        elif child.tag == "strong":
            depth += child.nesting
        elif child.type in ("text", "code_inline"):
            pieces.append((child.content, depth > 0))


def _xml_only(data: bytes) -> BytesIO:
    """The same zip with its pictures emptied, since the libraries unpack whatever is there without limit."""
    archive, repacked = Archive(data), BytesIO()
    xml = {parts: entry for parts, entry in archive.files.items() if parts[-1].endswith((".xml", ".rels"))}
    if sum(entry.file_size for entry in xml.values()) > MAX_FILE_BYTES:
        raise FileError(_TOO_MUCH_TEXT(limit=MAX_FILE_BYTES // 1_000_000))
    with ZipFile(repacked, "w") as copy:
        for parts in archive.files:
            copy.writestr("/".join(parts), archive.read(parts, xml[parts].file_size) if parts in xml else b"")
    return repacked


def _workbook(data: BytesIO) -> list[Sheet]:
    from openpyxl import load_workbook

    sheets, counter = [], _CellCounter()
    sheet: Any
    for sheet in load_workbook(data, read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.sheet_state == "visible":
            # Some programs state a wrong size, which would cut rows off.
            sheet.reset_dimensions()
            rows = counter.rows(enumerate(sheet.iter_rows(values_only=True), 1))
            sheets.append(Sheet([], [rows], sheet.title))
    return sheets


def _word_document(data: BytesIO) -> list[Sheet]:
    """Paragraphs and the rows of tables are numbered in turn, as lines."""
    from docx import Document

    document, sheet = Document(data), Sheet([], [])
    style_names = {style.style_id: (style.name or "").lower() for style in document.styles}
    number, last_table = 0, None
    # `document.paragraphs` would miss text boxes, content controls and tracked insertions.
    for block in document.element.body.iter("{*}p", "{*}tr"):
        if next(block.iterancestors("{*}tr", "{*}Fallback"), None) is not None:
            continue
        if block.tag.endswith("}tr"):
            if block.getparent() is not last_table:
                sheet.tables.append([])
            number, last_table = number + 1, block.getparent()
            cells = ("\n".join(map(_paragraph_text, cell.iter("{*}p"))) for cell in block.tc_lst)
            sheet.tables[-1].append(Row(number, tuple(cells)))
            continue
        style = _paragraph_style(block, style_names.get(block.style, ""))
        for line in _paragraph_text(block).split("\n"):
            sheet.lines.append(Line(number := number + 1, line, style))
    return [sheet]


def _runs(paragraph: Any) -> list[Any]:
    """Without those of a text box that is anchored in it."""
    return [run for run in paragraph.iter("{*}r") if next(run.iterancestors("{*}p")) is paragraph]


def _paragraph_text(paragraph: Any) -> str:
    return "".join(run.text for run in _runs(paragraph) if len(run))


def _paragraph_style(paragraph: Any, style_name: str) -> LineStyle:
    if style_name.startswith(("heading", "title", "subtitle")):
        return LineStyle.HEADING
    if style_name.startswith("list") or paragraph.find("{*}pPr/{*}numPr") is not None:
        return LineStyle.ITEM
    marks = [run.find("{*}rPr/{*}b") for run in _runs(paragraph) if len(run) and run.text.strip()]
    return (
        LineStyle.BOLD if marks and all(mark is not None and mark.val for mark in marks) else LineStyle.PLAIN
    )


class _CellCounter:
    """Counts cells and their text, since a small workbook can repeat one long text in every cell."""

    def __init__(self) -> None:
        self._cells, self._characters = MAX_CELLS, MAX_FILE_BYTES

    def rows(self, numbered: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
        rows = []
        for number, values in numbered:
            cells = tuple("" if value is None else str(value) for value in values)
            self._cells -= len(cells) or 1
            self._characters -= sum(map(len, cells))
            if self._cells < 0:
                raise FileError(_TOO_MANY_CELLS(limit=MAX_CELLS))
            if self._characters < 0:
                raise FileError(_TOO_MUCH_TEXT(limit=MAX_FILE_BYTES // 1_000_000))
            rows.append(Row(number, cells))
        return rows


_TEXT_READERS: dict[str, Callable[[str], Sheet]] = {
    ".txt": plain_text,
    ".text": plain_text,
    ".md": _markdown,
    ".csv": _separated_values,
    ".tsv": _separated_values,
}
_OFFICE_READERS: dict[str, Callable[[BytesIO], list[Sheet]]] = {".xlsx": _workbook, ".docx": _word_document}
ENDINGS = (*_TEXT_READERS, *_OFFICE_READERS)
