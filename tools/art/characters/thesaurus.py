"""The Thesaurus: a big, large, sizeable dinosaur in spectacles, with open books for back plates."""

from itertools import repeat

from tools.art.characters._creatures import (
    IVORY,
    MAW,
    TONGUE,
    bushy_brows,
    goggles,
    rounded_box,
    stations,
    underbelly,
    wire,
)
from tools.art.characters._props import PAPER, open_book, page, scatter
from tools.art.curves import along, box, oval, points, polygon, spell, tube
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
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
from tools.art.rig import Character, Joint, Pose, dizzy, impact, wrist

HIDE = "#62b84a"
BELLY = "#f4e3a0"
SPOTS = "#2f8a5a"
BINDINGS = ("#d23c4f", "#3f5fd0", "#e58a2e", "#9a45c0")
TIE = "#d23c4f"
MAGIC = "#ffb84a"
NECK = (150, 104, 80, 74)
TAIL = (18, 44, 84, 140)
TRUNK = ((-150, 10), (-104, -82), (0, -116), (104, -80), (146, 10), (100, 84), (0, 98), (-100, 84))


def pencil() -> str:
    point = flat(box(48, -9, 30, 18), PAPER) + flat(box(62, -9, 14, 18), INK)
    return part(polygon("0,-8 48,-8 72,0 48,8 0,8"), GOLD, line("0,0 48,0", darker(GOLD), 2), point, ink=2)


def leg(spine: str, tint: float = 0) -> str:
    end = points(spine)[-1]
    sole = Joint(end.real, end.imag, (wrist(spine).turn - 90) * 0.8)
    nails = (
        part(f"{x - 9},26! {x - 6},12 {x + 6},12 {x + 10},26!", IVORY, ink=1.8, drop=0) for x in (-12, 9, 29)
    )
    pad = spell(sole.spot(*corner) for corner in ((-34, -10), (-38, 22), (0, 27), (42, 22), (32, -10)))
    wrinkles = sole(brush("-20,-34 0,-28 20,-34|-16,-20 0,-16 14,-20", darker(HIDE, 0.6), 3))
    hide = part([tube(spine, 96, 70, 54), pad], darker(HIDE, tint), wrinkles, depth=14)
    return hide + sole(*nails)


def spectacles() -> str:
    lenses = (oval(62, -3, 26, 30), oval(0, 0, 32, 32))
    return wire("-32,-4 -66,-10", GOLD, 4) + "".join(
        flat(lens, "#d8f6ff", 0.2) + wire(lens, GOLD, 5) for lens in lenses
    )


def head(pose: Pose) -> str:
    jaw = Joint(0, 26, pose.pick(0, 32, 18, 4))
    return group(
        part(polygon(f"0,20 112,24 {jaw.at(80, -8)} {jaw.at(100, 8)} -6,40"), MAW),
        jaw(flat(oval(56, 0, 34, 11), TONGUE), part("-30,-6! 50,4 108,2 102,24 50,36 -14,28", BELLY)),
        part([rounded_box(x, 24, 15, 24, 4) for x in (76, 94)], WHITE, ink=1.8, depth=2),
        part(
            "-52,4 -44,-46 4,-70 56,-56 82,-30 122,-22 138,6 122,32! 60,32 14,32 -4,40 -34,38",
            HIDE,
            *(flat(oval(x, y, size), SPOTS) for x, y, size in ((-30, 6, 7), (-16, 22, 5), (-36, 22, 4))),
            flat(oval(108, -4, 4, 6), INK) + flat(oval(126, -6, 3, 5), INK),
            brush("6,42 10,30 22,24", INK, 3.4),
            depth=10,
        ),
        place(
            14,
            -26,
            place(
                0,
                0,
                goggles(pose, "#b5651f", HIDE, 0.42, 50),
                bushy_brows(pose, WHITE, -8, 50, 12),
                scale=1.2,
            ),
            pose.pick(
                place(0, 6, spectacles()),
                place(0, 4, spectacles()),
                place(0, 6, spectacles(), turn=-16),
                "",
            ),
        ),
    )


