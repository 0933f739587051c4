"""The Grove from a hillside: a long meadow between woods, crossed by a brook, with the Tower at its end."""

from random import Random

from PIL import Image

from tools.art.curves import along, tube
from tools.art.kit import mix
from tools.art.scenery.grove import (
    AMBER,
    BELL,
    DOME,
    NIGHT,
    ROSE,
    TEAL,
    fern,
    foliage,
    mushroom,
    standing_stone,
)
from tools.art.scenery.markup import box, down, group, inked, oval, path, place, polygon, rim_lit
from tools.art.scenery.motifs import RUNES, grass, halo, jagged, moon, motes, stars
from tools.art.scenery.painting import Lamp, Painting
from tools.art.scenery.title import pine, tower

MOON = (820, 104)
BROOK = "820,178 770,208 790,244 700,310 596,380 600,470 500,590 420,730"
GIANTS = (
    (70, 214, 0.62, ROSE, DOME),
    (150, 200, 0.34, AMBER, BELL),
    (392, 192, 0.46, TEAL, BELL),
    (446, 196, 0.24, ROSE, DOME),
    (610, 186, 0.32, AMBER, DOME),
    (985, 192, 0.44, ROSE, BELL),
    (1040, 198, 0.24, TEAL, DOME),
    (20, 700, 0.8, TEAL, BELL),
    (1262, 690, 0.74, AMBER, DOME),
)


def _woods(rng: Random, scene: Painting) -> None:
    for foot, height, colour in ((158, 44, "#2f6f8c"), (170, 62, "#215478")):
        trees = (pine(rng, x, foot, height * rng.uniform(0.7, 1.2)) for x in range(0, 1290, 13))
        scene.draw(*(path(tree, colour) for tree in trees), blur=0.4)
        scene.mist("#56acb4", foot, 16, 0.35, seed=foot)


def _meadow(rng: Random) -> str:
    parts = []
    for index, top in enumerate(range(166, 700, 74)):
        brow = jagged(
            rng, [(x, top + rng.uniform(-16, 16) * (index > 0)) for x in range(-40, 1401, 240)], (20, 9)
        )
        tone = mix("#2f6f68", "#193c46", index / 7)
        fill = down(mix(tone, "#5fb08c", 0.24), tone, tone, tone)
        parts.append(
            rim_lit(polygon([*brow, (1400, 760), (-40, 760)]), fill, mix(tone, "#8fe0b8", 0.22), (0, 2))
        )
    return group(*parts)


def _brook(rng: Random) -> str:
    """It widens as it comes nearer."""
    water = tube(BROOK, 6, 20, 34, 46, 60, rounded=False)
    parts = [
        path(tube(BROOK, 14, 34, 54, 70, 90, rounded=False), "#1b434c", opacity=0.8),
        path(water, down("#5aa8b8", "#2f6c88", "#27587c", "#1d4468")),
    ]
    for spot in along(BROOK, 90)[3:]:
        x, y, half = spot.real, spot.imag, (spot.imag - 130) * 0.05
        parts.append(
            path(oval(x + rng.uniform(-0.6, 0.6) * half, y, half * 0.4, 0.7), "#a8ecf0", opacity=0.35)
        )
        bank, size = x + rng.choice((-1.5, 1.5)) * half, half * rng.uniform(0.2, 0.4)
        pebble = inked(oval(bank, y, size, size * 0.6), down("#5f858c", "#35566a"), 0.8, "#1d3545")
        parts.append(pebble if rng.random() < 0.4 else grass(rng, bank, y, 6 + half * 0.6, "#3a8068"))
    return group(*parts)


def _undergrowth(rng: Random) -> str:
    parts = []
    for y in sorted(rng.uniform(190, 700) for _ in range(900)):
        x, roll = rng.uniform(0, 1280), rng.random()
        if roll < 0.04:
            size = rng.uniform(4, 9)
            parts.append(inked(oval(x, y, size, size * 0.55), down("#5f858c", "#35566a"), 1, "#1d3545"))
        elif roll < 0.08:
            parts.append(place(mushroom(rng, rng.choice((ROSE, TEAL, AMBER)), BELL), x, y, 0.06))
        else:
            parts.append(grass(rng, x, y, 6 + y * 0.018, mix("#1f4e54", "#459478", rng.random())))
    return group(*parts)


