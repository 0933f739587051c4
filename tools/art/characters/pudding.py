"""The Dowager Pudding: a plum pudding in pearls, with a wig of custard and a crown of burning brandy."""

from tools.art.characters._beasts import spots
from tools.art.characters._kitchen import CHERRY, STEEL, arm, features, shine, spoon
from tools.art.characters._props import fringe, scatter, vane
from tools.art.curves import oval, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    burst,
    contact_shadow,
    darker,
    flame,
    flat,
    gem,
    group,
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

CRUMB = "#9a5836"
CUSTARD = "#fff0b8"
PLUM = "#7a3488"
BRANDY = "#5c8cff"


def holly() -> str:
    leaf = "0,0! 14,-8 18,-24! 34,-14 48,-26! 58,-12 84,0! 58,12 48,26! 34,14 18,24! 14,8"
    leaves = (
        place(0, 0, part(leaf, "#3fa050", line("4,0 70,0", "#b0e888", 3), depth=6), turn=turn)
        for turn in (-168, -14)
    )
    return group(*leaves, *(gem(x, y, 10, CHERRY, CHERRY) for x, y in ((-14, 2), (14, 2), (0, -18))))


def dish() -> str:
    feet = (
        part(tube(f"{x},-40 {x * 1.16},-22 {x * 1.1},-8 {x * 1.26},-8", 34, 18, 16), GOLD, depth=6)
        for x in (-150, 150)
    )
    lace = fringe(
        "-214,-72 0,-56 214,-72",
        17,
        part(oval(0, 0, 16, 19), WHITE, spots("0,7,4", darker(WHITE)), ink=1.8, depth=3),
        (20, -20),
        (1, 1),
    )
    return group(
        *feet,
        part("-236,-84! 236,-84! 180,-40 0,-24 -180,-40", STEEL, depth=12),
        lace,
        part(tube("-238,-86 0,-74 238,-86", 14), GOLD),
    )


def dome(pose: Pose) -> str:
    currants = spots(
        "-140,-60,10 -110,-110,8 -150,-140,9 -84,-44,9 -70,-150,6 150,-70,8 146,-140,7 -110,-20,6 120,-24,7",
        "#3c1c38",
    )
    peel = spots("-120,-76,6 -90,-130,5 164,-100,5 -160,-96,5", "#ffab3d")
    wig = (
        "-170,-216 -120,-300 0,-338 120,-300 168,-216 156,-176 134,-200 112,-246 70,-250 30,-270 "
        "-20,-246 -56,-240 -74,-190 -100,-186 -112,-216 -134,-200 -150,-156 -174,-166"
    )
    return group(
        part("-130,20 -184,-130 -134,-274 0,-326 134,-274 184,-130 130,24 0,36", CRUMB, currants, peel),
        part(wig, CUSTARD, shine("50,-314 104,-290 136,-250")),
        place(40, -176, features(pose, "#58b0e0", PLUM, CUSTARD, 0.5, -10, -1), scale=1.55),
        line(oval(9, -176, 37), GOLD, 5)
        + line(oval(76, -181, 32), GOLD, 5)
        + line("108,-176 136,-130 128,-80", GOLD, 3),
        place(
            46,
            -104,
            part("-50,12! -22,-16 0,-9! 20,-17 46,10! 0,22", CHERRY, line("-50,12 0,2 46,10", INK, 4), ink=2),
        )
        if pose is Pose.IDLE
        else "",
        beads("-140,-84 -70,-40 40,-30 120,-44 164,-84", 17, 10, WHITE),
        gem(42, -26, 17, PLUM),
    )


def fan() -> str:
    return fringe("0,0 2,0", 6, vane(100, 34, "#f4a0c8", PLUM), (-150, -50), (1, 1))


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(320, 530), Joint(314, 520, 7), Joint(330, 516, -11), Joint(300, 536, 10, 0.78))
    far = pose.pick(
        "160,-120 210,-116 226,-150",
        "160,-140 206,-180 204,-230",
        "160,-140 216,-160 240,-200",
        "160,-130 220,-130 250,-110",
    )
    near = pose.pick(
        "-160,-110 -200,-110 -206,-140",
        "-160,-110 -196,-90 -210,-100",
        "-160,-130 -186,-160 -180,-200",
        "-160,-110 -200,-70 -210,-40",
    )
    sceptre, fanned = wrist(far).spot(22, 0), wrist(near).spot(22, 0)
    blaze = pose.pick(1.0, 1.2, 0.7, 0.0)
    flames = (
        flame(x, y, tall * blaze, BRANDY, "#b8ecff", x / 5)
        for x, y, tall in ((-96, -290, 100), (96, -290, 100), (0, -320, 140))
    )
    coin = part(oval(0, 0, 15), STEEL, flat(oval(0, 0, 8), darker(STEEL, 0.2)), ink=2)
    return group(
        contact_shadow(320, 610, 250),
        body(
            *(flames if blaze else [smoke("0,-330 -20,-390 10,-440 -10,-490", 22)]),
            place(sceptre.real, sceptre.imag, spoon(GOLD), turn=pose.pick(6, 8, 14, 0)),
            arm(far, PLUM, "fist", 24),
            place(fanned.real, fanned.imag, fan(), scale=0.85),
            arm(near, PLUM, "fist", 24),
            dome(pose),
            place(0, -330, holly(), turn=pose.pick(0, 0, -16, 24)),
        ),
        place(320, 610, dish()),
        pose.pick(
            "",
            burst(574, 430, 54, BRANDY),
            impact(510, 440) + scatter("470,130,0 430,80,0", [coin] * 2),
            dizzy(470, 250),
        ),
    )


CHARACTER = Character(draw, portrait=(326, 310, 420))
