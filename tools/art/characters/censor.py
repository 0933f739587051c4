"""The Censor: a masked inquisitor with giant shears, who strikes words out with black bars."""

from tools.art.curves import along, box, oval, path, star, tube
from tools.art.faces import pair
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
    gem,
    glow,
    group,
    light,
    line,
    part,
    place,
)
from tools.art.rig import Character, Drape, Joint, Pose, boot, dizzy, hand_on, impact, sleeve

CRIMSON = "#b81c34"
BLACK = "#352c4e"
STEEL = "#b9c6e0"
IRON = "#6a7098"
IVORY = "#f3e8d4"
PAPER = "#f0dcae"
WRATH = "#ff3a3a"


def hat(tassels: bool) -> str:
    tassel = (
        line("0,0 0,26", GOLD, 3)
        + part("0,22! 9,52! -9,52!", CRIMSON, ink=2)
        + beads("0,14 0,25", 2, 4.5, GOLD)
    )
    return group(
        place(-112, 14, tassel) + place(112, 4, tassel) if tassels else "",
        part(
            "-128,14! -70,-10 0,-14 70,-14 128,0! 70,18 0,20 -70,22",
            BLACK,
            line("-128,14 -70,21 0,19 70,17 128,0", CRIMSON, 8),
            drop=10,
        ),
        part(
            "-56,0! -44,-50 -36,-94! 0,-102 30,-96! 42,-50 58,-2! 0,8",
            BLACK,
            flat("-60,-30! 0,-24 60,-32! 60,14! -60,14!", CRIMSON),
            brush("16,-88 22,-60 30,-36", "#8a80c0", 7, 0.7),
        ),
        seal(14, -14, 17, GOLD),
    )


def seal(x: float, y: float, radius: float, colour: str = CRIMSON) -> str:
    cross = line("M-.4,-.4 L.4,.4 M.4,-.4 L-.4,.4", darker(colour, 0.7), 0.2)
    return part(star(x, y, radius, 11, 0.86), colour, place(x, y, cross, scale=radius), ink=2, drop=3)


def mask(pose: Pose) -> str:
    slit = pose.pick(
        "-17,-7! 15,2! 6,8 -10,4",
        "-20,-11! 16,0! 6,11 -12,7",
        "-14,-9! 13,0! -14,9! -3,0!",
        "-14,3! 13,0! 0,6",
    )
    mouth_shape = pose.pick(
        "-12,52! 2,40 26,38 42,48! 24,45 4,47",
        "-12,38! 14,33 44,36! 36,58 16,64 -4,58",
        "-12,54! -4,38 26,35 42,48! 20,52",
        "-4,56! 6,44 24,43 34,54!",
    )
    stitches = brush("|".join(f"{x},32 {x + 1},44 {x},58" for x in (-2, 10, 22, 33)), INK, 3.4)
    cracks = line("M-6,-50 L2,-28 L-10,-14 M-14,16 L-24,30 L-16,44 L-22,58 M-24,30 L-40,30", INK, 2.6)
    fire = "#7a4a5a" if pose is Pose.DEFEATED else "#ffd9a0"
    return group(
        part("-62,-40 0,-62 60,-40 66,16 40,56 -44,56 -70,16", darker(CRIMSON, 0.2)),
        part(
            "-48,-44! 56,-44! 60,6 56,26! 44,58 20,84! -14,66 -42,28! -50,4",
            IVORY,
            brush("-40,24 -22,30 -16,56|56,24 48,30 46,48", "#a08aa0", 5),
            flat("24,10! 36,30! 14,28!", "#a08aa0"),
            flat(mouth_shape, WRATH if pose is Pose.CAST else INK),
            line(path(mouth_shape), INK, 2.6),
            stitches,
            cracks if pose in (Pose.HURT, Pose.DEFEATED) else "",
            depth=13,
        ),
        place(
            6,
            -2,
            part(box(-72, -17, 144, 34), "#120a1c", ink=1.5, rim=WRATH, depth=3),
            turn=pose.pick(-2, -2, -9, 7),
        ),
        "" if pose is Pose.DEFEATED else pair(glow(0, 0, 34, WRATH, 1, 0.7), -8, 40, -2),
        pair(flat(slit, fire), -8, 40, -2),
    )


