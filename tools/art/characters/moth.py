"""The moth: vast, dusty and singed, and still carrying the lamp that did it."""

from tools.art.characters._beasts import fluffy, maw, shaggy, spots, stick
from tools.art.characters._props import blade, fringe
from tools.art.curves import box, oval, tube
from tools.art.faces import blush, brow_tilt, pair
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    brush,
    burst,
    contact_shadow,
    darker,
    flat,
    glow,
    group,
    light,
    line,
    part,
    place,
    smoke,
    sparkles,
)
from tools.art.rig import Character, Joint, Pose, dizzy, impact

WING = "#dba869"
BAND = "#9a5c58"
FUR = "#f6e7cb"
FACE = "#cdb0b4"
LEG = "#7d5468"
CHAR = "#3c2838"
EMBER = "#ff7a2e"
DUST = "#ffe2b0"


def eye_spot(x: float, y: float, scale: float) -> str:
    rings = spots("0,0,40", CHAR) + spots("0,0,35", FUR) + spots("0,0,26", "#35a6b4") + spots("2,0,15", INK)
    return place(x, y, rings, spots("8,-7,6", WHITE), scale=scale)


def wings() -> str:
    """A forewing above a hindwing, spread to the left of the origin."""
    burn = fluffy("-290,-250 -170,-250 -180,-190 -206,-150 -280,-130", 26)
    singe = fluffy("-220,130 -150,146 -104,176 -100,240 -220,240", 24)
    return part(
        "0,0! -30,90 -86,146 -116,160! -150,206! -156,150! -184,104 -170,40 -100,-10",
        darker(WING, 0.12),
        line("-190,70 -150,124 -70,146", BAND, 22),
        brush("0,0 -70,20 -160,50|0,0 -40,70 -70,130", BAND, 4),
        eye_spot(-104, 76, 0.72),
        line(singe, EMBER, 8) + flat(singe, CHAR),
    ) + part(
        (
            "4,-20! -56,-124 -150,-192 -214,-208! -212,-186! -240,-184! -226,-160! "
            "-244,-144! -232,-90 -214,-56! -208,-20 -178,-4! -150,20 0,24!"
        ),
        WING,
        line("-236,-150 -214,-80 -170,-10 -120,30", BAND, 30),
        line("-216,-160 -194,-84 -152,-18 -100,24", FUR, 6, dash="12 9"),
        line("M-70,-140 L-58,-96 L-76,-76 L-56,-50 L-72,-24 L-52,24", BAND, 9),
        brush("0,0 -90,-110 -180,-176|0,0 -90,-14 -170,-22", BAND, 4),
        eye_spot(-134, -88, 1.05),
        line(burn, EMBER, 9) + flat(burn, CHAR),
    )


def feeler() -> str:
    spine = "0,0 -6,-44 -28,-86 -62,-108"
    barb = part(blade(32, 13), GOLD, ink=1.7, depth=3, drop=0)
    sides = (
        fringe("-3,-30 -28,-86 -60,-107", 7, barb, turns, (1.15, 0.6)) for turns in ((-30, -110), (200, 160))
    )
    return group(*sides, part(tube(spine, 8, 4), LEG, ink=1.8))


def eye(pose: Pose) -> str:
    if pose is Pose.HURT:
        return line("M-20,-16 L16,2 L-20,16", INK, 7)
    if pose is Pose.DEFEATED:
        return line("M-15,-15 L15,15 M15,-15 L-15,15", INK, 7)
    shine = spots("9,-5,8 -9,13,4", WHITE)
    lid = place(
        0, -16, flat(box(-40, -30, 80, 30), FACE), line("-40,0 40,0", INK, 5), turn=brow_tilt(pose, -20)
    )
    return part(oval(0, 0, 27, 30), "#3a1c52", glow(0, 22, 32, "#ff8ad0", 1), shine, lid, depth=3, drop=0)


def head(pose: Pose) -> str:
    droop = pose.pick(0, -14, 22, 62)
    lips = pose.pick(
        "6,46 16,37 30,44 18,47", "0,34! 36,34! 28,54 10,54", "2,50 16,34 34,50", "8,44 18,36 28,44 18,54"
    )
    return group(
        place(-18, -48, feeler(), turn=-droop),
        place(30, -48, feeler(), turn=droop, flip=True),
        part(
            shaggy("-68,0 -44,-48 10,-58 62,-40 76,10 50,54 -34,54", 20, 0.36), FACE, blush(-38, 32), depth=11
        ),
        part(shaggy("-24,-50 6,-68 38,-50 12,-34", 16, 0.6), FUR, drop=3),
        pair(eye(pose), -16, 48, 2),
        maw(lips),
    )


