"""Aldric the Verbose: a tall old archwizard with an immense beard, a quill staff and an endless scroll."""

from tools.art.curves import along, oval, spell, star, tube
from tools.art.faces import blush, brow_tilt, eyes, mouth, pair
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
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
    rune,
    sparkle,
    sparkles,
)
from tools.art.rig import SKIN_SHADE, Character, Drape, Joint, Pose, boot, dizzy, hand_on, impact, sleeve

BLUE = "#3463dc"
NAVY = "#27348f"
CRIMSON = "#c42f55"
SKIN = "#f8c39c"
HAIR = "#f6f4ff"
STRAND = "#a9a5dc"
PAPER = "#f9e7b9"
MAGIC = "#5fdcff"


def hat() -> str:
    cone = "-52,-2! -44,-52 -40,-88! -66,-84 -92,-58! -84,-104 -44,-132 -4,-120 26,-66 50,-2! 0,8"
    stars = (flat(star(x, y, size), GOLD) for x, y, size in ((-44, -113, 7), (-66, -98, 4), (16, -50, 5)))
    moon = flat("-2,-92! -20,-80 -18,-58 6,-54! -9,-64 -10,-80", GOLD)
    band = "-56,-28! 0,-22 46,-30! 56,10! -56,10!"
    return group(
        line("-92,-58 -93,-42", GOLD, 3),
        part(star(-93, -33, 12), GOLD, ink=2),
        part(
            "-112,26! -70,-4 0,-14 66,-12 108,-2! 64,16 0,20 -60,22",
            BLUE,
            line("-112,26 -60,21 0,19 64,15 108,-2", GOLD, 8),
            drop=11,
        ),
        part(
            cone,
            BLUE,
            *stars,
            moon,
            brush("-44,-88 -32,-92 -22,-102|-46,-50 -34,-46 -22,-46", NAVY, 6),
            flat(band, CRIMSON),
            line("-56,-28 0,-22 46,-30", GOLD, 4),
        ),
        gem(18, -11, 8, MAGIC),
    )


def beard(pose: Pose) -> str:
    shape, strands = pose.pick(
        (
            "-62,120 -52,166! -43,150! -34,204 -12,240! -10,222! 14,266 6,306! 44,272 56,222! 66,232! 78,170",
            "-28,70 -32,120 -16,190|2,96 0,160 24,240|34,100 40,160 34,250|58,80 64,130 58,190",
        ),
        (
            "-70,104 -88,138! -68,134! -78,178 -104,206! -76,204! -84,234 -112,258! -48,244 -10,208! -6,222! "
            "44,160",
            "-28,70 -44,120 -66,180|0,96 -18,160 -64,228|30,104 14,160 -22,206|56,80 48,124 28,160",
        ),
        (
            "-48,112 -26,152! -22,136! 4,180 40,202! 34,186! 96,208 146,186! 112,176 100,152! 118,150! 80,99",
            "-28,70 -18,116 16,168|2,96 28,150 92,192|36,100 58,144 96,172|60,80 68,112 88,138",
        ),
        (
            "-54,110 -40,146! -32,132! -6,166 40,176! 32,166! 110,158 158,118! 116,128 98,116! 112,108!",
            "-28,70 -22,112 6,150|2,96 30,138 104,146|36,96 58,122 92,132",
        ),
    )
    outline = f"-46,2! -30,26 0,34 30,28 58,12! 72,60 {' '.join(reversed(shape.split()))} -60,60"
    return part(outline, HAIR, brush(strands, STRAND, 5), depth=17, drop=8)


