"""Three sardines who share one tin, and its key."""

from tools.art.characters._beasts import goggle, maw
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._kitchen import CHERRY, CREAM, STEEL, shine
from tools.art.characters._props import blade
from tools.art.curves import box, oval, polygon, star
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

BACK = "#4a86c8"
SILVER = "#d5e8f2"


def sailor_cap() -> str:
    return part(oval(0, -34, 10), CHERRY) + part(
        "-30,0! -42,-20 0,-30 42,-20 30,0!", WHITE, line("-34,-3 34,-3", "#2c3880", 12)
    )


def fish(pose: Pose, lid: float, hat: str = "") -> str:
    """Standing on the origin, with its head bent to the right."""
    rows = (f"{x - 9},{y} {x},{y + 8} {x + 9},{y}" for y in range(-150, 0, 24) for x in (-20, 0, 20))
    gape = pose.pick(7, 22, 15, 10)
    return group(
        part(
            "-40,-170! -84,-150 -78,-84! -40,-80!",
            darker(BACK, 0.1),
            brush("-44,-150 -76,-136|-44,-124 -74,-110", INK, 2.4),
        ),
        part(
            "-34,20! -48,-100 -44,-200 0,-262 60,-270 104,-238! 86,-196 50,-160 44,-90 34,20!",
            SILVER,
            flat("-60,30! -60,-290! 110,-290! 90,-248 30,-244 -6,-196 -12,-90 -10,30!", BACK),
            brush("|".join(rows), darker(BACK, 0.3), 3, 0.6),
            brush("-14,-214 4,-178 44,-166", INK, 4),
            shine("30,-140 30,-70", 8),
        ),
        maw(f"56,-204! 98,-228! 88,{gape - 214}"),
        place(36, -226, goggle(pose, GOLD, BACK, lid), scale=1.15),
        place(
            8, -156, part(blade(62, 30), BACK, brush("6,0 50,0", INK, 2.4)), turn=pose.pick(70, 10, -160, 90)
        ),
        place(14, -260, hat, turn=-20),
    )


def tin() -> str:
    emblem = (
        flat(blade(90, 34), BACK) + flat(polygon("8,0 -22,-16 -22,16"), BACK) + flat(oval(70, -3, 3), WHITE)
    )
    return group(
        wire("-206,-130 -206,-200", GOLD, 9),
        wire(f"{oval(-206, -224, 28, 22)}", GOLD, 9),
        part(
            rounded_box(-190, -124, 380, 120, 20),
            CHERRY,
            flat(box(-190, -104, 380, 7), GOLD),
            flat(box(-190, -32, 380, 7), GOLD),
            flat(oval(10, -64, 92, 40), CREAM),
            line(oval(10, -64, 92, 40), GOLD, 6),
            place(-24, -64, emblem),
            *(flat(star(x, -64, 16), GOLD) for x in (-126, 142)),
        ),
        *(part(rounded_box(-198, y, 396, 18, 9), STEEL, depth=5) for y in (-134, -18)),
        beads("-170,-9 170,-9", 9, 2, WHITE),
        part(
            oval(-200, -138, 38),
            STEEL,
            line("-200,-138 -190,-146 -186,-130 -208,-122 -218,-150 -186,-162 -172,-134", INK, 3),
        ),
    )


def draw(pose: Pose) -> str:
    base = pose.pick(Joint(330, 610), Joint(310, 606, 1), Joint(350, 584, -8), Joint(310, 610))
    crew = pose.pick(
        ((-100, -80, -12, 0.95), (-6, -110, -2, 1.15), (100, -70, 12, 0.9)),
        ((-110, -90, 6, 1.1), (-20, -100, 20, 1.15), (80, -80, 36, 0.85)),
        ((-90, -80, -26, 0.9), (0, -100, -12, 1.1), (110, -90, 4, 1)),
        ((-60, -40, -32, 0.75), (-30, -40, 22, 0.8), (70, -70, 62, 0.8)),
    )
    faces = (fish(pose, 0.55), fish(pose, 0.3, sailor_cap()), fish(pose, 0))
    return group(
        contact_shadow(320, 610, 240),
        *(base.child(*crew[index])(faces[index]) for index in (1, 0, 2)),
        base(tin()),
        pose.pick("", burst(570, 210, 58, "#9fe0ff"), impact(530, 400), dizzy(380, 320)),
    )


CHARACTER = Character(draw, portrait=(370, 310, 360))
