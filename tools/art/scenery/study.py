"""The room at the very top: every life in the Tower, filed, and a great window on the stars."""

from random import Random

from PIL import Image

from tools.art.kit import INK, clip, mix
from tools.art.scenery.library import BRASS, FLOOR, HORIZON, WOOD, book, candle, pillar
from tools.art.scenery.markup import (
    GOLD,
    across,
    box,
    down,
    group,
    inked,
    lettering,
    line,
    mirrored,
    outward,
    oval,
    path,
    place,
    polar,
    polygon,
    polyline,
)
from tools.art.scenery.motifs import cloud, magic_circle, moon, motes, stars
from tools.art.scenery.painting import Lamp, Painting

WINDOW = (640, 132)
PAPER, SCRIPT = "#ecd9ac", "#7c5a4a"
CANDLES = ((452, 214, 26), (470, 224, 16), (812, 218, 22), (830, 208, 32), (130, 236, 24), (1150, 236, 24))


def _drawers(rng: Random) -> str:
    parts = [path(box(0, 0, 1280, FLOOR), "#2a161c")]
    for y in range(-9, FLOOR - 10, 27):
        for x in range(2, 1280, 40):
            pulled = rng.random() < 0.08
            front = inked(box(0, 0, 37, 24, 2), down(mix("#6b3f29", "#8a5632", rng.random()), "#4a2a22"), 0.8)
            fittings = path(box(11, 5, 15, 7, 1), "#c8b088") + path(oval(18.5, 17, 2), GOLD)
            papers = inked("M4 2L6 -9L20 -7L21 -11L33 -8V2Z", PAPER, 0.6) if pulled else ""
            parts.append(place(papers + front + fittings, x, y + 4 * pulled))
    return group(*parts)


def _window(rng: Random) -> str:
    x, y = WINDOW
    glass = oval(x, y, 146)
    night = group(
        path(glass, down("#10164a", "#2c3c94", "#7a6ac0")),
        stars(rng, 900, 280),
        moon(x, y, 46, "#fffbe8", "#b8b8d8"),
        cloud(rng, x, 276, 340, 60, ("#d0c8ff", "#6a60b4", "#453c88")),
    )
    spokes = "".join(polyline([polar(x, y, 62, turn), polar(x, y, 146, turn)]) for turn in range(15, 360, 30))
    letters = (
        place(lettering(letter, 17, GOLD), *polar(x, y, 152, turn), 1, turn)
        for letter, turn in zip("ABCDEFGHIJKLM", range(-138, 139, 23), strict=True)
    )
    rim = (
        line(oval(x, y, 158), INK, 29)
        + line(oval(x, y, 158), "#3a2c5c", 25)
        + line(glass + oval(x, y, 170), "#b98432", 2.5)
    )
    return group(
        clip(glass, night), line(spokes + oval(x, y, 62) + oval(x, y, 112), "#241a48", 3), rim, *letters
    )


def _scroll(rng: Random, x: float, length: float) -> str:
    """A life, hung up to dry."""
    lines = "".join(f"M-15 {y}h{rng.uniform(16, 30):.0f}" for y in range(8, int(length) - 10, 7))
    sheet = inked(box(-21, -4, 42, length), across("#b89c74", PAPER, "#d0b888"), 0.9)
    roll = inked(box(-24, length - 8, 48, 12, 6), down(PAPER, "#9c7c58"), 0.9)
    return place(sheet + line(lines, SCRIPT, 1.1, stroke_dasharray="7 2 3 2") + roll, x, 0)


def _boards(rng: Random) -> str:
    def corner(column: float, depth: float) -> tuple[float, float]:
        return 640 + column * 34 / depth, HORIZON + (FLOOR - HORIZON) / depth

    planks = (
        polygon([corner(column, 1), corner(column + 1, 1), corner(column + 1, 0.2), corner(column, 0.2)])
        for column in range(-20, 20)
    )
    return group(*(inked(plank, mix("#5c3a38", "#7a5040", rng.random()), 1, "#2c1820") for plank in planks))


def _page() -> str:
    return inked(box(-13, -17, 26, 34), PAPER, 0.8, "#5c3a38") + line(
        "M-8 -10h16M-8 -4h13M-8 2h16M-8 8h9", SCRIPT, 1
    )


