"""The amphisbaena: one serpent tied in an ampersand, and two heads that each think the other is the tail."""

from tools.art.characters._creatures import (
    IVORY,
    MAW,
    bushy_brows,
    fangs,
    goggles,
    rounded_box,
    stations,
    underbelly,
    wire,
)
from tools.art.curves import along, box, oval, polygon, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    burst,
    clip,
    contact_shadow,
    darker,
    flat,
    gem,
    group,
    light,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

FORE = "#f56f8e"
AFT = "#86c93e"
BELLY = "#ffe9b0"
FELT = "#3d3a6e"
MAGIC = "#ff9ae0"
GIRTH = (66, 72, 78, 80)


def half(spine: str, colour: str, other: str) -> str:
    """From a head to the middle, patterned in the colour of the other end."""
    diamond = flat(polygon("-19,-10 0,-30 19,-10 0,10"), darker(colour, 0.45)) + flat(
        polygon("-9,-10 0,-20 9,-10 0,0"), lighter(other)
    )
    return part(
        tube(spine, *GIRTH, rounded=False),
        colour,
        underbelly(spine, BELLY, *GIRTH, plates=36),
        *(joint(diamond) for joint in stations(spine, 16)),
        depth=13,
    )


def head(pose: Pose, colour: str, gape: float, lid: float, rest: float) -> str:
    jaw = Joint(-6, 14, gape)
    tongue = wire("30,0 84,-8 112,2 130,-12", "#ff4a5a", 5) + wire("112,2 132,10", "#ff4a5a", 4)
    return group(
        part(polygon(f"-6,0 96,4 {jaw.at(66, -14)} {jaw.at(92, 6)} -10,30"), MAW),
        jaw(tongue if gape > 20 else "", part("-34,-10! 40,2 100,-2 96,20 50,32 -6,36 -36,20", BELLY)),
        fangs("62,8 94,6", 2, 26, 14),
        part(
            "-50,4 -40,-38 6,-56 60,-44 104,-26 116,-4 100,12! 50,12 2,8! -12,30 -38,32",
            colour,
            flat(oval(94, -14, 4, 5), INK),
            *(flat(oval(x, y, 6), darker(colour, 0.4)) for x, y in ((-30, -8), (-14, -2), (-26, 12))),
            depth=9,
        ),
        place(
            16,
            -34,
            goggles(pose, GOLD, colour, lid, 38),
            bushy_brows(pose, darker(colour, 0.65), rest),
            scale=1.1,
        ),
    )


def top_hat() -> str:
    band = flat(box(-44, -24, 88, 16), GOLD)
    return part(
        "-30,0! -38,-70! 0,-76 38,-70! 30,0!", FELT, band, brush("20,-64 18,-30", WHITE, 5, 0.5)
    ) + part(tube("-52,-6 0,2 52,-6", 11), FELT)


def flat_cap() -> str:
    checks = (line(f"{x},-44 {x - 8},10", "#ffd9a0", 2.4, 0.7) for x in range(-36, 50, 16))
    return part("10,-8 64,0! 20,8", "#8a4e2a") + part(
        "-46,6! -50,-20 -14,-36 46,-16 44,0!", "#c47a3e", *checks, line("-50,-14 50,-14", "#ffd9a0", 2.4, 0.7)
    )


def draw(pose: Pose) -> str:
    # The ends meet at the top of the ampersand's loop, under a collar.
    upper_spine = pose.pick(
        "410,230 404,330 366,450 280,548 170,566 92,500 108,400 210,310 280,220 282,140 240,94 208,90",
        "446,300 410,360 360,470 270,556 160,572 90,516 124,420 250,320 356,220 384,130 350,76 318,68",
        "420,190 430,310 380,450 290,548 180,566 100,510 110,420 196,340 230,250 206,186 166,162 136,160",
        "430,456 370,470 320,540 230,572 130,568 80,520 130,470 220,460 260,420 222,378 188,376",
    )
    lower_spine = pose.pick(
        "462,530 390,548 310,460 226,344 150,240 140,144 180,94 212,90",
        "452,530 384,540 310,450 252,330 222,210 236,116 288,70 322,68",
        "470,550 390,540 300,460 200,380 100,310 70,226 108,166 140,160",
        "450,570 370,568 290,530 200,490 140,450 134,410 164,380 192,376",
    )
    upper = pose.pick(
        Joint(418, 226, 22, 1.2),
        Joint(456, 288, 0, 1.15),
        Joint(424, 176, -26, 1.15),
        Joint(440, 450, 10, 1.05),
    )
    lower = pose.pick(
        Joint(466, 520, -34, 1.15),
        Joint(464, 524, -14, 1.12),
        Joint(480, 536, -12, 1.1),
        Joint(470, 566, 0, 1.05),
    )
    under = half(lower_spine, AFT, FORE)
    crossing = along(lower_spine, 20)[pose.pick(4, 4, 4, 5)]
    collar = wrist(upper_spine)(part(rounded_box(-11, -46, 22, 92), GOLD), gem(0, 0, 9, "#3fb6f0"))
    monocle = wire(oval(16, -33, 27), GOLD, 4) + line("-8,-20 -22,16 -8,44", GOLD, 3, dash="1 5")
    return group(
        contact_shadow(300, 610, 250),
        under,
        half(upper_spine, FORE, AFT),
        clip(oval(crossing.real, crossing.imag, 112), under),
        collar,
        upper(
            head(pose, FORE, pose.pick(24, 38, 26, 4), 0.45, -12),
            monocle,
            place(
                *pose.pick((-16, -64), (6, -70), (-40, -76), (-44, -44)),
                top_hat(),
                turn=pose.pick(-20, 6, -16, -56),
            ),
        ),
        lower(head(pose, AFT, pose.pick(30, 36, 18, 4), 0.2, 24), place(-16, -60, flat_cap(), turn=-24)),
        pose.pick(
            light(brush("570,372 596,358|566,388 604,388|540,376 548,356", IVORY, 6)),
            burst(582, 400, 52, MAGIC),
            impact(490, 340),
            dizzy(490, 330),
        ),
    )


CHARACTER = Character(draw, portrait=(452, 216, 300))
