"""A huge illuminated capital A in a plumed cap, who is very pleased to come first."""

from tools.art.characters._creatures import IVORY, MAW, TONGUE, bushy_brows, goggles, rounded_box
from tools.art.characters._props import PAPER_SHADE, fringe, vane
from tools.art.curves import oval, polygon
from tools.art.faces import mouth
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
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
    sparkles,
)
from tools.art.rig import Character, Joint, Pose, dizzy, hand_on, impact, limb

BLUE = "#3c62d8"
VELVET = "#c92f52"
VINE = "#5cc070"


def letter(pose: Pose) -> str:
    """The middle of its feet is on the origin."""
    shape = polygon(
        "-52,-380 52,-380 160,-36 192,-26 192,0 54,0 54,-26 78,-36 "
        "58,-100 -66,-100 -86,-36 -60,-26 -60,0 -186,0 -186,-26 -154,-36"
    )
    vine = line("-128,-30 -104,-70 -112,-110 -84,-150 -88,-190", GOLD, 4) + fringe(
        "-122,-46 -106,-100 -86,-170", 5, vane(26, 14, VINE), (-150, -20), (1, 1)
    )
    lips = (
        mouth(pose)
        if pose is not Pose.IDLE
        else flat("0,-22! 22,10! -22,10!", MAW)
        + flat(oval(0, 8, 12, 5), TONGUE)
        + line(polygon("0,-22 22,10 -22,10"), GOLD, 3)
    )
    curl = part(
        "0,-8! 30,-14 60,0 80,-10 78,-30! 96,-8 70,20 26,14 0,8!",
        IVORY,
        brush("12,0 40,2 66,10", PAPER_SHADE, 2.5),
        depth=5,
    )
    droop = pose.pick(0, -14, -24, 36)
    return group(
        place(-22, -6, part(shape, darker(GOLD, 0.35), depth=4)),
        part(
            shape,
            BLUE,
            line(shape, INK, 25),
            line(shape, GOLD, 21),
            vine,
            place(4, 0, vine, flip=True),
            depth=14,
        ),
        gem(-30, -128, 7, VINE),
        gem(26, -128, 7, VINE),
        gem(-2, -128, 10, VELVET),
        place(10, -186, lips, scale=1.4),
        place(
            -14,
            -286,
            goggles(pose, "#c0801a", lighter(BLUE), 0.48, 42),
            bushy_brows(pose, IVORY, -12, 42),
            scale=1.2,
        ),
        place(10, -232, curl, turn=droop),
        place(10, -232, curl, turn=-droop, flip=True),
        part(oval(14, -246, 17, 15), "#f59a8a"),
    )


def cap() -> str:
    return group(
        fringe("-30,-30 -34,-26", 3, vane(136, 46, WHITE, "#ffb53c"), (-124, -176), (0.9, 1.05)),
        part(
            "-60,0! -96,-26 -50,-62 30,-70 100,-44 104,-16 62,0!",
            VELVET,
            brush("-40,-6 -52,-44|0,-8 0,-56|40,-6 60,-44", darker(VELVET, 0.6), 6),
        ),
        part(
            rounded_box(-68, -10, 134, 26), IVORY, *(flat(oval(x, 3, 3, 6), INK) for x in range(-50, 60, 22))
        ),
        gem(-46, -12, 11, VINE),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(320, 608), Joint(290, 590, 6), Joint(350, 584, -9, 0.96), Joint(300, 596, -4, 0.8))
    hat = pose.pick(
        body.child(0, -376, -6), body.child(0, -376, -10), Joint(250, 160, -24), Joint(520, 586, 8, 0.75)
    )
    far = body.at(80, -240) + pose.pick(
        " 470,370 506,310", " 460,370 510,340", " 450,330 490,270", " 430,450 450,490"
    )
    near = body.at(-100, -226) + pose.pick(
        " 140,410 160,456", " 140,330 110,280", " 170,370 120,330", " 140,490 110,540"
    )
    return group(
        contact_shadow(315, 610, 230),
        limb(far, VELVET, 32, 22, cuff=IVORY),
        limb(near, VELVET, 32, 22, cuff=IVORY),
        body(letter(pose)),
        hat(cap()),
        hand_on(far, pose.pick("open", "claw", "open", "limp"), WHITE, 1.2),
        hand_on(near, pose.pick("fist", "open", "open", "limp"), WHITE, 1.2),
        pose.pick(
            sparkles(500, 230, 60, count=4), burst(570, 270, 62, GOLD), impact(440, 420), dizzy(280, 256, 70)
        ),
    )


CHARACTER = Character(draw, portrait=(312, 300, 330))
