"""Paints the board: wizards, their cards and chants, and the tiles wherever they are."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import get_args

from wizard_duel.phrases import counted
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board, Figure
from wizard_duel.ui.duel.board.pieces import Piece
from wizard_duel.ui.duel.painting import cards
from wizard_duel.ui.duel.playback.show import Show
from wizard_duel.ui.toolkit import pictures, sprites, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Box
from wizard_duel.ui.toolkit.pictures import Backdrop, Style
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import PANEL, WELL

_ARENAS = ("library", "grove", "summit")
_WARNING_ROUNDS = 5
_PILL = Style(theme.WELL, 0.85, theme.EDGE, 1, 14, 0)


@dataclass
class Cues:
    """What the stage points out to a person who is choosing a move."""

    target: str = ""
    glows: Mapping[Piece, Colour] = field(default_factory=dict)
    losses: Mapping[str, int] = field(default_factory=dict)
    """The health that the word on the line would take, by seat."""
    struck: int = 0
    """How many letters it would knock out of the target's chant."""


def arena_for(seed: int) -> str:
    return _ARENAS[seed % len(_ARENAS)]


def backdrop(board: Board, arena: str) -> Backdrop:
    panels = [(figure.place.card, PANEL) for figure in board.figures.values()]
    wells = [(box, WELL) for box in layout.WELLS]
    return Backdrop(arena, desk=True, panels=(*panels, *wells))


def paint_stage(canvas: Canvas, board: Board, show: Show, cues: Cues, caption: str) -> None:
    _paint_round(canvas, board, caption)
    canvas.shift = show.particles.shake
    for figure in board.figures.values():
        aimed_at = figure.seat == cues.target and len(board.figures) > 2
        if not figure.fallen and (aimed_at or figure.seat == board.actor):
            (x, y), size = figure.place.feet, figure.place.stature
            ring = Box.around((x, y - 5), size * 0.8, size * 0.13)
            canvas.image("particles/ring.png", ring, theme.RED if aimed_at else theme.GOLD)
        _paint_figure(canvas, figure, board, show.particles.still)
    canvas.shift = 0, 0
    for figure in board.figures.values():
        cards.paint_card(canvas, board, figure, cues.losses.get(figure.seat, 0))
        if figure.seat == cues.target and len(board.figures) > 2:
            canvas.frame(figure.place.card, theme.RED)
            badge = Box.around((figure.place.feet[0], figure.place.shield[1] - 4), 38, 38)
            canvas.panel(badge, Style((190, 36, 44), 1, theme.WHITE, 2, 19))
            canvas.symbol("target", badge.centre, 28)
        if figure.chant:
            _paint_chant_aura(canvas, board, figure, cues.struck if figure.seat == cues.target else 0)


def paint_tiles(canvas: Canvas, board: Board, show: Show, cues: Cues) -> None:
    sealed = {
        piece
        for figure in board.figures.values()
        if figure.sealed
        for piece in figure.bank
        if piece.tile.letter in figure.sealed
    }
    for piece in board.pieces():
        if piece is not board.held:
            piece.paint(canvas, board.art, piece in sealed, cues.glows.get(piece))
            if piece.mark != "clear" or piece in sealed or piece.tile.type in board.setup.active_types:
                canvas.tip(piece.box, piece.tile.type, _tile_tip(board, piece, piece in sealed))
    show.debris.paint(canvas)
    if board.held:
        board.held.paint(canvas, board.art, board.held in sealed, theme.GOLD)
    show.particles.paint(canvas)


def _tile_tip(board: Board, piece: Piece, sealed: bool) -> str:
    text = board.art.describe(piece.tile.type)
    if sealed:
        return f"{text}\nSealed: it can't be used, and crumbles after the turn."
    if piece.mark == "burning":
        return f"{text}\nBurning: use or swap it this turn, or take {board.setup.rules.burn_damage} damage."
    return f"{text}\nFrozen: it can't be used this turn." if piece.mark == "frozen" else text


