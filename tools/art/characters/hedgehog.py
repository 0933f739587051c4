"""The hedgehog: round, cross, and armed all over with stationery."""

from itertools import cycle

from tools.art.characters._beasts import TONGUE, fangs, goggle, maw, shaggy
from tools.art.characters._props import scatter, vane
from tools.art.curves import oval, polar
from tools.art.faces import blush, brow_tilt
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    contact_shadow,
    darker,
    flat,
    group,
    light,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, hand_on, impact, limb

COAT = "#8a5642"
FUR = "#f6d9a8"
PAW = "#e89a84"
STEEL = "#c4d2ea"
BLUE = "#4668e8"
WARM = "#c0687a"


def nib(metal: str) -> str:
    """Pointing right from the origin, its tip wet."""
    return part(
        "0,-12! 30,-12! 46,-21! 68,-9 100,0! 68,9 46,21! 30,12! 0,12!",
        metal,
        flat(oval(100, 0, 20), BLUE),
        line("M52,0 L98,0 M28,-12 L28,12", INK, 2.4),
        flat(oval(50, 0, 4.5), INK),
        ink=2.3,
        depth=6,
        drop=3,
    )


def ring(pieces: list[str], radius: float, angles: range, scale: float, sweep: float) -> str:
    return "".join(
        place(polar(radius, angle).real, polar(radius, angle).imag, piece, turn=angle + sweep, scale=scale)
        for angle, piece in zip(angles, cycle(pieces), strict=False)
    )


def back(pose: Pose) -> str:
    """A ball of spines, centred on the origin."""
    gold, steel = nib(GOLD), nib(STEEL)
    quills = [vane(128, 30, colour, lighter(colour, 0.6)) for colour in ("#2fb8a8", "#a870e8")]
    sweep, size = pose.pick((-14, 1), (16, 1.14), (0, 1.05), (-52, 0.9))
    first, last = pose.pick((168, 312), (150, 330), (164, 316), (196, 350))
    return group(
        ring(quills, 122, range(first + 10, last, 22), size, sweep),
        ring([gold, steel], 116, range(first, last + 10, 22), size, sweep),
        part(shaggy("-146,0 -104,-104 0,-144 104,-104 140,0 100,100 0,132 -104,100", 30), COAT),
        ring([steel, gold], 66, range(first - 24, last, 26), 0.88, sweep),
        ring([gold, steel], 18, range(first - 30, last, 40), 0.72, sweep),
    )


def head(pose: Pose) -> str:
    brow = part("-26,-8! 24,-4! 24,9! -22,3!", darker(COAT, 0.4), ink=1.8, drop=2)
    tilt = brow_tilt(pose, 22)
    return group(
        part(shaggy("-84,10 -70,-56 -10,-88 56,-70 60,-20 -20,50", 24, 0.7), COAT),
        part(oval(-62, -34, 23, 26), FUR, flat(oval(-60, -32, 12, 15), PAW), shade=WARM),
        part(
            "-66,10 -46,-46 -14,-62 14,-46! 40,-58 66,-30 84,-2 130,-4 134,20 90,54 20,76 -42,60",
            FUR,
            blush(-24, 32, radius=30),
            brush("76,-2 82,8 80,16|90,-2 95,6 94,13", darker(FUR, 0.5), 3),
            shade=WARM,
            depth=13,
        ),
        part(oval(134, 0, 19, 17), "#40284a", flat(oval(139, -7, 7, 4), WHITE)),
        place(52, -16, goggle(pose, COAT, FUR, 0.3, 22, far=True), scale=0.9),
        place(6, -10, goggle(pose, COAT, FUR, 0.3, 22), scale=1.15),
        place(6, -34, brow, turn=tilt),
        place(56, -36, brow, turn=-tilt, scale=0.75, flip=True),
        pose.pick(
            brush("18,54 40,35 78,40|12,48 22,59", INK, 6) + fangs("46,37 66,38", 2, -12, 11),
            maw(
                "10,56 26,28 60,30 92,34! 64,60",
                flat(oval(40, 66, 24, 14), TONGUE),
                fangs("34,28 76,31", 3, 15),
            ),
            maw(
                "14,54 30,32 82,36! 60,54",
                flat(oval(50, 44, 50, 30), WHITE),
                line("M10,45 L80,42 M34,30 L34,60 M48,30 L48,60 M62,30 L62,60", INK, 2),
            ),
            part("46,42! 70,42! 68,68 50,68", TONGUE, ink=2) + brush("24,48 50,40 82,42", INK, 5),
        ),
    )


def foot() -> str:
    return part(
        "-26,0! -22,-24 10,-28 44,-16 48,0!", PAW, brush("22,-14 25,0|35,-13 38,0", INK, 3), shade=WARM
    )


def draw(pose: Pose) -> str:
    ball = pose.pick(Joint(286, 452), Joint(284, 440, 14), Joint(296, 430, -20), Joint(290, 500, -6, 0.86))
    face = pose.pick(
        Joint(384, 408, 4, 1.12), Joint(408, 452, 16, 1.1), Joint(362, 362, -28, 1.1), Joint(436, 534, 12, 1)
    )
    belly = pose.pick(Joint(356, 516), Joint(334, 524, 20), Joint(378, 478, -30), Joint(330, 562, 0, 0.6))
    feet = pose.pick(
        "392,608,0 296,610,0", "380,608,0 226,576,36", "466,540,-66 360,600,-30", "190,590,150 236,590,160"
    )
    arms = pose.pick(
        ("420,490 440,528 370,534", "300,482 322,532 396,512"),
        ("400,520 450,556 484,552", "310,500 300,540 330,560"),
        ("420,440 466,436 490,410", "320,450 300,490 262,494"),
        ("440,580 500,598 530,598", "340,560 344,592 374,598"),
    )
    volley = scatter("500,270,-18 522,346,-4 470,196,-32", map(nib, (GOLD, STEEL, STEEL)), 0.95)
    return group(
        contact_shadow(310, 610, 200),
        ball(back(pose)),
        belly(part(shaggy("-84,0 -50,-66 50,-70 88,-6 56,66 -50,72", 26, 0.2), FUR, shade=WARM)),
        scatter(feet, [foot()] * 2),
        *(limb(arm, darker(FUR, 0.1), 38, 28, shade=WARM) + hand_on(arm, "fist", PAW, 0.9) for arm in arms),
        face(head(pose)),
        pose.pick(
            light(
                brush(
                    "500,300 514,304 518,288|528,288 532,304 546,302|"
                    "546,314 532,316 530,332|518,332 514,316 500,314",
                    "#ff5a64",
                    7,
                )
            ),
            volley + light(brush("450,286 490,273|470,350 512,347", WHITE, 5)),
            impact(510, 470) + scatter("470,190,-50 520,250,20", map(nib, (GOLD, STEEL)), 0.8),
            dizzy(490, 396) + scatter("130,600,184", [nib(GOLD)], 0.9),
        ),
    )


CHARACTER = Character(draw, portrait=(400, 390, 330))
