"""The mould: a contented heap of fuzz and toadstools, at home in a very old loaf."""

from itertools import cycle

from tools.art.characters._beasts import TONGUE, fluffy, goggle, maw, spots
from tools.art.characters._props import scatter
from tools.art.curves import along, box, oval, tube
from tools.art.faces import blush
from tools.art.kit import (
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
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

FUZZ = "#a9d67a"
BLUE = "#4fb5a0"
BLOOM = "#f1f8d8"
CRUST = "#cf8238"
CRUMB = "#f8e2ac"
SPORE = "#e2f76a"
CAPS = ("#ea4a44", "#f79a32", "#b866e0")


def toadstool(colour: str) -> str:
    return part(tube("0,6 3,-20 0,-46", 22, 15), BLOOM, depth=5) + part(
        "-42,-40! -30,-68 0,-80 30,-68 42,-40! 0,-35",
        colour,
        spots("-20,-56,7 6,-68,6 22,-50,7 -2,-46,4", WHITE),
        depth=8,
    )


def pins(spine: str, count: int) -> str:
    """Spore heads on hair-thin stalks."""
    pin = part(tube("0,10 2,-14 0,-30", 4), BLOOM, ink=1.5, drop=0) + part(
        oval(0, -34, 7), SPORE, ink=1.8, drop=0
    )
    return "".join(
        place(spot.real, spot.imag, pin, turn=spot.real * 0.3, scale=size)
        for spot, size in zip(along(spine, count), cycle((1.2, 0.8, 1)), strict=False)
    )


def loaf() -> str:
    """A tin loaf with its cut end to the right, standing on the origin."""
    scores = brush(
        "-170,-128 -146,-100 -140,-70|-116,-134 -92,-104 -86,-74|-60,-134 -38,-104 -32,-74", CRUMB, 13
    )
    end = "56,0! 54,-76! 40,-104 70,-138 150,-140 186,-108 174,-76! 174,-6!"
    return part(
        "-188,-6! -190,-72! -202,-100 -170,-134 -40,-144 110,-140! 110,0! 56,0!",
        CRUST,
        scores,
        brush("-190,-70 -60,-62 54,-74", darker(CRUST), 5),
        spots("-150,-30,15 -126,-20,8 -10,-32,11", BLUE),
    ) + part(
        end,
        CRUMB,
        spots("90,-50,6 140,-70,5 116,-28,4 150,-40,7 100,-86,4", "#d6a868"),
        line(f"{end} 56,0", CRUST, 16),
        spots("78,-24,12 92,-16,6", BLUE),
        depth=6,
    )


def puff(spine: str) -> str:
    """An arm."""
    blobs = [oval(spot.real, spot.imag, 23 + index % 2 * 4) for index, spot in enumerate(along(spine, 6))]
    return part(blobs, FUZZ, depth=10)


def heap(outline: str) -> str:
    patches = (
        flat(fluffy(patch, 18), colour, 0.9)
        for patch, colour in (
            ("-170,-70 -120,-110 -86,-70 -116,-20", BLUE),
            ("-146,-68 -120,-88 -104,-66 -122,-46", BLOOM),
            ("-90,-200 -20,-260 50,-230 -20,-186", BLOOM),
            ("100,-30 150,-60 180,-10 130,20", BLUE),
            ("-50,0 -10,-16 20,14 -20,40", BLUE),
        )
    )
    freckles = spots("-70,-130,6 -88,-144,4 -60,-40,5 -76,-26,3 70,4,5 120,-150,4", darker(BLUE, 0.2))
    return part(fluffy(outline, 30), FUZZ, *patches, freckles, depth=24)


def face(pose: Pose) -> str:
    tongue = flat(oval(0, 80, 34, 22), TONGUE)
    tooth = part(box(14, 44, 16, 18), CRUMB, ink=2, drop=0)
    return group(
        blush(-62, 34, radius=32),
        blush(72, 30, radius=24),
        place(-30, 0, goggle(pose, "#c9702a", darker(FUZZ, 0.2), 0.5, -8), scale=1.35),
        place(42, -4, goggle(pose, "#c9702a", darker(FUZZ, 0.2), 0.52, -8, far=True), scale=1.1),
        pose.pick(
            maw("-46,36! 8,46 60,32! 40,62 4,72 -30,60", tongue, tooth)
            + brush("-54,42 -42,30|55,27 66,37", INK, 4),
            maw("-26,50 16,32 60,46 54,88 4,96", tongue, tooth),
            maw("-36,66 -16,40 10,46 36,36 54,62 10,64", tooth),
            part(tube("22,44 26,66", 24), TONGUE, depth=4) + brush("-36,48 -12,38 14,46 48,38", INK, 6),
        ),
    )


def spores() -> str:
    cloud = fluffy("450,336 500,280 570,250 610,300 596,380 530,384", 34)
    return glow(540, 320, 96, SPORE) + light(
        flat(cloud, SPORE, 0.75),
        flat(fluffy("490,330 550,290 580,326 544,360", 24), lighter(SPORE, 0.7)),
        spots("520,310,6 570,286,8 584,350,5 540,356,7", BLUE),
        spots("540,216,8 596,212,5 590,424,7 500,240,5", SPORE),
    )


def draw(pose: Pose) -> str:
    seat = pose.pick(Joint(306, 470), Joint(300, 466, 4), Joint(296, 462, -12), Joint(310, 478))
    outline = pose.pick(
        (
            "-170,0 -160,-80 -112,-150 -70,-216 10,-240 90,-206 132,-130 "
            "166,-50 150,10 90,4 50,40 0,20 -60,50 -110,16"
        ),
        (
            "-160,0 -130,-90 -90,-180 -30,-270 60,-290 130,-236 152,-140 "
            "150,-50 140,4 90,0 50,34 0,20 -60,46 -110,16"
        ),
        (
            "-160,-10 -170,-100 -140,-190 -70,-250 20,-250 84,-200 "
            "96,-130 110,-70 140,0 90,6 50,30 0,20 -60,40 -110,10"
        ),
        (
            "-200,0 -150,-50 -60,-76 50,-84 140,-56 196,10 214,90 262,122 170,124 "
            "140,50 60,56 -10,40 -60,96 -110,40 -180,60 -200,120 -258,120 -216,70"
        ),
    )
    crown = pose.pick(Joint(-4, -228), Joint(40, -276, 8), Joint(-50, -240, -20), Joint(-50, -66, -44, 0.85))
    arms = pose.pick(
        ("-110,-90 -84,-40 -24,-30", "136,-90 126,-44 84,-32"),
        ("-90,-130 -150,-160 -176,-220", "126,-70 170,-40 214,-50"),
        ("-130,-110 -184,-130 -206,-176", "90,-110 146,-140 166,-190"),
        ("-120,-6 -140,30 -136,70", "130,-10 156,20 160,50"),
    )
    sprouts = pose.pick(
        "-128,-120,-48 118,-150,44",
        "-112,-110,-60 120,-236,48",
        "-170,-290,-50 130,-270,50",
        "-170,-24,-70 130,-50,76",
    )
    return group(
        contact_shadow(314, 610, 240),
        place(320, 608, loaf()),
        seat(
            scatter(sprouts, map(toadstool, CAPS[1:]), 0.8),
            crown(
                pins("-80,34 0,0 84,30", 7),
                place(-46, 14, toadstool(CAPS[1]), turn=-30, scale=0.6),
                place(0, 0, toadstool(CAPS[0]), turn=-6, scale=1.3),
            ),
            heap(outline),
            *map(puff, arms),
            pose.pick(Joint(34, -142), Joint(62, -190), Joint(-8, -166, -6), Joint(36, -30, 6, 0.9))(
                face(pose)
            ),
        ),
        scatter("112,606,-16", [toadstool(CAPS[2])], 0.6),
        pose.pick("", spores(), impact(440, 400), dizzy(370, 340)),
    )


CHARACTER = Character(draw, portrait=(322, 290, 340))
