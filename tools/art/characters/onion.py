"""A red onion in a ruff, playing the tragedy to a head of garlic."""

from itertools import repeat

from tools.art.characters._creatures import droplet
from tools.art.characters._kitchen import CREAM, arm, features, legs, shine
from tools.art.characters._props import fringe, scatter
from tools.art.curves import oval, tube
from tools.art.kit import INK, WHITE, brush, burst, contact_shadow, darker, flat, group, lighter, part, place
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

SKIN = "#c8569c"
SHOOT = "#6cc050"
TEAR = "#9fe0ff"


def garlic() -> str:
    """Marked like a skull, and standing on the origin."""
    sockets = flat(oval(-16, -32, 9, 11), INK) + flat(oval(12, -32, 9, 11), INK)
    cloves = brush("-14,-14 -13,0|-2,-14 -2,0|10,-14 9,0|0,-76 -10,-56|6,-70 20,-50", darker(CREAM, 0.6), 3)
    return part("-22,0! -40,-30 -16,-62 -2,-90! 8,-88! 16,-62 40,-30 22,0!", CREAM, sockets, cloves)


def bulb(pose: Pose) -> str:
    shoots = pose.pick(
        "0,-250 -24,-330 -100,-366 -150,-330|0,-250 6,-340 -20,-410|0,-250 36,-320 84,-338",
        "0,-250 -34,-320 -90,-380|0,-250 -6,-340 -20,-410|0,-250 30,-330 50,-390",
        "0,-250 10,-330 60,-380|0,-250 46,-320 120,-340|0,-250 -24,-320 -10,-390",
        "0,-250 -34,-300 -100,-280 -130,-220|0,-250 -10,-320 -80,-330|0,-250 40,-296 84,-260",
    )
    veins = "-8,-250 -96,-160 -104,-80 -60,-6|-4,-250 -52,-170 -62,-90 -34,-6|6,-250 70,-190 112,-120"
    return group(
        *(part(tube(shoot, 22, 30, 20, 2), SHOOT, depth=7) for shoot in shoots.split("|")),
        part(
            "0,4 -96,-20 -136,-100 -98,-182 -32,-230 -24,-272! -6,-260! 6,-278! 24,-268! 34,-228 100,-182 "
            "136,-100 96,-20",
            SKIN,
            brush(veins, lighter(SKIN, 0.5), 6),
            shine("70,-186 104,-152 118,-116"),
        ),
        part("-70,-206! -130,-196 -170,-150 -196,-160! -172,-116 -128,-112! -112,-164", "#eaa878", depth=8),
        place(30, -130, features(pose, "#58a8e0", SKIN, "#5a2460", 0.3, -22, -1), scale=1.3),
        scatter("-14,-90,8 -22,-58,4 84,-94,-8", repeat(droplet(TEAR)), 1.15),
        fringe(
            "-104,-14 0,6 104,-14", 10, part(oval(0, 0, 14, 23), WHITE, ink=2, depth=5), (34, -34), (1, 1)
        ),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(280, 490, -5), Joint(286, 494, 10), Joint(310, 490, -18), Joint(270, 580, -14, 0.94)
    )
    far = pose.pick(
        "110,-80 170,-60 206,-96", "110,-80 160,-100 190,-150", "110,-80 170,-90 200,-120", "110,-60 160,-30"
    )
    near = pose.pick(
        "-110,-70 -156,-44 -130,-10", "-110,-70 -170,-60 -196,-90", "-110,-70 -170,-60", "-110,-70 -160,-50"
    )
    return group(
        contact_shadow(290, 610, 180),
        place(290, 604, flat(oval(0, 0, 250, 14), TEAR, 0.8)) if pose is Pose.DEFEATED else "",
        legs(pose, body, SHOOT, "#5a2460"),
        body(arm(far, SHOOT), bulb(pose), arm(near, SHOOT, "limp")),
        pose.pick(
            body.child(wrist(far).x + 26, -126), Joint(540, 290, 20), Joint(520, 210, 40), Joint(560, 600)
        )(garlic()),
        pose.pick("", burst(560, 440, 60, TEAR), impact(440, 440), dizzy(350, 240)),
    )


CHARACTER = Character(draw, portrait=(284, 350, 340))
