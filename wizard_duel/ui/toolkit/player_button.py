"""A button with a player's portrait and name."""

from dataclasses import dataclass, field

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import Button

_NARROWEST_WITH_PORTRAIT = 180
_LETTER_WIDTH = 9


@dataclass
class PlayerButton(Button):
    """The portrait is over the name on a tall button, and beside it on a wide one."""

    portrait: str = field(kw_only=True)

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, colour = self.box.inset(7), self._draw_face(canvas, lit)
        if box.height > box.width * 0.75:
            self._draw_tall(canvas, box.inset(8), colour)
            return
        if self.portrait and self.box.width >= _NARROWEST_WITH_PORTRAIT:
            paint_portrait(canvas, self.portrait, box._replace(width=box.height))
            box = box._replace(x=box.x + box.height + 4, width=box.width - box.height - 4)
        # A long name needs both lines.
        if self.note and len(self.label) * _LETTER_WIDTH < box.width:
            x, y = box.centre
            canvas.text(self.label, (x, y - 10), 21, colour, face="display", width=box.width)
            canvas.text(self.note, (x, y + 13), 16, colour, width=box.width)
        else:
            canvas.caption(self.label, box.inset(0, -4), 20, colour)

    def _draw_tall(self, canvas: Canvas, box: Box, colour: theme.Colour) -> None:
        side = box.height - 76
        paint_portrait(canvas, self.portrait, Box(box.centre[0] - side / 2, box.y, side, side))
        canvas.caption(self.label, box.strip(side + 4, 48), 28, colour)
        canvas.text(self.note, (box.centre[0], box.bottom - 12), 18, colour, width=box.width)
