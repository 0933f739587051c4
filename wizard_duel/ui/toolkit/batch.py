"""A frame as a list of placed textures: how it is drawn, and whether it differs from the last."""

import math
from typing import NamedTuple

import arcade

from wizard_duel.ui.toolkit.geometry import Point

# In pixels or degrees. An eased movement only approaches its end, so smaller changes count as none.
_UNNOTICED = 0.05


class PlacedSprite(NamedTuple):
    texture: arcade.Texture
    position: Point
    size: Point
    angle: float
    colour: tuple[int, int, int, int]


class SpriteBatch:
    """Sprites reused from frame to frame, so that only what changed is sent again."""

    def __init__(self, atlas_size: tuple[int, int]) -> None:
        self.atlas = arcade.DefaultTextureAtlas(atlas_size)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=self.atlas, capacity=512)
        self._shown: list[PlacedSprite | None] = []

    def set(self, placements: list[PlacedSprite]) -> None:
        while len(self._shown) > len(placements):
            self._shown.pop()
            self._sprites.pop()
        for placement in placements[len(self._shown) :]:
            self._shown.append(None)
            self._sprites.append(arcade.Sprite(placement.texture))
        for index, (shown, placement) in enumerate(zip(self._shown, placements, strict=True)):
            if shown != placement:
                sprite = self._sprites[index]
                sprite.texture, sprite.position, sprite.size, sprite.angle, sprite.color = placement
                self._shown[index] = placement

    def draw(self) -> None:
        self._sprites.draw()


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
    return shift > _UNNOTICED or one.texture is not other.texture or one.colour != other.colour
