"""A striped jelly on a cake stand, trembling, with a spoon for a spear."""

from tools.art.characters._beasts import fluffy, spots
from tools.art.characters._kitchen import CREAM, STEEL, cherry, features, shine, spoon
from tools.art.curves import oval, tube
from tools.art.kit import (
    GOLD,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    group,
    light,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

RED = "#f4506c"
AMBER = "#ffb03c"
LIME = "#7fd850"
CHINA = "#dfe8fa"


def tier(half: int, height: int, colour: str) -> str:
    """One fluted layer, standing on the origin."""
    step = half // 3
    columns = range(step - half, half, step)
    flutes = [tube(f"{x},-14 {x * 0.88:.0f},{22 - height}", step * 1.3, step * 1.2) for x in columns]
    grooves = (f"{x + step // 2},4 {(x + step // 2) * 0.88:.0f},{14 - height}" for x in columns[:-1])
    gleams = (f"{x * 0.93 + 8:.0f},{-height // 2} {x * 0.88 + 8:.0f},{14 - height}" for x in columns)
    return part(
        flutes,
        colour,
        brush("|".join(grooves), darker(colour), 6, 0.55),
        shine("|".join(gleams), 8),
        spots(f"{-half // 2},-20,6 {16 - half // 2},-36,3 {half * 2 // 3},-16,4", WHITE, 0.5),
    )


def stand() -> str:
    foot = part(
        "-24,-90! 24,-90! 18,-50 40,-22 88,0! -88,0! -40,-22 -18,-50",
        CHINA,
        line("-90,-6 90,-6", "#4a6cd0", 7),
    )
    dish = part(
        "-200,-112! 200,-112! 160,-84 0,-76 -160,-84", CHINA, line("-200,-110 200,-110", GOLD, 9), depth=9
    )
    return foot + part(oval(0, -56, 30, 10), GOLD) + dish + beads("-150,-95 0,-90 150,-95", 11, 4, "#4a6cd0")


def draw(pose: Pose) -> str:
    base = pose.pick(Joint(300, 490), Joint(310, 488, 3), Joint(290, 486, -5), Joint(320, 590, 0, 1.05))
    middle = base.child(*pose.pick((4, -76, -3), (30, -82, 10), (-26, -80, -12), (50, -24, 8)))
    top = middle.child(*pose.pick((-2, -122, 5), (16, -124, 12), (-20, -126, -14), (-170, -10, -50)))
    crest = top.child(0, pose.pick(-76, -78, -106, -74))
    spear = pose.pick(
        Joint(500, 380, 8, 1.25), Joint(490, 380, 34), Joint(490, 300, 30), Joint(560, 560, 6, 0.9)
    )
    return group(
        contact_shadow(300, 610, 200),
        "" if pose is Pose.DEFEATED else place(300, 610, stand()),
        spear(spoon(STEEL)),
        part(
            [tube(f"{middle.at(90, -40)} {spear.at(0, 0)}", 36, 24), oval(spear.x, spear.y, 22)],
            AMBER,
            depth=7,
        ),
        base(tier(186, 96, LIME)),
        top(tier(96, 86, RED)),
        middle(
            tier(144, 132, AMBER),
            place(14, -72, features(pose, "#8a58d0", AMBER, "#a83c30", 0, -20, -1), scale=1.25),
        ),
        crest(part(fluffy("-50,0 -26,-30 0,-48 26,-30 50,0 0,8", 26), CREAM), place(2, -62, cherry())),
        pose.pick(
            light(
                brush("130,300 116,340 130,380|104,316 94,342 104,368|190,200 180,230 188,260", WHITE, 6, 0.7)
            ),
            burst(566, 460, 58, RED),
            impact(440, 410),
            dizzy(390, 380),
        ),
    )


CHARACTER = Character(draw, portrait=(304, 300, 340))
