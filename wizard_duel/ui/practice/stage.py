"""The hero and the enemy, with their spells, speech and reactions. It follows verdicts and holds no rules."""

import math
from dataclasses import dataclass

from wizard_duel.messages import tr
from wizard_duel.practice.adventure import WordVerdict
from wizard_duel.practice.lineup import PracticeFoe
from wizard_duel.ui.duel.playback.particles import Particles
from wizard_duel.ui.practice.desk import LINE, paint_letter, tile_row
from wizard_duel.ui.toolkit import pictures, sprites, theme
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point, lerp
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.widgets import PANEL

FLIGHT_SECONDS = 0.7
_GROUND = 450
_STATURE = 290
_GESTURE_SECONDS = 0.7
_WALK_SECONDS = 0.7
_SPEECH = Box(480, 340, 420, 104)
_CAPTION = Box(948, 102, 320, 72)
_BUBBLE = PanelStyle(theme.IVORY, 1, theme.INK, 2, 14, 0)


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
    def heart(self) -> Point:
        return self.x, _GROUND - self.size * 0.42

    def strike(self, pose: sprites.Pose) -> None:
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
        self._hero = _Actor(hero_sprite, 180, _STATURE)
        self._time = self._flown = 0.0
        self.meet(foe)

    def meet(self, foe: PracticeFoe) -> None:
        self.foe = foe
        self._enemy = _Actor(foe.spec.sprite, 1085, round(_STATURE * min(foe.spec.height, 1.25)))
        self._audio.play("boss_entrance" if foe.is_boss else "summon")
        if foe.is_boss:
            self.particles.ring(self._enemy.heart, theme.VIOLET, 300)
            self.particles.jolt(13)

    def show(self, verdict: WordVerdict) -> None:
        self.speech = self.caption = ""
        if verdict.right:
            self.flying, self._flown = verdict, 0
            self._hero.strike("cast")
            self._audio.play("cast")
            return
        self.speech = verdict.line
        self._enemy.strike("cast")
        self._audio.play("thief")
        self.particles.shoot("particles/smoke.png", LINE.centre, self._enemy.heart, theme.MUTED, 0.5)

    def send_away(self) -> None:
        self.speech, self._enemy.since_fleeing = "", 0
        self._audio.play("step")
        self.particles.burst("particles/smoke.png", self._enemy.heart, theme.MUTED, 9, 190, 64)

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
        at, spell, falls = self._enemy.heart, verdict.spell, verdict.fate == "falls"
        colour = theme.from_hex(spell.color)
        self._enemy.strike("defeated" if falls else "hurt")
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
            _paint_speech(canvas, self.speech)
        elif self.caption:
            canvas.panel(_CAPTION, PANEL)
            canvas.paragraph(self.caption, _CAPTION.inset(14, 6), 17, align="centre", middle=True)

    def paint_over(self, canvas: Canvas) -> None:
        if self.flying:
            self._paint_flight(canvas, [each.right for each in self.flying.letters])
        self.particles.paint(canvas)
        self.particles.paint_labels(canvas)

    def _paint_flight(self, canvas: Canvas, letters: list[str]) -> None:
        """The last tile leaves first, so that none passes another."""
        x, y = self._enemy.heart
        for place, (box, letter) in enumerate(zip(tile_row(LINE, len(letters)), letters, strict=True)):
            delay = 1 - place / len(letters)
            share = 0 if self.particles.still else max(2 * self._flown / FLIGHT_SECONDS - delay, 0) ** 2
            if share < 1:
                at = (
                    lerp(box.centre[0], x, share),
                    lerp(box.centre[1], y, share) - 90 * math.sin(math.pi * share),
                )
                paint_letter(
                    canvas, letter, at, box.width, theme.mix(theme.WHITE, theme.GREEN, 0.5), 200 * share
                )


def _paint_speech(canvas: Canvas, speech: str) -> None:
    room = _SPEECH.inset(14, 8)
    text = canvas.picture(pictures.paragraph, speech, "body", 20, room.width, room.height, "centre")
    bubble = Box.around(_SPEECH.centre, _SPEECH.width, round(text.height) + 18)
    tail = bubble.right, bubble.centre[1]
    canvas.put(canvas.picture(pictures.panel, 18, 18, _BUBBLE._replace(radius=2)), tail, angle=45)
    canvas.panel(bubble, _BUBBLE)
    canvas.put(
        canvas.picture(pictures.panel, 14, 14, _BUBBLE._replace(radius=0, border_width=0)), tail, angle=45
    )
    canvas.put(text, bubble.centre, colour=theme.INK)
