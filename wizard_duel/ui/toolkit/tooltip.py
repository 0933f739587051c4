"""The note beside whatever the pointer or the focus rests on."""

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import HEIGHT, WIDTH, Box, Point
from wizard_duel.ui.toolkit.rich_text import prose
from wizard_duel.ui.toolkit.widgets import DIALOG

_TIP_WIDTH = 300


def paint_tooltip(canvas: Canvas, at: Point, beside: Box | None = None) -> None:
    """It stands next to its own area, unless it is to stand `beside` something else."""
    tip = next((tip for tip in reversed(canvas.tips) if tip.area.holds(at)), None)
    if tip is None:
        return
    text = Box(0, 0, (tip.over.width if tip.over else _TIP_WIDTH) - 24, 330)
    written = canvas.picture(prose, tip.text, tip.chips, 15, text.width, text.height, theme.IVORY, "left")
    height = written.height + 46
    box = _covering(tip.over, height) if tip.over else _next_to(beside or tip.area, height)
    canvas.panel(box, DIALOG._replace(opacity=1, radius=10, border_width=1))
    canvas.heading(tip.title, (box.x + 12, box.y + 20), 18, align="left", width=text.width)
    canvas.put(written, (box.centre[0], box.y + 35 + written.height / 2))


def _next_to(area: Box, height: float) -> Box:
    x = min(max(area.centre[0] - _TIP_WIDTH / 2, 8), WIDTH - _TIP_WIDTH - 8)
    y = area.bottom + 8 if area.y - height < 16 else area.y - height - 8
    return Box(x, min(y, HEIGHT - height - 8), _TIP_WIDTH, height)


def _covering(area: Box, height: float) -> Box:
    height = max(height, area.height)
    return area._replace(y=area.bottom - height, height=height)
