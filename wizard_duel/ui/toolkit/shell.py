"""The window with its devices and settings, and the way from one view to another."""

from dataclasses import replace
from typing import Any

import arcade

from wizard_duel.errors import WizardDuelError
from wizard_duel.player.settings import settings_store
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.bindings import Bindings
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.input.keyboard import Keyboard
from wizard_duel.ui.toolkit.input.mouse import Mouse
from wizard_duel.ui.toolkit.input.router import Router
from wizard_duel.ui.toolkit.notices import Notices
from wizard_duel.ui.toolkit.view import View
from wizard_duel.ui.toolkit.window import set_full_screen


class Shell:
    def __init__(self, window: arcade.Window) -> None:
        self.window = window
        self.bindings = Bindings()
        self.canvas = Canvas(window, self.bindings.label)
        self.audio = Audio()
        self.notices = Notices()
        self.input = Router(lambda: self.top, self.bindings, self.notices)
        self.keyboard = Keyboard(self.input)
        self.mouse = Mouse(self.input, self.canvas.to_page)
        window.push_handlers(self.keyboard, self.mouse)
        self._stack: list[View] = []
        self._settings_store = settings_store()
        self.settings, trouble = self._settings_store.read()
        self.notices.add(*(f"{notice} The default settings are in use." for notice in trouble))
        self._apply_settings()

    @property
    def top(self) -> View:
        return self._stack[-1]

    def run(self) -> None:
        arcade.run()

    def quit(self) -> None:
        self.window.close()

    def detach(self) -> None:
        """Leaves the window free for another shell."""
        self.window.hide_view()
        self.window.remove_handlers(self.keyboard, self.mouse)
        self.audio.stop_music()

    def push(self, view: View) -> None:
        self._show([*self._stack, view])

    def pop(self, count: int = 1) -> None:
        self._show(self._stack[: max(len(self._stack) - count, 1)])

    def replace(self, view: View) -> None:
        self._show([*self._stack[:-1], view])

    def abandon(self, error: WizardDuelError) -> None:
        """Leaves a view that can't go on, and says why."""
        self.notices.add(str(error))
        self.pop()

    def change_settings(self, **changes: Any) -> None:
        self.settings, trouble = self._settings_store.change(lambda old: replace(old, **changes))
        self.notices.add(*trouble)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.audio.set_volumes(self.settings.effects_volume, self.settings.music_volume)
        set_full_screen(self.window, self.settings.full_screen)
        self.canvas.fit(self.settings.high_contrast)

    def _show(self, stack: list[View]) -> None:
        if _base(stack) is not _base(self._stack):
            self.canvas.forget()
        self._stack = stack
        self.input.turn_page()
        self.audio.play_music(self.top.music)
        self.window.show_view(self.top)


def _base(stack: list[View]) -> View | None:
    return next((view for view in reversed(stack) if not view.is_overlay), None)
