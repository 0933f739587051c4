"""Paints a chip: a symbol and perhaps a label, for a theme, a status or a guard."""

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import NEVER_ENLARGED, PanelStyle
from wizard_duel.ui.toolkit.theme import Colour

_LOOKS: dict[str, tuple[str, Colour]] = {
    "animal": ("feather", theme.ORANGE),
    "food": ("heart", theme.RED),
    "plant": ("leaf", theme.GREEN),
    "body": ("hand", (255, 176, 160)),
    "color": ("gem", theme.VIOLET),
    "light": ("sun", theme.SPARK),
    "water": ("drop", theme.BLUE),
    "sound": ("note", theme.CYAN),
    "clothing": ("crown", (245, 143, 192)),
    "money": ("coin", theme.GOLD),
}


def list_look(name: str) -> tuple[str, Colour]:
    return _LOOKS.get(name, ("scroll", theme.MUTED))


def chip_width(canvas: Canvas, label: str, height: int) -> int:
    return height + (round(canvas.label(label, NEVER_ENLARGED).width) if label else 0)


def paint_chip(canvas: Canvas, box: Box, symbol: str, colour: Colour, label: str = "") -> None:
    side, y = box.height, box.centre[1]
    canvas.panel(box, PanelStyle(theme.mix(colour, theme.WELL, 0.75), 1, colour, 1.5, side / 2))
    canvas.symbol(symbol, (box.x + side / 2, y), round(side * 0.61), theme.mix(colour, theme.WHITE, 0.3))
    if label:
        canvas.text(label, (box.x + side - 2, y), NEVER_ENLARGED, theme.WHITE, align="left")
