"""Which screen shows a run in each of its phases."""

from wizard_duel.campaign.run import Run
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.tower.journey import Journey
from wizard_duel.ui.tower.screens.ending import Ending
from wizard_duel.ui.tower.screens.event import Meeting
from wizard_duel.ui.tower.screens.halts import Camp, Story
from wizard_duel.ui.tower.screens.puzzle import Puzzle
from wizard_duel.ui.tower.screens.reward import Reward
from wizard_duel.ui.tower.screens.road import Road
from wizard_duel.ui.tower.screens.shop import Shop


def climb(app: App, run: Run) -> None:
    """Shows the run where it stands."""
    journey = Journey(app, run, _screen_for)
    journey.save()
    app.push(journey.screen())


def _screen_for(journey: Journey) -> Screen:
    match journey.view.phase:
        case "story":
            return Story(journey)
        case "map":
            return Road(journey)
        case "duel":
            return _duel(journey)
        case "reward" if not journey.view.event:
            return Reward(journey)
        case "event" | "reward":
            return Meeting(journey)
        case "puzzle":
            return Puzzle(journey)
        case "shop":
            return Shop(journey)
        case "rest":
            return Camp(journey)
        case "won" | "lost":
            return Ending(journey)


def _duel(journey: Journey) -> DuelScreen:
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
