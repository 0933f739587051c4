"""The silverfish: a gleaming gourmet, rearing up with napkin, knife and fork at the sight of a vowel."""

import cmath
import math
from itertools import pairwise

import numpy as np

from tools.art.characters._beasts import TONGUE, droplet, fangs, goggle, maw, stick
from tools.art.characters._props import scatter, tile
from tools.art.curves import along, box, oval, spell, tube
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
    line,
    part,
    place,
    sparkle,
)
from tools.art.rig import Character, Joint, Pose, dizzy, hand_on, impact, wrist

SILVER = "#c3d3ea"
LEG = "#8494c4"
RED = "#e2404e"
GIRTH = (26, 52, 82, 108, 124, 122, 104)


def plate(girth: float, length: float) -> str:
    """A ring of armour, the head's end upwards."""
    x = girth / 2
    shape = f"{-x + 5},{-length}! {x - 5},{-length}! {x + 5},8! 0,18 {-x - 5},8!"
    shine = line(f"{x * 0.4:.1f},-60 {x * 0.45:.1f},30", WHITE, x * 0.3, 0.95)
    reflection = line(f"{-x * 0.2:.1f},-60 {-x * 0.2:.1f},30", "#7fc4e8", x * 0.22, 0.7)
    return part(shape, SILVER, shine, reflection, depth=x * 0.35, rim=WHITE)


def body(spine: str) -> str:
    spots = along(spine, 15)
    girths = np.interp(np.linspace(0, 1, 14), np.linspace(0, 1, len(GIRTH)), GIRTH)
    plates = (
        Joint(spot.real, spot.imag, math.degrees(cmath.phase(ahead - spot)) + 90)(
            plate(float(girth), abs(ahead - spot) + 12)
        )
        for (spot, ahead), girth in zip(pairwise(spots), girths, strict=True)
    )
    bristles = (
        part(tube(hair, 10, 3), LEG, ink=2, depth=2)
        for hair in ("0,0 40,-22 74,-56", "0,0 50,0 100,-6", "0,0 40,22 80,40")
    )
    return group(wrist(spell(spots[1::-1]))(*bristles), *plates)


def head(pose: Pose) -> str:
    feelers = pose.pick(
        ("-14,-46 -50,-104 -130,-122 -196,-84", "24,-48 40,-108 96,-130 140,-112"),
        ("-14,-46 -70,-90 -150,-104 -230,-130", "24,-48 0,-110 -70,-146 -140,-170"),
        ("-14,-46 -50,-70! -60,-104! -110,-104! -130,-134", "24,-48 30,-90! 66,-92! 76,-120! 120,-110"),
        ("-14,-46 -50,-90 -110,-90 -140,-50", "24,-48 60,-74 100,-50 112,20"),
    )
    lick = part(tube("52,36 70,30 76,14", 20, 17), TONGUE, depth=4)
    return group(
        *(part(tube(feeler, 11, 4), LEG, ink=2, depth=2) for feeler in feelers),
        part(
            "-66,10 -50,-38 6,-58 60,-38 84,10 60,56 0,68 -50,50",
            SILVER,
            brush("-40,-24 -24,-42 0,-48", WHITE, 8),
            rim=WHITE,
            depth=13,
        ),
        pose.pick(
            maw("-30,20! 20,30 70,20! 50,48 10,56 -18,44", fangs("-12,23 20,30 54,23", 5, 14)) + lick,
            maw(
                "-28,18! 20,18 74,14! 62,56 20,74 -16,54",
                flat(oval(20, 72, 30, 20), TONGUE),
                fangs("-12,17 60,15", 5, 18),
            ),
            maw("-16,52 0,26 40,24 62,46 24,46", fangs("4,24 42,24", 3, 13)),
            part(tube("34,40 38,62", 20), TONGUE, depth=4) + brush("-10,42 20,34 60,38", INK, 5),
        ),
        place(52, -20, goggle(pose, RED, LEG, 0.2, -10, 0.85, far=True), scale=1),
        place(4, -16, goggle(pose, RED, LEG, 0.2, -10, 0.85), scale=1.25),
    )


