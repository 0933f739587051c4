"""The carved desk along the bottom of a duel. It stays dark and calm, since tiles and text lie on it."""

import numpy as np
from PIL import Image

from tools.art.scenery.markup import (
    across,
    box,
    down,
    group,
    inked,
    line,
    mirrored,
    outward,
    oval,
    path,
    place,
    sparkle,
)
from tools.art.scenery.painting import Lamp, Painting

WIDTH, HEIGHT = 1280, 256
GILT = down("#fff0b8", "#e9b94f", "#b07a2c", "#6a4018")
SCROLL = (
    "M0 46C0 14 10 0 44 0C62 0 62 22 48 22C38 22 38 11 46 11M0 46C0 64 22 64 22 50"
    "C22 41 11 41 11 48M58 3Q80 -2 96 6Q78 14 62 8M3 60Q-2 82 6 98Q14 80 8 64"
)


def _carved(outline: str, width: float) -> str:
    return place(line(outline, "#b07a4c", width, opacity=0.6), 0, 1.2) + line(
        outline, "#140a14", width, opacity=0.8
    )


def _trim() -> str:
    beads = (path(oval(x, 11.5, 2.6, 1.9), down("#c8933c", "#4a2a18")) for x in range(4, WIDTH, 8))
    bracket = inked(
        "M0 0H74Q72 12 56 13Q34 12 28 26Q14 32 13 52Q12 66 0 68Z",
        across("#b07a2c", "#e0b050", "#a06c28"),
        1,
        "#2a1410",
    )
    stud = inked(
        oval(14, 16, 5.5),
        outward("#c0b0ff", "#5a3fc0", "#241860", focus=(0.35, 0.3), reach=0.7),
        1.4,
        "#5a3414",
    )
    return group(
        path(box(0, 14, WIDTH, 20), down("#0a0512c0", "#0a051200")),
        path(box(0, 0, WIDTH, 15), "#20101a"),
        *beads,
        path(box(0, 1, WIDTH, 7), GILT),
        mirrored(place(bracket + line("M26 7H58M6 30V54", "#6a4018", 1.2) + stud, 0, 1, 0.62), WIDTH / 2),
    )


def draw() -> Image.Image:
    desk = Painting(WIDTH, HEIGHT)
    desk.draw(path(box(0, 0, WIDTH, HEIGHT), down("#42282e", "#35202b", "#281826")))
    rings = np.sin(desk.y * 0.9 + 9 * desk.noise(420, 46, 2, 3))
    desk.colour *= (1 + 0.045 * rings + 0.07 * desk.noise(120, 1.6, 3, 3) + 0.06 * desk.noise(500, 30, 4))[
        ..., None
    ]
    corner = place(_carved(SCROLL, 2.6), 22, 34, 0.8)
    corners = corner + group(corner, transform="translate(0 270) scale(1 -1)")
    inlay = box(12, 24, WIDTH - 24, HEIGHT - 34, 10)
    desk.draw(
        _carved(inlay, 3),
        line(inlay, "#b07a2c", 0.8, opacity=0.55),
        mirrored(corners + _carved(sparkle(26, 135, 7), 1.6), WIDTH / 2),
    )
    desk.draw(_trim(), mottle=0.05)
    desk.illuminate("#c4bcd0", Lamp(WIDTH / 2, 50, 520, "#ffe0c0", 0.28, 0.4))
    return desk.finish(bloom=0.1, vignette=0.22, centre=60)
