"""Paints the duel's dare, and how it stands."""

from wizard_duel.messages import tr
from wizard_duel.seat.view import DareView, TurnView
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle

_WIDEST, _HEIGHT = 270, 68
_COLOURS = {"open": theme.GOLD, "met": theme.GREEN, "broken": theme.MUTED}


def paint_dare(canvas: Canvas, dare: DareView, board: Board, turn: TurnView | None) -> None:
    """Below the leftmost card. In a team, that is also the place of a chant, which comes first."""
    seat, place = min(board.stage.places.items(), key=lambda each: each[1].card.x)
    if len(board.figures) > 2 and board.figures[seat].chant:
        return
    box = Box(place.card.x, place.card.bottom + 5, min(place.card.width, _WIDEST), _HEIGHT)
    colour, progress = _COLOURS[dare.standing], dare.progress
    if turn and turn.prompt.topic == "dare":
        colour, progress = theme.ORANGE, tr("at risk")
    if dare.standing == "broken":
        box = box._replace(height=30)
    canvas.panel(box, PanelStyle(theme.WELL, 0.9, colour, 1.5, 12, 0))
    y, room = box.y + 15, (box.width - 24) / 2
    title = tr("Dare: {name}", name=dare.name)
    room += room - 8 - canvas.text(progress, (box.right - 12, y), 15, colour, align="right", width=room)
    heading = title if box.width == _WIDEST else tr("Dare")
    canvas.text(heading, (box.x + 12, y), 17, colour, face="display", align="left", width=round(room))
    if dare.standing != "broken":
        canvas.paragraph(dare.text, box.inset(12, 0).strip(26, 39), 15, middle=True)
    canvas.tip(
        box, title, tr("{dare}\nKeep it for an extra prize. Missing it costs nothing.", dare=dare.text)
    )
