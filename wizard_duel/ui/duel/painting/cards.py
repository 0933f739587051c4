"""Paints a wizard's card: name, health, shield and poison."""

import math

from wizard_duel.text.descriptions import describe_traits
from wizard_duel.ui.duel.board.board import Board, Figure
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import Align, Style
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.theme import Colour

_TROUGH = Style(theme.WELL, 1, theme.EDGE, 1, 5, 0)
_HEALTHY, _WOUNDED, _FAILING = (72, 176, 88), (208, 160, 44), (214, 62, 70)


def paint_card(canvas: Canvas, board: Board, figure: Figure, loss: int) -> None:
    """`loss` is the health that the word being spelled would take."""
    place, acting = figure.place, figure.seat == board.actor and not figure.fallen
    if acting:
        canvas.frame(place.card, theme.GOLD)
    colour = theme.MUTED if figure.fallen else theme.GOLD if acting else theme.IVORY
    if place.portrait:
        paint_portrait(canvas, figure.entrant.wizard.sprite, place.portrait, place.facing < 0)
    align: Align = "centre" if place.portrait is None else "left" if place.facing > 0 else "right"
    canvas.caption(figure.name, place.name, 20 if place.portrait else 17, colour, align)
    traits = describe_traits(figure.entrant.wizard.traits) or "No trait."
    for area in (place.card, place.body):
        canvas.tip(area, figure.name, traits)

    paint_bar(canvas, place.bar, figure.bar / figure.entrant.wizard.health)
    _paint_changes(canvas, board, figure, loss)
    canvas.text(str(figure.health), place.bar.centre, place.bar.height - 5, theme.WHITE, outline=True)
    if figure.shield:
        _paint_badge(
            canvas, place.shield, "shield", figure.shield, theme.BLUE, "Shield", "Absorbs this much damage."
        )
    if figure.poison:
        text = "Takes this much health at the start of each turn, past any shield, then drops by 1."
        _paint_badge(canvas, place.poison, "skull", figure.poison, theme.VENOM, "Poison", text)
    if figure.fallen:
        canvas.text("Defeated", place.bank.centre, 18, theme.MUTED, face="display")
    elif figure.seat == board.desk_seat:
        canvas.text("Your turn" if acting else "Waiting", place.bank.centre, 16, theme.MUTED)


def paint_bar(canvas: Canvas, box: Box, share: float) -> None:
    canvas.panel(box, _TROUGH)
    colour = _HEALTHY if share > 0.5 else _WOUNDED if share > 0.25 else _FAILING
    filled = _span(box, 0, share)
    canvas.rect(filled, colour)
    canvas.rect(filled.strip(0, filled.height * 0.35), theme.mix(colour, theme.WHITE, 0.3))


def _paint_changes(canvas: Canvas, board: Board, figure: Figure, loss: int) -> None:
    """The trail of health just lost, and the health about to be lost."""
    bar, full = figure.place.bar, figure.entrant.wizard.health
    if figure.trail - figure.bar > 0.1:
        canvas.rect(_span(bar, figure.bar / full, figure.trail / full), theme.IVORY)
    chants = [
        each.chant for each in board.figures.values() if each.chant and each.chant.target == figure.seat
    ]
    if (coming := sum(chant.damage for chant in chants) - figure.shield) > 0:
        doomed = _span(bar, max(figure.bar - coming, 0) / full, figure.bar / full)
        canvas.rect(
            doomed,
            theme.mix((120, 50, 190), theme.VIOLET, 0.3 + 0.3 * math.sin(board.time * 5) * board.swaying),
        )
        for x in range(round(doomed.x), round(doomed.right) - 1, 8):
            canvas.rect(Box(x, doomed.y, 2, doomed.height), theme.WELL, 0.6)
    if loss:
        canvas.rect(_span(bar, max(figure.bar - loss, 0) / full, figure.bar / full), theme.WHITE, 0.6)


def _span(bar: Box, start: float, end: float) -> Box:
    inner = bar.inset(2.5)
    return Box(inner.x + inner.width * start, inner.y, inner.width * (min(end, 1) - start), inner.height)


def _paint_badge(
    canvas: Canvas, at: Point, symbol: str, amount: int, colour: Colour, title: str, text: str
) -> None:
    box = Box.around(at, 56, 24)
    canvas.panel(box, Style(theme.mix(colour, theme.WELL, 0.75), 1, colour, 1.5, 12))
    canvas.symbol(symbol, (box.x + 14, at[1]), 16, colour)
    canvas.text(str(amount), (box.x + 38, at[1]), 16, theme.WHITE, width=28)
    canvas.tip(box, title, text)
