"""The Sphinx: a seated lioness with a queen's face, a striped headdress and vast wings of lapis and gold."""

from tools.art.characters._props import fringe, scatter, vane
from tools.art.curves import oval, polygon, tube
from tools.art.faces import blush, brows, eyes, mouth, pair
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    clip,
    contact_shadow,
    darker,
    flat,
    gem,
    glow,
    group,
    light,
    lighter,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

FUR = "#e5a552"
FUR_SHADE = "#b8507a"
SKIN = "#d98f58"
LAPIS = "#2f49c4"
TURQUOISE = "#27cfc4"
CARNELIAN = "#e0402f"
MAGIC = "#5ffff0"


def stripes(*spines: str) -> str:
    return "".join(line(spine, LAPIS, 11) for spine in spines)


def headdress() -> str:
    """The cloth that spreads behind the head."""
    rays = (f"M-130,{y * 1.25 + 26} L0,{y * 0.8 - 10} L130,{y * 1.25 + 26}" for y in range(-76, 70, 22))
    return part(
        "-56,-70 0,-90 52,-72 84,-10 104,58! 56,82! -60,86! -114,62! -94,-10",
        GOLD,
        stripes(*rays),
        flat(oval(2, 40, 58, 70), INK, 0.55),
        depth=16,
    )


def lappet() -> str:
    bands = (f"-30,{y} 0,{y + 3} 30,{y}" for y in range(12, 100, 22))
    return part("-20,0! 16,-6! 19,50 15,98! 0,102 -15,98! -19,50", GOLD, stripes(*bands), depth=7)


def sun_crown() -> str:
    horns = part(tube("0,0 -28,-8 -40,-36 -30,-62", 12, 14, 3), GOLD, ink=2.2)
    return group(
        glow(0, -34, 58, "#ffb040", 0.7), horns, place(0, 0, horns, flip=True), gem(0, -32, 17, CARNELIAN)
    )


def cobra() -> str:
    hood = part("0,12! -12,-12 -8,-28 2,-33 12,-27 14,-12", GOLD, flat(oval(1, -12, 5, 12), TURQUOISE), ink=2)
    return hood + part(oval(4, -31, 9, 6.5), GOLD, flat(oval(6, -32, 2), CARNELIAN), ink=1.8, drop=2)


def cat_eye() -> str:
    shape = "-19,-8! -2,-8 16,5! 2,10 -12,5"
    pupil = flat("2,-9! 5,0 2,11! -1,0", INK) + flat(oval(8, 1, 2.2), WHITE)
    return group(
        glow(0, 1, 28, MAGIC, 0.6),
        clip(shape, flat(shape, "#d8fff6"), flat(oval(2, 0, 10), "#1fe0c0"), pupil),
        line(f"{shape} -19,-8!", INK, 2.2),
        brush("-32,-15 -4,-9 18,6", INK, 6.5),
    )


def head(pose: Pose) -> str:
    kohl = flat("-30,-14! -10,-19 6,-14 16,2! 0,-2", LAPIS) + brush(
        "-8,16 -20,16 -32,10|-8,23 -18,24 -28,20", GOLD, 4
    )
    return group(
        part(
            "-46,-6! -62,-16 -70,-34! -76,-4 -62,18 -46,20!", SKIN, brush("-68,-14 -64,2 -54,10", FUR_SHADE)
        ),
        part(
            "-50,-10 -40,-52 6,-64 46,-50 57,-10 53,26 36,56 17,68 -10,58 -42,30",
            SKIN,
            blush(-18, 26, radius=20),
            shade=FUR_SHADE,
            depth=11,
        ),
        pair(kohl, -6, 40),
        pair(cat_eye(), -6, 40)
        if pose in (Pose.IDLE, Pose.CAST)
        else eyes(pose, MAGIC, lashes=True, near=-6, far=40),
        brows(pose, INK, 6, rest=19),
        brush("22,2 28,14 32,23|16,26 24,28 32,23", darker(SKIN, 0.7), 3),
        place(19, 43, mouth(pose, lips="#8f1f4a", fangs=pose is Pose.CAST, smile=0.7), scale=0.9),
        part(
            "-58,-12! -54,-56 0,-80 50,-62 62,-22! 50,-34 8,-40 -36,-32",
            GOLD,
            stripes("-50,-30 -34,-72", "-24,-36 -12,-80", "6,-40 8,-84", "36,-36 28,-80", "58,-30 48,-66"),
            line("-58,-18 -36,-37 8,-45 50,-39 64,-26", INK, 16),
            line("-58,-18 -36,-37 8,-45 50,-39 64,-26", lighter(GOLD, 0.2), 12),
            depth=7,
        ),
        place(18, -46, cobra()),
    )


