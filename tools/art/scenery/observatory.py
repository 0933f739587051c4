"""A ruined observatory above the weather: a broken dome, an orrery and a deep night sky."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.kit import INK, clip, mix
from tools.art.scenery.markup import (
    GOLD,
    Point,
    across,
    box,
    down,
    group,
    inked,
    line,
    mirrored,
    outward,
    oval,
    path,
    place,
    polar,
    polygon,
    polyline,
    rim_lit,
    sparkle,
)
from tools.art.scenery.motifs import cloud, halo, jagged, masonry, moon, motes, stars
from tools.art.scenery.painting import Lamp, Painting

MOONLIGHT = "#b4dcff"
LAMPLIGHT = "#ffc468"
BRASS = across("#7a4a26", "#ffe09a", "#d9a04a", "#6a3e24")
STONE = ("#303a6c", "#4a5688")
MOONLIT_CLOUD = ("#b4d4f8", "#4c62a8", "#28306c")
LANTERNS = (310, 984)
PLOUGH = ((0, 0), (26, -8), (48, 2), (72, 14), (76, 40), (112, 44), (118, 14), (72, 14))
QUEEN = ((0, 0), (18, 28), (40, 12), (60, 34), (82, 2))
KITE = ((0, 0), (22, -20), (46, -4), (26, 22), (0, 0), (-18, 26), (-12, 48))


def constellation(corners: tuple[Point, ...], colour: str = MOONLIGHT) -> str:
    points = (halo(x, y, 10, colour) + path(sparkle(x, y, 4.5), "#ffffff") for x, y in corners)
    return line(polyline(corners), colour, 0.9, opacity=0.6) + "".join(points)


def night_sky(rng: Random, scene: Painting, horizon: int) -> None:
    """The sky down to `horizon`, crossed by the Milky Way."""
    night = down("#080c30", "#121c54", "#1e3a7c", "#3c78a8")
    scene.draw(path(box(0, 0, 1280, 720), "#28306c"), path(box(0, 0, 1280, horizon), night))
    band = np.exp(-(((scene.y - horizon * 0.42 + (scene.x - 640) * 0.2) / 52) ** 2))
    scene.wash("#8a4cc0", band * (0.42 + 0.36 * scene.noise(150, 70, 7, 5)))
    scene.wash("#ffd8ec", band**4 * (0.24 + 0.34 * scene.noise(70, 34, 8, 5)))
    scene.wash("#141848", band**6 * (scene.noise(110, 26, 9, 5) - 0.1).clip(0) * 0.8)
    scene.draw(stars(rng, 1100, horizon * 1.3))


def _world(x: float, y: float, radius: float, colour: str) -> str:
    lit = (0.7 if x < 0 else 0.3, 0.35)
    paint = outward(mix(colour, "#fff4d0", 0.6), colour, mix(colour, INK, 0.7), focus=lit, reach=0.8)
    return inked(oval(x, y, radius), paint, 0.9)


def _brass_wire(outline: str, width: float) -> str:
    return (
        line(outline, INK, width + 2)
        + line(outline, "#b8803a", width)
        + line(outline, "#ffe09a", width * 0.3)
    )


def gear(x: float, y: float, radius: float, teeth: int = 12) -> str:
    profile = ((0.84, 0), (1, 0.15), (1, 0.45), (0.84, 0.6))
    rim = polygon(
        polar(x, y, radius * out, (i + on) * 360 / teeth) for i in range(teeth) for out, on in profile
    )
    holes = "".join(
        oval(*polar(x, y, radius * 0.48, bearing), radius * 0.19) for bearing in range(0, 360, 72)
    )
    return inked(rim, BRASS, 0.9) + path(holes + oval(x, y, radius * 0.1), "#2c1c30")


def orrery() -> str:
    """It stands on the origin, and its sun is 160 above."""
    worlds = (
        (-176, -62, -128, 17, "#e09858"),
        (150, -72, -150, 14, "#58b8d8"),
        (-104, -82, -178, 11, "#e0604c"),
        (84, -92, -118, 12, "#58c088"),
        (-56, -100, -128, 7, "#c0a8e8"),
    )
    hoops = (
        place(_brass_wire(oval(0, 0, wide, tall), 2.6), 0, -160, 1, angle)
        for wide, tall, angle in ((66, 66, 0), (66, 22, -24), (24, 66, -24), (132, 34, 12))
    )
    return group(
        *(_brass_wire(f"M0 {y}H{x}V{top}", 3) + _world(x, top, size, hue) for x, y, top, size, hue in worlds),
        place(line(oval(0, 0, 29, 6), "#ffe9b8", 2.2), -176, -128, 1, -18),
        gear(-34, -40, 25),
        gear(32, -38, 20, 10),
        inked("M-5 -140H5L8 -56L22 -24H-22L-8 -56Z", BRASS),
        *(inked(box(-half, y, 2 * half, 6, 2), BRASS, 0.9) for half, y in ((18, -65), (15, -79), (12, -97))),
        *(
            inked(
                box(-half, y, 2 * half, 13, 2), across("#242a58", "#6a74a8", "#9a8c98", "#4a5688", "#242a58")
            )
            for half, y in ((84, -12), (64, -25))
        ),
        *hoops,
        halo(0, -160, 76, LAMPLIGHT),
        path(oval(0, -160, 25), outward("#fffbe0", "#ffe9a0", "#ffa848")),
    )


def great_telescope() -> str:
    """It stands on the origin and points up to the left."""
    metal = down("#ffe09a", "#d9a04a", "#8a5a24", "#4c2c20")
    barrel = group(
        inked(box(84, -6, 34, 12, 2), metal),
        inked(box(46, -13, 44, 26, 2), metal),
        inked("M50 -18L-130 -26V26L50 18Z", down("#8ab4e8", "#34589c", "#1c2858")),
        *(inked(box(x, -half, 10, 2 * half, 2), metal) for x, half in ((42, 21), (-30, 24), (-92, 27))),
        inked(box(-152, -30, 28, 60, 3), metal),
        inked(oval(-152, 0, 7, 28), down("#e0f8ff", "#58a0d8")),
        _brass_wire("M-10 -22V-34H-70V-26", 4),
    )
    return group(
        inked("M-34 0L-10 -104H10L34 0H20L0 -62L-20 0Z", BRASS),
        inked(box(-46, -10, 92, 12, 2), down("#6a74a8", "#242a58")),
        place(barrel, 0, -112, 1, 32),
        gear(0, -106, 22),
    )


def lantern() -> str:
    """A caged star on a post that stands on the origin."""
    return group(
        inked("M-12 0L-4 -12V-66H4V-12L12 0Z", BRASS),
        halo(0, -84, 44, LAMPLIGHT),
        path(sparkle(0, -84, 13), "#fffbe0"),
        _brass_wire(oval(0, -84, 17) + oval(0, -84, 8, 17), 1.4),
    )


def _dome(rng: Random) -> str:
    """What is left of the left half: a wall with a window, copper plates and bare ribs."""
    plates = polygon(
        [(-10, 150), (-10, -10), *jagged(rng, [(250, -10), (170, 50), (178, 96), (140, 150)], (14, 6), 2)]
    )
    seams = "".join(f"M{x} 150Q{x + 16} 40 {x + 150} -30" for x in range(-120, 200, 42))
    seams += "".join(f"M-10 {y}Q120 {y + 4} 260 {y + 30}" for y in (10, 52, 96))
    wall = polygon(
        [(-10, 312), (-10, 150), *jagged(rng, [(196, 150), (214, 200), (256, 236), (280, 296)], (12, 6), 2)]
    )
    window = "M52 270V208A34 34 0 0 1 120 208V270Z"
    pierced = masonry(rng, wall, (-10, 150, 290, 312), 17, *STONE) + line(wall, INK, 1.2)
    return group(
        _brass_wire("M186 150Q206 30 380 -14", 6),
        _brass_wire("M170 62Q214 58 238 66M212 14Q270 8 306 16", 3),
        rim_lit(plates, across("#14304c", "#286874", "#3c9090"), MOONLIGHT, (-2, 0)),
        clip(
            plates,
            line(seams, "#0e203c", 2.2),
            place(line(seams, "#8ad0c8", 2, stroke_dasharray="0.1 9"), 4, 4),
        ),
        pierced,
        line(window, "#6a74a8", 10),
        inked(window, down("#121c54", "#3c78a8", "#7a98d0")),
        place(constellation(QUEEN), 64, 204, 0.52),
        _brass_wire("M86 175V270M52 232H120", 1.6),
        inked(box(-10, 142, 216, 13, 2), down("#ffe09a", "#a8702c", "#4c2c20")),
    )


def _balustrade(rng: Random) -> str:
    stone = across("#242a58", "#4a5688", "#8aa4d0")
    baluster = inked("M-5 0Q-9 -12 -3 -22V-30H3V-22Q9 -12 5 0Z", stone, 0.8)
    parts = []
    for left, right in ((250, 440), (500, 800), (872, 1040)):
        parts += [place(baluster, x, 284) for x in range(left + 8, right, 19) if rng.random() > 0.12]
        rail = [(left, 249), (right, 249), (right - 7, 253), (right - 2, 257), (left + 5, 257)]
        parts.append(inked(polygon(rail), down("#a8c4e8", "#4a5688", "#303a6c"), 0.9))
    return group(*parts, inked(box(200, 282, 880, 8), down("#7a8cc0", "#303a6c"), 0.9))


def star_chart(rng: Random, radius: float) -> str:
    """A round chart in brass inlay, centred on the origin."""
    rings = "".join(oval(0, 0, radius * share) for share in (1, 0.97, 0.76, 0.5, 0.24))
    spokes = "".join(
        polyline([polar(0, 0, radius * 0.76, b), polar(0, 0, radius, b)]) for b in range(15, 360, 30)
    )
    size = radius * 0.07
    phases = (
        place(
            clip(
                oval(0, 0, size),
                path(oval(0, 0, size), "#ffe9b8"),
                path(oval(size * (i - 6) / 3, 0, size), "#161c50"),
            )
            + line(oval(0, 0, size), GOLD, 1),
            *polar(0, 0, radius * 0.865, i * 30),
        )
        for i in range(12)
    )
    figures = (
        place(
            constellation(rng.choice((PLOUGH, QUEEN, KITE)), GOLD),
            *polar(0, 0, radius * 0.62, b),
            radius / 420,
            b + 150,
        )
        for b in range(0, 360, 60)
    )
    return group(
        path(oval(0, 0, radius), outward("#2c3c8c", "#161c50")),
        line(rings + spokes, GOLD, 1.8),
        *phases,
        *figures,
        path(sparkle(0, 0, radius * 0.22), GOLD),
    )


def _floor(rng: Random) -> str:
    rows = [286 + 5.2 * step**1.7 for step in range(15)]
    slabs = []
    for row, (far, near) in enumerate(pairwise(rows)):
        for column in range(-14, 14):
            corners = ((column, far), (column + 1, far), (column + 1, near), (column, near))
            slab = polygon((640 + x * (y - 150) * 0.36, y) for x, y in corners)
            tone = mix("#2a3266" if (row + column) % 2 else "#3e4a80", "#4a4c80", rng.random() * 0.5)
            slabs.append(rim_lit(slab, tone, "#7488b8", (0, 1.1)) + line(slab, "#1a1c44", 1))
    cracks = (
        polyline(jagged(rng, [(x, y), (x + rng.uniform(-70, 70), y + 14)], (14, 3), 3))
        for x, y in ((rng.uniform(0, 1280), rng.uniform(305, 480)) for _ in range(22))
    )
    chart = group(star_chart(rng, 300), transform="translate(640 386) scale(1.25 0.22)", opacity=0.7)
    return group(*slabs, chart, line("".join(cracks), "#141638", 1, opacity=0.8))


def rubble(rng: Random, x: float, y: float) -> str:
    block = inked("M-12 0L-11 -13L8 -15L13 -8L12 0Z", down("#8aa4d0", "#4a5688", "#242a58"), 0.9)
    return "".join(
        place(block, x + rng.uniform(-34, 34), y + step * 2, rng.uniform(0.4, 1.1), rng.uniform(-20, 20))
        for step in range(6)
    )


def draw() -> Image.Image:
    rng, scene = Random(4), Painting()
    night_sky(rng, scene, 236)
    scene.glow(Lamp(430, 84, 90, MOONLIGHT, 0.45))
    scene.draw(
        moon(430, 84, 42, "#f4f4ff", "#7c8cc8"),
        place(constellation(PLOUGH), 720, 26, 1, -6),
        place(constellation(QUEEN), 290, 120, 0.8, 10),
        place(constellation(KITE), 520, 36, 0.8),
        path("M930 18L862 52L861 49Z", across("#ffffff", "#b4dcff00")),
    )
    for y, height in ((234, 22), (256, 32), (288, 42)):
        heaps = (
            cloud(rng, x, y + rng.uniform(-5, 5), height * 4.6, height, MOONLIT_CLOUD)
            for x in range(180, 1120, height * 3)
        )
        scene.draw(*heaps, ragged=1.8, blur=0.5)
    scene.draw(_floor(rng), _balustrade(rng), mirrored(_dome(rng), 640), mottle=0.11)
    shadows = oval(640, 306, 110, 9) + oval(896, 302, 44, 6) + oval(250, 318, 60, 7)
    scene.draw(path(shadows, INK, opacity=0.55), blur=3)
    scene.draw(
        place(orrery(), 640, 304),
        place(great_telescope(), 896, 300, 0.62),
        *(place(lantern(), x, 302) for x in LANTERNS),
        gear(226, 292, 28),
        *(rubble(rng, x, y) for x, y in ((256, 310), (470, 292), (836, 292), (1190, 318))),
        mottle=0.05,
    )
    lanterns = (Lamp(x, 270, 110, LAMPLIGHT, 0.55, 0.7) for x in LANTERNS)
    scene.illuminate(
        "#dcdcf0", Lamp(640, 150, 200, LAMPLIGHT, 0.35), Lamp(640, 350, 320, "#ffd8a0", 0.6, 0.3), *lanterns
    )
    scene.glow(Lamp(640, 144, 60, LAMPLIGHT, 0.5))
    scene.mist("#7a98d0", 292, 14, 0.16)
    scene.shine(motes(rng, 34, 120, 360, MOONLIGHT, 0.8))
    return scene.finish(bloom=0.35)
