"""Reads a thumbstick: where it was flicked, and which of four ways it is held."""

import math

from wizard_duel.ui.toolkit.geometry import Point

# Between these a stick or a trigger keeps its state, so that jitter makes no extra press.
PRESSED, RELEASED = 0.6, 0.35
_AT_THE_RIM = 0.9
_CENTRE = (0.0, 0.0)


class Flick:
    """A stick's axes report one at a time, so on its way back it seems to point somewhere else."""

    def __init__(self) -> None:
        self._now = self._furthest = _CENTRE
        self._reach = 0.0

    def move(self, to: Point) -> None:
        self._now, length = to, math.hypot(*to)
        if length > max(self._reach, PRESSED):
            self._furthest = to
        self._reach = max(self._reach, length) if length > RELEASED else 0

    def take(self) -> Point | None:
        """Where the stick has pointed since this was last asked, if anywhere."""
        furthest, self._furthest = self._furthest, _CENTRE
        if math.hypot(*self._now) >= _AT_THE_RIM:
            return self._now
        return None if furthest == _CENTRE else furthest


def way_of(stick: Point, before: str) -> str:
    """`left`, `right`, `up` or `down`, or empty near the centre. It keeps to the way that it had `before`."""
    lean = {"left": -stick[0], "right": stick[0], "up": -stick[1], "down": stick[1]}
    if lean.get(before, 0) > RELEASED:
        return before
    way = max(lean, key=lean.__getitem__)
    return way if lean[way] > PRESSED else ""