def shears(gape: float) -> str:
    """Pointing up from a pivot at the origin."""
    blade = part(
        "-15,26! -30,-20 -31,-110 -18,-190 8,-256! 7,-120 12,20!",
        STEEL,
        flat("-6,0! -10,-120 8,-256! 20,0!", WHITE, 0.8),
        line("-20,-40 -21,-130", IRON, 3, dash="14 7"),
        depth=7,
    )
    loop = oval(26, 132, 25, 38)
    handle = line(loop, INK, 21) + part(tube("0,10 8,60 16,96", 22, 15), GOLD) + line(loop, "#c9862f", 15)
    half = handle + place(1.5, -1.5, line(loop, GOLD, 8)) + blade
    return place(0, 0, half, turn=gape, flip=True) + place(0, 0, half, turn=-gape) + gem(0, 0, 11, WRATH)


def bar(x: float, y: float, width: float, turn: float = 0) -> str:
    shape = box(-width / 2, -10, width, 20)
    halo = glow(0, 0, width * 0.7, WRATH, 0.6, 0.45)
    return light(place(x, y, halo, line(shape, "#ff6a5a", 4), flat(shape, "#0c0614"), turn=turn))


def pauldron() -> str:
    spikes = (
        place(x, y, part("-10,4! 0,-38! 10,4!", STEEL), turn=turn)
        for x, y, turn in ((-44, -16, -52), (-18, -34, -24))
    )
    plates = (
        place(
            x,
            y,
            part("-58,26! -46,-16 -6,-36 40,-24 46,6! -6,8", IRON, line("-58,26 -6,8 46,6", GOLD, 11)),
            scale=size,
        )
        for x, y, size in ((-14, 34, 0.82), (0, 0, 1))
    )
    return group(*spikes, *plates, seal(-8, -10, 12))


def robe(cloth: Drape) -> str:
    def stole(start: float, end: float) -> str:
        rows = (
            line(cloth.row(0.14 + row * 0.052, start + 0.04, end - 0.04), "#8a5636", 2.4, dash="9 4 5 4")
            if row % 3 != 1
            else line(cloth.row(0.14 + row * 0.052, start + 0.045, end - 0.045), INK, 11, cap="square")
            for row in range(14)
        )
        tip = cloth.spot((start + end) / 2, 0.89)
        return part(cloth.panel(start, end, 0, 0.89), PAPER, *rows, depth=5) + seal(tip.real, tip.imag, 14)

    buckle = cloth.spot(0.59, 0.4)
    lock = part(box(-18, -16, 36, 34), GOLD, flat(oval(0, -3, 5), INK), line("0,0 0,10", INK, 4))
    return group(
        part(
            cloth.panel(),
            CRIMSON,
            cloth.folds(CRIMSON, 0.06, 0.17, 0.9),
            flat(cloth.panel(0.42, 0.76), BLACK),
            cloth.band(0.93, 1, GOLD),
            cloth.band(0.36, 0.43, BLACK),
        ),
        stole(0.27, 0.47),
        stole(0.71, 0.89),
        place(buckle.real, buckle.imag, lock),
    )


def ruff() -> str:
    pleats = brush("|".join(f"{x * 0.5},-26 {x},22" for x in range(-70, 80, 18)), "#9a8cb8", 4)
    lobes = [oval(spot.real, spot.imag, 15, 18) for spot in along("-70,-20 -40,2 4,10 46,2 72,-20", 9)]
    return part([oval(0, -16, 70, 22), *lobes], WHITE, pleats, depth=7)


