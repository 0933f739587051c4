"""The log of a duel, beside the rules of its wizards and tiles."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from wizard_duel.messages import tr
from wizard_duel.text.descriptions import describe_curse
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.paging import LogPager, Pager, paginate
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control

_LOG = Box(64, 92, 660, 528)
_NOTES = Box(744, 92, 472, 528)
_NOTE_TEXT = _NOTES.inset(12, 22)
_LINE_LENGTH = 84

_Note = tuple[str, str]
"""A name and its rules."""


class BattleLog(Overlay):
    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app, Box(40, 28, 1200, 664))
        self._board = board
        lines = board.log.lines
        self._log = [part for line in lines for part in wrap(line, _LINE_LENGTH, subsequent_indent="    ")]
        self._log_pager = LogPager(_LOG.inset(12, 6).rows(22, 0), Box(_LOG.x, 632, 200, 44), len(self._log))
        self._notes = list(_notes(board))
        self._note_pager = Pager([_NOTES.inset(12, 8)], Box(_NOTES.right - 200, 632, 200, 44))

    def controls(self) -> Sequence[Control]:
        return [
            *self._log_pager.controls(len(self._log)),
            Button(Box(540, 632, 184, 44), self.go_back, tr("Close"), primary=True),
            *self._note_pager.controls(len(self._pages())),
        ]

    def commands(self) -> Actions:
        return {Command.LOG: self.go_back}

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for box, title in ((_LOG, tr("Battle log")), (_NOTES, tr("Wizards and tiles"))):
            canvas.heading(title, (box.x + 4, 62), 28, align="left")
            canvas.panel(box, WELL)
        for row, line in self._log_pager.placed(self._log):
            canvas.text(line, (row.x, row.centre[1]), 16, align="left", width=row.width)
        if not self._log:
            canvas.text(tr("No word has been played yet."), _LOG.centre, 18, theme.MUTED)
        ((area, page),) = self._note_pager.placed(self._pages())
        for top, (name, text) in page:
            box = _NOTE_TEXT._replace(y=area.y + top + 24)
            canvas.heading(name, (box.x, box.y - 12), 17, align="left", width=box.width - 30)
            canvas.paragraph(text, box, 15, chips=self._board.art.chips)
            if name in self._board.setup.active_types:
                self._board.art.draw_swatch(canvas, name, (box.right - 10, box.y - 10), 22)

    def _pages(self) -> list[list[tuple[float, _Note]]]:
        def height_of(note: _Note) -> float:
            return (
                self.app.canvas.paragraph_picture(note[1], _NOTE_TEXT, 15, chips=self._board.art.chips).height
                + 30
            )

        return paginate(self._notes, height_of, _NOTES.height - 16)


def _notes(board: Board) -> Iterator[_Note]:
    for figure in board.figures.values():
        yield figure.name, board.rulebook.in_full(board.rule_state(figure))
    for relic in board.belongings[board.near_side].relics.values():
        yield relic.spec.name, relic.text
    for curse in board.setup.curses.values():
        yield curse.name, describe_curse(curse, names=board.setup)
    for name in board.setup.active_types:
        yield name, board.art.describe(name)
    yield tr("Power"), tr("A word's tile values, plus a bonus for its length. It is the word's base damage.")
