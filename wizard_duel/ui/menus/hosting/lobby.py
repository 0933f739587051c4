"""Shows how to join, and who has joined. The server runs for as long as this is open."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from queue import SimpleQueue

from wizard_duel.engine.levels import LEVELS, PlayerLevel
from wizard_duel.engine.specs import MAX_SIDE_SIZE
from wizard_duel.hosting.following_referee import FollowingReferee
from wizard_duel.hosting.host import HostOptions, hosting_for_window
from wizard_duel.hosting.languages import GuestLanguages
from wizard_duel.hosting.records import HOST_SEAT, Occupant
from wizard_duel.hosting.views import occupant_view, planned_odds
from wizard_duel.messages import tr
from wizard_duel.player.players import player_of
from wizard_duel.text.levels import LEVEL_NAMES
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.hosting.duel import HostedDuelScreen, host_referee
from wizard_duel.ui.menus.hosting.invitation import paint_invitation
from wizard_duel.ui.menus.roster import DESK_ROW, RosterGrid
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.setting_controls import Switch
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control, Stepper, card_buttons

_INVITATION = Box(24, 84, 520, 378)
_TABLE = Box(568, 84, 688, 378)
_OPTIONS = _TABLE.inset(28, 0).strip(22, 42)
_SEATS = _TABLE.inset(24, 0).strip(76, 228)
_ODDS = _TABLE.inset(30, 0).strip(308, 56)
_ADDRESSES = Box(_INVITATION.x + 300, _INVITATION.y + 236, 196, 38)
_LEVEL = Box(490, 652, 300, 46)
_FIRST_WIZARD = "cinder"


class HostLobby(Page):
    app: App
    scene = "library"
    panels = (_INVITATION, _TABLE)

    def __init__(self, app: App) -> None:
        """Raises `WizardDuelError` if it can't listen."""
        super().__init__(app)
        self.heading = tr("Host a duel")
        content, player, live = app.content, player_of(app.profile), app.live_content
        spellers = {key: wizard for key, wizard in content.wizards.items() if not wizard.is_monster}
        self._grid = RosterGrid.on_the_desk(spellers, live.library.mods)
        self._reports = SimpleQueue[str]()
        self._hosting = ExitStack()
        options = HostOptions(
            content, app.profile, GuestLanguages(live.named, live.folder), self._reports.put
        )
        wizard = _FIRST_WIZARD if _FIRST_WIZARD in spellers else next(iter(self._grid.wizards))
        host = Occupant("host", player.name, wizard, player.level)
        self.room, self._addresses = self._hosting.enter_context(hosting_for_window(options, host))
        self._address = self._addresses[0]
        self._referee = host_referee(app, self.room) if self.room.record.phase == "playing" else None
        """That of the duel which the host is in, until they have seen its end."""

    @property
    def backdrop(self) -> Backdrop:
        return super().backdrop._replace(desk=True)

    def on_show_view(self) -> None:
        if self._referee and self._referee.over:
            self._referee = None
        if self.room.record.phase == "over" and self._referee is None:
            self._resize(self.room.record.size)
        super().on_show_view()

    def on_leave(self) -> None:
        self._hosting.close()

    def advance(self, seconds: float) -> None:
        self._show_reports()

    def controls(self) -> Sequence[Control]:
        record = self.room.record
        guests = [(box, seat) for seat, box in self._seat_boxes().items() if self._has_guest(seat)]
        controls = card_buttons(guests, self._ask_to_remove, self._paint_seat)
        if len(self._addresses) > 1:
            choose = partial(setattr, self, "_address")
            controls.append(Stepper.over(_ADDRESSES, self._addresses, self._address, choose, tr("Network")))
        if self._referee:
            end = Button(_LEVEL, self._ask_to_end, tr("End this duel"))
            return [*controls, end, self.back_button(), Button(FORWARD, self._play, tr("Continue"), True)]
        host = record.occupants[HOST_SEAT]
        sizes, size = range(1, MAX_SIDE_SIZE + 1), tr("{count} against {count}", count=record.size)
        level = tr("Your level: {level}", level=LEVEL_NAMES[host.level]())
        return [
            Stepper.over(_OPTIONS._replace(width=210), sizes, record.size, self._resize, size),
            Switch(_OPTIONS._replace(x=_OPTIONS.right - 130, width=130), self._switch_even, record.even),
            *controls,
            *self._grid.controls(host.wizard, self._choose_wizard),
            Stepper.over(_LEVEL, LEVELS, host.level, self._choose_level, level),
            self.back_button(),
            Button(FORWARD, self._play, tr("Duel!"), primary=True, enabled=bool(guests)),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        record = self.room.record
        paint_invitation(canvas, _INVITATION, self._address, record)
        for seat, box in self._seat_boxes().items():
            if not self._has_guest(seat):
                canvas.panel(box, WELL)
                self._paint_seat(seat, canvas, box)
        if self._referee:
            canvas.heading(tr("A duel is under way"), _OPTIONS.centre, 26, width=_OPTIONS.width)
            text = tr("If you go back, hosting stops. The duel will be here when you host again.")
            canvas.centred(text, DESK_ROW.inset(200, 0), 22)
        else:
            at = (_OPTIONS.right - 142, _OPTIONS.centre[1])
            canvas.text(tr("Even the odds"), at, 20, align="right", width=260)
        notes = list(planned_odds(self.room))
        if record.size > 1 and record.phase == "waiting" and record.open_seats:
            notes = [tr("The computer will take any seat that is still empty.")]
        canvas.centred(" ".join(notes), _ODDS, 17, theme.GREEN)
        if len(notes) > 1:
            canvas.tip(_ODDS, tr("Even the odds"), "\n".join(notes))

    def _has_guest(self, seat: str) -> bool:
        occupant = self.room.record.occupants.get(seat)
        return bool(occupant and occupant.token_hash)

    def _seat_boxes(self) -> dict[str, Box]:
        record = self.room.record
        return dict(zip(record.seats, _SEATS.grid(2, record.size, 8), strict=True))

    def _paint_seat(self, seat: str, canvas: Canvas, box: Box) -> None:
        occupant = occupant_view(self.room, seat)
        if occupant is None or seat in self.room.record.open_seats:
            canvas.centred(tr("Waiting for a guest"), box.inset(12, 4), 20, theme.MUTED)
            return
        side = min(box.height - 12, 112)
        face = Box.around((box.x + 8 + side / 2, box.centre[1]), side, side)
        if wizard := self.room.content.wizards.get(occupant.wizard):
            paint_portrait(canvas, wizard.sprite, face, seat[0] == "b", lit=occupant.status != "away")
        text = Box(face.right + 10, box.centre[1] - 32, box.right - face.right - 18, 38)
        canvas.caption(occupant.name, text, 24, align="left")
        status, colour = (
            (tr("Away"), theme.ORANGE)
            if occupant.status == "away"
            else (LEVEL_NAMES[occupant.level](), theme.MUTED)
        )
        canvas.text(status, (text.x, text.bottom + 12), 17, colour, align="left", width=text.width)

    def _resize(self, size: int) -> None:
        """This also ends any duel."""
        self._referee = None
        self.room.arrange(size, self.room.record.even)

    def _switch_even(self) -> None:
        self.room.arrange(self.room.record.size, not self.room.record.even)

    def _choose_wizard(self, wizard: str) -> None:
        self.room.change(HOST_SEAT, wizard, self.room.record.occupants[HOST_SEAT].level)

    def _choose_level(self, level: PlayerLevel) -> None:
        self.room.change(HOST_SEAT, self.room.record.occupants[HOST_SEAT].wizard, level)

    def _ask_to_remove(self, seat: str) -> None:
        if guest := self.room.record.occupants.get(seat):
            answers = {tr("Free the seat"): partial(self.room.release, seat, reopen=True), tr("Cancel"): None}
            text = tr("{name} will lose this seat, and whoever joins next will have it.", name=guest.name)
            ask(self.app, tr("Free this seat?"), text, answers)

    def _ask_to_end(self) -> None:
        answers = {tr("End it"): partial(self._resize, self.room.record.size), tr("Cancel"): None}
        text = tr("Nobody wins it. Your guests keep their seats for the next one.")
        ask(self.app, tr("End this duel?"), text, answers)

    def _play(self) -> None:
        self.room.start(self.room.record.occupants[HOST_SEAT].level)
        self.app.push(self._duel_screen(self._referee or host_referee(self.app, self.room)))

    def _rematch(self, after: int) -> None:
        self.room.rematch(after)
        self.app.replace(self._duel_screen(host_referee(self.app, self.room)))

    def _duel_screen(self, referee: FollowingReferee) -> HostedDuelScreen:
        self._referee = referee
        return HostedDuelScreen(self.app, self.room, referee, self._rematch, self._show_reports)

    def _show_reports(self) -> None:
        while not self._reports.empty():
            self.app.notices.add(self._reports.get())
