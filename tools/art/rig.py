"""What characters have in common: poses, hanging cloth, arms, hands and boots."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Literal, TypeVar

from tools.art.curves import along, oval, points, polar, spell, star, tube
from tools.art.kit import GOLD, INK, SHADE, brush, darker, flat, light, lighter, line, part, place

CANVAS = 640
GROUND = 612
SKIN_SHADE = "#c4587a"

T = TypeVar("T")
Grip = Literal["fist", "open", "claw", "limp", "point"]


class Pose(Enum):
    IDLE = "idle"
    CAST = "cast"
    HURT = "hurt"
    DEFEATED = "defeated"

    def pick(self, idle: T, cast: T, hurt: T, defeated: T) -> T:
        """The value that belongs to this pose."""
        return {"idle": idle, "cast": cast, "hurt": hurt, "defeated": defeated}[self.value]


@dataclass(frozen=True)
class Character:
    """What a module in `tools.art.characters` offers as CHARACTER."""

    draw: Callable[[Pose], str]
    portrait: tuple[float, float, float]
    """The centre and side of the square of the idle pose that holds head and shoulders."""


@dataclass(frozen=True)
class Joint:
    """Where a body part drawn around its own origin sits, and how far it leans clockwise."""

    x: float
    y: float
    turn: float = 0
    scale: float = 1

    def __call__(self, *pieces: str) -> str:
        return place(self.x, self.y, *pieces, turn=self.turn, scale=self.scale)

    def spot(self, x: float, y: float) -> complex:
        return complex(self.x, self.y) + complex(x, y) * polar(self.scale, self.turn)

    def at(self, x: float, y: float) -> str:
        """A point of this part, written for an outline in the space around it."""
        return spell([self.spot(x, y)])

    def child(self, x: float, y: float, turn: float = 0, scale: float = 1) -> "Joint":
        spot = self.spot(x, y)
        return Joint(spot.real, spot.imag, self.turn + turn, self.scale * scale)


class Drape:
    """Cloth that hangs between two edges, so that its trim and folds follow any pose.

    A place on it is given as `across` (0 left, 1 right) and `down` (0 top, 1 hem).
    """

    def __init__(self, left: str, right: str, sag: float = 12, ripple: float = 4, waves: int = 3) -> None:
        self._left, self._right = along(left, 101), along(right, 101)
        self._sag, self._ripple, self._waves = sag, ripple, waves

    def spot(self, across: float, down: float) -> complex:
        left, right = self._left[round(down * 100)], self._right[round(down * 100)]
        wave = self._ripple * math.sin(across * self._waves * math.tau) * down**3
        droop = self._sag * math.sin(across * math.pi) * down + wave
        return left + (right - left) * across + droop * 1j

    def row(self, down: float, start: float = 0, end: float = 1) -> str:
        return spell(self.spot(start + (end - start) * step / 24, down) for step in range(25))

    def column(self, across: float, top: float = 0, bottom: float = 1) -> str:
        return spell(self.spot(across, top + (bottom - top) * step / 8) for step in range(9))

    def panel(self, start: float = 0, end: float = 1, top: float = 0, bottom: float = 1) -> str:
        """The outline of a patch; by default, of the whole cloth."""
        sides = (
            self.row(top, start, end),
            self.column(end, top, bottom),
            self.row(bottom, end, start),
            self.column(start, bottom, top),
        )
        return " ".join(side.replace(" ", "! ", 1).rsplit(" ", 1)[0] for side in sides)

    def tattered(self, teeth: int, depth: float = 0.14) -> str:
        """The outline of the whole cloth with a hem of points."""
        hem = []
        for tooth in range(teeth, 0, -1):
            notch = self.spot((tooth - 0.5) / teeth, 1 - depth * (1 if tooth % 2 else 0.65))
            hem += [spell([notch]), spell([self.spot((tooth - 1) / teeth, 1)], corners=True)]
        left = self.column(0, 0.9, 0)
        return f"{self.column(1).replace(' ', '! ', 1)}! {' '.join(hem)} {left}!"

    def folds(self, colour: str, *acrosses: float, width: float = 13) -> str:
        """Creases that open towards the hem, each beside a lit ridge."""
        return "".join(
            flat(tube(self.column(across, 0.08 + index % 2 * 0.2), 0, width), darker(colour, 0.6), 0.5)
            + brush(self.column(min(1, across + 0.06), 0.3, 0.95), lighter(colour), width * 0.4, 0.4)
            for index, across in enumerate(acrosses)
        )

    def band(self, top: float, bottom: float, colour: str) -> str:
        """An inked stripe of trim."""
        stripe = self.panel(-0.03, 1.03, top, bottom)
        return flat(stripe, colour) + line(self.row(top), INK, 2) + line(self.row(bottom), INK, 2)


_FINGERS: dict[Grip, tuple[str, ...]] = {
    "open": ("10,-8 16,-21 25,-28", "22,-8 37,-16 48,-19", "24,-2 41,-4 54,-3", "22,7 37,11 47,15"),
    "claw": ("10,-8 18,-24 30,-27", "22,-8 40,-20 53,-13", "24,0 45,-5 56,5", "22,7 39,11 46,22"),
    "limp": ("10,-7 22,-14 31,-13", "22,-5 37,-3 46,4", "22,2 35,6 42,14", "18,7 28,13 32,20"),
    "point": ("10,-7 18,-18 26,-20", "22,-6 40,-8 56,-9", "22,2 33,2 32,5", "20,9 30,10 28,12"),
}


def hand(grip: Grip, skin: str, slender: bool = False) -> str:
    """A hand reaching right from a wrist at the origin. A fist closes on an upright shaft at x=20."""
    if grip == "fist":
        knuckles = [tube(f"20,{y} {32 - abs(y) * 0.2},{y}", 9.5) for y in (-8, 1, 10)]
        creases = brush("21,-3.5 36,-3.5|21,5.5 36,5.5", darker(skin, 0.75), 2.4)
        palm = part([oval(14, 0, 17, 15), *knuckles], skin, creases, shade=SKIN_SHADE, drop=3)
        return palm + part(tube("9,-10 19,-16 29,-14", 11, 9), skin, ink=1.9, shade=SKIN_SHADE, drop=0)
    widths = (9, 7.5, 4.5) if slender else (12, 10, 9)
    fingers = [tube(finger, *widths) for finger in _FINGERS[grip]]
    palm_line = brush("13,-7 18,0 15,8", darker(skin, 0.5), 2)
    shapes = [oval(14, 0, 17, 11.5 if slender else 13.5), *fingers]
    return part(shapes, skin, palm_line, depth=3.5, shade=SKIN_SHADE, drop=3)


def wrist(spine: str, turn: float | None = None, scale: float = 1) -> Joint:
    """The end of an arm, pointing along it unless `turn` gives another angle."""
    *_, before, end = along(spine, 12)
    heading = math.degrees(cmath.phase(end - before))
    return Joint(end.real, end.imag, heading if turn is None else turn, scale)


def hand_on(arm: str, grip: Grip, skin: str, scale: float = 1, slender: bool = False) -> str:
    """A hand at the end of an arm, thumb uppermost whichever way it points."""
    joint = wrist(arm, scale=scale)
    drawn = hand(grip, skin, slender)
    return joint(place(0, 0, drawn, turn=180, flip=True) if abs(joint.turn) > 100 else drawn)


def limb(spine: str, colour: str, *widths: float, cuff: str | None = None, shade: str = SHADE) -> str:
    """An arm or leg through shoulder, elbow and wrist, with an optional cuff at its end."""
    drawn = part(tube(spine, *widths), colour, depth=max(widths) * 0.24, shade=shade)
    if cuff is None:
        return drawn
    half = widths[-1] / 2 + 3
    band = f"-10,{-half}! 7,{-half - 2}! 11,0 7,{half + 2}! -10,{half}! -7,0"
    return drawn + wrist(spine)(part(band, cuff, ink=2.2, drop=3))


def sleeve(spine: str, colour: str, trim: str = GOLD, width: float = 40, mouth: float = 76) -> str:
    """A bell sleeve through shoulder, elbow and wrist. Draw the hand after it."""
    end = wrist(spine)
    shoulder = points(spine)[0]
    # The cloth hangs below the wrist, whichever way the arm points.
    droop = mouth * 0.22 * math.cos(math.radians(end.turn))
    centres = along(spine, 7)
    sunk = spell(spot + polar(droop * (i / 6) ** 2, end.turn + 90) for i, spot in enumerate(centres))
    cuff = wrist(sunk)
    profile = (width, width * 1.08, width * 0.7 + mouth * 0.36, mouth)
    cloth = [tube(sunk, *profile, rounded=False), oval(shoulder.real, shoulder.imag, width / 2)]
    creases = cuff(brush("-62,4 -40,12 -20,22|-56,-8 -38,-9 -20,-14", darker(colour, 0.6), 5, 0.6))
    band = cuff(line(f"-7,{-mouth} -7,{mouth}", INK, 24), line(f"-7,{-mouth} -7,{mouth}", trim, 20))
    opening = part(oval(0, 0, 8, mouth / 2 - 1), darker(colour, 0.7), ink=2, drop=0, rim=trim)
    return part(cloth, colour, creases, band, depth=width * 0.3) + cuff(opening)


def boot(colour: str, curl: float = 0) -> str:
    """A shoe pointing right, its heel on the origin. `curl` lifts the toe."""
    toe = f"44,-17 {58 + curl * 0.5},{-10 - curl}! 52,-2"
    shape = f"-15,-42! 15,-42! 20,-24 {toe} 30,0 -16,0! -18,-18"
    return part(shape, colour, line("-18,-2 30,-2 56,-5", darker(colour, 0.55), 6), depth=6)


def dizzy(x: float, y: float, radius: float = 55) -> str:
    """Stars circling a beaten head."""
    orbit = line(oval(x, y, radius, radius * 0.28), GOLD, 2.5, 0.6, dash="34 14")
    spots = ((-0.9, 0.08, 11), (0.15, 0.28, 14), (0.85, -0.16, 9))
    stars = (part(star(x + u * radius, y + v * radius, size), GOLD, ink=1.5, drop=0) for u, v, size in spots)
    return light(orbit, *stars)


def impact(x: float, y: float, colour: str = "#fff0b8") -> str:
    """Streaks fanning right from where a blow landed."""
    streaks = (
        flat(tube(spell(complex(x, y) + polar(r, angle) for r in (26, reach)), 1, 9, 2), colour)
        for angle, reach in ((-62, 62), (-28, 80), (6, 64), (40, 74))
    )
    return light(*streaks)
