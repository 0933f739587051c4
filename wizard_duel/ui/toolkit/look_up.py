"""Looking things up without a mouse: the arrows move among all that has a tooltip, on any screen."""

from functools import partial

from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import DIRECTIONS, Command
from wizard_duel.ui.toolkit.focus import nearest, neighbour
from wizard_duel.ui.toolkit.geometry import PAGE, Box, Point
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.tooltip import paint_tip, place, tooltips_with_terms
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import DIALOG

_FOOT = Box(PAGE.centre[0], PAGE.bottom, 1, 1)
_BANNER_SIZE = 520, 30
_DOT = PanelStyle(theme.CYAN, 1, theme.WELL, 1.5, 6, 0)


class LookUp:
    def __init__(self) -> None:
        self.is_open = False
        self.at: Box | None = None
        """The area that is being read."""
        self.areas: list[Box] = []
        """Those of the last frame, in reading order."""

    def open(self) -> None:
        self.is_open, self.at = True, None

    def close(self) -> None:
        self.is_open = False

    def commands(self) -> Actions:
        return {
            **dict.fromkeys((Command.LOOK_UP, Command.BACK, Command.CONFIRM), self.close),
            **{command: partial(self._move, way) for command, way in DIRECTIONS.items()},
            Command.NEXT: partial(self._cycle, 1),
            Command.PREVIOUS: partial(self._cycle, -1),
        }

    def paint(self, canvas: Canvas, start: Box, pointer: Point | None = None) -> None:
        """It begins with what is nearest to `start`, and follows the `pointer` if that is in use."""
        tips = {tip.area: tip for tip in tooltips_with_terms(canvas)}
        self.areas = sorted(tips, key=lambda area: (area.y // 40, area.x))
        if pointer:
            self.at = next((area for area in reversed(tips) if area.holds(pointer)), self.at)
        self.at = nearest(self.at or start, self.areas) if self.at not in tips else self.at
        for area in self.areas:
            canvas.panel(Box.around((area.x, area.y + 3), 11, 11), _DOT)
        _, banner = place(_FOOT, *_BANNER_SIZE, (*self.areas, *canvas.protected))
        canvas.protected.append(banner)
        canvas.panel(banner, DIALOG._replace(opacity=1, border=theme.CYAN))
        key = canvas.shortcut(Command.BACK)
        text = (
            tr("Move to any blue dot to read about it. {key} goes back.", key=key)
            if self.at
            else tr("There is nothing to look up here. {key} goes back.", key=key)
        )
        canvas.text(text, banner.centre, 16, theme.CYAN, width=banner.width - 20)
        if self.at:
            canvas.frame(self.at.inset(-3), theme.CYAN, 3, 8)
            paint_tip(canvas, tips[self.at])

    def _move(self, way: tuple[int, int]) -> None:
        if self.at:
            self.at = neighbour(self.at, self.areas, way)

    def _cycle(self, step: int) -> None:
        if self.at and self.at in self.areas:
            self.at = self.areas[(self.areas.index(self.at) + step) % len(self.areas)]
