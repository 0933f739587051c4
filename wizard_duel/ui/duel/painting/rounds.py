"""Paints the round, and in a team duel the order of the turns to come."""

from wizard_duel.messages import tr
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.portraits import paint_portrait

_WARNING_ROUNDS = 3
_PILL = PanelStyle(theme.WELL, 0.85, theme.EDGE, 1, 14, 0)
_ACTOR_FACE, _FACE = 38, 30
_SIDE_COLOURS = {"a": theme.BLUE, "b": theme.RED}


def paint_round(canvas: Canvas, board: Board, caption: str) -> None:
    """`caption` says where the duel is. It is shown on request."""
    shown = board, board.round, board.actor, board.stage.round, turns_to_come(board), caption
    canvas.still("round", shown, lambda: _paint_round(canvas, board, caption))


def _paint_round(canvas: Canvas, board: Board, caption: str) -> None:
    rounds_left = board.setup.rules.sudden_death_round - board.round
    warning = tr("Sudden death") if rounds_left <= 0 else tr("Sudden death in {rounds}", rounds=rounds_left)
    is_near, room = rounds_left <= _WARNING_ROUNDS, board.stage.round
    text = room.inset(3, 0).strip(25, 62)
    box = room._replace(height=round(canvas.paragraph_picture(warning, text).height) + 28 if is_near else 30)
    canvas.panel(
        box, _PILL._replace(fill=(104, 8, 20), border=theme.RED, border_width=2) if is_near else _PILL
    )
    title = tr("Round {round}", round=board.round)
    canvas.heading(title, (box.centre[0], box.y + 15), 18, width=text.width)
    if is_near:
        canvas.paragraph(warning, text, 16, theme.IVORY, align="centre")
    canvas.tip(box, caption or title, warning)
    if len(board.figures) > 2:
        _paint_order(canvas, board, box)


def turns_to_come(board: Board) -> list[str]:
    """The seats that have not fallen, starting with the actor's."""
    at = board.order.index(board.actor) if board.actor in board.order else 0
    seats = [*board.order[at:], *board.order[:at]]
    return [seat for seat in seats if seat in board.figures and not board.figures[seat].fallen]


def _paint_order(canvas: Canvas, board: Board, above: Box) -> None:
    top, seats = above.bottom + 5, turns_to_come(board)
    for seat in seats:
        side = _ACTOR_FACE if seat == board.actor else _FACE
        box = Box(above.centre[0] - side / 2, top, side, side)
        paint_portrait(canvas, board.figures[seat].spec.sprite, box, seat[0] == "b")
        canvas.frame(box, theme.GOLD if seat == board.actor else _SIDE_COLOURS[seat[0]], 2, 9)
        top += side + 2
    names = "\n".join(f"{number}. {board.figures[seat].name}" for number, seat in enumerate(seats, start=1))
    column = Box(above.centre[0] - 22, above.bottom, 44, top - above.bottom)
    canvas.tip(column, tr("The order of turns"), names)
