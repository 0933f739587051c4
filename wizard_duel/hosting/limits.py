"""How much a host accepts. Each limit allows for a whole class that shares one address."""

from time import monotonic
from typing import NamedTuple

_HOUR = 3600


class Rate(NamedTuple):
    at_once: int
    per_second: float


class HostLimits(NamedTuple):
    message_bytes: int = 2048
    messages: Rate = Rate(300, 40)
    """For each connection."""
    connections: int = 800
    """Those that fetch a file count too."""
    rooms: int = 500
    new_rooms_by_address: Rate = Rate(150, 0.2)
    wrong_codes_by_connection: Rate = Rate(5, 0.1)
    wrong_codes_by_address: Rate = Rate(200, 0.5)
    """It refills faster than one connection may use it, so one pupil's typos never lock out the rest."""
    wrong_codes: Rate = Rate(600, 1)
    """For the whole host, since a guesser may have many addresses."""
    greeting_seconds: float = 10
    """How long a new connection may stay silent."""
    send_seconds: float = 20
    """How long a guest may leave a message unread."""
    idle_room_seconds: float = _HOUR
    """How long a room with nobody in it is kept, before its duel begins or after it ends."""
    idle_duel_seconds: float = 7 * 24 * _HOUR


class TokenBucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left, self._counted_at = float(rate.at_once), monotonic()

    @property
    def left(self) -> float:
        earned = (monotonic() - self._counted_at) * self._rate.per_second
        return min(self._left + earned, self._rate.at_once)

    @property
    def is_full(self) -> bool:
        return self.left == self._rate.at_once

    def take(self) -> bool:
        """Takes one, if one is left."""
        if (left := self.left) < 1:
            return False
        self._left, self._counted_at = left - 1, monotonic()
        return True
