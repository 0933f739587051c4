"""A list's results for the teacher: by pupil and by word, and as files."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from wizard_duel.content.mods.file_names import unused_path
from wizard_duel.messages import Message, tr
from wizard_duel.practice.class_results import ResultRow, class_results
from wizard_duel.practice.report import write_class_report
from wizard_duel.practice.spelling_list import SpellingList
from wizard_duel.practice.wording import HELP_NAMES, misspellings_text
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.system_open import open_in_system
from wizard_duel.ui.toolkit.widgets import Button, Control, card_buttons, tab_buttons

_TABS = Box(40, 80, 460, 44)
_TAB_NAMES = {False: Message("By pupil"), True: Message("By word")}
_PAGES = Box(330, 652, 200, 46)
_TABLE = Box(40, 132, 1200, 506)
_HEADER = _TABLE.inset(20).strip(0, 34)
_ROWS = _TABLE.inset(20).strip(38, 428).rows(12, 2)
_FILES = Box(660, 652, 580, 46).columns(2, 10)
_COLUMNS = ((14, 230), (254, 110), (374, 250), (634, 90), (734, 80), (824, 324))
"""Each one's distance from the row's left edge, and its width."""


class ClassResultsScreen(Page):
    app: App
    panels = (_TABLE,)

    def __init__(self, app: App, spelling_list: SpellingList) -> None:
        super().__init__(app)
        self.heading = tr("Results: {name}", name=spelling_list.name)
        self._results = class_results(app.profile.shared, spelling_list)
        self._by_word = False
        self._opened: ResultRow | None = None
        """The pupil whose words are listed, or the word whose pupils are."""
        self._pagers = Pager(_ROWS, _PAGES), Pager(_ROWS, _PAGES)
        """By whether a row is opened, so that closing one returns to its page."""
        app.notices.add(*self._results.notices)

    def controls(self) -> Sequence[Control]:
        rows, pager = self._rows(), self._pagers[bool(self._opened)]
        return [
            *tab_buttons(_TABS, _TAB_NAMES, self._by_word, self._choose_tab),
            *card_buttons([] if self._opened else pager.placed(rows), self._open, self._paint_row),
            self.back_button(),
            *pager.controls(len(rows)),
            Button(_FILES[0], partial(self._write, ".csv"), tr("Save for a spreadsheet")),
            Button(_FILES[1], partial(self._write, ".html"), tr("Save a page to print")),
        ]

    def go_back(self) -> None:
        if self._opened:
            self._opened = None
        else:
            super().go_back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        lists_words = self._by_word != bool(self._opened)
        headings = (tr("Word") if lists_words else tr("Pupil"), tr("Known"), tr("Right first time"))
        _paint_cells(canvas, _HEADER, (*headings, tr("Tries"), tr("Hints"), tr("Misspellings")), theme.GOLD)
        known = tr(
            "A word is known if it was right, with no hint or slip, on the last day that the pupil"
            " practised it."
        )
        canvas.tip(_cell(_HEADER, 1), tr("Known"), known)
        if not self._rows():
            canvas.text(tr("Nobody has practised this list yet."), _TABLE.centre, 24, theme.MUTED, width=1100)
        at = _TABLE.right, _TABS.centre[1]
        if self._opened:
            canvas.text(self._opened.name, at, 28, face="display", align="right", width=700, outline=True)
            for box, row in self._pagers[True].placed(self._rows()):
                self._paint_row(row, canvas, box)
        else:
            canvas.text(tr("Choose a row to see more."), at, 19, align="right", width=700, outline=True)

    def _rows(self) -> Sequence[ResultRow]:
        results = self._results
        if self._opened:
            names = (each.name for each in (results.pupils if self._by_word else results.words))
            return [ResultRow(name, (each,)) for name, each in zip(names, self._opened.results, strict=True)]
        if not self._by_word:
            return results.pupils
        former = (
            ResultRow(tr("{word} (removed)", word=each.name), each.results) for each in results.former_words
        )
        return [*results.words, *former]

    def _choose_tab(self, by_word: bool) -> None:
        self._by_word, self._opened, self._pagers[False].page = by_word, None, 0

    def _open(self, row: ResultRow) -> None:
        self._opened, self._pagers[True].page = row, 0

    def _paint_row(self, row: ResultRow, canvas: Canvas, box: Box) -> None:
        if not row.last_day:
            _paint_cells(canvas, box, (row.name, tr("Not yet")), theme.MUTED)
            return
        known = tr("{part} of {whole}", part=row.known, whole=len(row.results))
        first = tr("{part} of {whole}", part=row.right_first_time, whole=row.first_tries)
        if self._opened:
            known = tr("yes") if row.known else tr("no")
            if level := row.results[0].least_help:
                first = tr("{share} ({level})", share=first, level=HELP_NAMES[level]())
        wrong = misspellings_text(row.misspellings)
        _paint_cells(
            canvas, box, (row.name, known, first, f"{row.tries}", f"{row.hints}", wrong), theme.IVORY
        )
        if wrong:
            canvas.tip(_cell(box, 5), row.name, wrong)

    def _write(self, ending: str) -> None:
        """Under a new name, since the teacher may have edited an earlier one."""
        folder = self.app.profile.shared.root / "results"
        path = unused_path(folder / f"{self._results.list.id} {date.today()}{ending}")
        write_class_report(self._results, path)
        self.app.notices.add(tr("Wrote {path}", path=path))
        open_in_system(folder, self.app.notices.add)


def _cell(row: Box, column: int) -> Box:
    return row._replace(x=row.x + _COLUMNS[column][0], width=_COLUMNS[column][1])


def _paint_cells(canvas: Canvas, row: Box, texts: Sequence[str], colour: theme.Colour) -> None:
    for column, text in enumerate(texts):
        cell = _cell(row, column)
        canvas.text(text, (cell.x, cell.centre[1]), 18, colour, align="left", width=cell.width)
