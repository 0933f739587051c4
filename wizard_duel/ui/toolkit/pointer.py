"""How fast the pointer is moving, for throws and flicks."""

from collections import deque
from time import monotonic

from wizard_duel.ui.toolkit.geometry import Point

_RECENT_SECONDS = 0.12


class PointerSpeed:
    def __init__(self, start: Point) -> None:
        self._trail = deque([(monotonic(), start)], maxlen=256)

    def move(self, to: Point) -> None:
        self._trail.append((monotonic(), to))

    @property
    def velocity(self) -> Point:
        """Only recent movement counts, so it is zero once the pointer has stopped."""
        since = monotonic() - _RECENT_SECONDS
        earlier = [point for moment, point in self._trail if moment < since]
        start, end = earlier[-1] if earlier else self._trail[0][1], self._trail[-1][1]
        return (end[0] - start[0]) / _RECENT_SECONDS, (end[1] - start[1]) / _RECENT_SECONDS
