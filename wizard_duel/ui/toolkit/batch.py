"""A frame as a list of placed textures: how it is drawn, and whether it differs from the last."""

import math
from itertools import groupby
from struct import Struct
from typing import NamedTuple
from weakref import WeakKeyDictionary

import arcade
from arcade.gl import BufferDescription
from PIL import Image

from wizard_duel.ui.toolkit.geometry import Point

# In pixels or degrees. An eased movement only approaches its end, so smaller changes count as none.
_SMALLEST_MOVE = 0.05
_STRIP_HEIGHT = 24

# A vertex is what its whole sprite shares, followed by what is particular to its corner.
_SPRITE, _CORNER = Struct("7f4B"), Struct("4f")
_VERTEX_SIZE = _SPRITE.size + _CORNER.size
_VERTEX_SHADER = """#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform sampler2D atlas;
in vec2 centre, size, origin, offset, texel;
in float angle;
in vec4 colour;
out vec2 uv;
flat out vec4 tint;
void main() {
    float c = cos(radians(angle)), s = sin(radians(angle));
    gl_Position = window.projection * window.view * vec4(centre + mat2(c, -s, s, c) * (offset * size), 0, 1);
    uv = (origin + texel) / vec2(textureSize(atlas, 0));
    tint = colour;
}
"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 uv;
flat in vec4 tint;
out vec4 pixel;
void main() { pixel = texture(atlas, uv) * tint; }
"""

_Rectangle = tuple[int, int, int, int]


class PlacedSprite(NamedTuple):
    texture: arcade.Texture
    position: Point
    size: Point
    angle: float
    colour: tuple[int, int, int, int]
    smooth: bool
    """Whether texels must be interpolated. It is slower, and changes nothing when each is on a pixel."""


class _Mesh(NamedTuple):
    whole: list[bytes]
    strips: list[bytes]


class SpriteBatch:
    """Draws sprites in order. It does less for each pixel than Arcade's list, which software OpenGL needs."""

    def __init__(self, context: arcade.ArcadeContext, atlas_size: tuple[int, int]) -> None:
        self.atlas = arcade.DefaultTextureAtlas(atlas_size, ctx=context)
        self._context = context
        self._program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._buffer = context.buffer(reserve=_VERTEX_SIZE, usage="stream")
        names = ["centre", "size", "angle", "origin", "colour", "offset", "texel"]
        self._geometry = context.geometry([BufferDescription(self._buffer, "2f 2f 1f 2f 4f1 2f 2f", names)])
        self._meshes: WeakKeyDictionary[arcade.Texture, _Mesh] = WeakKeyDictionary()
        self._last_frame: dict[PlacedSprite, bytes] = {}

    def forget(self) -> None:
        """Frees the atlas's space for textures that are no longer used."""
        self._last_frame = {}
        self.atlas.rebuild()

    def draw(self, placements: list[PlacedSprite]) -> None:
        if not placements:
            return
        vertices = self._vertices_of(placements)
        data = b"".join(vertices)
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        context, first = self._context, 0
        context.blend_func = context.BLEND_DEFAULT
        with context.enabled(context.BLEND):
            for smooth, run in groupby(zip(placements, vertices, strict=True), lambda pair: pair[0].smooth):
                self.atlas.texture.filter = (context.LINEAR if smooth else context.NEAREST,) * 2
                self.atlas.texture.use(0)
                count = sum(len(each) for _, each in run) // _VERTEX_SIZE
                self._geometry.render(self._program, mode=context.TRIANGLES, first=first, vertices=count)
                first += count

    def _vertices_of(self, placements: list[PlacedSprite]) -> list[bytes]:
        layout = self.atlas.version
        vertices = [self._last_frame.get(each) or self._pack(each) for each in placements]
        if self.atlas.version != layout:
            # Making room for a new texture moved the others.
            vertices = [self._pack(each) for each in placements]
        self._last_frame = dict(zip(placements, vertices, strict=True))
        return vertices

    def _pack(self, placed: PlacedSprite) -> bytes:
        mesh = self._meshes.get(placed.texture) or self._add(placed.texture)
        region = self.atlas.get_texture_region_info(placed.texture.atlas_name)
        shared = _SPRITE.pack(
            *placed.position, *placed.size, placed.angle, region.x, region.y, *placed.colour
        )
        # Turned strips could show cracks where they meet.
        return shared + shared.join(mesh.whole if placed.angle else mesh.strips)

    def _add(self, texture: arcade.Texture) -> _Mesh:
        self.atlas.add(texture)
        whole = _corners([(0, 0, *texture.size)], texture.size)
        large = min(texture.size) > 2 * _STRIP_HEIGHT
        strips = _corners(visible_strips(texture.image), texture.size) if large else []
        mesh = self._meshes[texture] = _Mesh(whole, strips or whole)
        return mesh


def visible_strips(image: Image.Image) -> list[_Rectangle]:
    """Rectangles that don't overlap, and cover what is visible and one pixel around it, for smoothing."""
    alpha, middle = image.getchannel("A"), image.width // 2
    bottoms: dict[tuple[int, int, int], int] = {}
    above: dict[tuple[int, int], int] = {}
    for top in range(0, image.height, _STRIP_HEIGHT):
        bottom = min(top + _STRIP_HEIGHT, image.height)
        # Each half has its own span, which leaves out the inside of a frame.
        spans = [
            (max(start + box[0] - 1, 0), min(start + box[2] + 1, image.width))
            for start, end in ((0, middle), (middle, image.width))
            if (box := alpha.crop((start, top - 1, end, bottom + 1)).getbbox())
        ]
        if len(spans) == 2 and spans[1][0] - spans[0][1] < _STRIP_HEIGHT:
            spans = [(spans[0][0], spans[1][1])]
        above = {span: above.get(span, top) for span in spans}
        bottoms |= {(left, start, right): bottom for (left, right), start in above.items()}
    return [(*rest, bottom) for rest, bottom in bottoms.items()]


def _corners(rectangles: list[_Rectangle], size: tuple[int, int]) -> list[bytes]:
    """Two triangles for each rectangle. A sprite's edges are at the centres of its outermost texels."""
    width, height = size
    corners = []
    for left, top, right, bottom in rectangles:
        x0, y0, x1, y1 = max(left, 0.5), max(top, 0.5), min(right, width - 0.5), min(bottom, height - 0.5)
        corners += [
            _CORNER.pack((x - width / 2) / (width - 1), (height / 2 - y) / (height - 1), x, y)
            for x, y in ((x0, y0), (x0, y1), (x1, y0), (x1, y0), (x0, y1), (x1, y1))
        ]
    return corners


class MotionDetector:
    def __init__(self) -> None:
        self._last: list[PlacedSprite] = []
        self._ignored: set[int] = set()

    def ignore(self, places: range) -> None:
        """Leaves these out of the next comparison."""
        self._ignored.update(places)

    def compare(self, frame: list[PlacedSprite]) -> bool:
        """Whether this frame looks different from the one before."""
        last, self._last = self._last, [each for at, each in enumerate(frame) if at not in self._ignored]
        self._ignored.clear()
        return len(last) != len(self._last) or any(map(_differ, last, self._last))


def _differ(one: PlacedSprite, other: PlacedSprite) -> bool:
    if one == other:
        return False
    shift = math.dist((*one.position, *one.size, one.angle), (*other.position, *other.size, other.angle))
    return shift > _SMALLEST_MOVE or one.texture is not other.texture or one.colour != other.colour
