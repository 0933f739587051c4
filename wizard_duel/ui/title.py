"""The title: the menu, and a bag of tiles to throw about."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.tiles import Tile
from wizard_duel.messages import Message, tr
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.dialog import QuestionDialog
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point
from wizard_duel.ui.toolkit.physics import TilePile
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.pointer import PointerSpeed
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import Button, Control

_TILE = 40
_GROUND = 712
_MOST_TILES = 120
_TYPED_SHARE = 0.25
_SECONDS_BETWEEN_TILES = 0.025
_MENU = {
    "tower": Message("The Tower"),
    "free_duel": Message("Free duel"),
    "daily": Message("Daily duel"),
    "how_to_play": Message("How to play"),
    "grimoire": Message("Grimoire"),
    "replays": Message("Replays"),
    "workshop": Message("Workshop"),
    "mods": Message("Mods"),
    "settings": Message("Settings"),
}


class TitleScreen(Screen):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rng = Random()
        self.heap = TilePile(
            TileArt(app.content.letter_types, names=app.content),
            [_GROUND],
            lambda: app.audio.play("clack", 0.3),
        )
        self._bag = self._fill_bag()
        self._gesture: PointerSpeed | None = None
        self._greeted = False
        self._has_run = False

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop("title")

    def controls(self) -> Sequence[Control]:
        main = Box(180, 288, 660, 62).columns(3, 12)
        boxes = [*main, *Box(180, 362, 660, 96).grid(3, 2, 12)]
        buttons = [
            Button(box, partial(self._open, name), label(), primary=box in main)
            for box, (name, label) in zip(boxes, _MENU.items(), strict=True)
        ]
        buttons[0].note = tr("Continue your run") if self._has_run else ""
        return [*buttons, Button(Box(440, 470, 140, 36), self.app.quit, tr("Quit"))]

    def advance(self, seconds: float) -> None:
        if not self._greeted:
            self._greeted = True
            self._offer_the_tutorial()
        while self._bag and (
            self.app.settings.reduced_motion or len(self.heap) < self.time / _SECONDS_BETWEEN_TILES
        ):
            self._drop(self._bag.pop())
        self.heap.advance(seconds)

    def paint(self, canvas: Canvas) -> None:
        self.heap.paint(canvas)
        canvas.image("ui/logo.png", Box(200, 22, 620, 248))

    def on_show_view(self) -> None:
        self._has_run = self.app.has_saved_run
        super().on_show_view()

    def go_back(self) -> None:
        self.focus = self.controls()[-1].box

    def press_at(self, at: Point) -> None:
        if not self.click(at):
            self.heap.grab(at)
            self._gesture = PointerSpeed(at)

    def drag_to(self, at: Point) -> None:
        if self._gesture:
            self._gesture.move(at)
            self.heap.drag(at)

    def release_at(self, at: Point) -> None:
        self.heap.release(self._gesture.velocity if self._gesture else None)
        self._gesture = None

    def _open(self, name: str) -> None:
        self.app.live_content.refresh()
        self.app.push(_screen(name, self.app))

    def _offer_the_tutorial(self) -> None:
        records, notices = self.app.grimoire.read()
        self.app.notices.add(*notices)
        if not records.tutorial_offered:
            self.app.notices.add(*self.app.grimoire.mark_tutorial_offered())
            text = tr("Learn to duel in about three minutes? The tutorial is always there under How to play.")
            answers = {tr("Teach me"): partial(self._open, "tutorial"), tr("Not now"): None}
            self.app.push(QuestionDialog(self.app, tr("Welcome, wizard"), text, answers))

    def _fill_bag(self) -> list[Tile]:
        rules, rng = self.app.content.rules, self._rng
        typed = [name for name, kind in self.app.content.letter_types.items() if not kind.wild] or [NEUTRAL]
        letters = rng.sample(rules.full_bag, min(rules.bag_size, _MOST_TILES))
        kinds = [rng.choice(typed) if rng.random() < _TYPED_SHARE else NEUTRAL for _ in letters]
        return [
            Tile(0, letter, rules.letter_values[letter], kind)
            for letter, kind in zip(letters, kinds, strict=True)
        ]

    def _drop(self, tile: Tile) -> None:
        uniform = self._rng.uniform
        if self.app.settings.reduced_motion:
            place: Point
            row, column = divmod(len(self.heap), 30)
            place = 31 + column * 42, _GROUND - (row + 0.5) * (_TILE - 2)
            self.heap.drop(tile, "", place, _TILE, (0, 0), 0)
        else:
            place = uniform(30, WIDTH - 30), -2.5 * _TILE
            self.heap.drop(tile, "", place, _TILE, (uniform(-90, 90), 200), uniform(-6, 6))


def _screen(name: str, app: App) -> Screen:
    """Screens are imported on first use, which shortens the launch."""
    from wizard_duel.ui.menus.daily import DailyScreen
    from wizard_duel.ui.menus.duel_setup import DuelSetup
    from wizard_duel.ui.menus.grimoire import GrimoireScreen
    from wizard_duel.ui.menus.replays import ReplayList
    from wizard_duel.ui.menus.tutorial import TutorialDuel
    from wizard_duel.ui.options.how_to_play import HowToPlay
    from wizard_duel.ui.options.settings import SettingsScreen
    from wizard_duel.ui.tower.start_screen import TowerStartScreen
    from wizard_duel.ui.workshop.mods import ModsScreen
    from wizard_duel.ui.workshop.workshop import Workshop

    screens: dict[str, Callable[[App], Screen]] = {
        "tower": TowerStartScreen,
        "free_duel": DuelSetup,
        "daily": DailyScreen,
        "how_to_play": partial(HowToPlay, tutorial=TutorialDuel),
        "tutorial": TutorialDuel,
        "grimoire": GrimoireScreen,
        "replays": ReplayList,
        "workshop": Workshop,
        "mods": ModsScreen,
        "settings": SettingsScreen,
    }
    return screens[name](app)
