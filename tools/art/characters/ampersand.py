"""A talkative aunt whose body is an ampersand, with a flowered hat and a cup of tea."""

from itertools import repeat

from tools.art.characters._creatures import (
    IVORY,
    rounded_box,
    wire,
)
from tools.art.characters._props import fringe, scatter
from tools.art.curves import oval, star, tube
from tools.art.faces import blush, eyes, mouth
from tools.art.kit import (
    GOLD,
    WHITE,
    beads,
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

ROSE = "#e0609a"
SKIN = "#ffd6b4"
SHAWL = "#58c0b4"


def cake() -> str:
    jam = line("-40,-18 40,-18", "#d0305a", 7)
    icing = part("-38,-42 0,-50 38,-42 34,-28 20,-34 8,-26 -8,-34 -22,-26 -36,-30", WHITE, drop=2)
    return part(rounded_box(-36, -42, 72, 44), "#f0c070", jam) + icing + part(oval(0, -56, 9), "#e0304a")


def figure() -> str:
    """It is drawn backwards, so that it reads properly from the right of the arena."""
    stem = "-186,-34 -140,-26 -60,-120 50,-250 92,-340 50,-418 0,-428"
    bowl = "0,-428 -56,-404 -72,-336 0,-250 116,-180 150,-96 84,-30 -20,-44 -110,-130 -140,-216"
    dots = line(stem, IVORY, 9, dash="1 26")
    return group(
        part(tube(bowl, 30, 34, 40, 70, 54, 30, 24), ROSE, line(bowl, IVORY, 8, dash="1 26"), depth=12),
        place(-138, -236, cake()),
        part(rounded_box(-190, -236, 104, 26, 10), GOLD),
        part(tube(stem, 20, 60, 66, 44, 30), ROSE, dots, depth=12),
        scatter("30,0,0 110,0,0", repeat(boot("#7a3fb0", 10)), 0.7),
    )


def head(pose: Pose) -> str:
    lens = wire(oval(-6, 0, 21), GOLD, 3) + wire(oval(41, 0, 17, 20), GOLD, 3)
    flower = part(star(0, 0, 17, 9, 0.7), WHITE, flat(oval(0, 0, 6), GOLD), ink=2, drop=2)
    return group(
        fringe(
            "-52,24 -54,-26 0,-52 56,-30",
            8,
            part(oval(0, 0, 19), "#d8d0f0", line("-6,4 0,-6 7,2", "#8a7cb8", 2.5)),
            (0, 200),
            (1, 1),
        ),
        part("-48,-6 -26,-42 24,-44 60,-18 62,28 26,62 -28,48", SKIN, shade="#c4587a"),
        blush(-20, 26),
        eyes(pose, "#3f8f9a", 0.1, lashes=True),
        lens,
        brush("22,8 34,20 22,25", darker(SKIN, 0.7), 3),
        place(
            18,
            40,
            mouth(Pose.CAST if pose is Pose.IDLE else pose, "#d0305a"),
            scale=pose.pick(0.75, 1.1, 1, 1),
        ),
        part("-40,-60! -32,-100 10,-108 48,-98 54,-60!", SHAWL, line("-44,-70 58,-70", "#7a3fb0", 14)),
        part(oval(6, -56, 92, 13), SHAWL),
        fringe("-44,-72 -18,-78 10,-72", 3, flower, (0, 40), (1.2, 0.8)),
        beads("-34,60 10,86 50,62", 8, 6.5, WHITE),
    )


def teacup() -> str:
    return group(
        wire(oval(-30, -24, 11), WHITE, 5),
        part("-28,-42! 30,-42! 22,-10 0,-2 -20,-10", WHITE, line("-30,-32 32,-32", SHAWL, 7)),
        part(oval(0, 0, 42, 6), WHITE),
        smoke("0,-48 10,-70 -4,-92 6,-116"),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(290, 608), Joint(270, 598, 7), Joint(340, 586, -10, 0.97), Joint(250, 588, 10, 0.74)
    )
    arm = body.at(70, -226) + pose.pick(
        " 450,380 490,340", " 450,390 510,360", " 440,330 470,280", " 420,490 450,540"
    )
    cup = pose.pick(Joint(520, 306), Joint(548, 326, 36), Joint(496, 170, 50), Joint(500, 572, 60))
    return group(
        contact_shadow(290, 610, 210),
        limb(arm, ROSE, 26, 18, cuff=IVORY),
        body(figure()),
        body.child(6, -346, pose.pick(-4, 2, -10, 22), 1.2)(head(pose)),
        hand_on(arm, pose.pick("open", "open", "claw", "limp"), SKIN, slender=True),
        cup(teacup()),
        pose.pick("", burst(566, 440, 60, ROSE), impact(470, 430), dizzy(340, 200)),
    )


CHARACTER = Character(draw, portrait=(304, 244, 290))
