"""Things that more than one picture shows."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tools.art.kit import clip, mix
from tools.art.scenery.markup import (
    Point,
    blurred,
    box,
    down,
    group,
    line,
    outward,
    oval,
    path,
    place,
    polar,
    polygon,
    polyline,
    sparkle,
)

# An invented script, so that no glyph carries a meaning from the real world.
RUNES = (
    "M2 -6A6 6 0 1 0 2 6M2 0h0.1",
    "M-4 -6H4M0 -6V1A2.5 2.5 0 1 0 0.1 1",
    "M-4 6V-2A4 4 0 0 1 4 -2V6M0 1h0.1",
    "M0 -6L5 5H-5ZM0 1.5h0.1",
    "M-4 -6Q6 -5 -1 0Q7 4 -4 6",
    "M-4 -5Q0 -8 3 -4Q4 0 -1 1V6M-4 4H3",
    "M-4 -5V1A4 4 0 0 0 4 1V-1M3 -5h0.1",
    "M-5 -3Q-2 -7 0 -3T5 -3M-5 3Q-2 -1 0 3T5 3",
)


def magic_circle(x: float, y: float, radius: float, colour: str, width: float) -> str:
    rings = "".join(oval(0, 0, ring) for ring in (120, 94, 88, 42))
    heptagram = polygon(polar(0, 0, 88, i * 720 / 7) for i in range(7))
    script = (
        place(line(RUNES[i * 3 % 8], colour, width), *polar(0, 0, 107, i * 15), 1.1, i * 15)
        for i in range(24)
    )
    drawing = group(line(rings + heptagram, colour, width), *script, path(sparkle(0, 0, 34), colour))
    return place(drawing, x, y, radius / 120)


def jagged(rng: Random, corners: Sequence[Point], sway: Point, depth: int = 4) -> list[Point]:
    """Roughen a line by nudging its midpoints, half as far at each depth."""
    points = list(corners)
    for level in range(depth):
        rougher = [points[0]]
        for (x0, y0), (x1, y1) in pairwise(points):
            dx, dy = (rng.uniform(-reach, reach) * 0.55**level for reach in sway)
            rougher += [((x0 + x1) / 2 + dx, (y0 + y1) / 2 + dy), (x1, y1)]
        points = rougher
    return points


def forked_bolt(rng: Random, start: Point, end: Point, sway: float, width: float, colour: str) -> str:
    steps = [
        (
            start[0] + (end[0] - start[0]) * i / 4 + (0 < i < 4) * (-1) ** i * sway * 0.35,
            start[1] + (end[1] - start[1]) * i / 4,
        )
        for i in range(5)
    ]
    trunk = jagged(rng, steps, (sway * 0.8, sway * 0.3), depth=3)
    drop = (end[1] - start[1]) / 4
    forks = (
        polyline(
            jagged(rng, [trunk[i], (start[0] + side * sway * 1.2, trunk[i][1] + drop)], (sway * 0.4, 4), 3)
        )
        for i, side in ((5, 1), (12, -1), (20, 1))
    )
    return line(polyline(trunk), colour, width) + line("".join(forks), colour, width * 0.4)


def stars(rng: Random, count: int, horizon: float) -> str:
    """Stars that thin out towards the horizon."""
    parts = []
    for index in range(count):
        x, y = rng.uniform(0, 1280), rng.uniform(0, horizon)
        shape = sparkle(x, y, rng.uniform(3, 6)) if index % 28 == 0 else oval(x, y, rng.uniform(0.35, 1.1))
        colour = rng.choice(("#ffffff", "#cfd8ff", "#ffe9c0"))
        parts.append(path(shape, colour, opacity=rng.uniform(0.4, 1) * (1 - y / horizon)))
    return group(*parts)


def moon(x: float, y: float, radius: float, light: str, shade: str) -> str:
    disc = oval(0, 0, 50)
    seas = (
        oval(-16, -16, 16, 12)
        + oval(6, -24, 10, 8)
        + oval(-26, 8, 10, 14)
        + oval(20, -4, 12, 10)
        + oval(-6, 22, 9, 6)
    )
    craters = oval(24, 24, 6) + oval(6, 36, 3.5) + oval(34, -16, 4) + oval(2, 6, 3) + oval(-22, 30, 4)
    face = clip(disc, blurred(1.6, path(seas, shade, opacity=0.5)), path(craters, shade, opacity=0.45))
    return place(
        path(disc, outward(light, light, mix(light, shade, 0.7), focus=(0.58, 0.4), reach=0.62)) + face,
        x,
        y,
        radius / 50,
    )


def halo(x: float, y: float, radius: float, colour: str) -> str:
    return path(oval(x, y, radius), outward(colour + "c0", colour + "48", colour + "16", colour + "00"))


def motes(rng: Random, count: int, top: float, bottom: float, colour: str, size: float = 1) -> str:
    """Specks of light in the air: dust, embers or fireflies."""
    specks = (
        (rng.uniform(0, 1280), rng.uniform(top, bottom), rng.uniform(0.4, 1.2) * size) for _ in range(count)
    )
    return "".join(
        halo(x, y, r * 7, colour) + path(oval(x, y, r), mix(colour, "#ffffff", 0.6)) for x, y, r in specks
    )


def masonry(
    rng: Random, outline: str, area: tuple[float, float, float, float], course: float, dark: str, light: str
) -> str:
    """Fill an outline with courses of stone; `area` is its left, top, right and bottom."""
    left, top, right, bottom = area
    stones = [path(outline, mix(dark, "#100a20", 0.5))]
    for row in range(math.ceil((bottom - top) / course)):
        x, y = left - rng.uniform(0, course * 2), top + row * course
        while x < right:
            width, tone = course * rng.uniform(1.5, 2.6), mix(dark, light, rng.random())
            face = down(mix(tone, "#ffffff", 0.16), tone, tone, tone, mix(tone, dark, 0.8))
            stones.append(path(box(x, y, width - course * 0.07, course * 0.93, course * 0.14), face))
            x += width
    return clip(outline, *stones)


def cloud(rng: Random, x: float, y: float, width: float, height: float, tones: tuple[str, str, str]) -> str:
    """A heap of puffs standing on `y`. `tones` are its lit edge, its body and its shadow."""
    lit, body, shadow = tones
    puffs = oval(x, y, width * 0.58, height * 0.2)
    for _ in range(34):
        along = rng.uniform(-1, 1)
        rise = (1 - abs(along)) ** 1.2 * height
        radius = rng.uniform(0.12, 0.3) * (rise + height * 0.45)
        puffs += oval(x + along * width / 2, y - rise * rng.uniform(0.25, 0.75), radius * 1.35, radius)
    away = (x - 640) / 640 * height * 0.08
    inner = place(path(puffs, down(body, mix(body, shadow, 0.7), shadow)), away, height * 0.09)
    return path(puffs, down(lit, mix(lit, body, 0.4), shadow)) + clip(puffs, blurred(height * 0.035, inner))


def grass(rng: Random, x: float, y: float, height: float, colour: str) -> str:
    blades = ""
    for blade in range(-3, 4):
        tall, lean = height * rng.uniform(0.5, 1), (blade * 0.17 + rng.uniform(-0.1, 0.1)) * height
        root, width = x + blade * height * 0.07, height * 0.11
        blades += f"M{root} {y - abs(blade) * height * 0.05}q0 {-tall * 0.6} {lean} {-tall}"
        blades += f"q{width - lean} {tall * 0.45} {width - lean} {tall}Z"
    return path(blades, colour)
