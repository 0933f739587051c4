"""Geometry for drawing: smooth curves through points, written as SVG path data.

An outline is a list of points, "10,0 40,30! 0,60", that a smooth curve passes through; `!` marks a corner.
Text that starts with "M" is taken as SVG path data instead, in absolute coordinates.
"""

import math
import re
from collections.abc import Iterable, Sequence

import numpy as np


def points(outline: str) -> list[complex]:
    """Every coordinate pair in an outline, as x + yj."""
    numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", outline)]
    return [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def spell(spots: Iterable[complex], corners: bool = False) -> str:
    """Points written as an outline."""
    return " ".join(f"{spot.real:.1f},{spot.imag:.1f}{'!' * corners}" for spot in spots)


def polar(radius: float, degrees: float) -> complex:
    """An offset at an angle clockwise from the right."""
    return radius * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def _segments(outline: str, closed: bool) -> list[tuple[complex, complex, complex, complex]]:
    spots = points(outline)
    count = len(spots)
    headings = []
    for index, word in enumerate(outline.split()):
        before, after = spots[index] - spots[index - 1], spots[(index + 1) % count] - spots[index]
        sharp = word.endswith("!") or (not closed and index in (0, count - 1))
        bisector = before / (abs(before) or 1) + after / (abs(after) or 1)
        headings.append(0j if sharp else bisector / (abs(bisector) or 1))
    segments = []
    for index in range(count if closed else count - 1):
        start, end = spots[index], spots[(index + 1) % count]
        reach = abs(end - start) * 0.36
        leave, arrive = start + headings[index] * reach, end - headings[(index + 1) % count] * reach
        # Aiming a corner's handle at the other handle makes one even arc.
        if leave == start:
            leave = (start + arrive) / 2
        if arrive == end:
            arrive = (end + leave) / 2
        segments.append((start, leave, arrive, end))
    return segments


def path(outline: str, closed: bool = True) -> str:
    """SVG path data for an outline."""
    if outline.startswith("M"):
        return outline
    segments = _segments(outline, closed)
    curves = "".join(f" C{spell(segment[1:])}" for segment in segments)
    return f"M{spell(segments[0][:1])}{curves}{' Z' * closed}"


def along(outline: str, count: int) -> list[complex]:
    """Evenly spaced points on an open curve, both ends included."""
    t = np.linspace(0, 1, 16)
    dense = np.concatenate(
        [
            (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            for a, b, c, d in _segments(outline, closed=False)
        ]
    )
    travelled = np.concatenate([[0], np.cumsum(np.abs(np.diff(dense)))])
    return [complex(spot) for spot in np.interp(np.linspace(0, travelled[-1], count), travelled, dense)]


def tube(spine: str, *widths: float, rounded: bool = True) -> str:
    """A limb, lock or ribbon around an open curve, its widths spread evenly from end to end."""
    steps = 16 * len(points(spine))
    centres = np.array(along(spine, steps))
    heading = np.gradient(centres)
    heading /= np.abs(heading)
    radii = np.interp(np.linspace(0, 1, steps), np.linspace(0, 1, len(widths)), widths) / 2
    side = heading * 1j * radii
    cap = [polar(1, -angle) for angle in range(20, 180, 20)] if rounded else []
    edge = [
        *(centres + side),
        *(centres[-1] + side[-1] * turn for turn in cap),
        *(centres - side)[::-1],
        *(centres[0] - side[0] * turn for turn in cap),
    ]
    return f"M{spell(edge)} Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = rx if ry is None else ry
    ring = (polar(1, angle) for angle in range(0, 360, 30))
    return path(spell(complex(x + spot.real * rx, y + spot.imag * ry) for spot in ring))


def box(x: float, y: float, width: float, height: float) -> str:
    return polygon(f"{x},{y} {x + width},{y} {x + width},{y + height} {x},{y + height}")


def polygon(outline: str) -> str:
    """Straight edges between the points."""
    return f"M{spell(points(outline))} Z"


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.45) -> str:
    spots = (
        complex(x, y) + polar(radius * (waist if index % 2 else 1), index * 180 / tips - 90)
        for index in range(tips * 2)
    )
    return polygon(spell(spots))


def extent(shapes: Sequence[str]) -> tuple[complex, complex]:
    """The top left and bottom right corners of a box around the shapes."""
    spots = [spot for shape in shapes for spot in points(shape)]
    xs, ys = [spot.real for spot in spots], [spot.imag for spot in spots]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))
