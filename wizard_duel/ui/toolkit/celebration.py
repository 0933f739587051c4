"""What marks a win: a wreath, rays of light and confetti."""

import math
from random import Random

from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle

SETTLED = 6.0
"""Seconds after which nothing moves. With reduced motion, a screen shows this time from the start."""
_CONFETTI = 70
_CONFETTI_COLOURS = (theme.GOLD, theme.RED, theme.CYAN, theme.VIOLET, theme.GREEN, theme.IVORY)
_SCRAP = PanelStyle(theme.WHITE, 1, border_width=0, radius=2, sheen=0)
_LOWEST_FALL = 470


def pop_in(time: float, start: float, seconds: float = 0.35) -> float:
    """From 0 before `start` to 1 after, passing a little beyond 1 on the way."""
    left = 1 - min(max((time - start) / seconds, 0), 1)
    return 1 - 2.7 * left**3 + 1.7 * left**2 if left < 1 else 0


def paint_wreath(canvas: Canvas, centre: Point, size: float, time: float) -> None:
    """With rays behind it, which turn and slow to a stop."""
    grown, turn = pop_in(time, 0, 0.6), -50 * (1 - min(time / SETTLED, 1)) ** 2
    # Rays are soft, so one small picture serves at every size.
    rays, zoom = canvas.picture(pictures.asset, "fittings/rays.webp", 240, 240), grown * size * 1.9 / 240
    if not canvas.look.high_contrast:
        canvas.put(rays, centre, (zoom, zoom), turn, theme.GOLD, 0.6)
    canvas.put(canvas.picture(pictures.asset, "fittings/laurel.webp", size, size), centre, (grown, grown))


def paint_confetti(canvas: Canvas, time: float) -> None:
    """It falls once, and fades out above the boards at the foot of the page."""
    rng, scrap = Random(0), canvas.picture(pictures.panel, 14, 8, _SCRAP)
    for number in range(_CONFETTI):
        x, start, seconds = rng.uniform(0, WIDTH), rng.uniform(0, 2.4), rng.uniform(2, 3.5)
        if 0 < (fallen := (time - start) / seconds) < 1:
            swing = time * 5 + number
            at = x + 18 * math.sin(swing / 2), fallen * _LOWEST_FALL
            colour = _CONFETTI_COLOURS[number % len(_CONFETTI_COLOURS)]
            canvas.put(scrap, at, (1, 0.3 + abs(math.cos(swing))), swing * 40, colour, 5 * (1 - fallen))
