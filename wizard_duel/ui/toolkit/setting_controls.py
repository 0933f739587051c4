"""The controls that show a setting's value: a slider and a switch."""

from collections.abc import Callable
from dataclasses import dataclass

from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.widgets import PRIMARY, Control, Stepper

_GROOVE = PanelStyle(theme.WELL, 1, theme.BRONZE, 1.5, 20, 0)
_SWITCHED_ON = PanelStyle((36, 116, 72), 1, theme.GOLD, 1.5, 20, 0.15)
_KNOB = 38
_KEY_STEP, _POINTER_STEP = 10, 5
_FIGURE_WIDTH = 62


@dataclass
class Slider(Stepper):
    """A percentage. The pointer clicks or drags it, and Left and Right step it."""

    percent: int
    choose: Callable[[int], object]

    @classmethod
    def of(cls, box: Box, percent: int, choose: Callable[[int], object]) -> "Slider":
        up, down = min(percent + _KEY_STEP, 100), max(percent - _KEY_STEP, 0)
        label = tr("{percent}%", percent=percent)
        return cls(box, lambda: choose(up), lambda: choose(down), label, percent, choose)

    @property
    def track(self) -> Box:
        """Where the middle of the knob can be."""
        return Box(self.box.x + _KNOB / 2, self.box.centre[1] - 6, self.box.width - _KNOB - _FIGURE_WIDTH, 12)

    def press(self, at: Point | None) -> None:
        if at is None:
            self.action()
        elif at[0] < self.box.right - _FIGURE_WIDTH:
            self.drag(at)

    def drag(self, to: Point) -> None:
        share = min(max((to[0] - self.track.x) / self.track.width, 0), 1)
        if (percent := round(share * 100 / _POINTER_STEP) * _POINTER_STEP) != self.percent:
            self.choose(percent)

    def draw(self, canvas: Canvas, lit: bool) -> None:
        track, y = self.track, self.box.centre[1]
        filled = track._replace(width=track.width * self.percent / 100)
        canvas.panel(track.inset(-8, -2), _GROOVE)
        canvas.panel(filled.inset(-5, 1.5), PRIMARY._replace(border_width=0))
        _paint_knob(canvas, (filled.right, y), lit)
        canvas.text(self.label, (self.box.right - 4, y), 19, align="right", width=_FIGURE_WIDTH - 6)


@dataclass
class Switch(Control):
    """On or off. It says which in a word, as well as by colour and position."""

    on: bool

    @property
    def label(self) -> str:
        return tr("On") if self.on else tr("Off")

    def draw(self, canvas: Canvas, lit: bool) -> None:
        (x, y), way = self.box.centre, 1 if self.on else -1
        canvas.panel(Box.around((x, y), self.box.width - 4, 32), _SWITCHED_ON if self.on else _GROOVE)
        _paint_knob(canvas, (x + way * (self.box.width - _KNOB) / 2, y), lit)
        colour, room = theme.WHITE if self.on else theme.MUTED, self.box.width - _KNOB - 12
        canvas.text(self.label, (x - way * (_KNOB / 2 - 3), y), 18, colour, face="display", width=room)


def _paint_knob(canvas: Canvas, centre: Point, lit: bool) -> None:
    size = _KNOB + 4 * lit
    canvas.image("fittings/knob.webp", Box.around(centre, size, size))
