"""Count Vesper: a thin, vain vampire with a cape of bat wings and a goblet."""

from tools.art.curves import oval, path, tube
from tools.art.faces import brows, eyes, mouth, pair, pointed_ear
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    flat,
    gem,
    glow,
    group,
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import Character, Joint, Pose, boot, dizzy, hand_on, impact, limb

SKIN = "#e2d6ee"
SKIN_DARK = "#8f62b8"
HAIR = "#2f2552"
COAT = "#54469a"
BLOOD = "#d21f4a"
MAGIC = "#ff4a7a"


def wing() -> str:
    """Spread to the left of a shoulder at the origin."""
    membrane = (
        "0,-10! -60,-40 -112,-108! -176,-50 -214,60! -182,48 -166,76 -172,150! -140,122 -114,146 -102,226! "
        "-72,190 -44,206 -14,262! 20,120"
    )
    ribs = (
        "-112,-104 -174,-46 -213,58",
        "-112,-104 -152,10 -171,146",
        "-112,-104 -106,60 -102,222",
        "-112,-104 -52,60 -15,256",
    )
    return group(
        part(
            membrane,
            BLOOD,
            glow(-10, 70, 190, "#3a0838", 0.9),
            *(brush(rib, "#ff8a8a", 15, 0.25) for rib in ribs),
            depth=12,
        ),
        *(part(tube(rib, 11, 7, 2), COAT, ink=1.6, depth=2, drop=3) for rib in ribs),
        part(tube("0,-4 -60,-38 -112,-104", 24, 15, 15), COAT, depth=5),
        part("-120,-108! -118,-128 -100,-142! -104,-110!", "#f4e6d0", ink=2),
    )


def head(pose: Pose) -> str:
    hair = (
        "22,-26! 2,-46 -26,-40 -36,-16 -38,16! -54,-8 -66,-40 -84,-66! -56,-66! -62,-86! "
        "-14,-82 34,-74 56,-48 56,-22! 44,-44"
    )
    return group(
        part(
            "-46,-10 -38,-50 6,-64 46,-48 55,-8 52,18 44,44 26,76! -2,58 -36,28",
            SKIN,
            pair(flat(oval(-2, 0, 19, 16), "#8a4a9c", 0.45)),
            brush("-30,16 -14,26 -8,46", SKIN_DARK, 6, 0.7),
            shade=SKIN_DARK,
            depth=10,
        ),
        part(
            hair,
            HAIR,
            brush("18,-42 -4,-64 -46,-70", WHITE, 10),
            brush("-30,-48 -46,-48 -62,-58|30,-46 30,-62 14,-74", "#7a6ac0", 4),
            drop=3,
        ),
        pointed_ear(SKIN, 44, SKIN_DARK),
        eyes(pose, "#f0243c", lid=0.55, scale=1.05, sclera="#fff3c4"),
        brows(pose, HAIR, 7, rest=16, y=-19),
        place(20, 42, mouth(pose, fangs=True, smile=1.7), scale=0.98),
        flat("20,-2! 46,24! 22,28!", SKIN) + brush("22,-4 32,10 46,24|47,24 34,27 22,27", INK, 3.4),
        part("16,64! 34,62! 30,88!", HAIR, ink=1.5, drop=0),
    )


def collar() -> str:
    shape = "-30,6! -64,-40 -98,-104! -50,-88 0,-70 50,-84 92,-102! 62,-40 32,6!"
    return part(
        shape,
        BLOOD,
        glow(0, -30, 80, "#3a0838", 0.9),
        line(path(shape), COAT, 13),
        line(path(shape), GOLD, 4),
    )


def torso() -> str:
    lapels = (
        "-44,-8! -16,-16! -4,50 -8,100 -22,130! -44,160! -38,116 -26,84",
        "42,-8! 22,-16! 28,50 24,100 34,128! 42,110 30,80",
    )
    return group(
        part(
            "-36,-8! 0,-22 36,-8! 26,84 30,120! 10,134! -26,120! -22,84",
            "#a81c48",
            line("12,40 11,130", INK, 2),
        ),
        beads("16,62 15,112", 4, 3.4, GOLD),
        line("-8,96 2,108 14,98", GOLD, 2.4),
        *(part(lapel, COAT, line(path(lapel), GOLD, 4)) for lapel in lapels),
        *(
            part(f"-6,{y - 20}! 22,{y - 20}! {20 + w},{y} 10,{y + 8} {-w},{y}", WHITE, ink=1.8, drop=3)
            for y, w in ((44, 0), (28, 5), (12, 9))
        ),
        gem(9, 0, 6.5, BLOOD),
    )


