"""Paints what a character says."""

from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle

_BUBBLE = PanelStyle(theme.IVORY, 1, theme.INK, 2, 14, 0)
_PADDING = 12, 8


def fitted_bubble(canvas: Canvas, speech: str, room: Box, size: float) -> Box:
    """As wide as `room` and in its middle, and as tall as the speech needs."""
    text = canvas.paragraph_picture(speech, room.inset(*_PADDING), size, theme.INK, align="centre")
    return Box.around(room.centre, room.width, round(text.height) + 2 * _PADDING[1])


def paint_bubble(
    canvas: Canvas, speech: str, bubble: Box, size: float, tail: Point, alpha: float = 1
) -> None:
    """`tail` is the point of the bubble's edge that is nearest to the speaker."""
    canvas.put(
        canvas.picture(pictures.panel, 18, 18, _BUBBLE._replace(radius=2)), tail, angle=45, alpha=alpha
    )
    canvas.panel(bubble, _BUBBLE, alpha)
    # This hides the bubble's border where the tail joins it.
    join = canvas.picture(pictures.panel, 14, 14, _BUBBLE._replace(radius=0, border_width=0))
    canvas.put(join, tail, angle=45, alpha=alpha)
    text = canvas.paragraph_picture(speech, bubble.inset(*_PADDING), size, theme.INK, align="centre")
    canvas.put(text, bubble.centre, alpha=alpha)
