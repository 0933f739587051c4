"""Paints the duel's dare, and how it stands."""

from wizard_duel.messages import tr
from wizard_duel.seat.view import DareView, TurnView
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle

_BANNER = Box(10, 116, 270, 66)
_TEAM_BANNER = Box(482, 356, 316, 66)
_COLOURS = {"open": theme.GOLD, "met": theme.GREEN, "broken": theme.MUTED}


def paint_dare(canvas: Canvas, dare: DareView, turn: TurnView | None, *, in_a_team: bool) -> None:
    box, colour, progress = _TEAM_BANNER if in_a_team else _BANNER, _COLOURS[dare.standing], dare.progress
    if turn and turn.prompt.topic == "dare":
        colour, progress = theme.ORANGE, tr("at risk")
    if dare.standing == "broken":
        box = box._replace(height=30)
    canvas.panel(box, PanelStyle(theme.WELL, 0.9, colour, 1.5, 12, 0))
    y, room = box.y + 15, (box.width - 24) / 2
    title = tr("Dare: {name}", name=dare.name)
    room += room - 8 - canvas.text(progress, (box.right - 12, y), 15, colour, align="right", width=room)
    canvas.text(title, (box.x + 12, y), 17, colour, face="display", align="left", width=round(room))
    if dare.standing != "broken":
        canvas.paragraph(dare.text, box.inset(12, 0).strip(26, 37), 15, middle=True)
    canvas.tip(
        box, title, tr("{dare}\nKeep it for an extra prize. Missing it costs nothing.", dare=dare.text)
    )
