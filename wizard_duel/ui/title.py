"""The title: the menu, and a bag of tiles to throw about."""

from collections.abc import Sequence
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.tiles import Tile
from wizard_duel.messages import Message, tr
from wizard_duel.player.players import Player
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point
from wizard_duel.ui.toolkit.pictures import Backdrop, PanelStyle
from wizard_duel.ui.toolkit.player_button import PlayerButton
from wizard_duel.ui.toolkit.pointer import PointerSpeed
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.widgets import Button, Control, SymbolButton

if TYPE_CHECKING:
    from wizard_duel.ui.toolkit.physics import TilePile

_TILE = 40
_GROUND = 712
_MOST_TILES = 120
_TYPED_SHARE = 0.25
_SECONDS_BETWEEN_TILES = 0.025
_ADVENTURE = Box(290, 288, 440, 92)
_ROW = Box(130, 398, 760, 100)
_NO_TOWER = Box(130, 508, 760, 36)
_PLAYER = Box(16, 16, 220, 64)
_QUIT = Box(WIDTH - 136, 16, 120, 40)
_BUTTONS = {
    "friend": (Message("Play a friend"), "sword"),
    "practice": (Message("Practice"), "feather"),
    "grimoire": (Message("Grimoire"), "book"),
    "more": (Message("More"), "star"),
}
"""Each one's label and symbol. title_entries.py has what it leads to."""


class TitleScreen(Screen):
    """Its first frame may come before the content is loaded, and then has no tiles."""

    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rng = Random()
        self._gesture: PointerSpeed | None = None
        self._has_run = False

    @cached_property
    def heap(self) -> "TilePile":
        from wizard_duel.ui.toolkit.physics import TilePile
        from wizard_duel.ui.toolkit.tile_art import TileArt

        art = TileArt(self.app.content.letter_types, names=self.app.content)
        return TilePile(art, [_GROUND], lambda: self.app.audio.play("clack", 0.3))

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop("title")

    def controls(self) -> Sequence[Control]:
        row = _ROW.columns(len(_BUTTONS), 12)
        others = [
            SymbolButton(box, partial(self._open, name, label()), label(), symbol=symbol)
            for box, (name, (label, symbol)) in zip(row, _BUTTONS.items(), strict=True)
        ]
        player = self.app.player
        switch = PlayerButton(
            _PLAYER, self._choose_player, player.name, note=tr("Change player"), portrait=player.portrait
        )
        return [self._adventure_button(), *others, switch, Button(_QUIT, self.app.quit, tr("Quit"))]

    def advance(self, seconds: float) -> None:
        if not self.app.live_content.is_loaded:
            return
        while self._bag and (
            self.app.settings.reduced_motion or len(self.heap) < self.time / _SECONDS_BETWEEN_TILES
        ):
            self._drop(self._bag.pop())
        self.heap.advance(seconds)

    def paint(self, canvas: Canvas) -> None:
        is_loaded = self.app.live_content.is_loaded
        if is_loaded:
            self.heap.paint(canvas)
        canvas.image("ui/logo.png", Box(185, 16, 650, 260))
        book = dict(zip(_BUTTONS, _ROW.columns(len(_BUTTONS), 12), strict=True))["grimoire"]
        canvas.tip(
            book, tr("Grimoire"), tr("Your book of the words, monsters and treasures that you have found.")
        )
        if is_loaded and not (language := self.app.content.language).tower:
            why = tr(
                "The Tower isn't written for {language} yet. To climb it, choose other words in Settings.",
                language=language.name,
            )
            canvas.panel(_NO_TOWER, PanelStyle())
            canvas.text(why, _NO_TOWER.centre, 18, width=_NO_TOWER.width - 24)

    def on_show_view(self) -> None:
        if self.app.live_content.is_loaded:
            self.app.notices.add(*self.app.grimoire.read().notices)
        self._has_run = self.app.has_saved_run
        super().on_show_view()

    def go_back(self) -> None:
        self.focus = _QUIT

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

    def _adventure_button(self) -> Button:
        if self._has_run:
            action, label, note = self._continue_run, tr("Continue"), tr("Return to your run")
        elif not self.app.live_content.has_tower:
            action, label, note = self._start_duel, tr("Play"), tr("Duel the computer")
        else:
            action, label, note = self._start_run, tr("Play"), tr("Climb the Tower")
        return Button(_ADVENTURE, action, label, primary=True, note=note)

    # Screens are imported on first use, which shortens the launch.

    def _choose_player(self) -> None:
        from wizard_duel.ui.menus.players.chooser import PlayerChooser

        def switch_to(player: Player) -> None:
            self.app.switch_to(player)
            self.app.start_over(TitleScreen(self.app))

        self.app.push(PlayerChooser(self.app, switch_to, self.app.player))

    def _open(self, button: str, heading: str) -> None:
        from wizard_duel.ui.entry_menu import screen_behind

        self.app.live_content.refresh()
        self.app.push(screen_behind(self.app, button, heading))

    def _start_duel(self) -> None:
        from wizard_duel.ui.menus.duel_setup import DuelSetup

        self.app.live_content.refresh()
        self.app.push(DuelSetup(self.app))

    def _start_run(self) -> None:
        from wizard_duel.ui.tower.first_climb_screen import new_run_screen

        self.app.live_content.refresh()
        self.app.push(new_run_screen(self.app))

    def _continue_run(self) -> None:
        from wizard_duel.ui.tower.routing import climb

        run, news, notices = self.app.save_slot.load()
        self.app.notices.add(*notices, *map(str, news))
        if run:
            climb(self.app, run)
        elif self.app.content.language.tower:
            self._start_run()
        else:
            self._has_run = False

    @cached_property
    def _bag(self) -> list[Tile]:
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