def abdomen() -> str:
    stripes = (line(f"-80,{y - 14} -10,{y + 6} 70,{y - 10}", BAND, 15) for y in (84, 120, 154))
    return part(shaggy("-52,20 52,20 54,100 20,160 -24,190! -56,120", 22, 0.3), WING, *stripes)


def lamp() -> str:
    """A hurricane lamp, cold, centred on the origin."""
    wick = line("0,26 0,12 5,5", INK, 4) + brush("14,-26 24,-4 20,18", WHITE, 6, 0.9)
    return group(
        line(oval(0, -62, 20), INK, 9) + line(oval(0, -62, 20), GOLD, 4.5),
        part(
            "-22,-38! 22,-38! 36,0 26,34! -26,34! -36,0",
            "#5f86b0",
            wick,
            line("M-8,-36 L-16,-16 L-8,-8", WHITE, 2),
        ),
        part("-32,-34! -20,-52 20,-52 32,-34!", "#d5483c"),
        part("-30,30! 30,30! 42,58! -42,58!", "#d5483c", line("-40,50 40,50", GOLD, 5)),
    )


def dust() -> str:
    motes = spots("560,300,7 600,350,5 580,460,8 520,480,5 610,420,4 540,340,4", DUST)
    return burst(552, 400, 78, DUST) + light(motes) + sparkles(150, 480, 80)


def draw(pose: Pose) -> str:
    chest = pose.pick(
        Joint(326, 340, 4), Joint(316, 356, 16), Joint(300, 350, -20), Joint(330, 540, 74, 0.92)
    )
    near, far = pose.pick(
        (Joint(290, 330, 0, 1.05), Joint(362, 326, -6, 0.94)),
        (Joint(284, 330, 34, 1), Joint(340, 310, -26, 0.9)),
        (Joint(270, 360, -30, 0.84), Joint(330, 320, 22, 0.82)),
        (Joint(290, 520, 22, 0.72), Joint(320, 500, -62, 0.56)),
    )
    face = pose.pick(
        chest.child(12, -76, 2, 1.15),
        chest.child(20, -70, -10, 1.15),
        chest.child(6, -78, -4, 1.15),
        Joint(420, 538, 18, 1.05),
    )
    held = pose.pick(
        Joint(384, 440, 8, 1.1), Joint(462, 430, -24, 1.1), Joint(500, 500, 40), Joint(556, 572, 96, 0.85)
    )
    arms = pose.pick(
        ("290,380 306,424 350,424", "290,416 304,470 348,480", "390,370 436,390 422,424"),
        ("300,400 360,430 424,430", "290,430 360,480 444,486", "380,380 420,366 440,366"),
        ("290,400 260,440 226,430", "310,420 350,440 386,420", "360,360 410,350 430,316"),
        ("330,570 340,596 372,600", "280,570 270,598 240,602", "440,590 476,600 504,596"),
    )
    return group(
        contact_shadow(320, 610, pose.pick(150, 160, 140, 250)),
        place(far.x, far.y, wings(), turn=far.turn, scale=far.scale, flip=True),
        near(wings()),
        *(
            chest(stick(leg, LEG, 12))
            for leg in ("20,140 44,190 30,232", "-30,150 -50,200 -72,226")
            if pose is not Pose.DEFEATED
        ),
        chest(abdomen()),
        chest(
            part(
                shaggy("-84,-20 -40,-56 50,-56 88,-16 60,44 4,70 -60,44", 24, 0.55),
                FUR,
                brush("-40,10 -34,34|-8,24 -4,50|30,16 30,40", "#c9a48c", 4),
            )
        ),
        face(head(pose)),
        held(lamp()),
        *(stick(arm, LEG) for arm in arms),
        pose.pick(
            smoke("66,128 54,96 72,66 60,30"),
            dust(),
            impact(440, 410),
            dizzy(470, 400) + smoke("176,330 162,296 180,266 168,230"),
        ),
    )


CHARACTER = Character(draw, portrait=(344, 236, 320))
