"""The floor of the print works, laid with giant type, with a belt of pages running along its near side."""

from random import Random

from PIL import Image

from tools.art.kit import INK, clip, mix
from tools.art.scenery.markup import box, down, group, inked, lettering, line, oval, path, place
from tools.art.scenery.motifs import motes
from tools.art.scenery.painting import Lamp, Painting
from tools.art.scenery.press import (
    ALPHABET,
    COPPER,
    GEAR_BRASS,
    WET_INK,
    brickwork,
    clock_window,
    fittings,
    gear,
    great_press,
    ink_barrel,
    lamp,
    pipe,
    ream,
    sheet,
    type_wheel,
)

WALL_FOOT = 186
LAMPS = tuple((x, 112) for x in (160, 320, 480, 800, 960, 1120))


def _type_floor(rng: Random) -> str:
    """It is kept low in contrast, so that the map's roads stand out on it."""
    blocks = []
    y, height = float(WALL_FOOT), 22.0
    while y < 720:
        x = -rng.uniform(0, 40)
        while x < 1280:
            width, tone = height * rng.uniform(1.3, 2), mix("#4c3c50", "#654a48", rng.random())
            blocks.append(
                inked(
                    box(x, y, width, height, 3), down(mix(tone, "#ffffff", 0.07), tone, tone), 1.2, "#33263e"
                )
            )
            if rng.random() < 0.7:
                letter = lettering(
                    rng.choice(ALPHABET), height * 0.9, mix(tone, "#d0a060", 0.17), transform="scale(-1.4 1)"
                )
                blocks.append(place(letter, x + width / 2, y + height * 0.8))
            x += width
        y, height = y + height, height * 1.07
    return group(*blocks, group(type_wheel(), transform="translate(640 390) scale(2.2 1.1)", opacity=0.2))


def _belt(rng: Random) -> str:
    pages = (
        group(
            place(sheet(rng), 0, 0, 1.4, rng.uniform(-8, 8)), transform=f"translate({x} 648) scale(1.2 .55)"
        )
        for x in range(20, 1280, 58)
    )
    return group(
        path(box(0, 632, 1280, 14), down("#160d2600", "#160d2699")),
        inked(box(-4, 644, 1288, 34), "#2a2840"),
        *pages,
        inked(box(-4, 678, 1288, 44), "#1f4a52"),
        *(gear(x, 702, 20) for x in range(10, 1290, 38)),
        pipe("M0 678H1280", 5),
    )


def _spill(x: float, y: float) -> str:
    return path(oval(x, y, 44, 11) + oval(x + 40, y + 9, 24, 7) + oval(x - 52, y + 10, 7, 3), WET_INK) + line(
        f"M{x - 24} {y - 4}h26", "#8a8ce0", 1.4, opacity=0.6
    )


def draw() -> Image.Image:
    rng, scene = Random(8), Painting()
    scene.draw(path(box(0, 0, 1280, 720), INK), _type_floor(rng), blur=0.9, mottle=0.06)
    walls = (place(brickwork(rng) + fittings(rng), x, 43, 0.5) for x in (-320, 320, 960))
    scene.draw(clip(box(0, 0, 1280, WALL_FOOT + 2), *walls), blur=0.6, mottle=0.05)
    scene.reflect(WALL_FOOT + 2, 80, 0.3)
    scene.draw(
        place(clock_window() + great_press(), 320, 43, 0.5),
        *(_spill(x, y) for x, y in ((90, 606), (1150, 236), (820, 616))),
        *(ream(rng, x, 204, rng.randint(3, 7)) for x in (40, 250, 880, 1240)),
        *(
            ink_barrel(x, y, scale)
            for x, y, scale in ((420, 200, 0.6), (1040, 200, 0.6), (1180, 222, 0.8), (60, 600, 1.2))
        ),
        _belt(rng),
        gear(-14, 650, 84, GEAR_BRASS),
        gear(1290, 590, 62, COPPER),
        gear(1226, 700, 70),
        blur=0.5,
        mottle=0.05,
    )
    bulbs = (Lamp(x, y + 40, 100, "#ffa648", 1.0) for x, y in LAMPS)
    corners = (Lamp(x, 640, 150, "#ffa648", 0.7) for x in (60, 1220))
    scene.illuminate(
        "#8884b0",
        Lamp(640, 360, 480, "#ffd8a0", 0.5, 0.55),
        Lamp(640, 110, 110, "#b0ffe0", 0.6),
        *bulbs,
        *corners,
    )
    scene.draw(*(lamp(x, y, 0.6) for x, y in LAMPS))
    scene.shine(motes(rng, 30, 70, 200, "#ffc878", 0.6))
    return scene.finish(vignette=0.3, centre=340)
