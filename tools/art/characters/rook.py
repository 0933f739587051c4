"""Rook Silverbeak: a magpie thief in a rust hood, with a long shimmering tail and a sack of stolen tiles."""

from tools.art.characters._props import fringe, scatter, tile, vane
from tools.art.curves import box, oval, points, tube
from tools.art.faces import brow_tilt, eyes, pair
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
    sparkle,
    sparkles,
)
from tools.art.rig import Character, Drape, Joint, Pose, dizzy, hand_on, impact, limb

PLUME = "#44529a"
SHEEN = "#2f8fe6"
TEAL = "#22c7b0"
VIOLET = "#8a5cf0"
BIB = "#f3f4ff"
SILVER = "#d3def2"
RUST = "#d9572b"
BURLAP = "#c9995c"
LEATHER = "#7d4628"
SHANK = "#e0a050"


def beak(pose: Pose) -> str:
    gape = pose.pick(0, 27, 20, 9)
    lower = part("-8,-4! 40,-2 88,4! 50,19 6,20", darker(SILVER, 0.2), depth=6)
    upper = "-14,0! 4,-6 20,-25! 58,-22 92,-6 112,16! 64,6 16,9"
    shine = brush("30,-18 60,-15 88,-2", WHITE, 5) + brush("26,-9 38,-8", INK, 4)
    return group(
        part("-10,0! 60,0! 46,16 48,34! 0,14", "#7a1a3c", flat(oval(30, 20, 26, 7), "#ee6a7c"))
        if gape > 9
        else "",
        place(0, 3, lower, turn=gape),
        part(upper, SILVER, shine, depth=7),
        brush("-18,-8 -14,1 -4,5", INK, 4) if pose is Pose.IDLE else "",
    )


def head(pose: Pose) -> str:
    peak = pose.pick("-134,-84!", "-140,-72!", "-122,-30!", "-100,14!")
    hood = f"-58,56! -74,10 -80,-30 {peak} -90,-84 -40,-94 20,-84 62,-58 86,-30! 68,-16 62,30 44,60!"
    opening = "-36,46 -46,0 -26,-42 24,-52 78,-32! 60,-18 58,26 40,56 0,60"
    brow = part("17,5! 6,-5 -12,-9 -26,-16! -20,-5! -27,-3! -8,3", BIB, ink=1.6, drop=0)
    return group(
        scatter("-40,-66,-128 -36,-68,-106", (vane(70, 22, TEAL, VIOLET), vane(56, 18, BIB))),
        part(
            hood,
            RUST,
            brush("-76,-34 -68,-52 -50,-66|-62,-14 -62,16 -52,42", darker(RUST, 0.6), 6, 0.7),
            line("-104,-52 -60,-76 0,-76 46,-58", "#ffc48a", 2.2, dash="7 7"),
            depth=15,
        ),
        line(f"{opening} -36,46", INK, 17),
        line(f"{opening} -36,46", GOLD, 12),
        part(
            opening,
            PLUME,
            glow(-6, 22, 46, SHEEN, 0.8),
            flat("-50,-20 -10,-26 20,-16 66,-26! 66,10! 20,4 -8,14 -50,4", "#1f1c48"),
            brush("-32,26 -24,34 -14,32|-20,42 -10,48 0,45", "#8fc4ff", 3, 0.8),
            depth=9,
            drop=0,
        ),
        place(0, -6, eyes(pose, "#ffb21f", lid=0.5, scale=1.14, near=-8, far=40))
        if pose in (Pose.IDLE, Pose.CAST)
        else place(
            0, -6, pair(flat(oval(0, 1, 18, 14), "#aab6ee"), -8, 40), eyes(pose, GOLD, near=-8, far=40)
        ),
        pair(place(0, 0, brow, turn=brow_tilt(pose, 10)), -8, 42, pose.pick(-25, -21, -27, -22)),
        place(12, 27, beak(pose)),
    )


