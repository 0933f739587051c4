"""The title's backdrop: the Tower on its crag, over a lake at night."""

import math
from collections.abc import Sequence
from itertools import chain, pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.kit import INK, clip, mix
from tools.art.scenery.markup import (
    GOLD,
    Point,
    across,
    arch,
    box,
    down,
    group,
    inked,
    line,
    oval,
    path,
    place,
    polygon,
    polyline,
    rim_lit,
    sparkle,
)
from tools.art.scenery.motifs import cloud, grass, halo, jagged, masonry, moon, motes, stars
from tools.art.scenery.painting import Lamp, Painting

MOON = (1104, 196)
SHORE, GROUND = 560, 680
TOWER = (1066, 520)
FAR_RANGE = (
    (-20, 470), (110, 392), (230, 470), (370, 420), (500, 496), (640, 452),
    (740, 486), (860, 396), (1000, 470), (1220, 388), (1300, 440),
)  # fmt: skip
NEAR_RANGE = (
    (-20, 500), (40, 462), (190, 524), (290, 494), (520, 552),
    (800, 506), (900, 530), (1160, 470), (1300, 520),
)  # fmt: skip
ROUNDING = across("#120b2c70", "#120b2c90", "#120b2c60", "#120b2c10", "#c8ccff70")


def _mountains(rng: Random, skyline: Sequence[Point], shade: str, lit: str) -> str:
    """`skyline` alternates between passes and peaks; the moon lights each peak's right face."""
    slopes = [
        jagged(rng, [a, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2 + 8), b], (5, 11), 3)
        for a, b in pairwise(skyline)
    ]
    outline = polygon([*chain(*slopes), (1300, SHORE), (-20, SHORE)])
    faces = []
    for slope in slopes[1::2]:
        x, y = slope[0]
        spur = jagged(
            rng, [(x, y), (x - 6, y + 26), (x + 18, y + 44), (x + 4, y + 74), (x + 60, SHORE)], (9, 3), 2
        )
        faces.append(
            path(
                polygon([*spur, (slope[-1][0] + 70, SHORE), *slope[::-1]]),
                down(lit, mix(lit, shade, 0.75), shade),
            )
        )
        for left, top in slope[3:14:3]:
            gully = jagged(
                rng,
                [(left, top + 4), (left + 22, top + 60), (left + 2, top + 34), (left, top + 4)],
                (5, 2),
                2,
            )
            faces.append(path(polygon(gully), shade, opacity=0.55))
    return path(outline, shade) + clip(outline, *faces)


def pine(rng: Random, x: float, y: float, height: float) -> str:
    tiers = max(5, int(height / 16))
    sides: list[list[Point]] = []
    for side in (1, -1):
        edge: list[Point] = []
        for tier in range(1, tiers + 1):
            reach, level = (
                side * height * 0.23 * tier / tiers * rng.uniform(0.8, 1.15),
                y - height * (1 - 0.92 * tier / tiers),
            )
            edge += [
                (x + reach * 0.62, level - height / tiers * 0.4),
                (x + reach, level),
                (x + reach * 0.42, level - 1),
            ]
        sides.append(
            [*edge, (x + side * height * 0.02, y - height * 0.08), (x + side * height * 0.02, y + 6)]
        )
    return polygon([(x, y - height), *sides[0], *sides[1][::-1]])


def _window(x: float, y: float, half: float) -> str:
    pane = arch(x, y, half, y + half * 3.6)
    bars = line(f"M{x} {y}v{half * 3.6}M{x - half} {y + half * 1.9}h{2 * half}", "#6a3a2a", half * 0.18)
    return (
        halo(x, y + half * 2, half * 7, "#ffab45")
        + line(pane, "#6f649c", 4)
        + inked(pane, down("#fff3c0", "#ffab45"))
        + bars
    )


def _storey(rng: Random, x: float, top: float, bottom: float, half: float) -> str:
    drum = (
        f"M{x - half} {top}H{x + half}L{x + half * 1.1} {bottom}Q{x} {bottom + 8} {x - half * 1.1} {bottom}Z"
    )
    return masonry(
        rng, drum, (x - half * 1.1, top, x + half * 1.1, bottom + 8), 8, "#453c78", "#635896"
    ) + inked(drum, ROUNDING)


def _gallery(x: float, y: float, half: float) -> str:
    merlons = "".join(box(x - half + i * half * 0.36, y - 8, half * 0.2, 9) for i in range(6))
    walk = f"M{x - half} {y}H{x + half}V{y + 10}L{x + half - 9} {y + 22}H{x - half + 9}L{x - half} {y + 10}Z"
    corbels = "".join(arch(x + i * half * 0.27, y + 11, half * 0.08, y + 22) for i in range(-3, 4))
    return inked(merlons + walk, across("#372e66", "#3f3670", "#5c528f", "#a8a4dc"), 1) + path(
        corbels, "#1e1642"
    )