def draw(pose: Pose) -> str:
    beaten = pose is Pose.DEFEATED
    chest = pose.pick(Joint(284, 258), Joint(262, 292, 12), Joint(256, 286, -15), Joint(290, 410, 14))
    face = chest.child(30 if beaten else 14, -46 if beaten else -74, pose.pick(3, -6, -10, 18), 1.08)
    left, right = chest.at(-88, -20), chest.at(78, -20)
    cloth = pose.pick(
        Drape(f"{left} 194,420 160,592", f"{right} 372,420 404,592"),
        Drape(f"{left} 150,440 84,580", f"{right} 350,460 384,592"),
        Drape(f"{left} 196,460 186,592", f"{right} 370,420 436,566"),
        Drape(f"{left} 186,500 160,602", f"{right} 396,520 424,602", sag=8),
    )
    cape = pose.pick(
        Drape(f"{left} 126,380 84,600", f"{right} 410,400 440,596"),
        Drape(f"{left} 90,310 24,460", f"{right} 200,590"),
        Drape(f"{left} 110,420 96,590", f"{right} 330,590"),
        Drape(f"{left} 110,510 50,606", f"{right} 300,606"),
    )
    far_arm = f"{chest.at(76, 14)} " + pose.pick(
        "404,372 452,412", "364,396 378,392", "388,280 424,256", "410,500 444,548"
    )
    near_arm = f"{chest.at(-84, 20)} " + pose.pick(
        "162,352 176,410", "128,300 104,248", "124,356 90,322", "180,456 190,506"
    )
    blades = pose.pick(
        Joint(490, 352, 4), Joint(430, 376, 62, 0.8), Joint(540, 300, 4, 0.92), Joint(420, 580, 90, 0.76)
    )
    feet = pose.pick(
        (Joint(226, 614), Joint(334, 614)),
        (Joint(130, 610, 8), Joint(346, 614)),
        (Joint(236, 614), Joint(398, 604, -24)),
        (),
    )
    hat_joint = pose.pick(
        face.child(0, -50, -3), face.child(0, -50, -3), Joint(164, 104, -26, 0.84), Joint(116, 592, -4, 0.72)
    )
    return group(
        contact_shadow(310, 610, pose.pick(235, 230, 210, 280)),
        glow(300, 300, 270, WRATH, pose.pick(0.25, 0.35, 0.15, 0)),
        part(cape.tattered(6, 0.1), BLACK, cape.folds("#5a4c84", 0.06, 0.2, 0.4, 0.92), rim="#ff8a7a"),
        *(foot(boot(IRON, curl=6)) for foot in feet),
        sleeve(far_arm, CRIMSON, BLACK, 54, 80),
        robe(cloth),
        sleeve(near_arm, CRIMSON, BLACK, 56, 80),
        hand_on(near_arm, pose.pick("claw", "claw", "claw", "limp"), STEEL, 1.3),
        chest(
            place(74, -8, pauldron(), flip=True, scale=0.85),
            place(-76, -6, pauldron()),
            place(12, 4, ruff(), scale=1.15),
        ),
        glow(548, 306, 88, WRATH, 1) if pose is Pose.CAST else "",
        blades(shears(pose.pick(9, 22, 15, 2))),
        hand_on(far_arm, pose.pick("fist", "fist", "claw", "limp"), STEEL, 1.35),
        face(mask(pose)),
        hat_joint(hat(tassels=not beaten)),
        pose.pick(
            bar(92, 170, 84, -8) + bar(66, 276, 60, 6) + bar(566, 560, 76, -6),
            burst(560, 306, 72, WRATH)
            + bar(550, 450, 100, 6)
            + bar(500, 500, 70, 12)
            + bar(470, 110, 96, -14),
            impact(340, 380) + bar(70, 210, 64, 30),
            dizzy(342, 266),
        ),
    )


CHARACTER = Character(draw, portrait=(298, 186, 260))
