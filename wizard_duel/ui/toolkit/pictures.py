"""Painters: each makes one picture at the window's real resolution, and the canvas keeps the result."""

from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

# Unless its plugin is loaded, opening a WebP makes Pillow import those of every format.
import PIL.WebPImagePlugin  # noqa: F401
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.fonts import Face, Font, font_for, measure, shortened, write
from wizard_duel.ui.toolkit.geometry import HEIGHT, WIDTH, Box, Point
from wizard_duel.ui.toolkit.nine_slice import NineSlice, stretched
from wizard_duel.ui.toolkit.theme import Colour

Align = Literal["left", "centre", "right"]

DESK_TOP = 464
SMALLEST_TEXT = 16
"""No text is set smaller. In the smallest window, this is 12 pixels."""
_ENLARGEMENT, _LARGE_ENOUGH = 1.25, 23
NEVER_ENLARGED = SMALLEST_TEXT / _ENLARGEMENT
"""The size to ask for to get the smallest text, even with larger text turned on."""
# Pillow draws shapes without antialiasing, so they are drawn larger and reduced.
_OVERSAMPLING = 4
_CLEAR = (255, 255, 255, 0)


class RenderOptions(NamedTuple):
    scale: float
    """Pixels to a unit of the page."""
    high_contrast: bool
    easy_font: bool = False
    large_text: bool = False

    def pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def text_pixels(self, size: float) -> int:
        """The height to try first for running text. Headings are large enough as they are."""
        enlarged = min(size * _ENLARGEMENT, _LARGE_ENOUGH) if self.large_text else size
        return self.pixels(max(size, enlarged, SMALLEST_TEXT))

    def font(self, text: str, face: Face, pixels: int) -> Font:
        return font_for(text, face, pixels, self.easy_font)

    def text_colour(self, colour: Colour) -> Colour:
        lighten = self.high_contrast and not theme.is_dark(colour)
        return theme.mix(colour, theme.WHITE, 0.5) if lighten else colour


class PanelStyle(NamedTuple):
    fill: Colour = theme.NIGHT
    opacity: float = 0.9
    border: Colour = theme.EDGE
    border_width: float = 1.5
    radius: float = 12
    sheen: float = 0.06
    """How much lighter the top is than the bottom."""
    nine_slice: NineSlice | None = None
    """A painting to show in its place, except in high contrast."""


class Backdrop(NamedTuple):
    """All of a view that never moves. It is one picture, since software OpenGL is slow to fill layers."""

    scene: str
    dim: float = 0
    desk: bool = False
    panels: tuple[tuple[Box, PanelStyle], ...] = ()


def asset(look: RenderOptions, name: str, width: float, height: float) -> Image.Image:
    return resized(ASSETS / name, look.pixels(width), look.pixels(height))


def solid(look: RenderOptions) -> Image.Image:
    return Image.new("RGBA", (8, 8), "white")


def panel(look: RenderOptions, width: float, height: float, style: PanelStyle) -> Image.Image:
    size = look.pixels(width), look.pixels(height)
    if style.nine_slice and not look.high_contrast:
        return stretched(style.nine_slice, size, look.scale)
    if look.high_contrast and style.opacity:
        fill = theme.BLACK if theme.is_dark(style.fill) else style.fill
        style = style._replace(
            fill=fill, opacity=1, sheen=0, border=theme.mix(style.border, theme.WHITE, 0.5)
        )
    radius, edge = round(style.radius * look.scale), round(style.border_width * look.scale)
    shade = Image.linear_gradient("L").resize((1, size[1]))
    top, bottom = (
        theme.mix(style.fill, theme.WHITE, style.sheen),
        theme.mix(style.fill, theme.BLACK, style.sheen),
    )
    body = ImageOps.colorize(shade, top, bottom).resize(size, Image.Resampling.NEAREST)
    body.putalpha(round(255 * style.opacity))
    if edge:
        inside = ImageOps.expand(rounded((size[0] - 2 * edge, size[1] - 2 * edge), radius - edge), edge)
        rim = Image.new("RGBA", size, style.border)
        body = Image.composite(
            body if style.opacity else Image.new("RGBA", size, (*style.border, 0)), rim, inside
        )
    body.putalpha(ImageChops.multiply(body.getchannel("A"), rounded(size, radius)))
    return body


def halo(look: RenderOptions, width: float, height: float, reach: float) -> Image.Image:
    """A white glow around a rounded box."""
    margin = look.pixels(reach * 2)
    shape = rounded((look.pixels(width), look.pixels(height)), look.pixels(reach))
    glow = ImageOps.expand(shape, margin).filter(ImageFilter.GaussianBlur(margin / 3))
    return _white(glow.point(lambda value: min(value * 3, 255)))