def collar() -> str:
    rows = ((62, CARNELIAN), (48, GOLD), (36, TURQUOISE), (22, LAPIS))
    bands = (
        part(
            oval(0, -6, 30 + depth, depth + 8),
            colour,
            line(oval(0, -6, 24 + depth, depth + 2), WHITE, 4, 0.7, dash="0.1 10"),
            ink=1.8,
            depth=5,
            drop=0,
        )
        for depth, colour in rows
    )
    return group(
        fringe("-84,18 -50,50 0,62 50,50 84,18", 13, vane(26, 15, GOLD), (140, 40), (1, 1)),
        *bands,
        gem(10, 54, 10, MAGIC),
    )


def wing(tint: float = 0) -> str:
    """Rises up and to the left from a shoulder on the origin."""
    edge = "0,0 -14,-90 -50,-170 -104,-216"
    rows = ((150, 44, LAPIS, TURQUOISE, 11), (104, 36, TURQUOISE, WHITE, 12), (60, 30, GOLD, CARNELIAN, 13))
    feathers = (
        fringe(
            edge,
            count,
            vane(length, width, darker(colour, tint), darker(tip, tint)),
            (150, 212),
            (0.85, 1.18),
        )
        for length, width, colour, tip, count in rows
    )
    return group(
        *feathers,
        part(tube(f"{edge} -140,-240", 44, 34, 24, 4), darker(GOLD, tint), depth=8),
        beads("-4,-30 -14,-90 -50,-170", 6, 5, LAPIS),
    )


def paw(colour: str, bared: bool) -> str:
    """Points right, resting on the origin."""
    claw = part(f"0,-6! 10,-5 {26 if bared else 15},8! 0,5!", WHITE, ink=1.7, drop=0)
    toes = brush("8,-22 15,-12 14,0|28,-26 36,-14 35,0", darker(colour, 0.7), 3.4)
    return part("-30,0! -32,-26 0,-42 36,-34 54,-14 50,0!", colour, toes, shade=FUR_SHADE, depth=8) + scatter(
        "2,-6,30 24,-7,20 46,-9,10", [claw] * 3
    )


def foreleg(spine: str, turn: float, colour: str, bared: bool) -> str:
    end = wrist(spine)
    anklet = part(polygon("-40,-31 -16,-29 -16,29 -40,31"), GOLD, line("-28,-32 -28,32", LAPIS, 9), ink=2.2)
    return group(
        part(tube(spine, 84, 62, 52, 50), colour, shade=FUR_SHADE, depth=14),
        place(end.x, end.y, place(2, 24, paw(colour, bared)), turn=turn),
        end(anklet),
    )


def tail(spine: str) -> str:
    tuft = part("-6,0 10,-19 36,-16 62,-14! 46,0! 56,10! 20,19", LAPIS, brush("6,-4 24,-7 42,-7", TURQUOISE))
    return part(tube(spine, 24, 16, 14), FUR, shade=FUR_SHADE, depth=5) + wrist(spine)(
        tuft, part(oval(-4, 0, 7, 13), GOLD, ink=2)
    )


