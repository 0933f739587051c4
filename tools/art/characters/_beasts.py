"""What the creatures of the Grove and the Library share: fur, fluff, round eyes, fangs and thin limbs."""

import random
from itertools import pairwise

from tools.art.curves import along, oval, path, points, spell, tube
from tools.art.kit import INK, WHITE, clip, darker, flat, group, line, part, place
from tools.art.rig import Pose

GULLET = "#54122e"
TONGUE = "#ee6a7c"


def _around(outline: str, step: float) -> list[complex]:
    loop = f"{outline} {outline.split(maxsplit=1)[0]}"
    length = sum(abs(end - start) for start, end in pairwise(points(loop)))
    return along(loop, max(6, round(length / step)))


def shaggy(outline: str, tuft: float = 30, height: float = 0.45, lean: float = -0.3) -> str:
    """A clockwise outline broken into pointed tufts, which lean clockwise if `lean` is positive."""
    chance = random.Random(1)
    spots = _around(outline, tuft)
    edges = []
    for start, end in pairwise(spots):
        run, rise = end - start, height * chance.uniform(0.4, 1.3)
        tip = start + run * complex(0.5 + lean * 2, -rise)
        up, down = (start + run * complex(share + lean * 0.6, -rise * 0.35) for share in (0.25, 0.75))
        edges.append(f"Q{spell([up, tip])} Q{spell([down, end])}")
    return f"M{spell(spots[:1])} {' '.join(edges)} Z"


def fluffy(outline: str, puff: float = 30) -> str:
    """A clockwise outline broken into round puffs."""
    chance = random.Random(1)
    spots = _around(outline, puff)
    edges = []
    for start, end in pairwise(spots):
        lift = (end - start) * -1j * chance.uniform(0.25, 0.55)
        edges.append(f"C{spell([start + lift, end + lift, end])}")
    return f"M{spell(spots[:1])} {' '.join(edges)} Z"


def spots(triples: str, colour: str, opacity: float = 1) -> str:
    """Round markings, written "x,y,radius x,y,radius"."""
    return "".join(flat(oval(*map(float, triple.split(","))), colour, opacity) for triple in triples.split())


def goggle(
    pose: Pose, iris: str, skin: str, lid: float = 0, slant: float = 0, pupil: float = 1, far: bool = False
) -> str:
    """A round eye 40 wide. At rest `lid`, from 0 to 1, shuts it, and `slant` dips the lid to the nose."""
    ball = oval(0, 0, 20, 22)
    if pose in (Pose.HURT, Pose.DEFEATED):
        mark = "M-13,-11 L11,1 L-13,10" if pose is Pose.HURT else "M-10,-10 L10,10 M10,-10 L-10,10"
        return place(0, 0, part(ball, WHITE, line(mark, INK, 5.5), ink=2.2, depth=3, drop=2), flip=far)
    if pose is Pose.CAST:
        lid, slant = 0.28, 22
    look = place(
        6,
        3,
        flat(oval(0, 0, 11.5, 12.5), darker(iris, 0.5)),
        flat(oval(0, 1, 9.5, 10), iris),
        flat(oval(0.5, 0, 5.5, 7), INK),
        flat(oval(4, -3, 3), "#ffffff"),
        scale=pupil,
    )
    edge = f"-30,{-25 + lid * 44:.1f} 0,{-23 + lid * 44:.1f} 30,{-25 + lid * 44:.1f}"
    cover = flat(f"{edge.replace(' ', '! ', 1)}! 30,-40! -30,-40!", skin) + line(edge, INK, 4.5)
    eyelid = place(0, 0, cover, turn=-slant if far else slant) if lid else ""
    return part(ball, WHITE, look, eyelid, ink=2.2, depth=3, drop=2)


def fangs(spine: str, count: int, length: float, width: float = 14) -> str:
    """Uneven teeth along a curve, pointing down, or up if `length` is negative."""
    teeth = (
        f"{-width / 2},0! {width / 2},0! 1,{length * (0.7 if index % 2 else 1):.1f}!"
        for index in range(count)
    )
    return "".join(
        place(spot.real, spot.imag, part(tooth, WHITE, ink=1.8, depth=3, drop=0))
        for spot, tooth in zip(along(spine, count), teeth, strict=True)
    )


def maw(outline: str, *inside: str) -> str:
    """An open mouth, with what shows in it."""
    return group(flat(outline, GULLET), clip(outline, *inside), line(path(outline), INK, 4))


def stick(spine: str, colour: str, width: float = 14) -> str:
    """An insect's limb, ending in a knob."""
    end = points(spine)[-1]
    return part([tube(spine, width * 1.25, width), oval(end.real, end.imag, width * 0.9)], colour, depth=4)


def droplet(colour: str = "#a8e4ff") -> str:
    """A drop about 18 wide, its point upwards."""
    return part("0,-17! 9,2 0,11 -9,2", colour, flat(oval(3, 1, 2.4), WHITE), ink=1.8, depth=3, drop=0)