def _desk() -> str:
    leaf = "M0 0Q-30 -16 -76 -8L-88 8Q-36 2 0 12Z"
    ledger = mirrored(
        inked(leaf, down("#fff3d0", "#c8ac80"), 1)
        + line("M-12 0Q-36 -9 -70 -3M-12 5Q-40 -3 -76 2", SCRIPT, 0.9),
        0,
    )
    quill = inked("M0 0Q-6 -40 26 -74Q30 -34 0 0Z", down("#ffffff", "#c8485a"), 1)
    return group(
        path(oval(640, 302, 220, 12), INK, opacity=0.5),
        mirrored(
            inked(box(452, 250, 86, 52), WOOD) + inked(box(462, 260, 66, 32, 3), "#341d1e", 1, "#a06a40"), 640
        ),
        inked(box(538, 250, 204, 34), "#341d1e"),
        inked(box(436, 240, 408, 12, 3), down("#b87c48", "#54301f")),
        place(ledger, 640, 229),
        place(quill + inked("M-9 14V4L-4 0H4L9 4V14Z", outward("#5a6ad0", "#1d2559"), 1), 764, 226),
    )


def _manuscripts(rng: Random) -> str:
    def heap(count: int) -> str:
        return group(
            *(
                place(book(rng, 7, rng.uniform(34, 44)), rng.uniform(-23, -15), -7 * n, angle=90)
                for n in range(1, count)
            )
        )

    spots = (
        (40, 308, 14),
        (92, 312, 7),
        (352, 300, 9),
        (396, 304, 4),
        (900, 303, 6),
        (1196, 312, 10),
        (1244, 308, 16),
    )
    stands = (
        inked(f"M{x - 14} 306L{x - 2} 296V262H{x - 9}V259H{x + 9}V262H{x + 2}V296L{x + 14} 306Z", BRASS)
        for x in (130, 1150)
    )
    return group(*(place(heap(count), x, y, 1.1) for x, y, count in spots), *stands)


def draw() -> Image.Image:
    rng, scene = Random(13), Painting()
    scene.draw(_drawers(rng), mottle=0.08)
    scene.mist("#3a2848", 170, 170, 0.4)
    scrolls = (
        _scroll(rng, x, length)
        for x, length in (
            (70, 150),
            (176, 96),
            (330, 130),
            (392, 70),
            (890, 110),
            (952, 60),
            (1104, 140),
            (1212, 90),
        )
    )
    scene.draw(_window(rng), pillar(254), pillar(1026), *scrolls, _boards(rng), mottle=0.06)
    scene.reflect(FLOOR + 2, 120, 0.25)
    rug = (
        path(oval(0, 0, 134), "#1f2660")
        + line(oval(0, 0, 130), "#c8933c", 2)
        + group(magic_circle(0, 0, 122, "#c8b070", 1.2), opacity=0.6)
    )
    strewn = (
        group(
            place(_page(), 0, 0, angle=rng.uniform(0, 180)),
            transform=f"translate({rng.uniform(0, 1280)} {y}) scale({y / 330} {y / 1000})",
        )
        for y in (rng.uniform(310, 500) for _ in range(26))
    )
    scene.draw(
        group(rug, transform="translate(640 388) scale(3.3 0.5)"),
        group(*strewn, opacity=0.55),
        _desk(),
        _manuscripts(rng),
        mottle=0.07,
    )
    flames = (Lamp(x, y, 130, "#ffa648", 0.8) for x, y, _ in CANDLES)
    pools = (Lamp(x, 380, 300, "#ffb878", 0.5, 0.3) for x in (250, 1030))
    scene.illuminate(
        "#7068a0",
        Lamp(*WINDOW, 170, "#d8e4ff", 0.45),
        Lamp(640, 380, 280, "#9fc0ff", 0.7, 0.35),
        *flames,
        *pools,
    )
    adrift = (
        place(
            _page(),
            *polar(640, 150, rng.uniform(190, 250), turn),
            rng.uniform(0.4, 0.7),
            rng.uniform(-40, 40),
        )
        for turn in (-98, -76, -58, 56, 74, 96)
    )
    scene.draw(*(candle(x, y, height) for x, y, height in CANDLES), group(*adrift, opacity=0.85))
    scene.glow(Lamp(*WINDOW, 110, "#8fb4ff", 0.14))
    scene.shine(motes(rng, 44, 20, 320, "#ffe0a0", 0.7))
    return scene.finish()
