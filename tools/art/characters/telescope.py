"""A nosy brass telescope that walks on its tripod, with an eye for a lens and its cap on a string."""

from tools.art.characters._creatures import goggle, rounded_box, wire
from tools.art.characters._sky import BRASS, WALNUT, brass, cog, constellation, pose_marks
from tools.art.curves import oval, points, star, tube
from tools.art.faces import brow_tilt, mouth
from tools.art.kit import GOLD, WHITE, beads, brush, contact_shadow, darker, flat, group, line, part, place
from tools.art.rig import Character, Joint, Pose, boot

ENAMEL = "#2f62b8"
SCARF = "#e0524a"


def barrel(pose: Pose) -> str:
    brow = part(
        "-56,10! -40,-12! -34,-4! -14,-24! -8,-12! 16,-26! 18,-12! 50,-14! 40,10 -6,8", "#f0ecfa", depth=6
    )
    return group(
        brass(rounded_box(-226, -17, 60, 34, 4), tint=0.15),
        part(rounded_box(-238, -25, 18, 50, 6), "#4a3550"),
        brass(rounded_box(-176, -32, 80, 64, 5), brush("-170,-18 -106,-18", WHITE, 7, 0.8)),
        brass(rounded_box(-182, -37, 14, 74, 5)),
        wire("M-60,-50 L-60,-84 M0,-56 L0,-84", BRASS, 6),
        brass([rounded_box(-86, -98, 100, 20, 4), rounded_box(4, -103, 22, 30, 4)]),
        part(
            "-104,-48! 100,-70! 100,70! -104,48!",
            ENAMEL,
            brush("-94,-36 0,-46 84,-54", WHITE, 8, 0.5),
            constellation("-76,10 -50,-14 -24,4 4,-22", 8),
        ),
        place(36, 26, mouth(pose, smile=-1), scale=1.5),
        brass(rounded_box(-114, -54, 20, 108, 6)),
        brass(rounded_box(76, -80, 60, 160, 10)),
        beads("88,-62 88,62", 6, 3.4, GOLD),
        brass(oval(140, 0, 60, 84)),
        place(144, 0, f'<g transform="scale(2.5 3.3)">{goggle(pose, "#38c8a8", "#7fb0e8", 0.26)}</g>'),
        place(136, -92, brow, turn=brow_tilt(pose, 6), scale=1.15),
    )


def lens_cap(x: float, y: float) -> str:
    return part(oval(x, y, 36, 42), "#5a3c68", line(oval(x, y, 27, 33), GOLD, 3), flat(star(x, y, 17), GOLD))


def leg(spine: str, tint: float = 0) -> str:
    _, knee, ankle = points(spine)
    grain = brush(spine, darker(WALNUT, 0.6), 3)
    return group(
        part(tube(spine, 30, 24, 15), darker(WALNUT, tint), grain, depth=6),
        brass(
            oval(knee.real, knee.imag, 17), flat(oval(knee.real, knee.imag, 5), darker(BRASS, 0.7)), tint=tint
        ),
        place(ankle.real, ankle.imag + 28, boot(darker(BRASS, tint), 10), scale=0.9),
    )


def scarf() -> str:
    stripes = line("M-40,-30 L-30,60 M-78,-20 L-64,70 M-116,0 L-100,80", "#ffe9b8", 14)
    return part(tube("0,0 -50,24 -96,24 -140,54", 28, 32, 40, rounded=False), SCARF, stripes, depth=7) + part(
        tube("-34,-2 0,6 34,-2", 34), SCARF, line("M-14,-20 L-18,30 M20,-20 L16,30", "#ffe9b8", 12), depth=7
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return group(
            contact_shadow(320, 610, 260),
            leg("280,540 220,400! 120,440", 0.3),
            leg("290,540 310,400! 240,330", 0.15),
            place(340, 530, barrel(pose), turn=-2, scale=0.95),
            place(240, 560, scarf(), scale=0.8),
            lens_cap(574, 570),
            pose_marks(pose, WHITE, "0,0 0,0 480,370"),
        )
    hub = pose.pick(Joint(296, 330), Joint(290, 350, 6), Joint(280, 330, -10), Joint(0, 0))
    body = hub.child(10, -104, pose.pick(-16, 0, -24, 0))
    hook = body.spot(100, 76)
    top = hub.at(0, 10)
    swing = pose.pick(20, -30, 90, 0)
    return group(
        contact_shadow(300, 610, 190),
        leg(f"{top} 316,460! 286,572", 0.35),
        leg(f"{top} {pose.pick('392,440! 410,584', '410,440! 450,584', '390,400! 450,500', '')}"),
        leg(f"{top} 206,450! 150,584"),
        hub(cog(0, -40, 48), scarf()),
        wire(f"{body.at(100, 76)} {hook.real + swing:.0f},{hook.imag + 70:.0f}", "#ffe9b8", 2.5),
        lens_cap(hook.real + swing, hook.imag + 100),
        body(barrel(pose)),
        pose_marks(pose, "#7fe8ff", "570,280 510,190 0,0"),
    )


CHARACTER = Character(draw, portrait=(384, 186, 290))
