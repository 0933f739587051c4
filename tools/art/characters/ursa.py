"""The Little Bear, in a bib, with the Pole Star on its long tail and a saucepan of stars."""

from tools.art.characters._beasts import shaggy
from tools.art.characters._creatures import bushy_brows, goggles, tufts
from tools.art.characters._sky import STARLIGHT, constellation, gold_star, pose_marks, stardust
from tools.art.curves import oval, points, star, tube
from tools.art.faces import blush, mouth
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    contact_shadow,
    darker,
    flat,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, wrist

FUR = "#5577e0"
PALE = "#c4dcff"
COPPER = "#ec8448"


def head(pose: Pose) -> str:
    ears = (
        part(oval(x, y, size), FUR, flat(oval(x + 4, y + 4, size * 0.58), "#f2a0c8"))
        for x, y, size in ((62, -76, 30), (-66, -68, 37))
    )
    return group(
        *ears,
        part(
            shaggy("-100,20 -80,-52 0,-84 78,-56 100,14 66,72 -50,76", 34, 0.26),
            FUR,
            stardust(100, 26),
            constellation("-74,0 -58,-36 -24,-58", 7),
            blush(-42, 34, "#ff8ac0", 30),
        ),
        place(
            4,
            -14,
            goggles(pose, "#ffb030", FUR, 0.1, 48),
            bushy_brows(pose, "#2c3590", -10, 48, 8),
            scale=1.1,
        ),
        part("2,40 22,14 66,8 102,24 96,58 52,76 14,66", PALE, depth=8),
        part("52,14 74,8 94,16 76,36", "#2a2050", flat(oval(78, 15, 8, 3), WHITE), depth=3, drop=2),
        place(54, 53, mouth(pose, smile=1.4), scale=1.15),
    )


def trunk() -> str:
    hem = "-52,-86 -50,-34 14,-6 70,-40 66,-90"
    return group(
        part(
            shaggy("-104,40 -80,-60 0,-110 78,-66 108,36 70,108 -60,110", 36, 0.24),
            FUR,
            stardust(110),
            flat(oval(32, 40, 62, 66), PALE),
            tufts("20,34,0 50,66,0 10,78,0", darker(PALE, 0.3), 0.8),
            constellation("-84,30 -52,40 -46,76 -76,70 -84,30", 8),
        ),
        beads(hem, 12, 9, WHITE),
        part(hem, "#f0566a", flat(star(14, -36, 18), GOLD), depth=8),
    )


def saucepan(full: bool) -> str:
    """Held by the end of its handle, at the origin."""
    return group(
        part(tube("-24,4 20,-2 60,-14", 18, 13), "#4a3550"),
        gold_star(80, -42, 20) + gold_star(126, -46, 24) + gold_star(100, -84, 13) if full else "",
        part(
            "54,-28! 152,-28! 146,26 130,40 76,40 60,26",
            COPPER,
            brush("132,-16 132,6 124,28", WHITE, 7, 0.7),
            beads("66,-10 68,6", 2, 3, GOLD),
        ),
        part(tube("50,-28 156,-28", 11), "#ffb680", depth=2),
    )


def arm(spine: str, tint: float = 0) -> str:
    claws = brush("10,-10 24,-11|12,1 27,1|10,12 24,12", INK, 3)
    return part(tube(spine, 56, 48, 48), darker(FUR, tint), wrist(spine)(claws), depth=11)


def foot(x: float, y: float, turn: float, tint: float) -> str:
    toes = line("M30,-14 L32,0 M46,-14 L48,0", INK, 3)
    shape = "-34,0! -38,-50 -22,-84 26,-80 32,-38 58,-24 60,0!"
    return place(x, y, part(shape, darker(FUR, tint), toes, depth=10), turn=turn)


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return group(
            contact_shadow(320, 610, 240),
            part(tube("200,580 120,590 70,570", 30, 14), FUR),
            gold_star(58, 570, 22),
            foot(170, 470, 150, 0.25),
            place(270, 510, trunk(), turn=80, scale=0.86),
            foot(118, 530, 110, 0),
            place(440, 524, head(pose), turn=12),
            place(548, 462, saucepan(False), turn=196),
            arm("330,540 330,586 380,590"),
            pose_marks(pose, STARLIGHT, "0,0 0,0 440,370"),
        )
    body = pose.pick(Joint(290, 460), Joint(280, 456, 10), Joint(280, 460, -14), Joint(0, 0))
    tail = pose.pick(
        "210,520 120,490 84,400 112,320", "200,500 110,470 70,400 60,320", "210,540 120,540 70,480 60,420", ""
    )
    far, near = pose.pick(
        "350,400 400,430 432,412|226,396 200,450 224,486",
        "350,390 400,370 420,330|226,390 170,390 146,350",
        "330,390 390,390 420,360|206,410 160,400 140,360",
        "|",
    ).split("|")
    paw, tip = points(far)[-1], points(tail)[-1]
    return group(
        contact_shadow(300, 610, 160),
        part(tube(tail, 42, 30, 16), FUR, constellation(tail, 7), depth=7),
        gold_star(tip.real, tip.imag - 16, 30),
        foot(pose.pick(346, 366, 390, 0), pose.pick(610, 610, 580, 0), pose.pick(0, 0, -40, 0), 0.25),
        place(paw.real, paw.imag, saucepan(pose is Pose.IDLE), turn=pose.pick(-6, -50, -40, 0)),
        arm(far, 0.25),
        foot(250, 612, 0, 0),
        body(trunk()),
        arm(near),
        body.child(14, -170, pose.pick(-5, 0, -10, 0), 1.1)(head(pose)),
        pose_marks(pose, STARLIGHT, "570,370 470,470 0,0"),
    )


CHARACTER = Character(draw, portrait=(310, 300, 320))
