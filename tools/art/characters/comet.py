"""A comet in a flying helmet, running late with a suitcase."""

from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._sky import (
    booted_leg,
    brass,
    crater,
    gloved_arm,
    gold_star,
    pose_marks,
    round_face,
    stardust,
)
from tools.art.curves import box, oval, points, star
from tools.art.faces import blush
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
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import Character, Joint, Pose

ICE = "#bdeefa"
BLAZE = "#3fb4f0"
LEATHER = "#a85c34"
LIMB = "#4858a8"


def tail() -> str:
    shape = (
        "30,-104 -90,-150 -196,-244! -166,-176! -250,-210 -330,-250! -284,-170 -232,-112! -336,-116! "
        "-276,-62 -210,-28! -290,10! -190,48 -40,100 60,40"
    )
    return part(
        shape,
        "#7a68e8",
        place(-10, 0, flat(shape, BLAZE), scale=0.82),
        place(-14, 0, flat(shape, "#a8f0ff"), scale=0.62),
        place(-20, 0, flat(shape, WHITE), scale=0.42),
        stardust(170, 60, -170, -80),
        depth=8,
        rim=WHITE,
    )


def head(pose: Pose) -> str:
    lenses = (
        brass(oval(x, -78, size, size * 0.82))
        + part(
            oval(x, -78, size - 8, size * 0.82 - 7),
            "#7fe0d0",
            brush(f"{x - 6},-70 {x + 8},-88", WHITE, 6),
            drop=0,
        )
        for x, size in ((68, 24), (20, 29))
    )
    return group(
        part(
            "-104,0 -78,-72 0,-104 76,-74 106,-6 92,52 50,92 -10,104 -76,74",
            ICE,
            *(crater(x, y, size, ICE) for x, y, size in ((-34, 66, 16), (2, 88, 8), (86, 34, 9))),
            blush(-8, 32, "#ff8ac0", 26),
            rim=WHITE,
        ),
        part(
            "-110,-10 -82,-82 0,-114 76,-88 98,-50! 20,-58 -40,-40 -54,30 -80,52 -104,34",
            LEATHER,
            line("-96,20 -84,-50 -20,-100", darker(LEATHER, 0.6), 2.4, dash="7 6"),
            line("-112,-34 -50,-68 20,-80", "#4a3550", 17),
        ),
        brass(oval(-78, 10, 15), flat(oval(-78, 10, 5), INK)),
        place(38, -8, round_face(pose, "#f07838", ICE, LIMB, 0, -1), scale=1.15),
        *lenses,
    )


def suitcase() -> str:
    """It hangs from its handle, at the origin."""
    return wire("M-18,20 Q0,-14 18,20", "#4a3550", 7) + part(
        rounded_box(-60, 16, 120, 82, 12),
        "#e0524a",
        *(flat(box(x, 10, 11, 96), "#6a3428") + flat(box(x - 2, 34, 15, 11), GOLD) for x in (-44, 33)),
        flat(oval(-8, 46, 16), "#ffe9b8"),
        flat(star(-8, 46, 12), LIMB),
        place(12, 76, flat(box(-16, -9, 32, 18), "#7fe0d0"), turn=-14),
    )


def watch(x: float, y: float) -> str:
    dial = part(oval(0, 0, 21), WHITE, line("M0,-15 L0,0 L10,6", INK, 3.4), ink=1.5, depth=3, drop=0)
    return place(x, y, brass(oval(0, -32, 8)), brass(oval(0, 0, 28)), dial)


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return group(
            contact_shadow(320, 610, 240),
            smoke("300,440 260,380 284,320 250,250", 30),
            place(340, 540, tail(), turn=-8, scale=0.55),
            booted_leg("300,580 240,570 200,540", LIMB, GOLD, turn=130),
            place(370, 508, head(pose), turn=14),
            place(100, 512, suitcase()),
            watch(530, 582),
            pose_marks(pose, BLAZE, "0,0 0,0 410,360"),
        )
    body = pose.pick(Joint(384, 340), Joint(384, 356, 8), Joint(384, 324, -14, 0.94), Joint(0, 0))
    far, near = pose.pick(
        "460,380 516,400 536,366|320,400 270,420 226,416",
        "460,400 496,410 520,396|320,410 260,410 216,380",
        "450,330 510,310 526,262|320,390 260,440 216,450",
        "|",
    ).split("|")
    grip = points(near)[-1]
    return group(
        contact_shadow(370, 610, 150),
        glow(330, 300, 230, BLAZE, 0.3),
        body(tail()),
        gold_star(130, pose.pick(330, 310, 150, 0), 14),
        gold_star(290, 110, 17),
        booted_leg("360,420 350,500 300,520", darker(LIMB), GOLD, turn=70),
        booted_leg(
            pose.pick("400,420 446,490 424,577", "410,430 470,490 470,577", "400,400 450,470 490,520", ""),
            LIMB,
            GOLD,
            turn=pose.pick(0, 0, -40, 0),
        ),
        gloved_arm(far, LIMB, "open"),
        watch(556, 306) if pose is Pose.IDLE else "",
        body(head(pose)),
        place(grip.real - 22, grip.imag, suitcase(), turn=pose.pick(22, 44, 10, 0)),
        gloved_arm(near, LIMB, "fist"),
        pose_marks(pose, BLAZE, "574,350 500,400 0,0"),
    )


CHARACTER = Character(draw, portrait=(380, 326, 300))
