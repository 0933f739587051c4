"""The great kitchen: a cauldron in a brick hearth, between copper pans, a dresser and the cellar's casks."""

from random import Random

from PIL import Image

from tools.art import kit
from tools.art.kit import INK, clip, mix
from tools.art.scenery.library import BRASS, FLOOR, HORIZON, WOOD
from tools.art.scenery.markup import (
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
    polygon,
)
from tools.art.scenery.motifs import magic_circle, masonry, motes
from tools.art.scenery.painting import Lamp, Painting

COPPER = across("#7a3420", "#d9783c", "#ffc088", "#c8622e", "#66281c")
IRON = across("#1e1828", "#4c4260", "#342a44", "#181220")
PLANK = down("#b07848", "#5c3420")
PRESERVES = ("#c8384a", "#e89a30", "#6a9c40", "#7c3c94", "#e0c060")
LANTERNS = (222, 452, 828, 1058)


def vault(x: float, top: float, half: float, rise: float) -> str:
    """A round arch that stands on the floor."""
    return f"M{x - half} {FLOOR}V{top + rise}a{half} {rise} 0 0 1 {2 * half} 0V{FLOOR}"


def _arch_stones(outline: str, width: float) -> str:
    joints = line(outline, "#4c3038", width, stroke_dasharray="1.4 19", stroke_linecap="butt")
    return group(
        *(
            line(outline, colour, width * share, stroke_linecap="butt")
            for colour, share in ((INK, 1.12), ("#9c7c68", 1), ("#b4947a", 0.55))
        ),
        joints,
    )


def pan(radius: float) -> str:
    """Hanging from the origin."""
    bottom = outward("#ffd0a0", "#d9783c", "#74301e", focus=(0.62, 0.35), reach=0.75)
    return group(
        path(oval(-3, 31 + radius, radius), INK, opacity=0.35),
        inked(box(-2.5, 0, 5, 30, 2), BRASS, 0.8),
        inked(oval(0, 26 + radius, radius), COPPER),
        inked(oval(0, 26 + radius, radius * 0.78), bottom, 0.7, "#74301e"),
    )


def stockpot() -> str:
    return group(
        line("M-17 -20h-6v6h6M17 -20h6v6h-6", "#c8933c", 2),
        inked(box(-18, -26, 36, 26, 4), COPPER),
        inked("M-20 -25Q0 -38 20 -25Z" + oval(0, -34, 3), COPPER),
    )


def jar(rng: Random) -> str:
    colour, tall = rng.choice(PRESERVES), rng.uniform(19, 27)
    return group(
        inked(
            box(-9, -tall, 18, tall, 4),
            across(mix(colour, INK, 0.4), colour, mix(colour, "#ffffff", 0.3), colour),
            0.8,
        ),
        inked(f"M-7 {-tall - 3}h14l3 6h-20Z", "#e8d8b8", 0.7),
        path(box(-5.5, -14, 11, 10, 2), "#f0e0bc"),
        place(lettering(rng.choice("AEIOURSTLN"), 9, "#53291f"), 0, -6),
    )


def cask(radius: float) -> str:
    """Seen from its end, centred on the origin."""
    end = oval(0, 0, 25)
    boards = clip(end, line("".join(f"M{x} -30v60" for x in range(-20, 30, 10)), "#43261e", 1))
    drawing = group(
        inked(oval(0, 0, 32), "#6a4028"),
        line(oval(0, 0, 29), "#3c3448", 3),
        inked(end, outward("#b07848", "#74462c", focus=(0.6, 0.35), reach=0.7)),
        boards,
        inked(box(-2, 6, 4, 13, 1) + box(-6, 8, 12, 3, 1), BRASS, 0.6),
    )
    return place(drawing, 0, 0, radius / 32)


def sack() -> str:
    cloth = across("#8c7058", "#e0c8a0", "#b89c78")
    return group(
        path(oval(0, 0, 28, 5), INK, opacity=0.4),
        inked(oval(0, -43, 15, 9), "#fff4e0", 0.7),
        inked("M-21 0Q-29 -20 -19 -38H19Q29 -20 21 0Z", cloth),
        inked(box(-22, -43, 44, 9, 4), cloth),
        line("M0 -7v-20M0 -12l-6 -6M0 -12l6 -6M0 -19l-5 -6M0 -19l5 -6", "#9c4030", 1.6),
    )


def pumpkin() -> str:
    ribs = (inked(oval(x, -13, 10, 13), down("#f09a3c", "#a8481e"), 0.8) for x in (-10, 10, 0))
    return group(path(oval(0, 0, 22, 4), INK, opacity=0.4), line("M0 -24q0 -7 5 -8", "#4f7a42", 4), *ribs)


