"""Messages that stay at the top of the window for a while, over any view."""

from dataclasses import dataclass

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.widgets import DIALOG

_TEXT = Box(306, 0, 668, 84)
_SHOWN_AT_ONCE = 3


@dataclass
class _Notice:
    text: str
    seconds_left: float
    box: Box | None = None


class Notices:
    def __init__(self) -> None:
        self._queue: list[_Notice] = []

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._queue]

    def add(self, *texts: str) -> None:
        for text in texts:
            if text not in self.texts:
                self._queue.append(_Notice(text, min(3 + len(text) / 20, 12)))

    def advance(self, seconds: float) -> None:
        for notice in self._queue[:_SHOWN_AT_ONCE]:
            notice.seconds_left -= seconds
        self._queue = [notice for notice in self._queue if notice.seconds_left > 0]

    def dismiss(self, at: Point) -> bool:
        before = len(self._queue)
        self._queue = [notice for notice in self._queue if not (notice.box and notice.box.holds(at))]
        return len(self._queue) < before

    def paint(self, canvas: Canvas) -> None:
        top = 10.0
        for notice in self._queue[:_SHOWN_AT_ONCE]:
            text = _TEXT._replace(y=top + 10)
            notice.box = Box(
                text.x - 16, top, text.width + 32, canvas.paragraph_height(notice.text, text) + 20
            )
            canvas.panel(notice.box, DIALOG._replace(border=theme.ORANGE, radius=10, opacity=1))
            canvas.paragraph(notice.text, text)
            top = notice.box.bottom + 6
