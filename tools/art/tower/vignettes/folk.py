"""Those who appear in the vignettes: people, who face right, and letter tiles with lives of their own."""

from html import escape

from tools.art.characters._beasts import TONGUE, fluffy, goggle, maw
from tools.art.characters._creatures import rounded_box, wire
from tools.art.characters._props import PAPER, PAPER_SHADE, tile
from tools.art.curves import box, oval, points, tube
from tools.art.faces import blush, eyes
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    contact_shadow,
    darker,
    flat,
    group,
    lighter,
    line,
    mix,
    part,
    place,
)
from tools.art.rig import SKIN_SHADE, Grip, Pose, boot, hand_on, limb, wrist
from tools.art.tower.props import WOOD

PALE, TAN, DARK = "#f6c8a0", "#d9975f", "#a86a44"
SILVER = "#e4e0f4"

ROUND_JAW = "0,-62 46,-46 60,-4 64,34 42,68 4,74 -36,56 -54,14 -48,-40"
LONG_JAW = "0,-66 44,-50 58,-8 55,36 48,78 22,90 -18,68 -48,24 -50,-38"
HEAVY_JAW = "0,-60 42,-46 58,-6 74,38 56,76 6,86 -46,70 -62,26 -48,-38"
POINTED_JAW = "0,-62 44,-48 59,-8 56,30 42,62 26,76 -14,60 -46,26 -52,-34"

BULB_NOSE = "20,0 28,12 44,16 48,31 32,39 14,33 15,18"
HOOKED_NOSE = "19,-4 32,8 54,18 60,42! 38,34 17,32 17,16"
SHARP_NOSE = "19,0 34,13 72,22! 42,32 18,30 17,16"
SNUB_NOSE = "22,8 28,16 38,21 34,30 20,29 19,19"

SMIRK = brush("-22,-6 -4,3 20,-1", INK, 4.4) + brush("-26,-2 -20,-10", INK, 2.6)
FROWN = brush("-19,6 -2,-2 18,4", INK, 4.4) + brush("-6,10 2,8 9,10", INK, 2.2, 0.5)
GRIN = maw(
    "-27,-9! -2,-3 24,-7! 15,14 -2,20 -19,11",
    flat(oval(-2, 21, 14, 9), TONGUE),
    line("-28,-8 -2,-1 26,-6", WHITE, 11),
)
WAIL = maw(
    "-20,16 -16,-2 0,-7 15,-2 18,16 0,15",
    flat(oval(-2, 18, 12, 8), TONGUE),
    line("-16,-5 0,-7 16,-5", WHITE, 8),
)
GRIMACE = maw(
    "-24,8 -17,-5 0,-2 17,-5 22,8 0,10",
    flat(box(-30, -9, 60, 24), WHITE),
    line("M-24,3 L24,3 M-11,-8 V12 M0,-8 V12 M11,-8 V12", INK, 1.3),
)


def words(text: str, x: float, y: float, size: float, colour: str = "#53291f") -> str:
    """Centred on `x`, with its baseline at `y`."""
    style = f'font-family="Averia Serif GWF" font-weight="bold" font-size="{size}" text-anchor="middle"'
    return f'<text x="{x}" y="{y}" {style} fill="{colour}">{escape(text)}</text>'


def letter(face: str, colour: str = PAPER) -> str:
    return tile("", colour) + words(face, 0, 9, 30)


def spelt(word: str) -> str:
    """A row of tiles centred on the origin."""
    return group(
        *(place((index - (len(word) - 1) / 2) * 43, 0, letter(face)) for index, face in enumerate(word))
    )


def both_sides(*pieces: str) -> str:
    """The pieces and their mirror image."""
    return place(0, 0, *pieces, flip=True) + group(*pieces)


def round_eyes(skin: str, lid: float = 0, slant: float = 0, iris: str = "#6a8ad8", pupil: float = 1) -> str:
    """A pair 86 wide, centred on the origin."""
    return "".join(
        place(x, 0, goggle(Pose.IDLE, iris, darker(skin, 0.12), lid, slant, pupil, far=x > 0))
        for x in (22, -21)
    )


def eyebrows(colour: str, near: float, far: float, width: float = 8) -> str:
    """Centred on the origin. Each dips towards the nose by its angle."""
    brow = part(tube("-19,3 -3,-4 14,0", 2, width, width * 0.8), colour, ink=1.4, depth=2, drop=2)
    return place(-22, min(near, 0) * 0.2, brow, turn=near) + place(
        22, min(far, 0) * 0.2, brow, turn=-far, flip=True, scale=0.9
    )


