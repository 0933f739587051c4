"""Which screen shows a run in each of its phases."""

from wizard_duel.campaign.run import Run
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.ending import EndingScreen
from wizard_duel.ui.tower.screens.event import EventScreen
from wizard_duel.ui.tower.screens.halts import RestScreen, StoryScreen
from wizard_duel.ui.tower.screens.map_screen import MapScreen
from wizard_duel.ui.tower.screens.puzzle import PuzzleScreen
from wizard_duel.ui.tower.screens.reward import RewardScreen
from wizard_duel.ui.tower.screens.shop import ShopScreen


def climb(app: App, run: Run) -> None:
    """Shows the run where it stands."""
    journey = RunController(app, run, _screen_for)
    journey.save()
    app.push(journey.screen())


def _screen_for(journey: RunController) -> Screen:
    match journey.view.phase:
        case "story":
            return StoryScreen(journey)
        case "map":
            return MapScreen(journey)
        case "duel":
            return _duel(journey)
        case "reward" if not journey.view.event:
            return RewardScreen(journey)
        case "event" | "reward":
            return EventScreen(journey)
        case "puzzle":
            return PuzzleScreen(journey)
        case "shop":
            return ShopScreen(journey)
        case "rest":
            return RestScreen(journey)
        case "won" | "lost":
            return EndingScreen(journey)


def _duel(journey: RunController) -> DuelScreen:
    app, run = journey.app, journey.run
    referee = Referee(
        run.duel, after_move=[lambda _: app.save_slot.save(run)], at_end=[replay_keeper(run.arena)]
    )

    def finish() -> None:
        journey.hear(referee.news)
        journey.do(run.finish_duel, "victory" if run.duel.winner == "a" else "defeat")
        journey.move_on()

    caption = f"Floor {run.floor} of {run.tower.floors}"
    return DuelScreen(app, referee, run.arena, finish, caption, "Save and leave", journey.view.tip)