def _tree(rng: Random, x: float, y: float, radius: float) -> str:
    trunk = f"M{x - 8} {y}q6 -10 4 {-radius * 1.2}h8q-2 {radius} 5 {radius * 1.2}Z"
    crowns = ((-0.5, 1.1, 0.75), (0.5, 1.15, 0.75), (0, 1.6, 0.85))
    return group(
        path(oval(x, y, radius, radius * 0.2), NIGHT, opacity=0.35),
        inked(trunk, "#1b3550", 1, NIGHT),
        *(
            foliage(rng, x + dx * radius, y - dy * radius, size * radius, "#14384a", "#4fb094")
            for dx, dy, size in crowns
        ),
    )


def draw() -> Image.Image:
    rng, scene = Random(3), Painting()
    scene.draw(
        path(box(0, 0, 1280, 720), "#2a6288"),
        path(box(0, 0, 1280, 180), down("#16265a", "#234f80", "#4ca0a8")),
    )
    scene.draw(stars(rng, 240, 170), moon(*MOON, 26, "#f4fff4", "#9cc8d4"))
    scene.glow(Lamp(*MOON, 90, "#a8ecff", 0.45))
    _woods(rng, scene)
    scene.draw(_meadow(rng), mottle=0.09, ragged=2)
    scene.draw(_undergrowth(rng))
    scene.draw(_brook(rng), ragged=1.2)
    trees = (
        _tree(rng, x + rng.uniform(-14, 14), rng.uniform(176, 192), rng.uniform(22, 36))
        for x in (0, 40, 120, 210, 262, 320, 500, 552, 668, 716, 900, 944, 1080, 1120, 1280)
    )
    hedge = (
        foliage(rng, x, 716 - abs(x - 640) * 0.09, rng.uniform(60, 84), "#0f2638", "#2f7f78")
        for x in range(0, 1300, 62)
    )
    scene.draw(*trees, place(tower(rng), 1196, 232, 0.5), *hedge, mottle=0.08)
    scene.draw(
        *(foliage(rng, x, 234, 24, "#173c4c", "#3f9484") for x in (1150, 1236, 1270)),
        place(standing_stone(0, 4, RUNES[:3]), 760, 26, 0.56),
        place(standing_stone(0, -5, RUNES[3:6]), 862, 30, 0.56),
        *(
            place(mushroom(rng, tones, cap), x, y, size, rng.uniform(-8, 8))
            for x, y, size, tones, cap in GIANTS
        ),
        *(
            fern(rng, x, y, 46, "#1b5256")
            for x, y in ((24, 250), (110, 222), (90, 640), (1200, 630), (1268, 290))
        ),
        *(halo(x, y - 120 * size, 130 * size, tones[0]) for x, y, size, tones, _ in GIANTS if size < 0.35),
    )
    pools = (Lamp(x, y + 10, 190 * size, tones[0], 0.6, 0.4) for x, y, size, tones, _ in GIANTS)
    scene.illuminate(
        "#b4b8d4", Lamp(660, 330, 520, "#b8f0ff", 0.3, 0.5), Lamp(*MOON, 150, "#ffffff", 0.35), *pools
    )
    scene.glow(*(Lamp(x, y - 120 * size, 95 * size, tones[0], 0.3, 0.5) for x, y, size, tones, _ in GIANTS))
    scene.mist("#6fc0c8", 205, 20, 0.14, seed=2)
    scene.shine(motes(rng, 36, 110, 230, "#d8ff70", 1.3), motes(rng, 20, 560, 700, "#d8ff70", 1.5))
    return scene.finish(vignette=0.3, centre=340)
