"""Leads a run from view to view, and saves it after every action."""

from __future__ import annotations

from wizard_duel.campaign.run import Run
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.result import Result
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.tower.floors import EncounterChoice, RewardChoice, RunEnd


class Climb:
    def __init__(self, app: App, run: Run) -> None:
        self.app = app
        self.run = run
        self.news: list[str] = []

    def view(self) -> Screen:
        match self.run.phase:
            case "encounter":
                return EncounterChoice(self.app, self.run, self._choose_encounter)
            case "duel":
                return self._duel()
            case "reward":
                return RewardChoice(self.app, self.run, self._choose_reward)
            case "won" | "lost":
                return RunEnd(self.app, self.run, self.news)

    def save(self) -> None:
        news, notices = self.app.save_slot.save(self.run)
        self.news += news
        self.app.notices.add(*notices)

    def move_on(self) -> None:
        self.app.replace(self.view())

    def _choose_encounter(self, index: int) -> None:
        self.run.choose_encounter(index)
        self.save()
        self.move_on()

    def _choose_reward(self, index: int) -> None:
        self.run.choose_reward(index)
        self.app.audio.play("reward")
        self.save()
        self.move_on()

    def _duel(self) -> DuelScreen:
        run, duel = self.run, self.run.duel
        referee = Referee(
            duel, after_move=[lambda _: self.app.save_slot.save(run)], at_end=[replay_keeper(run.act.arena)]
        )
        arena, caption = run.act.arena, f"Floor {run.floor} of {run.floors}"

        def show_result() -> None:
            news, self.news = self.news + referee.news, []
            run.finish_duel()
            self.save()
            self.app.replace(Result(self.app, duel, arena, news, {"Continue": self.move_on}))

        return DuelScreen(self.app, referee, arena, show_result, caption, "Save and leave")
