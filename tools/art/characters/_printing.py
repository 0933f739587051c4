"""What the creatures of the Press share: gears, metal type, hinged limbs, gauges and spilt ink."""

from itertools import pairwise

from tools.art.characters._creatures import IVORY, rounded_box
from tools.art.characters._props import LETTERS
from tools.art.curves import oval, points, polar, polygon, spell, tube
from tools.art.kit import INK, WHITE, brush, darker, flat, group, lighter, line, part, place

BRASS = "#eab54e"
IRON = "#565a80"
LEAD = "#b9c2dc"
WET_INK = "#33307e"


def gear(radius: float, colour: str = BRASS) -> str:
    """A gear centred on the origin."""
    teeth = round(radius / 9) + 6
    profile = ((0, 0.8), (0.14, 1), (0.46, 1), (0.6, 0.8))
    rim = (polar(radius * out, (n + turn) * 360 / teeth) for n in range(teeth) for turn, out in profile)
    centres = (polar(radius * 0.46, angle) for angle in range(0, 360, 60))
    holes = (flat(oval(spot.real, spot.imag, radius * 0.14), darker(colour, 0.85)) for spot in centres)
    groove = line(oval(0, 0, radius * 0.68), darker(colour), 2)
    wheel = part(polygon(spell(rim)), colour, groove, *holes, ink=2.2, depth=radius * 0.12, drop=3)
    return wheel + part(oval(0, 0, radius * 0.17), LEAD, ink=1.6, drop=0)


def sort(letter: str) -> str:
    """A piece of metal type 40 wide, centred on the origin."""
    return group(
        part(polygon("-17,-20 -27,-12 -27,26 -17,22"), darker(LEAD), ink=2, depth=1, drop=0),
        part(rounded_box(-18, -21, 36, 43, 3), LEAD, line(LETTERS[letter], INK, 4), ink=2, depth=4, drop=0),
    )


def hinged(spine: str, colour: str, *widths: float, pin: str = LEAD) -> str:
    """Straight segments pinned together, with one width for each point."""
    spots = points(spine)
    segments = zip(pairwise(spots), pairwise(widths), strict=True)
    rods = (
        part(tube(spell(ends), *sizes), colour, depth=sizes[0] * 0.25, drop=3) for ends, sizes in segments
    )
    pins = (
        part(
            oval(spot.real, spot.imag, width * 0.66),
            pin,
            flat(oval(spot.real, spot.imag, 3), INK),
            ink=2,
            drop=0,
        )
        for spot, width in zip(spots[1:-1], widths[1:-1], strict=True)
    )
    return group(*rods, *pins)


def dial(needle: float) -> str:
    """A pressure gauge of radius 30, its needle turned this far from upright."""
    marks = (place(0, 0, line("0,-21 0,-16", INK, 2), turn=turn) for turn in range(-120, 121, 40))
    face = part(oval(0, 0, 23), IVORY, flat(polygon("0,0 30,-16 30,20"), "#f0605a"), *marks, ink=1.5, drop=0)
    return part(oval(0, 0, 30), BRASS) + face + place(0, 0, line("0,4 0,-18", INK, 3.5), turn=needle)


def stains(spots: str, colour: str = WET_INK) -> str:
    """Splashes of ink, written "x,y,radius x,y,radius"."""
    splash = "-10,-2 -7,-8 1,-7 7,-11 11,-7 8,-1 9,6 2,8 -3,7 -8,11 -12,8 -9,3"
    drawn = flat(splash, colour) + flat(oval(17, 3, 2.2), colour) + flat(oval(-10, 15, 1.8), colour)
    triples = (map(float, spot.split(",")) for spot in spots.split())
    return "".join(place(x, y, drawn, scale=radius / 10, turn=x * 7) for x, y, radius in triples)


def puddle(x: float, y: float, scale: float = 1) -> str:
    shape = "-90,0 -50,-11 0,-8 50,-13 92,-2 60,6 30,13 -20,8 -60,11"
    shine = brush("-50,-4 -10,-2|20,-5 56,-6", WHITE, 3, 0.7)
    return place(x, y, part(shape, lighter(WET_INK, 0.1), shine, ink=2, depth=3, drop=0), scale=scale)
