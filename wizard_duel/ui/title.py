"""The title: the menu, and a bag of tiles to throw about."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from wizard_duel.messages import Message, tr
from wizard_duel.player.players import Player
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point
from wizard_duel.ui.toolkit.pictures import Backdrop, PanelStyle
from wizard_duel.ui.toolkit.player_button import PlayerButton
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.widgets import Button, Control, SymbolButton

if TYPE_CHECKING:
    from wizard_duel.ui.title_tiles import TitleTiles

_PLAY = Box(290, 288, 440, 92)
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
_BOXES = dict(zip(_BUTTONS, _ROW.columns(len(_BUTTONS), 12), strict=True))


class TitleScreen(Screen):
    """Its first frame may come before the content is loaded, and then has no tiles."""

    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._has_run = False

    @cached_property
    def tiles(self) -> "TitleTiles":
        from wizard_duel.ui.title_tiles import TitleTiles

        return TitleTiles(self.app.content, self.app.audio)

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop("title")

    def controls(self) -> Sequence[Control]:
        others = [
            SymbolButton(_BOXES[name], partial(self._open, name, label()), label(), symbol=symbol)
            for name, (label, symbol) in _BUTTONS.items()
        ]
        player = self.app.player
        switch = PlayerButton(
            _PLAYER, self._choose_player, player.name, note=tr("Change player"), portrait=player.portrait
        )
        return [self._play_button(), *others, switch, Button(_QUIT, self.app.quit, tr("Quit"))]

    def advance(self, seconds: float) -> None:
        if not self.app.live_content.is_loaded:
            return
        if self.app.settings.reduced_motion:
            self.tiles.stack()
        self.tiles.pour(self.time)
        self.tiles.advance(seconds)

    def paint(self, canvas: Canvas) -> None:
        is_loaded = self.app.live_content.is_loaded
        if is_loaded:
            self.tiles.paint(canvas)
        canvas.image("ui/logo.png", Box(185, 16, 650, 260))
        about = tr("Your book of the words, monsters and treasures that you have found.")
        canvas.tip(_BOXES["grimoire"], tr("Grimoire"), about)
        if is_loaded and not (language := self.app.content.language).has_every_theme:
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
            self.tiles.grab(at)

    def drag_to(self, at: Point) -> None:
        self.tiles.drag(at)

    def release_at(self, at: Point) -> None:
        self.tiles.release()

    def _play_button(self) -> Button:
        if self._has_run:
            action, label, note = self._continue_run, tr("Continue"), tr("Return to your run")
        elif not self.app.live_content.has_tower:
            action, label, note = self._start_duel, tr("Play"), tr("Duel the computer")
        else:
            action, label, note = self._start_run, tr("Play"), tr("Climb the Tower")
        return Button(_PLAY, action, label, primary=True, note=note)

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
        self.app.notices.add(*notices, *news)
        if run:
            climb(self.app, run)
        elif self.app.content.language.has_every_theme:
            self._start_run()
        else:
            self._has_run = False