def _roof(x: float, eaves: float, half: float, height: float) -> str:
    tip, waist = f"{x + half * 0.16} {eaves - height}", eaves - height * 0.35
    hem = f"Q{x} {eaves + 9} {x - half} {eaves}"
    cone = f"M{x - half} {eaves}Q{x - half * 0.2} {waist} {tip}"
    cone += f"Q{x + half * 0.25} {waist} {x + half} {eaves}{hem}Z"
    slates = "".join(f"M{x - half} {y}q{half} 9 {2 * half} 0" for y in np.arange(eaves - height, eaves, 7))
    return group(
        inked(cone, across("#2c1850", "#47226a", "#7a3a8c", "#e0a0d8")),
        clip(cone, line(slates, INK, 0.8, opacity=0.45)),
        line(f"M{x + half} {eaves}{hem}M{tip}v-9", "#c8933c", 1.8),
    )


def _door() -> str:
    opening = arch(-10, -46, 14, 6)
    leaves = inked("M-24 6V-30L-16 -38V4ZM4 6V-30L-4 -38V4Z", "#6a3a2a", 0.8)
    frame = line(opening, INK, 8) + line(opening, "#7a6ca4", 6)
    return (
        frame
        + inked(opening, down("#ffab45", "#fff3c0"))
        + clip(opening, leaves)
        + halo(-10, -10, 70, "#ffab45")
    )


def tower(rng: Random) -> str:
    def turret(x: float, top: float, bottom: float, half: float, anchor: float) -> str:
        corbel = inked(
            f"M{x - half * 1.1} {bottom}Q{x - half * 0.6} {bottom + 22} {anchor} {bottom + 40}"
            f"Q{x + half * 0.8} {bottom + 18} {x + half * 1.1} {bottom}Z",
            across("#292055", "#4a4080"),
        )
        return (
            corbel
            + _storey(rng, x, top, bottom, half)
            + _roof(x, top, half * 1.5, half * 3.8)
            + _window(x, top + 16, 4)
        )

    windows = ((0, -336, 7), (-12, -256, 5), (12, -216, 5), (-20, -142, 5.5), (18, -112, 5.5), (78, -66, 4.5))
    return group(
        _storey(rng, 76, -86, 6, 24),
        _roof(76, -86, 33, 66),
        turret(-56, -250, -200, 16, -34),
        turret(50, -296, -252, 13, 30),
        _storey(rng, 0, -350, -280, 27),
        _roof(0, -350, 44, 104),
        _storey(rng, 0, -280, -160, 36),
        _gallery(0, -292, 44),
        _storey(rng, 0, -160, 4, 48),
        _gallery(0, -176, 58),
        *(_window(*window) for window in windows),
        _door(),
        halo(7, -470, 60, "#ffd27a"),
        path(sparkle(7, -470, 19), "#fff3c0"),
    )


def _rock(rng: Random, x: float, top: float, half: float) -> str:
    """A flat-topped column of stone, with a moonlit facet and a cap of moss."""
    left, right = (x - half, top + rng.uniform(2, 9)), (x + half, top + rng.uniform(2, 9))
    foot = half + (700 - top) * 0.13
    outline = polygon(jagged(rng, [(x - foot, 700), left, (x, top), right, (x + foot, 700)], (6, 2), 3))
    edge = jagged(rng, [(x + half * 0.3, top), (x + foot * 0.4, 700)], (12, 0))
    facet = path(polygon([*edge, (x + foot + 9, 700), (x + foot, top)]), down("#575098", "#241d4e"))
    cracks = "".join(
        polyline(jagged(rng, [(x - foot, y), (x + rng.uniform(0, half), y + 8)], (4, 5), 3))
        for y in np.arange(top + 26, 690, 31)
    )
    moss = polygon(
        [
            (x + foot, top - 5),
            (x - foot, top - 5),
            *jagged(rng, [(x - foot, top + 13), (x + foot, top + 13)], (2, 12)),
        ]
    )
    details = clip(
        outline, facet, line(cracks, "#141030", 1, opacity=0.6), path(moss, down("#5c74a0", "#2c3c64"))
    )
    return path(outline, down("#332b66", "#171234")) + details + line(outline, "#141030", 1.2)


