"""The quiet screens: an act's opening, and a rest."""

from collections.abc import Sequence

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import Control
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import RunScreen

_TALE = Box(330, 130, 620, 470)


class StoryScreen(RunScreen):
    dim = 0.1
    shows_engravings = False

    def __init__(self, journey: RunController) -> None:
        super().__init__(journey)
        height = min(200 + 70 * len(journey.view.text.splitlines()), _TALE.height)
        self._tale = _TALE.inset(0, (_TALE.height - height) / 2)
        self.panels = (self._tale,)
        if journey.run.floor == 1:
            self.scene = "title"

    def choices(self) -> Sequence[Control]:
        return self.way_out()

    def paint(self, canvas: Canvas) -> None:
        view, body = self.journey.view, self._tale.inset(40, 0)
        self.paint_party(canvas, (175, 640), 290)
        canvas.text(f"Act {self.journey.run.climb.act + 1}", (640, body.y + 32), 18, theme.MUTED, width=200)
        canvas.heading(view.title, (640, body.y + 68), 40, width=body.width)
        canvas.rect(Box(560, body.y + 104, 160, 1.5), theme.GOLD, 0.6)
        canvas.paragraph(
            view.text.replace("\n", "\n\n"),
            body.strip(116, body.height - 134),
            21,
            align="centre",
            middle=True,
        )


class RestScreen(RunScreen):
    dim = 0

    def __init__(self, journey: RunController) -> None:
        super().__init__(journey)
        self.scene = "places/camp"

    def choices(self) -> Sequence[Control]:
        return [*self.offers(Box(520, 200, 744, 420)), *self.way_out()]

    def paint(self, canvas: Canvas) -> None:
        view = self.journey.view
        self.paint_party(canvas, (165, 636), 270)
        canvas.text(view.title, (892, 112), 42, theme.GOLD, face="display", width=740, outline=True)
        canvas.text(view.text, (892, 162), 19, width=740, outline=True)
