"""The desk's buttons."""

from collections.abc import Callable
from functools import partial

from wizard_duel.messages import tr
from wizard_duel.seat.commands import PlayLine
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.turn.desk_button import DeskButton
from wizard_duel.ui.duel.turn.spell_button import SpellButton
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.widgets import Button, Control


def controls(turn: TurnInput | None, board: Board, commit: Callable[[PlayLine], None]) -> list[Control]:
    """Between turns they stay in place, dimmed."""
    view = turn.view if turn else None
    has_tiles = bool(turn and turn.line)
    hint, shuffle, clear = (turn.hint, turn.shuffle, turn.clear) if turn else (_nothing,) * 3
    swap, ready = partial(commit, PlayLine("swap")), turn is not None
    buttons = [
        DeskButton(layout.HINT, hint, tr("Hint"), enabled=ready, command=Command.HINT),
        DeskButton(layout.SWAP, swap, tr("Swap"), enabled=ready, command=Command.SWAP),
        DeskButton(
            layout.SHUFFLE, shuffle, tr("Shuffle"), enabled=ready, command=Command.SHUFFLE, symbol="shuffle"
        ),
        DeskButton(
            layout.CLEAR, clear, tr("Clear"), enabled=has_tiles, command=Command.CLEAR, symbol="erase"
        ),
    ]
    return [
        *(turn.controls() if turn else ()),
        SpellButton(layout.CAST_PANEL, partial(commit, PlayLine("cast")), "cast", view, board),
        SpellButton(layout.CHANT_PANEL, partial(commit, PlayLine("chant")), "chant", view, board),
        *buttons,
    ]


def sparks_button(turn: TurnInput) -> Button:
    label = tr("Hold your sparks") if turn.view.spends_sparks else tr("Spend your sparks")
    return DeskButton(layout.OFFER.inset(0, 4), turn.toggle_sparks, label, command=Command.SPARKS)


def _nothing() -> None:
    pass