def spectacles(colour: str = GOLD) -> str:
    glass = (
        flat(oval(0, 0, 21), "#cfeaff", 0.14)
        + wire(oval(0, 0, 21), colour, 2.4)
        + brush("6,-15 13,-10 16,-3", WHITE, 3, 0.8)
    )
    return place(22, 0, glass) + place(-22, 0, glass)


def moustache(colour: str) -> str:
    strands = brush("8,-2 22,2 36,0|10,5 22,9 32,7", darker(colour, 0.4), 1.8)
    return both_sides(
        part("0,-6! 20,-8 38,-2 54,-12! 44,10 20,15 0,6!", colour, strands, ink=2, depth=3, drop=3)
    )


def head(skin: str, jaw: str, nose: str, mouth: str, gaze: str, whiskers: str = "") -> str:
    """About 120 wide. `gaze` is its eyes and brows, and `whiskers` go under the nose."""
    lines = brush("-18,16 -6,20 6,16|8,30 -4,38 -9,48|-14,-44 12,-48 36,-43", darker(skin, 0.5), 2.2, 0.55)
    sockets = flat(oval(-4, -3, 22, 17), SKIN_SHADE, 0.2) + flat(oval(42, -3, 17, 17), SKIN_SHADE, 0.2)
    return group(
        part(jaw, skin, blush(-18, 28), blush(54, 26, radius=16), sockets, lines, shade=SKIN_SHADE, depth=12),
        part(
            oval(-51, 10, 12, 17),
            skin,
            brush("-48,1 -55,8 -49,20", darker(skin, 0.5), 3),
            shade=SKIN_SHADE,
            drop=2,
        ),
        gaze,
        place(20, 51, mouth),
        whiskers,
        part(
            nose,
            mix(skin, "#ff7060", 0.2),
            flat(oval(34, 21, 5, 3), WHITE, 0.55),
            shade=SKIN_SHADE,
            ink=2,
            drop=3,
        ),
    )


def steady_gaze(
    iris: str, brow: str, tilts: tuple[float, float], lid: float = 0, lashes: bool = False, width: float = 7
) -> str:
    return eyes(Pose.IDLE, iris, lid, lashes, scale=1.15) + place(18, -25, eyebrows(brow, *tilts, width))


def wide_gaze(skin: str, brow: str, tilts: tuple[float, float], pupil: float = 0.7) -> str:
    return place(17, -5, round_eyes(skin, pupil=pupil), place(0, -32, eyebrows(brow, *tilts, 9)), scale=0.88)


def side_hair(colour: str) -> str:
    """What is left round the back of a bald head. Draw it before the head."""
    curls = brush("-72,-20 -62,-28 -52,-24|-78,6 -70,-4 -62,-2|-68,30 -64,22", darker(colour, 0.4), 2.6)
    return part(
        [fluffy("-80,0 -66,-40 -34,-46 -30,36 -62,40", 20), fluffy("40,-40 66,-36 72,-6 44,10", 18)],
        colour,
        curls,
    )


def torso(coat: str, *details: str, girth: float = 84) -> str:
    """Its neck is on the origin, its shoulders at (±56, 30), and it is 230 tall."""
    folds = brush(
        "-52,70 -44,110 -54,170|56,80 50,120 60,170|-40,150 -30,190 -36,226", darker(coat, 0.6), 6, 0.5
    )
    return part(
        f"-26,-10! 30,-10! 68,22 {girth},130 {girth},230! {-girth},230! {-girth},130 -68,22",
        coat,
        folds,
        *details,
    )


def suit(coat: str, waistcoat: str, *details: str, girth: float = 84) -> str:
    lapel = part("24,-8! 50,14! 40,34! 52,42! 30,124!", lighter(coat, 0.14), ink=2, depth=3, drop=3)
    front = part(
        "-26,-8! 26,-8! 38,230! -38,230!",
        waistcoat,
        flat("-24,-10! 24,-10! 0,70!", WHITE),
        line("M-24,-8 L0,70 L24,-8 M0,70 V230", INK, 2),
        ink=2,
        depth=4,
    )
    return torso(coat, *details, girth=girth) + place(
        8, 0, front, beads("6,82 6,170", 5, 3.4, GOLD), both_sides(lapel)
    )


