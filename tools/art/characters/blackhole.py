"""A small black hole with a napkin tucked in, holding a knife and fork."""

from tools.art.characters._beasts import TONGUE, fangs, maw
from tools.art.characters._creatures import bushy_brows, goggles
from tools.art.characters._props import scatter, tile
from tools.art.characters._sky import gloved_arm, gold_star, planet, pose_marks, stardust
from tools.art.curves import oval, points, polar, spell, tube
from tools.art.kit import WHITE, brush, contact_shadow, flat, glow, group, line, part, place
from tools.art.rig import Character, Joint, Pose

VOID = "#2c1c54"
FLARES = ("#ff8a3c", "#e04c9c")
STEEL = "#d0dcf0"


def whirl() -> str:
    arms = []
    for index in range(8):
        spine = spell(polar(104 + step * 22, index * 45 + step * 21) for step in range(6))
        colour = FLARES[index % 2]
        arms.append(part(tube(spine, 60, 52, 30, 2), colour, brush(spine, "#ffe9a0", 13), depth=7, drop=3))
    return group(glow(0, 0, 250, FLARES[1], 0.5), *arms)


def napkin() -> str:
    checks = (
        line(f"M{step},80 L{step},220 M-80,{150 + step} L90,{150 + step}", "#e0404c", 12, 0.55)
        for step in range(-60, 90, 26)
    )
    return part("-62,96! 10,116 78,94! 56,160 12,206! -36,160", WHITE, *checks, depth=8)


def head(pose: Pose) -> str:
    gape = pose.pick(
        "-50,18! 26,30 98,12! 76,70 24,90 -26,70",
        "-54,14! 26,14 102,6! 84,78 24,106 -32,78",
        "-30,60 -10,36 30,44 72,32 84,58 30,70",
        "0,66 14,40 44,40 56,66 28,72",
    )
    teeth = fangs("-34,18 26,24 84,12", 6, 26, 18) if pose in (Pose.IDLE, Pose.CAST) else ""
    return group(
        napkin(),
        part(oval(0, 0, 130), "#ffe9a0", depth=4),
        part(
            oval(0, 0, 121), VOID, stardust(120, 30), brush("-92,-40 -66,-80 -24,-100", "#8a70e0", 9), drop=0
        ),
        maw(gape, flat(oval(20, 96, 42, 32), TONGUE), teeth),
        line(f"{gape} {gape.split(maxsplit=1)[0]}", "#b070e0", 3.4),
        place(
            0,
            -32,
            goggles(pose, "#ff8a3c", "#6a4cc0", 0.05, 42),
            bushy_brows(pose, "#b8a0ff", -8, 42, 8),
            scale=1.35,
        ),
    )


def fork() -> str:
    tines = [tube(f"{x * 0.7},-70 {x},-90 {x},-128", 9, 8, 4) for x in (-17, 0, 17)]
    return part([tube("0,40 0,-70", 16, 9), oval(0, -72, 17, 12), *tines], STEEL, depth=3) + planet(
        0, -136, 27, "#5cc878"
    )


def knife() -> str:
    return part("-8,-26! -8,-146! 14,-116 18,-60 8,-26!", STEEL, depth=5) + part(
        tube("0,38 0,-24", 17), "#94512f"
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return group(
            contact_shadow(320, 610, 250),
            place(310, 500, whirl(), scale=0.52),
            place(310, 486, head(pose), turn=-18, scale=0.62),
            place(480, 586, knife(), turn=84),
            planet(130, 574, 36, "#5cc878"),
            scatter("200,590,-10 60,588,12 420,590,8", map(tile, "OAT")),
            gold_star(520, 530, 20),
            pose_marks(pose, FLARES[0], "0,0 0,0 300,350"),
        )
    body = pose.pick(Joint(316, 340), Joint(300, 330, 8, 1.08), Joint(296, 330, -18, 0.86), Joint(0, 0))
    far, near = pose.pick(
        "420,400 490,450 536,430|220,400 150,456 104,440",
        "420,400 480,440 510,430|200,380 130,390 104,350",
        "390,360 470,380 520,340|220,400 160,450 120,450",
        "|",
    ).split("|")
    right, left = points(far)[-1], points(near)[-1]
    return group(
        contact_shadow(316, 610, 140),
        body(place(0, 0, whirl(), turn=pose.pick(0, 20, 40, 0))),
        place(right.real + 20, right.imag - 10, fork(), turn=pose.pick(6, 16, 10, 0)),
        place(left.real - 20, left.imag - 8, knife(), turn=-10),
        gloved_arm(far, "#6a4cc0", "fist"),
        gloved_arm(near, "#6a4cc0", "fist"),
        body(head(pose)),
        scatter("470,130,30 140,150,-24", map(tile, "OM"), 0.9),
        pose_marks(pose, FLARES[0], "560,190 450,460 0,0"),
    )


CHARACTER = Character(draw, portrait=(324, 350, 350))
