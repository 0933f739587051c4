"""Paints a wizard's standing guards, and lights the one that the word would break."""

from wizard_duel.engine.guards import Guard
from wizard_duel.messages import tr
from wizard_duel.text.descriptions import describe_guard, guard_words
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.theme import Colour

_PIP, _PIP_PITCH = 7, 10


def paint_barrier(canvas: Canvas, figure: ShownWizard) -> None:
    """It is brighter for each guard that stands."""
    if figure.guards:
        side = figure.place.size * 0.95
        alpha = 0.16 + 0.12 * len(figure.guards)
        canvas.image("particles/barrier.png", Box.around(figure.place.chest, side, side), theme.BLUE, alpha)


def guard_colour(figure: ShownWizard, place: int, highlights: Highlights) -> Colour:
    """Gold if the word would break it, violet if only a chant would, and otherwise blue."""
    if figure.seat != highlights.target:
        return theme.BLUE
    if place in highlights.guards_if_chanted:
        return theme.VIOLET
    hit = highlights.guard
    return theme.GOLD if hit and hit.met and place in hit.removed else theme.BLUE


def paint_guards(canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights) -> None:
    if figure.guards and figure.place.lowest_guard:
        shown = board, figure.place, dict(figure.guards), highlights.target, highlights.view
        canvas.still(("guards", figure.seat), shown, lambda: _paint_guards(canvas, board, figure, highlights))


def _paint_guards(canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights) -> None:
    hit = highlights.guard if figure.seat == highlights.target else None
    for place, strength in figure.guards.items():
        guard, box = figure.spec.guards[place], figure.guard_box(place)
        colour = guard_colour(figure, place, highlights)
        left = hit.strength if hit and place in (hit.place, hit.second) else strength
        if colour != theme.BLUE:
            canvas.halo(box.inset(3), colour, 8)
        _paint_plate(canvas, board, guard, box, colour)
        _paint_strength(canvas, box, colour, strength, left)
        about = describe_guard(guard, strength, names=board.setup)
        canvas.tip(box, tr("Guard: {name}", name=guard.name), about)


def _paint_plate(canvas: Canvas, board: Board, guard: Guard, box: Box, colour: Colour) -> None:
    side = box.height
    canvas.panel(
        box.inset(2, 0), PanelStyle(theme.mix(colour, theme.WELL, 0.82), 0.96, colour, 1.5, side / 2)
    )
    seal = Box(box.x, box.y, side, side)
    rim = theme.mix(colour, theme.WHITE, 0.45)
    canvas.panel(seal, PanelStyle(theme.mix(colour, theme.WELL, 0.55), 1, rim, 2, side / 2, 0.2))
    canvas.symbol(guard.symbol, seal.centre, side * 0.56, theme.mix(colour, theme.WHITE, 0.8))
    room = Box(seal.right + 3, box.y, box.width - side - 10, side)
    canvas.centred(guard_words(guard, names=board.setup), room, 15)


def _paint_strength(canvas: Canvas, box: Box, colour: Colour, strength: int, left: int) -> None:
    """A gem on the rim for each point of strength. Those that the word would remove are dark."""
    middle = box.x + box.height / 2
    for number in range(strength):
        fill = theme.mix(colour, theme.WHITE, 0.7) if number < left else theme.WELL
        gem = canvas.picture(pictures.panel, _PIP, _PIP, PanelStyle(fill, 1, colour, 1, 1, 0))
        canvas.put(gem, (middle + (number - (strength - 1) / 2) * _PIP_PITCH, box.bottom - 2), angle=45)
