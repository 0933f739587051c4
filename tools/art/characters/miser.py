"""The Vowel Miser: a fat mole banker with a top hat and a monocle, who hoards golden vowels."""

import random
from itertools import repeat

from tools.art.characters._props import LETTERS, scatter
from tools.art.curves import box, oval, polygon, tube
from tools.art.faces import brow_tilt, eyes, pair
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    clip,
    contact_shadow,
    darker,
    flat,
    gem,
    glow,
    group,
    lighter,
    line,
    part,
    place,
    sparkle,
    sparkles,
)
from tools.art.rig import SKIN_SHADE, Character, Joint, Pose, dizzy, impact, limb, wrist

FUR = "#77608a"
MUZZLE = "#c9aeb0"
PINK = "#ff9aa4"
COAT = "#8c2350"
SILK = "#3d3566"
BAIZE = "#1f9a68"
IVORY = "#fff0d0"
BRASS = "#b5651f"


def vowel(letter: str) -> str:
    """Solid gold, about 70 tall."""
    strokes = LETTERS[letter]
    layers = (
        (-0.8, 0.8, INK, 7.6),
        (0, 0, INK, 7.6),
        (-0.8, 0.8, BRASS, 5.8),
        (0, 0, GOLD, 5.6),
        (0.9, -0.9, "#fff2b0", 1.4),
    )
    return place(
        0, 0, *(place(x, y, line(strokes, colour, width)) for x, y, colour, width in layers), scale=2.8
    )


def coin(letter: str = "O") -> str:
    stamp = line(oval(0, 0, 14), BRASS, 1.4) + place(0, 0, line(LETTERS[letter], BRASS, 3.6), scale=0.85)
    return part(oval(0, 0, 18), GOLD, stamp, ink=2, depth=3, shade="#d0684f", drop=0)


def hoard(width: float, height: float) -> str:
    """A heap of coins standing on the origin."""
    chance = random.Random(width)
    heap = f"{-width},0! {-width * 0.6},{-height * 0.5} 0,{-height} {width * 0.6},{-height * 0.5} {width},0!"
    coins = []
    for row in range(round(height) - 8, 0, -13):
        reach = round(width * (1.1 - row / height) * 0.9)
        for x in range(-reach, reach, 27):
            disc = oval(0, 0, 16, 8)
            face = flat(disc, lighter(GOLD, chance.uniform(0, 0.5))) + line(disc, "#7a3a1c", 1.8)
            coins.append(
                place(
                    x + chance.uniform(0, 14),
                    -row,
                    place(0, 3, flat(disc, BRASS)),
                    face,
                    turn=chance.uniform(-24, 24),
                )
            )
    return (
        glow(0, -height * 0.5, width, GOLD, 0.4, squash=height / width * 0.6)
        + part(heap, darker(GOLD, 0.15), shade="#d0684f")
        + "".join(coins)
    )


def top_hat() -> str:
    return group(
        part(
            "-92,-12! -56,-6 0,-14 60,-10 94,-18! 76,8 0,18 -72,12",
            SILK,
            line("-92,-12 -72,10 0,16 76,6 94,-18", GOLD, 5),
            drop=9,
        ),
        part(
            "-48,-4! -50,-60 -62,-112! 0,-122 64,-112! 52,-60 50,-4! 0,4",
            SILK,
            flat(tube("34,-112 27,-70 27,-30", 16, 11), "#a9a0e8", 0.55),
            flat(oval(0, -113, 62, 9), lighter(SILK, 0.2)),
            line("-54,-20 0,-12 54,-20", INK, 28),
            line("-54,-20 0,-12 54,-20", BAIZE, 23),
        ),
        place(14, -16, coin("U")),
    )


def jaws(pose: Pose) -> str:
    shape = pose.pick(
        "-30,20! 10,36 70,32! 50,56 14,60 -16,46",
        "-26,26! 14,32 70,30! 58,68 20,80 -14,62",
        "-24,52! -6,34 66,32! 56,58 20,56",
        "-4,56! 10,38 60,36! 52,60 24,58",
    )
    grinders = line("-30,24 8,42 70,38", IVORY, 13) + line(
        "M-12,28 L-14,40 M2,34 L1,48 M16,36 L16,50", INK, 1.6
    )
    inside = flat(shape, "#54122e") + flat(oval(20, 78, 26, 16), "#ee6a7c") + grinders
    return group(
        clip(shape, inside),
        line(f"{shape} {shape.split()[0]}", INK, 3),
        part(polygon("28,32 45,32 45,60 30,59"), IVORY, ink=1.8, drop=0),
        part(polygon("45,32 61,32 59,57 45,60"), GOLD, ink=1.8, drop=0),
    )


