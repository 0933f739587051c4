"""The Ghostwriter: a weary sheet in an eyeshade, typing somebody else's book."""

from tools.art.characters._creatures import IVORY, MAW, TONGUE, goggles, rooted, rounded_box, stations, wire
from tools.art.characters._props import PAPER, PAPER_SHADE, SCRIPT, page, scatter, tile
from tools.art.curves import box, oval, polygon, tube
from tools.art.faces import mouth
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
    fade,
    flat,
    glow,
    group,
    line,
    part,
    place,
    smoke,
)
from tools.art.rig import Character, Joint, Pose, dizzy, hand_on, impact

SHEET = "#e9f4ff"
FOLD = "#9db2e6"
VISOR = "#25b877"
ENAMEL = "#c9394f"
STEEL = "#c3c8dc"
MAGIC = "#7df5df"


def typewriter(paper: str) -> str:
    """The middle of its base is on the origin, and its paper runs along a curve from the roller."""
    typed = (joint(line("0,-24 0,24", SCRIPT, 2.6, dash="13 5 7 5")) for joint in stations(paper, 13)[1:-1])
    bars = (line(f"0,-52 {x},-84", STEEL, 2) for x in range(-48, 49, 12))
    return group(
        part(tube(paper, 76, rounded=False), PAPER, *typed, shade=PAPER_SHADE, depth=8),
        wire("M-84,-100 L-104,-124 L-120,-124", STEEL),
        part([oval(x, -96, 10, 15) for x in (-90, 90)], GOLD),
        part(rounded_box(-84, -108, 168, 24), "#3d3558", line("-74,-102 74,-102", STEEL, 3)),
        part(
            "-66,-86! 66,-86! 76,-54 96,-14! 96,0! -96,0! -96,-14! -76,-54",
            ENAMEL,
            flat("-50,-88! 50,-88! 30,-64 0,-58 -30,-64", INK),
            clip("-50,-88! 50,-88! 30,-64 0,-58 -30,-64", *bars),
            flat(polygon("-66,-52 66,-52 84,-10 -84,-10"), darker(ENAMEL, 0.7)),
            depth=8,
        ),
        beads("-56,-42 56,-42", 7, 6, IVORY),
        beads("-66,-26 66,-26", 8, 6.5, IVORY),
        part(rounded_box(-42, -15, 84, 8, 4), IVORY, ink=1.5, drop=0),
    )


def mug() -> str:
    cup = part(rounded_box(-22, -24, 44, 48), "#f2b13c", flat(box(-24, -4, 48, 9), ENAMEL))
    return wire("20,-12 36,-8 35,8 20,13", "#f2b13c", 6) + cup + part(oval(0, -23, 21, 6), "#5a2f22", ink=2)


def arm(spine: str) -> str:
    garter = stations(spine, 5)[2](line("0,-30 0,30", INK, 15), line("0,-30 0,30", ENAMEL, 10))
    return rooted(spine, 40, part(tube(spine, 50, 42, 28), SHEET, garter, depth=6)) + hand_on(
        spine, "claw", SHEET, 0.9
    )


def face(pose: Pose) -> str:
    bags = brush("-22,22 0,36 20,24|-16,36 0,44 14,38|32,22 48,31 62,20", "#7f7fcf", 4)
    wail = pose.pick(
        brush("2,72 20,62 42,64 52,70", INK, 5),
        part(oval(28, 76, 19, 28), MAW, flat(oval(28, 102, 16, 12), TONGUE), depth=2, drop=0),
        place(26, 68, mouth(pose), scale=1.4),
        line("4,54 14,48 24,55 34,48 46,54", INK, 4),
    )
    return group(
        flat(oval(0, 10, 28, 28), FOLD, 0.7),
        flat(oval(46, 7, 23, 25), FOLD, 0.7),
        bags if pose is not Pose.DEFEATED else "",
        place(0, 2, goggles(pose, "#3fc9c0", FOLD, 0.52, 40), scale=1.15),
        wail,
    )


