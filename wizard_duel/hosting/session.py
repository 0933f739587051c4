"""Answers one guest's requests, and works out what to send. It uses no socket."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import assert_never

import segno
from pydantic import ValidationError

from wizard_duel.errors import WizardDuelError
from wizard_duel.hosting import protocol as wire
from wizard_duel.hosting import views
from wizard_duel.hosting.directory import RoomDirectory
from wizard_duel.hosting.errors import GuestError
from wizard_duel.hosting.guest_names import guest_name
from wizard_duel.hosting.languages import GuestLanguages
from wizard_duel.hosting.limits import TokenBucket
from wizard_duel.hosting.public_files import PublicFiles
from wizard_duel.hosting.records import Occupant, RoomRecord
from wizard_duel.hosting.room import GuestSeat, HostedDuel, Listener, Room
from wizard_duel.messages import tr, translating
from wizard_duel.seat.seat import Seat
from wizard_duel.translations import best_language


def invitation_link(page_address: str, record: RoomRecord) -> str:
    """A browser sends nothing after the `#`, so the key stays out of a proxy's logs."""
    return f"{page_address}#{record.code}.{record.key}"


@dataclass
class _GuestPlace:
    """A guest's place, and how much of it the guest has been sent."""

    room: Room
    seat: str
    token: str
    sent_room: wire.RoomMessage | None = None
    sent_duel: HostedDuel | None = None
    sent_events: int = 0
    sent_view: tuple[str, int] | None = None


