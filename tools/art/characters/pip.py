"""Pip Quickwick: a tiny mouse apprentice with a candle, in a hat he has yet to grow into."""

from tools.art.curves import box, oval, tube
from tools.art.faces import blush, brows, eyes, mouth
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    darker,
    flame,
    flat,
    group,
    light,
    line,
    part,
    place,
    smoke,
    sparkles,
)
from tools.art.rig import SKIN_SHADE, Character, Drape, Joint, Pose, dizzy, hand_on, impact, sleeve

FUR = "#c9a08a"
CREAM = "#fdeed8"
PINK = "#f79aa6"
GREEN = "#2fa56e"
OCHRE = "#eba23a"
RED = "#dd3f45"
FIRE = "#ffb43c"


def patch(colour: str) -> str:
    seam = line("M-15,-13 L15,-15 L16,13 L-14,15 Z", INK, 7, dash="2 7", cap="butt")
    return part("-15,-13! 15,-15! 16,13! -14,15!", colour, ink=1.5, drop=0) + seam


def hat() -> str:
    cone = "-62,0! -52,-50 -44,-84! -76,-82 -122,-62! -96,-118 -44,-146! 4,-124 22,-84! 34,-72 62,-2! 0,10"
    return group(
        part("-112,24! -80,-4 0,-16 74,-14 132,4! 96,24 50,14 0,20 -66,26", GREEN, drop=10),
        part(
            cone,
            GREEN,
            brush(
                "-44,-84 -32,-96 -30,-116|22,-84 6,-76 -16,-76|-52,-52 -38,-48 -24,-50", darker(GREEN, 0.5), 6
            ),
            place(-12, -104, patch(OCHRE), turn=18),
            flat("-70,-30! 0,-24 60,-34! 70,12! -70,12!", "#7a4430"),
            line("-70,-30 0,-24 60,-34", INK, 2.5),
        ),
        part(
            box(6, -30, 32, 36), GOLD, flat(box(14, -22, 16, 20), "#4a2428"), line("14,-12 28,-12", GOLD, 4)
        ),
        part(
            oval(-126, -52, 12), GOLD, line("-126,-50 -126,-40", INK, 3), line("-138,-54 -114,-54", INK, 1.6)
        ),
    )


def ear() -> str:
    veins = brush("22,22 0,2 -12,-20|22,22 -4,16 -24,6", "#d86a86", 4)
    return part(oval(0, 0, 50, 54), FUR, flat(oval(5, 4, 36, 41), PINK), veins, depth=12, shade=SKIN_SHADE)


def head(pose: Pose) -> str:
    shape = "-64,-6 -48,-48 0,-62 46,-46 66,-8 94,10 94,30 64,54 10,64 -40,54 -70,44! -60,34! -78,24! -64,16!"
    teeth = part("-7,0! 9,0! 8,14! -6,14!", WHITE, line("1,0 1,14", INK, 1.5), ink=1.7, drop=0)
    return group(
        part(
            shape,
            FUR,
            flat("-40,60! -24,28 20,20 60,4 100,8! 100,70!", CREAM),
            blush(-20, 26, radius=26),
            shade=SKIN_SHADE,
            depth=13,
        ),
        place(0, -6, eyes(pose, "#8a4a22", scale=1.35, near=-8, far=44)),
        place(0, -12, brows(pose, darker(FUR, 0.65), 5, rest=-8)),
        place(42, pose.pick(38, 38, 40, 42), mouth(pose, smile=1.6), scale=1.05),
        place(46, 39, teeth) if pose is Pose.IDLE else "",
        part("82,10 96,4 106,12 98,25", "#ee6a86", flat(oval(98, 10, 4, 2.5), WHITE), ink=2.2),
        light(
            brush("8,30 -24,28 -56,36|8,37 -20,42 -44,56|98,30 120,30 140,38|94,36 112,44 126,56", WHITE, 2.6)
        ),
    )


def candle(height: float) -> str:
    """Held by its stem at the origin, with a flame of the given height."""
    wax = "-20,-104! 0,-100 20,-106! 24,-80 17,-74 12,-86! 7,-66 0,-66 -4,-86! -13,-78 -22,-84"
    return group(
        part(tube("0,-24 0,26", 12, 10, 16), GOLD),
        part("-17,-98! 17,-98! 18,-30! -18,-30!", "#f6dcae", shade=SKIN_SHADE),
        part(wax, WHITE, ink=1.8, shade=SKIN_SHADE, drop=3),
        part("-38,-36! 0,-33 38,-36! 22,-20 -22,-20", GOLD),
        line("0,-102 2,-114", INK, 3.5),
        flame(1, -110, height) if height else "",
    )


