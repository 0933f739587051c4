"""A tile on screen, which moves smoothly to the place that it is given."""

import math
from dataclasses import dataclass

from wizard_duel.engine.tiles import Tile
from wizard_duel.ui.duel.layout import DESK_TILE
from wizard_duel.ui.toolkit import pictures, tile_faces
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point, easing_share, lerp
from wizard_duel.ui.toolkit.slots import TileSlot
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.tile_art import TileArt

_GLIDE_RATE = 15
_BURNING_GLOW = (255, 40, 20)
_SETTLED = 0.3
_SMALLEST_PICTURE = 16
_POP_SECONDS = 0.28


def pop(age: float) -> float:
    """A quick swell and a slower return: 0, up to 1, and back to 0."""
    return math.sin(math.pi * (age / _POP_SECONDS) ** 0.5) if age < _POP_SECONDS else 0


@dataclass
class TileFlight:
    """A throw that speeds up along an arc, and lands at a known moment."""

    start: TileSlot
    end: TileSlot
    seconds: float
    arc: float
    elapsed: float = 0

    @property
    def progress(self) -> float:
        return min(self.elapsed / self.seconds, 1)


@dataclass(eq=False)
class ShownTile:
    tile: Tile
    x: float
    y: float
    size: float
    home: TileSlot
    letter: str = ""
    """What a wild tile is played as."""
    mark: str = "clear"
    curse: str = ""
    is_tooth: bool = False
    flight: TileFlight | None = None
    wobble: float = 0
    sway: float = 0
    """How far below its place it is drawn."""
    since_pop: float = math.inf

    @classmethod
    def at(cls, tile: Tile, slot: TileSlot) -> "ShownTile":
        return cls(tile, *slot.centre, slot.size, slot)

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def box(self) -> Box:
        return Box.around(self.centre, self.size, self.size)

    @property
    def is_soaring(self) -> bool:
        return self.flight is not None and self.flight.arc > 0 and self.flight.progress > 0.3

    def throw(self, end: TileSlot, seconds: float, arc: float) -> None:
        self.flight = TileFlight(TileSlot(self.centre, self.size), end, seconds, arc)

    def advance(self, seconds: float) -> None:
        self.wobble = max(self.wobble - seconds, 0)
        self.since_pop += seconds
        if flight := self.flight:
            flight.elapsed += seconds
            share = flight.progress**1.6
            self._move(flight.start, flight.end, share)
            self.y -= flight.arc * math.sin(math.pi * share)
        elif self.centre != self.home.centre or self.size != self.home.size:
            near = math.dist(self.centre, self.home.centre) + abs(self.size - self.home.size) < _SETTLED
            if near:
                self.settle()
            else:
                self._move(TileSlot(self.centre, self.size), self.home, easing_share(_GLIDE_RATE, seconds))

    def settle(self) -> None:
        (self.x, self.y), self.size = self.home

    def paint(self, canvas: Canvas, art: TileArt, sealed: bool = False, glow: Colour | None = None) -> None:
        # A tile that is changing size is scaled from its largest picture, not painted at each size.
        at_rest = self.size == self.home.size >= _SMALLEST_PICTURE and not self.flight
        size = self.size if at_rest else DESK_TILE
        swell = pop(self.since_pop)
        zoom, centre = (self.size / size * (1 + 0.35 * swell),) * 2, (self.x, self.y + self.sway - 10 * swell)
        angle = 40 * self.wobble * math.sin(self.wobble * 50) + (
            self.flight.progress * 50 if self.flight else 0
        )
        if glow := glow or (_BURNING_GLOW if self.mark == "burning" else None):
            canvas.put(canvas.picture(pictures.halo, size, size, size / 9), centre, zoom, angle, glow)
        mark = "sealed" if sealed else self.mark
        if self.is_tooth:
            picture = canvas.picture(tile_faces.tooth, self.tile.letter, size, mark)
        else:
            picture = art.picture(canvas, self.tile, size, self.letter, mark, self.curse)
        canvas.put(picture, centre, zoom, angle)

    def _move(self, start: TileSlot, end: TileSlot, share: float) -> None:
        self.x = lerp(start.centre[0], end.centre[0], share)
        self.y = lerp(start.centre[1], end.centre[1], share)
        self.size = lerp(start.size, end.size, share)
