"""Eyes, brows and mouths whose expression follows the pose.

They suit a head about 120 wide, centred on the origin and turned three quarters to the right.
"""

from tools.art.curves import oval, path, tube
from tools.art.kit import INK, WHITE, brush, clip, darker, flat, glow, lighter, line, mix, part, place
from tools.art.rig import Pose


def _iris(colour: str) -> str:
    return "".join(
        (
            flat(oval(0, 0, 9, 10.5), darker(colour, 0.5)),
            flat(oval(0, 2, 7.2, 8), colour),
            flat(oval(0.5, 0, 4.2, 5.4), INK),
            flat(oval(4, -2, 2.8), "#ffffff"),
            flat(oval(-3.5, 6, 1.6), lighter(colour, 0.8)),
        )
    )


def eye(
    pose: Pose, iris: str, lid: float = 0, lashes: bool = False, sclera: str = WHITE, gaze: float = 3.5
) -> str:
    """The near eye, with the nose to its right. `lid`, from 0 to 1, lowers the lid at rest."""
    if pose is Pose.HURT:
        return line("M-14,-9 Q0,-6 12,3 Q0,2 -13,8", INK, 5)
    if pose is Pose.DEFEATED:
        flick = brush("-12,4 -19,9|-6,8 -10,15", INK, 3) if lashes else ""
        return brush("-16,0 -2,8 14,3", INK, 5.5) + flick
    top = -14 + lid * 10
    shape = f"-15,1! -9,{top + 3} 3,{top} 12,{top * 0.4} 14,5! 0,11 -10,8"
    upper = f"-17,2 -9,{top + 2} 3,{top - 1} 12,{top * 0.4 - 1} 15,5"
    if pose is Pose.CAST:
        shape, upper = "-15,-10! 0,-7 14,3! 4,10 -10,6", "-18,-11 0,-8 16,3"
    flick = flat(f"-9,{top + 2}! -25,{top * 0.5 - 5}! -15,3!", INK) if lashes else ""
    return "".join(
        (
            flat(shape, sclera),
            clip(
                shape,
                place(gaze, 0, _iris(iris), flip=gaze < 0),
                line(upper, "#3a2070", 8, 0.22),
            ),
            line(path(shape), INK, 1.6),
            brush(upper, INK, 5.4),
            flick,
        )
    )


def pair(
    piece: str, near: float = -4, far: float = 39, y: float = 0, scale: float = 1, other: str = ""
) -> str:
    """A feature and its mirror image, narrowed by the turn of the head. `other` stands in for the image."""
    twin = other or piece
    mirrored = f'<g transform="translate({far} {y}) scale({-0.78 * scale} {0.95 * scale})">{twin}</g>'
    return place(near, y, piece, scale=scale) + mirrored


def eyes(
    pose: Pose,
    iris: str,
    lid: float = 0,
    lashes: bool = False,
    scale: float = 1,
    sclera: str = WHITE,
    near: float = -4,
    far: float = 39,
) -> str:
    near_eye, far_eye = (eye(pose, iris, lid, lashes, sclera, gaze) for gaze in (3.5, -2.5))
    return pair(near_eye, near, far, scale=scale, other=far_eye)


def brow_tilt(pose: Pose, rest: float = 4) -> float:
    """Degrees by which the near brow dips towards the nose."""
    return pose.pick(rest, 24, -20, -16)


def brows(pose: Pose, colour: str, width: float = 6, rest: float = 4, y: float = -23) -> str:
    arch = flat(tube("-18,4 -4,-3 15,1", 1, width, width * 0.8), colour)
    return pair(place(0, 0, arch, turn=brow_tilt(pose, rest)), y=y + pose.pick(0, 5, 0, 5))


def mouth(pose: Pose, lips: str | None = None, fangs: bool = False, smile: float = 1) -> str:
    """A mouth about 36 wide, centred on the origin: a smirk, a shout, clenched teeth or a groan."""
    tooth = "-4,0! 4,0! 0,12!"
    if pose is Pose.IDLE:
        curve = f"-18,{-5 * smile} -2,2 15,{-1 * smile}"
        full = f"-14,{-2 * smile}! -1,-4 3,-2! 7,-4 14,-1! 8,7 -3,8"
        teeth = (place(x, y, part(tooth, WHITE, ink=1.3, drop=0)) for x, y in ((-9, 1), (9, 2)))
        return "".join(
            (
                flat(full, lips) + brush("-2,5 6,4", WHITE, 2, 0.6) if lips else "",
                *(teeth if fangs else ()),
                brush(curve, INK, 3.8),
                brush(f"-21,{-2 * smile} -17,{-8 * smile}", INK, 2.2),
            )
        )
    shape = pose.pick(
        "",
        "-19,-7! 0,-6 17,-8! 13,10 0,19 -13,11",
        "-19,2 -12,-7 2,-5 15,-6 18,4 12,10 0,8 -14,12",
        "-10,8 -7,-1 2,-3 9,1 10,8 0,7",
    )
    if pose is Pose.HURT:
        inside = flat(shape, WHITE) + line(
            "M-20,3 Q0,0 20,2 M-8,-8 L-8,12 M2,-8 L2,12 M10,-8 L10,12", INK, 1.3
        )
    else:
        inside = flat(shape, "#54122e") + flat(oval(-2, 17, 12, 10), "#ee6a7c")
        if pose is Pose.CAST:
            inside += line("-20,-6 0,-4 20,-7", WHITE, 7)
            inside += "".join(place(x, -2, flat(tooth, WHITE)) for x in (-10, 9) if fangs)
    return (line(path(shape), lips, 7) if lips else "") + clip(shape, inside) + line(path(shape), INK, 2.6)


def blush(x: float, y: float, colour: str = "#ff5a64", radius: float = 22) -> str:
    return glow(x, y, radius, colour, 0.55, squash=0.7)


def small_nose(skin: str) -> str:
    return flat("22,6! 32,20 24,24! 18,21", mix(skin, "#ffc090", 0.3)) + brush(
        "25,6 33,19 22,25", darker(skin, 0.7), 3
    )


def pointed_ear(skin: str, length: float = 50, shade: str = "#c4587a") -> str:
    """The near ear of an elf or a goblin."""
    tip = f"{-46 - length},{-length * 0.6}"
    hollow = brush(f"-46,8 -60,0 {-38 - length * 0.8},{-length * 0.38}", darker(skin, 0.45), 7)
    return part(f"-40,-8! {tip}! -68,12 -42,22!", skin, hollow, shade=shade, drop=3)