def _paint_round(canvas: Canvas, board: Board, caption: str) -> None:
    rounds_left = board.setup.rules.sudden_death_round - board.round
    warning = "Sudden death" if rounds_left <= 0 else f"Sudden death in {rounds_left}"
    note = warning if rounds_left <= _WARNING_ROUNDS else caption
    box = Box(WIDTH / 2 - 90, 6, 180, 46 if note else 30)
    canvas.panel(box, _PILL._replace(border=theme.RED) if note == warning else _PILL)
    canvas.heading(f"Round {board.round}", (WIDTH / 2, 21), 18)
    if note:
        canvas.text(note, (WIDTH / 2, 40), 15, theme.RED if note == warning else theme.IVORY, width=164)
    explanation = (
        f"From round {board.setup.rules.sudden_death_round}, healing stops and each turn costs more health."
    )
    canvas.tip(box, "Sudden death", explanation)


def _paint_figure(canvas: Canvas, figure: Figure, board: Board, still: bool) -> None:
    place, sprite = figure.place, figure.entrant.wizard.sprite
    (x, y), size, facing = place.feet, place.stature, place.facing
    # Asking for every pose keeps them all ready, so that none is read from disk in mid-cast.
    poses = {
        pose: canvas.picture(sprites.figure, sprite, pose, size, facing < 0)
        for pose in get_args(sprites.Pose)
    }

    pose, swing = figure.pose, 0 if still else math.sin(math.pi * min(figure.gesture_age / 0.65, 1) ** 0.5)
    x += facing * swing * size * {"cast": 0.07, "hurt": -0.07}.get(pose, 0)
    breath = 0 if still or figure.fallen else 0.011 * math.sin(board.time * 2.2 + x)
    angle, stretch, colour = 0.0, 1 + breath, theme.WHITE
    if pose == "hurt":
        colour = theme.mix(theme.RED, theme.WHITE, min(figure.gesture_age * 3, 1))
    elif figure.poison:
        colour = theme.mix(theme.WHITE, theme.VENOM, 0.35)
    if not sprites.is_bundled(sprite):
        angle = facing * swing * {"cast": 12, "hurt": -14}.get(pose, 0)
        if figure.fallen:
            slump = 1 if still else min(figure.gesture_age * 4, 1)
            angle, stretch, colour = (
                -facing * 14 * slump,
                1 - 0.5 * slump,
                theme.mix(colour, theme.EDGE, slump),
            )
    centre = x, y - size * (sprites.FEET - 0.5) * stretch
    canvas.put(poses[pose], centre, (1, stretch), angle, colour)


def _paint_chant_aura(canvas: Canvas, board: Board, figure: Figure, struck: int) -> None:
    assert figure.chant is not None
    chant, slots = figure.chant, board.chant_slots(figure)
    first, last = slots[0].box, max(slots, key=lambda slot: slot.centre[0]).box
    aura = Box(first.x, first.y, last.right - first.x, slots[-1].box.bottom - first.y)
    pulse = 0.7 + 0.25 * math.sin(board.time * 4) * board.swaying
    canvas.put(
        canvas.picture(pictures.halo, aura.width, aura.height, 8),
        aura.centre,
        colour=theme.VIOLET,
        alpha=pulse,
    )
    for piece, slot in zip(chant.pieces, slots, strict=True):
        if piece is None:
            canvas.panel(slot.box.inset(2), _PILL._replace(radius=6))

    needed = chant.needed - struck
    status = "will shatter" if needed <= 0 else f"{needed} {'more ' * bool(struck)}to shatter"
    pill = Box.around((aura.centre[0], aura.y - 17), min(figure.place.chant.width, 230), 24)
    canvas.panel(pill, _PILL._replace(border=theme.CYAN if struck else theme.VIOLET))
    colour = theme.CYAN if struck else theme.IVORY
    canvas.text(f"{chant.damage} damage · {status}", pill.centre, 15, colour, width=pill.width - 14)
    canvas.tip(
        pill,
        "A chant",
        f"It lands on {board.figures[chant.target].name} at the start of its chanter's next turn."
        " Cast a word at"
        f" the chanter with {counted(chant.needed, 'matching letter')} to shatter it.",
    )
