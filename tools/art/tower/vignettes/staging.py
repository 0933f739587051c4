"""Light a vignette's setting and figures together, and frame them.

A vignette is 440 units square, with the origin at its top left.
"""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from tools.art.curves import box
from tools.art.kit import GOLD, INK, darker, flat, gem, lighter, line, mix, part, place, render
from tools.art.scenery.painting import Lamp, Painting, pixels
from tools.art.tower.props import PURPLE, WARM

SIDE = 440
PIXELS = 640
_OPENING = (
    "M12,416 L12,104 C12,34 110,14 220,14 C330,14 428,34 "
    "428,104 L428,416 Q428,428 416,428 L24,428 Q12,428 12,416 Z"
)


@dataclass(frozen=True)
class Vignette:
    setting: str
    figures: str
    ambient: str
    """The colour of the light where no lamp reaches."""
    lamps: tuple[Lamp, ...]
    overlay: str = ""
    """What lies over the figures, unlit and without an outline: rain, sparkles and speech."""


def _frame() -> str:
    leaf = part("0,0! 16,-8 44,-3! 30,1 20,8", GOLD, shade=WARM, ink=1.6, depth=3, drop=0)
    crest = place(8, 0, leaf) + place(-8, 0, leaf, flip=True) + gem(0, 0, 7, PURPLE)
    mouldings = ((INK, 15), (darker(GOLD, 0.4), 10), (GOLD, 6), (lighter(GOLD, 0.6), 1.6))
    return (
        "".join(line(_OPENING, colour, width) for colour, width in mouldings)
        + place(220, 15, crest)
        + "".join(gem(x, y, 4.5, PURPLE) for x in (13, 427) for y in (104, 425))
    )


def _lit_figures(vignette: Vignette, size: tuple[int, int]) -> Image.Image:
    """They take less of the ambient colour than the setting does, so that they stand out from it."""
    art = render(vignette.figures, size, (0, 0, SIDE, SIDE))
    lighting = Painting(SIDE, SIDE)
    lighting.colour += 1
    lighting.illuminate(
        mix(vignette.ambient, "#ffffff", 0.8),
        *(lamp._replace(power=lamp.power * 0.25) for lamp in vignette.lamps),
    )
    values = pixels(art)
    values[..., :3] *= lighting.colour.clip(0, 1.06)
    solid = art.getchannel("A").point(lambda alpha: 255 * (alpha > 240)).filter(ImageFilter.GaussianBlur(1.6))
    outlined = Image.new("RGBA", size, INK)
    outlined.putalpha(solid.point(lambda alpha: min(255, max(0, alpha - 12) * 10)))
    outlined.alpha_composite(Image.fromarray((values.clip(0, 1) * 255).astype(np.uint8)))
    return outlined


def paint(vignette: Vignette) -> Image.Image:
    scene, view = Painting(SIDE, SIDE), (0, 0, SIDE, SIDE)
    scene.draw(flat(box(*view), INK), vignette.setting, mottle=0.05, blur=0.35)
    scene.illuminate(vignette.ambient, *vignette.lamps)
    scene.glow(*(lamp._replace(reach=lamp.reach * 0.5, power=lamp.power * 0.3) for lamp in vignette.lamps))
    figures = _lit_figures(vignette, scene.size)
    shadow = figures.getchannel("A").filter(ImageFilter.GaussianBlur(12))
    scene.wash("#140a28", np.roll(pixels(shadow), 14, axis=0) * (scene.y > 8) * 0.45)
    picture = scene.finish(bloom=0.3, vignette=0.4, centre=190).convert("RGBA")
    picture.alpha_composite(figures)
    picture.alpha_composite(render(vignette.overlay, scene.size, view))
    picture.putalpha(render(flat(_OPENING, INK), scene.size, view).getchannel("A"))
    picture.alpha_composite(render(_frame(), scene.size, view))
    return picture.resize((PIXELS, PIXELS), Image.Resampling.HAMMING)
