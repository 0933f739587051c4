"""The Biographer: tall, courteous and dressed in your own life, with eight hands and a mirror for a face."""

from itertools import repeat

from tools.art.characters._creatures import billowing, plume, rounded_box, stations, wire
from tools.art.characters._props import PAPER, PAPER_SHADE, SCRIPT, fringe, open_book, page, scatter, tile
from tools.art.curves import oval, path, points, polygon, spell, star, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    burst,
    contact_shadow,
    darker,
    flat,
    gem,
    group,
    light,
    lighter,
    line,
    mix,
    part,
    place,
    sparkle,
)
from tools.art.rig import Character, Drape, Joint, Pose, boot, dizzy, hand_on, impact, wrist

VELVET = "#3c55d0"
LINING = "#b82848"
GLASS = "#bdf3ff"
REFLECTION = "#4a4aa8"
MAGIC = "#8fe9ff"


def reflection(pose: Pose) -> str:
    """What the glass shows: a worried wizard, one great eye, cracks, or nothing."""
    cracks = line(
        "M8,-6 L-14,-24 L-12,-56 M8,-6 L26,-26 L44,-28 M8,-6 L22,20 L16,54 M8,-6 L-16,12 L-44,10", INK, 2.6
    )
    wizard = group(
        flat("-40,60! -26,34 4,26 32,34 46,60!", REFLECTION),
        flat(oval(4, 12, 19, 20), REFLECTION),
        flat("-30,2! -14,-8! -6,-30 -14,-44! 10,-34 22,-8! 38,0! 4,2", darker(REFLECTION, 0.2)),
        flat(star(5, -17, 6), GOLD),
        *(flat(oval(x, 11, 5.5, 6.5), WHITE) + flat(oval(x + 1, 12, 2.2), INK) for x in (-2, 13)),
    )
    great_eye = part(
        "-36,0! 0,-24 38,0! 0,24",
        WHITE,
        flat(oval(6, 0, 19), LINING),
        flat(oval(7, 0, 8, 13), INK),
        flat(oval(13, -7, 4), WHITE),
        drop=0,
    )
    return pose.pick(
        wizard,
        great_eye,
        flat(star(8, -6, 30, 7, 0.35), WHITE) + cracks,
        cracks + flat(polygon("8,-6 26,-26 44,-28 44,20 22,20"), INK),
    )


def mirror(pose: Pose) -> str:
    """The middle of the glass is on the origin, and the handle is the neck."""
    curl = wire("4,-62 22,-78 36,-68 26,-60", GOLD, 5) + wire("10,62 28,74 36,60", GOLD, 5)
    glass = GLASS if pose is not Pose.DEFEATED else darker(GLASS, 0.3)
    return group(
        part([tube("0,56 0,112", 16, 11, 18), oval(0, 78, 13, 8)], GOLD, depth=5),
        curl,
        place(0, 0, curl, flip=True),
        part("-12,-62! 0,-92! 12,-62!", GOLD, ink=2),
        part(billowing("0,-62 38,-44 51,0 38,44 0,62 -38,44 -51,0 -38,-44", 20), GOLD, depth=7),
        part(
            oval(1, 0, 42, 54),
            glass,
            reflection(pose),
            line("-34,-8 6,-56", WHITE, 9, 0.6),
            line("-34,10 22,-56", WHITE, 3, 0.6),
            depth=5,
            rim=WHITE,
            drop=0,
        ),
        gem(0, -66, 6, LINING),
    )


def leaf_of_coat(colour: str) -> str:
    """A page hanging from the origin."""
    writing = (line(f"-13,{y} 13,{y}", SCRIPT, 2.4, dash="15 4") for y in range(28, 58, 12))
    shape = "-17,0! 17,0! 20,36 23,64! 0,66 -20,62! -19,30"
    # Flat colour, because so many shaded pages would take the sprite past its limit of bytes.
    shadow = flat("-17,0! -10,0! -12,30 -12,64! -20,62! -19,30", mix(colour, PAPER_SHADE, 0.4))
    return group(flat(shape, colour), shadow, *writing, line(path(shape), INK, 2.2))


