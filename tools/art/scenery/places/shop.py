"""The shop: a cupboard under the stairs, stocked to the ceiling. The keeper is a picture of his own."""

from random import Random

from PIL import Image

from tools.art.kit import INK, mix
from tools.art.scenery.library import BRASS, WOOD, book, curio
from tools.art.scenery.markup import (
    GOLD,
    arch,
    box,
    down,
    group,
    inked,
    line,
    oval,
    path,
    place,
    sparkle,
)
from tools.art.scenery.motifs import halo, masonry, motes
from tools.art.scenery.painting import Lamp, Painting

COUNTER = 560
LANTERNS = ((40, 190), (326, 176))


def _shelves(rng: Random) -> str:
    parts = [path(box(0, 0, 1280, COUNTER), "#241424")]
    for y in range(170, COUNTER + 60, 82):
        x = 0.0
        while x < 1280:
            if rng.random() < 0.4:
                parts.append(place(curio(rng), x + 24, y, 2.1))
                x += 48
            else:
                width = rng.uniform(6, 10)
                parts.append(place(book(rng, width, rng.uniform(22, 31)), x, y, 2))
                x += 2 * width
        parts.append(path(box(0, y - 72, 1280, 34), down("#12091cd0", "#12091c00")))
        parts.append(inked(box(-5, y, 1290, 10), down("#a06a40", "#54301f")))
    return group(*parts, *(inked(box(x, 0, 22, COUNTER), WOOD) for x in (-6, 346, 806, 1264)))


def _awning() -> str:
    stripes = []
    for index, x in enumerate(range(-10, 1290, 52)):
        colour = "#e6cf9f" if index % 2 else "#9c3049"
        flap = f"M{x} 0h52V84a26 20 0 0 1 -52 0Z"
        stripes.append(
            place(path(flap, INK, opacity=0.4), 0, 12) + inked(flap, down(mix(colour, INK, 0.6), colour))
        )
    return group(*stripes)


def _counter(rng: Random) -> str:
    panels = (
        inked(box(x, COUNTER + 46, 140, 120, 5), down("#2c181c", "#45281f"), 2, "#80502f")
        for x in range(20, 1280, 160)
    )
    grain = "".join(
        f"M{rng.uniform(0, 1280)} {COUNTER + rng.uniform(3, 20)}h{rng.uniform(40, 160)}" for _ in range(50)
    )
    runner = inked(
        f"M86 {COUNTER}H284L296 {COUNTER + 24}V650L185 684L74 650V{COUNTER + 24}Z", down("#2f7472", "#1d4450")
    )
    trim = line(f"M86 {COUNTER + 26}V642L185 672L284 642V{COUNTER + 26}", GOLD, 2) + path(
        sparkle(185, 626, 24), GOLD
    )
    return group(
        inked(box(-5, COUNTER, 1290, 170), "#573226"),
        *panels,
        inked(box(-5, COUNTER, 1290, 24), down("#b87c48", "#8a5632")),
        line(grain, "#54301f", 1, opacity=0.5),
        inked(box(-5, COUNTER + 24, 1290, 10), down("#6b3f29", "#3d2220")),
        runner,
        trim,
    )


def _lantern(x: float, y: float) -> str:
    glass = inked(arch(0, -20, 13, 18), down("#fff3c0", "#ffab45"), 2) + line("M0 -20V18", "#6a3a2a", 1.5)
    fittings = inked("M-15 -8L0 -30L15 -8Z", BRASS) + inked(box(-16, 17, 32, 6, 2), BRASS)
    return line(f"M{x} 90V{y - 28}", "#8a5a24", 2) + place(halo(0, 0, 90, "#ffab45") + glass + fittings, x, y)


def draw() -> Image.Image:
    rng, scene = Random(4), Painting()
    alcove = arch(180, 120, 132, COUNTER)
    scene.draw(_shelves(rng), mottle=0.08, blur=0.5)
    scene.wash("#1c1230", (scene.x / 420).clip(0, 1) ** 3 * 0.45 + 0 * scene.y)
    scene.draw(
        masonry(rng, alcove, (40, 110, 320, COUNTER), 26, "#54405c", "#75586c"),
        line(alcove, INK, 16) + line(alcove, "#6b3f29", 12) + line(alcove, "#a06a40", 2),
        path(oval(180, 470, 120, 110), INK, opacity=0.2),
        _awning(),
        _counter(rng),
        mottle=0.08,
    )
    lamps = (Lamp(x, y + 40, 200, "#ffa648", 0.9) for x, y in LANTERNS)
    scene.illuminate(
        "#8078a8", *lamps, Lamp(190, 570, 240, "#ffc890", 0.7, 0.5), Lamp(820, 90, 420, "#ffa648", 0.4, 0.3)
    )
    scene.draw(*(_lantern(x, y) for x, y in LANTERNS))
    scene.shine(motes(rng, 30, 100, 540, "#ffc878", 0.7))
    return scene.finish(vignette=0.22, centre=360)
