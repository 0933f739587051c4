"""SVG for scenery, which needs what the character kit leaves out: gradient fills, blur, true arcs and text.

Outlines are SVG path data. Keyword arguments become attributes, with hyphens for underscores.
"""

import io
import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import resvg_py
from PIL import Image

from tools.art.kit import INK, clip

ASSETS = Path(__file__).resolve().parents[3] / "assets"
INDIGO, GOLD = "#1b1533", "#e9b94f"

Point = tuple[float, float]


@dataclass(frozen=True)
class Gradient:
    """A fill that brings its own definition along."""

    name: str
    definition: str


Paint = str | Gradient


def _name(content: object) -> str:
    return f"n{zlib.crc32(repr(content).encode()):x}"


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    definitions = written = ""
    for key, value in attributes.items():
        if isinstance(value, Gradient):
            definitions += value.definition
            value = f"url(#{value.name})"
        written += f' {key.replace("_", "-")}="{value}"'
    return f"{definitions}<{name}{written}>{content}</{name}>"


def _gradient(kind: str, colours: tuple[str, ...], **attributes: object) -> Gradient:
    name = _name((colours, attributes))
    stops = "".join(
        tag("stop", offset=index / (len(colours) - 1), stop_color=colour)
        for index, colour in enumerate(colours)
    )
    return Gradient(name, tag(kind, stops, id=name, **attributes))


def down(*colours: str) -> Gradient:
    return _gradient("linearGradient", colours, x2=0, y2=1)


def across(*colours: str) -> Gradient:
    return _gradient("linearGradient", colours)


def outward(*colours: str, focus: Point = (0.5, 0.5), reach: float = 0.5) -> Gradient:
    return _gradient("radialGradient", colours, cx=focus[0], cy=focus[1], r=reach)


def path(outline: str, fill: Paint, **attributes: object) -> str:
    return tag("path", d=outline, fill=fill, **attributes)


def line(outline: str, colour: Paint, width: float, **attributes: object) -> str:
    return path(outline, "none", stroke=colour, stroke_width=width, **attributes)


def inked(outline: str, fill: Paint, width: float = 1.2, ink: str = INK) -> str:
    return path(outline, fill, stroke=ink, stroke_width=width)


def group(*parts: str, **attributes: object) -> str:
    return tag("g", "".join(parts), **attributes)


def place(drawing: str, x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    return group(drawing, transform=f"translate({x} {y}) rotate({angle}) scale({scale})")


def mirrored(drawing: str, axis: float) -> str:
    """The drawing together with its reflection in a vertical line."""
    return drawing + group(drawing, transform=f"translate({2 * axis} 0) scale(-1 1)")


def blurred(radius: float, *parts: str) -> str:
    name = _name(radius)
    blur = tag("feGaussianBlur", stdDeviation=radius)
    region = tag("filter", blur, id=name, x=-0.5, y=-1, width=2, height=3, color_interpolation_filters="sRGB")
    return region + group(*parts, filter=f"url(#{name})")


def rim_lit(outline: str, fill: Paint, rim: Paint, shift: Point) -> str:
    """A shape whose edge catches the light; `shift` points away from the light."""
    return path(outline, rim) + clip(outline, place(path(outline, fill), *shift))


def lettering(words: str, size: float, fill: Paint, **attributes: object) -> str:
    """Text in the display font, centred on the origin's baseline."""
    return tag(
        "text", words, font_size=size, font_weight="bold", fill=fill, text_anchor="middle", **attributes
    )


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    arc = f"a{radius} {radius} 0 0 1"
    wide, tall = width - 2 * radius, height - 2 * radius
    return (
        f"M{x + radius} {y}h{wide}{arc} {radius} {radius}v{tall}{arc} {-radius} {radius}"
        f"h{-wide}{arc} {-radius} {-radius}v{-tall}{arc} {radius} {-radius}Z"
    )


def oval(x: float, y: float, radius: float, vertical_radius: float | None = None) -> str:
    arc = f"a{radius} {vertical_radius or radius} 0 1 1"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def arch(x: float, top: float, half_width: float, bottom: float) -> str:
    """A pointed arch centred on `x`."""
    left, right, spring = x - half_width, x + half_width, top + half_width * 1.15
    bend, pull = top + half_width * 0.35, half_width * 0.1
    crown = f"Q{left + pull} {bend} {x} {top}Q{right - pull} {bend} {right} {spring}"
    return f"M{left} {bottom}V{spring}{crown}V{bottom}Z"


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at a bearing from (x, y), clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    return polygon(polar(x, y, inner if i % 2 else outer, i * 180 / points) for i in range(2 * points))


def sparkle(x: float, y: float, radius: float) -> str:
    bend = "Q{:.2f} {:.2f} {:.2f} {:.2f}"
    sides = (
        bend.format(*polar(x, y, radius * 0.17, a - 45), *polar(x, y, radius, a)) for a in (90, 180, 270, 0)
    )
    return f"M{x} {y - radius}{''.join(sides)}Z"


def render(drawing: str, width: int, height: int, zoom: float = 1) -> Image.Image:
    document = tag(
        "svg",
        group(drawing, stroke_linejoin="round", stroke_linecap="round", font_family="Averia Serif GWF"),
        xmlns="http://www.w3.org/2000/svg",
        width=round(width * zoom),
        height=round(height * zoom),
        viewBox=f"0 0 {width} {height}",
    )
    font = str(ASSETS / "fonts" / "AveriaSerifGWF-Bold.ttf")
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True, font_files=[font])
    return Image.open(io.BytesIO(png)).convert("RGBA")
