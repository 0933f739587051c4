"""The Summit: a long shelf of rock adrift above the clouds, with a lit window at the very top."""

from random import Random

from PIL import Image

from tools.art.kit import INK, clip, mix
from tools.art.scenery.markup import (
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
)
from tools.art.scenery.motifs import cloud, forked_bolt, grass, jagged, magic_circle, motes, stars
from tools.art.scenery.painting import Lamp, Painting
from tools.art.scenery.summit import STORM, SUNLIGHT, brazier, island, obelisk
from tools.art.scenery.title import tower

SUN = (300, 138)
FAR_EDGE = (
    (14, 380),
    (44, 250),
    (150, 190),
    (420, 200),
    (640, 182),
    (900, 196),
    (1120, 180),
    (1250, 220),
    (1272, 380),
)
NEAR_EDGE = (
    (1272, 380),
    (1240, 540),
    (1050, 590),
    (800, 600),
    (560, 586),
    (320, 602),
    (110, 584),
    (34, 520),
    (14, 380),
)


def _shelf(rng: Random) -> str:
    near = jagged(rng, NEAR_EDGE, (16, 12), 3)
    top = polygon([*jagged(rng, FAR_EDGE, (16, 10), 3), *near])
    cliffs = (
        inked(
            polygon(
                [
                    (x - 26, y - 20),
                    (x + 26, y - 20),
                    (x + 16, y + drop * 0.6),
                    (x - 2, y + drop),
                    (x - 20, y + drop * 0.5),
                ]
            ),
            down(mix("#4a3868", "#7a4f78", rng.random()), "#241a48"),
            1,
        )
        for (x, y), drop in (
            (spot, rng.uniform(50, 120)) for spot in sorted(near[4:-4], key=lambda spot: spot[1])
        )
    )
    terraces = []
    for x in range(190, 1280, 170):
        brink = jagged(rng, [(x + 60, 170), (x - 10, 300), (x + 30, 450), (x - 50, 620)], (40, 10))
        tone = mix("#57456f", "#453c6c", x / 1280)
        ledge = polygon([*brink, (1300, 620), (1300, 170)])
        terraces.append(
            place(path(ledge, "#2c2145", opacity=0.45), -3, 6) + rim_lit(ledge, tone, "#93708c", (2, 0))
        )
    cracks = "".join(
        polyline(jagged(rng, [(x, y), (x + rng.uniform(-60, 60), y + 16)], (14, 6), 3))
        for x, y in ((rng.uniform(0, 1280), rng.uniform(200, 590)) for _ in range(46))
    )
    seal = group(
        magic_circle(0, 0, 120, "#e9b94f", 1.4), transform="translate(1130 390) scale(1.05 .8)", opacity=0.25
    )
    details = clip(top, *terraces, line(cracks, "#2c2145", 0.9, opacity=0.55), seal)
    return group(
        *cliffs, rim_lit(top, "#5c4972", "#f0ab8c", (1, 3)), details, line(top, "#d8948a", 2, opacity=0.7)
    )


def _scree(rng: Random) -> str:
    parts = []
    for _ in range(130):
        x, y, size = rng.uniform(90, 1210), rng.uniform(212, 574), rng.uniform(2, 7)
        stone = polygon(
            [(x - size, y), (x - size * 0.5, y - size), (x + size * 0.6, y - size * 0.8), (x + size, y)]
        )
        parts.append(
            rim_lit(stone, "#41345f", "#a8819a", (1, 1))
            if rng.random() < 0.5
            else grass(rng, x, y, 9, "#7a5f84")
        )
    return group(*parts)


def _crag(rng: Random, x: float, y: float, height: float) -> str:
    peak = polygon(jagged(rng, [(x - height * 0.55, y), (x, y - height), (x + height * 0.6, y)], (8, 5), 3))
    return rim_lit(peak, down("#5c4478", "#3c2e5e"), SUNLIGHT, (3, 1)) + line(peak, INK, 1, opacity=0.6)


def draw() -> Image.Image:
    rng, scene = Random(9), Painting()
    dusk = down("#221c55", "#6a3a84", "#d86a7c", "#ffb070")
    scene.draw(path(box(0, 0, 1280, 720), "#453070"), path(box(0, 0, 1280, 176), dusk), stars(rng, 160, 120))
    scene.glow(Lamp(*SUN, 200, "#ff9a50", 0.7, 0.5))
    scene.draw(path(oval(*SUN, 30), down("#fffbe0", "#ffd88a")), island(rng, 520, 112, 0.5, "#74447f"))
    for y in (172, 215, 300, 420, 540, 640):
        glow = ("#ffc496", "#b45e8c", "#7a4684") if y < 250 else ("#c8788e", "#5a3a7c", "#382a62")
        heaps = []
        for x in range(-20, 1340, 120):
            lit, body, shadow = (
                mix(tone, dark, max(x, 0) / 1400) for tone, dark in zip(glow, STORM, strict=True)
            )
            heaps.append(cloud(rng, x, y + rng.uniform(-8, 8), 200, 24 + y * 0.09, (lit, body, shadow)))
        scene.draw(*heaps, ragged=1.8, blur=0.5)
    bolts = "".join(forked_bolt(rng, (x, 80), (x + 14, 176), 16, 1.6, "#f0eaff") for x in (850, 1040))
    scene.glow(Lamp(850, 130, 70, "#9a8cff", 0.5), Lamp(1040, 130, 70, "#9a8cff", 0.6))
    scene.shine(bolts * 2, blur=3)
    scene.shine(bolts)
    scene.draw(*(cloud(rng, x, 92, 300, 70, STORM) for x in (820, 1010, 1240)), ragged=3, blur=0.7)
    crags = (
        _crag(rng, x, 206, height)
        for x, height in ((120, 60), (170, 40), (640, 62), (690, 84), (740, 48), (1110, 70))
    )
    scene.draw(*crags, _shelf(rng), _scree(rng), mottle=0.1)
    scene.draw(
        *(place(obelisk(rng), x, 210, 0.4) for x in (440, 950)),
        *(place(brazier(), x, y, 0.42) for x, y in ((1140, 236), (1250, 250))),
        place(tower(rng), 1196, 230, 0.36),
    )
    scene.draw(*(cloud(rng, x, 740, 300, 90, STORM) for x in range(0, 1400, 190)), ragged=2.5, blur=0.7)
    scene.illuminate("#d0cce8", Lamp(*SUN, 260, "#ffe0b0", 0.25), Lamp(300, 300, 400, "#ffa060", 0.35, 0.5))
    scene.shine(motes(rng, 20, 100, 240, "#ffa050", 0.8))
    return scene.finish(bloom=0.3, vignette=0.3, centre=340)