def _onions(rng: Random) -> str:
    colour = rng.choice(("#e0a458", "#b45484", "#eadcc0"))
    bulbs = (
        inked(
            oval((-1) ** i * 5, 26 + i * 8, 7),
            outward(mix(colour, "#ffffff", 0.3), colour, mix(colour, INK, 0.3)),
            0.7,
        )
        for i in range(rng.randint(5, 8))
    )
    return line("M0 0v30", "#c8a868", 1.6) + group(*bulbs)


def _herbs(rng: Random) -> str:
    leaves = (
        place(
            inked(oval(0, rng.uniform(14, 32), 3.4, 10), rng.choice(("#5c8c48", "#7ca458", "#47703f")), 0.5),
            0,
            22,
            angle=rng.uniform(-26, 26),
        )
        for _ in range(16)
    )
    return line("M0 0v34", "#c8a868", 1.6) + group(*leaves)


def _dresser(rng: Random, x: float) -> str:
    parts = [inked(box(x - 92, 92, 184, 193), "#38201e")]
    for y in (134, 180):
        parts += [place(jar(rng), x + dx, y, 1.1) for dx in range(-72, 80, 24)]
        parts.append(inked(box(x - 92, y, 184, 6), PLANK, 0.7))
    for dx in range(-68, 80, 34):
        parts.append(
            inked(oval(x + dx, 212, 16), "#dcd8e0", 0.7)
            + line(oval(x + dx, 212, 12) + oval(x + dx, 212, 4), "#4c64b0", 2)
        )
    parts += [inked(box(x + dx, 92, 8, 140), WOOD) for dx in (-96, 88)]
    parts += [
        inked(box(x - 96, 232, 192, 54), "#3f6c64"),
        *(inked(box(x - 102, y, 204, 9, 2), PLANK) for y in (85, 226)),
    ]
    parts += [
        inked(box(x + dx - 26, 242, 52, 36, 3), down("#2c4c4c", "#427068"), 1, "#6c9c88")
        + path(oval(x + dx, 260, 2.4), "#e9b94f")
        for dx in (-60, 0, 60)
    ]
    return group(*parts)


def _range(x: float) -> str:
    doors = (
        inked(box(x + dx - 23, 240, 46, 34, 4), "#241c30", 1.4, "#c8933c")
        + line("".join(f"M{x + dx + slot} 250v14" for slot in range(-14, 15, 7)), "#ff9a3c", 3.4)
        for dx in (-58, 0, 58)
    )
    tiles = (
        inked(
            box(x - 90 + column * 15, 181 + row * 15, 15, 15),
            "#d8d0c0" if (row + column) % 2 else "#5c80a0",
            0.4,
        )
        for row in range(3)
        for column in range(12)
    )
    return group(
        *tiles,
        inked(box(x - 96, 96, 192, 6, 3), IRON),
        *(
            place(pan(radius), x + dx, 100)
            for dx, radius in ((-70, 23), (-24, 19), (15, 16), (48, 13), (76, 10))
        ),
        inked(box(x - 90, 228, 180, 58, 3), IRON),
        inked(box(x - 96, 224, 192, 8, 2), BRASS),
        *doors,
        *(place(stockpot(), x + dx, 224, scale) for dx, scale in ((-54, 1.15), (4, 0.8), (56, 1))),
    )


def _cellar(rng: Random, x: float) -> str:
    opening = vault(x, 84, 90, 80)
    casks = (
        place(cask(30), x + dx, y)
        for dx, y in ((-60, 255), (0, 255), (60, 255), (-30, 203), (30, 203), (0, 151))
    )
    return group(
        masonry(rng, opening, (x - 90, 84, x + 90, FLOOR), 14, "#201c40", "#383464"),
        *casks,
        _arch_stones(opening, 16),
    )


def _hearth(rng: Random) -> str:
    opening = vault(640, 112, 122, 66)
    breast = f"M478 {FLOOR}V84L530 -10H750L802 84V{FLOOR}Z"
    plates = (
        inked(oval(x, 60, 17), COPPER) + line(oval(x, 60, 11), "#74301e", 1) for x in range(540, 760, 50)
    )
    return group(
        line(breast, INK, 14, opacity=0.35),
        masonry(rng, breast, (478, -10, 802, FLOOR), 22, "#7c5c54", "#a4846c"),
        masonry(rng, opening, (518, 112, 762, FLOOR), 11, "#30161c", "#5c2820"),
        _arch_stones(opening, 28),
        *plates,
        inked(box(466, 77, 348, 14, 3), PLANK),
    )


def _fire(rng: Random) -> str:
    flames = (kit.flame(x, 282, rng.uniform(60, 108), turn=(x - 640) / 9) for x in range(556, 730, 21))
    letters = (
        place(lettering(letter, 17, "#fff0b8"), 596 + i * 29, 176 - i % 2 * 14, angle=rng.uniform(-22, 22))
        for i, letter in enumerate("ABCD")
    )
    return group(
        *flames,
        line("M640 126V140M584 196L640 140L696 196", "#241c30", 4, stroke_dasharray="5 4"),
        inked("M584 196C556 240 594 264 640 264S724 240 696 196Z", COPPER, 1.6),
        inked(oval(640, 195, 63, 10), BRASS),
        inked(oval(640, 194, 54, 6), "#f0a840", 0.7),
        *letters,
        *(
            place(inked(box(-36, -6, 72, 12, 6), down("#a8502c", "#301a1c")), x, 281, angle=turn)
            for x, turn in ((592, -7), (688, 7), (640, 0))
        ),
        *(kit.flame(x, 280, rng.uniform(26, 42)) for x in range(590, 700, 25)),
    )


