"""A ring of choices, so that one flick of a stick reaches any of them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle

_LARGEST_FACE = 46
_SPACING = 1.3


class WheelChoice(NamedTuple):
    box: Box
    """That of the control which it stands for."""
    paint: Callable[[Canvas, Point, float], object]
    """Draws its face, given a centre and a size."""
    taken: bool = False


class Wheel(NamedTuple):
    centre: Point
    radius: float
    spokes: Sequence[WheelChoice]
    """Clockwise from the top."""

    @property
    def box(self) -> Box:
        side = 2 * round(self.radius + self._face * 0.8)
        return Box.around(self.centre, side, side)

    @property
    def _face(self) -> int:
        return int(min(math.tau * self.radius / len(self.spokes) / _SPACING, _LARGEST_FACE))

    def spoke_at(self, stick: Point) -> WheelChoice:
        turn = math.atan2(stick[0], -stick[1]) / math.tau
        return self.spokes[round(turn * len(self.spokes)) % len(self.spokes)]

    def holds(self, box: Box | None) -> bool:
        return any(spoke.box == box for spoke in self.spokes)

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        size = self._face
        canvas.panel(self.box, PanelStyle(theme.WELL, 0.92, radius=self.box.width / 2))
        for number, spoke in enumerate(self.spokes):
            angle = math.tau * number / len(self.spokes)
            at = (
                self.centre[0] + self.radius * math.sin(angle),
                self.centre[1] - self.radius * math.cos(angle),
            )
            spoke.paint(canvas, at, size)
            face = Box.around(at, size, size)
            if spoke.taken:
                canvas.panel(face, PanelStyle(theme.WELL, 0.75, border_width=0, radius=5, sheen=0))
            if spoke.box == focus:
                canvas.frame(face.inset(-4), theme.WHITE, 3, 9)
        choose = canvas.shortcut(Command.CONFIRM)
        prompt = tr("{button} takes it", button=choose) if self.holds(focus) else tr("Point the stick")
        if any(spoke.taken and spoke.box == focus for spoke in self.spokes):
            prompt = tr("{button} puts it back", button=choose)
        hub = Box.around(self.centre, round(2 * self.radius - size * 1.6), 44)
        canvas.paragraph(prompt, hub, 15, theme.MUTED, align="centre", middle=True)
