"""Which screen shows a run in each of its phases."""

from collections.abc import Callable

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.door import DoorScreen
from wizard_duel.ui.tower.screens.duel import TowerDuelScreen
from wizard_duel.ui.tower.screens.ending import EndingScreen
from wizard_duel.ui.tower.screens.event import EventScreen
from wizard_duel.ui.tower.screens.map_screen import MapScreen
from wizard_duel.ui.tower.screens.puzzle import PuzzleScreen
from wizard_duel.ui.tower.screens.reward import RewardScreen
from wizard_duel.ui.tower.screens.service import ServiceScreen
from wizard_duel.ui.tower.screens.shop import ShopScreen
from wizard_duel.ui.tower.screens.stop import StopScreen
from wizard_duel.ui.tower.screens.story import StoryScreen

_SCREENS: dict[str, Callable[[RunController], Screen]] = {
    "story": StoryScreen,
    "door": DoorScreen,
    "opening": EventScreen,
    "map": MapScreen,
    "reward": RewardScreen,
    "puzzle": PuzzleScreen,
    "shop": ShopScreen,
    "won": EndingScreen,
    "lost": EndingScreen,
}


def climb(app: App, run: Run) -> None:
    """Shows the player's ordinary run."""
    show_run(app, run, app.save_slot)


def show_run(app: App, run: Run, slot: SaveSlot | None) -> None:
    """Shows the run where it stands. Without a slot it is a test run, of which nothing is stored."""
    controller = RunController(app, run, slot, _screen_for)
    controller.save()
    app.push(controller.screen())


def _screen_for(controller: RunController) -> Screen:
    view = controller.view
    if view.phase == "duel":
        return TowerDuelScreen(controller)
    if view.menu:
        return ServiceScreen(controller)
    if view.symbol and not view.puzzle:
        return EventScreen(controller)
    return _SCREENS.get(view.phase, StopScreen)(controller)
