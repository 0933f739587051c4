"""A mantis with a barber's manner, whose forearms are the blades of a paper guillotine."""

from itertools import repeat

from tools.art.characters._creatures import (
    goggle,
    wire,
)
from tools.art.characters._printing import (
    BRASS,
    LEAD,
    gear,
    hinged,
)
from tools.art.characters._props import PAPER, PAPER_SHADE, SCRIPT, page, scatter
from tools.art.curves import oval, polygon, tube
from tools.art.faces import mouth
from tools.art.kit import (
    INK,
    WHITE,
    beads,
    burst,
    contact_shadow,
    darker,
    flat,
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, limb

GREEN = "#74c852"
COAT = "#f4ecdc"
STRIPE = "#d8404a"


def cutter() -> str:
    """A ruled blade that reaches right from its pivot on the origin."""
    marks = (line(f"{x},-24 {x},{-2 if x % 28 else 6}", INK, 2) for x in range(28, 150, 14))
    edge = flat("0,22! 110,24 186,-10! 190,60! 0,60!", WHITE)
    return group(
        part("0,-16! 184,-16! 150,26 100,42 10,36!", LEAD, edge, *marks, depth=6),
        part(tube("0,-16 176,-18", 16, 8), GREEN),
        gear(24),
    )


def head(pose: Pose) -> str:
    feelers = pose.pick(
        "-6,-40 -24,-84 -66,-96|22,-40 40,-86 80,-92",
        "-6,-40 -40,-74 -86,-70|22,-40 0,-86 -40,-100",
        "-6,-40 -20,-70 -10,-100|22,-40 50,-66 50,-100",
        "-6,-40 -40,-66 -76,-30|22,-40 66,-64 96,-24",
    )
    curl = part("0,0! 20,-6 40,0 50,-14! 44,10 18,8", "#3a2d50", ink=1.5, drop=0)
    return group(
        *(wire(feeler, GREEN, 4) for feeler in feelers.split("|")),
        part(
            "-62,-24 0,-46 70,-26 54,26 20,68 -22,30", GREEN, flat(oval(20, 60, 30, 30), lighter(GREEN, 0.5))
        ),
        place(60, -18, goggle(pose, "#e0902a", darker(GREEN, 0.15), 0.45, far=True), scale=1.25),
        place(-34, -16, goggle(pose, "#e0902a", darker(GREEN, 0.15), 0.45), scale=1.5),
        place(18, 44, mouth(pose), scale=0.8),
        place(18, 26, curl),
        place(18, 26, curl, flip=True),
    )


def torso(pose: Pose) -> str:
    rings = (line(f"{x},-60 {x + 14},10 {x},80", darker(GREEN, 0.5), 3) for x in range(-180, 0, 28))
    wing = part(
        polygon("0,0 -190,-36 -214,4 -20,30"),
        PAPER,
        *(line(f"-30,{y + 10} -190,{y - 16}", SCRIPT, 2.2, dash="20 6 9 6") for y in (-4, 4, 12)),
        shade=PAPER_SHADE,
        depth=6,
    )
    stripes = (line(f"{x},-180 {x - 14},20", STRIPE, 6) for x in range(-20, 70, 18))
    return group(
        part("10,0 -60,-26 -150,-10 -214,20! -150,58 -50,56", GREEN, *rings),
        place(-4, -46, wing, turn=pose.pick(14, 36, 44, 0)),
        place(-4, -36, wing, turn=pose.pick(-2, 14, 16, -8)),
        limb("20,-140 30,-200", GREEN, 26, 22),
        part("-16,-150 24,-166 62,-146 44,-60 40,20! 8,8! -30,20! -18,-60", COAT, *stripes),
        beads("30,-124 18,-10", 4, 5, BRASS),
        part(polygon("30,-160 0,-178 0,-142 60,-178 60,-142"), "#3a2d50"),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(270, 440, 2), Joint(256, 440, 14), Joint(290, 446, -14), Joint(250, 552, 30, 0.9))
    spread = "130,500 80,606|220,520 180,608|370,490 410,606|310,520 310,608"
    legs = pose.pick(
        spread,
        spread.replace("80,606", "40,606"),
        spread.replace("410,606", "470,540"),
        "130,580 40,606|360,580 450,608",
    )
    far = pose.pick(Joint(450, 216, 40), Joint(440, 250, -44), Joint(400, 250, -56), Joint(430, 560, 4))
    near = pose.pick(Joint(400, 350, 38), Joint(430, 390, 4), Joint(390, 390, -16), Joint(330, 574, 0, 0.85))

    def arm(blade: Joint, drop: float) -> str:
        return hinged(
            f"{body.at(24, -132)} {body.at(74, drop)} {blade.at(0, 0)}", GREEN, 24, 20, 24, pin=BRASS
        ) + blade(cutter())

    return group(
        contact_shadow(270, 610, 220),
        *(
            hinged(f"{body.at(-10, 20)} {leg}", darker(GREEN, 0.15), 22, 16, 6, pin=BRASS)
            for leg in legs.split("|")
        ),
        arm(far, -120),
        body(torso(pose)),
        body.child(26, -240, pose.pick(-4, -8, -10, 10), 1.2)(head(pose)),
        arm(near, -50),
        scatter("470,590,80 530,596,100", repeat(page()), 0.8),
        pose.pick("", burst(566, 280, 62, "#b8f0ff"), impact(360, 450), dizzy(380, 240)),
    )


CHARACTER = Character(draw, portrait=(312, 200, 280))
