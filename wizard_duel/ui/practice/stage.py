"""The hero and the enemy, with their spells, speech and reactions. It follows verdicts and holds no rules."""

import math
from dataclasses import dataclass

from wizard_duel.messages import tr
from wizard_duel.practice.adventure import WordVerdict
from wizard_duel.practice.lineup import PracticeFoe
from wizard_duel.ui.duel.playback.particles import Particles
from wizard_duel.ui.practice.desk import LINE, tile_row
from wizard_duel.ui.toolkit import sprites, theme
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point, lerp
from wizard_duel.ui.toolkit.letter_tiles import paint_letter
from wizard_duel.ui.toolkit.slots import TileSlot
from wizard_duel.ui.toolkit.speech_bubble import fitted_bubble, paint_bubble
from wizard_duel.ui.toolkit.widgets import PANEL

FLIGHT_SECONDS = 0.7
_GROUND = 450
_FIGURE_SIZE = 290
_GESTURE_SECONDS = 0.7
_WALK_SECONDS = 0.7
_SPEECH = Box(480, 340, 420, 104)
_CAPTION = Box(948, 102, 320, 72)


@dataclass
class _Actor:
    sprite: str
    x: float
    size: float
    gesture: sprites.Pose = "idle"
    since_gesture: float = math.inf
    since_arrival: float = 0
    since_fleeing: float = -math.inf

    @property
    def chest(self) -> Point:
        return self.x, _GROUND - self.size * 0.42

    def make_gesture(self, pose: sprites.Pose) -> None:
        self.gesture, self.since_gesture = pose, 0

    def advance(self, seconds: float) -> None:
        self.since_gesture += seconds
        self.since_arrival += seconds
        self.since_fleeing += seconds

    def paint(self, canvas: Canvas, time: float, still: bool) -> None:
        facing, gone = 1 if self.x < WIDTH / 2 else -1, min(max(self.since_fleeing, 0) / _WALK_SECONDS, 1)
        pose = self.gesture if self.gesture == "defeated" or self.since_gesture < _GESTURE_SECONDS else "idle"
        away = (1 - min(self.since_arrival / _WALK_SECONDS, 1)) ** 3 + gone**2
        swing = math.sin(math.pi * min(self.since_gesture / _GESTURE_SECONDS, 1) ** 0.5)
        step = 0 if still else swing * {"cast": 0.07, "hurt": -0.07}.get(pose, 0) - away
        stretch = 1 if still or pose == "defeated" else 1 + 0.011 * math.sin(time * 2.2 + self.x)
        centre = self.x + facing * self.size * step, _GROUND - self.size * (sprites.FEET - 0.5) * stretch
        picture = canvas.picture(sprites.figure, self.sprite, pose, self.size, facing < 0)
        with canvas.ambient():
            canvas.put(picture, centre, (1, stretch), alpha=1 - away)


class PracticeStage:
    def __init__(self, hero_sprite: str, foe: PracticeFoe, audio: Audio) -> None:
        self.particles = Particles()
        self.speech = ""
        self.caption = ""
        """A line about the enemy."""
        self.flying: WordVerdict | None = None
        """The right word that is on its way to the enemy."""
        self._audio = audio
        self._hero = _Actor(hero_sprite, 180, _FIGURE_SIZE)
        self._time = self._flown = 0.0
        self.meet(foe)

    def meet(self, foe: PracticeFoe) -> None:
        self.foe = foe
        self._enemy = _Actor(foe.spec.sprite, 1085, round(_FIGURE_SIZE * min(foe.spec.height, 1.25)))
        self._audio.play("boss_entrance" if foe.is_boss else "summon")
        if foe.is_boss:
            self.particles.ring(self._enemy.chest, theme.VIOLET, 300)
            self.particles.jolt(13)

    def show(self, verdict: WordVerdict) -> None:
        self.speech = self.caption = ""
        if verdict.right:
            self.flying, self._flown = verdict, 0
            self._hero.make_gesture("cast")
            self._audio.play("cast")
            return
        self.speech = verdict.line
        self._enemy.make_gesture("cast")
        self._audio.play("thief")
        self.particles.shoot("particles/smoke.png", LINE.centre, self._enemy.chest, theme.MUTED, 0.5)

    def send_away(self) -> None:
        self.speech, self._enemy.since_fleeing = "", 0
        self._audio.play("step")
        self.particles.burst("particles/smoke.png", self._enemy.chest, theme.MUTED, 9, 190, 64)

    def advance(self, seconds: float) -> None:
        self._time += seconds
        self._flown += seconds
        for each in (self._hero, self._enemy, self.particles):
            each.advance(seconds)
        if self._flown >= FLIGHT_SECONDS:
            self.land()

    def land(self) -> None:
        if not (verdict := self.flying):
            return
        self.flying, self.speech = None, verdict.line
        at, spell, falls = self._enemy.chest, verdict.spell, verdict.fate == "falls"
        colour = theme.from_hex(spell.color)
        self._enemy.make_gesture("defeated" if falls else "hurt")
        self._audio.play("hit_small" if verdict.hinted else "hit_big" if spell.multiply > 1 else "hit_medium")
        self.particles.ring(at, colour, 200)
        if not verdict.hinted:
            self.particles.burst(
                f"symbols/{spell.symbol}.png", at, colour, 6 + 3 * spell.multiply, 380, 46, 300
            )
            self.particles.label(tr("+{points:,}", points=verdict.points), (at[0], at[1] - 70), colour, 44)
        if spell.multiply > 1:
            self._audio.play(spell.sound)
            self.particles.jolt(3 * spell.multiply)
        if falls:
            self._audio.play("reward" if verdict.treasure else "fall")

    def paint(self, canvas: Canvas) -> None:
        canvas.shift = self.particles.shake
        for actor in (self._hero, self._enemy):
            actor.paint(canvas, self._time, self.particles.still)
        canvas.shift = 0, 0
        if self.speech:
            bubble = fitted_bubble(canvas, self.speech, _SPEECH, 20)
            paint_bubble(canvas, self.speech, bubble, 20, (bubble.right, bubble.centre[1]))
        elif self.caption:
            canvas.panel(_CAPTION, PANEL)
            canvas.centred(self.caption, _CAPTION.inset(14, 6), 17)

    def paint_over(self, canvas: Canvas) -> None:
        if self.flying:
            self._paint_flight(canvas, [each.right for each in self.flying.letters])
        self.particles.paint(canvas)
        self.particles.paint_labels(canvas)

    def _paint_flight(self, canvas: Canvas, letters: list[str]) -> None:
        """The last tile leaves first, so that none passes another."""
        goal, tint = self._enemy.chest, theme.mix(theme.WHITE, theme.GREEN, 0.5)
        for place, ((x, y), size) in enumerate(tile_row(LINE, len(letters))):
            delay = 1 - place / len(letters)
            share = 0 if self.particles.still else max(2 * self._flown / FLIGHT_SECONDS - delay, 0) ** 2
            if share < 1:
                at = lerp(x, goal[0], share), lerp(y, goal[1], share) - 90 * math.sin(math.pi * share)
                paint_letter(canvas, letters[place], TileSlot(at, size), tint, 200 * share)
