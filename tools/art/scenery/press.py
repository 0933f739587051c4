"""The print works: a brick hall of gears and pipes, with a great press under a clock window."""

from random import Random

from PIL import Image

from tools.art.kit import INK, mix
from tools.art.scenery.library import BRASS, WOOD
from tools.art.scenery.markup import (
    GOLD,
    Paint,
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
from tools.art.scenery.motifs import halo, masonry, motes
from tools.art.scenery.painting import Lamp, Painting

FLOOR, HORIZON = 285, 150
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
IRON = across("#22283f", "#5a6a88", "#3c4866", "#1e2238")
ENAMEL = across("#173f48", "#3f948c", "#27696a", "#153640")
COPPER = down("#f0a468", "#b8663a", "#5c2e26")
GEAR_BRASS = down("#e0b462", "#a8752f", "#70461f")
PAPER, PRINT, WET_INK = "#e6d5ac", "#5c4a58", "#232260"
COLUMNS = (14, 236, 440, 840, 1044, 1266)
LAMPS = ((126, 128), (338, 104), (942, 104), (1154, 128))


def gear(x: float, y: float, radius: float, metal: Paint = GEAR_BRASS) -> str:
    teeth = round(radius / 4) + 6
    root = radius - 3 - radius * 0.07
    profile = ((0, root), (0.14, radius), (0.46, radius), (0.6, root))
    rim = polygon(polar(x, y, out, (n + turn) * 360 / teeth) for n in range(teeth) for turn, out in profile)
    spokes = "".join(polyline([(x, y), polar(x, y, radius * 0.7, angle + x)]) for angle in range(0, 360, 60))
    return group(
        line(spokes, INK, radius * 0.13 + 2),
        line(spokes, metal, radius * 0.13),
        path(rim + oval(x, y, radius * 0.64), metal, stroke=INK, stroke_width=1.1, fill_rule="evenodd"),
        line(oval(x, y, radius * 0.76), INK, 1, opacity=0.4),
        inked(oval(x, y, radius * 0.2), metal),
        inked(oval(x, y, radius * 0.08), IRON),
    )


def pipe(route: str, width: float = 9) -> str:
    joints = line(route, "#e0b462", width + 3, stroke_dasharray="4 58", stroke_linecap="butt")
    shine = place(line(route, "#f0a468", width * 0.25), -1, -1.5)
    return line(route, INK, width + 2.4) + line(route, "#a05632", width) + shine + joints


def sheet(rng: Random) -> str:
    """A printed page that hangs from the origin."""
    rows = line("".join(f"M-8 {y}h{rng.uniform(10, 16):.1f}" for y in range(12, 29, 3)), PRINT, 0.8)
    return (
        inked("M-11 0H11L12 32Q0 30 -11 33Z", down(PAPER, "#b8a488"), 0.7)
        + line("M-6 7H6", PRINT, 2.2)
        + rows
    )


def ream(rng: Random, x: float, y: float, count: int) -> str:
    layers = (
        inked(
            box(x - 20 + rng.uniform(-3, 3), y - 5 * n - 5, 40, 5),
            mix(PAPER, "#a08870", rng.random() * 0.6),
            0.6,
        )
        for n in range(count)
    )
    return group(
        path(oval(x, y, 30, 5), INK, opacity=0.4), *layers, line(f"M{x} {y}v{-5 * count}", "#9c3043", 1.8)
    )


def ink_barrel(x: float, y: float, scale: float = 1) -> str:
    drawing = group(
        path(oval(8, 1, 38, 6), WET_INK),
        inked("M-17 0Q-24 -23 -17 -46H17Q24 -23 17 0Q0 4 -17 0Z", WOOD),
        line("M-20 -10Q0 -6 20 -10M-20 -36Q0 -32 20 -36", "#c8933c", 2.6),
        inked(
            "M-17 -46Q0 -52 17 -46V-40Q12 -42 11 -24Q7 -22 6 -40Q-6 -42 -9 -33Q-13 -42 -17 -41Z",
            "#3a38a0",
            0.8,
        ),
    )
    return place(drawing, x, y, scale)


def _type_cabinet(rng: Random, x: float) -> str:
    cells = (
        inked(box(left, top, 14, 15, 1), mix("#42425e", "#5e4838", rng.random()), 0.6)
        + place(lettering(rng.choice(ALPHABET), 12, "#84748a"), left + 7, top + 12)
        for left in range(-71, 70, 16)
        for top in (-112, -95, -78)
        if rng.random() < 0.88
    )
    drawers = (
        inked(box(left, top, 70, 10, 1), down("#8a5634", "#54301f"), 0.7)
        + line(f"M{left + 29} {top + 5}h12", GOLD, 2)
        for left in (-72, 2)
        for top in range(-52, -10, 12)
    )
    frame = inked(box(-78, -119, 156, 119, 3), WOOD) + path(box(-73, -114, 146, 53), "#1e1120")
    return place(group(frame, *cells, inked(box(-83, -60, 166, 6, 2), "#a06a40"), *drawers), x, FLOOR + 4)


def _column(x: float) -> str:
    rivets = line(f"M{x - 7} -200V{FLOOR}M{x + 7} -200V{FLOOR}", "#9aa8c4", 2.4, stroke_dasharray="0.1 12")
    collars = (inked(box(x - 17, y, 34, tall, 2), BRASS) for y, tall in ((52, 8), (196, 6), (272, 18)))
    return group(inked(box(x - 12, -200, 24, FLOOR + 200), IRON), rivets, *collars)


def _drying_line(rng: Random, left: float, right: float, y: float) -> str:
    span = right - left
    pages = (
        place(sheet(rng), left + span * t, y + 56 * t * (1 - t), 0.9, rng.uniform(-6, 6))
        for t in (0.17, 0.33, 0.5, 0.67, 0.83)
    )
    return group(line(f"M{left} {y}q{span / 2} 28 {span} 0", "#c2a878", 1.2), *pages)


def brickwork(rng: Random) -> str:
    """The bare wall, with the gears that turn against it."""
    bricks = masonry(rng, box(0, -200, 1280, FLOOR + 200), (0, -200, 1280, FLOOR), 13, "#4c2c3c", "#7a4644")
    train = (
        gear(70, 70, 84)
        + gear(190, 132, 56, COPPER)
        + gear(306, 60, 84, IRON)
        + gear(400, 150, 52)
        + gear(484, 82, 58, COPPER)
    )
    return bricks + mirrored(train, 640)


def fittings(rng: Random) -> str:
    """Pipes, columns, type cabinets and pages hung up to dry."""
    pipes = pipe("M0 24H452q20 0 20 20V285") + pipe("M0 158H200q14 0 14 14V285", 6)
    bays = ((14, 236), (236, 440), (840, 1044), (1044, 1266))
    return group(
        mirrored(pipes, 640),
        *map(_column, COLUMNS),
        *(_type_cabinet(rng, (left + right) / 2) for left, right in bays),
        *(_drying_line(rng, left, right, 56) for left, right in bays),
    )


def clock_window() -> str:
    """A lit clock face, with the alphabet for its hours."""
    bars = "".join(polyline([polar(640, 104, 30, a), polar(640, 104, 84, a)]) for a in range(0, 360, 30))
    letters = (
        place(lettering(letter, 17, "#1c3a4a"), *polar(640, 104, 90, n * 360 / 26), angle=n * 360 / 26)
        for n, letter in enumerate(ALPHABET)
    )
    hands = (
        place(
            inked(
                f"M-3 12L-2 {18 - reach}L-7 {16 - reach}L0 {-reach}L7 {16 - reach}L2 {18 - reach}L3 12Z",
                "#1c2a40",
            ),
            640,
            104,
            angle=angle,
        )
        for reach, angle in ((78, 52), (56, -48))
    )
    return group(
        inked(oval(640, 104, 121), GEAR_BRASS, 2),
        line(oval(640, 104, 115), "#5c3a1c", 3, stroke_dasharray="0.1 12"),
        inked(oval(640, 104, 109), outward("#e4fff0", "#92e0d4", "#4aa0b0"), 2),
        line(bars + oval(640, 104, 84) + oval(640, 104, 30) + oval(640, 104, 58), "#2c6474", 1.8),
        *letters,
        *hands,
        inked(oval(640, 104, 7), GEAR_BRASS),
    )


def great_press() -> str:
    drum = down("#6a6cc0", WET_INK, "#121030")
    side = group(
        inked("M500 120h22v90h-22Z", IRON),
        inked(box(495, 112, 32, 10, 3), BRASS),
        gear(512, 244, 50),
        inked("M528 298L540 186Q540 170 556 170Q572 170 572 186V298Z", ENAMEL),
        line("M540 288L548 188Q556 174 564 188V288Z", GOLD, 1),
        inked(oval(556, 204, 10), BRASS)
        + inked(oval(556, 204, 7), PAPER, 0.7)
        + line("M556 204l4 -4", INK, 1.2),
    )
    web = "M592 214H688V262Q690 290 712 312H568Q590 290 592 262Z"
    rows = "".join(
        f"M{598 - max(0, y - 280) * 0.6} {y}H635M645 {y}H{682 + max(0, y - 280) * 0.6}"
        for y in range(222, 310, 5)
    )
    return group(
        path(oval(640, 300, 170, 12), INK, opacity=0.5),
        path(box(560, 200, 160, 96), "#181428"),
        inked(box(566, 232, 148, 30, 4), COPPER),
        inked(box(566, 268, 148, 22, 4), drum),
        inked(web, down("#8a7c78", PAPER, "#b8a488", PAPER)),
        line(rows, PRINT, 1.3, stroke_dasharray="7 3 12 3 4 3"),
        inked(box(566, 190, 148, 32, 4), drum),
        line("M580 197H690", "#c0c4ff", 2, opacity=0.6),
        mirrored(side, 640),
    )


def lamp(x: float, y: float, scale: float = 1) -> str:
    shade = inked("M-22 0Q-18 -15 0 -17Q18 -15 22 0Z", ENAMEL) + inked(box(-4, -22, 8, 6, 1), BRASS)
    return place(
        halo(0, 4, 52, "#ffb050") + line("M0 -20V-300", INK, 1.8) + path(oval(0, 1, 9, 7), "#fff2c0") + shade,
        x,
        y,
        scale,
    )


def _boards(rng: Random) -> str:
    def corner(column: float, depth: float) -> tuple[float, float]:
        return 640 + column * 36 / depth, HORIZON + (FLOOR - HORIZON) / depth

    boards = []
    for column in range(-19, 19):
        far = 1.0
        while far > 0.22:
            near = far * rng.uniform(0.6, 0.85)
            shape = polygon(
                [corner(column, near), corner(column + 1, near), corner(column + 1, far), corner(column, far)]
            )
            boards.append(inked(shape, mix("#5c4048", "#835c4c", rng.random()), 1, "#2c1c30"))
            far = near
    return group(*boards)


def type_wheel() -> str:
    """A gear of radius 140 around the origin, lettered like a printing wheel, to lay in a floor."""
    letters = (
        place(lettering(letter, 21, "#d8ac58"), *polar(0, 0, 97, n * 360 / 26), angle=n * 360 / 26 + 180)
        for n, letter in enumerate(ALPHABET)
    )
    return group(
        gear(0, 0, 140, "#a87c3c"),
        inked(oval(0, 0, 119), "#24505a"),
        place(group(*letters), 0, 0, 1.14),
        inked(oval(0, 0, 88), "#283658", 2, "#c8933c"),
        group(gear(0, 0, 62, "#a87c3c"), opacity=0.6),
    )


def _clutter(rng: Random) -> str:
    strays = (
        group(place(sheet(rng), 0, 0, 1.3, rng.uniform(0, 360)), transform=f"translate({x} {y}) scale(1 .36)")
        for x, y in ((60, 350), (130, 328), (400, 316), (870, 318), (1180, 340), (1230, 400), (40, 430))
    )
    return group(
        *strays,
        *(
            ream(rng, x, y, count)
            for x, y, count in ((44, 308, 11), (88, 312, 5), (830, 304, 8), (1060, 304, 4))
        ),
        *(ink_barrel(x, y) for x, y in ((238, 304), (446, 304), (1204, 308), (1246, 314))),
    )


def draw() -> Image.Image:
    rng, scene = Random(21), Painting()
    scene.draw(brickwork(rng), blur=0.9, mottle=0.08)
    scene.mist("#3a2c50", 110, 190, 0.34)
    scene.draw(fittings(rng), blur=0.55, mottle=0.06)
    scene.mist("#463358", 200, 120, 0.2, seed=2)
    scene.draw(_boards(rng), blur=0.5, mottle=0.07)
    scene.reflect(FLOOR + 4, 110, 0.28)
    scene.draw(path(box(0, FLOOR, 1280, 34), down("#160d2699", "#160d2600")), blur=2)
    wheel = group(type_wheel(), transform="translate(640 390) scale(3.3 0.5)")
    scene.draw(clock_window(), wheel, great_press(), _clutter(rng), blur=0.35, mottle=0.05)
    bulbs = (Lamp(x, y + 50, 150, "#ffa648", 1.1) for x, y in LAMPS)
    pools = (Lamp(x, 380, 300, "#ffb878", 0.75, 0.3) for x in (250, 1030))
    scene.illuminate(
        "#68649a",
        *bulbs,
        *pools,
        Lamp(640, 150, 220, "#c8f0c0", 0.65),
        Lamp(640, 370, 260, "#90f0e0", 0.55, 0.35),
    )
    scene.draw(*(lamp(x, y) for x, y in LAMPS))
    cones = (
        path(
            polygon([(x - 18, y), (x + 18, y), (x + 100, 330), (x - 100, 330)]),
            down("#ffb86048", "#ffb86000"),
        )
        for x, y in LAMPS
    )
    steam = (
        path(
            oval(511 - n * 7 + rng.uniform(-6, 6), 104 - n * 15, 8 + n * 4),
            "#b8c8e0",
            opacity=0.24 - n * 0.025,
        )
        for n in range(8)
    )
    scene.shine(*cones, mirrored(group(*steam), 640), blur=3)
    scene.glow(Lamp(640, 104, 130, "#70e0d0", 0.16))
    scene.shine(motes(rng, 44, 20, 300, "#ffc878", 0.6))
    return scene.finish()
