"""A candlelit library: the same arcaded wall, repeated down a hall towards a moonlit window."""

from itertools import pairwise
from random import Random

from PIL import Image

from tools.art import kit
from tools.art.kit import INK, clip, mix
from tools.art.scenery.markup import (
    GOLD,
    across,
    arch,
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
    sparkle,
    star,
)
from tools.art.scenery.motifs import halo, magic_circle, masonry, motes
from tools.art.scenery.painting import Lamp, Painting

FLOOR, HORIZON = 285, 170
BINDINGS = ("#9c3043", "#2f7472", "#44509f", "#a9752f", "#6d3a86", "#4f7a42", "#7c3f2c", "#c2a878")
WOOD = across("#3d2220", "#7d4a30", "#5c3426", "#331c1e")
BRASS = across("#8a5a24", "#f3d07a", "#b98432", "#6e4420")
PILLARS = (20, 242, 464, 816, 1038, 1260)
SCONCE_HEIGHT = 168
FLOATING_CANDLES = (
    (548, 62, 0.9),
    (730, 44, 1),
    (568, 118, 0.6),
    (712, 100, 0.65),
    (756, 104, 0.8),
    (606, 30, 0.7),
)


def book(rng: Random, width: float, height: float) -> str:
    colour = mix(rng.choice(BINDINGS), "#3a2438", rng.uniform(0.2, 0.55))
    spine = inked(
        box(0, -height, width, height, 1),
        across(colour, mix(colour, "#ffffff", 0.14), mix(colour, INK, 0.35)),
        0.6,
    )
    bands = "".join(
        f"M1 {-height * share}h{width - 2}"
        for share in rng.choice(((0.15, 0.85), (0.7, 0.8), (0.2, 0.28, 0.8)))
    )
    return spine + line(bands, GOLD, 0.8, opacity=0.6)


def curio(rng: Random) -> str:
    tint = rng.choice(("#63f0b0", "#ff7fb4", "#7cc8ff"))
    flask = inked(
        "M-2.5 -21h5v7a7.5 7.5 0 1 1 -5 0Z", down("#8b8fb5", mix(tint, "#8b8fb5", 0.5), tint), 0.7
    ) + path(box(-2.5, -24, 5, 4, 1), "#b0794a")
    orb = inked("M-6 0L-3 -6H3L6 0Z", BRASS, 0.6) + inked(
        oval(0, -13, 8), outward("#ffffff", tint, "#3a3a8a", focus=(0.4, 0.35), reach=0.7), 0.6
    )
    skull = inked("M-4 0V-4A8 7.5 0 1 1 4 -4V0Z", "#d9c9a6", 0.7) + path(
        oval(-3, -9, 2.1) + oval(3, -9, 2.1), INK
    )
    scrolls = "".join(
        inked(oval(x, y, 4), "#d9c39a", 0.7) + line(oval(x, y, 1.5), "#7c5a3a", 0.8)
        for x, y in ((-4, -4), (4, -4), (0, -11))
    )
    return rng.choice((halo(0, -8, 20, tint) + flask, halo(0, -13, 20, tint) + orb, skull, scrolls))


def bookcase(rng: Random, centre: float) -> str:
    opening = arch(centre, -6, 86, FLOOR - 30)
    contents = [path(opening, "#1e1120")]
    for shelf in range(FLOOR - 32, 0, -38):
        x = centre - 84
        while x < centre + 84:
            width, height, roll = rng.uniform(5, 10), rng.uniform(21, 30), rng.random()
            if roll < 0.05 and abs(x + 11 - centre) < 70:
                contents.append(place(curio(rng), x + 11, shelf))
                x += 22
            elif roll < 0.13:
                contents.append(place(book(rng, width, height), x + 8, shelf, angle=-16))
                x += width + 8
            else:
                contents.append(place(book(rng, width, height), x, shelf))
                x += width
        contents.append(path(box(centre - 86, shelf - 33, 172, 15), down("#12091cd0", "#12091c00")))
        contents.append(inked(box(centre - 86, shelf, 172, 5), down("#a06a40", "#54301f"), 0.6))
    cupboard = inked(box(centre - 92, FLOOR - 30, 184, 30), "#573226") + "".join(
        inked(box(centre + dx - 25, FLOOR - 23, 50, 17, 2), down("#341d1e", "#4d2c23"), 1, "#80502f")
        + path(oval(centre + dx, FLOOR - 15, 1.8), GOLD)
        for dx in (-58, 0, 58)
    )
    frame = line(opening, INK, 12) + line(opening, "#6b3f29", 9) + line(opening, "#a06a40", 1.5)
    return clip(opening, *contents) + frame + cupboard


