"""A run's duel as a front end holds it: a referee to give to a seat, and never the duel itself."""

from collections.abc import Sequence

from wizard_duel.campaign.first_climb.duels import LessonDuel
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.tower import RunError
from wizard_duel.messages import tr
from wizard_duel.referee.referee import Recorder, Referee


class RunDuel:
    def __init__(
        self, run: Run, after_move: Sequence[Recorder] = (), at_end: Sequence[Recorder] = ()
    ) -> None:
        if run.duel is None:
            raise RunError(tr("There is no duel now."))
        self._duel = run.duel
        self.lesson = LessonDuel(run.stop, run.duel)
        self.referee = Referee(run.duel, after_move=after_move, at_end=at_end, play=self.lesson.play)
        self.referee.find_hint = self.lesson.hint

    def can_spell(self, word: str) -> bool:
        return word in self._duel.words()
