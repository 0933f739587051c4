"""Painters of wizards: a bundled sprite's poses, or a mod's single picture fitted to the same frame."""

from typing import Literal

from PIL import Image, ImageChops, ImageOps

from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit.pictures import RenderOptions, asset, mod_picture, rounded

Pose = Literal["idle", "cast", "hurt", "defeated"]

FEET = 612 / 640
"""How far down its square frame a wizard stands."""

# A save or a replay can outlive the mod that held its picture.
_STAND_IN = "echo"


def figure(look: RenderOptions, sprite: str, pose: Pose, size: float, mirrored: bool) -> Image.Image:
    side = look.pixels(size)
    if picture := _fitted_mod_picture(sprite, round(side * 0.8)):
        image = Image.new("RGBA", (side, side))
        image.paste(picture, ((side - picture.width) // 2, round(side * FEET) - picture.height))
    else:
        image = _bundled(look, sprite, pose, size)
    return ImageOps.mirror(image) if mirrored else image


def portrait(look: RenderOptions, sprite: str, size: float, mirrored: bool) -> Image.Image:
    image = _fitted_mod_picture(sprite, look.pixels(size)) or _bundled(look, sprite, "portrait", size)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), rounded(image.size, look.pixels(8))))
    return ImageOps.mirror(image) if mirrored else image


def _bundled(look: RenderOptions, sprite: str, name: str, size: float) -> Image.Image:
    known = sprite.isalpha() and (ASSETS / "sprites" / sprite).is_dir()
    return asset(look, f"sprites/{sprite if known else _STAND_IN}/{name}.png", size, size)


def _fitted_mod_picture(sprite: str, side: int) -> Image.Image | None:
    if (picture := mod_picture(sprite)) is None:
        return None
    picture = picture.crop(picture.getbbox())
    # Pixel art stays crisp when it is enlarged.
    method = Image.Resampling.NEAREST if max(picture.size) * 2 <= side else Image.Resampling.LANCZOS
    scale = side / max(picture.size)
    return picture.resize(
        (max(round(picture.width * scale), 1), max(round(picture.height * scale), 1)), method
    )
