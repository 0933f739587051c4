"""Draws a wizard outside the stage: its face, or its whole figure."""

from wizard_duel.ui.toolkit import sprites, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.widgets import WELL


def paint_portrait(canvas: Canvas, sprite: str, box: Box, mirrored: bool = False, lit: bool = True) -> None:
    canvas.panel(box, WELL._replace(fill=theme.PLUM, border=theme.EDGE, sheen=0.2, opacity=1))
    picture = canvas.picture(sprites.portrait, sprite, box.width - 4, mirrored)
    canvas.put(picture, box.centre, colour=theme.WHITE if lit else theme.WELL)


def paint_figure(
    canvas: Canvas, sprite: str, feet: Point, size: float, pose: sprites.Pose = "idle", mirrored: bool = False
) -> None:
    canvas.put(
        canvas.picture(sprites.figure, sprite, pose, size, mirrored),
        (feet[0], feet[1] - size * (sprites.FEET - 0.5)),
    )
