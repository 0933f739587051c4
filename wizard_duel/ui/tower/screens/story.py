"""An act's opening story."""

from collections.abc import Sequence

from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import Control
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import RunScreen

_PANEL = Box(330, 130, 620, 470)


class StoryScreen(RunScreen):
    dim = 0.1
    shows_engravings = False

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller)
        height = min(200 + 70 * len(controller.view.text.splitlines()), _PANEL.height)
        self._panel = _PANEL.inset(0, (_PANEL.height - height) / 2)
        self.panels = (self._panel,)
        if controller.run.floor == 1:
            self.scene = "title"

    def choices(self) -> Sequence[Control]:
        return self.way_out()

    def paint(self, canvas: Canvas) -> None:
        view, body = self.controller.view, self._panel.inset(40, 0)
        canvas.protected.append(self._panel)
        self.paint_party(canvas, (175, 640), 290)
        canvas.text(
            tr("Act {number}", number=self.controller.run.climb.act + 1),
            (640, body.y + 32),
            18,
            theme.MUTED,
            width=200,
        )
        canvas.heading(view.title, (640, body.y + 68), 40, width=body.width)
        canvas.rect(Box(560, body.y + 104, 160, 1.5), theme.GOLD, 0.6)
        canvas.centred(view.text.replace("\n", "\n\n"), body.strip(116, body.height - 134), 21)
