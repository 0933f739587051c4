"""The Cantor: a ghost monk with a great cracked bell for a head."""

from tools.art.curves import oval, path, polar, spell, tube
from tools.art.faces import pair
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
    fade,
    flame,
    flat,
    gem,
    glow,
    group,
    light,
    line,
    part,
    place,
    rune,
    smoke,
)
from tools.art.rig import Character, Drape, Joint, Pose, hand_on, impact, sleeve

BRONZE = "#d0943c"
PATINA = "#3fb8a0"
HABIT = "#4f7cab"
COWL = "#5a4a9c"
BONE = "#d4fff0"
WOOD = "#7a4a34"
GHOST = "#5affd0"


def taper(height: float, lit: bool) -> str:
    wax = part(
        f"-8,0! -7,{-height}! 7,{-height - 2}! 8,0!",
        "#f6ecd0",
        line(f"3,{-height} 3,{-height / 2}", WHITE, 4),
        ink=2,
    )
    return wax + (flame(0, -height - 4, 32, "#22d8b0", "#b8ffe8") if lit else "")


def bell(pose: Pose) -> str:
    lit = pose is not Pose.DEFEATED
    socket = pose.pick(
        "-22,-14! 0,-8 19,6! 6,19 -14,14",
        "-25,-22! 0,-10 20,8! 4,21 -17,12",
        "-20,-14! 19,4! -20,18! -4,3!",
        "-20,10! 0,6 18,-4! 10,14 -6,18",
    )
    gaze = line(path(socket), INK, 7) + flat(socket, GHOST if lit else "#1c3a48")
    if pose in (Pose.IDLE, Pose.CAST):
        gaze += flat(oval(1, 7, 6, 7), WHITE)
    gape = pose.pick(20, 38, 28, 9)
    teeth = (
        part(
            f"{x - 9},{70 - gape}! {x + 9},{70 - gape}! {x},{96 - gape + abs(x) * 0.1}!",
            BRONZE,
            ink=1.6,
            drop=0,
        )
        for x in range(-70, 80, 20)
    )
    lip = f"56,{72 - gape} 0,{68 - gape} -56,{72 - gape}"
    body = f"-104,70! -78,36 -66,-20 -52,-66 0,-86 52,-66 66,-20 78,36 104,70! {lip}"
    swing = pose.pick(10, 26, -36, 0)
    return group(
        part(
            "-88,-112! -40,-116 0,-128 40,-116 88,-112! 94,-92! -94,-92!",
            WOOD,
            brush("-80,-102 -50,-104 -26,-102|30,-104 56,-102 84,-102", darker(WOOD), 3),
        ),
        *(place(x, -113, taper(height, lit)) for x, height in ((-76, 22), (-52, 34), (56, 30), (78, 18))),
        part("-16,-130! 16,-130! 20,-78! -20,-78!", "#6a7098"),
        beads("0,-118 0,-98", 2, 4, GOLD),
        part(
            oval(0, 70, 103, gape + 4),
            BRONZE,
            flat(oval(0, 68, 94, gape - 2), "#10202e"),
            glow(0, 76, 90, GHOST, 0.9 * lit, 0.4),
        ),
        part([tube(f"0,40 {swing},{66 + gape}", 10), oval(swing, 68 + gape, 17)], "#8a94b8") if lit else "",
        clip(oval(0, 68, 94, gape), *teeth),
        part(
            body,
            BRONZE,
            flat("-80,-60! -20,-80! -30,-56 -38,-30 -46,-40! -52,-6 -62,-14! -70,30 -90,30!", PATINA, 0.8),
            line("-60,-48 0,-56 60,-48", darker(BRONZE, 0.6), 13),
            line("-60,-48 0,-56 60,-48", GOLD, 6, dash="0.1 12"),
            line(f"-98,58 -56,{60 - gape} 0,{56 - gape} 56,{60 - gape} 98,58", darker(BRONZE, 0.6), 3),
            brush("38,-66 54,-24 64,26", WHITE, 9, 0.6),
            line("M8,-86 L16,-62 L4,-44 L14,-26", INK, 4),
            "" if lit else line("M14,-26 L12,10 L24,30 L14,60 M12,10 L-4,26", INK, 4),
            depth=20,
            shade="#4f6aa8",
        ),
        pair(gaze, -16, 42, -12),
        pair(glow(0, 4, 40, GHOST, 0.55), -16, 42, -12) if lit else "",
    )


def mallet() -> str:
    """Held at the origin."""
    bands = (line(f"{x},-170 {x},-90", BRONZE, 11) for x in (-32, 32))
    return group(
        part(tube("0,-110 0,90", 15, 12), WOOD),
        part("-48,-160! 48,-160! 53,-130 48,-100! -48,-100! -53,-130", "#8f5a3c", *bands),
        rune("O", 0, -130, GHOST, 1.7),
        gem(0, 94, 6, PATINA, BRONZE),
    )


def hymnal() -> str:
    staves = (
        line(f"{side * 8},{y} {side * 26},{y - 7} {side * 46},{y - 5}", "#8a5636", 2.4, dash="8 4")
        for side in (-1, 1)
        for y in (-18, -6, 6, 18)
    )
    return part("-60,-30! 60,-30! 60,34! 0,40! -60,34!", "#8a2a44") + part(
        "0,-30! -24,-40 -53,-36! -53,27! -24,24 0,34! 24,24 53,27! 53,-36! 24,-40",
        "#f6ecd0",
        *staves,
        line("0,-30 0,34", INK, 2),
        ink=2,
        depth=6,
    )