def bow_tie(colour: str) -> str:
    wing = part(
        "0,0! 26,-14! 29,0 26,14!",
        colour,
        brush("6,0 20,-4", darker(colour, 0.6), 2.4),
        ink=2,
        depth=3,
        drop=3,
    )
    return both_sides(wing) + part(oval(0, 0, 7), colour, ink=2, drop=0)


def arm(spine: str, coat: str, skin: str, grip: Grip = "open", held: str = "", cuff: str = WHITE) -> str:
    """`held` is drawn upright, with its origin in the palm."""
    palm, elbow = wrist(spine).spot(22, 0), points(spine)[1]
    creases = place(
        elbow.real, elbow.imag, brush("-11,-7 0,-1 10,-6|-8,3 0,7 8,4", darker(coat, 0.6), 3, 0.6)
    )
    return (
        limb(spine, coat, 40, 37, 29, cuff=cuff)
        + creases
        + place(palm.real, palm.imag, held)
        + hand_on(spine, grip, skin, 1.08)
    )


def thin_arm(spine: str, grip: Grip = "open", colour: str = "#6a4a68") -> str:
    return limb(spine, colour, 11, 10) + hand_on(spine, grip, WHITE, 0.62)


def living_tile(
    face: str, mouth: str, lid: float = 0, tilt: float = 0, colour: str = PAPER, iris: str = "#6a8ad8"
) -> str:
    """A tile 104 by 140 about the origin, with a face above its letter."""
    grain = brush("-42,20 -40,40 -43,56|42,6 40,24 43,44", PAPER_SHADE, 2, 0.5)
    return group(
        part(rounded_box(-60, -66, 104, 140, 16), mix(colour, PAPER_SHADE, 0.6), depth=5),
        part(
            rounded_box(-52, -70, 104, 140, 16),
            colour,
            grain,
            blush(-32, -8, radius=17),
            blush(36, -8, radius=15),
            shade=PAPER_SHADE,
            depth=7,
            drop=0,
        ),
        place(
            2,
            -34,
            round_eyes(colour, lid, tilt * 0.6, iris),
            place(0, -29, eyebrows("#6a4030", tilt, tilt)),
            scale=0.8,
        ),
        place(3, -3, mouth, scale=0.75),
        words(face, 1, 60, 60),
    )


def tile_legs(shoe: str = "#8a4a3a") -> str:
    """They go behind a living tile, and reach the ground at y = 116."""
    leg = limb("20,60 25,82 22,100", "#6a4a68", 12, 11) + place(22, 116, boot(shoe, 6), scale=0.55)
    return contact_shadow(0, 114, 62) + both_sides(leg)


def trilby(colour: str, band: str = INK) -> str:
    crown = part(
        "-48,0! -42,-44 -20,-54 2,-46 26,-54 44,-42 50,0! 0,6",
        colour,
        line("-52,-10 0,-4 52,-10", band, 14),
        brush("0,-44 -2,-32 2,-22", darker(colour, 0.6), 5),
    )
    return part("-82,-6! -40,-8 44,-10 88,2! 44,16 -30,14", darker(colour, 0.1), depth=5) + crown


def pointed_hat(colour: str, band: str, *details: str) -> str:
    cone = "-48,0! -34,-52 -36,-84! -66,-70 -84,-48! -72,-96 -28,-120 14,-86 50,0! 0,8"
    creases = brush("-34,-52 -16,-56 0,-50|-36,-82 -22,-88 -10,-84", darker(colour, 0.6), 5)
    return part("-94,14! -48,-10 44,-14 96,-2! 50,16 -30,20", darker(colour, 0.1), depth=5) + part(
        cone, colour, creases, line("-52,-10 0,-3 52,-10", band, 15), *details
    )


def counter(top: float, colour: str = WOOD) -> str:
    """A desk across the foot of the picture."""
    panels = (line(box(x, top + 32, 112, 90), darker(colour, 0.6), 3) for x in (30, 164, 298))
    grain = brush(f"30,{top + 6} 170,{top + 8}|240,{top + 10} 400,{top + 6}", darker(colour, 0.4), 2)
    return part(box(-10, top + 14, 460, 130), darker(colour, 0.25), *panels, depth=3) + part(
        box(-10, top, 460, 18), lighter(colour, 0.1), grain, depth=4
    )
