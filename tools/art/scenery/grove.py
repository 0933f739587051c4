"""A moonlit clearing among giant mushrooms."""

import math
from random import Random
from typing import NamedTuple

from PIL import Image

from tools.art.kit import clip, mix
from tools.art.scenery.markup import (
    across,
    box,
    down,
    group,
    inked,
    line,
    outward,
    oval,
    path,
    place,
    polar,
    polygon,
    polyline,
    rim_lit,
)
from tools.art.scenery.motifs import RUNES, grass, halo, jagged, moon, motes, stars
from tools.art.scenery.painting import Lamp, Painting

MOON = (652, 92)
NIGHT = "#0c1c30"
# A cap's lit top, its shaded rim and the glow of its gills.
Tones = tuple[str, str, str]
ROSE = ("#e2679f", "#6b2670", "#ffb9c8")
TEAL = ("#4cc9cf", "#1f4f8c", "#a8fff0")
AMBER = ("#f0a052", "#8f3850", "#ffe09a")
DOME = "M-92 -122C-88 -160 -44 -190 0 -190C46 -190 88 -160 92 -122C60 -142 -60 -142 -92 -122Z"
BELL = (
    "M-94 -121C-70 -150 -52 -156 -36 -190Q-4 -244 30 -194C48 -160 72 -152 94 -121C60 -142 -60 -142 -94 -121Z"
)


class Giant(NamedTuple):
    x: float
    y: float
    scale: float
    lean: float
    tones: Tones
    cap: str


GIANTS = (
    Giant(462, 286, 0.66, 9, TEAL, BELL),
    Giant(868, 288, 0.74, -7, ROSE, DOME),
    Giant(290, 296, 1.24, 5, ROSE, DOME),
    Giant(1046, 298, 1.1, -6, TEAL, BELL),
    Giant(150, 304, 0.64, -9, AMBER, BELL),
    Giant(1170, 304, 0.6, 9, AMBER, DOME),
    Giant(372, 300, 0.36, 14, AMBER, DOME),
    Giant(950, 300, 0.32, -14, ROSE, BELL),
)


def _limbs(rng: Random, x: float, y: float, width: float, bearing: float, forks: int) -> str:
    """A tapering, wandering limb and all that branches from it."""
    left, right = [], []
    length = 26 + width * (3.6 if forks == 3 else 3)
    for step in range(9):
        flare = 1 + 0.9 * math.exp(-step * 0.9) * (forks == 3)
        half = width / 2 * (1 - step * 0.04) * flare
        left.append(polar(x, y, half, bearing - 90))
        right.append(polar(x, y, half, bearing + 90))
        if step < 8:
            bearing += rng.uniform(-7, 7)
            x, y = polar(x, y, length / 8, bearing)
    outline = polygon(left + right[::-1]) + oval(x, y, width * 0.34)
    for side in (-1, 1) if forks else ():
        outline += _limbs(
            rng, x, y, width * rng.uniform(0.46, 0.62), bearing + side * rng.uniform(14, 40), forks - 1
        )
    return outline


def foliage(rng: Random, x: float, y: float, radius: float, dark: str, light: str) -> str:
    leaves = [path(oval(x, y, radius * 0.85, radius * 0.5), dark)]
    for _ in range(int(radius * 2.4)):
        bearing = rng.uniform(0, 360)
        dx, dy = polar(0, 0, radius * rng.uniform(0.1, 1) ** 0.5, bearing)
        facing = (dx * (MOON[0] - x) + dy * (MOON[1] - y)) / radius / math.dist((x, y), MOON)
        leaf = path("M0 0Q-5 -6 0 -14Q5 -6 0 0Z", mix(dark, light, max(0, facing * 0.7 + 0.3) * rng.random()))
        leaves.append(
            place(leaf, x + dx, y + dy * 0.58, rng.uniform(0.7, 1.2), bearing + rng.uniform(-50, 50))
        )
    return group(*leaves)


