"""A great iron printing press with a crown for a screw, a platen for a jaw and a tongue of paper."""

from itertools import repeat

from tools.art.characters._creatures import (
    MAW,
    rounded_box,
    stations,
    wire,
)
from tools.art.characters._printing import (
    BRASS,
    LEAD,
    gear,
    hinged,
    sort,
)
from tools.art.characters._props import PAPER, PAPER_SHADE, SCRIPT, fringe, page, scatter, vane
from tools.art.curves import box, oval, points, polygon, tube
from tools.art.faces import blush, brows, eyes
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    gem,
    glow,
    group,
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import Character, Joint, Pose, dizzy, hand_on, impact

ENAMEL = "#3aa396"
VELVET = "#b82f52"


def crown() -> str:
    """It stands on the screw, whose foot is on the origin."""
    thread = (line(f"-24,{y} 24,{y - 9}", INK, 3) for y in range(-40, 10, 10))
    return group(
        part(box(-20, -50, 40, 56), LEAD, *thread),
        wire("-112,-40 112,-40", BRASS, 10),
        gem(-116, -40, 11, VELVET),
        gem(116, -40, 11, VELVET),
        part(oval(0, -80, 42, 30), VELVET),
        part(
            polygon("-46,-46 -62,-106 -28,-78 0,-118 28,-78 62,-106 46,-46"),
            GOLD,
            line("-50,-54 50,-54", darker(GOLD), 4),
        ),
        beads("-62,-108 0,-120 62,-108", 3, 7, WHITE),
        gem(0, -72, 7, "#58c0f0"),
    )


def sheet(pose: Pose) -> str:
    spine = pose.pick(
        "10,-206 110,-196 160,-140 164,-70 216,-40",
        "10,-206 110,-206 170,-240 220,-214 262,-250",
        "10,-206 110,-200 170,-170 200,-190 236,-150",
        "10,-206 110,-190 150,-110 176,-40 270,-36",
    )
    lines = (joint(line("0,-21 0,21", SCRIPT, 3, dash="12 4 7 4")) for joint in stations(spine, 22))
    return part(tube(spine, 44, 62, 62, rounded=False), PAPER, *lines, shade=PAPER_SHADE, depth=8)


def frame(pose: Pose) -> str:
    """The middle of its base is on the origin."""
    gape = pose.pick(-258, -280, -246, -240)
    scroll = line("0,0 20,-16 36,0 24,12 16,2", GOLD, 3.5)
    pleats = (brush(f"{x * 0.6},-150 {x},-20", darker(VELVET, 0.6), 8, 0.7) for x in range(-150, 160, 50))
    posts = (
        part(rounded_box(x, -330, 34, 170), ENAMEL, line(f"{x + 17},-320 {x + 17},-170", GOLD, 3))
        for x in (-128, 94)
    )
    return group(
        place(-136, -250, gear(86), turn=pose.pick(0, 12, 20, 5)),
        part(
            "-104,-170! 104,-170! 150,-100 172,-8! 0,2 -172,-8! -150,-100",
            VELVET,
            *pleats,
            line("-176,-20 0,-10 176,-20", GOLD, 18),
        ),
        fringe("-112,-146 0,-128 112,-146", 7, gear(24), (0, 90), (1, 1)),
        part(box(-100, -320, 200, 150), MAW, glow(10, -210, 110, "#ff7a30", 0.9), drop=0),
        *posts,
        fringe("-70,-204 76,-204", 5, sort("I"), (0, 0), (0.7, 0.7)),
        part(rounded_box(-144, -192, 288, 36), BRASS),
        beads("-128,-174 128,-174", 10, 7, WHITE),
        sheet(pose),
        *(place(n * 36 - 68, gape + 8, sort(letter), scale=0.85) for n, letter in enumerate("OXIXO")),
        part(
            rounded_box(-100, gape - 34, 204, 26, 12),
            "#e0405e",
            brush(f"20,{gape - 26} 80,{gape - 26}", WHITE, 4),
        ),
        part(
            "-140,-300! -144,-370 -90,-420 0,-434 90,-420 144,-370 140,-300! 0,-292",
            ENAMEL,
            line("-130,-310 -132,-366 -84,-410 0,-422 84,-410 132,-366 130,-310", GOLD, 4),
            place(-118, -340, scroll),
            blush(-56, -318, radius=34),
            blush(106, -318, radius=26),
        ),
        place(-14, -358, eyes(pose, "#f0a020", 0.6, lashes=True), brows(pose, GOLD, 6, -8), scale=1.9),
        part("22,-346! 46,-312! 16,-308!", BRASS, ink=2),
        gem(-146, -290, 11, "#58c0f0"),
    )


def fan() -> str:
    return fringe("0,0 1,0", 6, vane(92, 30, PAPER, VELVET), (-150, -40), (1, 1))


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(296, 608), Joint(280, 598, 4), Joint(336, 592, -7, 0.96), Joint(270, 596, 7, 0.8))
    arm = body.at(120, -280) + pose.pick(
        " 490,370 524,300", " 480,300 510,220", " 480,330 520,270", " 470,420 510,480"
    )
    end = points(arm)[-1]
    hat = pose.pick(
        body.child(0, -432), body.child(0, -424, 3), body.child(0, -440, -12), Joint(120, 606, -14, 0.7)
    )
    return group(
        contact_shadow(300, 610, 240),
        body(smoke("-130,-380 -170,-430 -150,-480 -190,-530", 30)),
        "" if pose is Pose.DEFEATED else hat(crown()),
        hinged(arm, BRASS, 26, 20, 16),
        place(end.real + 8, end.imag - 20, fan(), turn=pose.pick(14, 30, 40, 130)),
        hand_on(arm, "fist", WHITE, 1.1),
        body(frame(pose)),
        pose.pick(
            "",
            burst(566, 440, 62, "#ff9040"),
            impact(470, 400) + scatter("540,110,30 70,150,-20", repeat(page())),
            hat(crown()) + dizzy(320, 210, 80),
        ),
    )


CHARACTER = Character(draw, portrait=(300, 220, 360))
