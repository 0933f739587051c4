"""The one line under the spell line, with the themes of the word on it."""

from wizard_duel.messages import tr
from wizard_duel.seat.view import Tone
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.list_chips import list_chip_width, paint_list_chip
from wizard_duel.ui.toolkit.theme import Colour

TONE_COLOURS: dict[Tone, Colour] = {
    "plain": theme.IVORY,
    "quiet": theme.MUTED,
    "good": theme.GREEN,
    "great": theme.GOLD,
    "counter": theme.CYAN,
    "caution": theme.SPARK,
    "warning": theme.ORANGE,
    "danger": theme.RED,
}
_MOST_CHIPS = 3


def paint_status(canvas: Canvas, turn: TurnInput, by_mouse: bool) -> None:
    (text, colour), (middle, y) = _status(turn, by_mouse), layout.STATUS.centre
    widths = {name: list_chip_width(canvas, name) for name in turn.view.lists[:_MOST_CHIPS]}
    chips = sum(widths.values()) + 6 * len(widths)
    room = layout.STATUS.width - chips
    x = middle - (canvas.picture(pictures.label, text, "body", 17, room, False).width + chips) / 2
    x += canvas.text(text, (x, y), 17, colour, align="left", width=room)
    for name, width in widths.items():
        paint_list_chip(canvas, name, name, Box(x + 6, y - 11, width, 22))
        x += width + 6


def while_waiting(canvas: Canvas, board: Board) -> str:
    parts = []
    if board.actor and board.actor not in board.people:
        parts.append(tr("{name}'s turn", name=board.figures[board.actor].name))
    if key := canvas.shortcut(Command.SKIP):
        parts.append(tr("{key} skips", key=key))
    return " · ".join(parts)


def _status(turn: TurnInput, by_mouse: bool) -> tuple[str, Colour]:
    if turn.complaint:
        return turn.complaint, theme.ORANGE
    prompt = turn.view.prompt
    text = prompt.text
    if prompt.topic == "word" and len(turn.view.targets) > 1 and by_mouse:
        text = tr("{prompt} (click another foe to aim at it)", prompt=text)
    return text, TONE_COLOURS[prompt.tone]
