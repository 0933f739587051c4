"""The host's own seat at a hosted duel."""

from collections.abc import Callable
from functools import partial

from wizard_duel.content.mod_changes import in_duel
from wizard_duel.hosting.following_referee import FollowingReferee
from wizard_duel.hosting.records import HOST_SEAT
from wizard_duel.hosting.room import Room
from wizard_duel.hosting.views import occupant_view
from wizard_duel.messages import tr
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.result import ResultScreen
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import PANEL

_ABSENCES = Box.around((640, 96), 400, 56)


class HostedDuelScreen(DuelScreen):
    def __init__(self, app: App, room: Room, show_reports: Callable[[], None]) -> None:
        """`show_reports` turns the host's errors with files into notices."""
        assert room.duel
        self._room = room
        self._show_reports = show_reports
        arena, changes = room.record.arena, in_duel(room.duel.referee.setup)
        record = partial(app.grimoire.record_duel, mod_changes=changes, seats=[HOST_SEAT])
        referee = FollowingReferee(room, at_end=[record, replay_keeper(app.profile, arena)])
        self._number = referee.number
        super().__init__(app, referee, arena, self._show_result, leaving=tr("Show the code"))

    def advance(self, seconds: float) -> None:
        self._show_reports()
        super().advance(seconds)

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        occupants = (occupant_view(self._room, seat) for seat in self._room.record.seats)
        if notes := [each.note for each in occupants if each and each.note]:
            canvas.panel(_ABSENCES, PANEL)
            canvas.paragraph(
                " ".join(notes), _ABSENCES.inset(10, 4), 18, theme.ORANGE, align="centre", middle=True
            )

    def _show_result(self) -> None:
        buttons = {tr("Rematch"): self._rematch, tr("Leave"): self.app.pop}
        wins = self._room.record.wins
        score = tr("You have won {won} and lost {lost}.", won=wins.get("a", 0), lost=wins.get("b", 0))
        self.app.replace(
            ResultScreen(self.app, self.seat.summary(), self.arena, [score, *self.referee.news], buttons)
        )

    def _rematch(self) -> None:
        self._room.rematch(self._number)
        self.app.replace(HostedDuelScreen(self.app, self._room, self._show_reports))
