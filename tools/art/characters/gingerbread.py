"""A gingerbread man on the run, with one bite gone and a sack of other people's sweets."""

from tools.art.characters._beasts import spots
from tools.art.characters._creatures import stations
from tools.art.characters._kitchen import CHERRY, CREAM, features
from tools.art.characters._props import scatter, tile
from tools.art.curves import oval, polygon, tube
from tools.art.kit import (
    GOLD,
    WHITE,
    brush,
    burst,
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

DOUGH = "#cf8340"
MASK = "#3a2c58"
SWEETS = (CHERRY, "#58c860", "#b866e0")


def sack() -> str:
    stripes = (line(f"-100,{y} 0,{y + 12} 90,{y}", "#f08aa4", 13) for y in range(-50, 90, 30))
    cane = "-6,-50 -26,-120 -50,-134 -64,-112"
    return group(
        part(tube(cane, 17), WHITE, line(cane, CHERRY, 20, dash="10 11", cap="butt"), depth=4),
        place(20, -80, tile("U"), turn=14, scale=1.2),
        part("-36,-62! 0,-54 50,-66! 44,-36! 74,20 44,76 -40,76 -78,20 -32,-34!", CREAM, *stripes),
        part(tube("-36,-36 4,-28 48,-38", 10), GOLD, ink=2),
    )


def head(pose: Pose) -> str:
    bitten = (
        "-88,10 -84,-24! -62,-24 -54,-42! -36,-50 -34,-68! -20,-72 -14,-86! 54,-68 90,0 60,66 0,84 -60,64"
    )
    return group(
        part(polygon("-80,-6 -136,-30 -120,0 -140,26"), MASK, depth=4),
        part(
            bitten,
            DOUGH,
            line("-84,-24 -62,-24 -54,-42 -36,-50 -34,-68 -14,-86", "#f2c584", 16),
            flat("-96,-16! 10,-34 96,-34! 96,12! 10,18 -96,12!", MASK),
            spots("-52,40,3 -38,56,3 -60,28,2", darker(DOUGH)),
            line("4,-72 18,-62 32,-68 44,-54 60,-54", WHITE, 7),
        ),
        place(20, -8, features(pose, "#58c860", MASK, WHITE, 0.25, 12), scale=1.05),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(330, 410, 14), Joint(310, 400, -4), Joint(300, 410, -22), Joint(290, 548, -78, 0.92)
    )
    limbs = pose.pick(
        "20,-66 90,-36 146,-86|-20,-66 -84,-50 -104,-96|14,46 104,62 126,140|-14,46 -44,130 -128,140",
        "20,-66 100,-84 176,-90|-20,-66 -84,-50 -104,-96|14,46 62,106 72,182|-14,46 -64,106 -104,170",
        "20,-66 90,-76 130,-136|-20,-66 -90,-70 -130,-120|14,46 84,86 140,100|-14,46 -40,110 -62,166",
        "20,-66 90,-70 140,-50|-20,-66 -30,-20 -30,10|14,46 70,110 60,190|-14,46 4,120 16,200",
    ).split("|")
    icing = (
        stations(spine, 8)[-2](line("M0,-30 L8,-20 L-2,-10 L8,0 L-2,10 L8,20 L0,30", WHITE, 6))
        for spine in limbs
    )
    crumb = part(polygon("-9,-6 6,-9 10,5 -4,9"), DOUGH, ink=1.8)
    return group(
        contact_shadow(320, 610, 200),
        pose.pick(Joint(176, 316, 24), Joint(140, 350, 20), Joint(140, 480, -14), Joint(530, 530, 10, 0.9))(
            sack()
        ),
        body(
            part(
                [oval(0, -8, 62, 90), *(tube(spine, 58, 54, 60) for spine in limbs)],
                DOUGH,
                *icing,
                spots("-34,10,3 -26,34,3 -40,-20,2.5", darker(DOUGH)),
                brush("44,-30 52,0 46,30", "#f2c584", 6),
                depth=13,
            ),
            *(gem(14, y, 10, colour, WHITE) for y, colour in zip((-44, -6, 32), SWEETS, strict=True)),
            place(6, -160, head(pose), turn=pose.pick(-10, 0, -6, 24)),
        ),
        pose.pick(
            scatter("120,590,0 84,570,40 56,596,70", [crumb] * 3),
            burst(560, 290, 62, GOLD),
            impact(420, 390) + scatter("470,200,0 510,250,40 500,150,70", [crumb] * 3),
            dizzy(150, 380),
        ),
    )


CHARACTER = Character(draw, portrait=(350, 280, 290))
