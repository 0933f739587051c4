"""Paints a theme, or any other list of words, as a chip."""

from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle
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
_SIZE, _WIDEST = 16, 140


def list_look(name: str) -> tuple[str, Colour]:
    return _LOOKS.get(name, ("scroll", theme.MUTED))


def list_chip_width(canvas: Canvas, label: str) -> int:
    return round(canvas.picture(pictures.label, label, "body", _SIZE, _WIDEST, False).width) + 30


def paint_list_chip(canvas: Canvas, name: str, label: str, box: Box) -> None:
    symbol, colour = list_look(name)
    canvas.panel(box, PanelStyle(theme.mix(colour, theme.WELL, 0.75), 1, colour, 1.5, box.height / 2, 0))
    canvas.symbol(symbol, (box.x + 14, box.centre[1]), 15, colour)
    canvas.text(label, (box.x + 25, box.centre[1]), _SIZE, theme.WHITE, align="left", width=box.width - 28)
