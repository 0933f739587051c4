"""A clockwork octopus in an eyeshade, who sets type from a case with every arm at once."""

from itertools import repeat

from tools.art.characters._creatures import (
    IVORY,
    goggles,
    rounded_box,
    stations,
    wire,
)
from tools.art.characters._printing import (
    BRASS,
    IRON,
    LEAD,
    gear,
    sort,
)
from tools.art.characters._props import scatter
from tools.art.curves import box, oval, points, polygon, tube
from tools.art.faces import mouth
from tools.art.kit import (
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    gem,
    glow,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

COPPER = "#dc7c48"
SHADE_GREEN = "#35b884"
OAK = "#a8683c"


def tentacle(spine: str, held: str = "", tint: float = 0) -> str:
    colour = darker(COPPER, tint)
    seams = (
        joint(line("0,-30 4,0 0,30", darker(colour, 0.6), 2.4), flat(oval(10, 7, 3.5), IVORY))
        for joint in stations(spine, 15)
    )
    end = points(spine)[-1]
    grip = part(oval(end.real, end.imag, 12), BRASS)
    return (
        part(tube(spine, 50, 38, 26, 14), colour, *seams, depth=9)
        + place(end.real, end.imag - 24, held, scale=1.2)
        + grip
    )


def type_case() -> str:
    """The middle of its base is on the origin."""
    cells = (
        place(n % 5 * 46 - 88, n // 5 * 50 - 128, sort(letter), scale=0.85)
        for n, letter in enumerate("AMTOXUIATM")
    )
    return group(
        *(
            part(polygon(f"{x - 12},-50 {x + 12},-50 {x * 1.2 + 9},0 {x * 1.2 - 9},0"), IRON)
            for x in (-96, 96)
        ),
        part(
            rounded_box(-134, -168, 268, 130),
            OAK,
            flat(box(-120, -156, 240, 106), darker(OAK, 0.75)),
            depth=6,
        ),
        *cells,
        beads("-124,-44 124,-44", 9, 3.5, BRASS),
    )


def head(pose: Pose) -> str:
    key = (
        wire("0,0 -40,0", BRASS, 10)
        + wire(oval(-54, -19, 15, 18), BRASS, 8)
        + wire(oval(-54, 19, 15, 18), BRASS, 8)
    )
    return group(
        place(-104, -84, key, turn=pose.pick(24, 40, 10, -10)),
        part(
            "-78,60 -92,0 -120,-80 -80,-162 10,-176 88,-130 102,-50 92,10 88,60 0,86",
            COPPER,
            line("-40,-180 -66,-100 -50,-30", darker(COPPER, 0.6), 3),
            brush("36,-154 70,-128 84,-94", WHITE, 9, 0.7),
        ),
        beads("-54,-158 -78,-104 -68,-54", 6, 4, BRASS),
        part(
            oval(6, -112, 44, 40),
            "#3a1f40",
            glow(6, -112, 50, "#ffb040"),
            place(-8, -104, gear(28)),
            place(28, -126, gear(20, LEAD)),
            drop=0,
        ),
        wire(oval(6, -112, 45, 41), BRASS, 6),
        place(-8, 0, goggles(pose, "#30b8d8", COPPER, 0.42, 44), scale=1.4),
        wire(oval(-8, 0, 31, 33), BRASS, 5),
        wire("-38,8 -62,44 -48,70", BRASS, 2),
        part(
            "-100,-56! 0,-66 100,-58! 142,-20! 40,-30 -50,-32",
            SHADE_GREEN,
            line("-104,-56 0,-64 104,-58", IVORY, 11),
            brush("60,-46 110,-34", WHITE, 4),
        ),
        place(28, 52, mouth(pose, smile=-1), scale=1.4),
        part(polygon("16,92 -24,72 -24,112 56,72 56,112"), "#c92f52"),
        gem(16, 92, 6, SHADE_GREEN),
    )


def draw(pose: Pose) -> str:
    top = pose.pick(Joint(310, 260), Joint(320, 256, 9), Joint(296, 264, -16), Joint(300, 400, 20, 0.9))
    reaches = pose.pick(
        "160,340 90,280 110,190|460,340 530,270 500,180|150,410 70,430 50,370|470,410 560,420 584,350",
        "170,320 110,230 150,130|460,310 510,220 480,120|150,400 70,370 56,290|460,390 530,370 570,310",
        "170,350 90,330 60,250|430,310 500,240 560,230|160,420 90,470 44,440|460,400 530,440 590,420",
        "170,470 100,520 50,590|440,470 520,520 590,590",
    ).split("|")
    held = ["" if pose is Pose.DEFEATED else sort(letter) for letter in "AOMX"]
    feet = ("170,480 150,580 90,596 70,556", "450,480 474,580 534,596 556,556")
    return group(
        contact_shadow(315, 610, 270),
        *(tentacle(f"{top.at(0, 90)} {foot}", tint=0.3) for foot in feet),
        *(
            tentacle(f"{top.at(0, 70)} {reach}", piece, 0.08)
            for reach, piece in zip(reaches, held, strict=False)
        ),
        place(312, 608, type_case()),
        tentacle(f"{top.at(-40, 70)} 226,420 214,470 244,484"),
        tentacle(f"{top.at(50, 70)} 410,416 424,462 394,478"),
        top(head(pose)),
        pose.pick(
            "",
            burst(566, 190, 62, "#60e0ff"),
            impact(420, 330) + scatter("450,90,0 90,110,20", repeat(gear(24))),
            dizzy(350, 200, 80) + scatter("130,590,70 490,592,-20", (sort("A"), sort("X"))),
        ),
    )


CHARACTER = Character(draw, portrait=(310, 224, 330))
