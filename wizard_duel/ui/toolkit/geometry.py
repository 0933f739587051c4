"""Views are laid out on a 1280 × 720 page, with y running down. The canvas fits it to the window."""

import math
from typing import NamedTuple

WIDTH = 1280
HEIGHT = 720

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def overlap(self, other: "Box") -> float:
        """The area that the two have in common."""
        across = min(self.right, other.right) - max(self.x, other.x)
        return max(across, 0) * max(min(self.bottom, other.bottom) - max(self.y, other.y), 0)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def strip(self, top: float, height: float) -> "Box":
        """A full-width band, `top` below this box's top."""
        return Box(self.x, self.y + top, self.width, height)

    def columns(self, count: int, gap: float) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, count: int, gap: float) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / count
        return [Box(self.x, self.y + n * (height + gap), self.width, height) for n in range(count)]

    def grid(self, columns: int, rows: int, gap: float) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


PAGE = Box(0, 0, WIDTH, HEIGHT)


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def easing_share(rate: float, seconds: float) -> float:
    """The share of a gap to close in this time, such that motion is the same at any frame rate."""
    return 1 - math.exp(-rate * seconds)
