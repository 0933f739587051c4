"""The script of the count: a word is held up, and each tile, trait and relic adds to it in turn."""

from collections.abc import Sequence

from wizard_duel.engine.events import Step
from wizard_duel.engine.resolving.count import damage_after
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.count import ShownCount, grade_of
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.duel.playback.event_queue import Script
from wizard_duel.ui.duel.playback.particles import Particle, Particles
from wizard_duel.ui.duel.playback.visual_effects import SPARK, VisualEffects
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.geometry import Point

_RISE, _TILE, _ADDITION, _MULTIPLICATION = 0.16, 0.075, 0.24, 0.36
_STEP_SHORTENING = 0.92
"""Each rule's step is this much shorter than the one before, so that a long count speeds up."""
_WHOLE_BANK_SECONDS = 1.3
_OTHERS_PACE = 0.55
_PITCHES = 12
_FIERY_GRADE = 3


def count_up(
    board: Board, effects: VisualEffects, figure: ShownWizard, pieces: list[ShownTile], steps: Sequence[Step]
) -> Script:
    board.count = count = ShownCount(pieces.copy())
    pace = 1 if figure.seat in board.people else _OTHERS_PACE
    by_id, rules_seen = {str(piece.tile.id): piece for piece in pieces}, 0
    yield _RISE
    for number, step in enumerate(steps):
        count.steps.append(step)
        count.since_step = 0
        multiplies = step.multiplier > count.earlier.multiplier
        effects.sound(f"count_{1 + number * _PITCHES // max(len(steps), _PITCHES):02}")
        if step.source == "tile":
            if piece := by_id.get(step.id):
                piece.since_pop, count.notes[piece] = 0, step.amounts
            wait = _TILE * (_STEP_SHORTENING**rules_seen if rules_seen else 2 if multiplies else 1)
        elif step.source == "length":
            wait = 2 * _TILE
        else:
            wait = max((_MULTIPLICATION if multiplies else _ADDITION) * _STEP_SHORTENING**rules_seen, _TILE)
            rules_seen += 1
            if step.source == "relic":
                board.belongings[step.seat[0]].fire(step.id)
            if multiplies:
                effects.sound("count_multiply")
        _flare(effects.particles, step, multiplies and step.source != "tile")
        yield wait * pace
        if (step.source, step.id) == ("rule", "whole_bank"):
            yield from _celebrate(effects, count, pace)
    count.total, count.since_step = damage_after(count.latest), 0
    grade = grade_of(count.total)
    effects.sound("count_total")
    _burst(effects.particles, grade)
    yield (0.24 + 0.11 * grade) * pace
    count.since_release = 0


def _flare(particles: Particles, step: Step, multiplies: bool) -> None:
    """Adds more sparks to the meter as its total grows, and flames from `_FIERY_GRADE` on."""
    grade, meter = grade_of(damage_after(step)), layout.METER
    if multiplies:
        particles.burst(SPARK, (meter.right - 40, meter.centre[1]), theme.ORANGE, 3 + grade, 420, 34)
        particles.jolt(grade)
    for _ in range(2 * (grade - _FIERY_GRADE + 1)):
        at = particles.rng.choice((meter.x - 8, meter.right + 8)), meter.y + particles.rng.uniform(0, 50)
        colour = theme.mix(theme.ORANGE, theme.GOLD, particles.rng.random())
        drift = particles.rng.uniform(-50, 50), -90
        particles.add(Particle("symbols/flame.png", at, colour, 0.6, (24 + 8 * grade, 16), drift, -260))


def _burst(particles: Particles, grade: int) -> None:
    at = layout.METER.centre
    particles.burst(SPARK, at, theme.GOLD, 3 + 5 * grade, 260 + 110 * grade, 30 + 3 * grade, 250)
    if grade >= 2:
        particles.ring(at, theme.GOLD, 120 + 30 * grade)
        particles.jolt(2 * grade)


def _celebrate(effects: VisualEffects, count: ShownCount, pace: float) -> Script:
    """A wave runs through the word and back, and every tile sends up a firework."""
    count.whole_bank = True
    effects.sound("whole_bank")
    wave = [*count.pieces, *reversed(count.pieces)]
    for number, piece in enumerate(wave):
        piece.since_pop = 0
        _firework(effects.particles, piece.centre, number)
        yield _WHOLE_BANK_SECONDS * pace / len(wave)


def _firework(particles: Particles, start: Point, number: int) -> None:
    colours = (theme.GOLD, theme.CYAN, theme.RED, theme.GREEN, theme.VIOLET)
    colour, uniform = colours[number % len(colours)], particles.rng.uniform
    lift = (start[0] - layout.METER.centre[0]) * 1.6, uniform(-760, -560)
    particles.add(
        Particle("symbols/star.png", start, colour, 0.9, (44, 22), lift, 700, spin=uniform(-400, 400))
    )
    particles.burst(SPARK, (uniform(120, 1160), uniform(110, 300)), colour, 7, 300, 46, 200)
    particles.jolt(5)
