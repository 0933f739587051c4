"""The grimoire's tabs."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.grimoire.achievements import AchievementsTab
from wizard_duel.ui.menus.grimoire.bestiary import BestiaryTab
from wizard_duel.ui.menus.grimoire.relics import RelicsTab
from wizard_duel.ui.menus.grimoire.runs import RunsTab
from wizard_duel.ui.menus.grimoire.tab import GrimoireTab
from wizard_duel.ui.menus.grimoire.words import WordsTab
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page
from wizard_duel.ui.toolkit.widgets import CardButton, Control

_TABS = Box(40, 72, 1200, 50)


class GrimoireScreen(Page):
    scene = "library"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = tr("Grimoire")
        records, notices = app.grimoire.read()
        app.notices.add(*notices)
        self.tabs = [
            kind(records, app.content)
            for kind in (WordsTab, RunsTab, AchievementsTab, BestiaryTab, RelicsTab)
        ]
        self._open(self.tabs[0])

    def controls(self) -> Sequence[Control]:
        buttons = [
            CardButton(box, partial(self._open, each), partial(self._paint_tab, each), each is self._tab)
            for box, each in zip(_TABS.columns(len(self.tabs), 12), self.tabs, strict=True)
        ]
        return [*buttons, *self._tab.controls(), self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._tab.paint(canvas, self.focus)

    def _open(self, tab: GrimoireTab) -> None:
        self._tab, self.panels = tab, tab.panels

    def _paint_tab(self, tab: GrimoireTab, canvas: Canvas, box: Box) -> None:
        (x, y), colour = box.centre, theme.GOLD if tab is self._tab else theme.IVORY
        canvas.text(tab.title(), (x, y - 8), 20, colour, face="display", width=box.width - 16)
        canvas.text(tab.tally, (x, y + 13), 13, theme.MUTED, width=box.width - 16)
