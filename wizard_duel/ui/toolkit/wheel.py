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
    choices: Sequence[WheelChoice]
    """Clockwise from the top."""

    @property
    def box(self) -> Box:
        side = 2 * round(self.radius + self._face * 0.8)
        return Box.around(self.centre, side, side)

    @property
    def _face(self) -> int:
        return int(min(math.tau * self.radius / len(self.choices) / _SPACING, _LARGEST_FACE))

    def choice_at(self, stick: Point) -> WheelChoice:
        turn = math.atan2(stick[0], -stick[1]) / math.tau
        return self.choices[round(turn * len(self.choices)) % len(self.choices)]

    def holds(self, box: Box | None) -> bool:
        return any(choice.box == box for choice in self.choices)

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        size = self._face
        canvas.panel(self.box, PanelStyle(theme.WELL, 0.92, radius=self.box.width / 2))
        for number, choice in enumerate(self.choices):
            angle = math.tau * number / len(self.choices)
            at = (
                self.centre[0] + self.radius * math.sin(angle),
                self.centre[1] - self.radius * math.cos(angle),
            )
            choice.paint(canvas, at, size)
            face = Box.around(at, size, size)
            if choice.taken:
                canvas.panel(face, PanelStyle(theme.WELL, 0.75, border_width=0, radius=5, sheen=0))
            if choice.box == focus:
                canvas.frame(face.inset(-4), theme.WHITE, 3, 9)
        choose = canvas.shortcut(Command.CONFIRM)
        prompt = tr("{button} takes it", button=choose) if self.holds(focus) else tr("Point the stick")
        if any(choice.taken and choice.box == focus for choice in self.choices):
            prompt = tr("{button} puts it back", button=choose)
        hub = Box.around(self.centre, round(2 * self.radius - size * 1.6), 44)
        canvas.centred(prompt, hub, 15, theme.MUTED)
