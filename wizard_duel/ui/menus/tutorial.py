"""The tutorial duel, with its lesson between the wizards."""

from collections.abc import Sequence

from wizard_duel.campaign.suggestion import after_tutorial
from wizard_duel.campaign.tutorial import Focus, Tutorial, TutorialStep
from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.result import ResultScreen
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import DIALOG, Button, Control

_LESSON = Box(400, 202, 480, 172)


class TutorialDuel(DuelScreen):
    shows_a_lesson = True
    gives_advice = False
    """No better word is suggested after one that a lesson asked for."""

    def __init__(self, app: App) -> None:
        self._tutorial = tutorial = Tutorial(app.profile)
        super().__init__(
            app, tutorial.referee, tutorial.arena, self._show_result, tr("Tutorial"), tr("Skip the tutorial")
        )
        self._lesson = (0, tutorial.lesson)

    @property
    def lesson(self) -> TutorialStep:
        """Asked once a turn, since finding its word takes a search."""
        if self._lesson[0] != self.seat.table.turn:
            self._lesson = self.seat.table.turn, self._tutorial.lesson
        return self._lesson[1]

    def _show_result(self) -> None:
        news = [tr("You know all that a wizard needs. The Tower awaits.")]
        if suggestion := after_tutorial(self.app.content, self._tutorial.own_words):
            news.append(suggestion)
        self.app.replace(
            ResultScreen(self.app, self.seat.summary(), self.arena, news, {tr("To the title"): self.app.pop})
        )

    def controls(self) -> Sequence[Control]:
        return [*super().controls(), Button(Box(570, 64, 140, 30), self.app.pop, tr("Skip the tutorial"))]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.spelling is None:
            return
        lesson, body = self.lesson, _LESSON.inset(20)
        canvas.panel(_LESSON, DIALOG)
        canvas.heading(lesson.title, (body.x, body.y + 10), 26, align="left", width=body.width - 56)
        progress = tr("{number} of {total}", number=lesson.number, total=self._tutorial.lesson_count)
        canvas.text(progress, (body.right, body.y + 10), 15, theme.MUTED, align="right")
        canvas.paragraph(lesson.text, body.strip(30, 94), 19)
        if lesson.word not in lesson.text:
            canvas.text(
                tr("Try {word}", word=lesson.word),
                (body.centre[0], body.bottom + 2),
                20,
                theme.GREEN,
                face="display",
            )

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if self.spelling and (box := self._area(self.lesson.focus)):
            canvas.frame(box.inset(-4), theme.GREEN, 3)

    def _area(self, focus: Focus) -> Box | None:
        enemy = self.board.figures["b1"].place
        if focus in ("cast", "chant") and not (self.spelling and self.spelling.chant):
            return layout.DESK_BANK
        return {
            "bank": layout.DESK_BANK,
            "cast": layout.CAST_PANEL,
            "chant": layout.CHANT_PANEL,
            "enemy_bank": enemy.bank,
            "enemy_chant": enemy.chant.inset(0, -2),
        }.get(focus)