def mushroom(rng: Random, tones: Tones, cap: str = DOME) -> str:
    top, rim, glow = tones
    underside = oval(0, -123, 90, 19)
    gills = "".join(
        f"M0 -120L{92 * math.cos(i * math.tau / 52):.1f} {-123 + 20 * math.sin(i * math.tau / 52):.1f}"
        for i in range(52)
    )
    stem = (
        "M-10 -124C-8 -90 -24 -50 -22 -14Q-24 -2 -32 1Q-4 9 24 1"
        "Q14 -6 13 -20C8 -56 14 -90 10 -124Q0 -129 -10 -124Z"
    )
    skirt = (
        "M-11 -100Q0 -96 11 -100Q14 -86 22 -78Q12 -72 6 -77Q-2 -70 -9 -77Q-18 -73 -25 -80Q-14 -88 -11 -100Z"
    )
    places = (
        (-62, -150, 9),
        (-30, -168, 12),
        (8, -178, 8),
        (42, -164, 12),
        (70, -143, 7),
        (4, -152, 9),
        (-34, -145, 5),
        (32, -143, 4),
        (-78, -136, 4),
    )
    spots = "".join(oval(x + rng.uniform(-3, 3), y, size, size * 0.58) for x, y, size in places)
    return group(
        path(oval(0, 2, 50, 8), NIGHT, opacity=0.4),
        inked(underside, outward(glow, mix(glow, top, 0.4), mix(top, rim, 0.5)), 1.6, NIGHT),
        clip(underside, line(gills, rim, 0.9, opacity=0.5)),
        inked(stem, down(mix(glow, "#b9b2c8", 0.4), "#66729a", "#2f5266"), 1.6, NIGHT),
        path(stem, across("#10183c80", "#10183c00", "#10183c10", "#10183c70")),
        line("M-8 -66Q-14 -36 -13 -6M2 -60Q-1 -36 3 -12", "#2c3a5e", 1, opacity=0.5),
        inked(skirt, down(mix(glow, "#b9b2c8", 0.5), "#7c7fa8"), 1.2, "#27304f"),
        rim_lit(
            cap,
            outward(top, mix(top, rim, 0.5), rim, focus=(0.45, 0.1), reach=0.8),
            mix(top, "#ffffff", 0.5),
            (0, 2.5),
        ),
        clip(cap, path(spots, glow, opacity=0.85)),
        path(cap, across("#10183c60", "#10183c00", "#10183c00", "#10183c50")),
        line(cap, NIGHT, 1.6),
    )


def fern(rng: Random, x: float, y: float, size: float, colour: str) -> str:
    leaflets = []
    for fan in (-58, -32, -8, 18, 44, 64):
        point, bearing = (x, y), fan * 0.6 + rng.uniform(-6, 6)
        for step in range(12):
            bearing += fan * 0.11
            point = polar(*point, size / 12, bearing)
            pair = path("M0 1Q-6 -4 -12 -3Q-6 3 0 1Q6 3 12 -3Q6 -4 0 1Z", mix(colour, "#6fd8b0", step / 40))
            leaflets.append(place(pair, *point, size / 70 * (1.05 - step / 13), bearing))
    return group(*leaflets)


def _ground(rng: Random) -> str:
    turf = path(
        "M0 276Q240 268 480 284Q640 296 800 284Q1040 268 1280 276V720H0Z",
        down("#2f6c68", "#2a5a55", "#1b3b44", "#122536"),
    )
    parts = [turf, path(oval(640, 392, 520, 66), outward("#5c7a72", "#4f7069", "#47696400"))]
    for _ in range(170):
        x, y = rng.uniform(0, 1280), rng.uniform(300, 560)
        width = (y - 230) * rng.uniform(0.12, 0.4)
        parts.append(path(oval(x, y, width, width * 0.13), rng.choice(("#17384a", "#4c9474")), opacity=0.2))
    return group(*parts)


def _ground_cover(rng: Random) -> str:
    parts = []
    for bearing in (b for b in range(0, 360, 15) if b % 180 not in (75, 105)):
        dx, dy = polar(0, 0, 1, bearing + rng.uniform(-2, 2))
        width = (25 + 7 * dy) * rng.uniform(0.8, 1.15)
        slab = polygon(
            (x * width, y * width * 0.3)
            for x, y in (polar(0, 0, rng.uniform(0.85, 1.1), a) for a in range(0, 360, 40))
        )
        stone = place(inked(slab, "#263f52", 2, "#1d3545"), 0, 2.5) + inked(
            slab, down("#6f9197", "#4f717e"), 1.5, "#587b86"
        )
        parts.append(place(stone, 640 + dx * 350, 384 + dy * 58))
    for y in sorted(rng.uniform(288, 520) for _ in range(700)):
        x = rng.uniform(0, 1280)
        if math.hypot((x - 640) / 470, (y - 388) / 72) > rng.uniform(0.75, 1.15):
            parts.append(
                grass(rng, x, y, (y - 200) * rng.uniform(0.05, 0.1), mix("#1b4450", "#4fa080", rng.random()))
            )
            if rng.random() < 0.08:
                parts.append(
                    path(oval(x, y - 8, 1.7) + oval(x + 5, y - 5, 1.3), rng.choice(("#b9a8ff", "#a8fff0")))
                )
    return group(*parts)


