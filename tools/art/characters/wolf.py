"""The wolf: a lanky old ham in a ruff and half-cape, who howls to the back row and dies beautifully."""

from tools.art.characters._beasts import GULLET, TONGUE, fangs, fluffy, goggle, shaggy, spots
from tools.art.characters._props import LETTERS, scatter, vane
from tools.art.curves import polar, polygon, spell, tube
from tools.art.faces import brow_tilt
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    contact_shadow,
    darker,
    flat,
    glow,
    group,
    light,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

FUR = "#8f9cc4"
SADDLE = "#566090"
CREAM = "#f3ead8"
VELVET = "#d12f4e"
EYE = "#ffc52e"
MOONLIGHT = "#bfe6ff"


def ear(colour: str) -> str:
    shape = "-26,10! -28,-30 -18,-50! -6,-46! -14,-60! -2,-88! 22,-44 26,10!"
    return part(shape, colour, flat("-8,6! -6,-30 2,-58! 14,-28 14,6!", "#e58fa4"), depth=7)


def head(pose: Pose) -> str:
    jaw = Joint(10, 22, pose.pick(11, 48, 30, 14))
    droop = pose.pick(0, -16, -40, -14)
    brow = part("-24,0! -6,-10 22,-2! 20,6! -4,1", darker(SADDLE), ink=1.8, drop=0)
    skull = shaggy("-56,-22 -28,-52 20,-56 52,-28 46,22 8,54 -46,56 -78,24", 30, 0.5)
    snout = "10,-20! 56,-24 100,-20 136,-26 154,-4 138,22 84,28 34,30 0,18!"
    lolling = part(tube("84,26 100,50 96,86", 24, 30), TONGUE, brush("98,44 98,80", GULLET, 3), depth=5)
    return group(
        place(22, -44, ear(SADDLE), turn=14 + droop, scale=0.9),
        part(polygon(f"0,10 126,14 {jaw.at(80, -14)} {jaw.at(104, 6)} 0,40"), GULLET, drop=0),
        jaw(
            flat(tube("14,0 50,-4 80,0", 16), TONGUE),
            fangs("102,4 56,6", 3, -17),
            part("-14,-2! 60,4 118,0! 110,18 86,26! 84,42! 62,30! 54,42! 40,32 0,30", CREAM, depth=7),
        ),
        lolling if pose is Pose.DEFEATED else "",
        fangs("124,22 84,27 46,28", 5, 22),
        part(
            [skull, snout],
            FUR,
            flat(shaggy("-80,-70 40,-70 20,-40 -30,-24 -80,0", 24), SADDLE),
            flat("-90,36! -50,14! -44,22! -10,6 50,4 110,2 170,-4! 170,80! -90,80!", CREAM),
            brush("-16,8 4,24 40,29|-24,16 -17,8 -8,4", INK, 4),
            brush("70,-22 76,-14 74,-6|86,-20 91,-13 89,-6", darker(FUR, 0.6), 3),
            spots("104,10,2 116,13,2 118,5,2", SADDLE),
            depth=11,
        ),
        part("126,-26 150,-36 170,-24 158,-2 138,-6", "#37284e", brush("142,-28 160,-26", WHITE, 5)),
        place(-30, -38, ear(FUR), turn=-18 + droop),
        place(42, -32, goggle(pose, EYE, SADDLE, 0.4, 4, far=True), scale=0.8),
        place(4, -24, goggle(pose, EYE, SADDLE, 0.36, 8)),
        place(0, -52, brow, turn=brow_tilt(pose, -16)),
        place(46, -54, brow, turn=-brow_tilt(pose, 14), scale=0.75, flip=True),
    )


def ruff() -> str:
    pleats = (line(f"0,-8 {spell([polar(100, angle)])}", "#a99ac8", 2.6) for angle in range(0, 360, 18))
    return part(fluffy("-74,0 -44,-30 44,-30 74,0 44,32 -44,32", 21), WHITE, *pleats, depth=8)


def body() -> str:
    """The chest is on the origin and the rump to its left."""
    return part(
        shaggy("-190,-16 -150,-42 -80,-36 -10,-62 50,-36 52,30 6,72 -56,52 -112,14 -170,30", 34, 0.36),
        FUR,
        flat(shaggy("-220,-70 20,-90 -20,-20 -110,-14 -220,-4", 26), SADDLE),
        flat(shaggy("20,-30 80,-30 70,80 -50,90 -10,40", 24), CREAM),
        brush("-48,2 -52,22 -44,42|-66,0 -70,16 -64,32|-84,-2 -87,10 -83,20", darker(FUR, 0.55), 4),
        depth=16,
    )