def hindquarters(back: str, hip: Joint) -> str:
    glyphs = line(
        "M-40,-6 Q-10,-34 22,-8 Q-10,14 -40,-6 M-14,6 L-18,32 M0,6 Q10,34 28,22", darker(FUR, 0.5), 4
    ) + flat(oval(-8, -9, 8), LAPIS)
    return group(
        part(tube(back, 150, 150, 160), FUR, shade=FUR_SHADE),
        hip(part("-84,10 -56,-58 14,-74 72,-30 70,36 30,78 -56,72", FUR, glyphs, shade=FUR_SHADE)),
        place(hip.x + 44, 612, paw(FUR, bared=False), scale=1.1),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(392, 366), Joint(366, 410, 14), Joint(350, 372, -14), Joint(372, 516, 22))
    face = pose.pick(
        chest.child(6, -130, 0, 1.26),
        chest.child(8, -128, -8, 1.26),
        chest.child(2, -128, -8, 1.26),
        Joint(452, 468, 20, 1.2),
    )
    hip = pose.pick(Joint(218, 530), Joint(190, 530), Joint(210, 530), Joint(176, 540, 0, 0.9))
    near_leg, near_turn = pose.pick(
        ("368,490 372,588", 0), ("318,520 344,588", 0), ("356,490 380,588", 0), ("340,580 420,588", 0)
    )
    far_leg, far_turn = pose.pick(
        ("450,490 458,588", 0), ("460,480 522,462", -34), ("450,430 496,400", -60), ("470,580 548,588", 0)
    )
    near_wing = pose.pick(
        Joint(312, 376, -1, 1.04),
        Joint(280, 410, 6, 1.08),
        Joint(276, 400, -16, 0.82),
        Joint(316, 490, -44, 0.76),
    )
    far_wing = pose.pick(Joint(446, 360, -10, 0.8), Joint(420, 370, -8, 0.86), Joint(410, 330, 0, 0.72), None)
    swish = pose.pick(
        "160,580 90,584 56,536 74,484",
        "150,580 80,570 60,520 84,480",
        "150,580 90,590 60,560 50,520",
        "120,570 70,580 60,600 90,604",
    )
    bared = pose in (Pose.CAST, Pose.HURT)
    ruff = "-70,-60 0,-84 70,-60 88,10 66,84 44,112! 34,98! 16,136! 0,104! -16,116! -70,50"
    rings = light(*(line(oval(574, 428, size * 0.6, size), MAGIC, 3, 0.7, dash="26 9") for size in (78, 100)))
    return group(
        contact_shadow(310, 610, pose.pick(235, 235, 225, 280)),
        far_wing(place(0, 0, wing(0.22), flip=True)) if far_wing else "",
        tail(swish),
        foreleg(f"{chest.at(44, 36)} {far_leg}", far_turn, darker(FUR, 0.14), bared),
        hindquarters(f"{chest.at(-20, 10)} {hip.at(20, -4)}", hip),
        near_wing(wing()),
        "" if pose is Pose.DEFEATED else chest(part(ruff, lighter(FUR, 0.3), shade=FUR_SHADE)),
        foreleg(f"{chest.at(-34, 36)} {near_leg}", near_turn, FUR, bared),
        face("" if pose is Pose.DEFEATED else place(0, -84, sun_crown()), headdress()),
        "" if pose is Pose.DEFEATED else chest(place(6, -28, collar())),
        ""
        if pose is Pose.DEFEATED
        else face(place(-54, 40, lappet(), turn=4), place(60, 40, lappet(), scale=0.9)),
        face(head(pose)),
        pose.pick(
            sparkles(400, 90, 70),
            rings + burst(578, 428, 58, MAGIC),
            impact(470, 300)
            + scatter("90,90,40 560,440,100 170,60,-30", [vane(56, 22, LAPIS, TURQUOISE)] * 3),
            dizzy(480, 320) + place(296, 604, sun_crown(), turn=-14),
        ),
    )


CHARACTER = Character(draw, portrait=(396, 222, 320))
