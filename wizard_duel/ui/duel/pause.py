"""The menu over a duel."""

from collections.abc import Sequence

from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.options.how_to_play import HowToPlay
from wizard_duel.ui.options.settings import SettingsScreen
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import PAGE, Box
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import Button, Control


class PauseMenu(Overlay):
    app: App

    def __init__(self, app: App, leaving: str) -> None:
        super().__init__(app, Box.around(PAGE.centre, 380, 350))
        self._leaving = leaving

    def controls(self) -> Sequence[Control]:
        app = self.app
        resume, rules, settings, leave = self.box.inset(36, 0).strip(84, 236).rows(4, 12)
        return [
            Button(resume, self.go_back, tr("Resume"), primary=True),
            Button(rules, lambda: app.push(HowToPlay(app)), tr("How to play")),
            Button(settings, lambda: app.push(SettingsScreen(app)), tr("Settings")),
            Button(leave, lambda: app.pop(2), self._leaving),
        ]

    def commands(self) -> Actions:
        return {Command.MENU: self.go_back}

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.heading(tr("Paused"), (self.box.centre[0], self.box.y + 44), 36)