def standing_stone(x: float, lean: float, runes: tuple[str, ...]) -> str:
    slab = "M-23 2Q-20 -20 -18 -38L-15 -44Q-16 -70 -5 -74L7 -68Q15 -62 15 -44Q21 -22 23 2Z"
    carving = (
        halo(0, -52 + 17 * i, 15, "#6dffe0") + place(line(rune, "#b6fff0", 1.6), 0, -52 + 17 * i, 0.9)
        for i, rune in enumerate(runes)
    )
    return place(
        group(
            rim_lit(slab, down("#456680", "#27435c"), "#8fc4cc", (-lean / 2, 2.5)),
            line(slab, NIGHT, 1.2),
            *carving,
        ),
        x,
        293,
        0.9,
        lean,
    )


def _vines(rng: Random) -> str:
    parts = []
    for x in (rng.uniform(0, 1280) for _ in range(46)):
        length = rng.uniform(40, 90) + abs(x - 640) * 0.12
        if abs(x - MOON[0]) > 90:
            parts.append(line(f"M{x} 0v{length}", "#143846", 1.2))
            parts += [
                place(path("M0 0Q-4 4 0 10Q4 4 0 0Z", "#1e5558"), x, y, 0.9, 45 * (-1) ** y)
                for y in range(0, int(length), 7)
            ]
    return group(*parts)


def oak(rng: Random, x: float, lean: float) -> str:
    """An old trunk at the edge of the picture, leaning in, with shelves of fungus on its moonlit side."""
    trunk, inward = _limbs(rng, x, 312, 84, lean, 3), math.copysign(1, lean)
    roots = "".join(
        f"M{x - 30} 250Q{x + reach * 0.4} 306 {x + reach} 318Q{x + reach * 0.3} 322 {x + 30} 300Z"
        for reach in (-100, 40, 116)
    )
    furrows = (
        jagged(rng, [(x + dx * 1.4, 316), (x + dx, 220), (x + dx + lean * 5, -10)], (9, 0))
        for dx in range(-50, 60, 9)
    )
    bark = "".join(map(polyline, furrows))
    shelf = inked("M-15 0Q0 -14 15 0Q0 5 -15 0Z", down(TEAL[1], TEAL[0], TEAL[2]), 1, NIGHT)
    fungi = (
        place(halo(0, 0, 30, TEAL[0]) + shelf, x + inward * dx, y, scale)
        for dx, y, scale in ((30, 190, 1), (42, 204, 0.75), (24, 214, 0.6))
    )
    return group(
        inked(roots, "#1b3550", 1.4, NIGHT),
        rim_lit(trunk, "#1b3550", "#3f8294", (-lean * 0.7, 0)),
        clip(
            trunk,
            place(line(bark, "#2f6078", 1.4, opacity=0.6), 2 * inward, 0),
            line(bark, NIGHT, 2.2, opacity=0.7),
        ),
        *fungi,
    )


def _distant_woods(rng: Random, scene: Painting) -> None:
    far_shore = (
        path(oval(x, 254, rng.uniform(14, 26), rng.uniform(12, 34)), "#34788f") for x in range(480, 820, 16)
    )
    scene.draw(*far_shore, ragged=4, blur=0.6)
    for colour, width, clearing, step in (
        ("#35748f", 11, 90, 44),
        ("#245878", 19, 170, 76),
        ("#183a5c", 30, 250, 130),
    ):
        trunks = [
            640 + side * (x + rng.uniform(0, step / 2))
            for side in (-1, 1)
            for x in range(clearing, 680, step)
        ]
        lit = mix(colour, "#8fe0d8", 0.3)
        trees = (_limbs(rng, x, 262, width * rng.uniform(0.8, 1.2), rng.uniform(-6, 6), 3) for x in trunks)
        crowns = (
            foliage(rng, x, 160 - width * 5.4 + rng.uniform(-16, 16), 30 + width, colour, lit) for x in trunks
        )
        bushes = (foliage(rng, x + 20, 250, 14 + width * 0.8, colour, lit) for x in trunks)
        tops = (
            foliage(rng, x + dx, rng.uniform(30, 110), 26 + width, colour, lit)
            for x in trunks
            for dx in (-40, 40)
            if abs(x + dx - MOON[0]) > 125
        )
        scene.draw(*(path(tree, colour) for tree in trees), *crowns, *tops, *bushes, blur=8 / width)
        scene.mist("#56acb4", 238, 44, 0.26, seed=width)


