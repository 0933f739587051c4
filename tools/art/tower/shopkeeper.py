"""The shopkeeper: a toad in a fez, who has a loupe in one eye and has already priced your boots."""

from tools.art.characters._beasts import TONGUE, goggle, maw, spots
from tools.art.curves import oval, tube
from tools.art.faces import blush
from tools.art.kit import (
    GOLD,
    INK,
    WHITE,
    beads,
    brush,
    darker,
    flat,
    gem,
    group,
    line,
    part,
    place,
    sparkles,
)
from tools.art.rig import Pose, limb
from tools.art.tower.props import RED, WARM, coin, coin_stack

SKIN = "#8fb84a"
THROAT = "#f6e6a8"
COAT = "#7a3aa0"
MOSS = "#3f7a6a"


def _hand() -> str:
    fingers = [tube(spine, 15, 11) for spine in ("0,0 30,-22", "0,0 42,0", "0,0 32,20")]
    pads = [oval(x, y, 9.5) for x, y in ((32, -23), (44, 0), (34, 21))]
    return part([oval(0, 0, 21, 18), *fingers, *pads], SKIN, shade=MOSS, depth=5) + gem(24, 0, 4.5, RED)


def _fez() -> str:
    return group(
        part("-46,0! -34,-70! 0,-77 34,-70! 46,0! 0,9", RED, line("-48,-12 0,-3 48,-12", GOLD, 7)),
        line("0,-74 -40,-72 -58,-40", INK, 8) + line("0,-74 -40,-72 -58,-40", GOLD, 4),
        part("-58,-46! -48,-10! -72,-12!", GOLD, shade=WARM),
    )


def _head(pleased: bool) -> str:
    skull = [
        "-150,20 -118,-50 0,-72 118,-50 152,20 112,92 0,116 -112,92",
        oval(-66, -66, 48),
        oval(72, -66, 48),
    ]
    throat = flat("-160,36! -80,52 0,58 90,48 160,22! 160,130! -160,130!", THROAT)
    chins = brush("-70,86 0,98 70,84", darker(THROAT, 0.4), 4)
    warts = spots("-116,-14,8 -98,-30,5 -128,6,4 118,-22,7 132,-4,4 -8,-46,5 12,-54,4", darker(SKIN, 0.25))
    grin = maw(
        "-116,22! 0,38 122,12! 80,70 0,88 -76,72",
        flat(oval(6, 88, 52, 26), TONGUE),
        flat("50,20! 74,18! 72,46! 52,48!", GOLD),
    )
    smirk = brush("-128,34 -70,50 10,54 90,42 130,10|120,2 132,8 138,20", INK, 7)
    lens = flat(oval(0, 0, 41), "#cfeaff", 0.12) + brush("10,-30 25,-21 31,-6", WHITE, 5)
    return group(
        place(0, -76, _fez(), turn=-6 if pleased else 4, scale=0.95),
        part(skull, SKIN, throat, chins, warts, blush(-108, 16), blush(112, 0), shade=MOSS, depth=15),
        place(-64, -64, goggle(Pose.IDLE, GOLD, SKIN, lid=0 if pleased else 0.5), scale=1.55),
        place(72, -64, goggle(Pose.IDLE, GOLD, SKIN, pupil=1.15), scale=1.75),
        place(72, -64, lens, line(oval(0, 0, 43), INK, 12), line(oval(0, 0, 43), GOLD, 7)),
        line("112,-44 150,10 150,90 110,140", GOLD, 4, dash="1 7"),
        spots("-8,0,4 22,-2,4", INK),
        grin if pleased else smirk,
    )


def draw(pleased: bool) -> str:
    """From the waist up, on a square of 480 whose counter is at y = 452."""
    shirt = flat("190,270! 290,270! 306,460! 176,460!", THROAT)
    lapels = line("186,280 178,380 176,460", GOLD, 9) + line("296,280 304,380 308,460", GOLD, 9)
    body = part(
        "90,452! 84,350 140,270 240,250 340,270 396,350 390,452!",
        COAT,
        shirt,
        lapels,
        beads("242,370 242,436", 3, 6, GOLD),
    )
    far_arm = "366,330 424,380 424,300" if pleased else "366,330 416,420 330,436"
    far_hand = place(424, 282, _hand(), turn=-96) if pleased else place(312, 436, _hand(), turn=4, flip=True)
    return group(
        body,
        limb(far_arm, COAT, 60, 46, cuff=GOLD),
        place(240, 208 if pleased else 216, _head(pleased), turn=-5 if pleased else 2),
        limb("112,334 66,420 150,436", COAT, 60, 46, cuff=GOLD),
        place(170, 436, _hand()),
        far_hand,
        place(424, 208, coin(), scale=1.3) + sparkles(420, 204, 50) if pleased else "",
        place(440, 462, coin_stack(4)),
    )