def label(
    look: RenderOptions, text: str, face: Face, size: float, width: float, outline: bool
) -> Image.Image:
    """One line of white text, centred on its capitals. It shrinks, then shortens, to fit `width`."""
    font, room = look.font(text, face, look.text_pixels(size)), width * look.scale
    while measure(text, font) > room and font.size > look.pixels(SMALLEST_TEXT):
        font = look.font(text, face, int(font.size) - 1)
    text = shortened(text, partial(measure, font=font), room)
    stroke = look.pixels(1 + size / 11) if outline else 0
    margin, reach = stroke + 2, round(font.size) + stroke
    image = Image.new("RGBA", (round(measure(text, font)) + 2 * margin, 2 * reach), _CLEAR)
    baseline = margin, reach + round(font.size * 0.35)
    if outline:
        image.paste((*theme.WELL, 0), (0, 0, *image.size))
        write(image, baseline, text, font, theme.WELL, stroke)
    write(image, baseline, text, font, theme.WHITE)
    return image


def curve(look: RenderOptions, width: float, height: float, points: tuple[Point, ...]) -> Image.Image:
    """A white line through points given as shares of the box."""
    size, pen = (look.pixels(width) * 2, look.pixels(height) * 2), look.pixels(6)
    mask = Image.new("L", size)
    path = [(pen + x * (size[0] - 2 * pen), pen + y * (size[1] - 2 * pen)) for x, y in points]
    ImageDraw.Draw(mask).line(path, 255, pen, joint="curve")
    return _white(mask.reduce(2))


@cache
def bundled_scenes(folder: Literal["arenas", "places"]) -> frozenset[str]:
    """The places are the scenes that are no arena: the Tower's maps, shop and camp, and the grimoire."""
    return frozenset(f"{folder}/{file.stem}" for file in (ASSETS / folder).glob("*.webp"))


def is_bundled(picture: str) -> bool:
    """Content names a bundled picture, and gives a mod's by its path."""
    return not Path(picture).is_absolute()


def mod_picture(picture: str) -> Image.Image | None:
    """None for a bundled one, or for a file that is now missing or broken."""
    if is_bundled(picture):
        return None
    # The title's first frame doesn't need the code that reads mods.
    from wizard_duel.content.files.pictures import own_picture

    return own_picture(picture)


def scenery(scene: str, size: tuple[int, int]) -> Image.Image:
    """A bundled backdrop, or a mod's, cropped to fill `size`. A save can outlive the mod that held one."""
    if picture := mod_picture(scene):
        fitted = ImageOps.fit(picture, size, Image.Resampling.LANCZOS)
        return Image.alpha_composite(Image.new("RGBA", size, theme.NIGHT), fitted)
    if scene not in bundled_scenes("places"):
        scene = f"arenas/{scene}" if f"arenas/{scene}" in bundled_scenes("arenas") else "arenas/grove"
    return resized(ASSETS / f"{scene}.webp", *size)


def backdrop(look: RenderOptions, spec: Backdrop) -> Image.Image:
    image = scenery(spec.scene, (look.pixels(WIDTH), look.pixels(HEIGHT)))
    if spec.desk:
        image.paste(asset(look, "ui/desk.webp", WIDTH, HEIGHT - DESK_TOP), (0, look.pixels(DESK_TOP)))
    if dim := max(spec.dim, 0.7 * look.high_contrast):
        image.alpha_composite(Image.new("RGBA", image.size, (*theme.WELL, round(255 * dim))))
    for box, style in spec.panels:
        corner = round(box.x * look.scale), round(box.y * look.scale)
        image.alpha_composite(panel(look, box.width, box.height, style), corner)
    return image


def resized(path: Path, width: int, height: int) -> Image.Image:
    with Image.open(path) as image:
        picture: Image.Image = image.convert("RGBA") if image.mode != "RGB" else image
        if picture.width >= 2 * width and picture.height >= 2 * height:
            picture = picture.reduce(2)  # This looks the same as filtering all the way, and is far quicker.
        return picture.resize((width, height), Image.Resampling.LANCZOS).convert("RGBA")


def rounded(size: tuple[int, int], radius: int) -> Image.Image:
    size = max(size[0], 1), max(size[1], 1)
    mask = Image.new("L", size, 255)
    if (radius := min(radius, min(size) // 2)) > 0:
        disc = Image.new("L", (2 * radius * _OVERSAMPLING,) * 2)
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
        disc = disc.reduce(_OVERSAMPLING)
        for right in (0, 1):
            for low in (0, 1):
                corner = disc.crop((right * radius, low * radius, (right + 1) * radius, (low + 1) * radius))
                mask.paste(corner, (right * (size[0] - radius), low * (size[1] - radius)))
    return mask


def _white(mask: Image.Image) -> Image.Image:
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image
