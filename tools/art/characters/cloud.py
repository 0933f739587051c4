"""A sulking thunderhead that walks on lightning, and is rained on by a smaller cloud of its own."""

from itertools import repeat

from tools.art.characters._creatures import SPARK, billowing, bushy_brows, droplet, goggles, zap
from tools.art.characters._props import scatter, tile
from tools.art.curves import along, box, oval, points, polygon, spell
from tools.art.faces import blush, mouth
from tools.art.kit import (
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    darker,
    fade,
    flat,
    glow,
    group,
    light,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

VAPOUR = "#8fb0e0"
GLOOM = "#4f5b9c"
RAIN = "#7fdcff"


def bolt_leg(hip: complex, heel: complex) -> str:
    """A bolt of lightning with a foot."""
    shape = "-30,0 30,0 8,62 40,58 4,134 58,150 -26,150 -8,92 -40,96"
    stride = (heel - hip) / 150j
    outline = polygon(spell(hip + spot * stride for spot in points(shape)))
    middle = (hip + heel) / 2
    core = line(f"M{spell(hip + spot * stride for spot in points('0,0 -14,78 12,76 -8,140'))}", WHITE, 6)
    return glow(middle.real, middle.imag, 74, SPARK, 0.4) + part(
        outline, SPARK, core, shade="#f08a2a", depth=6
    )


def puff(outline: str, step: float, colour: str = VAPOUR, *details: str) -> str:
    return part(billowing(outline, step), colour, *details)


def rain(x: float, y: float, columns: int, length: float) -> str:
    streaks = (
        line(
            f"{x + index * 20},{y + index % 3 * 9} {x + index * 20 - length * 0.14:.0f},{y + length}",
            RAIN,
            4.5,
            dash="16 15",
        )
        for index in range(columns)
    )
    return light(*streaks)


def face(pose: Pose) -> str:
    pout = brush("-12,72 6,52 34,48 58,68", INK, 8) + brush("10,72 24,66 38,71", GLOOM, 5)
    return group(
        blush(-34, 36, "#ff7ab0", 32),
        blush(88, 30, "#ff7ab0", 24),
        place(
            -6,
            0,
            goggles(pose, "#ffc61f", GLOOM, 0.42, 42),
            bushy_brows(pose, "#333a72", 16, 42, 14),
            scale=1.4,
        ),
        pout if pose is Pose.IDLE else place(24, 58, mouth(pose), scale=1.9),
    )


def thunderhead(pose: Pose) -> str:
    tone = pose.pick(VAPOUR, darker(VAPOUR, 0.16), lighter(VAPOUR, 0.16), VAPOUR)
    curls = brush("-150,-10 -126,-40 -92,-34|-90,-84 -56,-106 -24,-92|-130,56 -104,76 -72,66", GLOOM, 6)
    return group(
        puff("-170,-90 -110,-150 -10,-176 90,-150 130,-90 0,-40", 74, lighter(tone, 0.45)),
        puff(
            "-186,30 -160,-54 -70,-110 50,-116 146,-66 180,24 126,96 0,112 -124,98",
            84,
            tone,
            fade(box(-240, 10, 480, 150), GLOOM, GLOOM, (0, 0.9)),
            curls,
        ),
        place(40, -26, face(pose)),
    )


def arm(spine: str) -> str:
    spots = along(spine, 5)
    puffs = [oval(spot.real, spot.imag, size) for spot, size in zip(spots, (26, 28, 26, 24, 30), strict=True)]
    return part(puffs, lighter(VAPOUR, 0.3), depth=9)


def pet(x: float, y: float, turn: float = 0) -> str:
    """The smaller cloud."""
    features = (
        flat(oval(2, -2, 3.4, 5), INK) + flat(oval(22, -2, 3.4, 5), INK) + brush("4,9 12,14 20,9", INK, 3)
    )
    return place(x, y, puff("-46,8 -24,-18 20,-20 46,6 0,18", 36, "#dde6fa", features), turn=turn)


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return group(
            part(
                oval(320, 602, 270, 20),
                RAIN,
                brush("90,602 150,608 200,608|470,606 520,604 556,598", WHITE, 4),
                depth=4,
            ),
            bolt_leg(200 + 570j, 76 + 520j),
            puff("150,570 200,500 300,466 410,486 480,566 320,584", 70, lighter(VAPOUR, 0.25)),
            place(326, 516, face(pose), scale=0.8),
            rain(278, 330, 5, 100),
            pet(314, 306),
            dizzy(490, 440),
        )
    body = pose.pick(Joint(316, 346), Joint(280, 316, 8), Joint(282, 310, -16, 0.94), Joint(0, 0))
    legs = pose.pick(
        ((256 + 450j, 250 + 610j), (376 + 450j, 380 + 610j)),
        ((214 + 410j, 150 + 596j), (330 + 430j, 350 + 610j)),
        ((260 + 420j, 254 + 610j), (350 + 400j, 470 + 510j)),
        (),
    )
    arms = pose.pick(
        "140,66 100,92 20,84|-70,60 -10,100 90,96",
        "150,20 190,30 220,10|-150,20 -196,-20 -190,-80",
        "140,40 200,20 230,-30|-120,60 -170,90 -210,70",
        "",
    )
    return group(
        contact_shadow(310, 610, 170),
        rain(pose.pick(150, 110, 140, 0), 450, pose.pick(4, 3, 3, 0), 140),
        *(bolt_leg(hip, heel) for hip, heel in legs),
        body(thunderhead(pose), *map(arm, arms.split("|"))),
        pose.pick(
            rain(384, 92, 5, 100) + pet(424, 72),
            zap("490,420 530,450 514,478 570,520|440,150 480,120 466,96 516,60")
            + burst(570, 340, 62, SPARK)
            + scatter("560,190,14 590,460,-12 70,110,-16", map(tile, "AOU")),
            impact(490, 400)
            + pet(500, 90, 30)
            + scatter("60,170,-50 560,200,50 100,100,-30", repeat(droplet(RAIN)), 1.3),
            "",
        ),
    )


CHARACTER = Character(draw, portrait=(360, 316, 350))
