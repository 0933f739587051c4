"""The grimoire: an open book, with a ribbon for each tab."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from wizard_duel.ui.app import App
from wizard_duel.ui.menus.grimoire.achievements import AchievementsTab
from wizard_duel.ui.menus.grimoire.bestiary import BestiaryTab
from wizard_duel.ui.menus.grimoire.book import LEFT, Ribbon, book_backdrop, write_heading
from wizard_duel.ui.menus.grimoire.relics import RelicsTab
from wizard_duel.ui.menus.grimoire.runs import RunsTab
from wizard_duel.ui.menus.grimoire.tab import GrimoireTab
from wizard_duel.ui.menus.grimoire.words import WordsTab
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.widgets import Button, Control

_RIBBONS = Box(104, 6, 1072, 74)
_BACK = Box(40, 666, 170, 44)
_COLOURS = ((176, 40, 62), (46, 92, 176), (160, 96, 24), (36, 120, 78), (112, 66, 180))


class GrimoireScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        records, notices = app.grimoire.read()
        app.notices.add(*notices)
        self.tabs = [
            kind(records, app.content)
            for kind in (WordsTab, RunsTab, AchievementsTab, BestiaryTab, RelicsTab)
        ]
        self._tab: GrimoireTab = self.tabs[0]

    @property
    def backdrop(self) -> Backdrop:
        return book_backdrop(self.app.settings.high_contrast)

    def controls(self) -> Sequence[Control]:
        ribbons = [
            Ribbon(
                box,
                partial(self._open, tab),
                tab.title(),
                note=tab.tally,
                colour=colour,
                chosen=tab is self._tab,
            )
            for box, tab, colour in zip(
                _RIBBONS.columns(len(self.tabs), 14), self.tabs, _COLOURS, strict=True
            )
        ]
        return [*ribbons, *self._tab.controls(), self.back_button()]

    def back_button(self) -> Button:
        return replace(super().back_button(), box=_BACK)

    def paint(self, canvas: Canvas) -> None:
        write_heading(canvas, self._tab.title(), LEFT)
        self._tab.paint(canvas, self.focus)

    def _open(self, tab: GrimoireTab) -> None:
        self._tab = tab
