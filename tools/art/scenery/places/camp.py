"""A camp on a landing of the Tower's stair: a tent, a fire, a kettle and the night outside."""

from random import Random

from PIL import Image

from tools.art import kit
from tools.art.kit import INK, clip, mix
from tools.art.scenery.library import book
from tools.art.scenery.markup import (
    GOLD,
    across,
    arch,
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
    star,
)
from tools.art.scenery.motifs import cloud, halo, masonry, moon, stars
from tools.art.scenery.painting import Lamp, Painting

FLOOR = 450
FIRE = (350, 590)


def _window(rng: Random, x: float) -> str:
    opening = arch(x, 96, 84, 380)
    view = group(
        path(opening, down("#16205a", "#34408c", "#6a58a4")),
        stars(rng, 500, 380),
        moon(390, 200, 30, "#f4f4ff", "#a8b0d8"),
        cloud(rng, x, 384, 260, 60, ("#b0a8e8", "#5a50a0", "#3c3478")),
    )
    frame = line(opening, INK, 22) + line(opening, "#6f6082", 18) + line(opening, "#9a88a0", 2)
    return clip(opening, view) + frame + inked(box(x - 104, 378, 208, 16, 3), down("#9a88a0", "#4a3e62"))


def _flags(rng: Random) -> str:
    def corner(column: float, row: float) -> tuple[float, float]:
        return 500 + column * 96 * (1 + row * 0.16), FLOOR + row * 22 * (1 + row * 0.13)

    slabs = (
        polygon([corner(left, row), corner(left + 1, row), corner(left + 1, row + 1), corner(left, row + 1)])
        for row in range(8)
        for left in (column + row % 2 / 2 for column in range(-7, 10))
    )
    return group(*(inked(slab, mix("#54466a", "#72607c", rng.random()), 1.4, "#2c2140") for slab in slabs))


def _tent() -> str:
    side = "M0 -210Q-60 -196 -150 -200Q-180 -90 -250 -14L-120 0Z"
    front = "M0 -210Q-40 -80 -120 0H124Q40 -80 0 -210Z"
    spangles = "".join(star(x, y, 9, 4) for x, y in ((-70, -160), (-130, -140), (-110, -80), (-180, -50)))
    return group(
        path(oval(-40, 0, 220, 20), INK, opacity=0.4),
        inked(side, across("#262c68", "#3c489c"), 2),
        path(spangles, GOLD, opacity=0.8),
        inked(front, across("#44509f", "#6a74c8"), 2),
        inked("M0 -170Q-10 -60 -56 0H60Q10 -60 0 -170Z", down("#1b0f2b", "#6a3a2a"), 2),
        line("M0 -170Q-10 -60 -56 0M0 -170Q10 -60 60 0", GOLD, 3),
        line("M0 -206v-34", "#a06a40", 4),
        inked("M2 -240l38 8l-38 12Z", "#c8485a"),
    )


def _hearth(rng: Random) -> str:
    def stones(bearings: range) -> str:
        spots = (polar(0, 0, 66, bearing) for bearing in bearings)
        return "".join(
            inked(oval(x, y * 0.3, rng.uniform(13, 17), 11), down("#b09088", "#4a3e62"), 1.5)
            for x, y in spots
        )

    logs = (
        place(inked(box(-48, -8, 96, 16, 7), down("#8a5632", "#3d2220"), 1.5), 0, -4, angle=turn)
        for turn in (16, -16)
    )
    tripod = "M-84 6L4 -190M84 6L-4 -190"
    kettle = group(
        line("M0 -180V-150M-20 -126Q0 -170 20 -126", INK, 3),
        inked("M22 -112Q38 -114 42 -132L48 -130Q46 -102 24 -98Z", "#8a5a3c", 1.5),
        inked(
            oval(0, -110, 29, 22), outward("#e0a060", "#7c4630", "#3d2220", focus=(0.5, 0.9), reach=0.9), 2
        ),
        inked(oval(0, -131, 14, 4), "#a06a40", 1.5),
    )
    return group(
        stones(range(-90, 91, 30)),
        line(tripod, INK, 8) + line(tripod, "#8a5632", 5),
        *logs,
        kit.flame(-20, -4, 56, turn=-10) + kit.flame(22, -4, 62, turn=10) + kit.flame(0, 0, 96),
        kettle,
        kit.smoke("48,-136 62,-166 50,-196 70,-236", 12),
        stones(range(105, 256, 30)),
    )


def draw() -> Image.Image:
    rng, scene = Random(8), Painting()
    scene.draw(
        masonry(rng, box(0, 0, 1280, FLOOR), (0, 0, 1280, FLOOR), 32, "#453a5c", "#625375"),
        _flags(rng),
        mottle=0.1,
    )
    scene.draw(path(box(0, FLOOR, 1280, 40), down("#160d2699", "#160d2600")), blur=2)
    books = (
        place(book(rng, 7, rng.uniform(28, 36)), rng.uniform(-20, -14), -7 * n, angle=90) for n in range(1, 6)
    )
    scene.draw(
        *(_window(rng, x) for x in (360, 760, 1160)),
        place(_tent(), 150, 510),
        place(group(*books), 470, 500, 1.6),
        mottle=0.07,
    )
    moonlit = (Lamp(x, 230, 150, "#b8c8ff", 0.7, 1.3) for x in (360, 760, 1160))
    scene.illuminate("#58528c", Lamp(FIRE[0], FIRE[1] - 50, 330, "#ff9a48", 1.7, 0.75), *moonlit)
    scene.draw(place(_hearth(rng), *FIRE))
    scene.glow(Lamp(FIRE[0], FIRE[1] - 36, 80, "#ff9040", 0.35))
    embers = ((FIRE[0] + rng.gauss(0, 44), FIRE[1] - rng.uniform(60, 280)) for _ in range(22))
    scene.shine(*(halo(x, y, 7, "#ffa050") + path(oval(x, y, 1.1), "#ffe6b0") for x, y in embers))
    return scene.finish(vignette=0.25, centre=400)
