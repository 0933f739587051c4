"""A shaggy mountain goat on the smallest crag that will hold it, chewing somebody's page."""

from itertools import repeat

from tools.art.characters._creatures import MAW, TONGUE, goggle, rounded_box, shaggy, stations, tufts, wire
from tools.art.characters._props import blade, fringe, page, scatter, vane
from tools.art.curves import box, oval, polygon, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, limb, wrist

FLEECE = "#f6ead2"
MATTED = "#c2a582"
HORN = "#dc9a48"
HOOF = "#4a3550"
ROCK = "#8794b8"
MAGIC = "#b6f25a"


def crag() -> str:
    return group(
        part(
            polygon("196,612 224,560 250,548 262,504 350,498 366,542 392,562 416,612"),
            ROCK,
            flat(polygon("318,500 310,556 336,612 420,612 380,500"), lighter(ROCK), 0.6),
            line("M250,548 L276,570 L268,600 M366,542 L352,572 L366,590", darker(ROCK, 0.6), 3),
            flat("240,490! 380,490! 362,526 340,518 322,536 300,520 278,530 250,522", WHITE),
        ),
        fringe("398,606 412,606", 3, vane(40, 12, "#6fbf5a"), (-100, -40), (1, 0.8)),
    )


def horn(tint: float = 0) -> str:
    spine = "0,0 -22,-52 -80,-70 -130,-30 -126,32 -80,54 -48,26 -62,-6 -84,4"
    ridges = (joint(line("0,-28 5,0 0,28", darker(HORN, 0.5), 3)) for joint in stations(spine, 24))
    return part(tube(spine, 48, 50, 42, 28, 6), darker(HORN, tint), *ridges, depth=9)


def eye(pose: Pose, far: bool) -> str:
    """At rest it has a goat's slot for a pupil, and no thought behind it."""
    if pose is not Pose.IDLE:
        return goggle(pose, GOLD, MATTED, far=far)
    slot = place(2, 4, flat(rounded_box(-11, -4, 22, 9, 4), INK), turn=-14 if far else 6)
    lid = flat(box(-22, -24, 44, 17), MATTED) + line("-22,-7 22,-7", INK, 4)
    return part(oval(0, 0, 19, 21), "#ffdc55", slot, "" if far else lid, ink=2.2, depth=3, drop=2)


def head(pose: Pose) -> str:
    jaw = Joint(24, 40, pose.pick(12, 36, 28, 8))
    beard = part(
        "30,16! 76,14! 80,56 62,104! 54,78! 40,90! 30,52", WHITE, brush("56,26 60,50 58,72", MATTED, 3)
    )
    return group(
        place(38, -36, horn(0.25), turn=44, scale=0.8),
        part(polygon(f"20,30 108,44 {jaw.at(56, -8)} {jaw.at(76, 6)} 16,56"), MAW),
        jaw(
            place(0, 0, beard, turn=pose.pick(-6, -10, -30, -50), scale=pose.pick(1, 1, 1, 0.7)),
            part([rounded_box(x, -14, 12, 20, 3) for x in (52, 66)], WHITE, ink=1.6, depth=2),
            part("-24,-8! 40,2 84,0 80,22 30,28 -20,16", FLEECE),
        ),
        pose.pick(
            place(128, 66, page(), turn=-64, scale=1.5),
            "",
            "",
            place(116, 56, part(blade(44, 22), TONGUE), turn=50),
        ),
        part(
            "-44,0 -30,-42 16,-54 58,-32 88,-2 122,14 124,40 100,52 56,48 20,44! -4,54 -34,36",
            FLEECE,
            flat(oval(120, 22, 22, 17), "#e89a9a"),
            brush("104,18 112,26 122,22", INK, 4),
            brush("16,52 20,40 32,36", INK, 3),
        ),
        place(62, -22, eye(pose, far=True), scale=0.9),
        place(26, -10, eye(pose, far=False), scale=1.1),
        place(-8, -34, horn()),
        part("-12,-40! -6,-72! 8,-58! 24,-80! 30,-58! 52,-62! 38,-40! 14,-36", WHITE, depth=4),
        place(
            -18,
            8,
            part(blade(70, 32), FLEECE, flat(blade(54, 14), "#e89a9a")),
            turn=pose.pick(140, 190, 220, 150),
        ),
    )


def leg(spine: str, tint: float = 0) -> str:
    hoof = part(polygon("-12,-12 14,-17 14,17 -12,12"), HOOF, line("0,3 14,4", INK, 2.4), depth=4)
    return limb(spine, darker(FLEECE, tint), 48, 26, 22) + wrist(spine)(hoof)


def trunk() -> str:
    coat = shaggy("-130,-20 -90,-74 0,-76 70,-104 130,-70 134,20 90,78 0,84 -100,70", 32, 22)
    return place(-118, -44, part(shaggy("-40,-50 0,-26 10,14 -30,0", 22, 8), WHITE)) + part(
        coat, FLEECE, tufts("-80,-24,10 -20,-36,0 -50,28,6 16,20,0 70,44,-6 50,-40,0", MATTED, 1.2), depth=22
    )


def bell() -> str:
    clapper = part(oval(0, 48, 8), HOOF)
    return clapper + part("-14,0! 14,0! 22,44! -22,44!", GOLD, line("-22,36 22,36", darker(GOLD), 3))


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(286, 336), Joint(262, 322, 18), Joint(268, 330, -26), Joint(236, 516, 176, 0.86))
    face = pose.pick(
        Joint(424, 190, 0, 1.14), Joint(436, 300, 14, 1.14), Joint(356, 178, -28, 1.1), Joint(450, 520, 4)
    )
    legs = pose.pick(
        "236,380 244,440 298,490|370,380 366,440 342,486|206,380 220,444 274,492|346,380 342,440 320,490",
        "190,330 124,370 66,350|340,390 356,440 338,486|170,300 104,304 60,256|310,390 300,440 296,490",
        "250,390 284,440 318,488|360,330 440,316 476,350|220,400 236,450 278,492|340,350 410,390 420,436",
        "190,500 186,430 196,362|290,500 296,430 318,372|166,500 140,440 130,376|264,500 254,430 256,356",
    ).split("|")
    return group(
        contact_shadow(306, 610, pose.pick(140, 140, 140, 260)),
        place(-110, 196, crag(), scale=0.68) if pose is Pose.DEFEATED else crag(),
        *(leg(spine, 0.25 * (index < 2)) for index, spine in enumerate(legs)),
        body(trunk()),
        ""
        if pose is Pose.DEFEATED
        else body(wire("50,-84 84,-30 130,-16", "#d23c4f", 12), place(112, -14, bell())),
        face(head(pose)),
        pose.pick(
            "",
            burst(570, 420, 62, MAGIC) + scatter("580,230,30 520,520,-20", repeat(page())),
            impact(480, 290) + scatter("540,130,30", repeat(page()), 1.4),
            dizzy(500, 350),
        ),
    )


CHARACTER = Character(draw, portrait=(440, 200, 320))
