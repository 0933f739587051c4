"""Loose tiles under pymunk: they fall, tumble, pile up and can be thrown."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import pymunk

from wizard_duel.engine.tiles import Tile
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Point
from wizard_duel.ui.toolkit.pointer import PointerSpeed
from wizard_duel.ui.toolkit.tile_art import TileArt

_STEP = 1 / 90
_MOST_STEPS = 8
_FADE_SECONDS = 0.5
_AUDIBLE_IMPULSE = 260
_QUIET_SECONDS = 0.07
_TOP_SPEED = 2400


@dataclass
class _Piece:
    tile: Tile
    letter: str
    size: float
    body: pymunk.Body
    seconds_left: float


class TilePile:
    def __init__(self, art: TileArt, floors: Iterable[float], on_clack: Callable[[], None]) -> None:
        self._art = art
        self._on_clack = on_clack
        self._pieces: list[_Piece] = []
        self._unsimulated = 0.0
        self._since_clack = 0.0
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._grip: pymunk.PivotJoint | None = None
        self._hand_speed = PointerSpeed((0, 0))
        self._space = pymunk.Space()
        self._space.gravity = 0, 1700
        self._space.sleep_time_threshold = 0.4
        self._space.idle_speed_threshold = 12
        edges = [((-40, y + 30), (WIDTH + 40, y + 30), 30) for y in floors]
        edges += [((x, -9000), (x, 900), 200) for x in (-200, WIDTH + 200)]
        for start, end, thickness in edges:
            edge = pymunk.Segment(self._space.static_body, start, end, thickness)
            edge.friction, edge.elasticity = 0.9, 0.8
            self._space.add(edge)

    def __len__(self) -> int:
        return len(self._pieces)

    def drop(
        self,
        tile: Tile,
        letter: str,
        at: Point,
        size: float,
        velocity: Point,
        spin: float,
        life: float = math.inf,
    ) -> None:
        body = pymunk.Body(1, pymunk.moment_for_box(1, (size, size)))
        body.position, body.velocity, body.angular_velocity = at, velocity, spin
        shape = pymunk.Poly.create_box(body, (size - 8, size - 8), radius=3)
        shape.friction, shape.elasticity = 0.6, 0.4
        self._space.add(body, shape)
        self._pieces.append(_Piece(tile, letter, size, body, life))

    def grab(self, at: Point) -> None:
        self.release()
        found = self._space.point_query_nearest(at, 6, pymunk.ShapeFilter())
        if found and found.shape and found.shape.body.body_type == pymunk.Body.DYNAMIC:
            body = found.shape.body
            self._hand.position, self._hand_speed = at, PointerSpeed(at)
            self._grip = pymunk.PivotJoint(self._hand, body, (0, 0), body.world_to_local(at))
            self._grip.max_force, self._grip.error_bias = 60_000, 0.8**60
            self._space.add(self._grip)

    def drag(self, to: Point) -> None:
        if self._grip:
            self._hand.position = to
            self._hand_speed.move(to)
            self._grip.activate_bodies()

    def release(self) -> None:
        if self._grip:
            throw = pymunk.Vec2d(*self._hand_speed.velocity)
            self._grip.b.velocity = throw * min(1, _TOP_SPEED / max(throw.length, 1))
            self._space.remove(self._grip)
            self._grip = None

    def advance(self, seconds: float) -> None:
        if not self._pieces:
            return
        falling = [piece.body.velocity.y for piece in self._pieces]
        self._unsimulated = min(self._unsimulated + seconds, _MOST_STEPS * _STEP)
        while self._unsimulated >= _STEP:
            self._unsimulated -= _STEP
            self._space.step(_STEP)
        self._since_clack += seconds
        stopped = max(
            speed - piece.body.velocity.y for speed, piece in zip(falling, self._pieces, strict=True)
        )
        if stopped > _AUDIBLE_IMPULSE and self._since_clack > _QUIET_SECONDS:
            self._since_clack = 0
            self._on_clack()
        for piece in self._pieces:
            piece.seconds_left -= seconds
            if piece.seconds_left <= 0:
                self._space.remove(piece.body, *piece.body.shapes)
        self._pieces = [piece for piece in self._pieces if piece.seconds_left > 0]

    def paint(self, canvas: Canvas) -> None:
        for piece in self._pieces:
            picture = self._art.picture(canvas, piece.tile, piece.size, piece.letter)
            angle, alpha = math.degrees(piece.body.angle), piece.seconds_left / _FADE_SECONDS
            canvas.put(picture, piece.body.position, angle=angle, alpha=alpha)