def coat_tail(left: str, right: str, rows: int, columns: int) -> str:
    """Pages hung like tiles on a roof, between two edges."""
    cloth = Drape(left, right, sag=0, ripple=0)
    leaves = [leaf_of_coat(colour) for colour in (PAPER, lighter(PAPER, 0.7), mix(PAPER, GOLD, 0.3))]
    pages = []
    for row in reversed(range(rows)):
        down = row / rows * 0.96
        count = 2 + round((columns - 2) * (row / (rows - 1)) ** 1.5)
        for column in range(count):
            across = (column + 0.5) / count
            hang = stations(spell([cloth.spot(across, down), cloth.spot(across, down + 0.1)]), 2)[0]
            pages.append(hang(place(0, 0, leaves[(row + column) % 3], turn=-90, scale=0.9 + down * 0.4)))
    return group(*pages)


def arm(spine: str, held: str) -> str:
    """A long arm with a sharp elbow, and a gloved hand."""
    shoulder, elbow, end = points(spine)
    forearm = spell([elbow, end])
    grasp = wrist(forearm).spot(22, 0)
    return group(
        part([tube(spell([shoulder, elbow]), 20, 15), tube(forearm, 15, 17)], VELVET, depth=4),
        part(oval(elbow.real, elbow.imag, 6), GOLD, ink=1.5, drop=0),
        place(grasp.real, grasp.imag, held),
        hand_on(forearm, "limp" if held else "open", WHITE, 0.74, slender=True),
        wrist(forearm)(part(polygon("-16,-9 2,-15 2,15 -16,9"), GOLD, ink=2, drop=2)),
    )


def scroll(spine: str) -> str:
    writing = (joint(line("0,-12 0,12", SCRIPT, 2, dash="9 4 5 4")) for joint in stations(spine, 22))
    roll = wrist(spine)(part(rounded_box(-9, -24, 18, 48), PAPER, shade=PAPER_SHADE, ink=2))
    return part(tube(spine, 40, rounded=False), PAPER, *writing, shade=PAPER_SHADE, ink=2, depth=6) + roll


def halo(radius: float) -> str:
    """A ring of pen nibs."""
    nib = part(
        polygon(f"{radius},-4 {radius + 14},-8 {radius + 36},0 {radius + 14},8 {radius},4"),
        GOLD,
        ink=1.5,
        depth=2,
        drop=0,
    )
    return light(
        flat(oval(0, 0, radius), darker(VELVET, 0.3)),
        line(oval(0, 0, radius), GOLD, 4),
        line(oval(0, 0, radius - 9), GOLD, 3, dash="1 9"),
        *(place(0, 0, nib, turn=turn) for turn in (*range(152, 241, 22), *range(300, 389, 22))),
    )


def torso() -> str:
    """The base of the neck is on the origin."""
    front = leaf_of_coat(PAPER)
    lapel = part(polygon("14,-6 50,-2 40,40 46,50 10,130"), VELVET, line("14,-6 10,130", GOLD, 7), depth=4)
    return group(
        fringe("-34,8 -16,-2", 3, front, (112, 150), (0.95, 1)),
        fringe("34,8 16,-2", 3, front, (-112, -150), (0.95, 1)),
        part(
            "-58,4! 0,-10 58,4! 40,80 28,150! -28,150! -40,80",
            PAPER,
            *(line(f"-56,{y} 56,{y}", SCRIPT, 2, dash="10 5") for y in range(20, 150, 10)),
            shade=PAPER_SHADE,
        ),
        part(polygon("-18,0 22,0 24,146 4,162 -18,146"), LINING),
        place(2, 0, lapel, place(0, 0, lapel, flip=True)),
        part("-12,-4! 16,-4! 20,24 10,34! 12,46 2,60! -8,46 -6,34! -16,24", WHITE, depth=4),
        gem(2, 6, 6, MAGIC),
        beads("3,76 3,146", 4, 4, GOLD),
    )


def legs(hips: Joint) -> str:
    strides = ((f"{hips.at(12, 0)} 352,470 346,584", 346), (f"{hips.at(-8, 0)} 322,470 312,586", 312))
    return "".join(
        place(x, 612, boot("#35336a", 14), scale=0.9)
        + part(tube(spine, 30, 20, 19), VELVET, line(spine, GOLD, 2), depth=5)
        for spine, x in strides
    )


