"""The house style as SVG: inked, cel-shaded parts lit from the upper right, and the light around them.

Every helper returns a piece of SVG; join pieces back to front. `curves` explains how outlines are written.
"""

import io
import itertools
import random
from collections.abc import Sequence
from pathlib import Path

import resvg_py
from PIL import Image, ImageColor

from tools.art.curves import along, extent, oval, path, polar, tube

INK = "#1b0f2b"
SHADE = "#6f55b4"
RIM = "#ffe2a0"
GOLD = "#f7bd45"
WHITE = "#fffaf2"
FONT = Path(__file__).parents[2] / "assets" / "fonts" / "AveriaSerifGWF-Bold.ttf"

_serials = itertools.count()


def _new_id() -> str:
    return f"n{next(_serials)}"


def mix(first: str, second: str, amount: float) -> str:
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)


def darker(colour: str, amount: float = 0.35) -> str:
    """Towards violet, because grey shadows look dead."""
    return mix(colour, "#24103f", amount)


def lighter(colour: str, amount: float = 0.35) -> str:
    return mix(colour, "#fff8e6", amount)


def group(*pieces: str, opacity: float = 1) -> str:
    return f'<g opacity="{opacity}">{"".join(pieces)}</g>'


def place(x: float, y: float, *pieces: str, turn: float = 0, scale: float = 1, flip: bool = False) -> str:
    """Move pieces drawn around the origin to (x, y), turned clockwise in degrees."""
    transform = f"translate({x} {y}) rotate({turn}) scale({-scale if flip else scale} {scale})"
    return f'<g transform="{transform}">{"".join(pieces)}</g>'


def flat(shape: str, colour: str, opacity: float = 1) -> str:
    """Plain colour without outline or shading."""
    return f'<path d="{path(shape)}" fill="{colour}" fill-opacity="{opacity}"/>'


def line(
    spine: str,
    colour: str = INK,
    width: float = 3,
    opacity: float = 1,
    dash: str = "none",
    cap: str = "round",
) -> str:
    """A line of even width."""
    return (
        f'<path d="{path(spine, closed=False)}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}" stroke-dasharray="{dash}" '
        f'stroke-linecap="{cap}" stroke-linejoin="round"/>'
    )


def brush(spines: str, colour: str = INK, width: float = 4, opacity: float = 1) -> str:
    """Strokes that taper at both ends, for folds, wrinkles and shine. Separate several with `|`."""
    profile = [width * share for share in (0.1, 0.75, 1, 0.75, 0.1)]
    return "".join(flat(tube(spine, *profile), colour, opacity) for spine in spines.split("|"))


def _paths(shapes: Sequence[str], attributes: str = "") -> str:
    return "".join(f'<path d="{path(shape)}" {attributes}/>' for shape in shapes)


def clip(shape: str | Sequence[str], *pieces: str) -> str:
    name = _new_id()
    outline = _paths([shape] if isinstance(shape, str) else shape)
    return f'<clipPath id="{name}">{outline}</clipPath><g clip-path="url(#{name})">{"".join(pieces)}</g>'


def fade(shape: str, top: str, bottom: str, opacity: tuple[float, float] = (1, 1)) -> str:
    """A shape filled with a vertical gradient."""
    name = _new_id()
    return (
        f'<linearGradient id="{name}" x2="0" y2="1"><stop stop-color="{top}" stop-opacity="{opacity[0]}"/>'
        f'<stop offset="1" stop-color="{bottom}" stop-opacity="{opacity[1]}"/></linearGradient>'
        f'<path d="{path(shape)}" fill="url(#{name})"/>'
    )


def _crescent(shapes: Sequence[str], shift: complex, colour: str, opacity: float, blend: str) -> str:
    """Tint what a shifted copy of the shapes leaves uncovered."""
    name = _new_id()
    shifted = place(shift.real, shift.imag, _paths(shapes, 'fill="#000"'))
    lit = _paths(shapes, 'fill="#fff" stroke="#fff" stroke-width="2"')
    return (
        f'<mask id="{name}">{lit}{shifted}</mask><g mask="url(#{name})" opacity="{opacity}" '
        f'fill="{colour}" style="mix-blend-mode:{blend}">{_paths(shapes)}</g>'
    )