class GuestSession:
    """Call it from one thread at a time. It may wait for a room or for the disk."""

    def __init__(
        self,
        directory: RoomDirectory,
        files: PublicFiles,
        languages: GuestLanguages,
        wake: Listener,
        *,
        address: str,
        page_address: str,
        can_create: bool,
    ) -> None:
        """`wake` is called when `respond` has news. `address` is the guest's own."""
        self._directory = directory
        self._files = files
        self._languages = languages
        self._on_news = wake
        self._is_answering = False
        self._address = address
        self._page_address = page_address
        self._can_create = can_create
        self._code_tries = TokenBucket(directory.limits.wrong_codes_by_connection)
        self._language = best_language((), languages.names)
        self._place: _GuestPlace | None = None

    def respond(self, requests: Sequence[str | bytes]) -> list[bytes]:
        """The answers, and then all that has changed. Several letters typed at once cost one preview."""
        self._is_answering = True
        messages = [message for request in requests for message in self._answer(request)]
        self._is_answering = False
        if place := self._place:
            with self._in_own_language(), place.room.lock:
                messages += self._languages.content_in(self._language, list(self._news(place)))
        return [wire.MESSAGE_JSON.dump_json(message) for message in messages]

    def close(self) -> None:
        if place := self._place:
            self._place = None
            place.room.disconnect(self._wake)

    def _wake(self) -> None:
        """Does nothing during `respond`, which sends all changes when it ends."""
        if not self._is_answering:
            self._on_news()

    def _in_own_language(self) -> AbstractContextManager[None]:
        return translating(self._languages.translations(self._language))

    def _answer(self, raw: str | bytes) -> list[wire.HostMessage]:
        try:
            request = wire.REQUEST_JSON.validate_json(raw)
        except ValidationError:
            with self._in_own_language():
                return [
                    wire.RefusedMessage("", "malformed", tr("The host can't read that. Reload the page."))
                ]
        if isinstance(request, wire.HelloRequest):
            self._language = best_language(request.languages, self._languages.names)
        answers: list[wire.HostMessage] = []
        with self._in_own_language():
            try:
                for answer in self._handle(request):
                    answers.append(self._languages.content_in(self._language, answer))
            except WizardDuelError as error:
                reason = error.reason if isinstance(error, GuestError) else "content"
                answers.append(wire.RefusedMessage(request.kind, reason, str(error)))
        return answers

    def _handle(self, request: wire.GuestRequest) -> Iterator[wire.HostMessage]:
        directory = self._directory
        match request:
            case wire.PingRequest():
                yield wire.PongMessage()
            case wire.HelloRequest():
                yield views.welcome_message(
                    directory.content, self._files, self._language, self._languages.names, self._can_create
                )
                if token := request.token or (self._place and self._place.token):
                    yield self._sit(*directory.by_token(token), token)
            case wire.CreateRequest():
                yield self._create(request)
            case wire.JoinRequest():
                guest = self._newcomer(request.guest)
                room = directory.by_code(request.code, self._address, self._code_tries)
                yield self._sit(room, *room.admit(guest, request.side))
            case _:
                if (place := self._place) is None:
                    raise GuestError("no_seat", tr("You have no seat at a duel."))
                with place.room.lock:
                    answers = [] if self._lost_seat(place) else self._handle_seated(place, request)
                yield from answers

    def _handle_seated(self, place: _GuestPlace, request: wire.SeatedRequest) -> list[wire.HostMessage]:
        room, seat = place.room, place.seat
        match request:
            case wire.CommandRequest():
                return self._command(place, request)
            case wire.ChangeRequest():
                room.change(seat, self._known_wizard(request.wizard), request.level)
            case wire.StartRequest():
                if not views.room_message(room, seat).can_start:
                    raise GuestError("not_yours", tr("Only the first player can start the duel."))
                room.start(request.computer)
            case wire.RematchRequest():
                room.rematch(request.after)
            case wire.LeaveRequest():
                self.close()
                if any(
                    each.kind in ("host", "guest") for at, each in room.record.occupants.items() if at != seat
                ):
                    room.release(seat)
                else:
                    self._directory.remove(room)
                return [wire.UnseatedMessage("left", "")]
            case _:
                assert_never(request)
        return []

    def _create(self, request: wire.CreateRequest) -> wire.SeatedMessage:
        if not self._can_create:
            raise GuestError("join_only", tr("Join with the code that the host's window shows."))
        guest = self._newcomer(request.guest)
        even = request.computer is None if request.even is None else request.even
        room = self._directory.create(request.size, even, self._address)
        if request.computer:
            room.fill(request.computer, sides="b")
        return self._sit(room, *room.admit(guest))

    def _newcomer(self, choices: wire.GuestChoices) -> Occupant:
        if self._place:
            raise GuestError("seated", tr("Leave your duel first."))
        return Occupant("guest", guest_name(choices.name), self._known_wizard(choices.wizard), choices.level)

    def _known_wizard(self, key: str) -> str:
        wizard = self._directory.content.wizards.get(key)
        if wizard is None or wizard.is_monster:
            raise GuestError("wizard", tr("This host has no such wizard."))
        return key

    def _sit(self, room: Room, seat: str, token: str) -> wire.SeatedMessage:
        self.close()
        self._place = _GuestPlace(room, seat, token)
        room.connect(seat, self._wake)
        link = invitation_link(self._page_address, room.record)
        qr = segno.make_qr(link, mask=0).svg_data_uri(light="#fff") if room.record.open_seats else ""
        return wire.SeatedMessage(seat, token, room.record.code, link, qr)

    def _command(self, place: _GuestPlace, request: wire.CommandRequest) -> list[wire.HostMessage]:
        if (duel := place.room.duel) is None:
            return []
        guest = self._guest_seat(duel, place.seat)
        if (request.stamp, request.number) != (guest.stamp, guest.commands_done + 1):
            return []
        guest.commands_done += 1
        refusal = guest.seat.do(request.command).refusal
        return [wire.RefusedMessage(request.kind, refusal.reason, refusal.text)] if refusal else []

    def _guest_seat(self, duel: HostedDuel, seat: str) -> GuestSeat:
        guest = duel.guest_seats.get(seat)
        if guest is None or guest.language != self._language:
            guest = duel.guest_seats[seat] = GuestSeat(Seat(duel.referee, [seat]), self._language)
        if guest.stamp != (stamp := duel.stamp):
            guest.stamp, guest.commands_done = stamp, 0
        return guest

    def _lost_seat(self, place: _GuestPlace) -> wire.UnseatedMessage | None:
        room = place.room
        if room.seat_of(place.token) != place.seat:
            return wire.UnseatedMessage("removed", tr("The host has taken your seat back."))
        if room.present.get(place.seat) != self._wake:
            return wire.UnseatedMessage("replaced", tr("Your duel is open in another tab."))
        return None

    def _news(self, place: _GuestPlace) -> Iterator[wire.HostMessage]:
        if lost := self._lost_seat(place):
            self.close()
            yield lost
            return
        room, is_first = place.room, place.sent_room is None
        if place.sent_duel and place.sent_duel is not room.duel:
            yield from self._view(place, place.sent_duel)  # A quick rematch must not hide the end.
        if (message := views.room_message(room, place.seat)) != place.sent_room:
            place.sent_room = message
            yield message
        if room.duel and room.duel is not place.sent_duel:
            referee = room.duel.referee
            past = referee.events if is_first and not referee.just_begun else ()
            place.sent_events, place.sent_view = len(past), None
            yield views.duel_message(room.duel, room.record.arena, self._files, past)
        place.sent_duel = room.duel
        if room.duel:
            yield from self._view(place, room.duel)

    def _view(self, place: _GuestPlace, duel: HostedDuel) -> Iterator[wire.ViewMessage]:
        guest = self._guest_seat(duel, place.seat)
        if (progress := (guest.stamp, guest.commands_done)) != place.sent_view:
            events = duel.referee.events[place.sent_events :]
            yield views.view_message(duel, guest, events, with_table=bool(events) or not place.sent_view)
            place.sent_events, place.sent_view = place.sent_events + len(events), progress
