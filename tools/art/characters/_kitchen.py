"""What the Kitchen's cast shares: a face, thin arms and legs, steam, and polished metal."""

from tools.art.characters._beasts import TONGUE, fluffy, maw
from tools.art.characters._creatures import bushy_brows, goggles
from tools.art.curves import oval, points, tube
from tools.art.faces import blush
from tools.art.kit import INK, WHITE, brush, darker, flat, group, light, line, part, place
from tools.art.rig import Grip, Joint, Pose, boot, hand_on, limb

COPPER = "#e5803c"
STEEL = "#c3cfe2"
OAK = "#b9763c"
CHERRY = "#e23a48"
CREAM = "#fff3dc"


def lips(pose: Pose, smile: float = 1) -> str:
    """A mouth about 70 wide. At rest it grins, or frowns if `smile` is negative."""
    tongue, teeth = flat(oval(0, 34, 24, 18), TONGUE), line("-40,-6 0,-2 40,-8", WHITE, 16)
    resting = (
        maw("-34,-6! 0,0 34,-10! 22,16 -2,24 -24,14", tongue, teeth)
        if smile > 0
        else brush("-30,14 -14,0 12,-1 30,12", INK, 7) + brush("-10,16 2,13 12,16", INK, 3, 0.6)
    )
    return pose.pick(
        resting,
        maw("-32,-6! 0,-8 34,-10! 26,28 0,42 -24,28", tongue, teeth),
        maw("-34,18 -22,-4 2,2 24,-6 36,16 24,24 0,18 -24,26", teeth),
        part(tube("12,8 15,26", 18), TONGUE, depth=3) + brush("-30,12 -12,2 8,9 30,2", INK, 6),
    )


def features(
    pose: Pose, iris: str, skin: str, brow: str, lid: float = 0, tilt: float = 8, smile: float = 1
) -> str:
    """Eyes either side of the origin, with brows, cheeks and a mouth."""
    eyes = goggles(pose, iris, darker(skin, 0.15), lid, 42) + bushy_brows(pose, brow, tilt, 42, 8)
    return group(
        blush(-44, 30), blush(50, 26, radius=17), place(-20, 0, eyes), place(4, 42, lips(pose, smile))
    )


def moustache(colour: str) -> str:
    """A waxed moustache 130 wide, hanging from the origin."""
    half = part(tube("4,0 28,8 54,4 64,-12 54,-20", 16, 24, 12, 5, 3), colour, ink=2, depth=4, drop=3)
    return place(0, 0, half, flip=True, scale=1.08) + half


def arm(spine: str, colour: str, grip: Grip = "open", width: float = 18) -> str:
    """A thin arm in a white glove."""
    return limb(spine, colour, width, width * 0.85, cuff=WHITE) + hand_on(spine, grip, WHITE, width / 17)


def legs(pose: Pose, body: Joint, colour: str, shoe: str, spread: float = 44, width: float = 20) -> str:
    """Two legs from the underside of a body whose origin is the middle of its base."""
    feet = pose.pick(
        ((spread + 6, 606, 0), (-spread - 6, 610, 0)),
        ((spread + 46, 606, 0), (-spread - 56, 596, 22)),
        ((spread + 70, 574, -42), (-spread + 10, 610, 0)),
        ((spread + 140, 590, -72), (spread + 76, 598, -80)),
    )
    drawn = []
    for hip, (x, y, turn) in zip((spread, -spread), feet, strict=True):
        foot = Joint(body.x + x, y, turn)
        spine = f"{body.at(hip, -20)} {foot.at(0, -34)}"
        drawn += [limb(spine, colour, width, width * 0.85), foot(boot(shoe, 8))]
    return group(*drawn)


def steam(spine: str, size: float = 1) -> str:
    """Puffs that grow from each point to the next."""
    puff = fluffy("-26,0 -12,-18 14,-20 28,0 12,16 -14,16", 19)
    cloud = flat(puff, "#cdc4ea") + place(3, -4, flat(puff, WHITE), scale=0.84)
    spots = enumerate(points(spine))
    return light(*(place(spot.real, spot.imag, cloud, scale=size * (0.5 + i * 0.3)) for i, spot in spots))


def shine(spines: str, width: float = 12) -> str:
    return brush(spines, WHITE, width, 0.7)


def cherry() -> str:
    return brush("0,-14 6,-40 24,-54", "#3f7a3a", 6) + part(
        oval(0, 0, 21), CHERRY, shine("4,-13 12,-6 13,3", 6)
    )


def spoon(colour: str = OAK) -> str:
    """Gripped on the origin, pointing up."""
    hollow = flat(oval(2, -142, 19, 29), darker(colour, 0.35))
    return part([tube("0,44 0,-110", 15, 12), oval(0, -140, 29, 40)], colour, hollow, depth=6)
