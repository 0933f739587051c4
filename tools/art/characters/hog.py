"""An ironclad boar that runs on an ink roller, with a vat of ink on its back."""

from itertools import repeat

from tools.art.characters._creatures import (
    IVORY,
    MAW,
    bushy_brows,
    droplet,
    goggles,
    wire,
)
from tools.art.characters._printing import (
    BRASS,
    IRON,
    LEAD,
    WET_INK,
    dial,
    gear,
    hinged,
    puddle,
    sort,
    stains,
)
from tools.art.characters._props import SCRIPT, scatter
from tools.art.curves import oval
from tools.art.faces import mouth
from tools.art.kit import (
    INK,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, limb, wrist

HIDE = "#e8909a"


def roller() -> str:
    shine = brush("10,-56 40,-40 54,-10", WHITE, 8, 0.8)
    return (
        part(oval(-26, -4, 70), darker(WET_INK))
        + part(oval(0, 0, 72), lighter(WET_INK, 0.1), shine)
        + gear(42)
    )


def vat(pose: Pose) -> str:
    hoops = (line(f"-80,{y} 0,{y + 8} 80,{y}", BRASS, 11) for y in (-78, -20))
    return group(
        part("-62,0! -74,-56 -64,-110! 64,-110! 74,-56 62,0!", "#b8683c", *hoops),
        part(
            "-68,-112 0,-124 68,-112 62,-90 48,-96 40,-58 26,-94 -10,-94 -24,-74 -36,-96 -62,-94",
            WET_INK,
            brush("-30,-112 30,-114", WHITE, 4),
        ),
        place(-14, -42, dial(pose.pick(-30, 80, 120, -120)), scale=0.85),
    )


def head(pose: Pose) -> str:
    ear = part("-20,10! -36,-30 -24,-70! 14,-40 24,0!", HIDE, flat("-10,0! -20,-46! 10,-10!", "#b0486a"))
    tusk = part("-12,8! -24,-22 -8,-62! 0,-26 14,0!", IVORY, line("-30,-6 20,-16", BRASS, 8))
    return group(
        place(44, -56, ear, turn=pose.pick(40, 20, 0, 90)),
        place(122, 40, tusk, flip=True, turn=14, scale=0.9),
        part(
            "-80,0 -50,-66 20,-76 70,-40 112,-14 112,50 50,80 -40,74",
            HIDE,
            stains("-42,26,15"),
            brush("62,-22 70,-6|78,-18 86,-2", darker(HIDE), 3),
        ),
        place(-38, -50, ear, turn=pose.pick(-14, -34, -50, -90)),
        place(62, 56, mouth(pose, smile=-1), scale=1.4),
        part(
            oval(112, 12, 28, 36),
            lighter(HIDE, 0.15),
            flat(oval(112, 50, 40, 22), WET_INK),
            flat(oval(104, 8, 6, 11), MAW),
            flat(oval(124, 8, 5, 10), MAW),
        ),
        place(26, 58, tusk, turn=14),
        place(4, -26, goggles(pose, "#d8402a", HIDE, 0.4), bushy_brows(pose, SCRIPT, 20)),
    )


def torso(pose: Pose) -> str:
    return group(
        wire("-160,-20 -196,-34 -196,-62 -178,-54 -200,-36 -220,-54", HIDE, 7),
        place(-40, -104, vat(pose), turn=-6),
        part("-170,10 -136,-86 -20,-120 100,-106 150,0 100,96 -100,100", HIDE, stains("-120,50,16 20,76,12")),
        part(
            "-146,-76! -20,-128 84,-116! 70,30! -30,48 -132,26!",
            IRON,
            line("-30,-130 -30,50", INK, 3),
            line("-134,22 -30,44 72,26", BRASS, 16),
        ),
        beads("-124,2 -30,22 54,8", 9, 4.5, LEAD),
        place(-82, -44, gear(34)),
        place(14, -46, sort("O"), scale=1.2),
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(256, 410), Joint(256, 396, 9), Joint(256, 396, -14), Joint(250, 508, 3, 0.94))
    wheel = pose.pick(Joint(400, 536), Joint(430, 536, 30), Joint(420, 490, -20), Joint(550, 550, 0, 0.8))
    legs = pose.pick(
        "200,480 196,540 210,586|140,470 116,530 130,586",
        "190,460 160,530 150,586|130,450 90,510 60,580",
        "210,490 220,540 236,586|150,490 140,540 160,586",
        "140,570 90,590 56,590",
    )
    hooves = (
        wrist(leg)(part("-6,-20! 22,-24! 22,-3! 8,0! 22,3! 22,24! -6,20!", WET_INK))
        for leg in legs.split("|")
    )
    return group(
        contact_shadow(300, 610, 250),
        puddle(370, 606, 1.5),
        *(limb(leg, HIDE, 66, 42, 34) for leg in legs.split("|")),
        *hooves,
        body(torso(pose)),
        wheel(roller()),
        ""
        if pose is Pose.DEFEATED
        else hinged(f"{body.at(40, 50)} {body.at(60, 116)} {wheel.at(0, 0)}", BRASS, 30, 24, 18),
        body.child(166, -26, pose.pick(2, -8, -10, 10), 1.12)(head(pose)),
        pose.pick(
            "",
            burst(570, 530, 60, "#8a80ff"),
            impact(520, 440) + scatter("150,130,-20 230,110,20", repeat(droplet(WET_INK)), 1.5),
            dizzy(440, 340),
        ),
    )


CHARACTER = Character(draw, portrait=(446, 366, 290))
