"""The end of an adventure: its stars and treasures, and the words to work on."""

from collections.abc import Sequence

from wizard_duel.messages import tr
from wizard_duel.practice import wording
from wizard_duel.practice.adventure import Adventure
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.playback.particles import Particles
from wizard_duel.ui.practice.rewards import paint_stars, paint_treasures, star_centres
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.widgets import Button, Control

_PANEL = Box(460, 84, 780, 554)
_BODY = _PANEL.inset(30)
_STARS, _STAR_SIZE = (_PANEL.centre[0], _PANEL.y + 84), 104
_SECONDS_A_STAR = 0.5


class PracticeEndingScreen(Page):
    panels = (_PANEL,)

    def __init__(self, app: App, adventure: Adventure, hero_sprite: str) -> None:
        super().__init__(app)
        self.heading, self.scene = tr("Adventure complete!"), adventure.place.arena
        self._adventure, self._hero_sprite = adventure, hero_sprite
        self._particles = Particles()
        self._particles.still = app.settings.reduced_motion
        self._stars_shown = 0
        app.audio.play("victory")

    def controls(self) -> Sequence[Control]:
        return [Button(FORWARD, self.go_back, tr("Done"), primary=True)]

    def advance(self, seconds: float) -> None:
        self._particles.advance(seconds)
        if self._stars_shown < min(self._adventure.stars, self.time // _SECONDS_A_STAR):
            at = star_centres(self._adventure.most_stars, _STARS, _STAR_SIZE)[self._stars_shown]
            self._particles.burst("particles/spark.png", at, theme.GOLD, 18, 420, 40, 300)
            self._stars_shown += 1
            self.app.audio.play("spark")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        adventure, x = self._adventure, _BODY.centre[0]
        paint_figure(canvas, self._hero_sprite, (236, 610), 470, "cast")
        paint_stars(canvas, self._stars_shown, adventure.most_stars, _STARS, _STAR_SIZE)
        canvas.heading(wording.summary_text(adventure), (x, _BODY.y + 146), 30, width=_BODY.width)
        canvas.text(wording.score_text(adventure), (x, _BODY.y + 186), 24, width=_BODY.width)
        words = wording.words_to_practise_text(adventure)
        canvas.centred(words, _BODY.strip(214, 140), 22)
        if count := len(adventure.treasures):
            canvas.heading(tr("Treasures won"), (x, _BODY.y + 376), 22)
            size = min(88, _BODY.width // count - 10)
            cells = Box.around((x, _BODY.y + 446), (size + 10) * count - 10, size).columns(count, 10)
            paint_treasures(canvas, adventure.treasures, cells)

    def paint_over(self, canvas: Canvas) -> None:
        self._particles.paint(canvas)
