"""Which screen shows a run in each of its phases."""

from collections.abc import Callable

from wizard_duel.campaign.first_climb.duels import LessonDuel
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.views.sentences import floor_text
from wizard_duel.campaign.views.tips import duel_warning
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.board_screen import music_for
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.door import DoorScreen
from wizard_duel.ui.tower.screens.ending import EndingScreen
from wizard_duel.ui.tower.screens.event import EventScreen
from wizard_duel.ui.tower.screens.lesson_duel import LessonDuelScreen
from wizard_duel.ui.tower.screens.map_screen import MapScreen
from wizard_duel.ui.tower.screens.menu import MenuScreen
from wizard_duel.ui.tower.screens.puzzle import PuzzleScreen
from wizard_duel.ui.tower.screens.reward import RewardScreen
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
        return _duel(controller)
    if view.menu:
        return MenuScreen(controller)
    if view.symbol and not view.puzzle:
        return EventScreen(controller)
    return _SCREENS.get(view.phase, StopScreen)(controller)


def _duel(controller: RunController) -> DuelScreen:
    app, run = controller.app, controller.run
    duel = run.duel
    assert duel is not None
    lesson = LessonDuel(run.stop, duel)
    if slot := controller.slot:
        keep_replay = replay_keeper(app.profile, run.arena)
        referee = Referee(duel, after_move=[lambda _: slot.save(run)], at_end=[keep_replay], play=lesson.play)
    else:
        referee = Referee(duel)
    referee.find_hint = lesson.hint

    def finish() -> None:
        controller.add_news(referee.news)
        controller.do(run.finish_duel, "victory" if duel.winner == "a" else "defeat")
        controller.move_on()

    caption = floor_text(run.tower, run.floor)
    kind = LessonDuelScreen if lesson.steps else DuelScreen
    screen = kind(app, referee, run.arena, finish, caption, controller.leave_label, controller.view.tip)
    if isinstance(screen, LessonDuelScreen):
        screen.script = lesson
    screen.warning = lambda: duel_warning(run)
    screen.music = music_for(screen.board, run.region.music)
    return screen
