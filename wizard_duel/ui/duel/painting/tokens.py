"""Paints the row of small tokens by a wizard's card: its weak spot, guards, statuses and counters."""

from typing import NamedTuple

from wizard_duel.engine.language.nouns import counter_noun, list_noun
from wizard_duel.messages import grouped, tr
from wizard_duel.text.descriptions import describe_guard, describe_status
from wizard_duel.text.naming import id_as_text
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.chips import chip_width, list_look, paint_chip
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.theme import Colour

_SIDE, _GAP = 26, 3


class _Token(NamedTuple):
    symbol: str
    colour: Colour
    labels: tuple[str, str]
    """With room to spare, and with little."""
    title: str
    text: str


def paint_tokens(canvas: Canvas, board: Board, figure: ShownWizard) -> None:
    """Labels shorten and then go as the row fills. With no labels, tokens overlap if they must."""
    tokens, row = _tokens(board, figure), figure.place.tokens
    if figure.spec.is_monster or figure.seat == board.desk_seat:
        row = figure.place.tokens_beside_teeth
    for labels in (*zip(*(token.labels for token in tokens), strict=True), ("",) * len(tokens)):
        widths = [chip_width(canvas, label, _SIDE) for label in labels]
        if (needed := sum(widths) + _GAP * (len(widths) - 1)) <= row.width:
            break
    x = row.centre[0] - min(needed, row.width) / 2
    squeeze = max(needed - row.width, 0) / max(len(tokens) - 1, 1)
    for token, label, width in zip(tokens, labels, widths, strict=True):
        box = Box(x, row.centre[1] - _SIDE / 2, width, _SIDE)
        paint_chip(canvas, box, token.symbol, token.colour, label)
        canvas.tip(box, token.title, token.text, board.art.chips)
        x += width + _GAP - squeeze


def _tokens(board: Board, figure: ShownWizard) -> list[_Token]:
    setup, tokens = board.setup, []
    if weak_spot := figure.spec.weak_to:
        name, times = list_noun(id_as_text(weak_spot)), setup.rules.weakness_multiply
        title = tr("Weak spot: {theme}", theme=name)
        text = tr("Such words deal ×{times:g} damage to it.", times=times)
        tokens.append(_Token(*list_look(weak_spot), (title, name), title, text))
    for place, strength in () if figure.place.lowest_guard else figure.guards.items():
        guard = figure.spec.guards[place]
        title, text = tr("Guard: {name}", name=guard.name), describe_guard(guard, strength, names=setup)
        tokens.append(_Token(guard.symbol, theme.BLUE, ("", ""), title, text))
    for key, stacks in figure.statuses.items():
        status = setup.statuses[key]
        named = tr("{stacks:,} {status}", stacks=stacks, status=status.name)
        colour, text = theme.from_hex(status.color), describe_status(status, names=setup)
        tokens.append(_Token(status.symbol, colour, (named, grouped(stacks)), named, text))
    for name, value in figure.counters.items():
        named = tr("{value:,} {counter}", value=value, counter=counter_noun(name, value))
        tokens.append(_Token("hourglass", theme.CYAN, (named, grouped(value)), named, ""))
    return tokens
