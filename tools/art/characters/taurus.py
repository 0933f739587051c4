"""The Bull, made of night sky, carrying the best china on his back."""

from tools.art.characters._beasts import shaggy
from tools.art.characters._creatures import bushy_brows, goggles, rooted, wire
from tools.art.characters._props import blade
from tools.art.characters._sky import constellation, gold_star, pose_marks, stardust
from tools.art.curves import oval, polygon, tube
from tools.art.faces import mouth
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    contact_shadow,
    darker,
    flat,
    glow,
    group,
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import Character, Joint, Pose, wrist

HIDE = "#6a48c4"
MANE = "#38287c"
MUZZLE = "#e8a8d0"
GLAZE = "#3f78d8"


def horn(flip: bool) -> str:
    ridges = line("M34,-24 L28,20 M56,-30 L56,14 M66,-44 L96,-20", darker(GOLD, 0.4), 3)
    return place(
        0, 0, part(tube("0,0 56,-6 92,-44 86,-104", 42, 34, 20, 3), "#ffdf8a", ridges, depth=8), flip=flip
    )


def head(pose: Pose) -> str:
    return group(
        place(34, -52, horn(False), scale=0.86),
        place(-52, -16, part(blade(64, 36), HIDE, flat(blade(50, 16), MUZZLE)), turn=166),
        part("-66,-20 -44,-68 14,-78 62,-54 76,10 70,70 0,84 -50,44", HIDE, stardust(70, 16)),
        place(-34, -54, horn(True)),
        part(shaggy("-36,-66 0,-92 50,-78 44,-52 0,-48", 20, 0.6), MANE, depth=5),
        place(2, -10, goggles(pose, "#ff5a3c", HIDE, 0.38, 42), bushy_brows(pose, MANE, 22, 42, 12)),
        part(
            "-24,54 0,24 50,18 94,30 102,70 66,100 4,96",
            MUZZLE,
            flat(oval(26, 46, 9, 12), INK),
            flat(oval(74, 42, 7, 11), INK),
        ),
        place(22, 80, mouth(pose, smile=-1.3), scale=1.1),
        wire("34,52 38,78 58,88 74,72 72,50", GOLD, 7),
    )


def teacup() -> str:
    """It stands on the origin."""
    return group(
        wire("-24,-38 -44,-36 -40,-18 -20,-14", WHITE, 5),
        part(
            "-30,-46! 30,-46! 24,-16 12,-4! -12,-4! -24,-16",
            WHITE,
            line("-30,-42 30,-42", GOLD, 5),
            line("-26,-26 26,-26", GLAZE, 9, dash="1 13"),
            depth=6,
        ),
        part("-44,-8! 44,-8! 22,3 -22,3", WHITE, line("-44,-7 44,-7", GLAZE, 4), depth=2),
    )


def leg(spine: str, tint: float = 0) -> str:
    hoof = part(polygon("-10,-21 20,-26 20,26 -10,21"), GOLD, line("4,-4 20,-5", INK, 3), depth=6)
    shank = part(tube(spine, 92, 50, 38), darker(HIDE, tint), depth=13)
    return rooted(spine, 62, shank) + wrist(spine)(hoof)


def trunk() -> str:
    return group(
        part(tube("-160,-20 -200,-30 -208,-80 -190,-116", 18, 11), HIDE),
        gold_star(-188, -128, 24),
        part(
            "-176,10 -146,-58 -60,-78 20,-132 110,-120 164,-30 140,80 50,112 -60,86 -146,76",
            HIDE,
            glow(-50, 0, 130, "#e060c0", 0.6),
            stardust(170, 90),
            flat(shaggy("10,-150 180,-140 190,60 110,40 50,-40", 30, 0.6), MANE),
            constellation("-134,-16 -84,-30 -40,0 14,-60", 11),
            constellation("-40,0 -4,22 44,4", 11),
            brush("-130,-48 -60,-66 0,-106", WHITE, 6, 0.3),
        ),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(260, 420), Joint(256, 410, 9), Joint(270, 410, -14), Joint(256, 512, 0, 0.9))
    face = pose.pick(
        Joint(440, 350, 4, 1.2), Joint(424, 410, 22, 1.16), Joint(420, 280, -20, 1.2), Joint(450, 496, 14)
    )
    legs = pose.pick(
        "190,460 190,530 200,588|370,470 390,530 388,588|140,450 116,526 122,590|316,470 316,534 314,590",
        "180,440 150,510 120,580|360,470 390,530 360,586|136,420 90,480 50,510|306,470 290,534 270,588",
        "200,470 210,530 226,588|380,430 450,450 470,500|150,470 130,530 136,590|330,450 380,500 384,550",
        "180,560 120,560 70,550|340,560 400,590 440,590|170,560 120,590 70,586|290,560 330,586 370,586",
    ).split("|")
    cups = pose.pick(
        place(186, 342, teacup(), place(4, -48, teacup(), turn=7), turn=-12)
        + smoke("186,236 176,210 190,186 180,160"),
        place(170, 270, teacup(), turn=-30) + place(230, 200, teacup(), turn=24),
        place(150, 240, teacup(), turn=-60) + place(200, 130, teacup(), turn=150),
        place(220, 392, teacup(), turn=170),
    )
    return group(
        contact_shadow(290, 610, 230),
        *(leg(spine, 0.3) for spine in legs[:2]),
        body(trunk()),
        *map(leg, legs[2:]),
        cups,
        face(head(pose)),
        pose_marks(pose, "#ff7a5c", "572,500 530,400 460,340"),
    )


CHARACTER = Character(draw, portrait=(440, 320, 340))
