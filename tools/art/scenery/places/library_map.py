"""The Library's great hall, knee-deep in water, with its books adrift."""

from random import Random

from PIL import Image

from tools.art.kit import INK, clip, mix
from tools.art.scenery.library import BINDINGS, WOOD, arcade, book, bookcase, candle
from tools.art.scenery.markup import across, box, down, group, inked, line, oval, path, place, polygon
from tools.art.scenery.motifs import magic_circle, masonry, motes
from tools.art.scenery.painting import Lamp, Painting

WATERLINE = 186
WALL_SCALE = 0.5
STONE = across("#3b3152", "#82718c", "#655676", "#30274a")
CANDLES = (
    *((x, 146) for x in (88, 199, 310, 441, 552, 728, 839, 970, 1081)),
    (52, 566),
    (1236, 590),
    (1180, 640),
    (120, 650),
)


def _drowned_floor(rng: Random) -> str:
    def corner(column: float, row: float) -> tuple[float, float]:
        depth = 1 + row * 0.05
        return 640 + column * 52 * depth, WATERLINE + row * 21 * depth

    slabs = (
        inked(
            polygon(
                [
                    corner(column, row),
                    corner(column + 1, row),
                    corner(column + 1, row + 1),
                    corner(column, row + 1),
                ]
            ),
            mix("#33507a" if (row + column) % 2 else "#2b426c", "#2f6a72", rng.uniform(0, 0.45)),
            1,
            "#1e2c54",
        )
        for row in range(16)
        for column in range(-13, 13)
    )
    seal = group(
        magic_circle(0, 0, 120, "#c8b070", 1.4), transform="translate(640 390) scale(2.6 1.3)", opacity=0.2
    )
    return group(*slabs, seal)


def _rings(x: float, y: float, radius: float) -> str:
    return "".join(
        line(oval(x, y, radius * grow, radius * grow * 0.3), "#9fd8f0", 1, opacity=0.5 / grow**2)
        for grow in (1, 1.4, 1.9)
    )


def _flotsam(rng: Random, x: float, y: float, scale: float) -> str:
    if rng.random() < 0.5:
        writing = line("M-7 -2h10M-8 1h12M-9 4h8", "#6a5a6a", 0.7)
        thing = inked("M-9 -5L11 -6L9 6L-13 7Z", "#b9b4a8", 0.6, "#3a3a60") + writing
    else:
        cover = mix(rng.choice(BINDINGS), "#2b426c", 0.3)
        thing = (
            inked("M-16 0L14 -1V5L-16 6Z", "#b9ac90", 0.8)
            + inked("M-11 -9L17 -10L15 0L-17 1Z", cover, 0.8)
            + line("M-8 -7L13 -8L12 -2L-12 -1Z", "#c8a050", 0.6)
        )
    return _rings(x, y + 2, 18 * scale) + place(thing, x, y, scale, rng.uniform(-16, 16))


def _stump(rng: Random, x: float, y: float, height: float) -> str:
    """What is left of a column."""
    shaft = f"M{x - 26} {y}V{y - height}l12 -9l10 8l14 -12l16 10V{y}q-26 12 -52 0Z"
    flutes = line(
        "".join(f"M{x + dx} {y + 6}v{-height - 20}" for dx in range(-18, 20, 9)), INK, 1, opacity=0.4
    )
    weed = path(box(x - 26, y - 26, 52, 34), down("#2f7a6400", "#2f7a64"))
    heap = (
        place(book(rng, 7, 34), x - 17 + rng.uniform(-3, 3), y - height - 7 * n - 5, angle=90) for n in (1, 2)
    )
    return group(_rings(x, y + 2, 36), inked(shaft, STONE), clip(shaft, flutes, weed), *heap)


def _wreck(rng: Random, x: float, y: float, lean: float) -> str:
    """A bookcase that has slid into the water."""
    case = inked(box(-96, -20, 192, 300), WOOD) + bookcase(rng, 0)
    return _rings(x, y, 80) + clip(
        box(x - 200, y - 300, 400, 300), place(case, x + lean * 2, y - 124, 0.66, lean)
    )


def _stairs(rng: Random) -> str:
    """The way on, at the hall's far end."""
    steps = (
        masonry(
            rng,
            box(1110 + n * 18, 216 - n * 13, 200, 14),
            (1100, 216 - n * 13, 1300, 232),
            13,
            "#554a70",
            "#80708f",
        )
        for n in range(10)
    )
    return group(_rings(1170, 230, 76), *steps)


def draw() -> Image.Image:
    rng, scene = Random(5), Painting()
    scene.draw(path(box(0, 0, 1280, 720), "#2b426c"), _drowned_floor(rng), ragged=3, blur=0.7, mottle=0.1)
    glass = path(box(0, 0, 1280, WATERLINE), down("#1e1c58", "#44509f"))
    walls = (place(arcade(rng), x, 62, WALL_SCALE) for x in (-320, 320, 960))
    scene.draw(glass, clip(box(0, 0, 1280, WATERLINE), *walls), mottle=0.08)
    scene.reflect(WATERLINE, 120, 0.6, ripple=9)
    caustics = (1 - abs(scene.noise(90, 30, 8, 2)) * 9).clip(0) * (scene.y > WATERLINE)
    scene.wash("#7fd0e0", caustics * 0.09)
    edges = [
        (rng.uniform(0, 1280), rng.choice((rng.uniform(196, 216), rng.uniform(570, 690)))) for _ in range(34)
    ]
    scene.draw(
        line(f"M0 {WATERLINE}H1280", "#9fd8f0", 1.2, opacity=0.5, stroke_dasharray="40 9 14 6"),
        *(_rings(rng.uniform(0, 1280), rng.uniform(230, 560), rng.uniform(8, 18)) for _ in range(16)),
        *(_flotsam(rng, x, y, 0.5 + y / 800) for x, y in edges),
        _stairs(rng),
        _wreck(rng, 20, 300, 14),
        _wreck(rng, 1262, 740, -12),
        _stump(rng, 52, 650, 54),
        _stump(rng, 1236, 660, 40),
        mottle=0.07,
    )
    flames = (Lamp(x, y, 80, "#ffa648", 1.0) for x, y in CANDLES)
    scene.illuminate("#8c90c0", Lamp(640, 340, 480, "#a8e0ff", 0.5, 0.55), *flames)
    scene.draw(*(candle(x, y, 14, 0.8) for x, y in CANDLES))
    beam = down("#9fc0ff40", "#9fc0ff1c", "#9fc0ff00")
    scene.shine(
        *(path(polygon([(x - 50, 90), (x + 50, 90), (x + 230, 520), (x - 10, 520)]), beam) for x in (0, 640)),
        blur=8,
    )
    scene.shine(motes(rng, 30, 70, 200, "#ffc878", 0.6))
    return scene.finish(vignette=0.3, centre=340)
