"""A wedge of cheese in a top hat and chain of office, with a mouse for a tenant."""

from tools.art.characters._beasts import spots
from tools.art.characters._kitchen import CHERRY, OAK, STEEL, arm, features, legs, moustache, shine
from tools.art.curves import oval, polygon, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    gem,
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

CURD = "#ffd04a"
FELT = "#3c3058"
FUR = "#b4a8c4"


def hole(x: int, y: int, radius: int) -> str:
    rim = oval(x, y, radius)
    return (
        flat(rim, "#b86c20")
        + flat(oval(x - radius * 0.14, y + radius * 0.18, radius * 0.76), "#e59c2c")
        + line(rim, darker(OAK), 2.5)
    )


def mouse() -> str:
    ears = (part(oval(x, -30, 16), FUR, flat(oval(x, -29, 9), "#f4a0b0"), ink=2) for x in (-20, 14))
    snout = part("-22,12 -20,-16 6,-22 38,2! 10,20", FUR, spots("0,-6,4 15,-8,3.4", INK), ink=2)
    return group(*ears, snout, spots("38,2,5", CHERRY), brush("20,8 0,20|24,10 18,28", INK, 2))


def top_hat() -> str:
    crown = part(
        "-50,0! -62,-112! 0,-122 62,-112! 50,0!",
        FELT,
        line("-60,-20 60,-20", CHERRY, 22),
        shine("38,-102 32,-44", 9),
    )
    return crown + part(tube("-84,-10 -46,2 46,2 84,-10", 12, 20, 12), FELT, depth=5)


def knife() -> str:
    steel = part(
        "-12,-30! -12,-130 -30,-176! -10,-164! -8,-186! 26,-130 22,-30!", STEEL, shine("10,-50 10,-130", 6)
    )
    return steel + part(tube("0,-26 0,36", 22), OAK)


def wedge(pose: Pose) -> str:
    holes = (
        (-130, -170, 34),
        (-150, -70, 20),
        (-84, -100, 13),
        (160, -40, 19),
        (-76, -214, 13),
        (-96, -24, 16),
        (166, -120, 10),
    )
    return group(
        part("-170,0! -216,-30! -228,-160 -206,-296! -170,-276!", CHERRY, shine("-206,-250 -212,-150", 7)),
        part(
            polygon("-206,-296 -120,-312 196,-176 -170,-262"),
            lighter(CURD, 0.5),
            flat(oval(-110, -284, 24, 7), "#e59c2c"),
        ),
        part(
            "-170,0! -184,-140 -170,-272! 196,-176! 196,-100! 178,-86 196,-70! 196,0!",
            CURD,
            *(hole(*each) for each in holes),
            depth=16,
        ),
        place(-128, -166, mouse()),
        beads("-70,-70 -30,-30 40,-14 110,-30 140,-66", 13, 8, GOLD),
        gem(42, -8, 17, "#4a6cd0"),
        place(
            36,
            -150,
            features(pose, "#4a9c58", CURD, WHITE, 0.45, 14, -1),
            place(4, 28, moustache(WHITE), scale=0.85),
            scale=1.4,
        ),
        line(oval(67, -154, 31), GOLD, 5),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(300, 510), Joint(280, 500, 7), Joint(320, 496, -13, 0.95), Joint(290, 588, -4, 0.92)
    )
    far = pose.pick(
        "180,-110 226,-100 244,-120",
        "180,-110 226,-140 236,-180",
        "180,-130 220,-170 226,-200",
        "180,-80 226,-60 246,-40",
    )
    return group(
        contact_shadow(300, 610, 230),
        legs(pose, body, FELT, FELT, 70, 28),
        body(
            place(wrist(far).x + 14, wrist(far).y - 16, knife(), turn=pose.pick(6, 14, -10, 12)),
            arm(far, FELT, "fist", 22),
            wedge(pose),
        ),
        pose.pick(
            body.child(30, -236, 12),
            body.child(20, -242, 4),
            body.child(50, -310, 34),
            Joint(100, 596, -6, 0.8),
        )(top_hat()),
        pose.pick("", burst(570, 480, 56, CURD), impact(520, 440), dizzy(350, 300)),
    )


CHARACTER = Character(draw, portrait=(310, 320, 370))
