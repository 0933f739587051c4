"""Draws relics and potions."""

from PIL import Image, ImageOps

from wizard_duel.content.files.pictures import bundled_art
from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle, RenderOptions
from wizard_duel.ui.toolkit.theme import Colour


def paint_relic(canvas: Canvas, relic: RelicSpec, centre: Point, size: float, zoom: float = 1) -> None:
    canvas.put(
        canvas.picture(item_picture, relic.picture, relic.symbol, theme.GOLD, size), centre, (zoom, zoom)
    )


def paint_potion(canvas: Canvas, potion: PotionSpec, centre: Point, size: float) -> None:
    canvas.put(
        canvas.picture(item_picture, potion.picture, "potion", theme.from_hex(potion.color), size), centre
    )


def item_picture(look: RenderOptions, picture: str, symbol: str, colour: Colour, size: float) -> Image.Image:
    """Its picture, or if it has none or its mod has gone, its symbol on a medal."""
    side = look.pixels(size)
    if own := pictures.mod_picture(picture):
        return ImageOps.pad(own, (side, side), Image.Resampling.LANCZOS)
    if picture in bundled_art("picture"):
        return pictures.asset(look, f"relics/{picture}.png", size, size)
    medal = pictures.panel(
        look, size, size, PanelStyle(theme.mix(colour, theme.INK, 0.6), 1, colour, 2, size / 2, 0.2)
    )
    face = pictures.asset(look, f"symbols/{symbol}.png", size * 0.6, size * 0.6)
    medal.alpha_composite(face, ((side - face.width) // 2,) * 2)
    return medal


def paint_relic_level(canvas: Canvas, level: int, relic: Box) -> None:
    """How many upgrades it has. It is on the upper left corner, since counters take the lower right."""
    if level:
        badge = Box(relic.x - 3, relic.y - 3, 25 if level < 10 else 33, 17)
        canvas.panel(badge, PanelStyle(theme.WELL, 1, theme.GREEN, 1, 8, 0))
        canvas.text(f"+{level}", badge.centre, 14, theme.GREEN, width=badge.width)
