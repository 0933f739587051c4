"""Typing without a keyboard: the field that shows an entry, and the board of letters that it opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import PAGE, Box
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.shell import Shell
from wizard_duel.ui.toolkit.text_entry import TextEntry
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control

_COLUMNS = 10
_PITCH = 60


@dataclass
class TextField(Control):
    entry: TextEntry

    @classmethod
    def of(cls, app: Shell, box: Box, entry: TextEntry) -> "TextField":
        return cls(box, lambda: app.push(LetterBoard(app, entry)), entry)

    def draw(self, canvas: Canvas, lit: bool) -> None:
        _paint_entry(canvas, self.box, self.entry, lit)


class LetterBoard(Overlay):
    def __init__(self, app: Shell, entry: TextEntry) -> None:
        self._rows = -(-len(entry.alphabet) // _COLUMNS)
        super().__init__(app, Box.around(PAGE.centre, _COLUMNS * _PITCH + 48, self._rows * _PITCH + 184))
        self.entry: TextEntry = entry

    def controls(self) -> Sequence[Control]:
        body, height = self.box.inset(28), self._rows * _PITCH
        cells = body.strip(68, height - 8).grid(_COLUMNS, self._rows, 8)
        erase, done = body.strip(76 + height, 52).columns(2, 8)
        letters = zip(cells, self.entry.alphabet, strict=False)
        return [
            *(Button(cell, partial(self.entry.type, letter), letter) for cell, letter in letters),
            Button(erase, self.entry.erase, tr("Erase"), command=Command.ERASE),
            Button(done, self.go_back, tr("Done"), primary=True, command=Command.CAST),
        ]

    def focus_first(self) -> None:
        self.focus = self.controls()[0].box

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        _paint_entry(canvas, self.box.inset(28).strip(0, 52), self.entry, lit=True)


def _paint_entry(canvas: Canvas, box: Box, entry: TextEntry, lit: bool) -> None:
    canvas.panel(box, WELL._replace(border=theme.GOLD if lit else theme.EDGE, border_width=1.5, opacity=1))
    width = box.width - 20
    if entry.text:
        canvas.text(entry.text, box.centre, min(box.height * 0.6, 30), face="display", width=width)
    else:
        canvas.text(entry.prompt, box.centre, min(box.height * 0.42, 19), theme.MUTED, width=width)
