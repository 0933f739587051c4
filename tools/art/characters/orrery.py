"""A clockwork sun in a crown and ruff, on a cabinet of gears, with the planets on his arms."""

from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._sky import BRASS, WALNUT, brass, cog, constellation, planet, pose_marks, round_face
from tools.art.curves import oval, points, polygon, star, tube
from tools.art.faces import blush
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    contact_shadow,
    darker,
    gem,
    glow,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose

SUN = "#ffd24a"
FLARE = "#f8782c"
WORLDS = ((40, "#e89058"), (30, "#48a8e8"), (25, "#e0504c"), (34, "#8a70e0"), (20, "#6fd8a0"))


def crown() -> str:
    tips = "-50,-58 0,-72 50,-58"
    return group(
        part(oval(0, -26, 40, 30), "#c82c54"),
        brass(polygon("-42,0 -50,-56 -22,-28 0,-68 22,-28 50,-56 42,0"), line("-46,-10 46,-10", INK, 2)),
        beads(tips, 3, 7, WHITE),
        gem(0, -24, 7, "#48a8e8"),
    )


def head(pose: Pose) -> str:
    whisker = part(tube("0,0 26,6 50,0 58,-16 46,-20", 15, 17, 9, 4), "#c8501c", depth=3, drop=2)
    return group(
        glow(0, 0, 160, FLARE, pose.pick(0.6, 0.9, 0.4, 0)),
        place(0, 0, part(star(0, 0, 130, 12, 0.62), FLARE, depth=6), turn=15),
        brass(star(0, 0, 116, 12, 0.68)),
        part(oval(0, 0, 84), SUN, blush(-34, 22, radius=28), blush(66, 18), shade="#e0703c", depth=14),
        line(oval(0, 0, 77), darker(SUN, 0.4), 3.4, dash="0.1 15"),
        place(16, -14, round_face(pose, "#2c80d8", SUN, "#c8501c", 0.46, 1), scale=1.25),
        *(place(22, 22, whisker, turn=pose.pick(0, -10, 14, 34) * side, flip=side < 0) for side in (1, -1)),
        part(oval(24, 12, 13, 11), "#ffb040", depth=4),
    )


def cabinet() -> str:
    """It stands on the origin."""
    paw = brass(
        "-16,-44! 18,-44! 22,-22 40,-12 38,0! -14,0! -20,-18", line("M12,-12 L12,0 M26,-12 L26,0", INK, 2.4)
    )
    works = group(cog(-44, -84, 44, tint=0.2), cog(26, -104, 36, 8), cog(66, -62, 30, 8, 0.3))
    return group(
        place(104, 0, paw),
        place(-104, 0, paw, flip=True),
        wire("M-130,-92 L-172,-92 L-172,-130 L-200,-130", BRASS, 9),
        part(tube("-196,-130 -220,-130", 20), WALNUT),
        part(
            rounded_box(-134, -146, 268, 108),
            WALNUT,
            brush("-118,-130 -116,-56|116,-130 118,-60", INK, 3, 0.5),
        ),
        brass(rounded_box(-100, -134, 200, 86, 26)),
        part(rounded_box(-92, -127, 184, 72, 20), "#2c1c40", works, drop=0, depth=8),
        brass(rounded_box(-146, -46, 292, 16)),
        part(
            rounded_box(-152, -176, 304, 34),
            "#343c9c",
            constellation("-130,-154 -104,-166 -76,-154", 6),
            constellation("-30,-164 0,-154 30,-164", 6),
            constellation("76,-154 104,-166 130,-156", 6),
        ),
        brass(rounded_box(-160, -184, 320, 12, 6)),
    )


def world_arm(spine: str, radius: float, colour: str) -> str:
    _, elbow, end = points(spine)
    return group(
        wire(f"M{spine}", BRASS, 10),
        line(f"M{spine}", WHITE, 2, 0.6),
        cog(elbow.real, elbow.imag, 19, 8),
        brass(oval(end.real, end.imag, 18, 8)),
        planet(end.real, end.imag - radius, radius, colour),
    )


def draw(pose: Pose) -> str:
    face = pose.pick(Joint(320, 216), Joint(344, 220, 10), Joint(286, 226, -18), Joint(356, 372, 32, 0.9))
    arms = pose.pick(
        "320,400 76,380 70,290|320,380 560,370 570,280|320,356 160,330 140,190|320,350 490,320 506,170|"
        "320,410 500,420 540,450",
        "320,400 90,330 70,210|320,380 500,380 574,400|320,356 180,280 170,130|320,350 480,290 520,140|"
        "320,410 500,430 560,500",
        "320,400 110,410 60,370|320,380 500,330 570,340|320,356 130,300 80,220|320,350 450,270 460,130|"
        "320,410 500,440 560,480",
        "320,410 130,440 66,604|320,410 530,440 580,604|320,400 200,350 130,390|320,410 490,470 510,604|"
        "320,410 220,400 190,330",
    ).split("|")
    return group(
        contact_shadow(320, 610, 210),
        *(world_arm(spine, *world) for spine, world in zip(arms, WORLDS, strict=True)),
        brass(tube(f"320,430 320,370 {face.at(0, 40)}", 40, 30)),
        *(
            brass(
                rounded_box(320 - half, y, 2 * half, 20),
                line(f"250,{y + 10} 390,{y + 10}", darker(GOLD, 0.6), 12, dash="3 8", cap="butt"),
            )
            for half, y in ((66, 406), (52, 380), (40, 354))
        ),
        place(320, 612, cabinet()),
        face(
            head(pose), place(-10, pose.pick(-88, -88, -118, -92), crown(), turn=pose.pick(-8, -8, -20, 20))
        ),
        pose_marks(pose, FLARE, "560,250 430,250 300,230"),
    )


CHARACTER = Character(draw, portrait=(322, 196, 320))
