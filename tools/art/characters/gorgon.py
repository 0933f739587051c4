"""The gorgon: a marble bust who looks at you over her reading glasses. Her snakes have seen it all."""

from tools.art.characters._beasts import goggle, spots
from tools.art.characters._props import scatter, tile
from tools.art.curves import box, oval, polygon, tube
from tools.art.faces import brows, eyes, mouth, pair
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    contact_shadow,
    darker,
    flat,
    gem,
    glow,
    group,
    light,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

MARBLE = "#eee8ee"
VEIN = "#a49cc0"
COLUMN = "#d2c6c8"
JADES = ("#3fae7c", "#7cc85c", "#2f9690")
GAZE = "#a6ff7a"
PLUM = "#a8386c"


def snake(spine: str, colour: str, pose: Pose) -> str:
    end = wrist(spine)
    leftward = abs(end.turn) > 90
    hiss = line("M34,6 L52,8 L60,2 M52,8 L59,15", "#ff5a74", 3.4) if pose is not Pose.IDLE else ""
    face = group(
        hiss,
        part("-12,0 -2,-17 20,-15 38,-2 34,12 6,16", colour, brush("8,8 22,7 38,5", INK, 3), depth=5, drop=2),
        place(10, -9, goggle(pose, GOLD, darker(colour, 0.15), 0.55), scale=0.52),
    )
    return part(
        tube(spine, 28, 22, 20), colour, line(spine, lighter(colour, 0.6), 7, dash="1 13"), depth=6
    ) + place(end.x, end.y, face, turn=end.turn + 180 * leftward, flip=leftward)


def snakes(pose: Pose) -> str:
    bored = (
        "-40,10 -80,40 -76,84 -112,96",
        "50,-20 92,-8 98,32 124,44",
        "-40,-20 -90,-30 -112,6 -146,12",
        "30,-50 70,-84 104,-60 134,-62",
        "-30,-50 -62,-90 -104,-72 -134,-80",
        "10,-56 34,-100 30,-132 66,-142",
        "-10,-56 -22,-100 -20,-134 -56,-138",
    )
    roused = (
        "-40,10 -90,20 -112,-10 -146,-14",
        "50,-20 90,-40 112,-64 142,-62",
        "-40,-20 -90,-50 -100,-90 -132,-104",
        "30,-50 66,-80 76,-116 114,-122",
        "-30,-50 -56,-86 -58,-120 -90,-136",
        "10,-56 30,-96 32,-134 68,-148",
        "-10,-56 -12,-100 -8,-132 -34,-150",
    )
    limp = (
        "-30,30 -56,76 -96,96",
        "50,-20 96,-10 116,20 140,16",
        "-40,-10 -86,-20 -120,10",
        "30,-50 66,-84 104,-70",
        "-30,-40 -70,-70 -110,-60",
        "0,-56 -4,-100 -40,-112",
    )
    spines = pose.pick(bored, roused, roused[::-1], limp)
    return "".join(snake(spine, JADES[index % 3], pose) for index, spine in enumerate(spines))


def glasses() -> str:
    lens = "-22,0! 22,0! 14,17 -14,17"
    frame = flat(lens, "#bfe8ff", 0.5) + line(f"{lens} -22,0", INK, 7) + line(f"{lens} -22,0", PLUM, 3.8)
    chain = "-28,2 -46,50 -60,56 -56,0"
    return (
        line(chain, INK, 7, dash="0.1 7")
        + line(chain, GOLD, 4.6, dash="0.1 7")
        + line("14,2 28,2", INK, 4)
        + pair(frame, -6, 44)
    )


