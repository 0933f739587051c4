"""The choices behind one of the title's buttons."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.messages import tr_context
from wizard_duel.ui.app import App
from wizard_duel.ui.title_entries import ENTRIES, MenuEntry
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import PAGE, Box
from wizard_duel.ui.toolkit.screen import Overlay, Screen
from wizard_duel.ui.toolkit.widgets import Button, Control, SymbolButton

_CELL_WIDTH, _CELL_HEIGHT, _GAP = 440, 84, 12
_MOST_IN_ONE_COLUMN = 4
_SIDE, _HEAD, _FOOT = 40, 84, 96


def screen_behind(app: App, button: str, heading: str) -> Screen:
    entries = [each for each in ENTRIES[button] if each.is_offered(app)]
    return entries[0].screen(app) if len(entries) == 1 else EntryMenu(app, heading, entries)


class EntryMenu(Overlay):
    app: App

    def __init__(self, app: App, heading: str, entries: Sequence[MenuEntry]) -> None:
        columns = 1 if len(entries) <= _MOST_IN_ONE_COLUMN else 2
        rows = -(-len(entries) // columns)
        width, height = columns * (_CELL_WIDTH + _GAP) - _GAP, rows * (_CELL_HEIGHT + _GAP) - _GAP
        super().__init__(app, Box.around(PAGE.centre, width + 2 * _SIDE, height + _HEAD + _FOOT))
        self._heading = heading
        self._entries = entries
        self._cells = self.box.inset(_SIDE, 0).strip(_HEAD, height).grid(columns, rows, _GAP)

    def controls(self) -> Sequence[Control]:
        choices = [
            SymbolButton(cell, partial(self._open, each), each.label(), note=each.about(), symbol=each.symbol)
            for cell, each in zip(self._cells, self._entries, strict=False)
        ]
        back = Box.around((self.box.centre[0], self.box.bottom - _FOOT / 2 - 4), 170, 46)
        return [*choices, Button(back, self.go_back, tr_context("to the page before", "Back"))]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.heading(self._heading, (self.box.centre[0], self.box.y + 48), 36, width=self.box.width - 120)

    def _open(self, entry: MenuEntry) -> None:
        self.app.pop()
        self.app.push(entry.screen(self.app))
