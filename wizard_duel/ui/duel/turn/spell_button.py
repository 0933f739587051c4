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
        y, body, key = box.y + 14, box.inset(11, 0).strip(26, 60), canvas.shortcut(Command(self.kind))
        left = body.x + canvas.text(title, (body.x, y), 21, accent, face="display", align="left") + 8
        heading = tr("{label} ({key})", label=title, key=key) if key else title
        if preview is None:
            canvas.text(key, (body.right, y), 16, theme.MUTED, align="right", width=round(body.right - left))
            canvas.paragraph(self._about(), body.inset(0, 3), 16, theme.MUTED)
            return
        room = round(body.right - left)
        canvas.text(
            preview.headline, (body.right, y), 21, theme.WHITE, face="display", align="right", width=room
        )
        art, echoable = self.board.art, self.board.log.last_words.values()
        canvas.paragraph(
            preview.summary,
            body,
            16,
            TONE_COLOURS[preview.tone],
            middle=True,
            chips=art.chips_beside(echoable),
        )
        canvas.tip(box, heading, "\n".join([*preview.verdict, *preview.effects]), art.chips_beside(echoable))

    def _about(self) -> str:
        if self.kind == "chant":
            times = self.turn.chant_multiplier if self.turn else self.board.setup.rules.chant_multiplier
            return tr("Hits next turn for ×{times:g} damage, unless it is shattered.", times=times)
        if self.turn and self.turn.must_chant:
            return tr("You can only chant.")
        return tr("Hits at once.")
