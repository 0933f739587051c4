"""Old Morwen: a stout, hunched swamp hag under a toadstool, never far from her cauldron."""

from tools.art.curves import oval, tube
from tools.art.faces import blush, brows, eye, mouth, pair, pointed_ear
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    glow,
    group,
    light,
    lighter,
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import Character, Drape, Joint, Pose, boot, dizzy, hand_on, impact, sleeve

SKIN = "#a3c46a"
SKIN_DARK = "#3f7f8c"
CAP = "#dd4038"
CREAM = "#f8e9c8"
PLUM = "#7c3f86"
WOOL = "#b9782e"
IRON = "#4b4a6e"
WOOD = "#a06a3a"
BREW = "#9dff4a"


def toadstool() -> str:
    spots = (
        (-84, -30, 17, 12),
        (-36, -70, 22, 14),
        (26, -40, 24, 17),
        (44, -86, 15, 8),
        (94, -30, 14, 12),
        (-30, -20, 10, 7),
    )
    gills = "|".join(f"{x * 0.5},24 {x},-2" for x in range(-126, 130, 14))
    return group(
        part(oval(0, 4, 128, 25), "#e2bf94", brush(gills, "#8a5a4a", 3), drop=9),
        part(
            "-140,8 -112,-44 -56,-88 10,-100 76,-78 122,-34 138,2 80,-6 0,-8 -80,0",
            CAP,
            *(flat(oval(*spot), CREAM) for spot in spots),
            brush("56,-74 86,-58 106,-38", WHITE, 6, 0.5),
        ),
        place(-84, -62, sprout("#f0a83a"), turn=-34),
        place(-104, -44, sprout("#f0a83a"), turn=-58, scale=0.7),
    )


def sprout(colour: str) -> str:
    cap = part("-18,-20! -10,-36 8,-37 18,-20! 0,-17", colour, flat(oval(4, -29, 4, 3), CREAM), ink=2)
    return part(tube("0,2 0,-20", 9, 7), CREAM, ink=2) + cap


def head(pose: Pose) -> str:
    nose = "16,0! 32,10 70,18 92,46 82,53 66,40 42,34 22,31 14,19"
    locks = ("-40,-40 -68,0 -66,50 -88,92", "-36,-30 -50,20 -44,60 -56,104", "50,-40 70,-10 72,30")
    return group(
        *(part(tube(lock, 26, 30, 20, 2), "#c9cfd6", brush(lock, "#8087a8", 3)) for lock in locks),
        part(
            "-52,-10 -40,-48 6,-60 48,-46 60,-8 58,34 62,66 44,82 10,72 -40,48",
            SKIN,
            blush(-18, 24, "#e8705a", 26),
            brush(
                "-22,14 -8,20 6,16|-26,0 -36,-2|-26,6 -35,10|6,26 -10,38 -12,54|26,68 38,66 48,69",
                darker(SKIN, 0.55),
                3,
            ),
            shade=SKIN_DARK,
            depth=13,
        ),
        part(
            "-54,-8! -54,-44 -20,-66 -24,-84! -4,-70! 10,-88! 18,-68 50,-52 60,-24! 30,-44 8,-46! -28,-36",
            "#c9cfd6",
        ),
        pointed_ear(SKIN, 38, SKIN_DARK),
        beads("-62,22 -64,40", 3, 4.5, GOLD),
        pair(
            eye(pose, "#f09a1c", sclera="#fff6c8"),
            -6,
            42,
            scale=1.15,
            other=eye(pose, "#f09a1c", 0.7, gaze=-2),
        ),
        brows(pose, "#e9ecf2", 10, rest=10),
        place(20, 48, mouth(pose, smile=2.2), scale=1.25),
        part("8,51! 18,51! 12,38!", CREAM, ink=1.8, drop=0) if pose is Pose.IDLE else "",
        part(
            nose, SKIN, blush(84, 40, "#e8705a"), brush("24,27 32,23 40,29", INK, 3), shade=SKIN_DARK, ink=2.2
        ),
        part(oval(66, 17, 5.5), "#c9b060", ink=1.6, drop=0),
    )


