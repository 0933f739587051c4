"""A spider in mourning, with a veil, a handkerchief and a spool of binder's thread."""

from tools.art.characters._creatures import droplet, rounded_box, wire
from tools.art.characters._printing import hinged
from tools.art.characters._props import fringe, vane
from tools.art.curves import box, oval, points
from tools.art.faces import blush, eyes, mouth
from tools.art.kit import (
    INK,
    WHITE,
    beads,
    brush,
    burst,
    clip,
    contact_shadow,
    darker,
    flat,
    gem,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

SILK = "#5b3f8c"
FACE = "#cdb8ea"
LACE = "#efe4ff"


def abdomen() -> str:
    mark = flat("-34,-52! 34,-52! 7,-4! 34,44! -34,44! -7,-4!", "#f0425a")
    lace = line(oval(0, -4, 74, 78), LACE, 7, 0.8, dash="1 13") + line(oval(0, -4, 85, 89), LACE, 2, 0.7)
    return part(oval(0, 0, 122, 116), SILK, mark, lace, brush("30,-98 76,-74 100,-34", WHITE, 9, 0.5))


def head(pose: Pose) -> str:
    veil = "-66,-50! 84,-50! 82,-18! 50,-26 20,-18! -20,-22 -48,-6! -60,50 -92,84! -96,10"
    net = (line(f"{x},-60 {x + lean},90", INK, 1.2, 0.6) for x in range(-160, 170, 16) for lean in (-90, 90))
    return group(
        fringe("-48,52 0,76 52,56", 8, part(oval(0, 0, 16), LACE, ink=2), (0, 0), (1, 1)),
        part("-58,-10 -36,-54 20,-58 62,-26 66,20 30,62 -30,52", FACE),
        blush(-18, 28),
        place(0, 4, eyes(pose, "#d02f6a", 0.55, lashes=True, scale=1.25)),
        beads("-34,16 -26,30", 2, 4.5, "#d02f6a"),
        place(22, 42, mouth(pose, "#9a1f55", fangs=True, smile=-1)),
        place(-6, 30, droplet("#a8e4ff"), scale=0.8),
        flat(veil, SILK, 0.65) + clip(veil, *net),
        fringe("-24,-80 -20,-80", 3, vane(84, 26, "#3a2d60", "#9a7ae0"), (-160, -96), (1, 1)),
        part(
            "-40,-56! -36,-98 10,-106 52,-96 56,-56!", "#3a2d60", line("-44,-68 10,-64 60,-68", "#d02f6a", 12)
        ),
        part(oval(8, -52, 88, 13), "#3a2d60"),
        gem(-24, -72, 8, LACE),
    )


def handkerchief() -> str:
    shape = "0,0! 30,16 52,62! 26,60 10,88! -8,62 -34,58! -18,24"
    return part(shape, WHITE, line(shape, SILK, 8), brush("0,10 8,56|6,12 28,46", "#a898d0", 3), depth=6)


def spool() -> str:
    turns = (line(f"-20,{y} 20,{y + 4}", "#8a1f3a", 1.6) for y in range(-22, 22, 6))
    ends = (part(rounded_box(-28, y, 56, 10, 4), "#c98a48") for y in (-32, 22))
    return group(part(box(-19, -24, 38, 48), "#f0425a", *turns), *ends)


def draw(pose: Pose) -> str:
    rear = pose.pick(Joint(216, 330, -24), Joint(200, 300, -8), Joint(190, 370, -44), Joint(210, 494, -60))
    chest = pose.pick(Joint(350, 420), Joint(356, 400, 8), Joint(330, 430, -16), Joint(350, 556, 10))
    spread = "90,420 40,606|170,470 130,608|260,490 236,608|490,480 540,606|420,500 440,608"
    legs = pose.pick(
        spread,
        spread.replace("490,480 540,606", "500,460 590,500"),
        spread.replace("90,420 40,606", "110,500 30,540"),
        "120,560 30,604|190,570 100,608|500,570 600,604",
    )
    dabbing = chest.at(30, -10) + pose.pick(
        " 500,410 516,322", " 480,390 540,310", " 450,400 490,320", " 470,590 540,540"
    )
    tip = points(dabbing)[-1]
    jointed = [
        hinged(f"{chest.at(0, 20)} {leg}", darker(SILK, 0.1), 24, 18, 5, pin=LACE) for leg in legs.split("|")
    ]
    return group(
        contact_shadow(300, 610, 260),
        ""
        if pose is Pose.DEFEATED
        else wire(f"{rear.at(0, 0)} {rear.x},80", "#f0425a", 3) + place(rear.x, 76, spool(), turn=90),
        rear(abdomen()),
        *jointed,
        hinged(dabbing, SILK, 20, 16, 9, pin=LACE),
        chest(part(oval(0, 0, 66, 58), SILK), beads("-36,-10 10,28 52,-6", 8, 6, WHITE)),
        chest.child(36, -92, pose.pick(6, 0, -14, 18), 1.25)(head(pose)),
        place(tip.real, tip.imag - 8, handkerchief(), turn=pose.pick(-16, -80, -130, -30)),
        pose.pick("", burst(560, 220, 62, "#f0427a"), impact(440, 450), dizzy(420, 300)),
    )


CHARACTER = Character(draw, portrait=(392, 300, 290))
