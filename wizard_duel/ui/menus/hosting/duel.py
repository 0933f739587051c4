"""The host's own seat at a hosted duel."""

from collections.abc import Callable
from functools import partial

from wizard_duel.content.mod_changes import changes_in_duel
from wizard_duel.hosting.following_referee import FollowingReferee
from wizard_duel.hosting.records import HOST_SEAT
from wizard_duel.hosting.room import Room
from wizard_duel.hosting.views import occupant_view
from wizard_duel.messages import tr
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.result import ResultScreen
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas


def host_referee(app: App, room: Room) -> FollowingReferee:
    """Only the host's own words go in the grimoire."""
    assert room.duel
    changes = changes_in_duel(room.duel.referee.setup)
    record = partial(app.grimoire.record_duel, mod_changes=changes, seats=[HOST_SEAT])
    return FollowingReferee(room, at_end=[record, replay_keeper(app.profile, room.record.arena)])


class HostedDuelScreen(DuelScreen):
    def __init__(
        self,
        app: App,
        room: Room,
        referee: FollowingReferee,
        rematch: Callable[[int], None],
        show_reports: Callable[[], None],
    ) -> None:
        """`rematch` is given this duel's number. `show_reports` turns errors with files into notices."""
        self._room = room
        self._rematch: Callable[[], object] = partial(rematch, referee.number)
        self._show_reports = show_reports
        self._absences: list[str] = []
        super().__init__(app, referee, room.record.arena, self._show_result, leaving=tr("Show the code"))

    def advance(self, seconds: float) -> None:
        self._show_reports()
        occupants = (occupant_view(self._room, seat) for seat in self._room.record.seats)
        before, self._absences = self._absences, [each.note for each in occupants if each and each.note]
        if self.turn:  # Otherwise they show on the spell line.
            self.app.notices.add(*(note for note in self._absences if note not in before))
        super().advance(seconds)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._absences and not (self.turn or self.playback.busy):
            canvas.centred(" ".join(self._absences), layout.SPELL_LINE.inset(10, 4), 20, theme.ORANGE)

    def _show_result(self) -> None:
        buttons = {tr("Rematch"): self._rematch, tr("Leave"): self.app.pop}
        wins = self._room.record.wins
        score = tr("You have won {won} and lost {lost}.", won=wins.get("a", 0), lost=wins.get("b", 0))
        self.app.replace(
            ResultScreen(self.app, self.seat.summary(), self.arena, [score, *self.referee.news], buttons)
        )