def _crag(rng: Random) -> str:
    back = ((1216, 548, 36), (984, 540, 26), (1140, 516, 52), (1052, 514, 58))
    front = (
        (944, 584, 26),
        (1180, 590, 34),
        (1268, 596, 34),
        (1120, 630, 28),
        (900, 632, 28),
        (984, 640, 24),
    )
    steps = []
    for index in range(30):
        x, y, half = 1056 - 26 * math.sin(index / 4.4), 526 + index * 5.3, 13 + index * 0.42
        tread = mix("#c89470", "#565090", min(1, index / 9))
        steps.append(
            inked(box(x - half, y, 2 * half, 8, 1.5), down(tread, "#2a2358", "#2a2358"), 0.7, "#141030")
        )
    lanterns = (
        line(f"M{x} {y}v-20", INK, 1.8)
        + halo(x, y - 23, 40, "#ffab45")
        + inked(arch(x, y - 28, 3.2, y - 19), "#ffe9a8", 0.9)
        for x, y in ((1012, 566), (1102, 634), (1022, 678))
    )
    return group(*(_rock(rng, *rock) for rock in (*back, *front)), *steps, *lanterns)


def _sky(rng: Random, scene: Painting) -> None:
    scene.draw(path(box(0, 0, 1280, 720), down("#100c2c", "#1d1748", "#342868", "#6a4488", "#2c2560")))
    galaxy = np.exp(-(((scene.y - 330 + scene.x * 0.36) / 85) ** 2))
    scene.wash("#6a58c0", galaxy * (0.2 + 0.15 * scene.noise(130, 80, 9, 6)))
    scene.draw(stars(rng, 800, 480))
    scene.glow(Lamp(*MOON, 230, "#9aa0ff", 0.75))
    scene.draw(moon(*MOON, 118, "#fffaea", "#bcb8dc"), mottle=0.025)
    for heap in ((1230, 300, 300, 52), (900, 330, 260, 40), (1120, 352, 380, 44), (90, 380, 380, 44)):
        lining = mix("#c8c0f0", "#5c4c98", abs(heap[0] - MOON[0]) / 1100)
        scene.draw(cloud(rng, *heap, (lining, "#54448e", "#44357a")), ragged=2, blur=0.8)


def _valley(rng: Random, scene: Painting) -> None:
    scene.draw(_mountains(rng, FAR_RANGE, "#3a2f72", "#8276c0"), mottle=0.04)
    scene.mist("#7a549c", 520, 44, 0.5, seed=1)
    scene.draw(_mountains(rng, NEAR_RANGE, "#29225a", "#4c428c"), mottle=0.04)
    scene.mist("#6a54a0", 556, 20, 0.45, seed=2)
    forest = (
        pine(
            rng,
            x + rng.uniform(-3, 3),
            SHORE + 3,
            rng.uniform(10, 24) + 6 * math.sin(x / 47) + abs(x - 600) * 0.035,
        )
        for x in range(0, 1280, 4)
    )
    scene.draw(path("".join(forest), "#1f1a4a"), path(box(0, SHORE, 1280, 160), down("#3a3078", "#1a1540")))
    scene.reflect(SHORE, 150, 0.85, ripple=7)
    scene.mist("#6a5cac", SHORE + 2, 9, 0.3, seed=3)
    ripples = (
        oval(rng.gauss(740, 170), rng.uniform(SHORE + 4, GROUND), rng.uniform(8, 36), 0.5) for _ in range(50)
    )
    scene.shine(path("".join(ripples), "#9aa0ff", opacity=0.22))


def _meadow(rng: Random) -> str:
    heights = ((28, 330), (104, 230), (166, 140), (-20, 220), (822, 76), (856, 104), (1206, 110), (1262, 190))
    pines = (rim_lit(pine(rng, x, GROUND, height), "#110e2c", "#37357a", (-1.4, 1)) for x, height in heights)
    verge = (
        grass(
            rng,
            x + rng.uniform(-4, 4),
            GROUND + drop + rng.uniform(0, 12) * (drop > 2),
            rng.uniform(7, 16),
            mix(dark, light, rng.random()),
        )
        for drop, dark, light in (
            (2, "#161838", "#344674"),
            (8, "#222a52", "#30406a"),
            (21, "#1a1e42", "#263058"),
            (34, "#13122e", "#1c2044"),
        )
        for x in range(0, 1290, 7)
    )
    return group(*pines, path(box(0, GROUND, 1280, 40), down("#2c3862", "#1c2044", "#13122e")), *verge)


def draw() -> Image.Image:
    rng, scene = Random(3), Painting()
    _sky(rng, scene)
    _valley(rng, scene)
    scene.draw(_crag(rng), place(tower(rng), *TOWER), mottle=0.1)
    scene.draw(_meadow(rng), mottle=0.1)
    scene.shine(motes(rng, 26, 560, 690, GOLD, 1))
    return scene.finish(bloom=0.3, vignette=0.12, centre=360)
