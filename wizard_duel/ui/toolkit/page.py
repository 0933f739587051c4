"""The look that the views outside a duel share: a heading over panels."""

from wizard_duel.messages import tr_context
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Box
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.widgets import PANEL, Button

FORWARD = Box(1020, 652, 220, 46)
"""Where a page's main button goes."""


class Page(Screen):
    heading = ""
    scene = "title"
    panels: tuple[Box, ...] = ()

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.scene, 0.45, panels=tuple((box, PANEL) for box in self.panels))

    def back_button(self) -> Button:
        return Button(Box(40, 652, 170, 46), self.go_back, tr_context("to the page before", "Back"))

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.heading, (WIDTH / 2, 42), 40, theme.GOLD, face="display", width=1180, outline=True)


def paint_table(canvas: Canvas, box: Box, title: str, rows: list[tuple[str, str]], empty: str = "") -> None:
    """A titled list, each row with its number on the right. Rows that don't fit are left out."""
    canvas.heading(title, (box.centre[0], box.y + 26), 22, width=box.width - 24)
    body = box.inset(18, 0).strip(50, box.height - 58)
    for number, (name, figure) in enumerate(rows[: int(body.height // 26)]):
        y = body.y + 13 + 26 * number
        taken = canvas.text(figure, (body.right, y), 17, theme.MUTED, align="right", width=body.width * 0.6)
        canvas.caption(name, Box(body.x, y - 13, round(body.width - taken - 8), 27), 17, align="left")
    if not rows:
        canvas.paragraph(empty, body, 16, theme.MUTED, align="centre", middle=True)
