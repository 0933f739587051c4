"""Paints the wizards and monsters themselves, and what they say."""

import math
from typing import get_args

from wizard_duel.messages import tr
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_wizard import GESTURE_SECONDS, ShownWizard
from wizard_duel.ui.toolkit import pictures, sprites, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.speech_bubble import fitted_bubble, paint_bubble
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import DIALOG

_ARRIVAL_SECONDS = 0.7
_INTRODUCTION = Box(350, 196, 580, 150)


def paint_figure(canvas: Canvas, board: Board, figure: ShownWizard, highlights: Highlights) -> None:
    size, ground = figure.place.size, figure.place.feet[1]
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
            canvas.put(aura, at, angle=board.time * 14 * board.animated, colour=theme.RED, alpha=0.8)
        colour = theme.mix(theme.WELL, colour, arrival**3)
        canvas.put(poses[figure.pose], centre, (1, stretch), angle, colour, arrival * 2)


def _posture(figure: ShownWizard, board: Board) -> tuple[Point, float, float, Colour]:
    """Its centre, stretch, angle and tint."""
    size, facing, pose, still = figure.place.size, figure.place.facing, figure.pose, not board.animated
    swing = 0 if still else math.sin(math.pi * min(figure.gesture_age / GESTURE_SECONDS, 1) ** 0.5)
    away = 0 if still else (1 - min(figure.since_arrival / _ARRIVAL_SECONDS, 1)) ** 3
    x = figure.x + facing * size * (swing * {"cast": 0.07, "hurt": -0.07}.get(pose, 0) - away * 0.6)
    breath = 0 if still or figure.fallen else 0.011 * math.sin(board.time * 2.2 + figure.place.feet[0])
    angle, stretch, colour = 0.0, 1 + breath, theme.WHITE
    if pose == "hurt":
        colour = theme.mix(theme.RED, theme.WHITE, min(figure.gesture_age * 3, 1))
    elif figure.poison:
        colour = theme.mix(theme.WHITE, theme.VENOM, 0.35)
    if not pictures.is_bundled(figure.spec.sprite):
        angle = facing * swing * {"cast": 12, "hurt": -14}.get(pose, 0)
        if figure.fallen:
            slump = 1 if still else min(figure.gesture_age * 4, 1)
            angle, stretch = -facing * 14 * slump, 1 - 0.5 * slump
            colour = theme.mix(colour, theme.EDGE, slump)
    return (x, figure.place.feet[1] - size * (sprites.FEET - 0.5) * stretch), stretch, angle, colour


def paint_speech(canvas: Canvas, figure: ShownWizard) -> None:
    if not figure.speech_seconds:
        return
    place, room = figure.place, figure.speech_box
    speech = (
        figure.speech if place.portrait else tr("{name}: {speech}", name=figure.name, speech=figure.speech)
    )
    bubble = fitted_bubble(canvas, speech, room, 18)
    tail = (bubble.x if place.facing > 0 else bubble.right, bubble.centre[1])
    if not place.portrait:
        bubble = bubble._replace(y=room.y)
        tail = (min(max(figure.x, bubble.x + 30), bubble.right - 30), bubble.y)
    paint_bubble(canvas, speech, bubble, 18, tail, alpha=figure.speech_seconds * 5)


def paint_introduction(canvas: Canvas, board: Board) -> None:
    if (boss := board.introducing) and (alpha := (boss.since_arrival - _ARRIVAL_SECONDS / 2) * 4) > 0:
        box = _INTRODUCTION._replace(x=_INTRODUCTION.x + 60 * boss.place.facing)
        canvas.panel(box, DIALOG._replace(border=theme.RED), alpha)
        at, width = (box.centre[0], box.y + 48), box.width - 40
        canvas.text(boss.name, at, 54, theme.GOLD, face="display", width=width, alpha=alpha)
        if alpha >= 1:
            canvas.centred(boss.spec.blurb, box.inset(24, 0).strip(84, 56), 20)
