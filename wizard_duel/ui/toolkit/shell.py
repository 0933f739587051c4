"""The window with its devices and settings, and the stack of views."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pyglet

from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.messages import tr
from wizard_duel.player.settings import Settings
from wizard_duel.storage import Store
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.bindings import Bindings
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.input.controllers import Controllers
from wizard_duel.ui.toolkit.input.keyboard import Keyboard
from wizard_duel.ui.toolkit.input.mouse import Mouse
from wizard_duel.ui.toolkit.input.router import InputRouter
from wizard_duel.ui.toolkit.notices import Notices
from wizard_duel.ui.toolkit.view import View
from wizard_duel.ui.toolkit.window import GameWindow

if TYPE_CHECKING:
    from wizard_duel.text.glossary import Glossary

_RESIZE_PAUSE = 1


class Shell:
    def __init__(self, window: GameWindow, settings_store: Store[Settings]) -> None:
        self.window = window
        self.bindings = Bindings()
        self.canvas = Canvas(window, self.bindings.label, self.glossary)
        self.audio = Audio()
        self.notices = Notices()
        self.input = InputRouter(lambda: self.top, self.bindings, self.notices, window.frame_rate)
        self.keyboard = Keyboard(self.input, self.notices.add, language=self._language_typed)
        window.types_by_position = self._types_by_position
        self.mouse = Mouse(self.input, self.canvas.to_page)
        self.controllers = Controllers(self.input, self.bindings, window)
        window.push_handlers(self.keyboard, self.mouse, on_resize=self._resized)
        self._stack: list[View] = []
        self._size = self._kept_size = window.get_size()
        self.use_settings(settings_store)

    @property
    def top(self) -> View:
        return self._stack[-1]

    def glossary(self) -> "Glossary":
        raise NotImplementedError

    @property
    def word_language(self) -> Language:
        return ENGLISH

    def _language_typed(self) -> Language:
        return next((view.language for view in reversed(self._stack) if view.language), self.word_language)

    def _types_by_position(self, letter: str) -> bool:
        return self._language_typed().spells(letter) and not (self._stack and self.top.takes_text)

    def reveal(self) -> None:
        self.window.reveal(self.settings.window_size)
        # A size that the player did not choose is not kept: the next screen may be larger.
        self._size = self._kept_size = self.window.get_size()

    def run(self) -> None:
        self.controllers.watch()
        self.window.run()
        self._leave(self._stack)
        self.audio.stop()
        self._remember_size()

    def quit(self) -> None:
        self.window.close()

    def push(self, view: View) -> None:
        self._show([*self._stack, view])

    def pop(self, count: int = 1) -> None:
        self._show(self._stack[: max(len(self._stack) - count, 1)])

    def replace(self, view: View) -> None:
        self._show([*self._stack[:-1], view])

    def start_over(self, *views: View) -> None:
        self._show(list(views))

    def abandon(self, error: WizardDuelError) -> None:
        """Leaves a view that can't go on, and says why."""
        self.notices.add(error)
        self.pop()

    def use_settings(self, store: Store[Settings]) -> None:
        self._settings_store = store
        self.settings, trouble = store.read()
        if trouble and self.settings == Settings():
            trouble.append(tr("The default settings are in use."))
        self.notices.add(*trouble)
        self._apply_settings()

    def change_settings(self, **changes: Any) -> None:
        self.settings, trouble = self._settings_store.change(lambda old: replace(old, **changes))
        self.notices.add(*trouble)
        self._apply_settings()

    def fit_canvas(self) -> None:
        self.canvas.fit(self.settings.high_contrast, self.settings.easy_font, self.settings.large_text)

    def _apply_settings(self) -> None:
        self.audio.set_volumes(self.settings.effects_volume, self.settings.music_volume)
        self.window.switch_full_screen(self.settings.full_screen)
        self.bindings.rebound = {"keyboard": self.settings.keys, "controller": self.settings.buttons}
        self.fit_canvas()

    def _resized(self, width: int, height: int) -> None:
        self.window.frame_rate.wake()
        if not self.window.fullscreen and (width, height) != self._size:
            self._size = width, height
            pyglet.clock.unschedule(self._remember_size)
            pyglet.clock.schedule_once(self._remember_size, _RESIZE_PAUSE)

    def _remember_size(self, _seconds: float = 0) -> None:
        if min(self._size) > 0 and self._size != self._kept_size:
            self._kept_size = self._size
            self.settings, _ = self._settings_store.change(lambda old: replace(old, window_size=self._size))

    def _leave(self, views: list[View]) -> None:
        for view in views:
            view.on_leave()

    def _show(self, stack: list[View]) -> None:
        if _base(stack) is not _base(self._stack):
            self.canvas.forget()
        self._leave([view for view in self._stack if view not in stack])
        self._stack = stack
        self.input.reset()
        self.audio.play_music(next(view.music for view in reversed(stack) if view.music))
        self.window.show_view(self.top)


def _base(stack: list[View]) -> View | None:
    return next((view for view in reversed(stack) if not view.is_overlay), None)
