"""A duel of the guided first climb."""

from collections.abc import Sequence

from wizard_duel.campaign.first_climb.duels import LessonDuel
from wizard_duel.campaign.lesson_steps import LessonStep
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.lesson_screen import LessonScreen
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.widgets import Control


class LessonDuelScreen(LessonScreen):
    script: LessonDuel

    @property
    def lesson(self) -> LessonStep | None:
        return self.script.step

    @property
    def progress(self) -> tuple[int, int]:
        steps = self.script.steps
        return steps.index(self.lesson) + 1, len(steps)

    @property
    def cues(self) -> Highlights:
        """The enemy's tiles are lit only for what they would do to a chant."""
        cues = super().cues
        if self.script.holds_back("chant"):
            cues.glows = {
                piece: glow for piece, glow in cues.glows.items() if piece.tile.id not in cues.view.answers
            }
        return cues

    def advance(self, seconds: float) -> None:
        self.gives_advice, self.shows_a_lesson = self.script.gives_advice, self.lesson is not None
        self.shows_themes = not self.script.holds_back("theme")
        super().advance(seconds)

    def controls(self) -> Sequence[Control]:
        """A move's button appears with its lesson."""
        return [each for each in super().controls() if not self._is_held_back(each)]

    def _is_held_back(self, control: Control) -> bool:
        if control.box == layout.CHANT_PANEL:
            return self.script.holds_back("chant")
        return control.command == Command.SWAP and self.script.holds_back("swap")
