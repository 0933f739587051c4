"""Keeps a click, key or button that was meant for one view from acting in the next."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wizard_duel.ui.toolkit.geometry import Point

# The slowest double-click that Windows and macOS count as one, unless they are told otherwise.
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_PRESS_SECONDS = 0.35
_SAME_SPOT = 24


class InputAction(NamedTuple):
    kind: str
    """Actions of one kind are repeats of each other."""
    at: Point | None = None

    def repeats(self, other: "InputAction") -> bool:
        moved = self.at is not None and other.at is not None and math.dist(self.at, other.at) > _SAME_SPOT
        return self.kind == other.kind and not moved


class RepeatGuard:
    """A new view briefly ignores repeats of what opened it, or everything if it came by itself."""

    def __init__(self) -> None:
        self._acting: InputAction | None = None
        self._cause: InputAction | None = None
        self._quiet = math.inf
        self._shown = True

    def arm(self) -> None:
        self._cause, self._quiet, self._shown = self._acting, 0, False

    def disarm(self) -> None:
        self._quiet = math.inf

    def advance(self, seconds: float) -> None:
        # The first frame's time went on building the view, and a second click may be queued behind it.
        self._quiet += seconds * self._shown
        self._shown = True

    def blocks(self, act: InputAction) -> bool:
        if self._quiet >= (_DOUBLE_CLICK_SECONDS if act.at else _DOUBLE_PRESS_SECONDS):
            return False
        if self._cause is not None and not act.repeats(self._cause):
            return False
        # A key that is pressed again and again to skip an animation must pause before it counts here.
        self._quiet = 0
        return True

    @contextmanager
    def during(self, act: InputAction) -> Iterator[None]:
        self._acting = act
        try:
            yield
        finally:
            self._acting = None
