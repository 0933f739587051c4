"""What views draw on. A view describes each frame in full, and it is drawn as one batch of sprites."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import arcade
from PIL import Image

from wizard_duel.ui.toolkit import pictures, rich_text, theme
from wizard_duel.ui.toolkit.batch import MotionDetector, PlacedSprite, SpriteBatch
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.fonts import Face
from wizard_duel.ui.toolkit.geometry import HEIGHT, WIDTH, Box, Point
from wizard_duel.ui.toolkit.pictures import Align, Backdrop, PanelStyle, RenderOptions
from wizard_duel.ui.toolkit.rich_text import Chip, TextStyle
from wizard_duel.ui.toolkit.theme import Colour

if TYPE_CHECKING:
    from wizard_duel.text.glossary import Glossary

Painter = Callable[..., Image.Image]

_TEXT_PAINTERS = (pictures.label, rich_text.caption, rich_text.paragraph)
_CACHED_PICTURES = 1000
_SHIFT_TO_ALIGN = {"left": 0.5, "centre": 0.0, "right": -0.5}


class Picture(NamedTuple):
    texture: arcade.Texture
    """The painted image without its empty margins, which would cost time to fill."""
    offset: Point
    """From the image's centre to the texture's, in pixels."""
    width: float
    height: float
    text: str = ""
    """What it says, if it is a picture of text."""


class Tooltip(NamedTuple):
    area: Box
    title: str
    text: str
    chips: tuple[Chip, ...] = ()
    more: Callable[[], str] | None = None
    """Further text, which is worked out only while the tooltip shows."""
    source: str = ""
    """Text in its area, whose terms it explains too."""


class _StillLayer(NamedTuple):
    shown: object
    placements: list[PlacedSprite]
    tips: list[Tooltip]
    protected: list[Box]
    written: list[tuple[Picture, Point]]


class Canvas:
    def __init__(
        self, window: arcade.Window, shortcut: Callable[[Command], str], glossary: Callable[[], "Glossary"]
    ) -> None:
        self._window = window
        self.glossary = self._usual_glossary = glossary
        """A view with rules of its own replaces it for the frame."""
        self.shortcut = shortcut
        """What to press for a command, on the device in use. It may be empty."""
        self.look = RenderOptions(0, False)
        self.tips: list[Tooltip] = []
        self.protected: list[Box] = []
        """What no tooltip should cover in this frame."""
        self._written: list[tuple[Picture, Point]] = []
        self.shift: Point = (0, 0)
        """Added to every position, to shake part of the page."""
        self._origin = (0, 0)
        self._frame = (WIDTH, HEIGHT)
        self._pixel_ratio = 1.0
        self._placements: list[PlacedSprite] = []
        self._motion = MotionDetector()
        self._batch = SpriteBatch(window.ctx, (2048, 4096))
        self._scenery_atlas = arcade.DefaultTextureAtlas((WIDTH + 8, HEIGHT + 8))
        self._scenery: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=self._scenery_atlas)
        self._backdrop: tuple[Backdrop, RenderOptions] | None = None
        self._names = count()
        self._still: dict[Hashable, _StillLayer] = {}
        self.picture = lru_cache(maxsize=_CACHED_PICTURES)(self._paint)
        # Most pictures are where they were in the last frame.
        self._placed = lru_cache(maxsize=_CACHED_PICTURES)(self._place)

    def fit(self, high_contrast: bool, easy_font: bool, large_text: bool) -> None:
        """Letterboxes the page in the window as it is now."""
        before = self._frame, self._pixel_ratio
        width, height = self._frame = self._window.get_framebuffer_size()
        self._pixel_ratio = width / self._window.width if width else 1
        look = RenderOptions(
            max(min(width / WIDTH, height / HEIGHT), 0.25), high_contrast, easy_font, large_text
        )
        self._origin = (width - look.pixels(WIDTH)) // 2, (height - look.pixels(HEIGHT)) // 2
        if (self._frame, self._pixel_ratio) != before:
            self._still.clear()
            self._placed.cache_clear()
        if look != self.look:
            self.look = look
            self.forget()

    def forget(self) -> None:
        """Frees every picture, so that memory does not grow from view to view."""
        self._placements = []
        self._still.clear()
        self.picture.cache_clear()
        self._placed.cache_clear()
        self._batch.forget()

    def to_page(self, x: float, y: float) -> Point:
        """Where a point of the window is on the page."""
        across, down = x * self._pixel_ratio, self._frame[1] - y * self._pixel_ratio
        return (across - self._origin[0]) / self.look.scale, (down - self._origin[1]) / self.look.scale

    def begin(self, backdrop: Backdrop) -> None:
        if self._backdrop != (backdrop, self.look):
            if self._scenery:
                self._scenery.pop()
            self._backdrop = None
            self._scenery_atlas.rebuild()
            self._scenery.append(arcade.Sprite(self._texture(pictures.backdrop(self.look, backdrop))))
            self._backdrop = backdrop, self.look
        sprite = self._scenery[0]
        texture = sprite.texture
        centre = self._origin[0] + texture.width / 2, self._origin[1] + texture.height / 2
        placed = self._placement(texture, centre, texture.size, 0, (*theme.WHITE, 255))
        sprite.position, sprite.size = placed.position, placed.size
        self._placements, self.shift = [], (0, 0)
        self.glossary = self._usual_glossary
        self.forget_tips()
        self._window.clear()
        self._scenery.draw()
        # OpenGL can fill the backdrop while the view works out the rest of the frame.
        self._window.ctx.flush()

    @contextmanager
    def ambient(self) -> Iterator[None]:
        """For endless animations: what is drawn inside doesn't keep the frame rate up."""
        start = len(self._placements)
        yield
        self._motion.ignore(range(start, len(self._placements)))

    def still(self, name: Hashable, shown: object, paint: Callable[[], None]) -> None:
        """Reuses what `paint` last drew under this name while `shown`, its inputs, are unchanged."""
        layer = self._still.get(name)
        if layer and layer.shown == shown:
            self._placements += layer.placements
            self.tips += layer.tips
            self.protected += layer.protected
            self._written += layer.written
            return
        placed, tips = len(self._placements), len(self.tips)
        protected, written = len(self.protected), len(self._written)
        paint()
        self._still[name] = _StillLayer(
            shown,
            self._placements[placed:],
            self.tips[tips:],
            self.protected[protected:],
            self._written[written:],
        )

    def drawn_boxes(self) -> list[Box]:
        """Where each picture of this frame is, so far."""
        scale = self._pixel_ratio / self.look.scale
        return [
            Box.around(self.to_page(*each.position), each.size[0] * scale, each.size[1] * scale)
            for each in self._placements
        ]

    def written(self) -> list[tuple[str, Box]]:
        """Each text of this frame so far, with the box that its letters cover."""
        scale = self.look.scale
        return [
            (
                picture.text,
                Box.around(
                    (x + picture.offset[0] / scale, y + picture.offset[1] / scale),
                    picture.texture.width / scale,
                    picture.texture.height / scale,
                ),
            )
            for picture, (x, y) in self._written
        ]

    def forget_tips(self) -> None:
        """What has been drawn so far can no longer be looked up, as when a dialog covers it."""
        self.tips, self.protected, self._written = [], [], []

    def finish(self) -> bool:
        """Whether anything has moved since the last frame."""
        self._cover_margins()
        self._batch.draw(self._placements)
        return self._motion.compare(self._placements)

    def put(
        self,
        picture: Picture,
        centre: Point,
        zoom: Point = (1, 1),
        angle: float = 0,
        colour: Colour = theme.WHITE,
        alpha: float = 1,
    ) -> None:
        """`angle` is in degrees, clockwise."""
        centre = centre[0] + self.shift[0], centre[1] + self.shift[1]
        if picture.text:
            self._written.append((picture, centre))
        self._placements.append(self._placed(picture, centre, zoom, angle, colour, alpha))

    def _place(
        self, picture: Picture, centre: Point, zoom: Point, angle: float, colour: Colour, alpha: float
    ) -> PlacedSprite:
        texture, scale = picture.texture, self.look.scale
        across, down = picture.offset[0] * zoom[0], picture.offset[1] * zoom[1]
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            across, down = across * cos - down * sin, across * sin + down * cos
        x = self._origin[0] + centre[0] * scale + across
        y = self._origin[1] + centre[1] * scale + down
        width, height = texture.size
        smooth = bool(angle) or zoom != (1, 1)
        if not smooth:
            x, y = math.floor(x - width / 2 + 0.5) + width / 2, math.floor(y - height / 2 + 0.5) + height / 2
        # Sampling starts half a texel inside each edge. A quad one pixel smaller maps texels to pixels.
        size = (width - 1) * zoom[0], (height - 1) * zoom[1]
        return self._placement(texture, (x, y), size, angle, (*colour, _byte(alpha)), smooth)

    def rect(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        if box.width > 0 and box.height > 0:
            scale, (x, y) = self.look.scale, box.centre
            centre = self._origin[0] + x * scale, self._origin[1] + y * scale
            size = box.width * scale, box.height * scale
            texture = self.picture(pictures.solid).texture
            self._placements.append(self._placement(texture, centre, size, 0, (*colour, _byte(alpha))))

    def panel(self, box: Box, style: PanelStyle, alpha: float = 1) -> None:
        self.put(self.picture(pictures.panel, box.width, box.height, style), box.centre, alpha=alpha)

    def frame(
        self, box: Box, colour: Colour, width: float = 2.5, radius: float = 12, alpha: float = 1
    ) -> None:
        self.panel(box, PanelStyle(opacity=0, border=colour, border_width=width, radius=radius), alpha)

    def halo(self, box: Box, colour: Colour, reach: float, alpha: float = 1) -> None:
        """A glow around the box."""
        self.put(
            self.picture(pictures.halo, box.width, box.height, reach), box.centre, colour=colour, alpha=alpha
        )

    def image(self, name: str, box: Box, colour: Colour = theme.WHITE, alpha: float = 1) -> None:
        self.put(
            self.picture(pictures.asset, name, box.width, box.height), box.centre, colour=colour, alpha=alpha
        )

    def symbol(self, name: str, centre: Point, size: float, colour: Colour = theme.WHITE) -> None:
        self.image(f"symbols/{name}.png", Box.around(centre, size, size), colour)

    def label(
        self, text: str, size: float, *, face: Face = "body", width: float = WIDTH, outline: bool = False
    ) -> Picture:
        """One line of white text, for a caller that tints and places it."""
        return self.picture(pictures.label, text, face, size, width, outline)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 17,
        colour: Colour = theme.IVORY,
        *,
        face: Face = "body",
        align: Align = "centre",
        width: float = WIDTH,
        outline: bool = False,
        alpha: float = 1,
    ) -> float:
        """One line, centred vertically on `at` and never wider than `width`. Returns its width."""
        picture = self.label(text, size, face=face, width=width, outline=outline)
        centre = at[0] + (picture.width - 4 / self.look.scale) * _SHIFT_TO_ALIGN[align], at[1]
        self.put(picture, centre, colour=self.look.text_colour(colour), alpha=alpha)
        return picture.width

    def heading(
        self,
        text: str,
        at: Point,
        size: float = 24,
        *,
        align: Align = "centre",
        width: float = WIDTH,
        outline: bool = False,
    ) -> float:
        return self.text(
            text, at, size, theme.GOLD, face="display", align=align, width=width, outline=outline
        )

    def caption(
        self, text: str, box: Box, size: float, colour: Colour = theme.IVORY, align: Align = "centre"
    ) -> None:
        """A name in full, however long, in the middle of `box`'s height."""
        picture = self.picture(rich_text.caption, text, size, box.width, box.height, align)
        x = box.centre[0] - (box.width - picture.width + 4 / self.look.scale) * _SHIFT_TO_ALIGN[align]
        self.put(picture, (x, box.centre[1]), colour=self.look.text_colour(colour))

    def paragraph_picture(
        self,
        text: str,
        box: Box,
        size: float = 16,
        colour: Colour = theme.IVORY,
        *,
        face: Face = "body",
        align: Align = "left",
        chips: tuple[Chip, ...] = (),
    ) -> Picture:
        """Wrapped text that fits `box`, for a caller that places it."""
        style = TextStyle(size, colour, face, align, chips)
        return self.picture(rich_text.paragraph, text, style, box.width, box.height)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 16,
        colour: Colour = theme.IVORY,
        *,
        face: Face = "body",
        align: Align = "left",
        chips: tuple[Chip, ...] = (),
        middle: bool = False,
    ) -> float:
        """Wrapped text that never leaves `box`: at its top, or in its `middle`. Returns its height."""
        picture = self.paragraph_picture(text, box, size, colour, face=face, align=align, chips=chips)
        self.put(picture, box.centre if middle else (box.centre[0], box.y + picture.height / 2))
        return picture.height

    def centred(
        self,
        text: str,
        box: Box,
        size: float = 16,
        colour: Colour = theme.IVORY,
        *,
        face: Face = "body",
        chips: tuple[Chip, ...] = (),
    ) -> None:
        """A paragraph that is centred both ways."""
        self.paragraph(text, box, size, colour, face=face, align="centre", chips=chips, middle=True)

    def fits(self, text: str, box: Box, chips: tuple[Chip, ...] = ()) -> bool:
        """Whether a paragraph in `box` would show all of the text."""
        return rich_text.fits_whole(self.look, text, chips, box.width, box.height)

    def tip(
        self,
        area: Box,
        title: str,
        text: str,
        chips: tuple[Chip, ...] = (),
        *,
        more: Callable[[], str] | None = None,
        source: str = "",
    ) -> None:
        """Offers a tooltip. Of several under the pointer, the last one shows."""
        self.tips.append(Tooltip(area, title, text, chips, more, source))

    def _paint(self, painter: Painter, *args: Hashable) -> Picture:
        image = painter(self.look, *args)
        left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
        if painter is not pictures.solid:
            left, top, right, bottom = left - 1, top - 1, right + 1, bottom + 1
        offset = (left + right - image.width) / 2, (top + bottom - image.height) / 2
        texture = self._texture(image.crop((left, top, right, bottom)))
        text = str(args[0]) if painter in _TEXT_PAINTERS else ""
        return Picture(texture, offset, image.width / self.look.scale, image.height / self.look.scale, text)

    def _texture(self, image: Image.Image) -> arcade.Texture:
        return arcade.Texture(
            image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=str(next(self._names))
        )

    def _placement(
        self,
        texture: arcade.Texture,
        centre: Point,
        size: Point,
        angle: float,
        colour: tuple[int, int, int, int],
        smooth: bool = False,
    ) -> PlacedSprite:
        ratio = self._pixel_ratio
        position = centre[0] / ratio, (self._frame[1] - centre[1]) / ratio
        return PlacedSprite(texture, position, (size[0] / ratio, size[1] / ratio), angle, colour, smooth)

    def _cover_margins(self) -> None:
        """Covers anything that was drawn off the page, in the letterbox."""
        across, down = (margin / self.look.scale + 1 for margin in self._origin)
        if self._origin[0]:
            self.rect(Box(-across, 0, across, HEIGHT), theme.BLACK)
            self.rect(Box(WIDTH, 0, across, HEIGHT), theme.BLACK)
        if self._origin[1]:
            self.rect(Box(0, -down, WIDTH, down), theme.BLACK)
            self.rect(Box(0, HEIGHT, WIDTH, down), theme.BLACK)


def _byte(alpha: float) -> int:
    return 255 if alpha >= 1 else max(round(alpha * 255), 0)
