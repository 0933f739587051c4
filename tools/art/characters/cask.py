"""An old cask from the cellars, with a tap for a nose, cobwebs for a cape and a candle for a hat."""

from tools.art.characters._kitchen import CREAM, OAK, STEEL, arm, features, legs, shine
from tools.art.characters._props import vane
from tools.art.curves import oval, tube
from tools.art.kit import (
    GOLD,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    flame,
    flat,
    group,
    light,
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

GRAPE = "#9a4cc0"
HOOP = "#666488"


def grapes() -> str:
    berries = ((0, 66), (-12, 44), (12, 44), (-24, 20), (24, 20), (0, 22), (-12, 0), (14, 0))
    leaves = (place(0, -8, vane(66, 40, "#62b04c"), turn=turn) for turn in (-160, -70))
    return group(
        *leaves, *(part(oval(x, y, 14), GRAPE, flat(oval(x + 4, y - 5, 3), WHITE), ink=2) for x, y in berries)
    )


def goblet() -> str:
    foot = part([tube("0,24 0,-40", 12), oval(0, 28, 26, 8)], GOLD, depth=4)
    return (
        foot
        + part("-36,-96! 36,-96! 28,-50 0,-34 -28,-50", GOLD, shine("20,-82 14,-54", 6))
        + part(oval(0, -96, 35, 9), GRAPE, drop=0)
    )


def barrel(pose: Pose) -> str:
    staves = (
        line(f"{x * 0.76},-330 {x},-160 {x * 0.76},10", darker(OAK, 0.6), 3) for x in range(-120, 150, 48)
    )
    hoops = [f"{-half},{y} 0,{y + 18} {half},{y}" for half, y in ((126, -286), (143, -84), (124, -30))]
    web = (
        "M-146,-200 L-226,-40 M-146,-200 L-186,-20 M-146,-200 L-150,-30 "
        "M-176,-140 Q-164,-140 -160,-128 L-146,-130 "
        "M-200,-92 Q-180,-96 -172,-76 Q-160,-90 -146,-80 M-222,-50 Q-196,-56 -184,-32 Q-168,-52 -146,-40"
    )
    return group(
        light(line(web, CREAM, 2.5, 0.85)),
        part(
            "-112,0! -150,-160 -112,-320! 112,-320! 150,-160 112,0! 0,16",
            OAK,
            *staves,
            brush("-96,-230 -102,-170|-56,-150 -54,-100|-90,-130 -86,-104", darker(OAK), 3),
        ),
        part(
            oval(0, -320, 112, 22), darker(OAK, 0.1), flat(oval(0, -318, 96, 14), darker(OAK, 0.45)), drop=0
        ),
        *(part(tube(hoop, 22), HOOP, depth=5) + beads(hoop, 8, 3.5, STEEL) for hoop in hoops),
        place(26, -196, features(pose, GRAPE, OAK, CREAM, 0.55, -6), scale=1.5),
        part([tube("116,-164 116,-190", 9), tube("102,-192 130,-192", 10)], GOLD, ink=2),
        part(tube("38,-158 116,-160 138,-148 140,-126", 30, 22, 20), GOLD, shine("56,-166 116,-166", 4)),
        place(-104, -290, grapes(), turn=10),
        part(
            "-4,-316! 2,-332 4,-392! 42,-396! 44,-332 60,-314! 40,-308 30,-290 20,-308",
            CREAM,
            brush("14,-390 14,-356|32,-392 32,-370", darker(CREAM, 0.2), 6),
        ),
        smoke("24,-400 10,-430 30,-460") if pose is Pose.DEFEATED else flame(23, -396, 54),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(290, 530), Joint(270, 520, 12), Joint(330, 520, -16, 0.96), Joint(330, 552, -28, 0.86)
    )
    far = pose.pick(
        "130,-150 196,-140 226,-180",
        "130,-170 190,-200 204,-250",
        "130,-170 200,-190 230,-230",
        "130,-150 180,-110 200,-70",
    )
    near = pose.pick(
        "-126,-180 -170,-130 -120,-104",
        "-126,-180 -180,-200 -196,-240",
        "-126,-180 -176,-210 -180,-250",
        "-120,-180 -150,-130 -130,-90",
    )
    cup = wrist(far).spot(24, 0)
    return group(
        contact_shadow(300, 610, 210),
        legs(pose, body, HOOP, darker(GRAPE), 56, 30),
        body(
            place(cup.real, cup.imag, goblet(), turn=pose.pick(0, 16, 30, 100)),
            arm(far, HOOP, "fist", 24),
            barrel(pose),
            arm(near, HOOP, "limp", 22),
        ),
        pose.pick("", burst(560, 440, 62, "#d078f0"), impact(490, 430), dizzy(330, 240)),
    )


CHARACTER = Character(draw, portrait=(300, 290, 390))
