"""Sparks, rising numbers and banners: what is shown for a moment and then gone."""

import math
from dataclasses import dataclass
from random import Random

from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Point, lerp
from wizard_duel.ui.toolkit.theme import Colour

# Software OpenGL takes time for each pixel, so the particles' area is limited as well as their number.
_MOST_PARTICLES = 90
_MOST_AREA = 130_000
_LABEL_SECONDS = 1.25
_LABEL_GAP = 30
_BANNER_SECONDS = 1.2
_COMET_DIP = 120


@dataclass
class Particle:
    image: str
    at: Point
    colour: Colour
    seconds: float
    sizes: tuple[float, float]
    """Its width at the start and at the end."""
    velocity: Point = (0, 0)
    gravity: float = 0
    angle: float = 0
    spin: float = 0
    tallness: float = 1
    age: float = 0
    goal: Point | None = None
    """With one, it flies there along an arc, and does not fade."""

    def paint(self, canvas: Canvas) -> None:
        share = max(self.age, 0) / self.seconds
        side = 48 if max(self.sizes) <= 64 else 160
        picture = canvas.picture(pictures.asset, self.image, side, side)
        zoom = lerp(*self.sizes, 1 - (1 - share) ** 2) / side
        # Drag slows it, so that a burst stays visible for a moment before it fades.
        flown = self.age * (1 - share / 2.5)
        x = self.at[0] + self.velocity[0] * flown
        y = self.at[1] + self.velocity[1] * flown + self.gravity * self.age**2 / 2
        angle, alpha = self.angle + self.spin * self.age, 2 * (1 - share)
        if self.goal:
            x, y = (
                lerp(x, self.goal[0], share),
                lerp(y, self.goal[1], share) + _COMET_DIP * math.sin(math.pi * share),
            )
            alpha = 1
        canvas.put(picture, (x, y), (zoom, zoom * self.tallness), angle, self.colour, alpha)


def _area(particle: Particle) -> float:
    return max(particle.sizes) ** 2 * particle.tallness


@dataclass
class _Label:
    text: str
    at: Point
    size: float
    colour: Colour
    age: float = 0


class Particles:
    def __init__(self) -> None:
        self.rng = Random()
        self.still = False
        """Reduced motion: labels stay put, and nothing else shows."""
        self.muted = False
        """While events are being skipped, nothing is added."""
        self._particles: list[Particle] = []
        self._labels: list[_Label] = []
        self._banner: _Label | None = None
        self._tremor = 0.0

    @property
    def shake(self) -> Point:
        return self._tremor * math.sin(self._tremor * 9), self._tremor * math.cos(self._tremor * 7) / 2

    def add(self, particle: Particle) -> None:
        if self.still or self.muted or len(self._particles) >= _MOST_PARTICLES:
            return
        # At the limit, the largest old particles are removed to make room for new ones.
        while self._particles and sum(map(_area, self._particles)) + _area(particle) > _MOST_AREA:
            self._particles.remove(max(self._particles, key=_area))
        self._particles.append(particle)

    def burst(
        self, image: str, at: Point, colour: Colour, count: int, speed: float, size: float, gravity: float = 0
    ) -> None:
        uniform = self.rng.uniform
        for _ in range(count):
            heading, pace, width = uniform(0, math.tau), speed * uniform(0.35, 1), size * uniform(0.6, 1.2)
            velocity = pace * math.cos(heading), pace * math.sin(heading)
            tint = theme.mix(colour, theme.WHITE, uniform(0, 0.4))
            spin = 0 if image.startswith("symbols") else uniform(-300, 300)
            self.add(
                Particle(image, at, tint, uniform(0.5, 0.9), (width, width / 2), velocity, gravity, 0, spin)
            )

    def ring(self, at: Point, colour: Colour, size: float, image: str = "ring") -> None:
        self.add(Particle(f"particles/{image}.png", at, colour, 0.4, (size / 4, size)))

    def shoot(self, image: str, start: Point, end: Point, colour: Colour, seconds: float) -> None:
        """A projectile with a tail, in which each part is smaller and starts later."""
        for behind in range(5):
            size = 62 - 11 * behind
            self.add(
                Particle(image, start, colour, seconds, (size, size), spin=700, age=-0.02 * behind, goal=end)
            )

    def jolt(self, strength: float) -> None:
        if not (self.still or self.muted):
            self._tremor = max(self._tremor, strength)

    def label(self, text: str, at: Point, colour: Colour, size: float = 24) -> None:
        """Labels that arrive together stack, so that each can be read."""
        if self.muted:
            return
        x, y = at
        for other in self._labels:
            if abs(other.at[0] - x) < 100 and other.age < _LABEL_SECONDS * 0.8:
                y = max(y, other.at[1] - self._rise(other) + max(_LABEL_GAP, (other.size + size) / 2))
        self._labels.append(_Label(text, (x, y), size, colour))

    def banner(self, text: str, colour: Colour) -> None:
        if not self.muted:
            self._banner = _Label(text, (WIDTH / 2, 214), 58, colour)

    def advance(self, seconds: float) -> None:
        self._tremor = max(self._tremor - 30 * seconds, 0)
        for particle in self._particles:
            particle.age += seconds
        for label in (*self._labels, *filter(None, [self._banner])):
            label.age += seconds
        self._particles = [particle for particle in self._particles if particle.age < particle.seconds]
        self._labels = [label for label in self._labels if label.age < _LABEL_SECONDS]

    def paint(self, canvas: Canvas) -> None:
        for particle in self._particles:
            particle.paint(canvas)

    def paint_labels(self, canvas: Canvas) -> None:
        for label in self._labels:
            self._paint_label(canvas, label, self._rise(label), _LABEL_SECONDS, 230)
        if self._banner and self._banner.age < _BANNER_SECONDS:
            self._paint_label(canvas, self._banner, 0, _BANNER_SECONDS, 900)

    def _rise(self, label: _Label) -> float:
        return 0 if self.still else 46 * label.age

    def _paint_label(self, canvas: Canvas, label: _Label, rise: float, life: float, width: float) -> None:
        picture = canvas.label(label.text, label.size, face="display", width=width, outline=True)
        pop = 1 if self.still else 1 + max(0.14 - label.age, 0) * 4
        at = min(max(label.at[0], picture.width / 2), WIDTH - picture.width / 2), label.at[1] - rise
        canvas.put(picture, at, (pop, pop), colour=label.colour, alpha=(life - label.age) * 4)