def paw() -> str:
    toes = brush("26,-9 31,-5 31,0|36,-9 41,-5 41,0", "#b04a68", 2.5)
    return part("-10,-30! 6,-30! 10,-16 38,-13 48,-4 40,0 -8,0 -14,-10", PINK, toes, shade=SKIN_SHADE)


def robe(cloth: Drape) -> str:
    mend = cloth.spot(0.28, 0.66)
    return part(
        cloth.panel(),
        OCHRE,
        cloth.folds(OCHRE, 0.12, 0.5, 0.8, width=9),
        place(mend.real, mend.imag, patch(GREEN), turn=-10, scale=0.8),
        cloth.band(0.88, 1, CREAM),
        cloth.band(0.42, 0.52, "#7a4430"),
        shade="#b0527a",
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(302, 478), Joint(312, 478, 18), Joint(290, 462, -24), Joint(298, 546, -82))
    face = chest.child(4, -58, pose.pick(-3, -20, 0, 56), 1.05)
    left, right = chest.at(-34, -12), chest.at(36, -12)
    cloth = pose.pick(
        Drape(f"{left} 256,530 244,584", f"{right} 366,530 378,584", sag=8),
        Drape(f"{left} 236,512 190,552", f"{right} 350,540 344,586", sag=14),
        Drape(f"{left} 268,530 290,580", f"{right} 368,480 410,524", sag=16),
        Drape(f"{left} 350,606 424,608", f"{right} 362,504 424,530", sag=0, ripple=0),
    )
    feet = pose.pick(
        (Joint(270, 612), Joint(340, 612)),
        (Joint(206, 586, 48), Joint(332, 612)),
        (Joint(322, 608, -12), Joint(412, 560, -52)),
        (Joint(446, 600, -68), Joint(448, 552, -88)),
    )
    tail = pose.pick(
        "262,570 196,586 146,550 156,500 132,470 108,486",
        "236,540 170,520 130,470 84,462 58,488",
        "290,560 236,576 214,536! 176,570! 156,526! 112,548",
        "410,600 480,606 530,594 574,604",
    )
    far_arm = f"{chest.at(26, 14)} " + pose.pick(
        "390,520 446,530", "396,500 440,486", "366,452 400,440", "322,494 344,474"
    )
    near_arm = f"{chest.at(-26, 18)} " + pose.pick(
        "256,518 270,540", "240,478 206,462", "236,508 204,514", "330,584 352,586"
    )
    taper = pose.pick(Joint(463, 532, 14), Joint(460, 484, 42), Joint(496, 430, 34), Joint(490, 582, 84, 0.9))
    scarf_end = pose.pick(
        "-30,0 -70,14 -92,50", "-30,0 -80,-8 -130,22", "-30,0 -80,-18 -116,-10", "-30,0 -36,30 -34,50"
    )
    stripes = line(scarf_end, CREAM, 40, dash="7 15", cap="butt")
    hat_joint = pose.pick(
        face.child(0, -57, -5, 1.14),
        face.child(0, -60, -6, 1.14),
        Joint(250, 226, -22, 1.15),
        Joint(146, 574, -4, 0.92),
    )
    return group(
        contact_shadow(320, 610, pose.pick(130, 130, 115, 250)),
        part(tube(tail, 15, 11, 5), PINK, depth=4, shade=SKIN_SHADE),
        hat_joint(hat()) if pose is Pose.DEFEATED else "",
        face(place(66, -62, ear(), scale=0.85, flip=True)),
        *(foot(paw()) for foot in feet),
        sleeve(far_arm, OCHRE, CREAM, 28, 48),
        chest(part(tube(scarf_end, 22, 30, rounded=False), RED, stripes)),
        robe(cloth),
        taper(candle(pose.pick(66, 96, 30, 0))),
        hand_on(far_arm, pose.pick("fist", "fist", "open", "limp"), PINK, 0.8),
        sleeve(near_arm, OCHRE, CREAM, 28, 46),
        hand_on(near_arm, pose.pick("fist", "open", "open", "limp"), PINK, 0.75),
        chest(part("-46,-16 0,-14 46,-18 48,6 4,20 -44,10", RED, brush("-38,2 0,10 40,0", darker(RED), 5))),
        face(head(pose)),
        "" if pose is Pose.DEFEATED else hat_joint(hat()),
        face(place(-88, -22, ear(), turn=-10)),
        pose.pick(
            sparkles(516, 386, 56, count=5),
            burst(556, 376, 76, FIRE),
            impact(392, 490),
            dizzy(190, 400) + smoke("594,568 582,530 598,496 584,450"),
        ),
    )


CHARACTER = Character(draw, portrait=(300, 398, 270))