def cauldron(boiling: bool) -> str:
    """Standing on the origin."""
    bubbles = ((-30, -134, 13), (8, -138, 18), (40, -132, 10))
    return group(
        *(part(tube(f"{x},-24 {x * 1.2},-6", 22, 12), IRON) for x in (-46, 46)),
        part(
            "-66,-116! -86,-72 -64,-24 0,-10 64,-24 86,-72 66,-116!",
            IRON,
            line("-88,-82 0,-68 88,-82", darker(IRON), 14),
            brush("56,-58 50,-42 34,-30", WHITE, 6, 0.4),
            rim=BREW,
        ),
        beads("-70,-79 0,-68 70,-79", 6, 3.6, "#c9a15a"),
        part(oval(0, -120, 80, 19), lighter(IRON, 0.15), flat(oval(0, -123, 66, 11), BREW), rim=BREW),
        part(
            "14,-114! 52,-117! 48,-98 42,-96 38,-104! 33,-80 24,-80 21,-102",
            BREW,
            ink=1.6,
            shade=SKIN_DARK,
            drop=0,
        ),
        *(bubble(*spot) for spot in bubbles if boiling),
        glow(0, -140, 100, BREW, 0.5) if boiling else "",
    )


def bubble(x: float, y: float, radius: float) -> str:
    shine = flat(oval(x + radius * 0.35, y - radius * 0.35, radius * 0.25), WHITE)
    return light(part(oval(x, y, radius), BREW, shine, ink=1.3, shade=SKIN_DARK, drop=0))


def ladle() -> str:
    """Held at the origin, the bowl below."""
    return part(
        [tube("2,-62 -3,-20 2,40 0,104", 13, 10, 10), oval(0, 118, 20, 25)],
        WOOD,
        flat(oval(3, 118, 12, 17), darker(WOOD)),
        depth=5,
    )


def frog() -> str:
    return group(
        part(
            [oval(0, -16, 25, 17), oval(2, -33, 9), oval(19, -31, 8), oval(-16, -7, 14, 8)],
            "#3fd0b0",
            flat(oval(14, -5, 17, 9), CREAM),
        ),
        *(
            flat(oval(x, y, 6), "#ffe45a") + flat(oval(x + 1, y, 3.6, 2.4), INK)
            for x, y in ((2, -33), (19, -31))
        ),
        brush("0,-20 12,-16 25,-19", INK, 2.6),
    )


def dress(cloth: Drape) -> str:
    apron = cloth.panel(0.46, 0.96, 0.3, 0.84)
    pocket = part(cloth.panel(0.1, 0.3, 0.62, 0.78), "#d98a3a", ink=1.6, drop=0)
    return part(
        cloth.tattered(7, 0.08),
        PLUM,
        cloth.folds(PLUM, 0.08, 0.24, 0.4),
        pocket,
        part(apron, "#d9c49a", cloth.folds("#d9c49a", 0.6, 0.8, width=8), ink=2),
        line(cloth.row(0.42), INK, 13),
        line(cloth.row(0.42), "#c9a15a", 9, dash="5 7"),
    )


def shawl() -> str:
    shape = (
        "40,-40 -20,-72 -84,-52 -118,10 -124,70! -104,52! -96,84! -74,58! -56,86! -40,56! -14,80! 0,50! "
        "30,70! 40,42! 66,48! 68,0"
    )
    weave = line("-118,30 -60,36 0,28 66,18", CREAM, 5, dash="10 9") + line(
        "-114,14 -60,20 66,2", darker(WOOL), 4
    )
    return part(shape, WOOL, weave, brush("-90,-30 -60,-44 -20,-40|-100,-6 -70,-16 -40,-10", darker(WOOL), 5))


