"""The Spelling Bee: a queen in spectacles, who has won every year and also sets the words."""

from tools.art.characters._beasts import droplet, fluffy, shaggy, stick
from tools.art.characters._props import LETTERS, scatter
from tools.art.curves import oval, polar, polygon, spell, star, tube
from tools.art.faces import blush, brows, eyes, mouth, pair
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    burst,
    contact_shadow,
    flat,
    gem,
    glow,
    group,
    line,
    part,
    place,
)
from tools.art.rig import Character, Joint, Pose, dizzy, hand_on, impact

YELLOW = "#ffcb36"
BLACK = "#45305a"
HONEY = "#ff9f1c"
WING = "#c6ecff"
ROYAL = "#c42a62"
BLUE = "#3f7cf0"
WOOD = "#d9a066"
WARM = "#d0603c"


def cell(x: float, y: float, radius: float) -> str:
    return polygon(spell(complex(x, y) + polar(radius, angle) for angle in range(0, 360, 60)))


def wing() -> str:
    """Veined like a comb, pointing left from the origin."""
    comb = (
        line(cell(-70 - column * 39, row * 45 + column % 2 * 22.5 - 68, 26), "#6fa4e0", 2.4)
        for column in range(5)
        for row in range(4)
    )
    return part(
        "0,0! -90,-46 -190,-62 -244,-16 -206,44 -100,40",
        WING,
        *comb,
        brush("-110,-36 -180,-48 -220,-22", WHITE, 9),
        rim=WHITE,
        depth=10,
    )


def abdomen() -> str:
    """Hanging from the origin."""
    stripes = (line(f"-130,{y - 26} 0,{y + 8} 130,{y - 26}", BLACK, 30) for y in (56, 120, 182))
    return part(polygon("-16,196 16,196 0,262"), "#e4ecff") + part(
        "-44,0 44,0 104,70 96,154 0,216 -96,154 -104,70",
        YELLOW,
        *stripes,
        brush("60,40 84,84 78,136", WHITE, 9, 0.6),
        shade=WARM,
    )


def rosette() -> str:
    tail = part(polygon("-11,0 11,0 13,66 0,54 -13,66"), BLUE, line("0,0 0,54", WHITE, 4), ink=2.2)
    first = part(oval(0, 0, 18), WHITE, line(LETTERS["I"], ROYAL, 4.5), ink=2, drop=0)
    return scatter("0,0,16 0,0,-14", [tail] * 2) + part(star(0, 0, 34, 14, 0.8), BLUE) + first


def crown() -> str:
    return group(
        part("-34,-10 -30,-46 0,-56 30,-46 34,-10", ROYAL),
        part(polygon("-38,6 -52,-50 -22,-24 0,-66 22,-24 52,-50 38,6"), GOLD, line("-42,-6 42,-6", WARM, 3)),
        beads("-52,-52 0,-68 52,-52", 3, 7, WHITE),
        gem(0, -18, 7, BLUE),
    )


def head(pose: Pose) -> str:
    lens = "-34,-22! 0,-17 21,-10 20,14 -2,22 -24,10"
    frame = flat(lens, WHITE, 0.2) + line(f"{lens} -34,-22", INK, 8) + line(f"{lens} -34,-22", ROYAL, 4.5)
    feelers = pose.pick(
        ("-30,-50 -56,-96 -88,-100 -90,-78", "40,-48 66,-92 96,-94 96,-72"),
        ("-30,-50 -54,-90 -64,-124", "40,-48 70,-84 98,-104"),
        ("-30,-50 -60,-66! -62,-96! -94,-100", "40,-48 48,-84! 76,-84! 82,-114"),
        ("-30,-50 -70,-60 -96,-20", "40,-48 80,-54 100,-16"),
    )
    return group(
        *(stick(feeler, BLACK, 8) for feeler in feelers),
        part(fluffy("-80,10 -70,-46 0,-72 62,-52 70,-10 -50,44", 26), BLACK),
        part(
            "-56,0 -40,-38 14,-34! 52,-42 68,0 60,42 20,68 -36,50",
            YELLOW,
            blush(-24, 32),
            flat(oval(48, 36, 2.6), INK),
            shade=WARM,
            depth=11,
        ),
        eyes(pose, "#8a3cc8", lid=0.7, lashes=True, scale=1.2, near=-8, far=44),
        brows(pose, BLACK, 5, -14, -27),
        pose.pick(Joint(0, 5), Joint(0, 4), Joint(4, -10, -14), Joint(0, 18, 12))(
            line("12,-4 30,-4", INK, 5), pair(frame, -8, 46)
        ),
        place(20, 45, mouth(pose, ROYAL, smile=-0.8)),
    )


