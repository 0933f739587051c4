"""The lists on this computer, from which a pupil starts practice and a teacher opens the results."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.content.mods.installed import open_library
from wizard_duel.messages import tr, tr_plural
from wizard_duel.player.players import player_of
from wizard_duel.practice.list_store import ListStore
from wizard_duel.practice.results import ListResult, PupilResults
from wizard_duel.practice.spelling_list import SpellingList
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.free_duel import FreeDuel
from wizard_duel.ui.practice.results_screen import ClassResultsScreen
from wizard_duel.ui.practice.rewards import paint_stars
from wizard_duel.ui.practice.start_screen import PracticeStartScreen
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.widgets import Button, CardButton, Control, Pager

_LISTS = Box(40, 84, 600, 554)
_CHOSEN = Box(652, 84, 588, 554)
_ROWS = _LISTS.inset(20).rows(7, 8)
_WORD_CELLS = _CHOSEN.inset(28, 0).strip(72, 390).grid(3, 13, 4)
_ACTIONS = _CHOSEN.inset(20).strip(468, 46).columns(2, 10)


class ListsScreen(Page):
    app: App
    panels = (_LISTS, _CHOSEN)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = tr("Practice")
        self._store = ListStore(app.profile.shared)
        self._pager = Pager(len(_ROWS))
        self._lists: list[SpellingList] = []
        self._results: dict[str, ListResult] = {}
        self._chosen: SpellingList | None = None

    def on_show_view(self) -> None:
        self._lists, results = self._store.all(), PupilResults(self.app.profile)
        self._results = {each.id: results.of(each.id) for each in self._lists}
        self.app.notices.add(*self._store.notices, *results.take_notices())
        same = (each for each in self._lists if self._chosen and each.id == self._chosen.id)
        self._chosen = next(same, next(iter(self._lists), None))
        super().on_show_view()

    def controls(self) -> Sequence[Control]:
        if not (chosen := self._chosen):
            return [self.back_button()]
        app = self.app
        cards = [
            CardButton(row, partial(self._choose, each), partial(self._paint_list, each), each is chosen)
            for row, each in zip(_ROWS, self._pager.shown(self._lists), strict=False)
        ]
        return [
            *cards,
            *self._pager.controls(Box(440, 652, 200, 46), len(self._lists)),
            Button(_ACTIONS[0], lambda: app.push(ClassResultsScreen(app, chosen)), tr("Results")),
            Button(
                _ACTIONS[1], partial(self._duel, chosen), tr("Duel with it"), enabled=bool(chosen.duel_words)
            ),
            self.back_button(),
            Button(FORWARD, lambda: app.push(PracticeStartScreen(app, chosen)), tr("Practise"), primary=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not (chosen := self._chosen):
            text = tr("There are no lists yet. Drop a file of words on this window to make one.")
            canvas.paragraph(text, _LISTS.inset(60), 22, align="centre", middle=True)
            return
        canvas.heading(chosen.name, (_CHOSEN.centre[0], _CHOSEN.y + 40), 28, width=_CHOSEN.width - 56)
        for cell, word in zip(_WORD_CELLS, chosen.words, strict=False):
            canvas.text(word.spelling, (cell.x, cell.centre[1]), 19, align="left", width=cell.width)

    def _choose(self, spelling_list: SpellingList) -> None:
        self._chosen = spelling_list

    def _duel(self, spelling_list: SpellingList) -> None:
        wizard = self._store.duel_wizard(spelling_list)
        content = open_library([], self.app.profile.shared.mods, spelling_list.language).content
        level = player_of(self.app.profile).level
        self.app.push(FreeDuel(self.app, content.setup(content.side(wizard, "human"), f"pip@{level}")))

    def _paint_list(self, spelling_list: SpellingList, canvas: Canvas, box: Box) -> None:
        result, (_, y) = self._results[spelling_list.id], box.centre
        canvas.heading(spelling_list.name, (box.x + 18, y - 13), 23, align="left", width=box.width - 150)
        known = tr_plural(
            "You know {known} of {count} word.",
            "You know {known} of {count} words.",
            len(spelling_list.words),
            known=result.known_count(spelling_list),
        )
        canvas.text(known, (box.x + 18, y + 15), 17, theme.MUTED, align="left", width=box.width - 150)
        paint_stars(canvas, result.stars, self.app.content.practice.most_stars, (box.right - 66, y), 30)
