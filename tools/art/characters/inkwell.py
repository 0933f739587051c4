"""Professor Inkwell: an octopus librarian in cap and spectacles, his arms full of books and pens."""

from itertools import repeat

from tools.art.characters._props import book_cover, book_edge, book_spine, open_book, page, quill, scatter
from tools.art.curves import along, box, oval, polygon, tube
from tools.art.faces import blush, brow_tilt, eyes, mouth, pair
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
    lighter,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

SKIN = "#f2707c"
SKIN_SHADE = "#9a3fa8"
SUCKER = "#ffdcc4"
TWEED = "#1f9488"
CAP = "#45408f"
CRIMSON = "#c42f55"
INDIGO = "#5a5cf0"
MAGIC = "#9a9cff"


def tentacle(spine: str, side: int = 1, colour: str = SKIN, root: float = 50) -> str:
    """Tapers along the spine, with suckers on its clockwise side, or on the other if `side` is -1."""
    spots = along(spine, 17)
    suckers = []
    for index in range(3, 16):
        width = root + (11 - root) * index / 16
        heading = spots[index + 1] - spots[index - 1]
        spot = spots[index] + heading / abs(heading) * 1j * side * width * 0.36
        cup = flat(oval(spot.real, spot.imag, width * 0.08), darker(SKIN, 0.2))
        suckers.append(
            part(oval(spot.real, spot.imag, width * 0.17 + 1), SUCKER, cup, ink=1.2, depth=1, drop=0)
        )
    shine = brush(spine, lighter(colour), 6, 0.5)
    return part(tube(spine, root, 11), colour, shine, depth=9, shade=SKIN_SHADE) + "".join(suckers)


def mortarboard() -> str:
    return group(
        part("-48,-8! 48,-8! 52,24! 0,32 -52,24!", CAP, line("-52,21 0,29 52,21", GOLD, 5)),
        part(
            polygon("-100,-14 6,-42 102,-16 102,-9 -4,16 -100,-7"),
            CAP,
            flat(polygon("-100,-14 6,-42 102,-16 -4,9"), lighter(CAP, 0.18)),
            depth=3,
        ),
        part(tube("0,-17 -50,-8 -74,0 -78,26", 4), GOLD, ink=1.5),
        part(
            ["-82,28! -74,28! -66,62! -90,62!", oval(-78, 28, 7)],
            GOLD,
            brush("-80,38 -83,60|-76,38 -73,60", "#b5651f", 2),
            ink=2,
        ),
        part(oval(0, -18, 8, 5), GOLD, ink=1.6),
    )


def spectacles() -> str:
    lens = flat(oval(0, 0, 25), "#d8f6ff", 0.22) + brush("4,-18 14,-13 19,-4", WHITE, 3.5, 0.9)
    frame = line(oval(0, 0, 25), INK, 7.5) + line(oval(0, 0, 25), GOLD, 3.8)
    wires = "M16,-4 Q21,-10 27,-4 M-34,-4 L-60,-12"
    return line(wires, INK, 7) + line(wires, GOLD, 3.4) + pair(lens + frame, -9, 46)


def head(pose: Pose) -> str:
    freckles = ((-66, -62, 11), (-42, -84, 7), (-80, -34, 6), (-46, -52, 5), (44, -66, 6), (-62, -18, 4))
    brow = part("16,5! 10,-7 -8,-11 -30,-10! -22,-3! -30,4! -6,3", WHITE, ink=1.8, drop=3)
    return group(
        part(
            "-48,50 -62,14 -94,-30 -88,-92 -24,-122 46,-100 72,-46 68,4 70,40 44,66 -10,68",
            SKIN,
            *(flat(oval(*spot), "#c8467c", 0.7) for spot in freckles),
            flat(oval(18, 62, 58, 30), SUCKER, 0.55),
            blush(-28, 34, "#ff3060"),
            brush("28,-92 50,-76 60,-52", WHITE, 7, 0.6),
            brush("-8,-54 16,-58 40,-52", darker(SKIN), 3),
            shade=SKIN_SHADE,
            depth=17,
        ),
        eyes(pose, "#18a890", lid=0.25, scale=1.28, near=-9, far=46),
        pose.pick(Joint(0, 0), Joint(0, 2), Joint(4, -12, -12), Joint(0, 16, 10))(spectacles()),
        pair(place(0, 0, brow, turn=brow_tilt(pose, -6)), -9, 48, pose.pick(-35, -28, -44, -22)),
        place(20, pose.pick(43, 40, 42, 52), mouth(pose, smile=1.2)),
    )


def waistcoat() -> str:
    checks = "".join(
        line(f"{x},-40 {x},80", lighter(TWEED), 1.6, 0.5)
        + line(f"-80,{x + 20} 80,{x + 20}", lighter(TWEED), 1.6, 0.5)
        for x in range(-60, 80, 20)
    )
    wing = part(
        "0,0! 30,-15! 35,0 30,15!", GOLD, line("10,-2 28,-6 24,7", CRIMSON, 5, dash="0.1 13"), ink=2.2
    )
    return group(
        part(
            "-52,-34! 56,-34! 72,20 70,62! 36,76! 16,58! -6,78! -68,62! -70,20",
            TWEED,
            checks,
            flat(polygon("-20,-34 50,-34 16,28"), WHITE),
            line("M-20,-34 L16,28 L50,-34 M16,28 L16,58 M-48,36 L-18,40", INK, 2.6),
            line("-32,40 -12,56 14,42", GOLD, 3, dash="4 4"),
        ),
        beads("22,34 22,50", 2, 4, GOLD),
        place(16, -8, wing, place(0, 0, wing, flip=True), part(oval(0, 0, 8), GOLD, ink=2)),
    )