def dipper() -> str:
    """Gripped on the origin, pointing up."""
    discs = (
        part(tube(f"{-half},{y} {half},{y}", 17), WOOD if y < -186 else HONEY, depth=5, drop=2, shade=WARM)
        for y, half in ((-214, 14), (-198, 25), (-182, 29), (-166, 25), (-150, 14))
    )
    drip = part(
        [tube("26,-176 28,-126", 14, 8, 15), tube("-22,-164 -22,-140", 12, 8, 11)],
        HONEY,
        shade=WARM,
        depth=3,
        drop=0,
    )
    return group(
        glow(0, -180, 70, HONEY, 0.6), part(tube("0,80 0,-150", 12), WOOD), gem(0, 84, 8, ROYAL), *discs, drip
    )


def thorax() -> str:
    ermine = "".join(
        flat(f"{x},{y - 7}! {x + 4},{y + 6} {x - 4},{y + 6}", INK)
        for x, y in ((-62, -36), (-34, -18), (4, -12), (40, -20), (66, -38))
    )
    return part(shaggy("-60,-40 60,-40 66,26 30,66 -30,66 -66,26", 20, 0.3), HONEY, shade=WARM) + part(
        fluffy("-88,-46 -40,-76 50,-76 88,-46 50,-4 0,4 -50,-4", 24), WHITE, ermine
    )


def cloak() -> str:
    hem = "-196,170 -150,206 -70,200"
    return part(
        "-50,-50! -120,30 -196,164! -150,206 -70,200! 20,0",
        ROYAL,
        line(hem, INK, 40),
        line(hem, WHITE, 35),
        line("-184,168 -146,196 -70,192", INK, 7, dash="1 24"),
        brush("-70,0 -110,80 -144,160", INK, 8, 0.3),
    )


def draw(pose: Pose) -> str:
    chest = pose.pick(
        Joint(330, 310, -2), Joint(330, 316, 14), Joint(300, 316, -18), Joint(356, 530, 66, 0.88)
    )
    face = pose.pick(
        Joint(340, 186, -8, 1.2), Joint(372, 196, 6, 1.2), Joint(272, 198, -22, 1.2), Joint(460, 524, 20, 1.1)
    )
    rump = pose.pick(
        chest.child(-4, 36, 20), chest.child(-4, 36, 36), chest.child(0, 36, -12), Joint(326, 530, 96, 0.8)
    )
    wings = pose.pick(
        "284,284,4 290,270,46", "290,270,30 300,260,68", "270,320,-20 266,300,18", "350,500,30 360,500,66"
    )
    sceptre = pose.pick(
        Joint(500, 330, 8), Joint(456, 388, 38, 0.92), Joint(480, 280, 28), Joint(400, 594, 86, 0.85)
    )
    far_arm, near_arm = pose.pick(
        ("380,300 430,346 480,330", "280,300 226,350 276,380"),
        ("380,320 400,372 438,378", "280,300 226,330 196,300"),
        ("350,290 410,306 462,274", "250,330 200,376 160,366"),
        ("430,570 500,598 540,598", "360,540 366,590 396,598"),
    )
    legs = pose.pick(
        ("350,480 396,520 380,574", "310,500 336,546 316,588"),
        ("330,430 380,480 350,530", "290,460 316,516 280,556"),
        ("420,430 480,440 510,480", "330,500 330,560 360,586"),
        ("250,480 240,420 206,404", "290,480 290,416 262,392"),
    )
    combs = (part(cell(0, 0, 24), GOLD, line(LETTERS[letter], INK, 4), shade=WARM) for letter in "AOU")
    return group(
        contact_shadow(310, 610, pose.pick(160, 160, 160, 250)),
        scatter(wings, [wing()] * 2, pose.pick(1.04, 1, 0.92, 0.74)),
        chest(cloak()) if pose is not Pose.DEFEATED else "",
        *(stick(leg, BLACK, 15) for leg in legs),
        rump(abdomen()),
        sceptre(dipper()),
        stick(far_arm, BLACK, 16) + hand_on(far_arm, pose.pick("fist", "fist", "fist", "limp"), WHITE, 1.1),
        chest(thorax(), place(34, 30, rosette())),
        stick(near_arm, BLACK, 16) + hand_on(near_arm, pose.pick("fist", "open", "open", "limp"), WHITE, 1.1),
        face(head(pose)),
        pose.pick(
            face.child(2, -64, 0, 0.9),
            face.child(0, -64, -6, 0.9),
            Joint(390, 96, 34),
            Joint(70, 590, -20, 0.8),
        )(crown()),
        pose.pick(
            "",
            burst(564, 246, 70, HONEY) + scatter("572,370,10 520,130,-12 590,140,14", combs),
            impact(430, 380) + scatter("600,190,30 590,240,60", [droplet(HONEY)] * 2),
            dizzy(480, 390),
        ),
    )


CHARACTER = Character(draw, portrait=(344, 196, 310))
