"""An inky imp in a printer's paper hat and apron, with an ink ball for a club."""

from tools.art.characters._creatures import IVORY, droplet, wire
from tools.art.characters._printing import BRASS, WET_INK, puddle, sort, stains
from tools.art.characters._props import PAPER, PAPER_SHADE, SCRIPT, scatter
from tools.art.curves import oval, points, polygon, tube
from tools.art.faces import brows, eyes, mouth, pointed_ear
from tools.art.kit import (
    INK,
    WHITE,
    beads,
    brush,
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
from tools.art.rig import Character, Joint, Pose, boot, dizzy, hand_on, impact, limb

SKIN = "#ee5548"
WING = "#8a2f66"
APRON = "#3f9c96"


def ink_ball() -> str:
    """It is held by its handle on the origin."""
    pad = part(
        "-30,-52! -56,-84 -40,-128 0,-140 40,-128 56,-84 30,-52!",
        WET_INK,
        brush("6,-126 32,-114 42,-90", WHITE, 7),
        brush("-20,-56 -32,-84|0,-56 0,-80|20,-56 30,-78", INK, 3),
    )
    handle = part([tube("0,34 0,-34", 20, 14), "-12,-26! -34,-56! 34,-56! 12,-26!"], "#c98a48")
    return pad + handle + beads("-28,-54 28,-54", 5, 4.5, BRASS) + place(50, -50, droplet(WET_INK))


def head(pose: Pose) -> str:
    horn = part(
        "-12,8! -26,-24 -14,-62! -2,-30 14,-6!", IVORY, brush("-22,-10 4,-18|-22,-28 -4,-34", PAPER_SHADE, 3)
    )
    columns = (line(f"-34,{y} 36,{y}", SCRIPT, 2.6, dash="16 5 9 5") for y in (-44, -36, -28))
    hat = part(polygon("-42,-14 -38,-56 40,-58 46,-14"), PAPER, *columns, shade=PAPER_SHADE) + part(
        polygon("-48,-20 52,-22 52,0 -48,2"), WHITE, stains("24,-10,7"), depth=4
    )
    return group(
        place(58, -36, horn, flip=True, turn=12, scale=0.9),
        place(10, 0, pointed_ear(SKIN, 44), flip=True),
        part("-56,-10 -36,-52 14,-60 58,-36 66,10 52,46 24,72! -30,50", SKIN, stains("-30,26,9")),
        pointed_ear(SKIN, 62),
        place(-38, -38, horn, turn=-18),
        place(8, -46 - pose.pick(0, 0, 26, 0), hat, turn=pose.pick(6, 0, -20, 16), scale=0.88),
        eyes(pose, "#e08a12", 0.3, scale=1.25, sclera="#fff3b0"),
        brows(pose, INK, 8, 18, -25),
        place(20, 39, mouth(pose, fangs=True, smile=2), scale=1.35),
        part(
            "20,6! 44,10 66,22! 40,27 22,22!",
            lighter(SKIN, 0.12),
            flat(oval(66, 22, 16), WET_INK),
            ink=2,
            drop=2,
        ),
    )


def torso(pose: Pose) -> str:
    ribs = brush("-60,-70 -110,-14|-60,-70 -64,0|-60,-70 -146,-44", darker(WING, 0.6), 4)
    wing = part(
        "0,0! -30,-50 -58,-92! -120,-84 -166,-40! -130,-40 -116,-6! -88,-22 -64,6! -36,-10", WING, ribs
    )
    return group(
        wire("-30,0 -100,30 -160,0 -160,-50", SKIN, 11),
        place(-160, -50, part("0,-42! 24,4! 0,-4! -24,4!", WET_INK), turn=14),
        place(-30, -86, wing, turn=pose.pick(8, 24, 36, -24)),
        part("-36,-120 30,-124 56,-60 54,0 0,24 -50,0 -54,-60", SKIN),
        part(
            "-20,-100! 38,-100! 46,-62 66,-40 66,40! 10,48 -46,38! -44,-44 -24,-62",
            APRON,
            stains("20,-74,9 -24,20,8"),
            line("-50,-44 10,-36 70,-44", darker(APRON), 8),
        ),
        scatter("8,-14,-12 36,-14,10", (sort("A"), sort("X")), 0.7),
        part(
            "-12,-4! 54,-4! 48,28 22,34 -6,28",
            lighter(APRON, 0.25),
            line("-8,3 50,3", IVORY, 2, dash="5 5"),
            ink=2,
        ),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(290, 490, 4), Joint(290, 484, 14), Joint(300, 490, -16), Joint(270, 560, -10))
    legs = pose.pick(
        "310,500 356,536 336,584|270,500 262,548 232,584",
        "310,490 372,520 366,584|266,490 232,540 180,584",
        "320,490 380,500 410,546|280,500 290,548 262,584",
        "290,580 370,560 430,588|270,584 320,574 360,592",
    )
    raised = body.at(30, -100) + pose.pick(
        " 390,424 444,392", " 400,384 440,340", " 360,380 420,350", " 340,500 380,530"
    )
    lowered = body.at(-32, -98) + pose.pick(
        " 210,436 232,474", " 226,400 180,420", " 200,430 160,400", " 180,520 166,566"
    )
    club = pose.pick(Joint(462, 380, 10), Joint(454, 324, 42), Joint(500, 240, 50), Joint(470, 560, 86, 0.85))
    feet = (points(leg)[-1] for leg in legs.split("|"))
    return group(
        contact_shadow(300, 610, 170),
        puddle(430, 604, 0.7),
        *(limb(leg, SKIN, 32, 22, 18) for leg in legs.split("|")),
        *(place(foot.real, foot.imag + 24, boot("#6b4230", 22), scale=1.05) for foot in feet),
        limb(raised, SKIN, 24, 19),
        body(torso(pose)),
        body.child(8, -186, pose.pick(-6, -6, -10, 28), 1.35)(head(pose)),
        limb(lowered, SKIN, 24, 19),
        hand_on(lowered, "claw", lighter(WET_INK, 0.2)),
        club(ink_ball()),
        hand_on(raised, pose.pick("fist", "fist", "open", "limp"), lighter(WET_INK, 0.2)),
        pose.pick("", burst(560, 220, 66, "#8a80ff"), impact(390, 450), dizzy(290, 250)),
    )


CHARACTER = Character(draw, portrait=(312, 280, 300))
