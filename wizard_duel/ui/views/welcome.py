"""The first launch's offer of the tutorial."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wizard_duel.ui.views.dialog import Question

if TYPE_CHECKING:
    from wizard_duel.ui.app import App


class Welcome(Question):
    def __init__(self, app: App) -> None:
        text = "Learn to duel in about three minutes? The tutorial is always there under How to play."
        super().__init__(app, "Welcome, wizard", text, {"Teach me": self._begin, "Not now": None})

    def on_hide_view(self) -> None:
        self.app.notices.add(*self.app.grimoire.mark_tutorial_offered())

    def _begin(self) -> None:
        from wizard_duel.ui.views.tutorial import TutorialDuel

        self.app.push(TutorialDuel(self.app))