def cape() -> str:
    hem = "-150,-50 -124,-26 -112,0 -74,-6 -44,12"
    return part(
        "16,-78! -40,-76 -96,-54 -150,-54! -126,-28 -114,2! -76,-4 -42,14! -8,-16",
        VELVET,
        line(hem, GOLD, 15),
        brush("-10,-60 -60,-44 -100,-12|-8,-44 -34,-22 -46,0", darker(VELVET, 0.5), 6),
    )


def leg(spine: str, turn: float, girth: float, colour: str) -> str:
    toes = brush("14,2 18,8 17,16|27,-1 32,6 31,15", INK, 3)
    paw = part("-16,-8 6,-14 34,-6 42,10 30,16 -12,15", CREAM if colour == FUR else darker(CREAM, 0.25), toes)
    return part(tube(spine, girth, girth * 0.55, 22, 24), colour, depth=8) + wrist(spine, turn)(paw)


def tail() -> str:
    shape = shaggy("10,12 -40,16 -84,-14 -100,-70 -78,-132! -58,-80 -34,-40 8,-16", 30, 0.5, 0.25)
    return part(shape, SADDLE, flat(shaggy("-130,-160 -30,-160 -44,-84 -120,-66", 20), CREAM), depth=12)


def rose() -> str:
    bloom = part(
        fluffy("-18,-96 0,-114 18,-96 0,-76", 18), VELVET, line("8,-88 -8,-92 0,-103 6,-96", INK, 2.4)
    )
    return (
        part(tube("0,10 4,-40 0,-80", 6), "#4aa84e", ink=2)
        + place(3, -44, vane(34, 16, "#4aa84e"), turn=-30)
        + bloom
    )


def howl() -> str:
    notes = [line(LETTERS["O"], INK, 7) + line(LETTERS["O"], MOONLIGHT, 4)] * 3
    waves = brush("490,96 518,114 528,146|504,62 546,88 562,136", MOONLIGHT, 7)
    return glow(520, 120, 100, MOONLIGHT, 0.6) + light(
        waves, scatter("590,160,10 596,94,20 560,40,10", notes, 1.8)
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(350, 400, -4), Joint(356, 384, -34), Joint(320, 380, -24), Joint(340, 548, -2))
    face = pose.pick(
        Joint(424, 258, 6, 1.12),
        Joint(376, 216, -60, 1.08),
        Joint(340, 226, -26, 1.1),
        Joint(456, 528, -30, 1),
    )
    collar = pose.pick(
        Joint(392, 328, 22), Joint(374, 302, -6), Joint(330, 304, -4), Joint(384, 540, 84, 0.85)
    )
    far_hind, far_fore, near_hind, near_fore = pose.pick(
        (
            ("236,478 206,532 232,594", 0),
            ("420,462 468,446 466,490", 70),
            ("184,482 132,530 142,596", 0),
            ("334,510 352,596", 0),
        ),
        (
            ("290,520 260,572 300,594", 0),
            ("450,400 500,370 530,320", -50),
            ("262,530 190,576 216,596", 0),
            ("366,500 392,596", 0),
        ),
        (
            ("250,500 236,550 280,590", -10),
            ("410,390 450,410 490,370", -60),
            ("204,510 150,548 164,596", 0),
            ("370,460 420,450 450,484", 20),
        ),
        (
            ("226,470 204,430 228,384", -30),
            ("350,470 368,430 350,386", -130),
            ("170,476 142,440 156,392", -50),
            ("290,490 284,452 306,440", -20),
        ),
    )
    return group(
        contact_shadow(310, 610, 230),
        chest.child(-180, -14, pose.pick(0, 20, 36, -60), pose.pick(1, 1, 1, 0.86))(tail()),
        leg(f"{chest.at(-140, 0)} {far_hind[0]}", far_hind[1], 56, SADDLE),
        leg(f"{chest.at(20, 10)} {far_fore[0]}", far_fore[1], 44, SADDLE),
        chest(body()),
        leg(f"{chest.at(-158, 4)} {near_hind[0]}", near_hind[1], 72, FUR),
        place(322, 446, rose(), turn=-14) if pose is Pose.DEFEATED else "",
        leg(f"{chest.at(-8, 10)} {near_fore[0]}", near_fore[1], 50, FUR),
        chest(cape()) if pose is not Pose.DEFEATED else "",
        collar(ruff()),
        face(head(pose)),
        pose.pick("", howl(), impact(470, 300), dizzy(470, 380)),
    )


CHARACTER = Character(draw, portrait=(466, 250, 320))
