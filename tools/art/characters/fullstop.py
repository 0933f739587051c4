"""A full stop that is also a bomb, dressed as a constable with one hand raised."""

from itertools import repeat

from tools.art.characters._creatures import (
    IVORY,
    bushy_brows,
    goggles,
    rounded_box,
    wire,
)
from tools.art.characters._printing import (
    BRASS,
    LEAD,
)
from tools.art.characters._props import SCRIPT, scatter
from tools.art.curves import oval, points, star
from tools.art.faces import mouth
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
    smoke,
)
from tools.art.rig import Character, Joint, Pose, boot, dizzy, hand_on, impact, limb

SHELL = "#6a74a4"
HELMET = "#3556b8"


def helmet() -> str:
    return group(
        part(oval(0, -116, 13), LEAD),
        part("-70,0! -60,-70 0,-112 60,-70 70,0!", HELMET, line("-74,-14 0,-8 74,-14", INK, 12)),
        part("-84,2! 0,-6 100,4! 70,18 0,16", darker(HELMET)),
        part(star(18, -56, 28, 8, 0.66), LEAD, flat(oval(18, -56, 9), INK), ink=2),
    )


def ball(pose: Pose) -> str:
    belt = "-140,60 0,98 140,60"
    whiskers = part(
        "-52,22! -36,-8 0,-14 36,-8 50,22! 24,14 0,18! -24,14",
        "#e08a3c",
        brush("-26,-4 -32,14|-8,-8 -10,12|12,-8 16,12", "#8a4620", 3),
    )
    fuse = pose.pick(
        "-112,-92 -150,-140 -130,-186 -160,-216",
        "-112,-92 -140,-126 -140,-156",
        "-112,-92 -160,-110 -176,-160",
        "-112,-92 -160,-100 -186,-50",
    )
    tip = points(fuse)[-1]
    return group(
        wire(fuse, "#e8d2a0", 10),
        line(fuse, SCRIPT, 9, dash="2 9", cap="butt"),
        smoke("-186,-56 -200,-100 -180,-150")
        if pose is Pose.DEFEATED
        else burst(tip.real, tip.imag, 42, "#ff9a30"),
        place(-102, -86, part(rounded_box(-28, -22, 56, 44, 5), BRASS), turn=-50),
        part(
            oval(0, 0, 134),
            SHELL,
            line(belt, INK, 28),
            line(belt, IVORY, 22),
            line(belt, HELMET, 22, dash="18 18", cap="butt"),
            brush("84,-84 110,-50 120,-14", WHITE, 11, 0.7),
        ),
        place(
            14,
            -42,
            goggles(pose, "#58a0e8", SHELL, 0.36, 44),
            bushy_brows(pose, "#e08a3c", 16, 44),
            scale=1.3,
        ),
        place(46, 48, mouth(pose, smile=-1), scale=1.3),
        place(46, 16, whiskers, turn=pose.pick(0, -4, 10, 8)),
        part(oval(52, -4, 18, 15), "#e8707a"),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(290, 424), Joint(290, 416, 10), Joint(300, 416, -18), Joint(280, 478, -24))
    hat = pose.pick(
        body.child(18, -116, 6), body.child(18, -116, 6), Joint(290, 230, -24), Joint(520, 590, 0, 0.8)
    )
    far = body.at(110, 10) + pose.pick(
        " 470,430 490,366", " 460,440 510,410", " 460,370 490,320", " 440,450 470,470"
    )
    near = body.at(-104, 20) + pose.pick(
        " 140,480 150,520", " 130,430 100,450", " 140,470 96,450", " 140,560 100,584"
    )
    boots = pose.pick(
        "236,608,0 336,608,0", "200,608,0 340,608,0", "260,608,0 400,570,-40", "340,600,-60 410,596,-60"
    )
    return group(
        contact_shadow(300, 610, 180),
        scatter(boots, repeat(limb("0,-70 0,-30", HELMET, 26, 24) + boot("#3a3050")), 1.25),
        limb(far, HELMET, 30, 26, cuff=IVORY),
        body(ball(pose)),
        hat(helmet()),
        limb(near, HELMET, 30, 26, cuff=IVORY),
        hand_on(near, "fist", WHITE, 1.2),
        hand_on(far, pose.pick("open", "claw", "open", "limp"), WHITE, 1.6),
        pose.pick("", burst(566, 310, 62, "#ff7040"), impact(440, 460), dizzy(280, 300, 70)),
    )


CHARACTER = Character(draw, portrait=(320, 340, 330))