def head(pose: Pose) -> str:
    crack = (
        line("M-20,-44 L-28,-26 L-40,-22 M-30,30 L-18,44 L-24,60", INK, 2.6)
        if pose in (Pose.HURT, Pose.DEFEATED)
        else ""
    )
    return group(
        snakes(pose),
        part(oval(-2, -22, 66, 54), JADES[2]),
        part(
            "-50,0 -42,-42 10,-56 56,-40 62,6 54,46 22,76 -26,56",
            MARBLE,
            brush("-44,20 -30,30 -28,50|-20,30 -6,40 -4,52", VEIN, 3),
            crack,
            depth=11,
            rim=WHITE,
        ),
        part(
            tube("-52,-24 -30,-48 14,-56 56,-42", 15),
            GOLD,
            line("-52,-24 -30,-48 14,-56 56,-42", darker(GOLD), 6, dash="5 6", cap="butt"),
        ),
        place(
            0,
            -4,
            eyes(
                pose,
                "#48c040",
                lid=0.75,
                lashes=True,
                scale=1.15,
                sclera=GAZE if pose is Pose.CAST else WHITE,
                near=-6,
                far=42,
            ),
        ),
        brows(pose, darker(VEIN), 5, 14, -26),
        part("22,-4! 40,30! 28,35 18,31", MARBLE, ink=1.6, depth=4, drop=3),
        place(20, 51, mouth(pose, VEIN, smile=-0.9), scale=0.85),
        pose.pick(Joint(0, 9), Joint(0, 18), Joint(10, 0, -18), Joint(0, 16, 12))(glasses()),
    )


def bust() -> str:
    """Standing on the origin."""
    return group(
        part("-50,0! -44,-14 -24,-22! -24,-44! 24,-44! 24,-22! 44,-14 50,0!", COLUMN),
        part(
            "-22,-180! 26,-180! 32,-136 92,-120 108,-84! 60,-44 0,-32 -64,-44 -112,-84! -94,-122 -28,-136",
            MARBLE,
            brush("0,-124 26,-118 56,-120", VEIN, 4),
            rim=WHITE,
        ),
        part(
            "-96,-126! -62,-134! -10,-98 104,-94! 64,-44 0,-30 -66,-42 -114,-84!",
            lighter(VEIN, 0.5),
            brush(
                "-76,-116 -24,-80 76,-76|-82,-110 -44,-66 40,-50|-88,-108 -84,-76 -54,-50",
                darker(VEIN, 0.2),
                6,
            ),
            depth=10,
        ),
        gem(-78, -118, 9, JADES[0]),
    )


def column() -> str:
    """Standing on the origin."""
    flutes = (line(f"{x},-104 {x},-38", darker(COLUMN, 0.3), 9) for x in range(-48, 60, 24))
    scroll = part(oval(0, 0, 23), MARBLE, line("0,0 6,-4 4,8 -10,4 -8,-12 10,-14 18,0", darker(VEIN), 3))
    return group(
        part(box(-66, -124, 132, 104), COLUMN, *flutes, line("M30,-24 L20,-50 L34,-66 L28,-84", INK, 2.4)),
        part(tube("-72,-26 72,-26", 18), MARBLE),
        part(box(-96, -20, 192, 20), COLUMN),
        part(box(-84, -142, 168, 28), MARBLE, spots("-36,-126,6 -12,-126,6 12,-126,6 36,-126,6", GOLD)),
        place(-80, -120, scroll, flip=True),
        place(80, -120, scroll),
    )


def glare() -> str:
    beam = brush("410,262 490,290 570,326|352,252 460,300 566,346", GAZE, 20, 0.7)
    return (
        light(beam)
        + glow(344, 248, 36, GAZE)
        + glow(396, 256, 30, GAZE)
        + glow(570, 336, 66, GAZE)
        + place(572, 336, tile("O", "#a8a8b8"), turn=14, scale=1.4)
    )


def draw(pose: Pose) -> str:
    stand = pose.pick(Joint(310, 610), Joint(300, 610), Joint(316, 604, -7), Joint(140, 610))
    chest = pose.pick(Joint(310, 468), Joint(300, 472, 10), Joint(300, 462, -12), Joint(140, 468, -4, 0.9))
    face = pose.pick(
        chest.child(2, -230, -3, 1.2),
        chest.child(6, -224, -3, 1.16),
        chest.child(0, -220, 2, 1.1),
        Joint(430, 530, 20, 1.05),
    )
    chips = [part(polygon("-12,-8 6,-14 14,4 -4,12"), MARBLE, ink=2)] * 3
    return group(
        contact_shadow(pose.pick(310, 300, 300, 310), 610, pose.pick(140, 140, 140, 260)),
        stand(column()),
        chest(bust()),
        face(head(pose)),
        pose.pick(
            "",
            glare(),
            impact(400, 360) + scatter("470,280,0 500,440,50 130,420,20", chips),
            dizzy(440, 360) + scatter("262,600,0 290,604,50 540,604,20", chips),
        ),
    )


CHARACTER = Character(draw, portrait=(312, 206, 320))
