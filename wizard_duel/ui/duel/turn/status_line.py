"""The one line under the spell line, with the themes of the word on it."""

from wizard_duel.engine.language.nouns import list_noun
from wizard_duel.messages import tr
from wizard_duel.seat.view import Tone
from wizard_duel.text.naming import id_as_text
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.duel.word_meanings import meaning_of
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.chips import list_look, paint_chip
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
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
_MOST_CHIPS, _CHIP = 3, 23


def paint_status(canvas: Canvas, turn: TurnInput, board: Board, with_themes: bool) -> None:
    view, y = turn.view, layout.STATUS.centre[1]
    text, colour = _status(turn)
    if view.cast or view.chant:
        canvas.tip(layout.SPELL_LINE, "", "", more=meaning_of(view.line.word, board.setup))
    if view.hinted_word:
        canvas.tip(layout.STATUS, "", "", more=meaning_of(view.hinted_word, board.setup))
    lists = view.lists[:_MOST_CHIPS] if with_themes else ()
    chips = (_CHIP + 4) * len(lists)
    room = layout.STATUS.width - chips
    x = layout.STATUS.centre[0] - (canvas.label(text, 17, width=room).width + chips) / 2
    x += canvas.text(text, (x, y), 17, colour, align="left", width=room)
    for name in lists:
        box = Box(x + 4, y - _CHIP / 2, _CHIP, _CHIP)
        paint_chip(canvas, box, *list_look(name))
        canvas.tip(
            box, tr("Theme: {name}", name=list_noun(name)) if name in view.themes else id_as_text(name), ""
        )
        x += _CHIP + 4


def while_waiting(canvas: Canvas, board: Board) -> str:
    parts = []
    if board.actor and board.actor not in board.people:
        parts.append(tr("{name}'s turn", name=board.figures[board.actor].name))
    if key := canvas.shortcut(Command.SKIP):
        parts.append(tr("{key} skips", key=key))
    return " · ".join(parts)


def _status(turn: TurnInput) -> tuple[str, Colour]:
    if turn.complaint:
        return turn.complaint, theme.ORANGE
    prompt = turn.view.prompt
    return "" if prompt.on_the_board else prompt.text, TONE_COLOURS[prompt.tone]
