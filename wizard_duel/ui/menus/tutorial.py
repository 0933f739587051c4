"""The tutorial duel, with its lesson between the wizards."""

from collections.abc import Sequence

from wizard_duel.campaign.lesson_steps import LessonStep
from wizard_duel.campaign.suggestion import after_tutorial
from wizard_duel.campaign.tutorial import Tutorial
from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.lesson_screen import LessonScreen
from wizard_duel.ui.duel.result import ResultScreen
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import Button, Control


class TutorialDuel(LessonScreen):
    def __init__(self, app: App) -> None:
        self._tutorial = tutorial = Tutorial(app.profile, app.content.language.code)
        super().__init__(
            app, tutorial.referee, tutorial.arena, self._show_result, tr("Tutorial"), tr("Skip the tutorial")
        )
        self._lesson = (0, tutorial.lesson)

    @property
    def lesson(self) -> LessonStep:
        """Asked once a turn, since finding its word takes a search."""
        if self._lesson[0] != self.seat.table.turn:
            self._lesson = self.seat.table.turn, self._tutorial.lesson
        return self._lesson[1]

    @property
    def gives_advice(self) -> bool:
        """No better word is suggested after one that a lesson asked for."""
        return False

    @property
    def progress(self) -> tuple[int, int]:
        return self._tutorial.lesson_number, self._tutorial.lesson_count

    def _show_result(self) -> None:
        news = [tr("You know all that a wizard needs. The Tower awaits.")]
        if suggestion := after_tutorial(self.app.content, self._tutorial.own_words):
            news.append(suggestion)
        self.app.replace(
            ResultScreen(self.app, self.seat.summary(), self.arena, news, {tr("To the title"): self.app.pop})
        )

    def controls(self) -> Sequence[Control]:
        return [*super().controls(), Button(Box(570, 64, 140, 30), self.app.pop, tr("Skip the tutorial"))]
