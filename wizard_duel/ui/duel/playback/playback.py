"""Plays events back on the board, one after another.

Each event is a script: a generator that changes the board and yields the seconds to wait. Skipping runs
the same scripts without the waits, so the board ends up the same either way.
"""

from collections.abc import Iterable

from wizard_duel.engine import events as ev
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.playback.event_queue import EventQueue, Script
from wizard_duel.ui.duel.playback.event_scripts import EventScripts
from wizard_duel.ui.duel.playback.visual_effects import VisualEffects

# A computer player's turn in which much happens speeds up from here on, to end within three seconds.
_NORMAL_SPEED_SECONDS = 1.7
_SPEED_GAIN_PER_SECOND = 7


class Playback:
    def __init__(self, board: Board, effects: VisualEffects) -> None:
        self._board = board
        self._effects = effects
        self._queue = EventQueue(board.log)
        self._scripts = EventScripts(board, effects, self._queue)
        self._script: Script | None = self._scripts.open()
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._script or self._queue)

    def add(self, events: Iterable[ev.Event]) -> None:
        self._queue.add(events)

    def advance(self, seconds: float) -> None:
        """Advances the scripts, the board and the effects by the same time."""
        if self.busy and self._board.actor not in self._board.people:
            self._queue.seconds += seconds
            seconds *= 1 + _SPEED_GAIN_PER_SECOND * max(self._queue.seconds - _NORMAL_SPEED_SECONDS, 0)
        self._board.advance(seconds)
        self._effects.advance(seconds)
        self._wait -= seconds
        while self._wait <= 0 and self.busy:
            self._wait += self._step()
        self._wait = max(self._wait, 0)

    def skip(self) -> None:
        self._effects.particles.muted = True
        while self.busy:
            self._step()
        self._effects.particles.muted = False
        self._board.flying, self._board.count, self._wait = [], None, 0

    def _step(self) -> float:
        if self._script is None:
            self._script = self._scripts.play(self._queue.take())
        wait = next(self._script, None)
        if wait is None:
            self._script = None
        return wait or 0
