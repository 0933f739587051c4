"""The events that have yet to be shown."""

from collections import deque
from collections.abc import Iterable, Iterator

from wizard_duel.engine.events import Event
from wizard_duel.ui.duel.board.log import DuelLog

Script = Iterator[float]
"""Changes the board, and yields the seconds to wait in between."""


class EventQueue:
    def __init__(self, log: DuelLog) -> None:
        self._log = log
        self._events: deque[Event] = deque()
        self.seconds = 0.0
        """How long the turn has been showing. Playback speeds up a long one."""

    def __bool__(self) -> bool:
        return bool(self._events)

    @property
    def upcoming(self) -> Event | None:
        return self._events[0] if self._events else None

    def add(self, events: Iterable[Event]) -> None:
        self._events.extend(events)

    def take(self) -> Event:
        event = self._events.popleft()
        self._log.note(event)
        return event

    def linger(self, seconds: float) -> Script:
        """A wait that is never sped up, for text that must be read."""
        self.seconds = -seconds
        yield seconds