def pillar(x: float) -> str:
    stone = across("#3b3152", "#82718c", "#655676", "#30274a")
    shafts = (
        inked(box(x + dx - half, -260, 2 * half, FLOOR + 260), stone, 0.8)
        for dx, half in ((-13, 6), (13, 6), (0, 10))
    )
    collars = (
        inked(box(x - half, y, 2 * half, tall, 2), stone, 0.9)
        for y, half, tall in ((92, 25, 7), (99, 22, 6), (258, 22, 7), (265, 26, 25))
    )
    arms = line(
        f"M{x - 14} {SCONCE_HEIGHT + 18}q0 14 14 14t14 -14M{x} {SCONCE_HEIGHT + 12}v30", "#c8933c", 2.4
    )
    return group(*shafts, *collars, arms)


def candle(x: float, y: float, height: float, scale: float = 1) -> str:
    wax = path(box(-3, 0, 6, height, 1.5), down("#fff0c2", "#e0b57c", "#a87c5e")) + line(
        "M-2 1v5M1.5 1v8", "#fff6d8", 1.6
    )
    return place(halo(0, -5, 30, "#ffa947") + wax + kit.flame(0, -0.5, 12, "#ffab3d", "#fff0b0"), x, y, scale)


def _sconces() -> str:
    return "".join(
        candle(x + dx, SCONCE_HEIGHT + abs(dx) * 0.4, 13, 0.95) for x in PILLARS for dx in (-14, 0, 14)
    )


def arcade(rng: Random) -> str:
    gap = arch(640, -34, 156, FLOOR)
    face = f"M0 -260H1280V{FLOOR}H0Z"
    # Drawn the other way round from the arch, so that the arch is a hole.
    pierced = f"M0 -260V{FLOOR}H1280V-260Z" + gap
    ribs = clip(
        face,
        line(gap[:-1], INK, 24),
        line(gap[:-1], "#6f6082", 21),
        line(gap[:-1], "#4a3e62", 9),
        line(gap[:-1], "#9a88a0", 2),
    )
    cases = (bookcase(rng, (left + right) / 2) for left, right in pairwise(PILLARS) if left != 464)
    return group(
        masonry(rng, pierced, (0, -260, 1280, FLOOR), 20, "#453a5c", "#625375"),
        ribs,
        *cases,
        *map(pillar, PILLARS),
    )


def _window(rng: Random) -> str:
    glass = arch(640, 66, 58, 206)
    panes = (
        path(
            polygon([(x, y - 9), (x + 6, y), (x, y + 9), (x - 6, y)]),
            rng.choice(("#9fc4ff", "#c4e4ff", "#86a4f5", "#b9adff")),
            stroke="#5560ad",
            stroke_width=0.6,
        )
        for row, y in enumerate(range(60, 216, 9))
        for x in range(574 + row % 2 * 6, 710, 12)
    )
    petals = "".join(oval(*polar(640, 108, 14, angle), 7) for angle in range(0, 360, 60))
    tracery = "".join(arch(x, 134, 17, 210) for x in (603, 640, 677)) + oval(640, 108, 24)
    return clip(
        glass,
        *panes,
        path(petals, "#ffe6b0", stroke="#39357a", stroke_width=1.6),
        line(tracery, "#39357a", 3.2),
    ) + line(glass, "#39357a", 5)


def tiled_floor(rng: Random) -> str:
    def corner(column: float, depth: float) -> tuple[float, float]:
        return 640 + column * 74 / depth, HORIZON + (FLOOR - HORIZON) / depth

    slabs = []
    for row in range(34):
        near, far = 0.16 + row * 0.085, 0.245 + row * 0.085
        for column in range(-12, 12):
            tone = mix("#6d5a78" if (row + column) % 2 else "#524466", "#7d5c58", rng.uniform(0, 0.4))
            slab = polygon(
                [corner(column, near), corner(column + 1, near), corner(column + 1, far), corner(column, far)]
            )
            slabs.append(inked(slab, tone, 0.7 / far, "#2c2140"))
    return group(*slabs)


def rug() -> str:
    rings = (
        inked(oval(0, 0, 140), "#3c1530", 1.5)
        + path(oval(0, 0, 137), "#79283f")
        + path(oval(0, 0, 94), "#3d2c66")
    )
    fringe = line(oval(0, 0, 131), "#c8933c", 3, stroke_dasharray="0.1 5")
    return group(
        rings,
        fringe,
        group(magic_circle(0, 0, 124, "#d2a04a", 1.3), opacity=0.7),
        transform="translate(640 388) scale(3.3 0.5)",
    )