def goblet(full: bool) -> str:
    """Held by its stem at the origin."""
    return group(
        part([tube("0,-22 0,26", 8), "-19,32! 0,20 19,32!"], GOLD),
        part("-27,-66! 27,-66! 22,-34 0,-19 -22,-34", GOLD, line("-28,-55 0,-51 28,-55", "#b0642a", 2.5)),
        part(oval(0, -66, 26, 7), BLOOD if full else "#7a4430", ink=2, drop=0),
        gem(3, -39, 5, BLOOD),
    )


def bat(x: float, y: float, turn: float, scale: float = 1) -> str:
    half = "0,-6! 14,-18 36,-14! 28,-6 28,4! 18,0 12,8! 0,8!"
    body = part("-8,-18! -3,-10! 3,-10! 8,-18! 9,0 0,12 -9,0", "#6a4aa8", ink=1.6, drop=0)
    wings = (place(0, 0, part(half, "#8a3f9c", ink=1.6, drop=0), flip=side) for side in (False, True))
    gaze = (flat(oval(side, -3, 2), "#ffe45a") for side in (-3.5, 3.5))
    return place(x, y, *wings, body, *gaze, turn=turn, scale=scale)


def draw(pose: Pose) -> str:
    beaten = pose is Pose.DEFEATED
    chest = pose.pick(Joint(316, 244), Joint(330, 286, 20), Joint(280, 270, -22), Joint(246, 508, -68))
    face = chest.child(4, -76, pose.pick(-3, -16, -2, 30), 1.05)
    near_wing, far_wing = pose.pick(
        (chest.child(-24, 22, -6, 1.1), chest.child(24, 22, 8, 1.05)),
        (chest.child(-24, 4, 6, 1.05), chest.child(16, 0, -44, 0.72)),
        (chest.child(-24, 10, 4, 0.95), chest.child(24, 10, -6, 0.85)),
        (Joint(250, 540), Joint(250, 540)),
    )
    wings = near_wing(wing()) + far_wing(place(0, 0, wing(), flip=True))
    if beaten:
        wings = (
            f'<g transform="translate(290 540) scale(1.15 .29)">{wing()}{place(0, 0, wing(), flip=True)}</g>'
        )
    near_leg = f"{chest.at(-12, 118)} " + pose.pick(
        "294,470 272,572", "230,496 150,566", "322,476 290,572", "424,586 500,588"
    )
    far_leg = f"{chest.at(16, 118)} " + pose.pick(
        "346,466 346,572", "388,470 384,572", "410,430 438,526", "412,500 456,574"
    )
    feet = pose.pick(
        (Joint(268, 612), Joint(348, 612)),
        (Joint(126, 594, 24), Joint(384, 612)),
        (Joint(284, 612), Joint(452, 562, -22)),
        (Joint(536, 592, -76), Joint(468, 610, -10)),
    )
    far_arm = f"{chest.at(34, 6)} " + pose.pick(
        "384,330 424,322", "424,318 482,306", "366,250 408,216", "290,440 246,412"
    )
    near_arm = f"{chest.at(-38, 6)} " + pose.pick(
        "238,312 272,346", "236,290 196,250", "194,330 150,312", "246,590 296,594"
    )
    cup = pose.pick(Joint(442, 318, 2), Joint(500, 302, 36), Joint(500, 170, 58), Joint(108, 590, -82))
    wine = pose.pick(
        glow(444, 248, 50, MAGIC) + smoke("444,250 434,216 446,186 428,140", 15, MAGIC),
        burst(560, 208, 74, MAGIC) + bat(572, 340, 14) + bat(548, 112, -14, 0.9) + bat(590, 400, -8, 0.7),
        part(tube("556,136 584,140 598,176", 20, 12, 4), BLOOD) + impact(340, 320),
        dizzy(160, 376, 50),
    )
    return group(
        contact_shadow(320, 610, pose.pick(130, 190, 130, 270)),
        wings,
        chest(collar()),
        *(
            limb(leg, "#40367a", 38, 29, 22, 23, cuff=BLOOD) + foot(boot(COAT, curl=10))
            for leg, foot in zip((far_leg, near_leg), feet[::-1], strict=True)
        ),
        limb(far_arm, COAT, 27, 22, 21, cuff=WHITE),
        chest(torso()),
        cup(goblet(full=not beaten)),
        hand_on(far_arm, pose.pick("fist", "fist", "claw", "limp"), SKIN, 0.92, slender=True),
        limb(near_arm, COAT, 28, 22, 21, cuff=WHITE),
        hand_on(near_arm, pose.pick("limp", "claw", "claw", "limp"), SKIN, 0.95, slender=True),
        face(head(pose)),
        wine,
    )


CHARACTER = Character(draw, portrait=(314, 176, 230))
