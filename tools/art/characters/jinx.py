"""Jinx: a small goblin jester with enormous ears, who juggles blank tiles."""

from itertools import cycle, pairwise

from tools.art.characters._props import scatter, tile
from tools.art.curves import along, oval, points, polygon, spell, tube
from tools.art.faces import blush, brows, eyes, mouth
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    clip,
    contact_shadow,
    darker,
    flat,
    glow,
    group,
    light,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, boot, dizzy, hand_on, impact, limb

SKIN = "#93d64f"
SKIN_SHADE = "#2f8f8a"
ROSE = "#ee3585"
VIOLET = "#7a45e0"
LEMON = "#ffd83d"
HAIR = "#ff7a2e"
MAGIC = "#ff7ae0"


def bell(x: float, y: float, radius: float = 11) -> str:
    slot = line(f"{x - radius},{y} {x + radius},{y}", "#a85a1c", 2) + line(
        f"{x},{y + 4} {x},{y + radius}", INK, 3
    )
    return part(oval(x, y, radius), GOLD, slot, flat(oval(x + 3, y - 5, 2.5), WHITE), ink=2)


def hat(pose: Pose) -> str:
    horns = pose.pick(
        ("-4,-10 -4,-62 14,-94 40,-96", "24,-6 58,-46 92,-50 108,-24", "-26,-6 -60,-50 -98,-56 -118,-28"),
        ("-4,-10 -12,-60 -36,-90 -68,-94", "24,-6 44,-52 40,-86 16,-104", "-26,-6 -66,-40 -106,-42 -138,-56"),
        ("-4,-10 0,-62 20,-92 48,-104", "24,-6 60,-40 94,-50 122,-66", "-26,-6 -56,-50 -64,-84 -46,-108"),
        ("-4,-10 -4,-52 24,-68 46,-50", "24,-6 60,-30 90,-16 98,16", "-26,-6 -60,-34 -94,-24 -106,8"),
    )
    drawn = []
    for horn, colour in zip(horns, (LEMON, VIOLET, ROSE), strict=True):
        tip = points(horn)[-1]
        drawn += [
            part(tube(horn, 54, 42, 22, 5), colour, line(horn, WHITE, 7, 0.75, dash="0.1 22"), depth=10),
            bell(tip.real, tip.imag + 4),
        ]
    band = "-56,14! -54,-8! 0,-18 54,-12! 58,8! 0,2"
    return group(*drawn, part(band, WHITE, line("-54,3 0,-8 56,-2", ROSE, 8, dash="0.1 15"), depth=5, drop=6))


def ear(pose: Pose) -> str:
    inner = flat("-6,0! -40,-16 -74,-22! -48,6 -18,16", "#f08a8a")
    shape = "4,-16! -40,-28 -96,-32! -72,0! -62,-2! -60,10! -30,28 4,22!"
    ring = line(oval(-34, 31, 8), INK, 7) + line(oval(-34, 31, 8), GOLD, 3.5)
    return place(
        0, 0, ring, part(shape, SKIN, inner, shade=SKIN_SHADE, depth=7), turn=pose.pick(0, 14, -14, -34)
    )


def grin(pose: Pose) -> str:
    if pose is not Pose.IDLE:
        return place(16, 36, mouth(pose, fangs=True), scale=1.15)
    shape = "-20,23! 14,32 48,24! 36,44 12,51 -10,42"
    teeth = flat(polygon("-22,18 50,18 48,30 38,38 32,34 4,36 -4,42 -10,32"), WHITE)
    return group(
        clip(shape, flat(shape, "#54122e"), flat(oval(14, 52, 15, 9), "#ee6a7c"), teeth),
        line(f"{shape} -20,23", INK, 2.8),
        brush("-26,26 -22,21 -16,19", INK, 3),
    )


def head(pose: Pose) -> str:
    paint = flat(polygon("-12,10 -6,8 -2,12 -8,24"), VIOLET, 0.9)
    return group(
        place(46, 2, ear(pose), flip=True, scale=0.8),
        part("-40,-30 -66,10 -82,46! -64,40! -66,66! -46,52! -34,68! 0,20", HAIR, depth=7),
        place(-50, 2, ear(pose)),
        part(
            "-58,-6 -42,-48 6,-60 48,-44 62,-4 58,32 20,62 -34,46",
            SKIN,
            blush(-28, 20, "#ff7a8a", 20),
            paint,
            line("-36,12 -28,16 -34,22", "#4f9a3a", 3, dash="0.1 7"),
            shade=SKIN_SHADE,
            depth=11,
        ),
        place(0, -5, eyes(pose, "#e5399a", lashes=True, scale=1.22, sclera="#fffbd0", near=-10, far=40)),
        place(-2, -6, brows(pose, darker(HAIR), 6, rest=12)),
        grin(pose),
        part(
            "17,4! 32,7 52,4! 42,19 24,23 14,17",
            SKIN,
            blush(44, 10, "#ff7a8a", 16),
            shade=SKIN_SHADE,
            ink=1.9,
            drop=3,
        ),
        part(
            "-56,-40! 50,-48! 58,-24! 40,-34! 26,-28! 16,-38! -4,-36! -30,-34 -40,-18! -48,-24! -58,-8!",
            HAIR,
            ink=2,
            depth=4,
        ),
    )


