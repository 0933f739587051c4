"""The map, where the player chooses the next stop."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.campaign.views import StopView, chart
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import Control
from wizard_duel.ui.tower.parts.map_painter import MapPainter, along_road
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import RunScreen
from wizard_duel.ui.tower.screens.map_preview import map_backdrop, paint_party, pointed_stop

_WALK = 0.55


class MapScreen(RunScreen):
    tip_box = Box(200, 76, 880, 58)
    shows_engravings = False

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller)
        self.painter = MapPainter(chart(controller.run), controller.art)
        self._destination: Point | None = None
        self._walked = 0.0

    @property
    def backdrop(self) -> Backdrop:
        return map_backdrop(self.painter.chart.arena)

    def choices(self) -> Sequence[Control]:
        """A stop that can't be chosen takes the focus too, so that it can be read."""
        places = sorted(
            (each for each in self.painter.chart.places if each.state in ("open", "ahead")),
            key=lambda place: place.row,
        )
        return [Control(self.painter.box(place), partial(self._set_out, place)) for place in places]

    def controls(self) -> Sequence[Control]:
        return () if self._destination else super().controls()

    def offered(self) -> Actions:
        return {} if self._destination else super().offered()

    def press_at(self, at: Point) -> None:
        if not self._destination:
            super().press_at(at)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._destination:
            self._walked += seconds / _WALK
            if self._walked >= 1:
                self.controller.move_on()

    def paint(self, canvas: Canvas) -> None:
        place = pointed_stop(self, self.painter)
        stops = {stop.id: stop for stop in self.controller.run.climb.stops}
        if place and (terms := self.controller.explain(stops[place.id])):
            canvas.tip(self.painter.box(place), place.card.title, terms, self.controller.art.chips)
        self.painter.paint(canvas, place, self.time)
        paint_party(
            canvas,
            self.controller,
            along_road(self.painter.party, self._destination or self.painter.party, min(self._walked, 1)),
        )

    def _set_out(self, place: StopView) -> None:
        controller = self.controller
        roads = {each.stop: each.choice for each in controller.view.choices}
        if place.id not in roads:
            controller.refuse(tr("That is further on. Choose a stop with a gold ring."))
        elif controller.do(partial(controller.run.choose, roads[place.id], wait=True), "step"):
            self._destination, self.tip = self.painter.spot(place), ""
