"""Messages that are shown over any view for a while, each where it covers least."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import HEIGHT, Box, Point
from wizard_duel.ui.toolkit.widgets import DIALOG

_TEXT = Box(306, 0, 668, 84)
_SHOWN_AT_ONCE = 3
_HIGHEST = 128
"""Above this are a page's heading and tabs, and a duel's health bars."""
_PREFERRED_TOP = 240
"""In a duel, this is between the two sides."""
_CONTROL_WEIGHT, _KEPT_CLEAR_WEIGHT, _NOTICE_WEIGHT = 20, 2000, 10_000


@dataclass
class _Notice:
    fact: object
    seconds_left: float
    box: Box | None = None


class Notices:
    def __init__(self) -> None:
        self._queue: list[_Notice] = []

    @property
    def texts(self) -> list[str]:
        return [str(notice.fact) for notice in self._queue]

    def add(self, *facts: object) -> None:
        """Each is a sentence, or a value such as news or an error, which `str` words when it is drawn."""
        for fact in facts:
            if (text := str(fact)) not in self.texts:
                self._queue.append(_Notice(fact, min(3 + len(text) / 20, 12)))

    def advance(self, seconds: float) -> None:
        for notice in self._queue[:_SHOWN_AT_ONCE]:
            notice.seconds_left -= seconds
        self._queue = [notice for notice in self._queue if notice.seconds_left > 0]

    def dismiss(self, at: Point) -> bool:
        before = len(self._queue)
        self._queue = [notice for notice in self._queue if not (notice.box and notice.box.holds(at))]
        return len(self._queue) < before

    def place_again(self) -> None:
        for notice in self._queue:
            notice.box = None

    def paint(self, canvas: Canvas, controls: Callable[[], list[Box]], kept_clear: Sequence[Box]) -> None:
        """A notice stays where it first appears, so that it can be read while the view moves."""
        for notice in self._queue[:_SHOWN_AT_ONCE]:
            text = canvas.paragraph_picture(str(notice.fact), _TEXT)
            height = text.height + 20
            if notice.box is None or notice.box.height != height:
                notice.box = None
                obstacles = [(box, 1) for box in canvas.drawn_boxes()]
                obstacles += [(box, _CONTROL_WEIGHT) for box in controls()]
                obstacles += [(box, _KEPT_CLEAR_WEIGHT) for box in kept_clear]
                obstacles += [(each.box, _NOTICE_WEIGHT) for each in self._queue if each.box]
                notice.box = _clearest_place(height, obstacles)
            canvas.panel(notice.box, DIALOG._replace(border=theme.ORANGE, radius=10, opacity=1))
            canvas.put(text, notice.box.centre)


def _clearest_place(height: float, obstacles: Sequence[tuple[Box, int]]) -> Box:
    """Each obstacle counts by the share of it that would be hidden, times its weight."""

    def cost(place: Box) -> float:
        hidden = (weight * place.overlap(box) / max(box.width * box.height, 1) for box, weight in obstacles)
        return sum(hidden) + abs(place.y - _PREFERRED_TOP) / HEIGHT / 10

    tops = range(_HIGHEST, round(HEIGHT - height), 4)
    return min((_TEXT.inset(-16, 0).strip(top, height) for top in tops), key=cost)
