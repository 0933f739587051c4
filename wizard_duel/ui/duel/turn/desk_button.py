"""A small button of the desk. Its key, and the name of one that is only a symbol, are in its tooltip."""

from dataclasses import dataclass, field

from wizard_duel.messages import tr
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.widgets import Button


@dataclass
class DeskButton(Button):
    symbol: str = field(default="", kw_only=True)
    """Shown in place of the label."""
    about: str = field(default="", kw_only=True)

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, colour = self.box, self._draw_face(canvas, lit)
        if self.symbol:
            canvas.symbol(self.symbol, box.centre, 22, colour)
        else:
            canvas.text(self.label, box.centre, 19, colour, face="display", width=box.width - 12)
        key = canvas.shortcut(self.command) if self.command else ""
        title = tr("{label} ({key})", label=self.label, key=key) if key else self.label
        canvas.tip(box, title, self.about)
