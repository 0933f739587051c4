"""The Head Chef: an octopus in whites, who rules from a stockpot and is too many cooks by himself."""

from tools.art.characters._beasts import fluffy, spots
from tools.art.characters._creatures import beside, rounded_box, wire
from tools.art.characters._kitchen import CHERRY, COPPER, OAK, STEEL, features, moustache, shine, spoon, steam
from tools.art.characters._props import tile
from tools.art.curves import along, oval, points, polygon, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    contact_shadow,
    darker,
    flame,
    flat,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

SKIN = "#a868d8"
SUCKER = "#ffc4d8"
IRON = "#463c60"


def tentacle(spine: str, held: str = "", turn: float = 0, flip: bool = False) -> str:
    cups = (
        part(oval(spot.real, spot.imag, 7 - i * 0.4), SUCKER, ink=1.2, drop=0)
        for i, spot in enumerate(along(beside(spine, 16, 11, 5), 10))
    )
    tip = points(spine)[-1]
    coil = part(tube("-14,10 14,4", 15), SKIN, depth=4) + part(tube("-13,-5 13,-11", 13), SKIN, depth=4)
    grip = place(tip.real, tip.imag, held, coil, turn=turn) if held else ""
    return place(0, 0, part(tube(spine, 52, 38, 26, 14), SKIN, *cups, depth=9), grip, flip=flip)


def cleaver() -> str:
    edge = flat(polygon("52,-140 74,-140 74,-30 52,-30"), WHITE)
    return part(tube("0,30 0,-40", 18), OAK) + part(
        rounded_box(-10, -136, 78, 100), STEEL, edge, spots("8,-118,7", INK), depth=9
    )


def whisk() -> str:
    loops = (wire(f"0,-40 {-half},-100 0,-136 {half},-100 0,-40", STEEL, 3) for half in (32, 14))
    return group(*loops, part(tube("0,30 0,-42", 17), CHERRY))


def skillet() -> str:
    return part([tube("-20,0 40,0", 14), "30,-14! 130,-14! 118,16! 42,16!"], IRON, depth=6) + place(
        80, -52, tile("A"), turn=20
    )


def toque() -> str:
    pleats = brush("-34,-6 -40,-60|-10,-4 -12,-66|14,-4 16,-66|38,-6 44,-60", darker(WHITE, 0.3), 4)
    crown = part(fluffy("-76,-76 -50,-116 10,-126 66,-110 78,-72 0,-56", 48), WHITE)
    return part("-56,0! -60,-70! 62,-70! 58,0! 0,8", WHITE, pleats, line("-60,-6 0,2 60,-6", GOLD, 8)) + crown


def head(pose: Pose) -> str:
    return group(
        part(
            "-64,70 -96,0 -76,-68 0,-92 76,-68 96,0 70,70 0,86",
            SKIN,
            spots("-62,-26,10 -46,-52,7 -72,4,6", darker(SKIN, 0.25)),
        ),
        place(
            16,
            -8,
            features(pose, GOLD, SKIN, INK, 0.3, 20, -1),
            place(4, 30, moustache("#2c2446")),
            scale=1.2,
        ),
    )


def stockpot() -> str:
    return group(
        *(
            wire(f"{side * 130},-110 {side * 170},-104 {side * 166},-70 {side * 130},-66", GOLD, 10)
            for side in (-1, 1)
        ),
        part(
            "-136,-136! 136,-136! 138,-40 110,-2! -110,-2! -138,-40",
            COPPER,
            shine("100,-112 104,-60 90,-24", 14),
            line("-140,-34 0,-24 140,-34", darker(COPPER), 4),
        ),
        part(tube("-140,-136 0,-128 140,-136", 22), GOLD, depth=6),
        beads("-116,-46 0,-38 116,-46", 9, 4, GOLD),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(320, 470), Joint(326, 466, 7), Joint(316, 476, -12), Joint(320, 560, 4, 0.9))
    face = body.child(4, -186, pose.pick(0, 2, -8, 22))
    upper, lower, turn = pose.pick(
        ("60,-70 150,-90 176,-140 196,-190", "70,-20 150,0 180,-30", 6),
        ("60,-70 120,-130 124,-200 146,-250", "70,-20 126,-20 150,-50", 14),
        ("60,-70 140,-70 190,-110 200,-160", "70,-20 130,10 170,20", -14),
        ("60,-70 160,-100 216,-50 226,10", "70,-60 150,-40 180,30", 20),
    )
    return group(
        contact_shadow(320, 610, 230),
        body(
            tentacle(upper, cleaver(), turn),
            tentacle(upper, whisk(), turn, flip=True),
            tentacle(lower, skillet()),
            tentacle(lower, place(0, 0, spoon(), scale=0.7), 50, flip=True),
            part(
                "-104,20! -96,-70 -50,-116 50,-116 96,-70 104,20!",
                WHITE,
                line("44,-110 52,-50 50,20", darker(WHITE), 3),
            ),
            *(beads(f"{x},-62 {x},-14", 3, 6, GOLD) for x in (-18, 30)),
            part(polygon("-60,-116 60,-116 16,-84 40,-62 4,-74 -22,-58 -12,-84"), CHERRY),
        ),
        face(head(pose)),
        place(
            320,
            610,
            stockpot(),
            tentacle("-70,-134 -90,-90 -60,-56 -34,-76"),
            tentacle("50,-132 40,-96 62,-66 84,-80"),
        ),
        pose.pick(
            face.child(-6, -70, -6),
            face.child(-8, -70, -10),
            face.child(-10, -88, -10),
            face.child(-20, -66, -34),
        )(toque()),
        pose.pick(
            steam("150,580 110,560 80,530", 0.8), flame(556, 450, 92), impact(420, 370), dizzy(460, 290)
        ),
    )


CHARACTER = Character(draw, portrait=(320, 250, 330))
