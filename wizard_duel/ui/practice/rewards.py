"""Paints what practice wins: stars and treasures."""

from collections.abc import Sequence

from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.item_art import paint_relic
from wizard_duel.ui.toolkit.widgets import WELL


def star_centres(most: int, centre: Point, size: float) -> list[Point]:
    return [(centre[0] + (number - (most - 1) / 2) * size * 1.1, centre[1]) for number in range(most)]


def paint_stars(canvas: Canvas, won: int, most: int, centre: Point, size: float) -> None:
    for number, at in enumerate(star_centres(most, centre, size)):
        if number < won:
            canvas.symbol("star", at, size, theme.GOLD)
        else:
            canvas.symbol("star", at, round(size * 0.7), theme.EDGE)


def paint_treasures(canvas: Canvas, treasures: Sequence[RelicSpec], cells: Sequence[Box]) -> None:
    for cell in cells:
        canvas.panel(cell, WELL)
    for cell, treasure in zip(cells, treasures, strict=False):
        paint_relic(canvas, treasure, cell.centre, round(min(cell.width, cell.height) - 8))
        canvas.tip(cell, treasure.name, treasure.flavour)
