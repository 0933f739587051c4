"""Those who appear in the events' vignettes: people, and letters with lives of their own.

A vignette is 440 units square about the origin, and stands on a dais whose top is at y = 150.
"""

from html import escape

from tools.art.characters._beasts import goggle, shaggy
from tools.art.characters._props import PAPER, tile
from tools.art.curves import oval, tube
from tools.art.faces import blush
from tools.art.kit import GOLD, INK, WHITE, brush, darker, flat, group, line, part, place
from tools.art.rig import Grip, Pose, boot, hand_on, limb

PALE, TAN, DARK = "#f6c8a0", "#d9975f", "#9a5f3e"
_SKIN_SHADE = "#c4587a"


def staged(art: str) -> str:
    joints = line("M-120,176 L-122,204 M-30,188 L-30,214 M70,186 L72,212 M150,170 L152,196", INK, 2.5, 0.5)
    side = part("M-200,150 L200,150 L200,168 C200,214 -200,214 -200,168 Z", "#5c4f86", joints, depth=6)
    return (
        side
        + part(
            "M-200,150 C-200,105 200,105 200,150 C200,195 -200,195 -200,150 Z",
            "#8a7cb4",
            line("M-172,150 C-172,115 172,115 172,150 C172,185 -172,185 -172,150 Z", INK, 2, 0.25),
            depth=4,
            drop=0,
        )
        + art
    )


def words(text: str, x: float, y: float, size: float, colour: str = "#53291f") -> str:
    """Centred on `x`, with its baseline at `y`."""
    style = f'font-family="Averia Serif GWF" font-weight="bold" font-size="{size}" text-anchor="middle"'
    return f'<text x="{x}" y="{y}" {style} fill="{colour}">{escape(text)}</text>'


def letter(face: str, colour: str = PAPER) -> str:
    return tile("", colour) + words(face, 0, 9, 30)


def speech(text: str, width: float, tail: float = -1) -> str:
    point = f"{tail * width * 0.1},14! {tail * width * 0.4},48! {tail * width * 0.34},10!"
    return part([oval(0, 0, width / 2, 30), point], WHITE, depth=4) + words(text, 0, 9, 27, INK)


def eyes(skin: str, lid: float = 0, slant: float = 0, iris: str = "#6a8ad8") -> str:
    """A pair 86 wide."""
    return "".join(place(x, 0, goggle(Pose.IDLE, iris, skin, lid, slant, 0.85, far=x > 0)) for x in (-22, 22))


def spectacles() -> str:
    rims = f"{oval(-25, 0, 25)} {oval(25, 0, 25)}"
    return line(rims, INK, 8) + line(rims, GOLD, 4)


def moustache(colour: str) -> str:
    half = part("0,-6! 22,-10 48,-8! 30,12 0,6!", colour, ink=2, depth=3)
    return place(0, 0, half, flip=True) + half


def walking(face: str, lid: float = 0, slant: float = 0, colour: str = PAPER) -> str:
    """A tile with eyes and legs, 80 wide, standing on the origin."""
    legs = (
        line(f"{x},-34 {x},-6", INK, 7) + place(x, 0, boot("#8a4a3a"), scale=0.4, flip=x < 0)
        for x in (-16, 16)
    )
    return group(
        *legs,
        place(0, -72, letter(face, colour), scale=2),
        place(0, -116, eyes(colour, lid, slant), scale=0.6),
    )


def head(
    skin: str, mouth: str = "-16,40 4,46 22,38", lid: float = 0, slant: float = 0, under_nose: str = ""
) -> str:
    """About 120 wide. `under_nose` is a beard or a moustache."""
    ears = "".join(part(oval(x, 6, 11, 15), skin, shade=_SKIN_SHADE) for x in (-57, 57))
    cheeks = blush(-36, 26) + blush(40, 26)
    return group(
        ears,
        part("0,-58 48,-40 57,8 42,50 0,66 -42,50 -57,8 -48,-40", skin, cheeks, shade=_SKIN_SHADE, depth=9),
        place(2, -8, eyes(skin, lid, slant), scale=0.82),
        brush(mouth, INK, 5),
        under_nose,
        part(oval(5, 17, 13, 11), darker(skin, 0.05), shade=_SKIN_SHADE, ink=2, drop=3),
    )


def body(coat: str, *details: str) -> str:
    """Its shoulders are at (±40, 10), under a head at (0, -56), and its feet at y = 156."""
    feet = place(-24, 158, boot("#5a3450"), scale=0.75, flip=True) + place(
        24, 158, boot("#5a3450"), scale=0.75
    )
    folds = brush("-26,70 -34,104 -36,134|28,80 34,110 34,134", darker(coat, 0.5), 4, 0.6)
    return feet + part("-36,-6 36,-6 56,60 68,136! 0,144 -68,136! -56,60", coat, folds, *details)


def shirt_front(tie: str) -> str:
    return flat("-20,-6! 20,-6! 0,66!", WHITE) + flat(tube("0,14 0,58", 8, 13, 2), tie)


def arm(spine: str, coat: str, skin: str, grip: Grip = "open") -> str:
    return limb(spine, coat, 30, 25, cuff=WHITE) + hand_on(spine, grip, skin, 0.9)


def trilby(colour: str) -> str:
    crown = part("-40,0! -34,-42 0,-36 34,-42 40,0!", colour, line("-42,-9 42,-9", INK, 12))
    return part(oval(0, 2, 68, 12), colour) + crown


def bun(colour: str) -> str:
    return part([oval(0, -80, 28, 24), "-58,-4! -52,-46 0,-68 52,-46 58,-4! 34,-34 0,-42! -34,-34"], colour)


def beard(length: float) -> str:
    strands = brush(f"-18,56 -12,{length * 0.7}|18,56 12,{length * 0.75}", "#b9b0d8", 4)
    return part(
        shaggy(f"-52,22 0,30 54,22 42,{length * 0.6} 0,{length} -42,{length * 0.6}", 26, 0.25), WHITE, strands
    ) + place(4, 32, moustache(WHITE))