def eyeshade() -> str:
    return group(
        place(
            -96,
            40,
            part(polygon("0,-6 84,-6 102,0 84,6 0,6"), GOLD, flat(box(0, -7, 14, 14), TONGUE)),
            turn=-118,
        ),
        part("-84,4! 0,-14 76,-10! 80,6! 0,4 -88,22!", darker(VISOR, 0.5), depth=3),
        part(
            "-40,6! 20,-8 78,-6! 112,10 134,34! 70,30 10,24",
            VISOR,
            brush("40,4 80,6 108,20", WHITE, 6, 0.7),
            depth=5,
        ),
    )


def sheet(pose: Pose) -> str:
    """The middle of the head is on the origin."""
    hem = pose.pick(
        "104,230 84,312! 50,284 10,334! -22,292 -76,330! -92,284 -150,300 -214,250! -152,232 -112,160",
        "84,210 40,300! 14,266 -40,316! -56,270 -126,298! -124,250 -190,240 -236,170! -166,176 -112,130",
        "130,200 160,280! 104,262 84,326! 40,278 -6,330! -30,276 -96,306! -100,250 -160,236! -112,160",
        "",
    )
    patch = place(
        -56,
        214,
        flat(box(-20, -18, 40, 36), "#ffd9a0"),
        line(box(-20, -18, 40, 36), INK, 2, dash="5 5"),
        turn=-12,
    )
    return part(
        f"-92,60 -84,-30 -40,-84 20,-90 72,-52 92,30 104,130 {hem}",
        SHEET,
        fade(box(-240, 120, 420, 220), MAGIC, "#55c8e8", (0, 0.85)),
        brush("50,160 56,220 48,280|0,170 -4,230 -20,290|-76,150 -84,210 -100,270", FOLD, 9),
        patch,
        line(oval(24, 240, 17, 15), "#b07a4a", 4, 0.6, dash="70 12"),
    )


def draw(pose: Pose) -> str:
    if pose is Pose.DEFEATED:
        heap = (
            "60,606! 110,580 170,560 200,490 260,456 326,482 350,556 400,584 430,608! 330,616 260,608 170,618"
        )
        return group(
            contact_shadow(320, 610, 270),
            place(490, 606, typewriter("0,-100 2,-140 16,-180"), turn=4, scale=0.95),
            part(
                heap,
                SHEET,
                brush("190,540 170,580 130,600|216,560 210,590 196,608|334,560 350,590 380,604", FOLD, 8),
            ),
            place(262, 534, face(pose), turn=8),
            place(262, 474, eyeshade(), turn=-14, scale=0.86),
            flat(oval(130, 614, 56, 8), "#7a432c"),
            place(92, 588, mug(), turn=100),
            dizzy(270, 380),
        )
    body = pose.pick(Joint(280, 210, 4), Joint(320, 200, 10), Joint(226, 216, -16), Joint(0, 0))
    desk = pose.pick(Joint(456, 530, -5), Joint(470, 540, 6), Joint(490, 500, 26), Joint(0, 0))
    paper = pose.pick(
        "0,-100 0,-170 20,-236 60,-296",
        "0,-100 6,-170 30,-250 24,-330 20,-390",
        "0,-100 -6,-160 -30,-230",
        "",
    )
    near_arm = pose.pick("-40,120 -10,200 76,232", "-50,110 -120,60 -140,-14", "-50,120 -116,90 -130,20", "")
    far_arm = pose.pick("70,110 110,150 124,190", "70,120 110,170 116,210", "70,110 130,100 166,50", "")
    return group(
        contact_shadow(330, 610, 170),
        glow(body.x, 330, 220, MAGIC, 0.25),
        desk(typewriter(paper)),
        body(arm(far_arm), sheet(pose), place(10, 6, face(pose)), arm(near_arm)),
        body.child(0, pose.pick(-46, -50, -96, 0), pose.pick(0, -4, -10, 0))(eyeshade()),
        pose.pick(
            place(108, 300, mug(), turn=-10) + smoke("104,266 92,236 112,206 98,170", 12),
            burst(566, 300, 62, MAGIC) + scatter("600,180,16 580,80,-14 470,80,-20", map(tile, "MAT")),
            impact(360, 370) + scatter("90,520,-130 470,150,30 560,220,-20", (mug(), page(), page())),
            "",
        ),
    )


CHARACTER = Character(draw, portrait=(300, 226, 270))
