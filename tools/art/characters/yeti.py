"""A hulking, shy yeti in a scarf and bobble hat that were knitted for somebody smaller."""

from itertools import repeat

from tools.art.characters._creatures import (
    beside,
    billowing,
    bushy_brows,
    droplet,
    goggles,
    rooted,
    rounded_box,
    shaggy,
    stations,
    tufts,
    wire,
)
from tools.art.characters._props import fringe, scatter
from tools.art.curves import oval, points, spell, tube
from tools.art.faces import blush, mouth
from tools.art.kit import (
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    crystal,
    darker,
    flat,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Grip, Joint, Pose, dizzy, hand_on, impact, wrist

FUR = "#eef5ff"
FROST = "#9db8ea"
SKIN = "#6fb4ec"
WOOL = "#e03e52"
STRIPE = "#ffd463"
MAGIC = "#8fe9ff"


def hat() -> str:
    ribs = (line(f"{x},-14 {x},8", darker(STRIPE), 2) for x in range(-36, 40, 9))
    return group(
        part(
            "-38,-6! -28,-42 0,-56 28,-42 38,-6!",
            WOOL,
            line("M-36,-22 L-24,-34 L-12,-22 L0,-34 L12,-22 L24,-34 L36,-22", WHITE, 4),
        ),
        part(rounded_box(-44, -14, 88, 22), STRIPE, *ribs),
        part(billowing("-14,-68 0,-82 14,-68 0,-54", 12), STRIPE),
    )


def knitted(spine: str, width: float, stripes: int) -> str:
    bands = (joint(line("0,-24 0,24", STRIPE, 9)) for joint in stations(spine, stripes + 2)[1:-1])
    return part(tube(spine, width, rounded=False), WOOL, *bands, depth=6)


def scarf(pose: Pose) -> str:
    end = pose.pick(
        "-44,92 -62,120 -64,160", "-44,92 -90,84 -128,96", "-44,92 -84,104 -104,140", "-60,70 -96,60 -126,76"
    )
    tassels = wrist(end)(*(wire(f"0,{y} 16,{y * 1.3}", STRIPE, 4) for y in (-10, 0, 10)))
    return group(
        knitted("-78,66 -30,96 40,100 92,70", 26, 6),
        tassels,
        knitted(end, 28, 2),
        part(oval(-44, 90, 17), WOOL),
    )


def head(pose: Pose) -> str:
    tusk = part("-7,4! 7,4! 5,-12 -1,-24! -7,-10", WHITE, ink=1.8, depth=2, drop=0)
    lips = brush("-12,52 8,46 26,50 44,45 60,50", INK, 4.6) + scatter("-4,46,-8 52,45,8", repeat(tusk), 0.9)
    return group(
        part(shaggy("-88,20 -70,-50 0,-82 70,-60 100,10 76,76 0,92 -64,74", 28, 15), FUR),
        part(
            "-42,-6 -24,-40 18,-34 60,-42 84,-10 84,44 56,76 0,76 -36,50",
            SKIN,
            blush(-18, 32, "#ff5f9a", 34),
            blush(74, 30, "#ff5f9a", 26),
            drop=0,
        ),
        place(
            0, -4, goggles(pose, "#5a4ad0", SKIN, 0.08, 44), bushy_brows(pose, FUR, -20, 44, 13), scale=1.05
        ),
        part("12,24 26,17 42,23 28,35", "#35509a", ink=1.8, drop=2),
        lips
        if pose is Pose.IDLE
        else place(24, 52, mouth(pose, fangs=True), scale=pose.pick(1, 1.7, 1.5, 1.2)),
    )


def arm(spine: str, grip: Grip, tint: float = 0) -> str:
    widths = (46, 54, 52, 40)
    left, right = beside(spine, *(-width for width in widths)), beside(spine, *widths)
    edge = spell([*points(left)[::4], *points(right)[::-4]])
    marks = (joint(tufts("0,0,-90", FROST)) for joint in stations(spine, 5)[2:4])
    fur = part(shaggy(edge, 30, 14), darker(FUR, tint), *marks, depth=16)
    return hand_on(spine, grip, SKIN, 1.55) + rooted(spine, 8 if tint else 60, fur)


def foot() -> str:
    toes = [oval(x, -13, 14) for x in (26, 48, 68)]
    return part(
        ["-50,0! -46,-34 10,-42 62,-26 60,0!", *toes],
        SKIN,
        brush("36,-22 39,-10 37,0|58,-22 61,-10 59,0", INK, 3),
    )


def trunk() -> str:
    tummy = flat(shaggy("-40,20 30,-30 104,20 96,120 20,150 -44,110", 30, 12), "#cfe0fb")
    marks = tufts("-90,-70,10 20,40,0 60,90,0 0,104,0 -90,110,0", FROST, 1.2)
    return part(
        shaggy("-150,-20 -120,-130 -20,-176 90,-146 146,-40 144,80 90,160 -20,170 -124,130", 36, 20),
        FUR,
        tummy,
        marks,
    )


def leg(x: float, y: float, turn: float, tint: float = 0) -> str:
    shin = part(shaggy("-52,-130 52,-130 46,-44 0,-38 -52,-44", 28, 14), darker(FUR, tint))
    return place(x, y, foot(), shin, turn=turn)


def draw(pose: Pose) -> str:
    hailstones = fringe("490,606 566,606", 4, crystal(90, 34, MAGIC), (-14, 20), (0.6, 1.3))
    if pose is Pose.DEFEATED:
        face = Joint(430, 508, 12)
        return group(
            contact_shadow(320, 610, 280),
            leg(84, 480, 96, 0.15),
            place(262, 480, trunk(), turn=-84, scale=0.76),
            face(scarf(pose), head(pose)),
            arm("320,450 280,530 200,556", "limp"),
            place(574, 600, hat(), turn=14, scale=0.9),
            dizzy(450, 380),
        )
    body = pose.pick(Joint(290, 366, 4), Joint(270, 370, 10), Joint(280, 372, -12), Joint(0, 0))
    face = pose.pick(Joint(346, 214, 8), Joint(356, 232, -4), Joint(280, 200, -20), body)
    far_arm = pose.pick("410,280 478,360 430,424", "390,290 450,350 500,360", "380,280 460,260 490,180", "")
    near_arm = pose.pick("196,262 170,390 280,436", "200,300 110,250 126,160", "190,310 110,370 104,460", "")
    return group(
        contact_shadow(300, 610, 200),
        leg(*pose.pick((370, 610, 0), (380, 610, 0), (420, 584, -30), (0, 0, 0)), 0.15),
        leg(*pose.pick((226, 612, 0), (180, 606, 10), (230, 612, 0), (0, 0, 0))),
        arm(far_arm, "open", 0.12) if pose is not Pose.IDLE else "",
        body(trunk()),
        arm(far_arm, "point", 0.06) if pose is Pose.IDLE else "",
        arm(near_arm, pose.pick("point", "claw", "open", "limp")),
        face(
            head(pose),
            scarf(pose),
            place(-6, pose.pick(-72, -76, -100, 0), hat(), turn=pose.pick(-12, -22, -20, 0)),
        ),
        pose.pick(
            scatter("476,150,30", repeat(droplet(MAGIC)), 1.2),
            hailstones + burst(572, 320, 62, MAGIC),
            impact(450, 400) + scatter("400,90,40 430,60,50 130,150,-40", repeat(droplet(MAGIC))),
            "",
        ),
    )


CHARACTER = Character(draw, portrait=(356, 200, 320))
