"""Queen Isolde: a tall frost elf in a crown of icicles and a gown as wide as a snowdrift."""

from tools.art.curves import along, oval, spell, tube
from tools.art.faces import blush, brows, eyes, mouth, pair, pointed_ear, small_nose
from tools.art.kit import (
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    crystal,
    fade,
    flat,
    gem,
    glow,
    group,
    light,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import Character, Drape, Grip, Joint, Pose, dizzy, hand_on, impact, limb

SKIN = "#dfe9ff"
SKIN_DARK = "#7f7fe0"
HAIR = "#f4f8ff"
ICE = "#7fdcff"
GOWN = "#3aa4dc"
DEEP = "#2a4fae"
SNOW = "#eef9ff"


def snowflake(x: float, y: float, radius: float, colour: str = WHITE, edge: str | None = None) -> str:
    branch = "M0,0 L0,-20 M-5,-17 L0,-12 L5,-17"
    layers = [(edge, 5.2), (colour, 2.6)] if edge else [(colour, 2.4)]
    return "".join(
        place(x, y, line(branch, tint, width), turn=turn, scale=radius / 20)
        for tint, width in layers
        for turn in range(0, 360, 60)
    )


def crown() -> str:
    spikes = ((-42, 44, -26), (48, 42, 24), (-22, 64, -13), (30, 62, 12), (5, 90, 0))
    return group(
        *(place(x, -2, crystal(length, 21, ICE), turn=turn) for x, length, turn in spikes),
        part("-50,2! 4,-10 54,0! 52,10! 22,6 8,18! -8,6 -48,13!", "#cfdcf4", rim=WHITE),
        gem(7, 2, 6.5, "#8a5cff", SNOW),
    )


def head(pose: Pose) -> str:
    strands = brush("8,-52 -22,-40 -42,-12|0,-62 -30,-54 -48,-32|24,-52 44,-40 54,-20", "#9db4ea", 3)
    return group(
        place(12, 0, pointed_ear(SKIN, 40, SKIN_DARK), flip=True),
        part(
            "-46,-10 -38,-48 6,-62 46,-46 55,-8 50,26 24,62 -4,55 -36,30",
            SKIN,
            blush(-12, 22, "#f08ad0"),
            pair(flat(oval(-3, -7, 18, 11), "#8a7cf0", 0.55)),
            shade=SKIN_DARK,
            depth=9,
            rim=WHITE,
        ),
        eyes(pose, "#22b8f0", lid=0.75, lashes=True, scale=1.08),
        brows(pose, "#4a5cb0", 4.2, rest=12),
        small_nose("#b9c4f4"),
        place(21, 39, mouth(pose, "#6a4cd0", smile=0.3), scale=0.78),
        part(
            "16,-46! -14,-34 -36,-6 -42,40! -58,-10 -46,-56 4,-74 48,-58 62,-20 56,14! 46,-24",
            HAIR,
            strands,
            rim=WHITE,
            drop=3,
        ),
        pointed_ear(SKIN, 56, SKIN_DARK),
        place(-52, 20, crystal(32, 11, ICE), turn=180),
    )


def hair(spine: str) -> str:
    """Three locks that part as they fall along the spine."""
    locks = []
    for spread, length in ((-1, 7), (1, 8), (0, 9)):
        spots = along(spine, 9)
        aside = (spots[-1] - spots[0]) * 0.02j * spread
        lock = spell(spot + aside * (step + 1) for step, spot in enumerate(spots[:length]))
        locks.append(
            part(tube(lock, 60, 58, 46, 30, 1), HAIR, brush(lock, "#9db4ea", 4), depth=10, rim=WHITE)
        )
    return group(*locks)


def bodice() -> str:
    lacing = brush("-22,30 -8,64 2,100|34,30 22,64 12,100", ICE, 4)
    stole = [oval(spot.real, spot.imag, 14) for spot in along("-46,-2 -22,12 8,20 30,12 44,-2", 8)]
    return group(
        part(
            "-11,-44! 13,-44! 15,-18 42,-4! 30,40! -30,40! -42,-4! -13,-18", SKIN, shade=SKIN_DARK, rim=WHITE
        ),
        part(
            "-38,8! 40,8! 40,40 24,76 28,92! 6,116! -26,92! -21,74 -34,40",
            DEEP,
            lacing,
            snowflake(7, 56, 13),
            rim=WHITE,
        ),
        line("-26,92 6,116! 28,92", SNOW, 5),
        part(stole, SNOW, depth=7, rim=WHITE),
        gem(8, 20, 8, "#8a5cff", ICE),
    )


def collar() -> str:
    fan = ((-78, 92), (74, 80), (-58, 116), (54, 100), (-38, 124))
    return "".join(place(0, 0, crystal(length, 34, "#3f7fe8"), turn=turn) for turn, length in fan)


def gown(cloth: Drape) -> str:
    flakes = [
        cloth.spot(u, v) for u, v in ((0.1, 0.74), (0.28, 0.78), (0.22, 0.56), (0.9, 0.76), (0.86, 0.55))
    ]
    hem = [oval(spot.real, spot.imag - 4, 16, 13) for spot in along(cloth.row(1), 19)]
    hanging = [(cloth.spot(step / 8, 0.2), step) for step in range(9)]
    return group(
        part(
            cloth.panel(),
            GOWN,
            fade(cloth.panel(top=0.4), DEEP, DEEP, (0, 0.8)),
            cloth.folds(GOWN, 0.06, 0.2, 0.34, 0.84),
            part(
                cloth.panel(0.44, 0.74),
                "#cdeeff",
                cloth.folds("#9fd0f8", 0.52, 0.64),
                *(line(cloth.row(v, 0.44, 0.74), GOWN, 3, dash="1 8") for v in (0.6, 0.72, 0.84)),
                ink=2,
            ),
            *(snowflake(spot.real, spot.imag, 15) for spot in flakes),
            rim=WHITE,
        ),
        *(
            place(spot.real, spot.imag - 14, crystal(52 + step % 2 * 22, 22, ICE), turn=180 + (4 - step) * 8)
            for spot, step in hanging
        ),
        part(cloth.panel(-0.02, 1.02, 0, 0.2), DEEP, line(cloth.row(0.19), SNOW, 7), rim=WHITE),
        part(hem, SNOW, depth=8, rim=WHITE),
    )


def sceptre(lit: bool) -> str:
    """Held at the origin."""
    return group(
        glow(0, -142, 85, ICE, 0.7) if lit else "",
        part(tube("0,-100 0,40 0,120", 10, 9, 3), "#cfdcf4", rim=WHITE),
        snowflake(0, -142, 44, SNOW, DEEP),
        gem(0, -142, 9, ICE, SNOW),
        beads("0,-92 0,-66", 3, 7, ICE),
    )


def arm(spine: str, grip: Grip) -> str:
    elbow = along(spine, 5)[3]
    veil = "-22,-6! 16,-6! 12,40 -2,92! -10,62! -20,76! -26,30"
    return group(
        place(
            elbow.real,
            min(elbow.imag, 520),
            part(veil, "#a9e4ff", brush("-4,6 -2,40 -3,70", WHITE), rim=WHITE),
        ),
        hand_on(spine, grip, SKIN, 0.85, slender=True),
        limb(spine, DEEP, 25, 20, 17, cuff=SNOW),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(316, 258), Joint(338, 278, 14), Joint(274, 276, -20), Joint(340, 432, 26))
    face = chest.child(2, -76, pose.pick(-3, -10, -4, 6), 1)
    left, right = chest.at(-24, 86), chest.at(26, 86)
    cloth = pose.pick(
        Drape(f"{left} 206,430 142,596", f"{right} 424,430 484,596", ripple=0),
        Drape(f"{left} 180,430 66,570", f"{right} 416,450 452,596", sag=22, ripple=0),
        Drape(f"{left} 214,450 180,596", f"{right} 430,410 520,560", sag=24, ripple=0),
        Drape(f"{left} 170,526 84,602", f"{right} 420,546 496,602", sag=8, ripple=0),
    )
    tresses = f"{face.at(-14, -30)} " + pose.pick(
        "250,220 222,300 170,372",
        "270,220 190,250 96,222",
        "180,230 140,300 84,318",
        "310,366 256,430 180,470",
    )
    far_arm = f"{chest.at(36, 8)} " + pose.pick(
        "396,322 444,312", "426,300 478,288", "364,256 402,216", "420,510 452,560"
    )
    near_arm = f"{chest.at(-40, 8)} " + pose.pick(
        "250,326 292,346", "246,306 196,300", "190,336 146,364", "310,490 346,548"
    )
    wand = pose.pick(Joint(461, 308, 2), Joint(494, 284, 26), Joint(500, 270, 34), Joint(430, 600, 84, 0.9))
    circlet = pose.pick(
        face.child(2, -56), face.child(2, -56), Joint(170, 122, -34), Joint(110, 596, -14, 0.9)
    )
    shards = ((566, 290, 84), (552, 340, 100), (586, 250, 70))
    return group(
        contact_shadow(316, 610, pose.pick(205, 230, 200, 260)),
        hair(tresses),
        chest(collar()),
        gown(cloth),
        burst(550, 156, 88, ICE) + glow(556, 156, 70, WHITE, 0.9) if pose is Pose.CAST else "",
        wand(sceptre(lit=pose in (Pose.IDLE, Pose.CAST))),
        arm(far_arm, pose.pick("fist", "fist", "open", "limp")),
        chest(bodice()),
        arm(near_arm, pose.pick("limp", "open", "open", "limp")),
        face(head(pose)),
        circlet(crown()),
        pose.pick(
            sparkles(466, 166, 74, WHITE),
            light(*(place(x - 20, y, crystal(62, 18, ICE), turn=turn) for x, y, turn in shards)),
            impact(350, 320, WHITE),
            dizzy(410, 262, 50),
        ),
    )


CHARACTER = Character(draw, portrait=(304, 172, 210))