def _pond(rng: Random, scene: Painting) -> None:
    scene.draw(path(box(0, 254, 1280, 60), "#245878"))
    scene.reflect(254, 50, 0.7, ripple=6)
    glints = (oval(MOON[0] + rng.gauss(0, 20), y, rng.uniform(6, 30), 0.7) for y in range(256, 292, 2))
    scene.draw(path("".join(glints), "#e0fff8", opacity=0.6))


def _thicket(rng: Random) -> str:
    canopy = (
        foliage(rng, x, abs(x - 640) * 0.085 - 26, rng.uniform(52, 76), "#0f2638", "#2f7f78")
        for x in range(0, 1300, 58)
    )
    hedge = (
        foliage(rng, x, 276, rng.uniform(24, 42), "#173c4c", "#3f9484")
        for x in range(0, 1300, 44)
        if abs(x - 650) > 180
    )
    return group(*hedge, oak(rng, 36, 5), oak(rng, 1250, -5), _vines(rng), *canopy)


def _sprouts(rng: Random) -> str:
    parts = []
    for x in (30, 110, 200, 255, 490, 815, 990, 1090, 1215):
        tones, y = rng.choice((ROSE, TEAL, AMBER)), rng.uniform(304, 316)
        parts.append(halo(x, y - 12, 30, tones[0]))
        parts += [
            place(mushroom(rng, tones, BELL), x + lean * 0.6, y, rng.uniform(0.07, 0.13), lean)
            for lean in (-16, 14)
        ]
    return group(*parts)


def _moonlight(scene: Painting) -> None:
    pools = (Lamp(g.x, g.y + 24, 150 * g.scale, g.tones[0], 0.7, 0.4) for g in GIANTS)
    scene.illuminate(
        "#c0c2dc", Lamp(640, 370, 380, "#b8f0ff", 0.5, 0.3), Lamp(*MOON, 200, "#ffffff", 0.28), *pools
    )
    scene.glow(
        *(Lamp(*polar(g.x, g.y, 118 * g.scale, g.lean), 95 * g.scale, g.tones[0], 0.4, 0.5) for g in GIANTS)
    )
    beam = down("#b8f0ff00", "#b8f0ff26", "#b8f0ff18", "#b8f0ff00")
    rays = (path(polygon([MOON, (x - 40, 470), (x + 40, 470)]), beam) for x in (330, 500, 660, 850, 990))
    scene.shine(*rays, blur=5)
    scene.mist("#6fc0c8", 298, 20, 0.12, seed=2)


def draw() -> Image.Image:
    rng, scene = Random(7), Painting()
    sky = down("#16265a", "#2a6288", "#4ca0a8", "#24505e", "#14283c", "#14283c")
    scene.draw(path(box(0, 0, 1280, 720), sky), stars(rng, 260, 200))
    scene.glow(Lamp(*MOON, 140, "#a8ecff", 0.55))
    scene.draw(moon(*MOON, 50, "#f4fff4", "#9cc8d4"))
    _distant_woods(rng, scene)
    _pond(rng, scene)
    scene.draw(_ground(rng), mottle=0.07, ragged=2)
    shade = "".join(oval(g.x + (g.x - MOON[0]) * 0.1, g.y + 14, 105 * g.scale, 16 * g.scale) for g in GIANTS)
    scene.draw(path(shade, NIGHT, opacity=0.45), blur=3)
    scene.draw(_thicket(rng), mottle=0.14)
    scene.draw(
        standing_stone(534, 4, RUNES[:3]),
        standing_stone(780, -5, RUNES[3:6]),
        *(place(mushroom(rng, g.tones, g.cap), g.x, g.y, g.scale, g.lean) for g in GIANTS),
        *(fern(rng, x, 306, rng.uniform(40, 62), "#1b5256") for x in (90, 235, 425, 905, 1105, 1215)),
        _ground_cover(rng),
        _sprouts(rng),
        mottle=0.07,
    )
    _moonlight(scene)
    scene.shine(motes(rng, 70, 90, 380, "#d8ff70", 1.6))
    return scene.finish()