def note(x: float, y: float, turn: float = 0) -> str:
    shape = flat(oval(-6, 0, 9, 7), BONE) + line("M2,0 L2,-32 Q6,-22 16,-18", BONE, 4)
    return light(glow(x, y - 10, 32, GHOST), place(x, y, shape, turn=turn))


def habit(cloth: Drape) -> str:
    knot = cloth.spot(0.62, 0.42)
    cords = (
        line(cord, INK, 13) + line(cord, "#a98a52", 9) + line(cord, "#ecd9a0", 7, dash="2 9")
        for cord in (cloth.row(0.42), cloth.column(0.6, 0.42, 0.8), cloth.column(0.68, 0.42, 0.7))
    )
    return group(
        part(
            cloth.tattered(6, 0.16),
            HABIT,
            cloth.folds(HABIT, 0.12, 0.3, 0.48, 0.82),
            fade(cloth.panel(-0.1, 1.1, 0.55), GHOST, GHOST, (0, 0.6)),
            rim=BONE,
        ),
        *cords,
        part(oval(knot.real, knot.imag, 11), "#ecd9a0"),
    )


def cowl() -> str:
    shape = (
        "-60,-60 -112,-24 -134,44! -106,34! -96,66! -66,48! -44,82! -18,62! 10,96! "
        "34,62! 62,76! 72,44! 104,56! 104,30! 126,34! 104,-24 60,-60"
    )
    return group(
        part(shape, COWL, brush("-104,0 -50,34 10,44|30,42 70,26 100,-2", darker(COWL, 0.5), 8), rim=BONE),
        beads("-70,-14 -44,44 10,76 56,44 72,-14", 13, 9, "#b8483c"),
        part("10,84! 22,94 24,112 32,122! -12,122! -4,112 -2,94", GOLD),
    )


def beaten() -> str:
    """The ghost has gone out of the habit, and the bell has dropped on the heap."""
    heap = Drape("210,500 130,550 70,608", "380,500 440,560 500,608", sag=6)
    arm = "220,540 160,572 110,586"
    return group(
        contact_shadow(320, 610, 280),
        Joint(452, 590, 78, 0.95)(mallet()),
        habit(heap),
        sleeve(arm, HABIT, COWL, 44, 50),
        hand_on(arm, "limp", BONE, 1.3, slender=True),
        Joint(318, 506, 16, 1.1)(bell(Pose.DEFEATED)),
        beads("180,604 230,612 300,608", 6, 9, "#b8483c"),
        smoke("400,380 424,336 402,296 432,240", 24, GHOST),
        smoke("200,490 176,446 192,410 170,366", 18, GHOST),
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return beaten()

    def pick(idle: str, cast: str, hurt: str) -> str:
        return pose.pick(idle, cast, hurt, idle)

    chest = {Pose.IDLE: Joint(308, 304), Pose.CAST: Joint(300, 322, 16), Pose.HURT: Joint(290, 320, -16)}[
        pose
    ]
    face = chest.child(6, -96, pose.pick(-3, -30, -14, 0), 1)
    cloth = Drape(
        f"{chest.at(-84, -10)} " + pick("212,440 182,556", "170,410 94,490", "226,460 250,570"),
        f"{chest.at(80, -10)} " + pick("396,440 384,560", "340,460 276,566", "404,420 462,520"),
        sag=16,
    )
    far_arm = f"{chest.at(80, 14)} " + pick("440,376 486,370", "420,384 470,384", "430,290 470,250")
    near_arm = f"{chest.at(-86, 14)} " + pick("176,380 128,378", "158,300 122,256", "150,390 104,372")
    hammer = pose.pick(Joint(512, 366, 6), Joint(498, 388, 34, 0.9), Joint(540, 230, 18, 0.9), chest)
    book = pose.pick(Joint(92, 306, -12), Joint(92, 150, -20), Joint(84, 250, -50), chest)
    peal = (
        flat(
            tube(spell(complex(380, 226) + polar(radius, angle) for angle in (-36, -20, -4, 12)), 1, 13, 1),
            GHOST,
            fadeout,
        )
        for radius, fadeout in ((90, 0.95), (136, 0.8), (182, 0.6), (228, 0.4))
    )
    wisp = pick(
        "300,480 290,556 220,592 140,580 96,540",
        "230,470 170,540 100,566 56,550 26,556",
        "340,480 380,560 450,592 520,580 566,540",
    )
    tail = part(
        tube(wisp, 170, 96, 50, 22, 1), "#4fe0c0", brush(wisp, BONE, 12, 0.8), rim=BONE, shade="#2f7fa8"
    )
    return group(
        contact_shadow(310, 610, 150),
        glow(310, 330, 280, GHOST, 0.24),
        tail,
        sleeve(far_arm, HABIT, COWL, 54, 104),
        habit(cloth),
        burst(548, 294, 90, GHOST) if pose is Pose.CAST else "",
        hammer(mallet()),
        hand_on(far_arm, pose.pick("fist", "fist", "claw", "limp"), BONE, 1.3, slender=True),
        sleeve(near_arm, HABIT, COWL, 54, 104),
        hand_on(near_arm, "claw", BONE, 1.35, slender=True),
        book(glow(0, 0, 76, GHOST), hymnal()),
        chest(cowl()),
        face(bell(pose)),
        pick(
            note(84, 226, -12) + note(130, 180, 10),
            light(*peal) + note(486, 96, 12) + note(580, 450),
            impact(370, 400),
        ),
    )


CHARACTER = Character(draw, portrait=(312, 186, 300))
