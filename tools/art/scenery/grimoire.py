"""The grimoire, open on a desk. Its pages stay pale and plain, since the game writes on them."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.kit import INK, clip, mix
from tools.art.scenery.fittings import DARK_GILT, LEAF_GILT, bracket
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
from tools.art.scenery.motifs import magic_circle, motes
from tools.art.scenery.painting import Lamp, Painting

SPINE = 640
SEPIA = "#7c4a2c"
VINE = (
    "M0 40C0 12 10 0 40 0C54 0 54 16 44 16C37 16 37 8 42 8M0 40C0 54 16 54 16 44"
    "C16 37 8 37 8 42M50 2Q68 -3 84 3Q68 9 54 5M2 50Q-3 68 3 84Q9 68 5 54"
)


def _leaf(depth: float) -> str:
    """The left page, or the one that lies `depth` below it."""
    edge, top, foot = 62 - depth * 1.25, 82 + depth * 0.3, 630 + depth
    return (
        f"M{SPINE} {top + 12}C590 {top - 8} 500 {top - 6} 400 {top - 3}S160 {top + 3} {edge} {top}"
        f"Q{edge - 3} 360 {edge} {foot}C160 {foot + 3} 300 {foot - 1} 400 {foot - 4}"
        f"S590 {foot - 8} {SPINE} {638 + depth * 0.5}Z"
    )


def _desk(scene: Painting) -> None:
    scene.draw(path(box(0, 0, 1280, 720), down("#3c2430", "#4c2c2c", "#38202a")))
    rings = np.sin(scene.y * 0.7 + 9 * scene.noise(420, 46, 2, 3))
    scene.colour *= (1 + 0.06 * rings + 0.09 * scene.noise(140, 2, 3, 3))[..., None]
    scene.draw(line("M0 40H1280M0 260H1280M0 480H1280M0 690H1280", "#180c16", 2, opacity=0.7))


def _cover() -> str:
    boards = box(26, 70, 1228, 584, 14)
    corner = place(bracket(), 22, 66, 1.9)
    corners = corner + group(corner, transform="translate(0 724) scale(1 -1)")
    return group(
        inked(boards, down("#7c2440", "#5c1834", "#48142c"), 2),
        line(box(33, 76, 1214, 572, 9), "#d8a444", 1, stroke_dasharray="5 4", opacity=0.8),
        inked(box(596, 66, 88, 593, 10), across("#38102a", "#7c2440", "#38102a"), 1.5),
        mirrored(corners, SPINE),
    )


def _pages(rng: Random) -> str:
    edges = (
        inked(_leaf(depth), mix("#e4cc98", "#b08c58", rng.random() * 0.6 + depth / 40), 0.5, "#6a4428")
        for depth in range(14, 0, -2)
    )
    paper = across("#e0c490", *["#f4e4bc"] * 2, *["#f8ecca"] * 7, "#fcf2d6", "#ecd8a8", "#b89464")
    return mirrored(group(*edges, inked(_leaf(0), paper, 0.7, "#6a4428")), SPINE)


def _decoration(rng: Random) -> str:
    corner = place(line(VINE, SEPIA, 2) + path(sparkle(17, 17, 7), "#b02838"), 72, 93, 0.6)
    corners = corner + group(corner, transform="translate(0 713) scale(1 -1)")
    margins = line("M72 152V560", SEPIA, 0.8)
    spots = (
        path(
            oval(rng.uniform(60, 1220), rng.choice((96, 616)) + rng.uniform(-14, 14), rng.uniform(0.5, 2)),
            SEPIA,
        )
        for _ in range(36)
    )
    return group(
        group(mirrored(corners + margins, SPINE), opacity=0.6),
        group(*spots, opacity=0.2),
        group(magic_circle(932, 366, 200, SEPIA, 1.2), opacity=0.055),
        line(f"M{SPINE} 95V637", "#4a2c18", 1.6),
        line(f"M{SPINE} 150V590", "#f0e0b8", 1.6, stroke_dasharray="30 52"),
    )


def _bookmark() -> str:
    cloth = "M630 636Q626 668 606 700L622 695L629 712Q648 676 650 636Z"
    return inked(cloth, across("#7c1428", "#c8384c", "#8c1c30"), 1)


def _quill_and_ink() -> str:
    vane = "M40 0Q90 -30 250 -8Q226 -4 214 2L222 4Q180 20 140 14L146 19Q80 22 40 0Z"
    barbs = "".join(f"M{x} 0l18 -18M{x} 0l16 18" for x in range(50, 230, 9))
    quill = group(
        place(path(vane, "#0a0512", opacity=0.4), 3, 6),
        inked(vane, across("#fff8e8", "#d8ccf4", "#6a4cc8"), 1),
        clip(vane, line(barbs, "#46328a", 0.6, opacity=0.4)),
        line("M0 0H60Q160 1 240 -7", "#fff3d0", 2),
        inked("M-20 0L2 -4H12V4H2Z", LEAF_GILT, 0.8, DARK_GILT),
    )
    pot = group(
        path(oval(4, 6, 36), "#0a0512", opacity=0.5),
        inked(oval(0, 0, 34), outward("#6a7ae0", "#28307c", "#141840", focus=(0.3, 0.25), reach=0.8), 1.5),
        inked(oval(0, 0, 18), LEAF_GILT, 1.2, DARK_GILT),
        inked(oval(0, 0, 12), INK, 1, DARK_GILT),
        line("M-26 -8Q-22 -22 -8 -27M-7 -3Q-5 -7 -1 -8", "#ffffff", 2, opacity=0.6),
    )
    return place(quill, 900, 700, 1, -5) + place(pot, 1210, 692)


def draw() -> Image.Image:
    rng, scene = Random(5), Painting()
    _desk(scene)
    scene.draw(path(box(20, 72, 1240, 596, 20), "#08040e"), blur=9)
    scene.draw(_cover(), mottle=0.12)
    scene.draw(path(box(44, 84, 1192, 564), "#14060c"), blur=3)
    scene.draw(_bookmark(), _pages(rng), mottle=0.022)
    scene.draw(_decoration(rng), _quill_and_ink())
    scene.illuminate("#dcd0d4", Lamp(560, 260, 900, "#ffe8c0", 0.17))
    scene.shine(motes(rng, 14, 6, 60, "#ffe0a0", 0.8))
    return scene.finish(bloom=0, vignette=0.1, centre=360)
