"""The Observatory: a great stone dial above the clouds, with the dome at its far end."""

from random import Random

from PIL import Image

from tools.art.kit import INK, clip
from tools.art.scenery.markup import (
    GOLD,
    across,
    box,
    down,
    group,
    inked,
    line,
    oval,
    path,
    place,
    polygon,
    polyline,
)
from tools.art.scenery.motifs import cloud, halo, jagged, masonry, moon, motes
from tools.art.scenery.observatory import (
    BRASS,
    KITE,
    LAMPLIGHT,
    MOONLIGHT,
    MOONLIT_CLOUD,
    PLOUGH,
    QUEEN,
    STONE,
    constellation,
    gear,
    great_telescope,
    lantern,
    night_sky,
    orrery,
    rubble,
    star_chart,
)
from tools.art.scenery.painting import Lamp, Painting

TERRACE = box(16, 190, 1248, 410, 130)
CENTRE = (1130, 394)


def _terrace(rng: Random) -> str:
    x, y = CENTRE
    orbits = "".join(oval(x, y, radius, radius * 0.8) for radius in range(230, 1200, 150))
    cracks = "".join(
        polyline(jagged(rng, [(u, v), (u + rng.uniform(-70, 70), v + 24)], (14, 8), 3))
        for u, v in ((rng.uniform(0, 1280), rng.uniform(200, 590)) for _ in range(36))
    )
    return group(
        masonry(rng, box(16, 240, 1248, 416, 130), (16, 440, 1264, 660), 15, "#1e2450", "#343e70"),
        group(masonry(rng, TERRACE, (16, 190, 1264, 600), 34, "#343e74", "#424c84")),
        path(TERRACE, "#38427a", opacity=0.62),
        clip(
            TERRACE,
            place(line(orbits, INK, 4, opacity=0.3), 0, 2),
            line(orbits, GOLD, 2, opacity=0.26),
            group(star_chart(rng, 130), transform=f"translate({x} {y}) scale(.92 .76)", opacity=0.4),
            line(cracks, "#1a1c44", 1, opacity=0.6),
        ),
        line(TERRACE, INK, 13),
        line(TERRACE, down("#8aa4d0", "#4a5688"), 10),
        line(TERRACE, "#242a58", 10, stroke_dasharray="1.5 34", stroke_linecap="butt"),
    )


def _dome(rng: Random) -> str:
    """It stands on the origin."""
    drum, cap = box(-66, -62, 132, 62), "M-70 -64A70 70 0 0 1 70 -64Z"
    ribs = "".join(oval(0, -64, wide, 70) for wide in (18, 40, 58))
    breach = polygon(jagged(rng, [(-44, -70), (-34, -140), (-2, -140), (-14, -70)], (5, 3), 2))
    windows = (
        halo(x, -30, 24, LAMPLIGHT) + inked(f"M{x - 7} -16V-36A7 7 0 0 1 {x + 7} -36V-16Z", "#ffe6a0")
        for x in (-40, 0, 40)
    )
    return group(
        masonry(rng, drum, (-66, -62, 66, 0), 10, *STONE),
        inked(drum, across("#b4dcff40", "#10103000", "#10103090")),
        inked(cap, across("#8ad0c8", "#3c9090", "#14304c")),
        clip(cap, line(ribs, "#0e203c", 1.2), inked(breach, down("#6a3e24", "#ffc468"))),
        place(
            inked(box(-70, -8, 70, 16, 2), down("#ffe09a", "#8a5a24"))
            + inked(box(-78, -11, 12, 22, 2), BRASS),
            -24,
            -88,
            1,
            38,
        ),
        inked(box(-74, -68, 148, 8, 2), BRASS),
        *windows,
    )


def draw() -> Image.Image:
    rng, scene = Random(12), Painting()
    night_sky(rng, scene, 184)
    scene.glow(Lamp(270, 112, 80, MOONLIGHT, 0.45))
    scene.draw(
        moon(270, 112, 32, "#f4f4ff", "#7c8cc8"),
        place(constellation(PLOUGH), 760, 84, 0.9, -8),
        place(constellation(QUEEN), 400, 84, 0.8),
        place(constellation(KITE), 110, 100, 0.8),
    )
    for y in (184, 230, 320, 430, 540, 650):
        tones = MOONLIT_CLOUD if y < 250 else ("#7a98d0", "#384888", "#20265c")
        heaps = (
            cloud(rng, x, y + rng.uniform(-6, 6), 200, 18 + y * 0.09, tones) for x in range(-20, 1340, 120)
        )
        scene.draw(*heaps, ragged=1.8, blur=0.5)
    scene.draw(_terrace(rng), mottle=0.1)
    scene.draw(
        place(orrery(), 620, 200, 0.44),
        place(great_telescope(), 960, 202, 0.4),
        place(_dome(rng), 1160, 216, 0.95),
        *(place(lantern(), x, 200, 0.44) for x in (170, 440, 800, 1060)),
        *(gear(x, y, radius) for x, y, radius in ((250, 630, 30), (298, 640, 21), (860, 634, 34))),
        *(
            place(rubble(rng, 0, 0), x, y, 0.6)
            for x, y in ((340, 200), (720, 200), (90, 560), (1170, 574), (560, 590))
        ),
        mottle=0.05,
    )
    near = ("#7a98d0", "#384888", "#20265c")
    scene.draw(*(cloud(rng, x, 730, 300, 92, near) for x in range(0, 1400, 170)), ragged=2.5, blur=0.7)
    scene.illuminate(
        "#d4d4ec", Lamp(270, 220, 380, MOONLIGHT, 0.3, 0.6), Lamp(1150, 230, 200, LAMPLIGHT, 0.5)
    )
    scene.shine(motes(rng, 20, 100, 240, MOONLIGHT, 0.8))
    return scene.finish(bloom=0.3, vignette=0.3, centre=340)