def wall(rng: Random) -> str:
    """The far wall and all that stands against it, but for what gives light."""
    hung = (
        place(rng.choice((_onions, _herbs))(rng), x + rng.uniform(-6, 6), 14, 0.85)
        for x in range(24, 1280, 44)
        if abs(x - 640) > 170
    )
    return group(
        masonry(rng, box(0, 0, 1280, FLOOR), (0, 0, 1280, FLOOR), 15, "#6c3430", "#9c5840"),
        _cellar(rng, 104),
        _range(338),
        _dresser(rng, 942),
        _cellar(rng, 1176),
        *hung,
        inked(box(-4, -2, 1288, 20), PLANK),
        _hearth(rng),
    )


def lights(rng: Random) -> str:
    lantern = (
        line("M0 -110V-14", INK, 1.6)
        + inked("M-8 12L-10 -8H10L8 12Z", down("#fff4c0", "#ffb648"))
        + inked("M-12 -8L0 -18L12 -8Z" + box(-9, 11, 18, 4), IRON)
        + line("M0 -8v20", "#8a5a24", 1)
    )
    return _fire(rng) + "".join(place(lantern, x, 128) for x in LANTERNS)


def flagstones(rng: Random, horizon: float, top: float, width: float, step: float) -> str:
    """A chequered floor from `top` down, its tiles `width` wide there and `step` of its depth long."""

    def corner(column: float, depth: float) -> tuple[float, float]:
        return 640 + column * width / depth, horizon + (top - horizon) / depth

    slabs = []
    for row in range(int(0.88 / step)):
        far, near = 1 - row * step, 1 - (row + 1) * step
        for column in range(-int(640 / width) - 1, int(640 / width) + 1):
            tone = mix("#3c4660" if (row + column) % 2 else "#666478", "#4c4050", rng.uniform(0.1, 0.45))
            corners = [
                corner(column, near),
                corner(column + 1, near),
                corner(column + 1, far),
                corner(column, far),
            ]
            slabs.append(inked(polygon(corners), tone, 0.7 / far, "#261e34"))
    return group(*slabs)


def _vapour(rng: Random, x: float, y: float, size: float) -> str:
    puffs = (
        path(
            oval(x + rng.uniform(-3, 3) * i * size, y - i * 11 * size, (6 + i * 2.4) * size),
            "#ffe8d0",
            opacity=0.2 - i * 0.016,
        )
        for i in range(11)
    )
    return group(*puffs)


def draw() -> Image.Image:
    rng, scene = Random(5), Painting()
    scene.draw(flagstones(rng, HORIZON, FLOOR, 52, 0.062), wall(rng), mottle=0.1)
    # Steam softens the shelves, so that the wizards stand out against them.
    scene.mist("#6c4444", 200, 150, 0.2)
    scene.reflect(FLOOR + 2, 110, 0.2)
    flour = group(
        magic_circle(0, 0, 130, "#fff0d8", 1.8), opacity=0.34, transform="translate(640 388) scale(3.3 0.5)"
    )
    scene.draw(flour, ragged=0.9, mottle=0.2)
    stores = (
        place(sack(), 214, 304)
        + place(pumpkin(), 246, 310, 0.8)
        + place(sack(), 466, 300, 0.8)
        + place(pumpkin(), 30, 316, 1.2)
    )
    scene.draw(
        path(box(0, FLOOR, 1280, 26), down("#160d2688", "#160d2600")), mirrored(stores, 640), mottle=0.08
    )
    scene.illuminate(
        "#786484",
        Lamp(640, 240, 210, "#ffa040", 1.3),
        Lamp(640, 350, 340, "#ffb060", 0.5, 0.35),
        *(Lamp(x, 130, 125, "#ffc070", 0.95) for x in LANTERNS),
        *(Lamp(x, 385, 280, "#e0e0e8", 0.6, 0.3) for x in (240, 1040)),
    )
    scene.draw(lights(rng))
    scene.shine(
        *(
            _vapour(rng, *source)
            for source in ((620, 176, 1.3), (664, 176, 1.2), (284, 182, 0.8), (394, 186, 0.7))
        ),
        blur=4,
    )
    scene.glow(Lamp(640, 250, 120, "#ff8a30", 0.26), *(Lamp(x, 130, 34, "#ffc060", 0.55) for x in LANTERNS))
    scene.shine(motes(rng, 46, 30, 320, "#ffb060", 0.6))
    return scene.finish()
