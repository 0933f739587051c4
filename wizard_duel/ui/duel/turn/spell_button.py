"""Cast and Chant: each button is its own preview."""

from dataclasses import dataclass
from typing import Literal

from wizard_duel.messages import tr
from wizard_duel.seat.view import TurnView
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.turn.status_line import TONE_COLOURS
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.widgets import BUTTON, BUTTON_LIT, Control


@dataclass
class SpellButton(Control):
    kind: Literal["cast", "chant"]
    turn: TurnView | None
    board: Board

    @property
    def usable(self) -> bool:
        return self.turn is not None

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, turn, is_cast = self.box, self.turn, self.kind == "cast"
        title = tr("Cast") if is_cast else tr("Chant")
        preview = None if turn is None else turn.cast if is_cast else turn.chant
        accent = theme.MUTED if preview is None else theme.GOLD if is_cast else theme.VIOLET
        if preview:
            style = BUTTON_LIT if lit else BUTTON
            canvas.panel(box, style._replace(border=accent, border_width=2.5, sheen=0.06))
        y, body, shortcut = box.y + 18, box.inset(12, 0).strip(31, 44), canvas.shortcut(Command(self.kind))
        left = body.x + canvas.text(title, (body.x, y), 22, accent, face="display", align="left") + 4
        right = body.right - canvas.text(shortcut, (body.right, y), 13, theme.MUTED, align="right", width=80)
        if preview is None:
            canvas.paragraph(self._about(), body, 15, theme.MUTED)
            return
        room = round(right - left)
        canvas.text(preview.headline, (left, y), 21, theme.WHITE, face="display", align="left", width=room)
        art, echoable = self.board.art, self.board.chronicle.last_words.values()
        art.write(canvas, preview.summary, body, 15, TONE_COLOURS[preview.tone], words=echoable)
        if preview.abridged:
            in_full = "\n".join([*preview.verdict, *preview.effects])
            canvas.tip(box, preview.headline, in_full, art.chips_beside(echoable))

    def _about(self) -> str:
        if self.kind == "chant":
            times = self.turn.chant_multiplier if self.turn else self.board.setup.rules.chant_multiplier
            return tr("Lands next turn for {times:g}× the damage, unless the enemy shatters it.", times=times)
        if self.turn and self.turn.must_chant:
            return tr("You can only chant.")
        return tr("Lands at once. Its letters knock matching letters out of the target's chant.")