def tunic() -> str:
    diamonds = (
        flat(polygon(f"{x},{y - 17} {x + 11},{y} {x},{y + 17} {x - 11},{y}"), LEMON)
        for x in (-28, -6)
        for y in (-22, 12)
    )
    flaps = zip((58, -58, 30, -30, 0), (ROSE, VIOLET, VIOLET, ROSE, LEMON), strict=True)
    skirt = (
        place(
            -turn * 0.42,
            30,
            bell(0, 56, 7),
            part("-14,0! 14,0! 19,24 0,50! -19,24", colour, depth=6),
            turn=turn * 0.8,
        )
        for turn, colour in flaps
    )
    return group(
        *skirt,
        part(
            "-26,-48 26,-48 40,-14 32,36! -32,36! -40,-14",
            ROSE,
            *diamonds,
            flat(polygon("6,-60 50,-60 50,40 6,40"), VIOLET),
        ),
        beads("8,-20 8,14", 3, 4.5, WHITE),
        part(tube("-32,32 0,36 32,32", 11), "#4a2850", ink=2),
        part(oval(8, 36, 9), GOLD, ink=2),
    )


def ruff() -> str:
    pleats = ((-46, -46, 50), (46, -46, -50), (-28, -39, 28), (30, -39, -28), (-9, -35, 8), (11, -35, -8))
    return "".join(
        place(
            x, y, part(oval(0, 0, 12, 16), WHITE, brush("0,-8 0,10", "#a9a5dc", 3), ink=2, drop=3), turn=turn
        )
        for x, y, turn in pleats
    )


def leg(spine: str, turn: float, colour: str) -> str:
    ankle = points(spine)[-1]
    steps = pairwise(along(spine, 14))
    stripes = [flat(tube(spell(step), 30, rounded=False), WHITE) for step in list(steps)[::2]]
    hose = part(tube(spine, 24, 19, 16), colour, *stripes, depth=5)
    return hose + place(
        ankle.real, ankle.imag, place(0, 24, boot(colour, curl=28), bell(72, -42, 9), scale=0.72), turn=turn
    )


def juggling(pose: Pose) -> str:
    blanks = cycle(
        glow(0, 0, 46, MAGIC, 0.55) + tile(colour=colour) for colour in (WHITE, "#ffe4f6", "#efe6ff")
    )
    return pose.pick(
        light(brush("156,400 128,280 200,160 320,116 440,160 510,280 484,400", MAGIC, 5, 0.55))
        + scatter("150,400,-14 148,218,24 320,116,-18 492,218,40 490,396,12", blanks),
        light(brush("440,400 500,330 560,290|450,450 510,490 560,500", MAGIC, 7, 0.7))
        + burst(532, 420, 80, MAGIC)
        + scatter("580,290,24 584,508,-20 588,392,50", blanks, 0.95),
        impact(356, 470) + scatter("90,300,-24 440,200,30 500,320,-10 200,130,50", blanks),
        dizzy(350, 262) + scatter("110,594,0 560,594,6 150,600,-14 128,558,20", [tile(colour=WHITE)] * 4),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(318, 466, -3), Joint(330, 474, 20), Joint(296, 464, -22), Joint(306, 552, -10))
    face = chest.child(4, -118, pose.pick(6, -14, 0, 24), 1.18)
    far_arm = f"{chest.at(30, -28)} " + pose.pick(
        "400,464 444,446", "416,446 462,430", "366,420 410,400", "362,560 394,590"
    )
    near_arm = f"{chest.at(-32, -28)} " + pose.pick(
        "238,466 196,450", "256,446 212,428", "222,480 180,470", "244,556 216,578"
    )
    legs = pose.pick(
        (("388,528 374,562", 20), ("302,548 304,588", 0)),
        (("378,540 382,588", 0), ("262,548 216,556", 70)),
        (("376,510 420,520", -50), ("318,546 338,580", -20)),
        (("396,566 462,590", -70), ("360,594 414,598", -60)),
    )
    return group(
        contact_shadow(320, 610, pose.pick(105, 130, 100, 220)),
        limb(far_arm, VIOLET, 26, 19, 17, cuff=WHITE),
        hand_on(far_arm, pose.pick("claw", "open", "open", "limp"), SKIN, 0.9),
        *(
            leg(f"{chest.at(hip, 36)} {rest}", turn, colour)
            for (rest, turn), (hip, colour) in zip(legs, ((16, VIOLET), (-14, ROSE)), strict=True)
        ),
        chest(place(0, -14, tunic(), scale=0.85) if pose is Pose.DEFEATED else tunic()),
        limb(near_arm, ROSE, 26, 19, 17, cuff=WHITE),
        hand_on(near_arm, pose.pick("claw", "claw", "open", "limp"), SKIN, 0.9),
        chest(ruff()),
        face(head(pose)),
        face.child(0, pose.pick(-48, -48, -60, -44), -3)(hat(pose)),
        juggling(pose),
    )


CHARACTER = Character(draw, portrait=(320, 312, 290))