def head(pose: Pose) -> str:
    brow = part("17,5! 12,-7 -6,-13 -32,-17! -24,-8! -36,-3! -22,1! -26,8! -4,4", HAIR, ink=2, drop=3)
    whisker = "0,-4! -18,-8 -38,4 -58,-2! -48,18 -22,20 0,8!"
    return group(
        part("-40,-44 -66,-14 -74,30 -92,62! -72,58! -78,84! -44,66 0,0", HAIR),
        part(
            "-50,-10 -38,-52 6,-66 46,-50 58,-10 56,40 0,60 -44,36",
            SKIN,
            blush(-12, 20),
            brush("-14,-50 10,-54 34,-48|-20,13 -8,18 4,15|-24,2 -32,6", "#b9705f", 2.6),
            brush("10,-58 26,-56 38,-46", WHITE, 6, 0.7),
            shade=SKIN_SHADE,
            depth=12,
        ),
        part(oval(-50, 2, 11, 17), SKIN, brush("-47,-8 -54,0 -48,11", "#b9605f"), shade=SKIN_SHADE),
        eyes(pose, "#2aa6d8", lid=0.25),
        beard(pose),
        place(22, 53, mouth(pose)),
        pair(part(whisker, HAIR, brush("-8,4 -26,11 -46,10", STRAND, 3)), 24, 26, 32),
        part("17,-6! 28,-2 42,16 42,29 26,32 12,24 16,14", SKIN, blush(34, 22), shade=SKIN_SHADE, ink=2),
        pair(place(0, 0, brow, turn=brow_tilt(pose, 2)), -4, 42, pose.pick(-19, -16, -22, -16)),
    )


def quill_staff(lit: bool) -> str:
    """Held at the origin, the feather above and the nib below."""
    feather = (
        "0,-92! -26,-124 -34,-162! -20,-154! -33,-178 -24,-216! -14,-202! -10,-240 30,-288! 42,-240 "
        "30,-216! 44,-222! 40,-176 24,-156! 36,-158! 24,-118"
    )
    barbs = "0,-120 -22,-146|1,-160 -20,-188|6,-200 -8,-226|2,-130 22,-146|4,-176 30,-196|12,-222 32,-244"
    return group(
        glow(6, -195, 95, MAGIC, 0.55) if lit else "",
        part(tube("0,-90 0,196", 14, 11), "#8a512f", line("3,-80 3,190", "#c98a4f", 2, dash="40 14")),
        part(
            "-9,186! 9,186! 15,208 0,246! -15,208",
            GOLD,
            line("0,210 0,244", INK, 2),
            flat(oval(0, 208, 3), INK),
        ),
        part(feather, "#e9fbff", glow(26, -270, 130, "#1fa8ff", 1), brush(barbs, "#58a6dc", 3), depth=10),
        brush("0,-80 2,-170 24,-270", GOLD, 6),
        part("-14,-98! 14,-98! 8,-62! -8,-62!", GOLD),
        gem(0, -92, 8, CRIMSON),
        sparkles(6, -190, 72, "#bff3ff") if lit else "",
    )


def scroll(spine: str) -> str:
    spots = along(spine, 34)
    writing = (
        line(spell(a + (b - a) / abs(b - a) * side for side in (-14j, 14j)), "#8a5636", 2.4, dash=dash)
        for a, b, dash in zip(spots[1:], spots[2:], ("9 5 14 5", "16 5 4 5", "4 5 18 5") * 11, strict=False)
    )
    end = spots[-1]
    curl = line("0,0 4,-3 5,4 -4,7 -9,-2 0,-10 11,-4", "#a9763f", 2.4)
    return part(
        tube(spine, 48, 48, 46, 30, 46, 48, 44, rounded=False), PAPER, *writing, depth=7, shade="#c0784f"
    ) + place(end.real, end.imag, part(oval(0, 0, 21), PAPER, curl, shade="#c0784f"))


