"""A ringed planet in a top hat and tails, who holds up a burning hoop."""

from tools.art.characters._creatures import wire
from tools.art.characters._sky import booted_leg, gloved_arm, planet, pose_marks, round_face
from tools.art.curves import box, oval, points, polar, polygon, star, tube
from tools.art.faces import blush
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    contact_shadow,
    flame,
    flat,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose

GAS = "#f6c27a"
COAT = "#d8344a"
BLACK = "#3a2c58"


def rings(front: bool) -> str:
    halves = []
    for reach, colour in ((214, "#b890f0"), (192, "#ffe9b8"), (170, "#58d0d8")):
        rise = reach * 0.34 * (1 if front else -1)
        arc = f"M{-reach},0 C{-reach},{rise} {reach},{rise} {reach},0"
        halves.append(line(arc, INK, 17, cap="butt") + line(arc, colour, 12))
    return place(0, 44, *halves, turn=-9)


def hat() -> str:
    return part(
        "-52,0! -62,-100! 0,-108 62,-100! 52,0!",
        BLACK,
        flat(box(-70, -38, 140, 26), COAT),
        brush("38,-94 34,-46", WHITE, 7, 0.4),
        flat(star(12, -26, 19), GOLD),
    ) + part("-92,-14! -50,-6 50,-6 92,-14! 60,12 -60,12", BLACK)


def globe(pose: Pose) -> str:
    whisker = part("0,-4 24,-10 48,0 66,-12 62,-30! 80,-12 62,18 26,16 0,8", BLACK, depth=4, drop=2)
    coat = group(
        flat("-140,50! 0,66 140,30! 140,150! -140,150!", COAT),
        flat(polygon("-6,60 76,50 36,140"), WHITE),
        line("M-6,60 L36,140 L76,50", GOLD, 6),
    )
    return group(
        rings(front=False),
        part("-100,70! -30,120! -80,176 -160,204! -136,170! -176,168! -126,130", COAT, depth=10),
        part(
            oval(0, 0, 132, 136),
            GAS,
            brush("-130,-70 0,-82 120,-96|-140,0 -80,2 -30,-4", "#e08a50", 22),
            brush("-140,-36 -70,-36 -10,-46|-100,-104 0,-112 70,-122", "#fff0c8", 14),
            blush(-30, 10, radius=32),
            coat,
            shade="#b0587a",
        ),
        beads("-34,108 -12,124", 2, 6, GOLD),
        place(36, -46, round_face(pose, "#8a50d8", GAS, BLACK, 0.3), scale=1.35),
        *(place(42, -8, whisker, turn=pose.pick(0, -10, 16, 30) * side, flip=side < 0) for side in (1, -1)),
        part(oval(44, -18, 16, 13), "#f08a6a", depth=4),
        rings(front=True),
    )


def hoop(x: float, y: float) -> str:
    fires = (polar(54, angle) for angle in (-160, -125, -90, -55, -20))
    return place(
        x,
        y,
        *(flame(spot.real * 0.8, spot.imag, 46, turn=spot.real * 0.6) for spot in fires),
        wire(oval(0, 0, 44, 56), WHITE, 9),
        line(oval(0, 0, 44, 56), COAT, 9, dash="14 14", cap="butt"),
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return group(
            contact_shadow(320, 610, 250),
            booted_leg("340,566 440,580 500,580", WHITE, BLACK, 28, -70),
            place(300, 474, globe(pose), turn=8, scale=0.78),
            place(100, 596, hat(), scale=0.8),
            booted_leg("320,570 380,586 420,580", WHITE, BLACK, 28, -76),
            pose_marks(pose, GOLD, "0,0 0,0 310,320"),
        )
    body = pose.pick(Joint(290, 322), Joint(280, 326, 9), Joint(280, 330, -13), Joint(0, 0))
    far = pose.pick("400,290 476,290 512,240", "400,310 460,310 500,290", "380,280 450,240 470,190", "")
    near = pose.pick("180,300 120,280 100,226", "176,280 120,240 124,180", "180,330 116,310 84,270", "")
    held, raised = points(far)[-1], points(near)[-1]
    return group(
        contact_shadow(300, 610, 170),
        booted_leg(
            pose.pick("330,440 350,510 350,577", "330,440 380,500 390,577", "330,440 390,480 430,530", ""),
            WHITE,
            BLACK,
            30,
            pose.pick(0, 0, -40, 0),
        ),
        booted_leg("262,440 254,510 244,577", WHITE, BLACK, 30),
        hoop(held.real + 24, held.imag - 72),
        part(tube(f"{held.real + 10},{held.imag} {held.real + 20},{held.imag - 20}", 10), GOLD),
        gloved_arm(far, COAT, "fist", 28, GOLD),
        gloved_arm(near, COAT, "open", 28, GOLD),
        planet(raised.real - 10, raised.imag - 86, 22, "#58b8e8"),
        body(globe(pose), place(-12, pose.pick(-124, -124, -160, 0), hat(), turn=-9)),
        pose_marks(pose, "#ffa040", "566,390 470,420 0,0"),
    )


CHARACTER = Character(draw, portrait=(310, 250, 360))
