"""A griffin rampant, who sets the examination and is disappointed in advance."""

from tools.art.characters._creatures import MAW, bushy_brows, goggles, plume, shaggy, stations, wire
from tools.art.characters._props import fringe, page, scatter, tile, vane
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
    gem,
    group,
    lighter,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact, limb, wrist

PELT = "#e39a42"
MANE = "#a8502a"
PLUMAGE = "#fff4e2"
QUILLS = "#c72f48"
BEAK = "#ffc93c"
GOWN = "#35336a"
MAGIC = "#ff6a7a"


def wing(tint: float = 0) -> str:
    """Up and to the left of a shoulder on the origin."""
    bone = "-6,-6 -26,-90 -44,-170 -96,-226"
    red, gold, white = (darker(colour, tint) for colour in (QUILLS, BEAK, PLUMAGE))
    return group(
        fringe(bone, 11, vane(170, 44, red, white), (140, 212), (0.72, 1.06)),
        fringe(bone, 10, vane(104, 36, gold), (140, 212), (0.75, 1)),
        fringe(bone, 10, vane(58, 32, white), (136, 206), (0.9, 1)),
        part(tube(bone, 48, 36, 28, 14), white, depth=7),
    )


def mortarboard() -> str:
    tassel = wire("0,-38 -66,-26 -74,10", GOLD, 3) + part("-74,6! -64,40! -84,40!", GOLD, ink=2)
    return group(
        part("-44,6! -42,-28! 42,-28! 46,4! 0,-2", GOWN),
        part(
            polygon("-96,-30 -6,-56 100,-40 10,-14"),
            lighter(GOWN, 0.14),
            line("-96,-28 10,-12 100,-38", GOLD, 5),
            depth=4,
        ),
        tassel,
    )


def head(pose: Pose) -> str:
    gape = pose.pick(0, 32, 22, 10)
    lenses = (
        wire(f"M{x - 20},4 L{x + 20},4 Q{x + 18},28 {x},28 Q{x - 18},28 {x - 20},4", GOLD, 3) for x in (4, 48)
    )
    return group(
        fringe("-34,-24 -44,0 -40,26", 4, vane(66, 28, PLUMAGE), (212, 150), (1.15, 0.85)),
        part(shaggy("-54,10 -42,-34 6,-50 54,-36 66,0 50,50 -10,60", 26, 11), PLUMAGE),
        part(polygon(f"20,22 90,24 {Joint(22, 28, gape).at(62, 6)} 22,40"), MAW, drop=0),
        place(22, 28, part("-6,-2! 72,0! 50,20 6,20", darker(BEAK, 0.14)), turn=gape),
        part(
            "10,36! 30,12 54,-14! 96,-8 122,22 112,62! 96,34! 50,28",
            BEAK,
            flat(oval(76, 6, 6, 3.5), INK),
            brush("88,0 106,14 112,32", WHITE, 4, 0.7),
        ),
        place(8, -14, goggles(pose, "#f08a1f", "#d8c4c8", 0.4, 42), bushy_brows(pose, "#6a6488", 20, 42, 13)),
        place(6, -12, *lenses, turn=pose.pick(0, 0, 16, 10)),
    )


def foreleg(spine: str, held: str = "", tint: float = 0) -> str:
    """An eagle's leg in a sleeve of feathers."""
    shank = spell(along(spine, 9)[3:])
    scutes = (joint(line("0,-14 3,0 0,14", darker(BEAK, 0.45), 2)) for joint in stations(shank, 7))
    toes = ("0,0 18,-20 36,-22", "0,0 26,-4 44,2", "0,0 18,16 32,24")
    talons = (wrist(toe)(part("-2,-6! 12,-5 22,9! 8,5 -2,6!", GOWN, ink=1.6, drop=0)) for toe in toes)
    end = wrist(spine)
    elbow = stations(spine, 9)[3]
    shoulder = stations(spine, 9)[0]
    feathers = spell(
        [
            shoulder.spot(-26, 0),
            shoulder.spot(0, -30),
            elbow.spot(0, -22),
            elbow.spot(0, 22),
            shoulder.spot(0, 30),
        ]
    )
    return group(
        place(end.x + 18, end.y, held),
        end(*talons, part([tube(toe, 18, 13) for toe in toes], darker(BEAK, tint), depth=4)),
        part(tube(shank, 28, 23), darker(BEAK, tint), *scutes, depth=5),
        elbow(fringe("-14,-14 -14,16", 3, vane(50, 24, darker(PLUMAGE, tint)), (-12, 36), (1, 1))),
        part(shaggy(feathers, 22, 10), darker(PLUMAGE, tint), depth=9),
    )