def fallen() -> str:
    """The coat with nobody in it, and one hand still writing."""
    pose = Pose.DEFEATED
    return group(
        contact_shadow(320, 610, 280),
        arm("250,520 170,430 110,490", ""),
        arm("330,500 380,390 440,400", place(0, 26, plume(LINING), scale=0.84)),
        part("110,606! 200,520 290,460 380,520 470,606!", LINING),
        coat_tail("270,430 190,510 80,576", "310,430 400,510 490,576", 4, 8),
        arm("260,520 190,570 110,590", ""),
        place(490, 536, mirror(pose), turn=62),
        scatter("70,420,-30 200,330,20 570,420,40", repeat(page())),
        dizzy(310, 350),
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return fallen()
    chest = pose.pick(Joint(326, 220, 1), Joint(352, 234, 10), Joint(284, 228, -15), Joint(0, 0))
    face = chest.child(*pose.pick((4, -100, 5), (4, -100, -2), (-12, -98, -12), (0, 0, 0)))
    hips = chest.child(2, 136)
    pen, pen_left = (
        place(0, 0, place(0, 26, plume(LINING), turn=8, scale=0.84), flip=flip) for flip in (False, True)
    )
    notes = [place(0, -18, open_book(colour), scale=0.66) for colour in (LINING, "#23857f")]
    arms = pose.pick(
        (
            ("40,14 130,-10 176,-76", pen),
            ("34,50 130,70 206,30", notes[0]),
            ("30,84 110,150 190,116", pen),
            ("24,116 90,190 170,200", ""),
            ("-40,14 -130,-10 -180,-76", pen_left),
            ("-34,50 -136,76 -214,36", notes[1]),
            ("-30,84 -120,150 -200,130", pen_left),
            ("-44,14 -74,110 -18,84", ""),
        ),
        (
            ("40,14 110,-40 136,-104", pen),
            ("34,50 120,20 186,-40", pen),
            ("30,84 110,96 176,56", ""),
            ("24,116 120,170 206,150", pen),
            ("-40,14 -120,-20 -160,-90", pen_left),
            ("-34,50 -150,50 -236,-10", notes[1]),
            ("-30,84 -140,140 -236,110", notes[0]),
            ("-24,116 -100,200 -190,216", pen_left),
        ),
        (
            ("40,14 130,10 160,-70", ""),
            ("34,50 140,90 220,50", ""),
            ("30,84 90,170 180,190", ""),
            ("-40,14 -110,-30 -100,-100", ""),
            ("-34,50 -130,30 -180,-30", ""),
            ("-30,84 -120,90 -196,120", ""),
            ("-24,116 -110,160 -150,220", ""),
            ("44,14 90,-40 58,-80", ""),
        ),
        (),
    )
    *behind, in_front = (arm(spine, held) for spine, held in arms)
    sweep = pose.pick(0, -46, 30, 0)
    left_edge = f"{hips.at(-36, -8)} {244 + sweep * 0.3},470 {96 + sweep},{590 - abs(sweep) * 0.6}"
    right_edge = f"{hips.at(34, -8)} {402 + sweep * 0.4},470 {480 + sweep},{590 - abs(sweep) * 0.4}"
    return group(
        contact_shadow(310, 610, 230),
        face(halo(82)),
        pose.pick(
            scroll("526,420 560,470 540,530 566,586") + scroll("96,266 60,340 84,420 56,500"), "", "", ""
        ),
        chest(*behind),
        part(f"{hips.at(-24, 0)}! {hips.at(24, 0)}! 410,590! 320,580 230,592!", LINING, depth=30),
        legs(hips),
        coat_tail(right_edge, f"{hips.at(14, -8)} 372,470 390,590", 5, 3),
        coat_tail(left_edge, f"{hips.at(-8, -8)} 300,470 276,594", 5, 4),
        chest(torso()),
        face(mirror(pose)),
        chest(in_front),
        pose.pick(
            sparkle(face.x + 34, face.y - 34, 18, WHITE),
            burst(570, 300, 66, MAGIC) + scatter("520,470,-14 570,500,12 540,550,-6", map(tile, "XMO")),
            impact(370, 290) + scatter("520,90,30 580,330,60 70,500,-30 560,480,10", repeat(page()), 1.2),
            "",
        ),
    )


CHARACTER = Character(draw, portrait=(330, 146, 260))
