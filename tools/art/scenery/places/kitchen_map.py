"""The Kitchen's map: a wide tiled floor below the hearth, with stores stacked round its edges."""

from random import Random

from PIL import Image

from tools.art.scenery import kitchen
from tools.art.scenery.library import FLOOR
from tools.art.scenery.markup import box, down, group, oval, path, place
from tools.art.scenery.motifs import magic_circle, motes
from tools.art.scenery.painting import Lamp, Painting

WALL_SCALE = 0.6
SKIRTING = round(FLOOR * WALL_SCALE)
WALLS = (-512, 256, 1024)


def _stores(rng: Random) -> str:
    edges = [(rng.uniform(0, 1280), rng.uniform(182, 200)) for _ in range(20)]
    edges += [(x + rng.uniform(-26, 26), rng.uniform(230, 700)) for x in (14, 1266) for _ in range(9)]
    edges += [(rng.uniform(0, 1280), rng.uniform(670, 730)) for _ in range(16)]
    goods = (kitchen.sack(), kitchen.pumpkin(), kitchen.stockpot(), place(kitchen.cask(24), 0, -24))
    clear_of_hearth = sorted(
        ((x, y) for x, y in edges if y > 220 or abs(x - 640) > 110), key=lambda spot: spot[1]
    )
    return group(*(place(rng.choice(goods), x, y, 0.35 + y / 620) for x, y in clear_of_hearth))


def draw() -> Image.Image:
    rng, scene = Random(8), Painting()
    scene.draw(kitchen.flagstones(rng, -420, SKIRTING, 36, 0.024), mottle=0.1)
    # A plainer floor lets the map's paths stand out.
    scene.draw(path(box(0, SKIRTING, 1280, 720), "#80584c", opacity=0.45))
    scene.draw(*(place(kitchen.wall(rng), x, 0, WALL_SCALE) for x in WALLS), mottle=0.08)
    scene.reflect(SKIRTING, 90, 0.25)
    spills = (
        path(
            oval(rng.uniform(60, 1220), rng.uniform(230, 660), rng.uniform(14, 40), rng.uniform(5, 11)),
            "#fff0d8",
            opacity=0.1,
        )
        for _ in range(22)
    )
    circle = group(
        magic_circle(0, 0, 130, "#fff0d8", 1.4), opacity=0.16, transform="translate(640 410) scale(2.4 1.2)"
    )
    scene.draw(*spills, ragged=6, blur=1)
    scene.draw(
        circle, path(box(0, SKIRTING, 1280, 22), down("#160d2688", "#160d2600")), _stores(rng), mottle=0.08
    )
    lanterns = [(left + x * WALL_SCALE, 130 * WALL_SCALE) for left in WALLS for x in kitchen.LANTERNS]
    scene.illuminate(
        "#74648c",
        Lamp(640, 160, 170, "#ffa040", 1.2),
        Lamp(640, 380, 520, "#ffc080", 0.45, 0.55),
        *(Lamp(x, y, 80, "#ffc070", 0.9) for x, y in lanterns),
    )
    scene.draw(*(place(kitchen.lights(rng), x, 0, WALL_SCALE) for x in WALLS))
    scene.mist("#e8c0a0", 170, 40, 0.1)
    scene.glow(Lamp(640, 150, 80, "#ff8a30", 0.26), *(Lamp(x, y, 22, "#ffc060", 0.5) for x, y in lanterns))
    scene.shine(motes(rng, 30, 40, 220, "#ffb060", 0.6))
    return scene.finish(vignette=0.3, centre=340)
