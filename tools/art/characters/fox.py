"""A fox in a newsboy's cap and satchel, caught in mid-leap over a sleeping dog."""

from itertools import repeat

from tools.art.characters._creatures import (
    IVORY,
    TONGUE,
    goggle,
    rounded_box,
    tufts,
)
from tools.art.characters._printing import (
    BRASS,
)
from tools.art.characters._props import page, scatter
from tools.art.curves import box, oval, points, polygon, tube
from tools.art.faces import eyes
from tools.art.kit import (
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, limb

FUR = "#d4722e"
SOCK = "#54303a"
TWEED = "#4f9a7a"
HOUND = "#dcc39a"


def head(pose: Pose) -> str:
    ear = part(
        "-24,0! -22,-46 0,-86! 24,-44 26,0!",
        FUR,
        flat("-10,0! 0,-52! 14,0!", IVORY),
        flat(oval(0, -88, 30, 26), SOCK),
    )
    jaw = part("0,0! 78,2! 60,22 10,28", IVORY, flat(oval(40, 2, 28, 9), TONGUE))
    checks = (line(f"{x},-100 {x - 10},-30", darker(TWEED), 2) for x in range(-40, 70, 16))
    return group(
        place(36, -44, ear, turn=pose.pick(12, 0, -20, 60), scale=0.9),
        place(-30, -38, ear, turn=pose.pick(-24, -44, -64, -80)),
        place(14, 28, jaw, turn=pose.pick(6, 28, 20, 12)),
        part(
            "-50,-30 0,-56 50,-36 66,-4 118,10! 100,32 40,38 0,52 -50,46! -42,36! -80,28! -60,14! -78,0!",
            FUR,
            flat("-90,16 -20,14 30,22 120,18 110,60 -60,70", IVORY),
        ),
        brush("4,20 26,34 92,32", INK, 4),
        part(oval(114, 10, 13, 10), SOCK, flat(oval(117, 6, 4, 2.5), WHITE)),
        place(0, -10, eyes(pose, "#4cb85a", 0.45, scale=1.15)),
        part("-36,-40! -34,-68 14,-80 60,-62 58,-40! 10,-44", TWEED, *checks),
        part("14,-46! 60,-50 94,-34! 54,-32", darker(TWEED, 0.25)),
    )


def torso() -> str:
    return group(
        part(
            "-80,-14! -130,-90 -200,-110 -246,-84! -222,-74! -240,-52! -190,-20 -140,6 -84,14!",
            FUR,
            flat(polygon("-186,-130 -200,-88 -176,-76 -198,-56 -180,-10 -270,-10 -270,-130"), IVORY),
            tufts("-146,-46,70", darker(FUR)),
        ),
        part(
            "-104,0 -70,-44 20,-46 90,-48 112,0 70,46 0,34 -70,44",
            FUR,
            flat(oval(84, 34, 60, 36), IVORY),
            line("46,-56 -10,40", "#6b4230", 12),
        ),
        scatter("-22,16,-14 6,14,12", repeat(page()), 1.1),
        part(
            rounded_box(-50, 18, 80, 54),
            "#e0cfa0",
            flat(box(-50, 18, 80, 22), "#b89a64"),
            flat(oval(-10, 42, 6), BRASS),
        ),
    )


def dog(awake: bool) -> str:
    """It lies on the origin."""
    eye = (
        place(84, -62, goggle(Pose.IDLE, SOCK, HOUND, 0.5), scale=0.65)
        if awake
        else brush("72,-60 84,-53 98,-59", INK, 4.5)
    )
    return group(
        limb("-110,-20 -150,-14 -172,-30", HOUND, 18, 8),
        part(
            "-124,0! -120,-54 -50,-88 30,-74 70,0!",
            HOUND,
            flat(oval(-50, -80, 46, 36), "#96623c"),
            brush("-100,-40 -66,-44 -56,-10", darker(HOUND), 4),
            line("30,-80 40,0", "#d8404a", 14),
        ),
        limb("40,-8 150,-8", HOUND, 22, 20),
        part(
            "40,-50 72,-86 110,-72 146,-54 146,-22 100,-14 54,-18",
            HOUND,
            brush("104,-30 122,-24 140,-30", INK, 3),
        ),
        part(oval(146, -50, 12, 10), SOCK),
        part("62,-84 68,-40 50,-6 28,-20 36,-66", "#96623c"),
        eye,
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(290, 330, -12), Joint(280, 300, 10), Joint(290, 340, -26), Joint(286, 474, 0))
    hind = pose.pick(
        "-70,10 -110,66 -186,92", "-70,10 -120,50 -196,50", "-70,10 -50,80 -90,120", "-70,10 -130,50 -160,104"
    )
    fore = pose.pick(
        "70,10 130,62 190,56", "70,10 130,60 200,70", "70,10 120,70 170,90", "70,10 90,60 84,106"
    )

    def legs(tint: float) -> str:
        ends = ((leg, points(leg)[-1]) for leg in (hind, fore))
        return group(
            *(
                part(
                    [tube(leg, 46, 22, 20), oval(end.real, end.imag, 18, 14)],
                    darker(FUR, tint),
                    flat(oval(end.real, end.imag, 46), SOCK),
                    depth=6,
                )
                for leg, end in ends
            )
        )

    return group(
        contact_shadow(310, 610, 200),
        place(300, 608, dog(pose is not Pose.IDLE)),
        body(place(-6, 0, legs(0.3), turn=-12), legs(0), torso()),
        body.child(126, -60, pose.pick(10, -6, 0, 22), 1.15)(head(pose)),
        pose.pick(
            scatter("90,200,-20 170,150,20", repeat(page())),
            burst(560, 430, 62, "#ffa040"),
            impact(440, 320) + scatter("120,200,30 200,130,-20", repeat(page())),
            dizzy(440, 300),
        ),
    )


CHARACTER = Character(draw, portrait=(430, 220, 290))
