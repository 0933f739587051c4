"""The Moon as a stage star: a crescent behind her head, a boa of cloud and a gown with the tide for a hem."""

from tools.art.characters._beasts import fluffy
from tools.art.characters._sky import constellation, crater, gold_star, pose_marks, stardust
from tools.art.curves import along, oval, points, tube
from tools.art.faces import blush, brows, eyes, mouth, small_nose
from tools.art.kit import (
    INK,
    WHITE,
    beads,
    brush,
    contact_shadow,
    flat,
    gem,
    glow,
    group,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import Character, Drape, Joint, Pose, hand_on, limb

SILVER = "#e4e6fa"
CRESCENT = "#ffe896"
GOWN = "#7c3cb4"
SEA = "#38b8d8"
BOA = "#f4c0e4"


def phase(x: float, y: float, radius: float, lit: float) -> str:
    """A small moon; `lit` runs from 0, new, to 1, full."""
    shadow = flat(oval(x - 2 * radius * lit, y, radius), "#242058")
    return part(oval(x, y, radius), CRESCENT, shadow, ink=1.8, depth=2, drop=0)


def head(pose: Pose) -> str:
    horns = "46,-122! -40,-118 -104,-56 -108,34 -50,98 40,106 116,50! 40,62 -30,34 -48,-30 -18,-90"
    return group(
        glow(-10, -4, 138, CRESCENT, 0.5),
        part(
            horns,
            CRESCENT,
            *(crater(x, y, size, CRESCENT) for x, y, size in ((-80, -24, 13), (-52, -82, 9), (-76, 36, 8))),
            shade="#d8885c",
            rim=WHITE,
        ),
        line("44,-120 46,-96", WHITE, 2),
        gold_star(46, -86, 13),
        part(
            oval(6, 4, 64, 66),
            SILVER,
            crater(-30, -30, 10, SILVER),
            crater(0, -46, 6, SILVER),
            blush(-16, 28, "#ff7ab0"),
            flat(oval(-4, -8, 19, 12), "#a070e8", 0.7),
            flat(oval(41, -8, 14, 11), "#a070e8", 0.7),
            depth=11,
            rim=WHITE,
        ),
        eyes(pose, "#38b8d8", 0.55, lashes=True, scale=1.15),
        brows(pose, "#54489c", 5, -8, -27),
        small_nose(SILVER),
        place(22, 44, mouth(pose, "#d8306c")),
        flat(oval(-6, 40, 2.6), INK),
    )


def skirt(cloth: Drape) -> str:
    wave = "-30,14! -22,-14 2,-30 24,-20! 8,-14 10,2 34,14! 30,50! -30,50!"
    surf = (
        place(spot.real, spot.imag, part(wave, SEA, brush("-22,-8 0,-25 20,-21", WHITE, 8), ink=2, depth=5))
        for spot in along(cloth.row(0.92), 9)
    )
    moons = (
        phase(spot.real, spot.imag, 15, lit)
        for spot, lit in zip(along(cloth.row(0.6, 0.12, 0.88), 5), (0.2, 0.45, 1, 0.45, 0.2), strict=True)
    )
    return part(
        cloth.panel(), GOWN, cloth.folds(GOWN, 0.2, 0.45, 0.75), stardust(200, 110, 290, 480), *moons, *surf
    )


def bodice() -> str:
    boa = fluffy(
        "-90,-60 -50,-90 0,-74 50,-90 90,-60 76,-26 40,-34 0,-28 -44,-34 -62,10 -76,84 -108,92 -100,10", 24
    )
    return group(
        part("-52,-80! 52,-80! 48,-20 32,30! -32,30! -46,-20", GOWN, constellation("-22,-20 2,2 26,-22", 7)),
        part(boa, BOA, brush("-60,-70 -48,-58 -34,-64|30,-64 46,-58 58,-72", "#b870b8", 3), depth=9),
        beads("-34,28 0,36 34,28", 7, 6, WHITE),
        gem(4, 36, 9, SEA, SILVER),
    )


def mirror() -> str:
    glass = part(oval(0, -78, 27, 35), "#a8e4f8", brush("-12,-66 10,-98|0,-58 16,-80", WHITE, 6), drop=0)
    return part([tube("0,26 0,-40", 13, 9), oval(0, -78, 37, 45)], CRESCENT, depth=5) + glass


def arm(spine: str, holding: bool) -> str:
    return limb(spine, SILVER, 26, 22, 17, cuff=CRESCENT) + hand_on(
        spine, "fist" if holding else "open", SILVER, 0.9, slender=True
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(306, 336, -2), Joint(316, 338, 8), Joint(290, 342, -14), Joint(310, 490, 18, 0.95))
    sink = pose.pick(0, 0, 0, 1)
    cloth = Drape(
        f"{body.at(-32, 26)} {210 - 20 * sink},{470 + 80 * sink} 84,594",
        f"{body.at(32, 26)} {396 + 10 * sink},{470 + 80 * sink} 466,594",
        sag=14,
    )
    far, near = pose.pick(
        "360,276 410,330 464,300|246,280 190,320 150,290",
        "376,286 440,296 490,270|262,270 196,250 166,200",
        "330,270 400,270 440,226|226,300 170,310 126,276",
        "380,460 410,520 450,570|270,430 220,480 190,530",
    ).split("|")
    held = points(far)[-1]
    return group(
        contact_shadow(286, 610, 220),
        skirt(cloth),
        place(held.real + 16, held.imag - 10, mirror(), turn=pose.pick(10, 24, 30, 76)),
        arm(far, True),
        arm(near, False),
        body(bodice()),
        body.child(2, -176, pose.pick(-6, 0, -10, 14), 1.06)(head(pose)),
        "" if pose is Pose.DEFEATED else sparkles(480, 200, 80, count=4),
        pose_marks(pose, "#c8d8ff", "556,176 440,350 500,260"),
    )


CHARACTER = Character(draw, portrait=(300, 176, 310))
