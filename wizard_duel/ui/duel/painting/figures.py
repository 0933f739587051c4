"""Paints the wizards and monsters themselves, with what they say and what they last did."""

import math
from typing import get_args

from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_wizard import GESTURE_SECONDS, ShownWizard
from wizard_duel.ui.duel.layout import RELICS
from wizard_duel.ui.toolkit import pictures, sprites, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import DIALOG

_ARRIVAL_SECONDS = 0.7
_WORD_FLIGHT_SECONDS = 1.0
"""For how many seconds after its count a flying word may still cross the label of the last move."""
_RELIC_NOTES_HEIGHT = 26
"""How far a label rises to clear what the relics would add to the word on the line."""
_MOVE_LABEL = PanelStyle(theme.WELL, 0.8, theme.PLUM, 1, 11, 0)
_BUBBLE = PanelStyle(theme.IVORY, 1, theme.INK, 2, 14, 0)
_INTRODUCTION = Box(350, 196, 580, 150)


def paint_figure(canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights) -> None:
    size, ground = figure.place.stature, figure.place.feet[1]
    aimed_at = figure.seat == highlights.target and len(board.figures) > 2
    if not figure.fallen and (aimed_at or figure.seat == board.actor):
        ring = Box.around((figure.x, ground - 5), size * 0.8, size * 0.13)
        canvas.image("particles/ring.png", ring, theme.RED if aimed_at else theme.GOLD)
    # Requesting every pose keeps them all cached, so that none is read from disk during a cast.
    poses = {
        pose: canvas.picture(sprites.figure, figure.spec.sprite, pose, size, figure.place.facing < 0)
        for pose in get_args(sprites.Pose)
    }
    centre, stretch, angle, colour = _posture(figure, board)
    arrival = min(figure.since_arrival / _ARRIVAL_SECONDS, 1)
    with canvas.ambient():
        if figure.phase > 1 and not figure.fallen:
            aura = canvas.picture(pictures.asset, "particles/runes.png", size * 0.8, size * 0.8)
            at = figure.x, ground - size * 0.56
            canvas.put(aura, at, angle=board.time * 14 * board.swaying, colour=theme.RED, alpha=0.8)
        colour = theme.mix(theme.WELL, colour, arrival**3)
        canvas.put(poses[figure.pose], centre, (1, stretch), angle, colour, arrival * 2)


def _posture(figure: ShownWizard, board: Board) -> tuple[Point, float, float, Colour]:
    """Its centre, stretch, angle and tint."""
    size, facing, pose, still = figure.place.stature, figure.place.facing, figure.pose, not board.swaying
    swing = 0 if still else math.sin(math.pi * min(figure.gesture_age / GESTURE_SECONDS, 1) ** 0.5)
    away = 0 if still else (1 - min(figure.since_arrival / _ARRIVAL_SECONDS, 1)) ** 3
    x = figure.x + facing * size * (swing * {"cast": 0.07, "hurt": -0.07}.get(pose, 0) - away * 0.6)
    breath = 0 if still or figure.fallen else 0.011 * math.sin(board.time * 2.2 + figure.place.feet[0])
    angle, stretch, colour = 0.0, 1 + breath, theme.WHITE
    if pose == "hurt":
        colour = theme.mix(theme.RED, theme.WHITE, min(figure.gesture_age * 3, 1))
    elif figure.poison:
        colour = theme.mix(theme.WHITE, theme.VENOM, 0.35)
    if not sprites.is_bundled(figure.spec.sprite):
        angle = facing * swing * {"cast": 12, "hurt": -14}.get(pose, 0)
        if figure.fallen:
            slump = 1 if still else min(figure.gesture_age * 4, 1)
            angle, stretch = -facing * 14 * slump, 1 - 0.5 * slump
            colour = theme.mix(colour, theme.EDGE, slump)
    return (x, figure.place.feet[1] - size * (sprites.FEET - 0.5) * stretch), stretch, angle, colour


def paint_last_move(canvas: Canvas, board: Board, figure: ShownWizard) -> None:
    if board.count and (board.count.since_release or 0) < _WORD_FLIGHT_SECONDS:
        return
    place, moves = figure.place, board.chronicle.lately(figure.seat)
    box = place.last_move
    if not (place.portrait or figure.chant):
        # In a team the label would hide a short wizard, so it goes where the chant would.
        box = box._replace(y=place.chant.y + 2 + (len(moves) - 1) * (box.height + 1))
    elif place.portrait and figure.spec.guards:
        box = box._replace(x=box.x - place.facing * box.width)  # Its guards take the label's usual place.
    elif board.line and box.x < RELICS.right and box.right > RELICS.x:
        box = box._replace(y=box.y - _RELIC_NOTES_HEIGHT)
    for row, move in enumerate(reversed(moves)):
        text = canvas.picture(pictures.label, move, "body", 15, box.width - 14, False)
        at = box.centre[0], box.centre[1] - row * (box.height + 1)
        canvas.panel(Box.around(at, round(text.width) + 14, box.height), _MOVE_LABEL)
        canvas.put(text, at, colour=theme.IVORY)


def paint_speech(canvas: Canvas, figure: ShownWizard) -> None:
    if not figure.speech_seconds:
        return
    place, box, alpha = figure.place, figure.speech_box, figure.speech_seconds * 5
    room = box.inset(12, 8)
    size = 18 if place.portrait else 16
    text = canvas.picture(pictures.paragraph, figure.speech, "body", size, room.width, room.height, "centre")
    bubble = Box.around(box.centre, box.width, round(text.height) + 16)
    tail = (bubble.centre[0], bubble.y)
    if place.portrait:
        tail = (bubble.x if place.facing > 0 else bubble.right, bubble.centre[1])
    corner = canvas.picture(pictures.panel, 18, 18, _BUBBLE._replace(radius=2))
    canvas.put(corner, tail, angle=45, alpha=alpha)
    canvas.panel(bubble, _BUBBLE, alpha)
    join = canvas.picture(pictures.panel, 14, 14, _BUBBLE._replace(radius=0, border_width=0))
    canvas.put(join, tail, angle=45, alpha=alpha)
    canvas.put(text, bubble.centre, colour=theme.INK, alpha=alpha)


def paint_introduction(canvas: Canvas, board: Board) -> None:
    if (boss := board.introducing) and (alpha := (boss.since_arrival - _ARRIVAL_SECONDS / 2) * 4) > 0:
        box = _INTRODUCTION._replace(x=_INTRODUCTION.x + 60 * boss.place.facing)
        canvas.panel(box, DIALOG._replace(border=theme.RED), alpha)
        at, width = (box.centre[0], box.y + 48), box.width - 40
        canvas.text(boss.name, at, 54, theme.GOLD, face="display", width=width, alpha=alpha)
        if alpha >= 1:
            canvas.paragraph(boss.spec.blurb, box.inset(24, 0).strip(84, 56), 20, align="centre", middle=True)
