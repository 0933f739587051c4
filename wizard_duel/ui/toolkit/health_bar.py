"""Paints a bar of health, in a duel and between duels."""

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle

_EMPTY_BAR = PanelStyle(theme.WELL, 1, theme.EDGE, 1, 5, 0)
_HEALTHY, _WOUNDED, _FAILING = (72, 176, 88), (208, 160, 44), (214, 62, 70)


def paint_health_bar(canvas: Canvas, box: Box, share: float) -> None:
    canvas.panel(box, _EMPTY_BAR)
    colour = _HEALTHY if share > 0.5 else _WOUNDED if share > 0.25 else _FAILING
    filled = bar_span(box, 0, share)
    canvas.rect(filled, colour)
    canvas.rect(filled.strip(0, filled.height * 0.35), theme.mix(colour, theme.WHITE, 0.3))


def bar_span(bar: Box, start: float, end: float) -> Box:
    """The part between two shares of full health."""
    inner = bar.inset(2.5)
    return Box(inner.x + inner.width * start, inner.y, inner.width * (min(end, 1) - start), inner.height)
