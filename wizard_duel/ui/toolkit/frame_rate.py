"""How often the window draws: as often as it can while something moves, and otherwise seldom or never."""

TICK = 1 / 60
_RESTING_FRAME = 1 / 15
_SECONDS_TO_REST = 0.4


class FrameRate:
    def __init__(self) -> None:
        self.hidden = False
        self.focused = True
        self._still_for = 0.0
        self._since_frame = 0.0

    def wake(self) -> None:
        self._still_for = 0

    def tick(self, seconds: float) -> float:
        """The time that a frame drawn now has to cover, or 0 if none is due."""
        if self.hidden:
            return 0
        self._since_frame += seconds
        resting = not self.focused or self._still_for > _SECONDS_TO_REST
        self._still_for += seconds
        if resting and self._since_frame < _RESTING_FRAME:
            return 0
        elapsed, self._since_frame = self._since_frame, 0
        return elapsed