def napkin() -> str:
    checks = (
        line(f"M{at},-20 L{at},130 M-80,{at + 60} L80,{at + 60}", RED, 13, 0.55) for at in range(-56, 70, 27)
    )
    return group(
        scatter(
            "-54,0,-150 -54,0,150",
            [part("0,0! 22,-13 48,0! 22,13", WHITE, line("24,-14 24,14", RED, 11, 0.55))] * 2,
        ),
        part("-58,-10! 60,-10! 58,50 16,116! -46,56", WHITE, *checks, depth=10),
    )


def fork(morsel: str) -> str:
    tines = [tube(f"{x},-92 {x * 1.1:.1f},-142", 9, 5) for x in (-16, 0, 16)]
    return (
        part([tube("0,44 0,-80", 17, 9), "-20,-100! 20,-100! 14,-76 -14,-76", *tines], GOLD, depth=4) + morsel
    )


def knife() -> str:
    return part(
        "-9,-30! -9,-156! 16,-126 20,-44!", "#eef4ff", brush("4,-126 10,-90 10,-54", LEG, 4), rim=WHITE
    ) + part([tube("0,44 0,-26", 18, 14), box(-13, -36, 30, 10)], GOLD, depth=4)


def draw(pose: Pose) -> str:
    spine = pose.pick(
        "108,440 104,520 180,556 290,540 356,460 350,360 362,270",
        "100,470 110,540 190,556 280,530 320,440 350,360 410,320",
        "120,420 100,500 170,554 290,540 366,460 330,360 290,290",
        "110,540 140,584 200,570 260,548 330,548 390,550 440,548",
    )
    face = pose.pick(
        Joint(376, 222, 0, 1.2),
        Joint(436, 276, 12, 1.2),
        Joint(286, 232, -26, 1.2),
        Joint(484, 536, 10, 1.05),
    )
    far_arm, near_arm = pose.pick(
        ("400,360 460,396 500,360", "320,360 262,396 228,356"),
        ("390,400 440,450 486,440", "320,380 256,350 250,300"),
        ("380,360 440,350 470,310", "290,370 230,390 196,360"),
        ("330,520 346,470 376,456", "280,520 276,466 250,450"),
    )
    legs = (
        "180,560 156,582 150,602",
        "240,560 236,586 222,602",
        "290,550 318,578 312,602",
        "330,520 380,556 388,602",
    )
    morsel = place(0, -140, tile("A"), turn=10, scale=1.25)
    far_tool, near_tool = pose.pick(
        (Joint(514, 346, 8), Joint(216, 340, -12)),
        (Joint(500, 436, 36, 0.85), Joint(250, 280, -36)),
        (Joint(520, 240, 30), Joint(140, 280, -30)),
        (Joint(310, 608, 90, 0.8), Joint(200, 604, -90, 0.8)),
    )
    return group(
        contact_shadow(290, 610, 220),
        *(stick(leg, LEG, 11) for leg in legs if pose is not Pose.DEFEATED),
        stick(far_arm, darker(LEG, 0.1), 14),
        body(spine),
        pose.pick(face.child(0, 56), face.child(0, 56, 6), face.child(0, 56, -6), Joint(420, 540, 86, 0.9))(
            napkin()
        ),
        far_tool(fork(morsel if pose in (Pose.IDLE, Pose.CAST) else "")),
        near_tool(knife()),
        stick(near_arm, LEG, 14),
        *(hand_on(arm, pose.pick("fist", "fist", "open", "limp"), SILVER) for arm in (far_arm, near_arm)),
        face(head(pose)),
        pose.pick(
            sparkle(396, 466, 24, WHITE) + sparkle(200, 512, 16, WHITE),
            light(brush("150,270 170,200 220,150|120,250 136,200 166,160", WHITE, 7))
            + scatter("548,250,60 566,284,90", [droplet()] * 2),
            impact(440, 440),
            dizzy(500, 396),
        ),
    )


CHARACTER = Character(draw, portrait=(410, 244, 320))
