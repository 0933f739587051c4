"""The small pictures that stand for stops, prizes and money."""

from wizard_duel.campaign.stops.stop import STOP_KINDS
from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.theme import Colour

_EMBLEMS = frozenset(file.stem for file in (ASSETS / "tower" / "emblems").glob("*.png"))


def stop_colour(kind: str) -> Colour:
    colour: Colour = getattr(theme, STOP_KINDS[kind].colour)
    return colour


def paint_stop_emblem(
    canvas: Canvas, kind: str, centre: Point, size: float, tint: Colour = theme.WHITE
) -> None:
    if kind in _EMBLEMS:
        paint_emblem(canvas, kind, centre, size, tint)
    else:
        canvas.symbol(STOP_KINDS[kind].symbol, centre, round(size * 0.8), tint)


def paint_emblem(canvas: Canvas, name: str, centre: Point, size: float, tint: Colour = theme.WHITE) -> None:
    canvas.image(f"tower/emblems/{name}.png", Box.around(centre, size, size), tint)


def paint_disc(canvas: Canvas, centre: Point, size: float, colour: Colour, rim: float = 2) -> None:
    style = PanelStyle(theme.mix(colour, theme.WELL, 0.76), 1, colour, rim, size / 2, 0.14)
    canvas.panel(Box.around(centre, size, size), style)


def paint_glow(canvas: Canvas, centre: Point, size: float, colour: Colour, alpha: float = 0.6) -> None:
    # A glow scales without loss, so one small picture serves at every size.
    glow = canvas.picture(pictures.asset, "particles/glow.png", 128, 128)
    canvas.put(glow, centre, (size / 128, size / 128), colour=colour, alpha=alpha)


def paint_price(canvas: Canvas, price: int, centre: Point, affordable: bool = True) -> None:
    colour = theme.GOLD if affordable else theme.RED
    tag = Box.around(centre, 56 + 11 * len(str(price)), 30)
    canvas.panel(tag, PanelStyle(theme.WELL, 1, colour, 1.5, 15))
    paint_emblem(canvas, "coin", (tag.x + 19, centre[1]), 24)
    canvas.text(str(price), (centre[0] + 13, centre[1]), 20, colour, face="display", width=tag.width - 40)