def head(pose: Pose) -> str:
    brow = part("18,6! 12,-6 -8,-12 -32,-22! -25,-10! -34,-7! -22,-1! -4,4", "#e9e4f4", ink=1.8, drop=3)
    monocle = (
        flat(oval(0, 0, 24), "#d8f6ff", 0.2) + line(oval(0, 0, 24), INK, 8) + line(oval(0, 0, 24), GOLD, 4.4)
    )
    lens = pose.pick(Joint(-12, -12), Joint(-12, -12), Joint(-84, -34), Joint(-50, 92))
    return group(
        part(oval(-70, -30, 15, 17), FUR, flat(oval(-69, -28, 8, 10), PINK)),
        part(
            "-66,-30 -40,-62 10,-68 56,-52 70,-10 82,36 56,76 0,88 -56,72 "
            "-88,56! -78,44! -98,30! -80,20! -92,4! -72,-4",
            FUR,
            flat(oval(16, 52, 62, 42), MUZZLE),
            brush("-18,72 14,82 46,72|-40,14 -38,24 -32,30", darker(FUR, 0.6), 3.4),
            pair(flat(oval(0, 2, 22, 19), lighter(FUR, 0.25)), -12, 42, -12),
            depth=15,
        ),
        place(0, -12, eyes(pose, "#f0402f", lid=0.6, scale=1.12, sclera="#fff2b8", near=-12, far=42)),
        jaws(pose),
        part(
            "-2,22! 14,2 50,-4 96,-6 106,14 74,32 30,37",
            MUZZLE,
            brush("40,2 44,9 42,16|54,0 58,7 56,14", darker(MUZZLE), 2.6),
            depth=7,
            ink=2.2,
        ),
        part(
            oval(103, 2, 19, 17),
            "#ff7590",
            flat(oval(108, -5, 6, 4), WHITE, 0.85),
            flat(oval(101, 9, 5, 3.5), "#8a2448"),
            shade=SKIN_SHADE,
        ),
        brush(
            "40,22 0,14 -46,16|42,26 6,28 -40,40|92,24 116,32 138,46|98,20 122,20 146,24", WHITE, 2.2, 0.85
        ),
        line(f"{lens.at(-20, 14)} -62,44 -52,84", GOLD, 3, dash="3 4"),
        lens(monocle, brush("4,-17 13,-12 18,-4", WHITE, 3.4)),
        pair(place(0, 0, brow, turn=brow_tilt(pose, 15)), -12, 46, pose.pick(-36, -32, -38, -30)),
    )


def belly() -> str:
    pinstripes = (
        line(f"{x * 0.5 + 20},-130 {x + 30},10 {x * 0.7 + 24},130", lighter(BAIZE), 2, 0.6)
        for x in range(-80, 130, 22)
    )
    near_front = "-60,-150! -34,-60 -44,30 -84,110 -120,150! -200,150! -200,-150!"
    far_front = "84,-150! 122,-60 150,20! 200,20! 200,-150!"
    return group(
        part(
            "-80,-116 0,-134 90,-112 142,-30 152,50 104,126 0,144 -110,122 -150,40 -134,-50",
            BAIZE,
            *pinstripes,
            part("-160,96! -40,102 20,120! 44,96! 70,116! 160,70! 160,160! -160,160!", SILK),
            line("44,-50 54,20 44,96", INK, 3),
            *(part(front, COAT, drop=7) for front in (near_front, far_front)),
            part(
                "-56,-130! -30,-60 -38,10! -84,-56! -68,-66! -92,-88!",
                darker(COAT, 0.4),
                line("-56,-130 -30,-60 -38,10", GOLD, 7),
            ),
        ),
        beads("58,-20 64,26 56,74", 3, 8, GOLD),
        beads("50,28 14,62 -26,36", 12, 3.8, GOLD),
        place(14, 76, coin("I"), scale=0.85),
        part(
            "0,-84! 76,-84! 62,-52 42,-26! 16,-50",
            WHITE,
            brush("22,-66 34,-50 42,-34|60,-68 52,-52 44,-38", "#a9a5dc", 3),
        ),
        gem(40, -52, 7, "#f0364f"),
    )