def draw(pose: Pose) -> str:
    beaten = pose is Pose.DEFEATED
    chest = pose.pick(Joint(272, 388), Joint(276, 388, 10), Joint(238, 384, -20), Joint(270, 506, -14, 0.95))
    face = chest.child(44, -50, pose.pick(2, -14, -4, 30), 1.12)
    left, right = chest.at(-100, 0), chest.at(56, 0)
    cloth = pose.pick(
        Drape(f"{left} 140,500 146,600", f"{right} 366,500 366,600", sag=6),
        Drape(f"{left} 126,480 84,580", f"{right} 364,500 362,598", sag=14),
        Drape(f"{left} 146,520 178,600", f"{right} 352,460 384,560", sag=10),
        Drape(f"{left} 150,570 150,608", f"{right} 384,540 424,600", sag=4),
    )
    feet = pose.pick(
        (Joint(204, 614), Joint(296, 614)),
        (Joint(128, 606, 14), Joint(306, 614)),
        (Joint(226, 614), Joint(356, 600, -34)),
        (Joint(404, 608, -70), Joint(444, 600, -62)),
    )
    far_arm = f"{chest.at(40, 30)} " + pose.pick(
        "376,430 424,412", "392,420 450,394", "352,400 400,372", "350,540 376,556"
    )
    near_arm = f"{chest.at(-56, 34)} " + pose.pick(
        "224,478 280,478", "160,420 120,376", "128,420 100,376", "204,570 214,578"
    )
    pot = pose.pick(Joint(452, 612), Joint(462, 612), Joint(478, 604, 12), Joint(478, 540, 82, 0.85))
    spoon = pose.pick(
        Joint(444, 404, -4), Joint(468, 386, -146), Joint(474, 290, -120), Joint(170, 596, 86, 0.9)
    )
    cap = pose.pick(
        face.child(-2, -52, -7), face.child(-4, -55, -9), Joint(214, 178, -22), face.child(-8, -48, -22)
    )
    pet = pose.pick(cap.child(10, -98, 4), cap.child(6, -98), Joint(366, 130, 30, 1.1), cap.child(0, -98))
    splash = "470,488 520,440 540,380 548,300"
    return group(
        contact_shadow(330, 610, pose.pick(225, 240, 220, 270)),
        *(foot(boot("#6a4430", curl=20)) for foot in feet if not beaten),
        sleeve(far_arm, PLUM, WOOL, 38, 56),
        dress(cloth),
        part("470,606 540,596 612,602 600,616 520,620", BREW, shade=SKIN_DARK) if beaten else "",
        light(flat(tube(splash, 70, 26, 16, 30), BREW, 0.75)) if pose is Pose.CAST else "",
        spoon(ladle()),
        pot(cauldron(boiling=not beaten)),
        *(foot(boot("#6a4430", curl=20)) for foot in feet if beaten),
        hand_on(far_arm, pose.pick("fist", "fist", "claw", "limp"), SKIN, 1.05, slender=True),
        sleeve(near_arm, PLUM, WOOL, 40, 58),
        hand_on(near_arm, pose.pick("claw", "claw", "claw", "limp"), SKIN, 1.1, slender=True),
        chest(shawl(), beads("-26,16 10,52 52,34", 7, 6, CREAM)),
        face(head(pose)),
        cap(toadstool()),
        pet(frog()),
        pose.pick(
            smoke("496,470 516,420 500,376 522,320", 22, BREW) + bubble(530, 420, 8) + bubble(492, 338, 6),
            burst(546, 274, 80, BREW) + bubble(586, 400, 12) + bubble(570, 446, 8) + bubble(604, 356, 7),
            impact(346, 440) + bubble(540, 420, 13) + bubble(574, 452, 8),
            dizzy(322, 234, 62),
        ),
    )


CHARACTER = Character(draw, portrait=(330, 322, 280))
