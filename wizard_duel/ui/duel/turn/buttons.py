"""The desk's buttons."""

from collections.abc import Callable
from functools import partial

from wizard_duel.messages import tr
from wizard_duel.seat.commands import PlayLine
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.painting.relic_row import relic_slots
from wizard_duel.ui.duel.turn.spell_button import SpellButton
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.widgets import Button, Control


def controls(turn: TurnInput | None, board: Board, commit: Callable[[PlayLine], None]) -> list[Control]:
    """Between turns they stay in place, dimmed."""
    view = turn.view if turn else None
    has_tiles = bool(turn and turn.line)
    commands: list[tuple[str, Command, Callable[[], object] | None]] = [
        (tr("Hint"), Command.HINT, turn.hint if turn else None),
        (tr("Shuffle"), Command.SHUFFLE, turn.shuffle if turn else None),
        (tr("Clear"), Command.CLEAR, turn.clear if turn and has_tiles else None),
        (
            tr("Swap") if has_tiles else tr("Pass"),
            Command.SWAP,
            partial(commit, PlayLine("swap")) if turn else None,
        ),
    ]
    buttons = [
        Button(box, action or _nothing, label, enabled=action is not None, command=command)
        for box, (label, command, action) in zip(layout.BUTTONS, commands, strict=False)
    ]
    # These do nothing, but the focus can rest on them to read their tooltips.
    readable = [*layout.RULES.values(), *(slot.box for slot in relic_slots(board))] if turn else []
    return [
        *(turn.controls() if turn else ()),
        SpellButton(layout.CAST_PANEL, partial(commit, PlayLine("cast")), "cast", view, board),
        SpellButton(layout.CHANT_PANEL, partial(commit, PlayLine("chant")), "chant", view, board),
        *buttons,
        *(Control(box, _nothing) for box in readable),
    ]


def sparks_button(turn: TurnInput) -> Button:
    label = tr("Hold your sparks") if turn.view.spends_sparks else tr("Spend your sparks")
    return Button(layout.OFFER, turn.toggle_sparks, label, command=Command.SPARKS)


def _nothing() -> None:
    pass
