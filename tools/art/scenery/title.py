"""The title's backdrop: the Tower on its crag, over a lake at night."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.scenery.markup import (
    GOLD,
    INK,
    Point,
    across,
    arch,
    box,
    clipped,
    down,
    group,
    inked,
    line,
    mix,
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
ROUNDING = across("#120b2c70", "#120b2c90", "#120b2c60", "#120b2c10", "#c8ccff70")


def _mountains(rng: Random, peaks: list[Point], shade: str, lit: str) -> str:
    ridge = jagged(rng, peaks, (12, 14))
    outline = polygon([*ridge, (1300, SHORE), (-20, SHORE)])
    faces = []
    for index in range(1, len(peaks) - 1, 2):
        x, y = peaks[index]
        spur = jagged(rng, [(x, y), (x - 8, y + 50), (x + 40, SHORE)], (22, 6))
        faces.append(
            path(
                polygon(
                    [*spur, (peaks[index + 1][0] + 30, SHORE), *ridge[index * 16 : index * 16 + 17][::-1]]
                ),
                down(lit, shade),
            )
        )
    return path(outline, shade) + clipped(outline, *faces)


def _pine(rng: Random, x: float, y: float, height: float) -> str:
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
    tip = (x + half * 0.16, eaves - height)
    cone = f"M{x - half} {eaves}Q{x - half * 0.2} {eaves - height * 0.35} {tip[0]} {tip[1]}Q{x + half * 0.25} {eaves - height * 0.35} {x + half} {eaves}Q{x} {eaves + 9} {x - half} {eaves}Z"
    slates = "".join(f"M{x - half} {y}q{half} 9 {2 * half} 0" for y in np.arange(eaves - height, eaves, 7))
    return group(
        inked(cone, across("#2c1850", "#47226a", "#7a3a8c", "#e0a0d8")),
        clipped(cone, line(slates, INK, 0.8, opacity=0.45)),
        line(f"M{x - half} {eaves}Q{x} {eaves + 9} {x + half} {eaves}M{tip[0]} {tip[1]}v-9", "#c8933c", 1.8),
    )


def _tower(rng: Random) -> str:
    def turret(x: float, top: float, bottom: float, half: float, anchor: float) -> str:
        corbel = inked(
            f"M{x - half * 1.1} {bottom}Q{x - half * 0.6} {bottom + 22} {anchor} {bottom + 40}Q{x + half * 0.8} {bottom + 18} {x + half * 1.1} {bottom}Z",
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
        _window(-10, -44, 13),
        halo(7, -470, 60, "#ffd27a"),
        path(sparkle(7, -470, 19), "#fff3c0"),
    )


def _crag(rng: Random) -> str:
    ledges = (
        [(1130, 700), (1150, 540), (1220, 528), (1300, 560), (1300, 700)],
        [(900, 700), (950, 590), (986, 522), (1180, 520), (1214, 600), (1250, 700)],
        [(820, 700), (872, 630), (936, 604), (990, 640), (1010, 700)],
        [(1090, 700), (1130, 618), (1210, 596), (1300, 630), (1300, 700)],
    )
    parts = []
    for ledge in ledges:
        rock = polygon(jagged(rng, ledge, (9, 5), 3))
        facets = ""
        for _ in range(16):
            x, y = rng.uniform(ledge[0][0], ledge[-1][0]), rng.uniform(ledge[2][1] - 10, 660)
            facets += polygon(
                [(x, y), (x + 16, y + 5), (x + rng.uniform(18, 30), y + 50), (x + 8, y + rng.uniform(20, 40))]
            )
        parts.append(
            rim_lit(rock, down("#2e2860", "#171234"), "#7f7cc0", (-1.5, 2.5))
            + clipped(rock, path(facets, "#5a549c", opacity=0.25))
        )
    bends = [(1056, 526), (1010, 556), (1086, 590), (1024, 634), (1062, 684)]
    stair = line(polyline(bends), "#171234", 13) + line(
        polyline(bends), "#58508c", 9, stroke_dasharray="4 2", stroke_linecap="butt"
    )
    lanterns = (
        line(f"M{x} {y}v-16", INK, 1.6)
        + halo(x, y - 18, 30, "#ffab45")
        + path(oval(x, y - 18, 2.4, 3.2), "#ffe9a8")
        for x, y in bends[1:4]
    )
    return group(*parts, stair, *lanterns)


def draw() -> Image.Image:
    rng, scene = Random(3), Painting()
    scene.draw(path(box(0, 0, 1280, 720), down("#100c2c", "#1d1748", "#342868", "#6a4488", "#2c2560")))
    galaxy = np.exp(-(((scene.y - 330 + scene.x * 0.36) / 85) ** 2))
    scene.wash("#6a58c0", galaxy * (0.2 + 0.15 * scene.noise(130, 80, 9, 6)))
    scene.draw(stars(rng, 800, 480))
    scene.glow(Lamp(*MOON, 230, "#9aa0ff", 0.6))
    scene.draw(moon(*MOON, 118, "#f6f0dc", "#aaa6d0"))
    clouds = ((1230, 300, 300, 52), (900, 330, 260, 40), (1120, 352, 380, 44), (90, 380, 380, 44))
    scene.draw(
        *(
            cloud(
                rng, *heap, (mix("#c8c0f0", "#5c4c98", abs(heap[0] - MOON[0]) / 1100), "#54448e", "#44357a")
            )
            for heap in clouds
        ),
        ragged=2,
        blur=0.8,
    )
    far = [
        (-20, 470),
        (110, 392),
        (230, 470),
        (370, 420),
        (500, 496),
        (640, 452),
        (740, 486),
        (860, 396),
        (1000, 470),
        (1220, 388),
        (1300, 440),
    ]
    near = [
        (-20, 500),
        (40, 462),
        (190, 524),
        (290, 494),
        (520, 552),
        (800, 506),
        (900, 530),
        (1160, 470),
        (1300, 520),
    ]
    scene.draw(_mountains(rng, far, "#3a2f72", "#7568b4"), mottle=0.05)
    scene.mist("#7a549c", 520, 44, 0.5, seed=1)
    scene.draw(_mountains(rng, near, "#29225a", "#4c428c"), mottle=0.05)
    scene.mist("#6a54a0", 556, 20, 0.45, seed=2)
    forest = (
        path(_pine(rng, x, SHORE - 3, rng.uniform(10, 22) + abs(x - 600) * 0.035), "#1f1a4a")
        for x in range(0, 1280, 6)
    )
    scene.draw(*forest, path(box(0, SHORE, 1280, 160), down("#3a3078", "#1a1540")))
    scene.reflect(SHORE, 150, 0.85, ripple=7)
    scene.mist("#6a5cac", SHORE + 4, 10, 0.3, seed=3)
    scene.draw(_crag(rng), place(_tower(rng), *TOWER), mottle=0.1)
    pines = ((28, 330), (104, 230), (166, 140), (-20, 220), (838, 76), (872, 104), (1200, 130), (1256, 200))
    scene.draw(
        *(rim_lit(_pine(rng, x, GROUND, height), "#110e2c", "#37357a", (-1.4, 1)) for x, height in pines)
    )
    verge = (
        grass(
            rng,
            x + rng.uniform(-4, 4),
            GROUND + 2,
            rng.uniform(7, 18),
            mix("#161838", "#2c3c64", rng.random()),
        )
        for x in range(0, 1290, 6)
    )
    turf = (grass(rng, rng.uniform(0, 1280), rng.uniform(GROUND + 8, 724), 8, "#28345a") for _ in range(200))
    scene.draw(
        *verge, path(box(0, GROUND, 1280, 40), down("#303c68", "#1c2044", "#13122e")), *turf, mottle=0.14
    )
    scene.shine(motes(rng, 26, 560, 690, GOLD, 1))
    return scene.finish(bloom=0.25, vignette=0.16, centre=360)
