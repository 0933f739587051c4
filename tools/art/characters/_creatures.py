"""What several creatures are made of: round eyes, fur, long bodies, beaks and lightning."""

import cmath
import math
import random
from itertools import pairwise, repeat

import numpy as np

from tools.art.characters._props import fringe, scatter
from tools.art.curves import along, box, oval, points, polygon, spell, tube
from tools.art.faces import brow_tilt
from tools.art.kit import GOLD, INK, WHITE, brush, clip, darker, flat, light, line, part, place
from tools.art.rig import Joint, Pose

IVORY = "#fff3d6"
MAW = "#54122e"
TONGUE = "#f2708a"
SPARK = "#ffe94f"


def goggle(pose: Pose, iris: str, skin: str, lid: float = 0, far: bool = False) -> str:
    """A round eye of radius 20. `lid`, from 0 to 1, is how much of it is covered at rest."""
    ball = oval(0, 0, 19, 21)
    inward = -1 if far else 1
    if pose is Pose.DEFEATED:
        return part(ball, WHITE, line("M-9,-9 L9,9 M9,-9 L-9,9", INK, 5), ink=2.2, depth=3, drop=2)
    if pose is Pose.HURT:
        if far:
            return part(oval(2, -4, 23, 27), WHITE, flat(oval(5, -4, 4.5), INK), ink=2.2, depth=3, drop=2)
        return part(ball, skin, line("M-13,-10 L12,1 L-13,10", INK, 5), ink=2.2, depth=3, drop=2)
    edge, slant = (-8, 10 * inward) if pose is Pose.CAST else (lid * 42 - 23, 0)
    rim = f"-24,{edge - slant:.1f} 24,{edge + slant:.1f}"
    return part(
        ball,
        WHITE,
        flat(oval(6, 3, 11.5, 12.5), darker(iris, 0.45)),
        flat(oval(6, 4.5, 9.5, 10), iris),
        flat(oval(7, 3, 5.5, 7), INK),
        flat(oval(11, 2, 3), "#ffffff"),
        flat(polygon(f"{rim} 24,-30 -24,-30"), skin),
        line(rim, INK, 4),
        ink=2.2,
        depth=3,
        drop=2,
    )


def goggles(pose: Pose, iris: str, skin: str, lid: float = 0, gap: float = 38) -> str:
    """The near eye on the origin, and the far one `gap` to its right."""
    return place(gap, -3, goggle(pose, iris, skin, lid, far=True), scale=0.88) + goggle(pose, iris, skin, lid)


def bushy_brows(pose: Pose, colour: str, rest: float = 8, gap: float = 38, width: float = 10) -> str:
    """Brows to go above `goggles`."""
    brow = part(tube("-24,2 -4,-4 16,0", 3, width, width), colour, ink=1.8, depth=2, drop=2)
    tilt, y = brow_tilt(pose, rest), pose.pick(-24, -19, -32, -27)
    return place(gap + 3, y, brow, turn=-tilt, scale=0.85, flip=True) + place(0, y, brow, turn=tilt)


def _around(outline: str, step: float) -> list[complex]:
    loop = f"{outline} {outline.split(maxsplit=1)[0]}"
    length = sum(abs(end - start) for start, end in pairwise(points(loop)))
    return along(loop, round(length / step) + 1)


def shaggy(outline: str, step: float = 30, length: float = 14) -> str:
    """A clockwise outline broken into hanging tufts of fur."""
    chance = random.Random(1)
    edge = []
    for start, end in pairwise(_around(outline, step)):
        outward = (end - start) * -1j / abs(end - start)
        reach = length * chance.uniform(0.6, 1.2)
        middle = (start + end) / 2
        tip = middle + (outward * 0.8 + 0.9j * abs(outward.real) - 0.3) * reach
        bulge = outward * reach * 0.25 - 2j
        edge.append(
            f"{spell([start])} Q{spell([(start + tip) / 2 + bulge, tip])} Q{spell([(tip + end) / 2])}"
        )
    return f"M{' '.join(edge)} {spell(points(outline)[:1])} Z"


def billowing(outline: str, step: float = 70) -> str:
    """A clockwise outline swollen into round puffs."""
    chance = random.Random(2)
    puffs = []
    for start, end in pairwise(_around(outline, step)):
        swell = (end - start) * -1j * chance.uniform(0.4, 0.62)
        puffs.append(f"C{spell([start + swell, end + swell, end])}")
    return f"M{spell(points(outline)[:1])} {' '.join(puffs)} Z"