def claws(curl: float) -> str:
    """A mole's shovel of a hand, reaching right from the origin."""
    talon = part("0,-8! 22,-8 46,6! 20,6 0,8!", IVORY, ink=2, depth=4, drop=0)
    finger = place(24, 0, talon, turn=curl) + part(
        tube("0,0 24,0", 20, 18), PINK, shade=SKIN_SHADE, ink=2.2, drop=0
    )
    return group(
        scatter("22,-18,-50 34,18,26 40,4,4 36,-10,-18", repeat(finger)),
        part(
            oval(22, 0, 28, 27),
            PINK,
            brush("22,-12 36,-14|24,2 40,2|22,14 34,18", SKIN_SHADE, 2.4),
            shade=SKIN_SHADE,
            ink=2.2,
        ),
        gem(54, 5, 5.5, "#3ff0d8"),
    )


def arm(spine: str, curl: float) -> str:
    end = wrist(spine)
    hand = place(0, 0, claws(curl), turn=180, flip=True) if abs(end.turn) > 100 else claws(curl)
    return limb(spine, COAT, 70, 62, 50, cuff=WHITE) + end(place(6, 0, hand))


def foot() -> str:
    spat = (
        flat(box(-40, -50, 56, 44), IVORY)
        + line("16,-40 16,-4", INK, 2)
        + line("0,-28 0,-12", INK, 5, dash="0.1 8")
    )
    return part(
        "-32,0! -32,-44! 14,-44! 30,-28 62,-20 70,0!",
        "#4a3050",
        spat,
        brush("34,-22 50,-19 60,-12", WHITE, 4, 0.6),
        depth=7,
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(316, 440), Joint(296, 442, 10), Joint(300, 440, -13), Joint(290, 486, -20, 0.86))
    face = body.child(24, -172, pose.pick(2, -8, -8, 34), pose.pick(1.2, 1.2, 1.2, 1.34))
    far_arm = f"{body.at(96, -70)} " + pose.pick(
        "470,420 504,408", "440,400 480,392", "452,364 490,330", "420,430 462,446"
    )
    near_arm = f"{body.at(-104, -66)} " + pose.pick(
        "164,430 196,458", "150,352 116,310", "136,400 104,350", "176,510 136,522"
    )
    feet = pose.pick(
        (Joint(380, 612), Joint(250, 612)),
        (Joint(372, 612), Joint(190, 606, 14)),
        (Joint(430, 584, -30), Joint(270, 612)),
        (Joint(470, 578, -66), Joint(420, 584, -56)),
    )
    hat = pose.pick(
        face.child(-2, -60, -8, 1.02),
        face.child(-2, -60, -10, 1.02),
        Joint(214, 164, -26, 1.1),
        face.child(-28, -54, -42),
    )
    shoes = "".join(shoe(foot()) for shoe in feet)
    vowels = [vowel(letter) for letter in "AOUI"]
    tails = part("-100,-20! -150,60 -196,140! -140,132! -150,160! -60,120!", darker(COAT, 0.2))
    return group(
        contact_shadow(320, 610, 270),
        scatter("112,414,-14 60,496,-24", vowels[1:]) if pose is Pose.IDLE else "",
        place(150, 606, hoard(124, pose.pick(180, 150, 120, 84))),
        scatter("536,506,12", vowels[3:]) if pose is not Pose.DEFEATED else "",
        place(510, 610, hoard(96, pose.pick(76, 76, 76, 40))),
        "" if pose is Pose.DEFEATED else body(tails),
        "" if pose is Pose.DEFEATED else shoes,
        arm(far_arm, pose.pick(-30, 10, -10, 24)),
        body(belly()),
        shoes if pose is Pose.DEFEATED else "",
        arm(near_arm, pose.pick(20, 30, -10, 10)),
        face(head(pose)),
        hat(top_hat()),
        pose.pick(
            glow(556, 316, 78, GOLD)
            + place(556, 316, vowel("A"), turn=10, scale=1.1)
            + sparkles(556, 316, 66)
            + sparkle(70, 540, 13, WHITE),
            burst(562, 390, 74, GOLD)
            + scatter("586,272,20 596,474,-16 560,196,-12", vowels, 0.7)
            + scatter("530,150,0 604,330,20", repeat(coin()), 0.7),
            impact(440, 450)
            + scatter("70,200,-30 500,140,24 420,70,-10", vowels, 0.85)
            + scatter("570,220,0 50,110,20 580,430,40", map(coin, "AIU")),
            dizzy(400, 240)
            + scatter("574,560,24 206,578,-70", vowels, 0.9)
            + scatter("330,598,0 160,600,30", map(coin, "IU")),
        ),
    )


CHARACTER = Character(draw, portrait=(370, 226, 330))