def bow_tie() -> str:
    wing = part("0,0! 38,-22! 42,0 38,22!", TIE, flat(oval(28, -6, 4), IVORY), flat(oval(24, 8, 3), IVORY))
    return wing + place(0, 0, wing, flip=True) + part(oval(0, 0, 10, 12), TIE)


def plates(pose: Pose) -> str:
    """Books along the back of a body that is centred on the origin."""
    spots = pose.pick(
        "-152,-70,-58 -104,-134,-34 -14,-166,-8 80,-140,20",
        "-156,-74,-58 -108,-140,-34 -14,-174,-8 78,-144,20",
        "-146,-70,-70 -104,-140,-44 -20,-196,-24 60,-130,30",
        "-144,-50,-76 -84,-108,-44 -4,-126,8 80,-104,46",
    )
    sizes = (0.54, 0.68, 0.84, 0.64)
    books = (place(0, 0, open_book(colour), scale=size) for colour, size in zip(BINDINGS, sizes, strict=True))
    return scatter(spots, books)


def draw(pose: Pose) -> str:
    body = pose.pick(
        Joint(286, 440, -6), Joint(280, 420, -22), Joint(270, 446, -12), Joint(262, 522, 2, 0.92)
    )
    face = pose.pick(
        Joint(462, 150, 6, 1.14), Joint(436, 120, 0, 1.14), Joint(404, 166, -26, 1.1), Joint(478, 548, 4)
    )
    neck = pose.pick(
        "360,420 436,350 446,260 446,180",
        "350,380 410,310 412,230 420,150",
        "340,420 430,350 436,270 398,200",
        "320,530 380,520 420,540 456,560",
    )
    tail = pose.pick(
        "70,330 50,420 90,486 190,470",
        "76,400 52,490 100,540 200,470",
        "84,520 70,566 120,560 190,480",
        "74,586 100,592 140,576 190,546",
    )
    far_legs = pose.pick(
        "250,480 266,540 268,582|400,460 432,520 440,582",
        "260,480 290,530 292,582|400,360 470,350 510,384",
        "250,480 270,540 280,582|390,450 460,460 500,490",
        "200,470 160,430 140,400",
    )
    near_legs = pose.pick(
        "208,462 190,526 192,586|346,462 354,520 358,586",
        "216,462 206,526 190,586|344,408 416,440 440,490",
        "198,470 200,526 204,586|332,464 362,520 384,584",
        "216,530 176,572 120,574|280,530 326,570 384,574",
    )
    spots = "-100,-44,0 -54,-76,20 0,-84,0 50,-70,30 -56,-30,0 -4,-44,40 -118,0,60"
    collar = stations(neck, 10)[6]
    return group(
        contact_shadow(300, 610, 250),
        *(leg(spine, 0.25) for spine in far_legs.split("|") if pose is not Pose.DEFEATED),
        wrist(spell(along(tail, 12)[1::-1]))(
            scatter("-30,0,-50 -8,0,-18 -8,0,22 -30,0,56", repeat(pencil()), 0.8)
        ),
        body(plates(pose)),
        part(
            [tube(tail, *TAIL), tube(neck, *NECK), spell(body.spot(*spot) for spot in TRUNK)],
            HIDE,
            body(
                flat(oval(30, 112, 170, 60), BELLY), scatter(spots, repeat(flat(oval(0, 0, 17, 12), SPOTS)))
            ),
            underbelly(neck, BELLY, *NECK, plates=13),
            *(joint(brush("0,-40 4,-14 0,6", SPOTS, 12)) for joint in stations(tail, 8)[1:6]),
            depth=18,
        ),
        *(leg(spine) for spine in near_legs.split("|")),
        ""
        if pose is Pose.DEFEATED
        else collar(place(0, 0, wire("0,-38 -5,0 0,38", IVORY, 12)), place(-4, 26, bow_tie(), turn=90)),
        face(head(pose)),
        pose.pick(
            "",
            burst(566, 250, 64, MAGIC) + scatter("90,170,-20 200,110,14 580,470,20", repeat(page()), 1.2),
            impact(490, 350) + scatter("70,230,-30 150,130,20 570,250,50", repeat(page()), 1.2),
            dizzy(500, 420),
        ),
    )


CHARACTER = Character(draw, portrait=(496, 172, 270))