def tufts(spots: str, colour: str, scale: float = 1) -> str:
    """Marks of fur or feathers at spots written as for `scatter`."""
    return scatter(
        spots, repeat(brush("-14,-10 -13,2 -7,13|0,-8 1,6 6,17|13,-10 15,-1 19,7", colour, 3.4)), scale
    )


def stations(spine: str, count: int) -> list[Joint]:
    """Evenly spaced joints that point along a curve."""
    spots = along(spine, count)
    headings = [end - start for start, end in pairwise(spots)]
    return [
        Joint(spot.real, spot.imag, math.degrees(cmath.phase(heading)))
        for spot, heading in zip(spots, [*headings, headings[-1]], strict=True)
    ]


def beside(spine: str, *distances: float) -> str:
    """A curve that keeps to the right of another, its distances spread evenly from end to end."""
    joints = stations(spine, 40)
    offsets = np.interp(np.linspace(0, 1, len(joints)), np.linspace(0, 1, len(distances)), distances)
    return spell(joint.spot(0, float(offset)) for joint, offset in zip(joints, offsets, strict=True))


def underbelly(spine: str, colour: str, *widths: float, plates: int = 30) -> str:
    """Plates down the right side of the `tube` with these widths, to be given to it as a detail."""
    middle = beside(spine, *(width * 0.36 for width in widths))
    strip = tube(middle, *(width * 0.46 for width in widths))
    seams = (joint(line("0,-30 3,0 0,30", darker(colour, 0.4), 2)) for joint in stations(middle, plates))
    return flat(strip, colour) + clip(strip, *seams)


def fangs(spine: str, count: int, length: float, width: float = 12) -> str:
    """Teeth along a curve; they hang down, or stand up if `length` is negative."""
    tooth = part(polygon(f"{-width / 2},0 {width / 2},0 1,{length}"), WHITE, ink=1.6, depth=2, drop=0)
    return fringe(spine, count, tooth, (0, 0), (0.8, 1.1))


def zap(corners: str, colour: str = SPARK, width: float = 9) -> str:
    """Lightning through the points. Separate several bolts with `|`."""
    bolts = [f"M{spell(points(bolt))}" for bolt in corners.split("|")]
    layers = ((colour, 2.4, 0.2), (colour, 1, 1), (WHITE, 0.4, 1))
    return light(*(line(bolt, tint, width * share, alpha) for tint, share, alpha in layers for bolt in bolts))


def droplet(colour: str) -> str:
    """A drop 26 tall, centred on the origin."""
    return part("0,-16! 8,2 0,10 -8,2", colour, flat(oval(2, 2, 2, 3), WHITE), ink=1.6, depth=3, drop=0)


def rounded_box(x: float, y: float, width: float, height: float, radius: float = 8) -> str:
    right, bottom = x + width, y + height
    return (
        f"M{x + radius},{y} L{right - radius},{y} Q{right},{y} {right},{y + radius} "
        f"L{right},{bottom - radius} Q{right},{bottom} {right - radius},{bottom} L{x + radius},{bottom} "
        f"Q{x},{bottom} {x},{bottom - radius} L{x},{y + radius} Q{x},{y} {x + radius},{y} Z"
    )


def wire(spine: str, colour: str, width: float = 5) -> str:
    """An inked cord, chain or frame of even width."""
    return line(spine, INK, width + 4) + line(spine, colour, width)


def rooted(spine: str, radius: float, *pieces: str) -> str:
    """A limb that fades in from the start of its spine, so that no outline cuts it off from the body."""
    root = points(spine)[0]
    name = f"root{root.real:.0f}_{root.imag:.0f}_{radius:.0f}"
    return (
        f'<radialGradient id="{name}g" gradientUnits="userSpaceOnUse" cx="{root.real}" cy="{root.imag}" '
        f'r="{radius}"><stop offset=".72"/><stop offset="1" stop-color="#fff"/></radialGradient>'
        f'<mask id="{name}"><path d="{box(-640, -640, 1920, 1920)}" fill="url(#{name}g)"/></mask>'
        f'<g mask="url(#{name})">{"".join(pieces)}</g>'
    )


def plume(colour: str) -> str:
    """A feather pen 130 long that stands on its nib at the origin."""
    barbs = "2,-34! -12,-62 -8,-88! 2,-82! -2,-100 18,-122 44,-134! 42,-106 34,-86! 24,-84! 30,-74! 18,-50"
    shaft = brush("0,-20 10,-76 36,-124", darker(colour, 0.6), 3.4)
    nib = part("0,0! -5,-16! -1,-40! 5,-40! 6,-16!", GOLD, ink=1.8, depth=2, drop=0)
    return nib + part(barbs, WHITE, flat(oval(40, -130, 50, 40), colour), shaft, ink=2, depth=5, drop=0)
