"""The squirrel: a wild-eyed hoarder, mostly tail, with a tile in each cheek and no plans to stop."""

from tools.art.characters._beasts import TONGUE, goggle, maw, shaggy
from tools.art.characters._props import scatter, tile
from tools.art.curves import box, oval
from tools.art.faces import blush
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    contact_shadow,
    darker,
    flat,
    glow,
    group,
    light,
    lighter,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import Character, Joint, Pose, dizzy, hand_on, impact, limb

FUR = "#e8752e"
DARK = "#a8402c"
CREAM = "#ffebc8"
EYE = "#5fcf5a"
WARM = "#b04a6a"


def tail(pose: Pose) -> str:
    """Rooted on the origin."""
    outline = (
        "10,20 -70,0 -124,-70 -118,-160 -100,-226 -126,-246 -150,-222 -190,-240 "
        "-200,-310 -146,-380 -54,-388 20,-326 34,-230 6,-140 20,-60"
    )
    bristle = 0.95 if pose is Pose.HURT else 0.45
    return part(
        shaggy(outline, 36, bristle, 0.05 if pose is Pose.HURT else 0.3),
        FUR,
        flat(
            shaggy(
                (
                    "-20,0 -70,-70 -60,-170 -50,-250 -100,-300 -156,-276 "
                    "-150,-326 -70,-344 -8,-280 -16,-170 -20,-80"
                ),
                28,
                0.5,
                0.3,
            ),
            lighter(FUR, 0.5),
        ),
        brush(
            "-100,-226 -96,-262 -130,-278 -152,-256|-96,-60 -100,-110 -88,-160|-176,-290 -160,-336 -120,-360",
            DARK,
            6,
        ),
        shade=WARM,
    ) + scatter("-150,-300,-24 -84,-120,18", map(tile, "MU"), 0.95)


def ear(colour: str) -> str:
    tuft = part("-12,-44! -22,-76! -8,-68! -2,-96! 6,-68! 18,-78! 10,-44!", DARK, ink=2.2)
    return tuft + part(
        "-20,10! -20,-28 0,-58! 20,-28 20,10!", colour, flat(oval(2, -14, 9, 22), "#f7a8a0"), shade=WARM
    )


def head(pose: Pose) -> str:
    full = pose is not Pose.DEFEATED
    cheeks = ["-98,22 -78,-2 -20,4 0,56 -70,78 -92,66", "50,6 96,0 114,18 110,56 90,70 30,62"] if full else []
    corners = brush("-84,16 -74,8 -56,12|-84,56 -70,66 -52,62|92,12 103,20 102,36", "#d9a070", 4)
    teeth = part(box(16, 36, 26, 26), WHITE, line("29,36 29,62", INK, 2), ink=2, depth=3, drop=2)
    grin = maw("-6,38! 62,36! 52,70 26,80 2,68", flat(oval(26, 80, 22, 14), TONGUE))
    wail = maw("-10,68 4,40 30,32 54,40 64,66 28,68")
    corner = pose.pick(28, 26, 56, 56)
    droop = pose.pick(0, -16, -30, -50)
    return group(
        place(40, -56, ear(DARK), turn=16 - droop * 0.5, scale=0.9),
        place(-32, -52, ear(FUR), turn=-14 + droop),
        part(
            ["-62,10 -52,-46 6,-70 60,-46 76,10 56,60 0,72 -46,54", *cheeks],
            FUR,
            flat("-120,30! -70,6 -20,18 26,4 70,12 130,4! 130,100! -120,100!", CREAM),
            corners if full else "",
            blush(-52, 40),
            blush(86, 38, radius=18),
            depth=11,
            shade=WARM,
        ),
        place(54, -26, goggle(pose, EYE, FUR, pupil=0.45, far=True), scale=1),
        place(-4, -24, goggle(pose, EYE, FUR, pupil=0.55), scale=1.38),
        pose.pick("", grin, wail, wail),
        teeth,
        brush(f"-14,{corner} 8,38 30,30|30,30 50,37 70,{corner}|30,16 30,32", INK, 4.5),
        scatter("-14,42,-24 72,42,28", map(tile, "AT"), 0.85) if pose is Pose.IDLE else "",
        part("18,8 32,4 46,8 32,22", "#6a2a44", ink=2, drop=0),
    )


def body() -> str:
    return part(
        shaggy("-44,-80 40,-80 72,0 64,70 0,94 -70,64 -74,-10", 30, 0.25),
        FUR,
        flat(shaggy("0,-70 60,-70 80,20 40,90 -10,50", 22), CREAM),
        shade=WARM,
    )


def hind_leg(colour: str) -> str:
    foot = part(
        "-24,40 30,42 72,48 76,64 -24,64", colour, brush("52,52 56,64|64,50 68,64", INK, 3), shade=WARM
    )
    return foot + part(oval(-4, 4, 44, 48), colour, shade=WARM)


def loot(pose: Pose) -> str:
    streaks = light(brush("600,300 570,330|612,420 570,410|590,500 556,470", GOLD, 7))
    return pose.pick(
        place(448, 500, tile("O"), turn=10, scale=1.6)
        + scatter("530,588,0 574,588,0 550,546,-8", map(tile, "XIM")),
        glow(548, 400, 88, GOLD)
        + streaks
        + place(556, 392, tile("X"), turn=16, scale=1.5)
        + sparkles(550, 396, 74),
        scatter("500,250,30 566,320,-20 560,180,60 470,150,-30", map(tile, "ATOX"), 1.1) + impact(450, 450),
        scatter("560,590,10 598,560,34 510,596,-14", map(tile, "ATO"), 0.95) + dizzy(450, 370),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(356, 500, 4), Joint(340, 470, 42), Joint(336, 476, -20), Joint(310, 544, 84, 0.9))
    face = pose.pick(
        Joint(386, 356, 4, 1.15),
        Joint(412, 330, 8, 1.1),
        Joint(330, 336, -22, 1.12),
        Joint(430, 534, 14, 1.08),
    )
    brush_root = pose.pick(
        Joint(272, 560, -1, 1.12),
        Joint(284, 510, -4, 1.08),
        Joint(290, 540, 2, 1.12),
        Joint(260, 590, 0, 0.62),
    )
    far_leg, near_leg = pose.pick(
        (Joint(384, 544, 0, 0.95), Joint(312, 546)),
        (Joint(340, 544, 10, 0.9), Joint(272, 520, 56)),
        (Joint(392, 520, -44, 0.95), Joint(318, 544, -14)),
        (Joint(240, 540, 130, 0.8), Joint(236, 562, 96, 0.85)),
    )
    far_arm, near_arm = pose.pick(
        ("410,450 470,456 490,476", "336,456 352,500 382,504"),
        ("400,420 460,424 494,406", "360,440 410,476 464,470"),
        ("370,420 420,410 446,382", "300,440 260,440 236,410"),
        ("350,560 380,590 400,596", "330,550 326,586 350,598"),
    )
    return group(
        contact_shadow(330, 610, 210),
        brush_root(tail(pose)),
        far_leg(hind_leg(DARK)),
        limb(far_arm, DARK, 34, 24) + hand_on(far_arm, "claw", DARK, 0.8),
        chest(body()),
        near_leg(hind_leg(FUR)),
        face(head(pose)),
        loot(pose),
        limb(near_arm, FUR, 38, 24, shade=WARM) + hand_on(near_arm, "claw", darker(FUR, 0.15), 0.8),
    )


CHARACTER = Character(draw, portrait=(386, 330, 310))
