"""A stop that needs no screen of its own, such as a rest: a title, a line, and its offers."""

from collections.abc import Sequence

from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import Control
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import RunScreen


class StopScreen(RunScreen):
    def __init__(self, controller: RunController) -> None:
        super().__init__(controller)
        if controller.view.backdrop:
            self.dim = 0

    def choices(self) -> Sequence[Control]:
        return [*self.offers(Box(520, 200, 744, 420)), *self.way_out()]

    def paint(self, canvas: Canvas) -> None:
        view = self.controller.view
        self.paint_party(canvas, (165, 636), 270)
        canvas.heading(view.title, (892, 112), 42, width=740, outline=True)
        canvas.text(view.text, (892, 162), 19, width=740, outline=True)
