"""The log of a duel, beside the rules of its wizards and tiles."""

from collections.abc import Sequence
from textwrap import wrap

from wizard_duel.messages import tr
from wizard_duel.text.descriptions import describe_curse
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control, Pager

_LOG = Box(64, 92, 660, 528)
_NOTES = Box(744, 92, 472, 528)
_LINES, _LINE_LENGTH = 22, 84


class BattleLog(Overlay):
    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app, Box(40, 28, 1200, 664))
        self._board = board
        self._lines = Pager(_LINES)
        log = [
            part
            for line in board.chronicle.log
            for part in wrap(line, _LINE_LENGTH, subsequent_indent="    ")
        ]
        self._lines.reveal(max(len(log) - 1, 0))
        # Pads the first page, so that the last one, which opens first, is full.
        self._log = [""] * (-len(log) % _LINES if len(log) > _LINES else 0) + log
        self._notes = [
            (figure.name, board.rulebook.in_full(board.rule_state(figure)))
            for figure in board.figures.values()
        ]
        self._notes += [
            (relic.spec.name, relic.text) for relic in board.belongings[board.near_side].relics.values()
        ]
        self._notes += [
            (curse.name, describe_curse(curse, names=board.setup)) for curse in board.setup.curses.values()
        ]
        self._notes += [(name, board.art.describe(name)) for name in board.setup.active_types]
        self._notes.append(
            (
                tr("Power"),
                tr("A word's tile values, plus a bonus for its length. It is the word's base damage."),
            )
        )
        self._note_pages = Pager(1)

    def controls(self) -> Sequence[Control]:
        return [
            *self._lines.controls(Box(_LOG.x, 632, 200, 44), len(self._log)),
            Button(Box(540, 632, 184, 44), self.go_back, tr("Close"), primary=True),
            *self._note_pages.controls(
                Box(_NOTES.right - 200, 632, 200, 44), len(self._pages(self.app.canvas))
            ),
        ]

    def commands(self) -> Actions:
        return {Command.LOG: self.go_back}

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for box, title in ((_LOG, tr("Battle log")), (_NOTES, tr("Wizards and tiles"))):
            canvas.heading(title, (box.x + 4, 62), 28, align="left")
            canvas.panel(box, WELL)
        for row, line in enumerate(filter(None, self._lines.shown(self._log))):
            canvas.text(
                line, (_LOG.x + 12, _LOG.y + 18 + row * 23.4), 16, align="left", width=_LOG.width - 24
            )
        if not self._log:
            canvas.text(tr("No word has been played yet."), _LOG.centre, 18, theme.MUTED)
        (page,) = self._note_pages.shown(self._pages(canvas))
        for name, text, box in page:
            canvas.heading(name, (box.x, box.y - 12), 17, align="left", width=box.width - 30)
            self._board.art.write(canvas, text, box, 15)
            if name in self._board.setup.active_types:
                self._board.art.draw_swatch(canvas, name, (box.right - 10, box.y - 10), 22)

    def _pages(self, canvas: Canvas) -> list[list[tuple[str, str, Box]]]:
        area = _NOTES.inset(12, 8)
        pages: list[list[tuple[str, str, Box]]] = [[]]
        top = 0.0
        for name, text in self._notes:
            height = self._board.art.prose(canvas, text, area.inset(0, 14), 15).height + 30
            if top + height > area.height and pages[-1]:
                pages.append([])
                top = 0
            pages[-1].append((name, text, area.strip(top + 24, area.height - 28)))
            top += height
        return pages