def robe(cloth: Drape) -> str:
    stars = [cloth.spot(u, v) for u, v in ((0.12, 0.6), (0.3, 0.76), (0.24, 0.42), (0.9, 0.74), (0.1, 0.82))]
    return part(
        cloth.panel(),
        BLUE,
        cloth.folds(BLUE, 0.16, 0.34, 0.86),
        flat(cloth.panel(0.48, 0.76), NAVY),
        line(cloth.column(0.48), GOLD, 7),
        line(cloth.column(0.76), GOLD, 7),
        *(sparkle(spot.real, spot.imag, 9, GOLD) for spot in stars),
        cloth.band(0.92, 1, GOLD),
        line(cloth.row(0.96), CRIMSON, 6, dash="0.1 14"),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(308, 290), Joint(318, 312, 14), Joint(268, 308, -17), Joint(286, 474, 10))
    face = chest.child(6, -76, pose.pick(0, -8, -6, 10), 1.05)
    left, right = chest.at(-50, -22), chest.at(48, -22)
    cloth = pose.pick(
        Drape(f"{left} 240,440 208,590", f"{right} 380,440 404,590"),
        Drape(f"{left} 214,460 130,574", f"{right} 392,460 420,590"),
        Drape(f"{left} 238,460 232,590", f"{right} 384,420 446,552"),
        Drape(f"{left} 200,540 160,602", f"{right} 400,560 470,598", sag=10),
    )
    cape = pose.pick(
        Drape(f"{left} 206,400 156,580", f"{right} 300,590", ripple=7),
        Drape(f"{left} 160,320 48,420", f"{right} 250,460 150,540", ripple=12),
        Drape(f"{left} 176,420 160,560", f"{right} 300,580", ripple=9),
        Drape(f"{left} 170,530 104,602", f"{right} 300,600"),
    )
    far_arm = f"{chest.at(40, 6)} " + pose.pick(
        "396,350 440,358", "410,340 456,346", "370,268 412,232", "390,530 430,566"
    )
    near_arm = f"{chest.at(-48, 8)} " + pose.pick(
        "224,356 216,396", "214,322 176,290", "170,320 134,286", "208,530 204,568"
    )
    staff = pose.pick(
        Joint(462, 362, 1), Joint(474, 350, 26, 0.96), Joint(492, 326, 17, 0.95), Joint(340, 590, 82, 0.95)
    )
    paper = pose.pick(
        "212,420 202,490 176,562 140,590 100,574 62,588",
        "160,274 128,210 150,150 112,104 64,124 52,176",
        "116,270 76,330 106,400 66,460 84,520",
        "200,594 150,594 100,590 44,590",
    )
    feet = pose.pick(
        (Joint(262, 612), Joint(346, 612)),
        (Joint(166, 604, 10), Joint(388, 612)),
        (Joint(270, 612), Joint(414, 590, -36)),
        (Joint(456, 606, -62), Joint(492, 604, -76)),
    )
    mantle = "-34,-44! -66,-20 -82,22! -40,36 0,26 44,34 74,16! 60,-22 34,-44!"
    hat_joint = pose.pick(
        face.child(0, -60, -5, 0.95),
        face.child(-2, -62, -8, 0.97),
        Joint(190, 132, -26, 0.85),
        Joint(142, 578, -8, 0.8),
    )
    return group(
        contact_shadow(310, 610, pose.pick(165, 190, 160, 250)),
        part(cape.panel(), CRIMSON, cape.folds(CRIMSON, 0.12, 0.34, 0.6), cape.band(0.95, 1, GOLD)),
        staff(quill_staff(lit=False)) if pose is Pose.DEFEATED else "",
        *(foot(boot("#8a4a2c", curl=16)) for foot in feet),
        sleeve(far_arm, BLUE),
        robe(cloth),
        glow(530, 190, 108, MAGIC, 1) + burst(552, 166, 86, MAGIC) if pose is Pose.CAST else "",
        "" if pose is Pose.DEFEATED else staff(quill_staff(lit=pose is not Pose.HURT)),
        hand_on(far_arm, pose.pick("fist", "fist", "open", "limp"), SKIN, 1.1),
        scroll(paper),
        sleeve(near_arm, BLUE),
        hand_on(near_arm, pose.pick("fist", "fist", "open", "limp"), SKIN, 1.1),
        chest(part(mantle, CRIMSON, line("-82,20 -40,34 0,24 44,32 74,14", GOLD, 14))),
        face(head(pose)),
        hat_joint(hat()),
        pose.pick(
            "",
            burst(584, 124, 46, MAGIC)
            + rune("W", 582, 300, MAGIC, 1.5, 12)
            + rune("A", 548, 350, MAGIC, 1.1)
            + rune("Z", 590, 388, MAGIC, 1.2, -14),
            impact(384, 410),
            dizzy(326, 300),
        ),
    )


CHARACTER = Character(draw, portrait=(304, 204, 226))
