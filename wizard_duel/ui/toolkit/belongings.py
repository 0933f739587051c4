"""Draws relics and potions."""

from PIL import Image, ImageOps

from wizard_duel.content.files.pictures import bundled_art, own_picture
from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.pictures import PanelStyle, RenderOptions
from wizard_duel.ui.toolkit.theme import Colour


def paint_relic(canvas: Canvas, relic: RelicSpec, centre: Point, size: float, zoom: float = 1) -> None:
    canvas.put(canvas.picture(keepsake, relic.picture, relic.symbol, theme.GOLD, size), centre, (zoom, zoom))


def paint_potion(canvas: Canvas, potion: PotionSpec, centre: Point, size: float) -> None:
    canvas.put(canvas.picture(keepsake, potion.picture, "potion", theme.from_hex(potion.color), size), centre)


def keepsake(look: RenderOptions, picture: str, symbol: str, colour: Colour, size: float) -> Image.Image:
    """Its picture, or if it has none or its mod has gone, its symbol on a medal."""
    side = look.pixels(size)
    if own := own_picture(picture):
        return ImageOps.pad(own, (side, side), Image.Resampling.LANCZOS)
    if picture in bundled_art("picture"):
        return pictures.asset(look, f"relics/{picture}.png", size, size)
    medal = pictures.panel(
        look, size, size, PanelStyle(theme.mix(colour, theme.INK, 0.6), 1, colour, 2, size / 2, 0.2)
    )
    face = pictures.asset(look, f"symbols/{symbol}.png", size * 0.6, size * 0.6)
    medal.alpha_composite(face, ((side - face.width) // 2,) * 2)
    return medal
