"""An electric eel, coiled through the green banker's lamp that it keeps lit."""

from itertools import repeat

from tools.art.characters._creatures import (
    IVORY,
    MAW,
    SPARK,
    TONGUE,
    beside,
    fangs,
    goggles,
    rounded_box,
    stations,
    underbelly,
    wire,
    zap,
)
from tools.art.characters._props import fringe, scatter, tile, vane
from tools.art.curves import along, box, oval, polygon, spell, tube
from tools.art.kit import (
    INK,
    WHITE,
    brush,
    burst,
    clip,
    contact_shadow,
    darker,
    flat,
    glow,
    group,
    lighter,
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import GROUND, Character, Joint, Pose, dizzy, impact, wrist

SKIN = "#2f9be0"
BELLY = "#ffe27a"
FIN = "#ff7a45"
GLASS = "#1fb565"
BRASS = "#e3a63a"
GIRTH = (14, 38, 52, 60, 66, 70, 74)


def stem() -> str:
    shine = line("3,-300 3,-30", lighter(BRASS, 0.7), 4)
    return part([box(-10, -310, 20, 290), oval(0, -44, 20, 12)], BRASS, shine, depth=6, drop=0)


def foot() -> str:
    return part("-52,-22! -34,-40 34,-40 52,-22!", BRASS) + part(rounded_box(-88, -24, 176, 24), BRASS)


def shade(lit: bool) -> str:
    """The glass shade, the middle of its rim on the origin."""
    shine = brush("-70,-62 0,-68 78,-60", WHITE, 9, 0.7)
    return group(
        glow(0, 20, 130, SPARK, 0.75) if lit else "",
        line("-78,0 -78,62", BRASS, 6, dash="1 8"),
        part(oval(-78, 68, 7, 10), BRASS, ink=2),
        part(oval(14, 6, 34, 26), "#fffbd0" if lit else "#8f8aa8", depth=3),
        part(oval(0, -86, 12, 11), BRASS),
        part("-120,0! -110,-52 -76,-80 76,-80 110,-52 120,0!", GLASS if lit else darker(GLASS, 0.25), shine),
        part(rounded_box(-126, -8, 252, 15, 7), BRASS, ink=2.2),
    )


def plug() -> str:
    pins = (part(box(30, y, 26, 7), BRASS, ink=1.8, drop=0) for y in (-14, 7))
    return group(*pins, part("-6,-9! 10,-20 34,-23! 34,23! 10,20 -6,9!", IVORY, line("24,-22 24,22", INK, 2)))


def body(spine: str) -> str:
    fin_spine = beside(spine, *(-width * 0.42 for width in GIRTH))
    rays = (joint(line("0,0 -8,-26", darker(FIN), 2.4)) for joint in stations(fin_spine, 60))
    stripe = line("M-16,-14 L-4,-4 L2,-18 L16,-8", SPARK, 4.5)
    return group(
        part(tube(fin_spine, 4, 30, 36, 38, 42, 46), FIN, *rays, depth=4),
        wrist(spell(along(spine, 30)[1::-1]))(plug()),
        part(
            tube(spine, *GIRTH),
            SKIN,
            underbelly(spine, BELLY, *GIRTH, plates=50),
            *(joint(stripe) for joint in stations(spine, 16)[2:]),
            depth=11,
        ),
    )


def head(pose: Pose) -> str:
    jaw = Joint(0, 12, pose.pick(13, 36, 26, 6))
    feelers = (("86,-36 92,-70 82,-96", 82, -96), ("108,-26 124,-56 128,-84", 128, -84))
    return group(
        *(wire(stalk, SKIN, 7) + part(oval(x, y, 9), SPARK, ink=2) for stalk, x, y in feelers),
        "" if pose is Pose.DEFEATED else zap("88,-100 100,-112 106,-88 116,-104 124,-90", width=4),
        place(-14, -44, fringe("-18,22 0,0 30,-6", 4, vane(52, 26, FIN), (-170, -110), (0.9, 1.05))),
        part(polygon(f"0,0 112,0 {jaw.at(84, -8)} {jaw.at(110, 6)} -6,30"), MAW),
        jaw(
            flat(oval(52, 0, 34, 10), TONGUE),
            fangs("50,4 116,0", 4, -19),
            part("-30,-10! 50,3 122,-3 124,14 76,34 6,38 -32,20", BELLY, depth=8),
        ),
        fangs("32,12 70,12 112,6", 5, 18),
        part(
            "-42,14 -36,-36 10,-60 66,-50 116,-26 134,-4 120,9! 54,14 6,6! -6,32 -30,34",
            SKIN,
            brush("-26,-10 -20,4 -24,18|-14,-14 -8,-2 -12,10|0,-2 8,6 6,16", darker(SKIN, 0.6), 3.6),
            brush("74,-36 96,-27 114,-16", WHITE, 5, 0.6),
            depth=9,
        ),
        place(24, -38, goggles(pose, "#ffb52e", SKIN, 0.3, 36), scale=1.15),
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        return group(
            contact_shadow(320, 610, 270),
            place(130, 600, stem(), foot(), turn=0, scale=0.6),
            body("84,470 130,440 176,480 150,550 190,584 250,540 310,530 350,572 420,570"),
            place(440, 560, head(pose), turn=2, scale=1.08),
            place(412, 502, shade(lit=False), turn=-22, scale=0.8),
            smoke("130,420 116,380 140,340 124,290"),
            dizzy(500, 390),
        )
    lamp = Joint(250, GROUND - pose.pick(0, 0, 12, 0), pose.pick(0, 2, -9, 0))
    coils = "250,560 326,524 290,482 206,478 176,434 236,404"
    spine = pose.pick(
        f"84,500 90,556 160,576 {coils} 340,430 430,420 450,350 428,280 440,216",
        f"90,420 84,520 150,572 {coils} 330,440 400,470 440,420 424,360 440,316",
        f"96,550 130,540 176,570 {coils} 330,424 410,420 436,350 392,290 388,210",
        "",
    )
    face = pose.pick(Joint(442, 200, 4, 1.15), Joint(444, 290, -10, 1.12), Joint(392, 198, -34, 1.15), lamp)
    return group(
        contact_shadow(270, 610, 190),
        lamp(foot(), stem()),
        body(spine),
        lamp(clip(box(-20, -180, 40, 92), stem())),
        lamp.child(-14, pose.pick(-312, -318, -330, 0), pose.pick(-4, -8, -16, 0))(
            shade(pose is not Pose.HURT)
        ),
        face(head(pose)),
        pose.pick(
            zap("70,430 54,404 78,396 62,366|520,380 546,396 530,412 558,430", width=5),
            zap(
                "500,340 540,326 534,366 580,350|120,160 96,120 130,116 110,70|240,160 256,116 226,108 250,56"
            )
            + zap("340,170 380,140 356,120 400,84|480,470 520,490 504,516 548,540")
            + burst(584, 330, 50, SPARK)
            + scatter("514,116,-12 564,128,10", repeat(tile("O")), 1.1),
            impact(470, 380) + smoke("170,150 150,110 176,80 160,40"),
            "",
        ),
    )


CHARACTER = Character(draw, portrait=(476, 190, 270))