def tail() -> str:
    """Points left from the origin."""
    feathers = (
        (150, 17, VIOLET, SHEEN),
        (170, -15, SHEEN, TEAL),
        (205, 8, SHEEN, VIOLET),
        (240, -3, TEAL, VIOLET),
    )
    return "".join(
        place(0, 0, vane(size, 40, *colours), turn=180 + turn) for size, turn, *colours in feathers
    )


def wing(arm: str, turns: tuple[float, float]) -> str:
    flights = fringe(arm, 7, vane(74, 24, SHEEN, TEAL), turns, (0.75, 1.05))
    coverts = fringe(arm, 7, vane(46, 22, BIB), turns, (0.8, 1))
    return flights + coverts + limb(arm, PLUME, 38, 32, 24, cuff=LEATHER)


def leg(spine: str, turn: float = 0) -> str:
    """From hip to ankle; `turn` tips the foot."""
    hip, knee, ankle = points(spine)
    toes = ("0,-8 22,-20 44,-15", "0,-6 -14,-2 -30,2", "0,-6 20,-2 40,3")
    claw = part("0,-5! 10,-3 16,6! 0,5!", WHITE, ink=1.6, drop=0)
    foot = scatter("45,-15,10 41,3,0", [claw] * 2) + part([tube(toe, 12, 9) for toe in toes], SHANK, depth=4)
    thigh = f"{hip.real},{hip.imag} {knee.real},{knee.imag}"
    return group(
        part(tube(spine, 18, 17, 12), SHANK, line(spine, darker(SHANK, 0.3), 9, dash="0.1 13"), depth=4),
        place(ankle.real, ankle.imag, foot, turn=turn),
        part(tube(thigh, 66, 56, 26), PLUME, depth=10),
    )


def sack(full: bool) -> str:
    """Hangs left of its knot, which is on the origin."""
    bag = "4,-6! -40,-34 -104,-30 -146,20 -140,88 -84,116 -26,92 0,40"
    patch = place(
        -98,
        62,
        flat(box(-19, -16, 38, 32), "#3f9f8f"),
        line(box(-19, -16, 38, 32), INK, 2, dash="5 5"),
        turn=14,
    )
    loot = scatter("-116,-22,-34 -52,-40,16 -86,-42,-10", (tile("T"), tile("O", GOLD), tile("A")))
    creases = brush(
        "-4,2 -50,-4 -98,8|-6,12 -44,36 -64,72|-128,20 -132,48 -126,72", darker(BURLAP, 0.6), 5, 0.7
    )
    return (loot if full else "") + part(bag, BURLAP, patch, creases, shade="#a8586a")


def body() -> str:
    belly = "-34,10! -20,-4! -8,10! 8,-8! 22,8! 40,-10! 52,4! 80,-16! 80,110! -20,110! -42,60"
    return group(
        part(
            "-40,-92 30,-96 70,-44 72,30 36,88 -24,96 -76,74! -66,0",
            PLUME,
            glow(36, -40, 60, SHEEN, 0.8),
            flat(belly, BIB),
            brush("4,66 12,74 20,66|30,58 38,66 46,56", "#a9a5dc", 3),
            line("-72,30 0,46 76,26", INK, 21),
            line("-72,30 0,46 76,26", LEATHER, 16),
        ),
        part(box(14, 29, 27, 27), SILVER, flat(box(21, 36, 13, 13), LEATHER), ink=2),
        line(oval(-18, 62, 11), INK, 7),
        line(oval(-18, 62, 11), GOLD, 3.5),
        scatter("-20,72,14 -14,72,-18", [part([tube("0,0 0,30", 5), box(0, 21, 9, 9)], GOLD, ink=1.6)] * 2),
    )


def mantle() -> str:
    shape = (
        "-40,-104! -72,-76 -86,-38! -58,-48! -44,-26! -20,-48! "
        "0,-40! 26,-68! 52,-44! 60,-58! 78,-52! 48,-104!"
    )
    return group(
        beads("0,-56 24,-26 56,-48", 9, 4.5, WHITE),
        part(
            shape, RUST, brush("-40,-84 -52,-66 -58,-50|-14,-80 -18,-64 -20,-50", darker(RUST, 0.6)), depth=10
        ),
        gem(26, -66, 8, TEAL, SILVER),
    )