def hind_leg(spine: str, tint: float = 0) -> str:
    end = points(spine)[-1]
    pelt = darker(PELT, tint)
    paw = part("-22,20! -22,-8 16,-14 50,0 54,20!", pelt, brush("20,2 24,10 22,20|36,2 40,10 38,20", INK, 3))
    return limb(spine, pelt, 112, 76, 40, 36) + place(end.real, end.imag, paw)


def exam_paper() -> str:
    cross = line("M-2,-18 L14,-2 M14,-18 L-2,-2", QUILLS, 3.6)
    return place(22, -50, page(WHITE), cross, scale=2.1, turn=8)


def draw(pose: Pose) -> str:
    chest = pose.pick(Joint(366, 316), Joint(372, 340, 16), Joint(326, 320, -18), Joint(370, 510, 60, 0.8))
    face = pose.pick(
        Joint(402, 172, 4, 1.12), Joint(440, 204, 0, 1.12), Joint(350, 176, -26, 1.1), Joint(466, 530, 6)
    )
    rump = pose.pick("266,470", "250,466", "270,476", "190,552")
    near_wing = pose.pick(
        Joint(316, 360, -10, 0.94),
        Joint(316, 366, 0, 0.96),
        Joint(300, 380, -20, 0.76),
        Joint(310, 540, -38, 0.74),
    )
    far_wing = pose.pick(
        Joint(340, 330, 12, 0.8),
        Joint(366, 336, 20, 0.8),
        Joint(320, 340, 2, 0.8),
        Joint(330, 540, -12, 0.62),
    )
    tail = pose.pick(
        "150,550 84,540 80,480 110,450",
        "140,520 80,540 56,490 76,450",
        "170,550 110,570 76,540",
        "130,590 90,590",
    )
    hind = pose.pick(
        "300,470 376,500 366,552 396,590|256,478 286,530 232,562 240,592",
        "290,470 366,510 356,556 380,590|240,474 250,530 186,556 176,592",
        "300,470 384,470 410,520 450,530|262,480 296,530 250,562 262,592",
        "210,550 250,570 270,588|190,554 236,570 200,588 220,592",
    ).split("|")
    fore = pose.pick(
        "410,320 474,356 524,330|356,346 400,420 468,420",
        "420,340 480,386 530,410|360,366 400,436 452,456",
        "370,310 440,310 486,256|320,350 370,404 430,400",
        "380,550 420,576 450,580|320,530 326,572 376,580",
    ).split("|")
    pen = place(4, 44, plume(QUILLS), turn=30)
    breast = (
        fringe(f"-50,{y} 0,{y + 14} 52,{y}", 5, vane(58, 32, PLUMAGE), (108, 76), (1, 1))
        for y in (10, -24, -58)
    )
    bands = part(polygon("0,0 -22,50 -2,54 2,20 8,54 28,48"), WHITE, ink=2)
    spine = f"{rump} {chest.at(-20, 60)} {chest.at(0, -20)} {face.at(-4, 20)}"
    return group(
        contact_shadow(300, 610, pose.pick(190, 200, 190, 270)),
        far_wing(wing(0.22)),
        limb(f"{rump} {tail}", PELT, 22, 15),
        wrist(f"{rump} {tail}")(part("-6,0 14,-22 36,-16! 60,4! 38,6! 40,22! 12,20", MANE)),
        hind_leg(hind[0], 0.22),
        foreleg(fore[0], pose.pick(exam_paper(), "", "", ""), 0.12),
        near_wing(wing()),
        part(tube(spine, 116, 120, 142, 92), PELT, chest(flat(box(-120, -220, 260, 250), PLUMAGE))),
        hind_leg(hind[1]),
        chest(
            *breast, wire("-46,-84 10,-60 66,-86", GOWN, 16), place(26, -62, bands), gem(28, -64, 7, QUILLS)
        ),
        foreleg(fore[1], pose.pick(pen, pen, "", "")),
        face(
            head(pose),
            place(
                *pose.pick((-2, -48), (-4, -48), (-16, -76), (-20, -46)),
                mortarboard(),
                turn=pose.pick(-6, -8, -4, -26),
            ),
        ),
        pose.pick(
            "",
            burst(574, 390, 62, MAGIC) + scatter("584,500,14", map(tile, "X"), 1.2),
            impact(470, 350)
            + scatter("530,160,10 560,460,60", (exam_paper(), vane(64, 22, QUILLS, PLUMAGE))),
            dizzy(510, 370),
        ),
    )


CHARACTER = Character(draw, portrait=(424, 172, 280))
