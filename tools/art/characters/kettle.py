"""A copper kettle on a gas ring, who cannot boil with everybody looking."""

from tools.art.characters._creatures import wire
from tools.art.characters._kitchen import COPPER, CREAM, features, shine, steam
from tools.art.characters._props import tile
from tools.art.curves import oval, tube
from tools.art.kit import GOLD, beads, brush, contact_shadow, darker, flame, flat, group, line, part, place
from tools.art.rig import Character, Joint, Pose, dizzy, impact

IRON = "#554a70"


def trivet(lit: bool) -> str:
    feet = ("220,540 186,566 196,596 168,602", "380,540 414,566 404,596 432,602", "300,540 300,602")
    flames = (flame(x, 536, 52, "#4f8cff", "#b8ecff", (x - 300) / 3) for x in range(210, 400, 30))
    return group(
        *(part(tube(foot, 24, 16, 18), IRON, depth=6) for foot in feet),
        *(flames if lit else ()),
        part(tube("190,538 300,546 410,538", 24), IRON, depth=7),
        beads("210,540 300,546 390,540", 6, 4, GOLD),
    )


def lid() -> str:
    return part(oval(0, -46, 17), IRON, shine("2,-56 10,-48", 5)) + part(
        "-74,4! -46,-24 0,-34 46,-24 74,4! 0,14", COPPER, line("-74,2 0,11 74,2", GOLD, 12), depth=9
    )


def pot(pose: Pose) -> str:
    hammered = (
        brush(f"{x - 8},{y} {x},{y + 5} {x + 8},{y}", darker(COPPER), 4, 0.7)
        for x, y in ((-110, -70), (-84, -96), (-78, -56), (-100, -124), (-66, -150), (-52, -76))
    )
    return group(
        wire("-92,-176 -120,-270 -60,-336 50,-336 108,-270 88,-176", GOLD, 11),
        part(tube("-62,-334 -4,-346 52,-334", 26, 38, 26), IRON, shine("-30,-350 30,-350", 5)),
        part(
            tube("110,-60 180,-86 200,-160 244,-200", 78, 50, 34, 28), COPPER, shine("190,-100 204,-150", 7)
        ),
        place(246, -202, part(oval(0, 0, 10, 22), GOLD, flat(oval(2, 0, 5, 14), IRON)), turn=-36),
        part(
            "-138,-8! -152,-80 -122,-160 -66,-204! 66,-204! 122,-160 152,-80 138,-8! 0,10",
            COPPER,
            *hammered,
            line("-150,-18 0,0 150,-18", darker(COPPER, 0.4), 26),
            shine("84,-176 118,-140 132,-96"),
        ),
        beads("-126,-18 0,-2 126,-18", 9, 5, GOLD),
        line("-60,-200 -140,-186 -178,-130", CREAM, 3),
        place(-182, -108, tile("T"), turn=12, scale=1.3),
        place(34, -124, features(pose, "#3fa8c8", COPPER, IRON, 0, -14, -1), scale=1.35),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(300, 504), Joint(270, 480, 16), Joint(312, 470, -18, 0.96), Joint(270, 560, 24, 0.9)
    )
    cover = pose.pick(body.child(0, -204), body.child(0, -252, -14), body.child(10, -250, 22), Joint(96, 596))
    return group(
        contact_shadow(300, 610, 200),
        "" if pose is Pose.DEFEATED else trivet(pose is not Pose.HURT),
        body(pot(pose)),
        cover(lid()),
        pose.pick(
            steam("560,274 576,240 560,196", 0.8),
            steam("580,330 584,286 570,228 556,156", 1.2),
            impact(490, 440),
            dizzy(350, 200),
        ),
    )


CHARACTER = Character(draw, portrait=(320, 370, 340))
