"""What all views share, and the way from one view to another."""

from __future__ import annotations

from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING, Any

import arcade

from wizard_duel.campaign.saves import SaveSlot
from wizard_duel.content.schema.catalog import Content
from wizard_duel.errors import WizardDuelError
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.own_words import OwnWords
from wizard_duel.player.settings import settings_store
from wizard_duel.ui.menus.title import Title
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.notices import Notices
from wizard_duel.ui.toolkit.screen import Overlay, Screen
from wizard_duel.ui.toolkit.window import set_full_screen

if TYPE_CHECKING:
    from wizard_duel.ui.live_content import LiveContent

_TOOLTIP_DELAY = 0.35


class App:
    def __init__(self, window: arcade.Window, live_content: LiveContent) -> None:
        self.window = window
        self.live_content = live_content
        self.canvas = Canvas(window)
        self.audio = Audio()
        self.notices = Notices()
        self.grimoire = Grimoire()
        self.save_slot = SaveSlot(self.grimoire)
        self.own_words = OwnWords()
        self.pointer: Point = (-1, -1)
        self.by_keyboard = True
        self._pointer_moved = 0.0
        self._settings_store = settings_store()
        self.settings, trouble = self._settings_store.read()
        self.notices.add(*(f"{notice} The default settings are in use." for notice in trouble))
        self._apply_settings()
        for mod in live_content.library.mods:
            if mod.enabled and not mod.loaded:
                self.notices.add(f"The mod {mod.name} is broken, and was skipped. The Workshop shows why.")
        self._stack: list[Screen] = []
        self.push(Title(self))

    @property
    def content(self) -> Content:
        return self.live_content.library.content

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    @property
    def pointer_rests(self) -> bool:
        return monotonic() - self._pointer_moved > _TOOLTIP_DELAY

    def run(self) -> None:
        arcade.run()

    def quit(self) -> None:
        self.window.close()

    def push(self, screen: Screen) -> None:
        self._show([*self._stack, screen])

    def pop(self, count: int = 1) -> None:
        self._show(self._stack[: max(len(self._stack) - count, 1)])

    def replace(self, screen: Screen) -> None:
        self._show([*self._stack[:-1], screen])

    def abandon(self, error: WizardDuelError) -> None:
        """Leaves a view that can't go on, and says why."""
        self.notices.add(str(error))
        self.pop()

    def point_at(self, x: float, y: float) -> Point:
        self.pointer, self._pointer_moved, self.by_keyboard = self.canvas.to_page(x, y), monotonic(), False
        return self.pointer

    def change_settings(self, **changes: Any) -> None:
        self.settings, trouble = self._settings_store.change(lambda old: replace(old, **changes))
        self.notices.add(*trouble)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.audio.set_volumes(self.settings.effects_volume, self.settings.music_volume)
        set_full_screen(self.window, self.settings.full_screen)
        self.canvas.fit(self.settings.high_contrast)

    def _show(self, stack: list[Screen]) -> None:
        if _base(stack) is not _base(self._stack):
            self.canvas.forget()
        self._stack = stack
        self.audio.play_music(self.top.music)
        self.window.show_view(self.top)


def _base(stack: list[Screen]) -> Screen | None:
    return next((screen for screen in reversed(stack) if not isinstance(screen, Overlay)), None)
