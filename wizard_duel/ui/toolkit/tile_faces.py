"""Paints a tile: its type, any curse or mark, its letter and its value."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageOps

from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.pictures import SMALLEST_TEXT, PanelStyle, RenderOptions, panel, resized, rounded
from wizard_duel.ui.toolkit.theme import Colour

_TOOTH_TINTS = {"burning": theme.ORANGE, "frozen": theme.BLUE, "sealed": theme.MUTED}


class CurseLook(NamedTuple):
    id: str
    colour: Colour
    symbol: str


def tile(
    look: RenderOptions,
    letter: str,
    value: str,
    colour: Colour | None,
    symbol: str,
    size: float,
    mark: str,
    curse: CurseLook | None = None,
) -> Image.Image:
    """A tile's face. `colour` is None on a plain one."""
    side = look.pixels(size)
    image = _blank_tile(side, colour, look.high_contrast).copy()
    if curse:
        image.alpha_composite(_curse(curse, side))
    if mark != "clear":
        image.alpha_composite(_overlay(mark, side))
    if colour:
        image.alpha_composite(_badge(side, colour, symbol))
    draw, ink = ImageDraw.Draw(image), theme.BLACK if look.high_contrast else theme.INK
    # On small typed tiles the letter moves aside, so that the symbol can stay legible.
    aside = 0.07 if colour and size < 44 else 0
    height, baseline = (0.6 if letter in "MW" else 0.64) - aside / 2, 0.71 + aside
    value = value if size >= 40 else ""
    across = 0.5 + aside - (0.05 if len(value) == 1 and size < 70 else 0)
    if len(value) > 1 or (value and size < 52):
        # The value extends under the letter, so the letter shrinks and moves up.
        height, baseline = height * 0.86, 0.56 if letter in "JQ" else 0.65
    font = look.font(
        letter, "display", max(round(side * height), min(look.pixels(SMALLEST_TEXT), round(side * 0.7)))
    )
    draw.text((side * across, side * baseline), letter, ink, font, "ms", stroke_width=side / 110)
    if value:
        pixels = look.pixels(max(size * 0.21, SMALLEST_TEXT))
        font, halo = look.font(value, "body", pixels), side / 36 if colour or curse else 0
        corner = side * 0.92, side * (0.89 if len(value) > 1 else 0.87)
        draw.text(corner, value, ink, font, "rs", stroke_width=halo, stroke_fill=theme.IVORY)
    return image


def tooth(look: RenderOptions, letter: str, size: float, mark: str) -> Image.Image:
    """A monster's tile."""
    side = look.pixels(size)
    image = ImageChops.multiply(
        _overlay("tooth", side), Image.new("RGBA", (side, side), _TOOTH_TINTS.get(mark, theme.WHITE))
    )
    font = look.font(letter, "display", look.pixels(max(size * 0.56, SMALLEST_TEXT)))
    ImageDraw.Draw(image).text(
        (side / 2, side * 0.57), letter, theme.INK, font, "ms", stroke_width=side / 110
    )
    return image


@lru_cache(maxsize=32)
def _curse(curse: CurseLook, side: int) -> Image.Image:
    """A bundled curse has a picture. Any other tints the tile, and has its symbol in a corner."""
    for path in (ASSETS / "curses").glob("*.png"):
        if path.stem == curse.id:
            return resized(path, side, side)
    look, badge, dark = RenderOptions(1, False), round(side * 0.4), theme.mix(curse.colour, theme.INK, 0.6)
    veil = panel(look, side, side, PanelStyle(curse.colour, 0.4, curse.colour, side / 11, side / 7, 0))
    seal = panel(look, badge, badge, PanelStyle(dark, 1, curse.colour, 1, badge / 2, 0))
    inner = max(round(badge * 0.7), 1)
    seal.alpha_composite(
        resized(ASSETS / "symbols" / f"{curse.symbol}.png", inner, inner), ((badge - inner) // 2,) * 2
    )
    veil.alpha_composite(seal, (side - badge, 0))
    return veil


@lru_cache(maxsize=16)
def _overlay(mark: str, side: int) -> Image.Image:
    return resized(ASSETS / "tiles" / f"{mark}.png", side, side)


@lru_cache(maxsize=64)
def _blank_tile(side: int, colour: Colour | None, high_contrast: bool) -> Image.Image:
    if colour is None:
        return resized(ASSETS / "tiles" / "plain.png", side, side)
    grey = resized(ASSETS / "tiles" / "typed.png", side, side)
    # A mod's dark colour, or high contrast, must still leave the letter readable.
    lift = (
        0.55
        if high_contrast
        else max(0.0, 0.55 - Image.new("RGB", (1, 1), colour).convert("L").tobytes()[0] / 255)
    )
    face = theme.mix(colour, theme.WHITE, lift)
    image = ImageOps.colorize(grey.convert("L"), _shade(colour), theme.WHITE, face, midpoint=150)
    image.putalpha(grey.getchannel("A"))
    return image


def _shade(colour: Colour) -> Colour:
    return theme.mix(colour, theme.INK, 0.85)


@lru_cache(maxsize=64)
def _badge(side: int, colour: Colour, symbol: str) -> Image.Image:
    """The symbol of a tile's type. No curse or mark may hide it."""
    badge = max(round(side * 0.31), min(13, round(side * 0.42)))
    image = Image.new("RGBA", (badge, badge), _shade(colour))
    image.putalpha(rounded((badge, badge), badge // 3))
    inner = max(badge - 2 * max(badge // 10, 1), 1)
    image.alpha_composite(
        resized(ASSETS / "symbols" / f"{symbol}.png", inner, inner), ((badge - inner) // 2,) * 2
    )
    return image
