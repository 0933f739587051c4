"""What the Observatory's cast shares: star patterns, planets, cogs, thin limbs and the marks of each pose."""

import random

from tools.art.characters._creatures import bushy_brows, goggles
from tools.art.curves import oval, points, polar, polygon, spell, star
from tools.art.faces import mouth
from tools.art.kit import INK, WHITE, brush, burst, darker, flat, glow, group, lighter, line, part, place
from tools.art.rig import Grip, Pose, boot, dizzy, hand_on, impact, limb

STARLIGHT = "#fff2b0"
BRASS = "#eeb044"
BRASS_SHADE = "#a8543c"
WALNUT = "#94512f"


def constellation(corners: str, size: float = 10) -> str:
    """Stars joined by straight lines."""
    spots = points(corners)
    return group(
        line(f"M{spell(spots)}", "#cfeaff", 2.6, 0.85),
        *(glow(spot.real, spot.imag, size * 2.4, STARLIGHT, 0.55) for spot in spots),
        *(flat(star(spot.real, spot.imag, size, 4, 0.4), STARLIGHT) for spot in spots),
    )


def stardust(reach: float, count: int = 50, x: float = 0, y: float = 0) -> str:
    """Specks over a square, to be given to a part as a detail."""
    chance = random.Random(count)
    return "".join(
        flat(
            oval(
                x + chance.uniform(-reach, reach), y + chance.uniform(-reach, reach), chance.uniform(1, 2.4)
            ),
            WHITE,
            chance.uniform(0.4, 0.9),
        )
        for _ in range(count)
    )


def gold_star(x: float, y: float, radius: float) -> str:
    return glow(x, y, radius * 1.9, STARLIGHT, 0.5) + part(
        star(x, y, radius, 5, 0.5), "#ffe066", ink=2, depth=radius * 0.2, shade="#f08a2a", drop=0
    )


def planet(x: float, y: float, radius: float, colour: str) -> str:
    bands = brush("-44,-20 0,-12 44,-22|-44,20 0,27 44,18", darker(colour, 0.3), 11) + brush(
        "-40,0 0,7 40,-2", lighter(colour, 0.6), 8
    )
    return part(oval(x, y, radius), colour, place(x, y, bands, turn=-16, scale=radius / 40))


def crater(x: float, y: float, radius: float, colour: str) -> str:
    return flat(oval(x, y, radius), darker(colour, 0.3)) + flat(
        oval(x - radius * 0.16, y + radius * 0.2, radius * 0.76), darker(colour, 0.12)
    )


def brass(shape: str | list[str], *details: str, tint: float = 0) -> str:
    return part(shape, darker(BRASS, tint), *details, shade=BRASS_SHADE, rim=WHITE)


def cog(x: float, y: float, radius: float, teeth: int = 10, tint: float = 0) -> str:
    centre, step = complex(x, y), 360 / teeth
    profile = ((0.8, 0), (1, 0.14), (1, 0.46), (0.8, 0.6))
    rim = (centre + polar(radius * out, (tooth + on) * step) for tooth in range(teeth) for out, on in profile)
    holes = (centre + polar(radius * 0.45, angle) for angle in range(0, 360, 72))
    return brass(
        polygon(spell(rim)),
        *(flat(oval(hole.real, hole.imag, radius * 0.16), darker(BRASS, 0.8)) for hole in holes),
        flat(oval(x, y, radius * 0.12), INK),
        tint=tint,
    )


def round_face(pose: Pose, iris: str, skin: str, brow: str, lid: float = 0.2, smile: float = 1) -> str:
    """Eyes, brows and a mouth, about 100 wide, with the origin between the eyes."""
    return group(
        place(-19, 0, goggles(pose, iris, skin, lid), bushy_brows(pose, brow, 8 - 14 * smile, width=8)),
        place(4, 46, mouth(pose, smile=smile), scale=1.35),
    )


def gloved_arm(spine: str, colour: str, grip: Grip, width: float = 18, cuff: str = WHITE) -> str:
    return hand_on(spine, grip, WHITE, 1.1) + limb(spine, colour, width * 1.2, width, cuff=cuff)


def booted_leg(spine: str, colour: str, shoe: str, width: float = 20, turn: float = 0) -> str:
    """A leg whose boot reaches 34 past the end of its spine."""
    ankle = points(spine)[-1]
    return limb(spine, colour, width * 1.25, width) + place(
        ankle.real, ankle.imag, place(0, 34, boot(shoe, 8)), turn=turn
    )


def pose_marks(pose: Pose, colour: str, spots: str) -> str:
    """The spell, the blow or the circling stars. `spots` has a point for each."""
    spell_at, blow_at, head_at = points(spots)
    return pose.pick(
        "",
        burst(spell_at.real, spell_at.imag, 60, colour),
        impact(blow_at.real, blow_at.imag),
        dizzy(head_at.real, head_at.imag),
    )
