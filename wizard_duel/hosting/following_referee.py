"""The referee of the host's own window."""

from collections.abc import Sequence

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import Move
from wizard_duel.engine.snapshot import restore
from wizard_duel.hosting.records import HOST_SEAT
from wizard_duel.hosting.room import Room
from wizard_duel.referee.referee import Recorder, Referee


class FollowingReferee(Referee):
    """Repeats the room's moves in a duel of its own, so the window reads nothing that a guest is changing."""

    def __init__(self, room: Room, at_end: Sequence[Recorder] = ()) -> None:
        with room.lock:
            assert room.duel and room.record.duel
            self._room, self._followed = room, room.duel
            self._moves_played = len(room.duel.moves)
            super().__init__(Duel(restore(room.record.duel)), at_end=at_end)
        self.number = self._followed.number
        self.people = [HOST_SEAT]

    def submit(self, move: Move) -> list[Event]:
        events = super().submit(move)
        self._moves_played += 1
        self._room.play(self._followed, move)
        return events

    def poll(self, seconds: float | None = 0) -> list[Event]:
        """It never waits, since a guest may take any time."""
        if self._moves_played >= len(self._followed.moves):
            return []
        self._moves_played += 1
        return self._play_and_record(self._followed.moves[self._moves_played - 1])
