"""The top of the Tower, above storm clouds at dusk."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art import kit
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
    oval,
    path,
    place,
    polar,
    polygon,
    polyline,
    rim_lit,
    sparkle,
)
from tools.art.scenery.motifs import (
    RUNES,
    cloud,
    forked_bolt,
    halo,
    jagged,
    magic_circle,
    masonry,
    motes,
    stars,
)
from tools.art.scenery.painting import Lamp, Painting

SUN = (640, 168)
SUNLIGHT = "#ffbe85"
BRAZIERS = (420, 860)
STORM = ("#d87a88", "#553676", "#30245a")
# Far to near: each bank's foot, height and tones.
CLOUD_BANKS = (
    (198, 26, ("#ffe0a8", "#e8868a", "#b8608c")),
    (222, 38, ("#ffc496", "#b45e8c", "#7a4684")),
    (252, 52, ("#f59c8e", "#7a4684", "#483272")),
    (292, 62, ("#c8788e", "#4e3676", "#2e245a")),
)


def _flagstones(rng: Random) -> str:
    def corner(radius: float, bearing: float) -> Point:
        x, y = polar(0, 0, radius, bearing)
        depth = 1 - y / 2600
        return 640 + x / depth, 382 + y * 0.19 / depth

    stones = []
    for inner, outer in pairwise((0, 300, 380, 470, 570, 680, 800, 930, 1080, 1300)):
        count, start = outer // 24 if inner else 1, rng.uniform(0, 30)
        for index in range(count):
            bearings = np.linspace(index, index + 1, 6 if inner else 60) * 360 / count + start
            slab = polygon(
                [corner(outer, b) for b in bearings] + [corner(inner, b) for b in bearings[::-1] if inner]
            )
            tone = mix("#54466f", "#735c82", rng.random())
            stones.append(rim_lit(slab, tone, "#a8819a", (0, 1.6)) + line(slab, "#2c2145", 1.3))
    cracks = (
        polyline(jagged(rng, [(x, y), (x + rng.uniform(-50, 50), y + 12)], (14, 3), 3))
        for x, y in ((rng.uniform(0, 1280), rng.uniform(305, 470)) for _ in range(16))
    )
    inlay = group(
        magic_circle(0, 0, 120, GOLD, 1.5), transform="translate(640 386) scale(2.3 0.43)", opacity=0.6
    )
    return group(*stones, line("".join(cracks), "#2c2145", 0.9, opacity=0.7), inlay)


def _parapet(rng: Random) -> str:
    """Built flat, a bay at a time, and sheared so that the wall curves towards the viewer."""
    bays = []
    for x in range(-40, 1320, 80):
        merlon = "M-40.5 0V-22H-22V-46H22V-22H40.5V0Z"
        capstones = "".join(
            inked(box(left, y, width, 6, 1.5), down("#f0ab8c", "#80608a", "#54426f"), 0.9)
            for left, y, width in ((-25, -50, 50), (-41, -25, 19), (22, -25, 19))
        )
        wall = masonry(rng, merlon, (-41, -46, 41, 0), 11.5, "#40335e", "#5c4977") + line(
            "M-22 -22V-46M22 -22V-46", INK, 1
        )
        shadow = path(
            polygon([(-41, 0), (41, 0), (41 + (x - 640) * 0.08, 26), (-41 + (x - 640) * 0.08, 26)]),
            down("#1d1438b0", "#1d143800"),
        )
        offset = (x - 640) / 640
        bays.append(
            group(
                shadow,
                wall,
                capstones,
                transform=f"matrix(1 {offset * 0.056} 0 {1 + offset**2 * 0.25} {x} {286 + offset**2 * 18})",
            )
        )
    return group(*bays)


def obelisk(rng: Random) -> str:
    shaft = "M-25 -30L-19 -196H19L25 -30Z"
    stone = across("#352a54", "#4e3e6c", "#5c4977", "#c88c88")
    runes = (
        halo(0, y, 17, "#6fd0ff") + place(line(rune, "#c4f0ff", 1.5), 0, y)
        for rune, y in zip(RUNES, range(-166, -50, 25), strict=False)
    )
    crystal = (
        halo(0, -240, 60, "#6fd0ff")
        + inked("M0 -268L12 -240L0 -216L-12 -240Z", "#5aa8f0")
        + path("M0 -267L11 -240L0 -217L3 -240Z", "#d8f8ff")
    )
    return group(
        masonry(rng, shaft, (-25, -196, 25, -30), 24, "#40335e", "#5c4977"),
        inked(shaft, across("#160d2660", "#160d2600", "#160d2600", "#160d2600", "#ffb08a80")),
        *(
            inked(box(-half, y, 2 * half, tall, 2), stone)
            for half, y, tall in ((36, -22, 22), (30, -33, 11), (24, -201, 8), (29, -209, 8))
        ),
        *runes,
        crystal,
    )


def brazier() -> str:
    stone = across("#352a54", "#5c4977", "#a87888")
    return group(
        path(oval(0, 2, 32, 6), INK, opacity=0.4),
        inked("M-13 -8L-10 -48H10L13 -8Z", stone),
        inked(box(-20, -10, 40, 11, 2), stone),
        inked(box(-16, -53, 32, 6, 2), stone),
        kit.flame(0, -64, 62),
        inked("M-26 -70H26Q22 -53 0 -52Q-22 -53 -26 -70Z", across("#5c3624", "#d9a04a", "#7a4a26")),
        inked(box(-28, -73, 56, 5, 2), across("#8a5a24", "#ffe09a", "#a8702c")),
    )


def _pennant(x: float) -> str:
    cloth = "M2 -176C30 -190 50 -160 104 -176Q84 -160 66 -158Q82 -150 98 -136C54 -128 32 -150 2 -136Z"
    folds = across("#7a2044", "#c8485a", "#7a2044", "#b83c52", "#e06a62")
    pole = (
        line("M0 0V-184", INK, 5)
        + line("M0 0V-184", "#8a5c4c", 2.6)
        + inked("M0 -200L5 -186L0 -181L-5 -186Z", GOLD)
    )
    return place(inked(cloth, folds) + path(sparkle(28, -160, 12), GOLD) + pole, x, 300)


def island(rng: Random, x: float, y: float, scale: float, colour: str) -> str:
    rock = polygon(jagged(rng, [(-46, 0), (-20, 30), (2, 66), (22, 26), (46, 0), (-46, 0)], (5, 3), 3))
    ruin = "M-20 2V-34H-23L-14 -58L-5 -34H-8V-14H6V-22H4L11 -38L18 -22H16V2Z"
    side = 2 if x > SUN[0] else -2
    return place(
        rim_lit(rock, colour, SUNLIGHT, (side, 0.5))
        + rim_lit(ruin, colour, SUNLIGHT, (side / 2, 0))
        + path(box(-15.5, -29, 3, 6, 1), "#ffe6a0"),
        x,
        y,
        scale,
    )


def _sky(rng: Random, scene: Painting) -> None:
    dusk = down("#221c55", "#4a2f7c", "#9a4a88", "#e8747a", "#ffb070")
    scene.draw(path(box(0, 0, 1280, 720), "#4e3676"), path(box(0, 0, 1280, 206), dusk), stars(rng, 200, 130))
    cirrus = (scene.noise(330, 17, 6, 5) - 0.2).clip(0) * np.exp(-(((scene.y - 85) / 55) ** 2))
    scene.wash("#f58a8c", cirrus * 0.6)
    scene.glow(Lamp(*SUN, 230, "#ff9a50", 0.7, 0.55))
    scene.draw(path(oval(*SUN, 40), down("#fffbe0", "#ffd88a")), blur=0.8)
    scene.draw(
        island(rng, 505, 108, 0.6, "#74447f"),
        island(rng, 790, 80, 0.78, "#5c3878"),
        island(rng, 734, 128, 0.25, "#b05f88"),
    )


def _thunderheads(rng: Random, scene: Painting) -> None:
    low = ((220, 200, 400, 130), (1060, 200, 400, 140), (20, 210, 340, 130), (1270, 210, 340, 130))
    scene.draw(*(cloud(rng, *head, STORM) for head in low), ragged=2.5, blur=0.6)
    bolts = "".join(forked_bolt(rng, (x, 70), (x + 14, 230), 22, 1.8, "#f0eaff") for x in (196, 1076))
    scene.glow(Lamp(1080, 130, 80, "#9a8cff", 0.6), Lamp(200, 130, 70, "#9a8cff", 0.45))
    scene.shine(bolts * 2, blur=3)
    scene.shine(bolts)
    high = ((40, 70, 380, 120), (170, 84, 300, 80), (1250, 64, 380, 120), (1110, 84, 300, 86))
    scene.draw(*(cloud(rng, *head, STORM) for head in high), ragged=3, blur=0.7)


def _cloud_sea(rng: Random, scene: Painting) -> None:
    for y, height, tones in CLOUD_BANKS:
        # A bed of shadow, so that no sky shows between the heaps.
        heaps = [path(box(0, y - 4, 1280, 60), across(STORM[2], tones[2], STORM[2]))]
        for x in range(-20, 1340, height * 3):
            gloom = min(1, abs(x - SUN[0]) / 700) * 0.75
            lit, body, shadow = (mix(tone, dark, gloom) for tone, dark in zip(tones, STORM, strict=True))
            foot = (x + rng.uniform(-20, 20), y + rng.uniform(-6, 6))
            heaps.append(cloud(rng, *foot, height * 4.4, height * rng.uniform(0.8, 1.2), (lit, body, shadow)))
        scene.draw(*heaps, ragged=1.8, blur=0.5)


def _long_shadow(x: float, half_width: float, length: float) -> str:
    far = x + (x - SUN[0]) * length / 170
    corners = [
        (x - half_width, 302),
        (x + half_width, 302),
        (far + half_width * 1.5, 302 + length),
        (far - half_width * 1.5, 302 + length),
    ]
    return path(polygon(corners), down("#1d143890", "#1d143800"))


def _sunlight(scene: Painting) -> None:
    fires = (Lamp(x, 280, 110, "#ff9040", 0.6, 0.7) for x in BRAZIERS)
    scene.illuminate(
        "#d4cfe8", Lamp(*SUN, 260, "#ffe0b0", 0.25), Lamp(640, 350, 300, "#ffa060", 0.7, 0.35), *fires
    )
    scene.glow(*(Lamp(x, 212, 46, "#ff9040", 0.35) for x in BRAZIERS))
    bearings = (-70, -46, -20, 8, 34, 62, 140, 168, 196, 222)
    rays = "".join(polygon([SUN, polar(*SUN, 520, b - 4), polar(*SUN, 520, b + 4)]) for b in bearings)
    scene.shine(path(rays, SUNLIGHT, opacity=0.07), blur=7)


def draw() -> Image.Image:
    rng, scene = Random(21), Painting()
    _sky(rng, scene)
    _thunderheads(rng, scene)
    _cloud_sea(rng, scene)
    deck = "M0 296Q640 262 1280 296V720H0Z"
    scene.draw(path(deck, "#2c2145"), clip(deck, _flagstones(rng)), _parapet(rng), mottle=0.11)
    scene.draw(mirrored(_long_shadow(290, 36, 130) + _long_shadow(BRAZIERS[0], 20, 70), 640), blur=2)
    scene.draw(
        _pennant(36),
        _pennant(1160),
        mirrored(place(obelisk(rng), 290, 304), 640),
        *(place(brazier(), x, 304) for x in BRAZIERS),
        mottle=0.06,
    )
    _sunlight(scene)
    scene.shine(motes(rng, 30, 120, 340, "#ffa050", 0.8))
    return scene.finish(bloom=0.3)
