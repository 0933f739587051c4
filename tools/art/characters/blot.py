"""The blot: a glossy spill that got out of its bottle and has not settled on a shape, or a spelling."""

from tools.art.characters._beasts import droplet, goggle, maw, spots
from tools.art.characters._props import LETTERS, PAPER, SCRIPT, scatter
from tools.art.curves import box, oval, points, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    flat,
    glow,
    group,
    light,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

OOZE = "#5068f8"
GLOSS = "#a8e8ff"
GLASS = "#9fdcd8"
PINK = "#ff6fb4"


def bottle() -> str:
    """On its side, with its mouth on the origin."""
    return group(
        part(
            "-10,-30! -40,-30! -58,-62 -160,-66 -172,-50 -172,50 -160,66 -58,62 -40,30! -10,30!",
            GLASS,
            flat("-180,26! -120,16 -60,20 0,0! 0,80! -180,80!", OOZE),
            part(
                box(-146, -42, 68, 76),
                PAPER,
                line("M-134,-26 L-134,18 M-90,-26 L-90,18", SCRIPT, 3, dash="9 5"),
                spots("-112,-4,12 -104,-18,4 -118,14,4", OOZE),
                ink=2,
                drop=0,
            ),
            brush("-156,-54 -110,-56 -62,-50", WHITE, 7),
            rim=WHITE,
        ),
        part(box(-20, -38, 20, 76), GOLD),
    )


def drips(starts: str, length: float) -> list[str]:
    """Shapes that hang from the points, long and short by turns."""
    return [
        tube(
            f"{spot.real},{spot.imag} {spot.real},{spot.imag + length * (0.6 if index % 2 else 1):.1f}",
            30,
            11,
            11,
            22,
        )
        for index, spot in enumerate(points(starts))
    ]


def face(pose: Pose) -> str:
    strings = (flat(tube(f"{x},30 {x},{end}", 22, 6, 12), OOZE) for x, end in ((-24, 74), (10, 62), (38, 84)))
    lips = pose.pick(
        "-62,34! 0,48 70,34! 50,82 0,96 -44,76",
        "-56,40 0,40 72,34 64,104 0,122 -46,94",
        "-46,86 -26,48 10,54 40,44 62,80 10,78",
        "-30,50 0,38 40,48 4,58",
    )
    return group(
        maw(lips, flat(oval(4, 108, 42, 32), PINK), *strings),
        place(-30, -12, goggle(pose, GOLD, OOZE, pupil=0.8), scale=1.9),
        place(48, -2, goggle(pose, PINK, OOZE, 0.4, -10, far=True), scale=1.05),
        place(
            30, -58, goggle(pose, "#4fe08a", OOZE, far=True), scale=0.62, turn=-70 if pose is Pose.IDLE else 0
        ),
    )


def ooze(pose: Pose) -> str:
    trunk = pose.pick(
        (
            "250,590! 300,520 296,440 270,350 286,260 340,216 356,176 330,150! "
            "384,156 408,206 464,246 486,330 462,420 450,500 500,590"
        ),
        (
            "250,590! 290,520 290,440 296,350 320,270 340,230 310,196 270,196! "
            "320,166 400,206 476,240 508,320 474,410 430,490 470,590"
        ),
        (
            "250,590! 300,520 280,450 230,380 214,300 176,240 190,222 240,250 250,180 276,176 "
            "296,226 350,186 370,200 360,244 416,300 424,390 410,440 440,500 500,590"
        ),
        "230,590! 290,556 340,506 420,490 490,520 530,570 550,596",
    )
    arms = pose.pick(
        ("450,410 520,400 556,350 584,366", "300,410 230,380 196,326 160,336"),
        ("450,430 510,450 556,420", "310,390 240,340 226,270 190,250"),
        ("410,400 480,370 500,300", "270,420 190,410 140,360"),
        ("470,560 540,574 590,590", "330,560 280,540 262,490 236,484"),
    )
    hanging = pose.pick(
        "584,370 520,414 160,340 226,392", "510,460 190,254 236,346", "484,370 186,420 142,366", "236,486"
    )
    shapes = [
        f"{trunk}! 380,600!",
        "176,604 220,582 380,570 520,582 566,602 520,616 430,612 360,622 280,612 220,616",
        tube("186,552 230,564 270,592", 46, 40, 50),
        *(tube(arm, 66, 40, 32, 38) for arm in arms),
        *drips(hanging, 70),
    ]
    gloss = pose.pick(
        "420,232 456,262 470,306|436,450 430,500 452,552|500,390 530,372 546,346|204,322 224,356 256,378",
        "430,232 474,256 492,296|420,470 414,510 432,556|234,276 244,316 272,350",
        "366,270 400,306 412,350|416,490 440,530 462,566|484,300 480,336 462,360",
        "430,504 474,524 504,556",
    )
    return part(
        shapes,
        OOZE,
        glow(370, 540, 130, "#b060ff", 0.8),
        brush(gloss, GLOSS, 12),
        brush("420,598 480,596 530,602|250,598 290,602 330,600", GLOSS, 6),
        spots("350,540,10 376,566,6 330,570,5", GLOSS, 0.45),
        depth=16,
        rim=GLOSS,
    )


def letters(where: str, word: str) -> str:
    return light(
        scatter(
            where, (line(LETTERS[letter], INK, 7) + line(LETTERS[letter], GLOSS, 4) for letter in word), 1.7
        )
    )


def draw(pose: Pose) -> str:
    splash = [droplet(OOZE)] * 5
    return group(
        contact_shadow(300, 610, 260),
        ooze(pose),
        place(200, 548, bottle(), turn=3),
        pose.pick(Joint(384, 308, 4), Joint(408, 298, 10), Joint(322, 326, -18), Joint(416, 548, 6, 0.72))(
            face(pose)
        ),
        pose.pick(
            scatter("584,484,0 160,446,0", splash) + letters("376,482,-14", "A"),
            burst(570, 400, 64, GLOSS)
            + letters("580,300,14 596,490,-12 556,230,-20", "OXU")
            + scatter("150,200,130 180,160,150", splash, 1.3),
            impact(450, 460)
            + scatter("150,180,140 250,120,170 400,150,210 470,220,230 90,310,120", splash, 1.6),
            dizzy(420, 440),
        ),
    )


CHARACTER = Character(draw, portrait=(380, 292, 310))
