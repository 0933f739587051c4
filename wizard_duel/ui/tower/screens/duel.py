"""A duel of a run. In the guided first climb it shows a lesson, and hides what has not been taught."""

from collections.abc import Sequence

from wizard_duel.campaign.lesson_steps import LessonStep
from wizard_duel.campaign.run_duel import RunDuel
from wizard_duel.campaign.views.sentences import floor_text
from wizard_duel.campaign.views.tips import duel_warning
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board_screen import music_for
from wizard_duel.ui.duel.lesson_screen import LessonScreen
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.widgets import Control
from wizard_duel.ui.tower.run_controller import RunController


class TowerDuelScreen(LessonScreen):
    def __init__(self, controller: RunController) -> None:
        app, run, slot = controller.app, controller.run, controller.slot
        if slot:
            in_play = RunDuel(run, [lambda _: slot.save(run)], [replay_keeper(app.profile, run.arena)])
        else:
            in_play = RunDuel(run)
        self._controller, self.script = controller, in_play.lesson
        caption, leaving, tip = floor_text(run.tower, run.floor), controller.leave_label, controller.view.tip
        super().__init__(app, in_play.referee, run.arena, self._finish, caption, leaving, tip)
        self.music = music_for(self.board, run.region.music)

    @property
    def lesson(self) -> LessonStep | None:
        return self.script.step

    @property
    def progress(self) -> tuple[int, int]:
        steps = self.script.steps
        return steps.index(self.lesson) + 1, len(steps)

    @property
    def highlights(self) -> Highlights:
        """The enemy's tiles are lit only for what they would do to a chant."""
        highlights = super().highlights
        if self.script.holds_back("chant"):
            highlights.glows = {
                piece: glow
                for piece, glow in highlights.glows.items()
                if piece.tile.id not in highlights.view.answers
            }
        return highlights

    @property
    def gives_advice(self) -> bool:
        return self.script.gives_advice

    @property
    def shows_themes(self) -> bool:
        return not self.script.holds_back("theme")

    def warning(self) -> str:
        return duel_warning(self._controller.run)

    def controls(self) -> Sequence[Control]:
        """A move's button appears with its lesson."""
        return [each for each in super().controls() if not self._is_held_back(each)]

    def _finish(self) -> None:
        controller = self._controller
        controller.add_news(self.referee.news)
        controller.do(controller.run.finish_duel, "victory" if self.seat.table.winner == "a" else "defeat")
        controller.move_on()

    def _is_held_back(self, control: Control) -> bool:
        if control.box == layout.CHANT_PANEL:
            return self.script.holds_back("chant")
        return control.command == Command.SWAP and self.script.holds_back("swap")