def part(
    shape: str | Sequence[str],
    colour: str,
    *details: str,
    ink: float = 2.6,
    depth: float | None = None,
    shade: str = SHADE,
    rim: str = RIM,
    drop: float = 5,
) -> str:
    """A solid thing: outline, cel shadow, rim light and a shadow dropped on what lies behind it.

    Several shapes merge under one outline. `details` are clipped to the part and shaded with it.
    `depth` is the width of the cel shadow, which follows the part's size unless given.
    """
    shapes = [shape] if isinstance(shape, str) else shape
    start, end = extent(shapes)
    size = end - start
    if depth is None:
        depth = min(24, 0.19 * min(size.real, size.imag))
    name = _new_id()
    paint = (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start.real + size.real * 0.7}" '
        f'y1="{start.imag}" x2="{start.real + size.real * 0.4}" y2="{end.imag}">'
        f'<stop stop-color="{lighter(colour, 0.12)}"/><stop offset=".45" stop-color="{colour}"/>'
        f'<stop offset="1" stop-color="{darker(colour, 0.16)}"/></linearGradient>'
    )
    edge = f'fill="{INK}" stroke="{INK}" stroke-width="{ink * 2}" stroke-linejoin="round"'
    gleam = min(3.6, 1 + depth * 0.25)
    return group(
        paint,
        group(place(-drop * 0.4, drop, _paths(shapes, edge)), opacity=0.24) if drop else "",
        _paths(shapes, edge),
        '<g style="isolation:isolate">',
        _paths(shapes, f'fill="url(#{name})"'),
        clip(shapes, *details) if details else "",
        _crescent(shapes, complex(depth, -depth * 0.55), shade, 0.55, "multiply"),
        _crescent(shapes, complex(-gleam, gleam * 0.7), rim, 0.75, "normal"),
        _crescent(shapes, complex(gleam * 0.8, 0), "#9fb4ff", 0.3, "normal"),
        "</g>",
    )


def light(*pieces: str, opacity: float = 1) -> str:
    """Mark pieces as light or vapour, which the heavy line around a figure leaves out."""
    return f'<g class="light" opacity="{opacity}">{"".join(pieces)}</g>'


def glow(x: float, y: float, radius: float, colour: str, strength: float = 0.7, squash: float = 1) -> str:
    name = _new_id()
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength * share}"/>'
        for offset, share in ((0, 1), (0.3, 0.62), (0.55, 0.26), (0.8, 0.06), (1, 0))
    )
    return light(
        f'<radialGradient id="{name}">{stops}</radialGradient>'
        f'<ellipse cx="{x}" cy="{y}" rx="{radius}" ry="{radius * squash}" fill="url(#{name})"/>'
    )


def contact_shadow(x: float, y: float, radius: float) -> str:
    name = _new_id()
    return light(
        f'<filter id="{name}" y="-1" height="3"><feGaussianBlur stdDeviation="4"/></filter>'
        f'<ellipse cx="{x}" cy="{y}" rx="{radius}" ry="15" fill="#0b0518" opacity=".55" '
        f'filter="url(#{name})"/>'
    )


def sparkle(x: float, y: float, radius: float, colour: str = RIM) -> str:
    rays = "M0,-1 Q.14,-.14 .8,0 Q.14,.14 0,1 Q-.14,.14 -.8,0 Q-.14,-.14 0,-1 Z"
    return light(place(x, y, flat(rays, colour), scale=radius))


def sparkles(x: float, y: float, radius: float, colour: str = RIM, count: int = 7, seed: int = 1) -> str:
    """A loose ring of sparkles."""
    chance = random.Random(seed)
    angles = ((index + chance.random() * 0.7) * 360 / count for index in range(count))
    spots = [complex(x, y) + polar(radius * chance.uniform(0.6, 1), angle) for angle in angles]
    return "".join(sparkle(spot.real, spot.imag, chance.uniform(4, 10), colour) for spot in spots)


def burst(x: float, y: float, radius: float, colour: str) -> str:
    """The flash of a spell leaving a hand or a staff."""
    rays = (
        place(x, y, sparkle(0, 0, radius * size, tint), turn=turn)
        for size, turn, tint in ((0.62, 45, colour), (0.9, 0, lighter(colour, 0.5)), (0.55, 0, WHITE))
    )
    return light(
        glow(x, y, radius, colour, 0.95),
        line(oval(x, y, radius * 0.52), lighter(colour, 0.5), 2.5, 0.9),
        line(oval(x, y, radius * 0.64), colour, 4, 0.8, dash="1 11"),
        *rays,
        sparkles(x, y, radius * 0.9, lighter(colour, 0.6)),
    )