def ink_pot() -> str:
    label = flat(box(-14, -4, 28, 17), SUCKER) + brush("16,-12 20,0 18,14", WHITE, 3, 0.8)
    return part("-10,-26! 10,-26! 10,-17! 25,-8 25,20! -25,20! -25,-8 -10,-17!", INDIGO, label) + part(
        box(-14, -32, 28, 9), GOLD, ink=2
    )


def props(pose: Pose) -> str:
    drop = part("0,-14! 8,2 0,10 -8,2", INDIGO, ink=1.6, drop=0)
    stack = scatter(
        "0,0,0 6,-28,3 -4,-55,-4",
        (book_spine(CRIMSON, 112, 28), book_edge(TWEED, 100, 28), book_spine(INDIGO, 92, 26)),
    )
    return pose.pick(
        place(126, 284, stack, turn=-4)
        + glow(508, 330, 96, MAGIC)
        + place(508, 340, open_book(CRIMSON), turn=-10)
        + sparkles(508, 290, 60)
        + place(474, 212, quill(TWEED), turn=-62)
        + place(92, 440, ink_pot(), turn=-8),
        place(112, 226, open_book(CRIMSON), turn=-20)
        + place(556, 330, quill(TWEED), turn=155, scale=0.9)
        + burst(566, 324, 68, MAGIC)
        + scatter("594,226,40 560,210,20 600,410,130 566,424,160", repeat(drop))
        + place(76, 386, ink_pot(), turn=14),
        scatter(
            "76,190,-30 520,200,24 560,330,50",
            (book_cover(INDIGO), open_book(CRIMSON), book_cover(TWEED)),
            0.9,
        )
        + scatter("420,110,20 60,330,-30 470,80,-50", repeat(page()))
        + impact(380, 400),
        part("440,606 480,596 560,598 604,608 560,620 480,618", INDIGO, depth=4, drop=0)
        + place(480, 586, ink_pot(), turn=100)
        + scatter("96,598,0 110,566,16", (book_spine(CRIMSON, 112, 28), book_edge(TWEED, 100, 28)))
        + dizzy(480, 320),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(314, 390), Joint(322, 398, 12), Joint(292, 396, -14), Joint(300, 520, 8, 0.95))
    face = chest.child(2, -104, pose.pick(0, -4, -6, 14), 1.24)
    raised = pose.pick(
        (
            "410,370 436,300 444,236 474,204 490,226",
            "420,440 486,420 530,380 566,384",
            "200,390 140,350 112,310 76,312",
            "200,470 130,484 84,462 62,436",
        ),
        (
            "410,400 456,400 490,376 486,346",
            "420,470 480,480 520,450 506,426",
            "210,370 150,330 130,270 90,268",
            "200,450 130,440 80,414 46,390",
        ),
        (
            "390,360 440,330 450,280 480,270",
            "400,450 470,460 510,430 496,404",
            "190,390 130,350 130,290 96,270",
            "190,470 120,470 80,430 96,404",
        ),
        (
            "400,540 450,560 500,540 520,556",
            "400,590 470,600 520,600",
            "210,530 170,540 140,520 120,536",
            "200,590 150,600 100,604",
        ),
    )
    standing = pose.pick(
        (
            "400,520 430,590 486,598 500,566 478,558",
            "220,520 190,590 136,598 122,566 144,558",
            "350,530 352,590 392,604 410,584",
            "276,530 268,590 228,604 210,584",
        ),
        (
            "400,520 430,590 486,598 500,566 478,558",
            "200,520 150,580 90,590 60,560",
            "360,530 352,590 392,604 410,584",
            "260,540 222,594 170,604 150,584",
        ),
        (
            "400,490 440,550 496,540 500,508",
            "230,520 200,590 146,598 132,566 154,558",
            "350,520 370,580 416,590 428,564",
            "286,530 278,590 238,604 220,584",
        ),
        (
            "390,580 430,594 450,580",
            "220,580 180,594 160,580",
            "350,590 390,604 416,606",
            "262,590 226,604 196,608",
        ),
    )
    behind = darker(SKIN, 0.16)
    arms = (
        tentacle(f"{chest.at(x, y)} {rest}", side, colour, 54)
        for rest, (x, y, side, colour) in zip(
            raised,
            ((46, 10, 1, behind), (46, 46, 1, SKIN), (-46, 10, -1, behind), (-46, 46, -1, SKIN)),
            strict=True,
        )
    )
    legs = (
        tentacle(f"{chest.at(x, 50)} {rest}", side, colour, 68)
        for rest, (x, side, colour) in zip(
            standing, ((40, 1, behind), (-40, -1, behind), (22, 1, SKIN), (-20, -1, SKIN)), strict=True
        )
    )
    cap = pose.pick(
        face.child(-8, -116, -8, 0.9),
        face.child(-10, -116, -14, 0.9),
        Joint(190, 96, -28),
        face.child(-44, -108, -36, 0.9),
    )
    return group(
        contact_shadow(314, 610, pose.pick(200, 220, 190, 265)),
        *arms,
        *legs,
        chest(waistcoat()),
        face(head(pose)),
        cap(mortarboard()),
        props(pose),
    )


CHARACTER = Character(draw, portrait=(308, 250, 320))
