"""The map, opened from another screen just to be looked at."""

from collections.abc import Sequence

from wizard_duel.campaign.views import StopView, chart
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import pictures
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.widgets import PANEL, Button, Control
from wizard_duel.ui.tower.parts.map_painter import DETAIL, MapPainter
from wizard_duel.ui.tower.parts.party_bar import BAR, BAR_STYLE
from wizard_duel.ui.tower.run_controller import RunController

_LEFTMOST = 44


def map_backdrop(arena: str) -> Backdrop:
    """An arena with no map of its own, such as a mod's, is dimmed to serve as one."""
    drawn = f"places/{arena}" in pictures.bundled_scenes("places")
    panels = (BAR, BAR_STYLE), (DETAIL, PANEL._replace(opacity=0.94))
    return Backdrop(f"places/{arena}" if drawn else arena, 0 if drawn else 0.55, panels=panels)


def pointed_stop(screen: Screen, painter: MapPainter) -> StopView | None:
    at = screen.focus.centre if screen.focus else screen.app.input.pointer
    # The pointer often still rests on the stop that was chosen last.
    places = (place for place in painter.chart.places if place.state != "here")
    return next((place for place in places if painter.box(place).holds(at)), None)


def paint_party(canvas: Canvas, controller: RunController, at: Point) -> None:
    for rank, member in reversed(list(enumerate(controller.run.party.members))):
        # At the map's edge there is no room behind the hero, so allies stand further up instead.
        squeeze = max(_LEFTMOST - (x := at[0] - 22 * rank), 0)
        feet = x + squeeze, at[1] + 12 - 14 * rank - 2.2 * squeeze * bool(rank)
        paint_figure(canvas, member.wizard.sprite, feet, 70 if rank else 92)


class MapPreviewScreen(Screen):
    music = None

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller.app)
        self._controller = controller
        self._painter = MapPainter(chart(controller.run), controller.art)

    @property
    def backdrop(self) -> Backdrop:
        return map_backdrop(self._painter.chart.arena)

    def controls(self) -> Sequence[Control]:
        stops = [
            Control(self._painter.box(place), lambda: None)
            for place in self._painter.chart.places
            if place.state != "here"
        ]
        return [
            *stops,
            Button(Box(1090, 7, 180, 48), self.go_back, tr("Close"), primary=True, command=Command.MAP),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.heading(self._painter.chart.name, (640, 31), 32, width=860)
        self._painter.paint(canvas, pointed_stop(self, self._painter), self.time)
        paint_party(canvas, self._controller, self._painter.party)