def spoils(pose: Pose) -> str:
    """Tiles in the air or on the ground, and the light of the spell."""
    tiles = (tile("A"), tile("X", GOLD), tile("M"), tile("O"), tile("T"))
    trails = light(brush("536,380 552,340 572,322|490,436 526,476 558,488", "#b8fff0", 7, 0.7))
    return pose.pick(
        glow(522, 366, 70, GOLD)
        + place(522, 366, tile("X", GOLD), turn=16, scale=1.15)
        + sparkles(522, 366, 58),
        trails + burst(554, 404, 76, TEAL) + scatter("594,312,24 584,490,-18", tiles),
        scatter("96,170,-24 150,112,20 54,250,40", tiles)
        + scatter("470,190,-30 500,400,40 440,120,200", [vane(46, 17, SHEEN, BIB)] * 3)
        + impact(372, 440),
        scatter("60,592,-8 104,596,12 84,558,-20 580,594,8", tiles) + dizzy(530, 290),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(
        Joint(326, 396, 4), Joint(320, 410, 22), Joint(300, 404, -20), Joint(318, 528, 48, 0.98)
    )
    face = chest.child(8, -146, pose.pick(-6, -24, -8, -22), 1.22)
    far_arm = f"{chest.at(44, -52)} " + pose.pick(
        "420,410 470,408", "424,410 482,404", "396,364 448,346", "430,570 490,596"
    )
    near_arm = f"{chest.at(-48, -50)} " + pose.pick(
        "236,396 274,414", "240,350 206,306", "196,366 150,350", "320,560 372,588"
    )
    legs = pose.pick(
        ((f"{chest.at(30, 56)} 350,528 366,604", 0), (f"{chest.at(-28, 60)} 280,530 288,606", 0)),
        ((f"{chest.at(30, 56)} 384,526 396,604", 0), (f"{chest.at(-28, 60)} 232,532 184,596", 14)),
        ((f"{chest.at(30, 56)} 404,490 462,520", -50), (f"{chest.at(-28, 60)} 296,540 306,606", 0)),
        ((f"{chest.at(20, 50)} 250,584 206,596", -100), (f"{chest.at(-10, 60)} 220,560 186,520", -130)),
    )
    left, right = chest.at(-52, -84), chest.at(0, -70)
    cloak = pose.pick(
        Drape(f"{left} 226,400 190,500", f"{right} 300,520"),
        Drape(f"{left} 190,340 86,386", f"{right} 220,440 150,480"),
        Drape(f"{left} 196,420 190,510", f"{right} 290,520"),
        Drape(f"{left} 260,460 196,520", f"{right} 270,590"),
    )
    bag = pose.pick(
        Joint(262, 318, -4), Joint(196, 288, 20, 0.92), Joint(150, 340, -24, 0.72), Joint(212, 520, -8, 0.8)
    )
    shape = cloak.tattered(4)
    return group(
        contact_shadow(316, 610, pose.pick(135, 170, 135, 255)),
        pose.pick(Joint(280, 462, -26), Joint(270, 460, -12), Joint(280, 476, -20), Joint(262, 520, 44))(
            tail()
        ),
        part(shape, RUST, cloak.folds(RUST, 0.15, 0.4, 0.65)),
        bag(sack(full=pose in (Pose.IDLE, Pose.CAST))),
        wing(far_arm, pose.pick((100, 62), (110, 70), (70, 24), (150, 170))),
        hand_on(far_arm, pose.pick("claw", "open", "open", "limp"), PLUME, 1.05, slender=True),
        *(leg(spine, turn) for spine, turn in legs),
        chest(body()),
        wing(near_arm, pose.pick((150, 112), (100, 140), (100, 140), (150, 176))),
        hand_on(near_arm, pose.pick("fist", "fist", "open", "limp"), PLUME, 1.05, slender=True),
        chest(mantle()),
        face(head(pose), sparkle(84, 14, 13, WHITE) if pose is Pose.IDLE else ""),
        spoils(pose),
    )


CHARACTER = Character(draw, portrait=(358, 236, 280))
