"""Leads a run from view to view, and saves it after every action."""

from __future__ import annotations

from wizard_duel.campaign.run import Run
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import Move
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
                return TowerDuel(self)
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


class TowerDuel(DuelScreen):
    leaving = "Save and leave"

    def __init__(self, climb: Climb) -> None:
        run = climb.run
        super().__init__(climb.app, run.duel, run.act.arena, f"Floor {run.floor} of {run.floors}")
        self._climb = climb

    def play(self, move: Move) -> list[Event]:
        events = super().play(move)
        self._climb.save()
        return events

    def finish(self) -> None:
        climb = self._climb
        news, climb.news = climb.news, []
        climb.run.finish_duel()
        climb.save()
        self.app.replace(Result(self.app, self.duel, self.arena, news, {"Continue": climb.move_on}))