def flame(
    x: float, y: float, height: float, outer: str = "#ff6a24", inner: str = "#ffc93c", turn: float = 0
) -> str:
    """A flame standing on (x, y)."""
    tongue = "0,0 -26,-14 -30,-42 -22,-62! -14,-48! -10,-76 8,-100! 10,-76 20,-56! 27,-68! 32,-36 24,-11"
    return light(
        glow(x, y - height * 0.35, height * 0.85, outer, 0.6),
        place(
            x,
            y,
            flat(tongue, outer),
            place(0, -2, flat(tongue, inner), scale=0.7, flip=True),
            flat("0,-4 -11,-14 -7,-28 1,-42! 9,-26 11,-13", WHITE),
            turn=turn,
            scale=height / 100,
        ),
    )


def gem(x: float, y: float, radius: float, colour: str, setting: str = GOLD) -> str:
    """A round jewel in a metal setting."""
    shine = flat(oval(x + radius * 0.3, y - radius * 0.35, radius * 0.28), WHITE)
    return part(oval(x, y, radius * 1.45), setting, ink=2, drop=3) + part(
        oval(x, y, radius), colour, shine, ink=1.3, depth=radius * 0.5, drop=0
    )


def beads(spine: str, count: int, radius: float, colour: str) -> str:
    """A string of beads, rivets or buttons."""
    spots = along(spine, count)
    return "".join(part(oval(spot.real, spot.imag, radius), colour, ink=1.5, drop=0) for spot in spots)


_LETTERS = {
    "A": "M-7,9 L0,-9 L7,9 M-4,3 L4,3",
    "E": "M6,-9 L-5,-9 L-5,9 L6,9 M-5,0 L3,0",
    "H": "M-6,-9 L-6,9 M6,-9 L6,9 M-6,0 L6,0",
    "O": "M0,-9 C10,-9 10,9 0,9 C-10,9 -10,-9 0,-9",
    "R": "M-5,9 L-5,-9 C9,-10 9,2 -4,1 L7,9",
    "S": "M6,-7 C-6,-14 -10,-2 0,0 C10,2 6,14 -6,7",
    "W": "M-10,-9 L-5,9 L0,-4 L5,9 L10,-9",
    "Z": "M-6,-9 L6,-9 L-6,9 L6,9",
}


def rune(letter: str, x: float, y: float, colour: str, scale: float = 1, turn: float = 0) -> str:
    """A glowing letter, one of AEHORSWZ."""
    strokes = line(_LETTERS[letter], colour, 7, 0.45) + line(_LETTERS[letter], lighter(colour, 0.7), 3)
    return light(place(x, y, strokes, scale=scale, turn=turn))


def render(
    art: str, size: tuple[int, int], view: tuple[float, float, float, float] | None = None, style: str = ""
) -> Image.Image:
    """Rasterise the `view` box (left, top, width, height) of the art, by default one unit to a pixel."""
    view_box = " ".join(str(number) for number in view or (0, 0, *size))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{view_box}"><style>{style}</style>{art}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True, font_files=[str(FONT)])
    return Image.open(io.BytesIO(png)).convert("RGBA")


def smoke(spine: str, width: float = 14, colour: str = "#b9b0d8") -> str:
    """A wisp that swells and thins along an open curve."""
    return light(flat(tube(spine, 1, width * 0.6, width, width * 0.5, 0), colour, 0.55))


def crystal(length: float, width: float, colour: str) -> str:
    """A faceted spike standing on the origin."""
    half, shoulder = width / 2, -length * 0.55
    shape = f"{-half * 0.6},0! {-half},{shoulder}! 0,{-length}! {half},{shoulder}! {half * 0.6},0!"
    facet = flat(f"0,0! {half * 0.2},{shoulder}! 0,{-length}! {width},{shoulder}! {width},0!", WHITE, 0.65)
    return part(shape, colour, facet, ink=2, drop=2, rim=WHITE)
