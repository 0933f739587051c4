"""Draws how many upgrades a relic has."""

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle

_BADGE = PanelStyle(theme.WELL, 1, theme.GREEN, 1, 8, 0)


def paint_level(canvas: Canvas, level: int, relic: Box) -> None:
    """On the upper left corner, since counters take the lower right."""
    if level:
        badge = Box(relic.x - 3, relic.y - 3, 25 if level < 10 else 33, 17)
        canvas.panel(badge, _BADGE)
        canvas.text(f"+{level}", badge.centre, 14, theme.GREEN, width=badge.width)