def _furniture(rng: Random) -> str:
    def pile(count: int) -> str:
        books = (
            place(book(rng, 6, rng.uniform(24, 32)), rng.uniform(-17, -11), -6 * (i + 1), angle=90)
            for i in range(count)
        )
        return path(oval(0, 0, 24, 4), INK, opacity=0.4) + group(*books)

    rails = "M0 0L26 -270M28 0L52 -270" + "".join(f"M{i * 2.1} {-i * 22}h27" for i in range(1, 12))
    ladder = (
        place(line(rails, INK, 7, opacity=0.35), 7, -4) + line(rails, INK, 5.5) + line(rails, "#a06a40", 3.5)
    )
    globe = group(
        path(oval(0, 0, 26, 5), INK, opacity=0.4),
        inked("M-18 0Q-3 -6 -3 -26H3Q3 -6 18 0Z", WOOD),
        inked(oval(0, -50, 22), outward("#6fb6d4", "#2f5b9c", "#1d2559", focus=(0.38, 0.3), reach=0.75)),
        path(star(-7, -57, 5, 2) + star(9, -46, 4, 1.6) + sparkle(-5, -40, 3) + sparkle(8, -62, 3), GOLD),
        place(line("M0 -27A27 27 0 0 1 0 27M-27 0Q0 12 27 0", BRASS, 3), 0, -50, angle=20),
    )
    piles = (
        place(pile(count), x, y, 1.15)
        for x, y, count in (
            (60, 302, 6),
            (96, 306, 3),
            (500, 298, 4),
            (782, 299, 3),
            (1196, 304, 7),
            (1160, 306, 2),
        )
    )
    return group(place(ladder, 900, 298), place(globe, 396, 302), *piles)


def _banner(x: float) -> str:
    cloth = inked(
        "M-19 0H19V112L0 130L-19 112Z", across("#551b38", "#9c3049", "#70213e", "#8e2b46", "#4a1834")
    )
    emblem = (
        line("M-14 0V109L0 122L14 109V0", GOLD, 1.2)
        + path(sparkle(0, 88, 12), GOLD)
        + line(oval(0, 88, 8), GOLD, 1)
    )
    return place(cloth + emblem, x, -2)


def _hall(rng: Random, scene: Painting) -> None:
    scene.draw(path(box(0, 0, 1280, 720), "#4a4690"), tiled_floor(rng), mottle=0.08)
    scene.draw(_window(rng))
    air = down("#4c4ca8", "#5658b4", "#5658b4", "#5658b4", "#5658b400")
    for scale, haze in ((0.42, 0.22), (0.56, 0.18), (0.75, 0.14)):
        wall = place(arcade(rng) + _sconces(), 640 * (1 - scale), HORIZON * (1 - scale), scale)
        scene.draw(wall, blur=0.3, mottle=0.08)
        scene.draw(path(box(0, 0, 1280, 300), air, opacity=haze))
    scene.draw(arcade(rng), mirrored(_banner(464) + _banner(242), 640), mottle=0.1)
    # Dusty air softens the shelves, so that the wizards stand out against them.
    scene.mist("#463358", 190, 150, 0.27)
    scene.reflect(FLOOR + 3, 120, 0.34)
    scene.draw(mirrored(path(box(0, FLOOR, 480, 34), down("#160d2699", "#160d2600")), 640), blur=2)


def _candlelight(rng: Random, scene: Painting) -> None:
    sconces = (Lamp(x, SCONCE_HEIGHT, 115, "#ffa648", 1.2) for x in PILLARS)
    pools = (Lamp(x, 380, 300, "#ffb878", 0.75, 0.3) for x in (250, 1030))
    moonlit = (Lamp(640, 150, 130, "#b8d8ff", 0.65), Lamp(640, 370, 260, "#9fc0ff", 0.7, 0.35))
    scene.illuminate("#68609a", *sconces, *pools, *moonlit)
    floating = (candle(x, y, rng.uniform(16, 26), scale) for x, y, scale in FLOATING_CANDLES)
    scene.draw(_sconces(), *floating)


def _moonbeam(offset: float) -> str:
    source, landing = 640 + offset, 640 + offset * 6
    beam = polygon([(source - 10, 150), (source + 10, 150), (landing + 56, 460), (landing - 56, 460)])
    return path(beam, down("#9fc0ff30", "#9fc0ff38", "#9fc0ff20", "#9fc0ff00"))


def draw() -> Image.Image:
    rng, scene = Random(11), Painting()
    _hall(rng, scene)
    scene.draw(rug(), _furniture(rng), mottle=0.08)
    _candlelight(rng, scene)
    scene.shine(*map(_moonbeam, (-36, 0, 36)), blur=3)
    scene.glow(Lamp(640, 140, 100, "#8fb4ff", 0.22))
    scene.shine(motes(rng, 50, 20, 300, "#ffc878", 0.6))
    return scene.finish()
