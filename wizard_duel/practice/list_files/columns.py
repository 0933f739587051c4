"""Finds a table's header, and which of its columns hold the words."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wizard_duel.practice.list_files.facts import ALL, OpenQuestion, PossibleAnswer, Question
from wizard_duel.practice.list_files.lines import (
    CLUE_LABEL,
    PERSON_LABEL,
    WORD_LABEL,
    Line,
    Row,
    has_letters,
    is_label,
    is_one_word,
    mostly,
    sample,
    split_definition,
    split_entries,
    without_marker,
)

_ROWS_SEARCHED_FOR_A_HEADER = 10
_FEWEST_ROWS_FOR_A_PATTERN = 3
_MOST_COLUMNS_OF_DETAILS = 4


class Column(NamedTuple):
    position: int
    header: str
    cells: list[str]
    """Those that have letters in them, without bullets or numbering."""

    @property
    def holds_words(self) -> bool:
        return mostly([_starts_a_list(cell) for cell in self.cells])

    @property
    def capitalised(self) -> bool:
        return all(cell[0].isupper() for cell in self.cells)

    @property
    def repeats(self) -> bool:
        """Whether many of its cells are alike, as in a column of levels or of parts of speech."""
        count, different = len(self.cells), len(set(self.cells))
        return count >= _FEWEST_ROWS_FOR_A_PATTERN and 3 * different <= 2 * count


class Table:
    def __init__(self, rows: Sequence[Row], answer: str = "", *, typed: bool = False) -> None:
        """A `typed` table is lines of text with commas or tabs in them, which may be just rows of words."""
        self._answer, self._typed = answer.strip().casefold(), typed
        rows = [row for row in rows if any(row.cells)]
        at = self._header_position(rows)
        self.header = () if at is None else rows[at].cells
        above = 0 if at is None else at + 1
        self.headings = rows[:above] + [row for row in rows[above:] if row.cells == self.header]
        """The header wherever it stands, and the titles above it."""
        self.body = [row for row in rows[above:] if row.cells != self.header]
        self.columns = _columns(self.body, self.header)

    @property
    def may_have_a_header(self) -> bool:
        """Whether its first row, which looks like the others, has the capitals of a header."""
        return not self.header and bool(self.body) and all(map(str.istitle, filter(None, self.body[0].cells)))

    def choose(self) -> list[Column] | OpenQuestion:
        if self._answer == ALL or (not self._answer and not self.header and len(self.columns) <= 1):
            return self.columns
        if self._answer:
            return self._named() or self._question()
        return self._obvious_columns() or (
            self._question() if any(each.holds_words for each in self.columns) else self.columns
        )

    def clues(self, chosen: Sequence[Column]) -> slice:
        """The cells of a row that hold its word's clue. They are never a column of names or of levels."""
        others = [each for each in self.columns if each not in chosen] if len(chosen) == 1 else []
        found = [each for each in others if CLUE_LABEL.fullmatch(each.header)] or [
            each
            for each in others
            if not (is_label(each.header) or each.repeats or mostly([cell.istitle() for cell in each.cells]))
            and (len(others) == 1 or not each.holds_words)
        ]
        if not found:
            return slice(0, 0)
        # The commas of a typed sentence have split it into cells.
        at = found[0].position
        runs_on = self._typed and not self.header and at > chosen[0].position
        return slice(at, None if runs_on else at + 1)

    def _named(self) -> list[Column]:
        by_header = [each for each in self.columns if each.header.casefold() == self._answer]
        return by_header or [each for each in self.columns if self._answer in _positions(each.position)]

    def _obvious_columns(self) -> list[Column]:
        labelled = [each for each in self.columns if WORD_LABEL.fullmatch(each.header.strip(" :*"))]
        if labelled:
            return labelled if len({each.header.casefold() for each in labelled}) == 1 else []
        if not self.header and self._is_rows_of_words():
            return self.columns
        wordy = [each for each in self.columns if each.holds_words]
        if len(wordy) != 1 or PERSON_LABEL.fullmatch(wordy[0].header):
            return []
        others = [cell for each in self.columns if each is not wordy[0] for cell in each.cells]
        explained = wordy[0] is self.columns[0] and any(len(cell.split()) > 2 for cell in others)
        return wordy if explained or not any(map(is_one_word, others)) else []

    def _is_rows_of_words(self) -> bool:
        widths = [width for row in self.body if (width := sum(map(has_letters, row.cells)))]
        if len(widths) == 1:
            return True
        runs_on = mostly([not row.cells[-1] for row in self.body])
        if self._typed and (runs_on or not mostly([width > 1 for width in widths])):
            return True
        # A column that few rows reach is only the end of the longer rows.
        full = [each for each in self.columns if 2 * len(each.cells) > len(widths)]
        # Capitals all down a column mark names, or a table whose header looks like its other rows.
        names = [each for each in full if len(each.cells) > 1 and each.capitalised]
        if names and (len(names) < len(full) or (not self._typed and names[0].cells[0].istitle())):
            return False
        if (
            len(full) > _MOST_COLUMNS_OF_DETAILS
            and mostly([each.holds_words for each in full])
            and not self.columns[1].repeats
        ):
            return self._typed or len(set(widths)) > 1 or all(each.holds_words for each in full)
        if not all(each.holds_words and not each.repeats for each in full):
            return False
        # Two columns may be words with their synonyms or translations, and a short one may be notes.
        return (
            len(full) > 2
            or len(widths) < _FEWEST_ROWS_FOR_A_PATTERN
            or (self._typed and len(set(widths)) > 1)
        )

    def _question(self) -> OpenQuestion:
        headers = [each.header.casefold() for each in self.columns]
        choices = [
            PossibleAnswer(
                each.header
                if each.header and headers.count(header) == 1 and header != ALL
                else str(each.position + 1),
                sample(each.cells),
            )
            for each, header in zip(self.columns, headers, strict=True)
        ]
        everything = (cell for row in self.body for cell in row.cells if has_letters(cell))
        choices.append(PossibleAnswer(ALL, sample(everything)))
        return OpenQuestion(Question.COLUMN, tuple(choices), unmatched=self._answer)

    def _header_position(self, rows: Sequence[Row]) -> int | None:
        top = rows[: min(_ROWS_SEARCHED_FOR_A_HEADER, len(rows) - 1)]
        for at, row in enumerate(top):
            filled = [cell for cell in row.cells if cell]
            named = has_letters(self._answer) and self._answer != ALL and len(self._answer) > 1
            if named and self._answer in map(str.casefold, filled):
                return at
            if len(filled) > 1 and self._is_header(row, rows[at + 1 :]):
                return at
            if any(is_one_word(cell) and cell.islower() for cell in filled):
                break
        return None

    def _is_header(self, row: Row, below: Sequence[Row]) -> bool:
        filled = [cell for cell in row.cells if cell]
        labels = sum(map(is_label, filled))
        width = len(filled)
        if not all(has_letters(cell) or is_label(cell) for cell in filled):
            return False
        # A title may fill a few cells, above the real header.
        under = [cell for cell in below[0].cells if cell]
        if len(under) > width + 1 or (len(under) > 1 and all(map(is_label, under))):
            return False
        capitals = not any(cell[0].islower() for cell in filled)
        if labels == width or (labels > 1 and capitals):
            return True
        if self._typed and not mostly([sum(map(bool, each.cells)) == width for each in below]):
            return False
        columns = _columns(below, ())
        lettered = {each.position for each in columns}
        numbers = {at for each in below for at, cell in enumerate(each.cells) if cell} - lettered
        if any(cell and at in numbers for at, cell in enumerate(row.cells)):
            return True
        if (
            labels
            and any(not each.holds_words for each in columns)
            and all(len(cell.split()) < 3 for cell in filled)
        ):
            return True
        over_small_letters = any(mostly([cell[0].islower() for cell in each.cells]) for each in columns)
        numbered = all(cell[-1].isdigit() for cell in filled)
        short = all(len(cell.split()) <= 3 for cell in filled)
        has_word_label = any(WORD_LABEL.fullmatch(cell) for cell in filled)
        return numbered or (capitals and (has_word_label or (over_small_letters and short)))


def _columns(rows: Sequence[Row], header: Sequence[str]) -> list[Column]:
    cells = defaultdict[int, list[str]](list)
    for row in rows:
        for at, cell in enumerate(row.cells):
            if has_letters(cell):
                cells[at].append(without_marker(Line(row.number, cell)).text or cell)
    return [Column(at, header[at] if at < len(header) else "", cells[at]) for at in sorted(cells)]


def _starts_a_list(cell: str) -> bool:
    """Whether it is one word, a word with a note, or several words with commas or lines between them."""
    if cell.isalpha():
        return True
    if sides := split_definition(cell):
        return is_one_word(sides[0])
    return mostly([is_one_word(part) for line in cell.splitlines() for part in split_entries(line)])


def _positions(index: int) -> tuple[str, ...]:
    """A column's number, and its letter in a spreadsheet."""
    return (str(index + 1), *"abcdefghijklmnopqrstuvwxyz"[index : index + 1])
