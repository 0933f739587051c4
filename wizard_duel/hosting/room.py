"""A group of people and the duels that they play, one after another."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from hashlib import sha256
from logging import getLogger
from secrets import choice, compare_digest, randbits, token_urlsafe
from threading import RLock
from time import time
from typing import Any

from wizard_duel.ai.player import choose_move
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.levels import Person, PlayerLevel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.snapshot import restore, take
from wizard_duel.engine.specs import HUMAN, Entrant, Setup
from wizard_duel.hosting.errors import GuestError
from wizard_duel.hosting.records import HOST_SEAT, MoveLog, Occupant, RoomFolder, RoomRecord
from wizard_duel.messages import tr
from wizard_duel.referee.referee import Referee
from wizard_duel.seat.seat import Seat

ARENAS = ("library", "grove", "summit", "kitchen", "press", "observatory")

Listener = Callable[[], object]
"""Is told that the room has changed. It is called on any thread, and must return at once."""


@dataclass
class GuestSeat:
    """It outlives a connection, so the word being spelled survives a reload."""

    seat: Seat
    language: str
    stamp: str = ""
    commands_done: int = 0
    """How many of the guest's commands were carried out or refused at `stamp`."""


@dataclass
class HostedDuel:
    number: int
    referee: Referee
    moves: list[Move]
    """Those played since it began or was resumed."""
    guest_seats: dict[str, GuestSeat] = field(default_factory=dict)

    @property
    def stamp(self) -> str:
        """Identifies the position. Every move changes it."""
        return f"{self.number}:{len(self.referee.events)}"


class Room:
    """Any thread may call it. `record` and `present` are replaced whole, so reading them needs no lock."""

    def __init__(
        self, record: RoomRecord, content: Content, folder: RoomFolder, ai_threads: Executor
    ) -> None:
        """Computer players choose their moves on `ai_threads`."""
        self.record = record
        self.content = content
        self.present: Mapping[str, Listener] = {}
        """The guests who are connected, by seat."""
        self.lock = RLock()
        """Hold it to use `duel`."""
        self.duel = self._hosted(Duel(restore(record.duel)), record.duels_begun) if record.duel else None
        self._folder = folder
        self._ai_threads = ai_threads
        self._log: MoveLog | None = None
        """None until this process has stored the duel whole."""
        self._is_thinking = False
        self.is_closed = False

    def seat_of(self, token: str) -> str | None:
        wanted, occupants = _hashed(token), self.record.occupants
        return next((seat for seat in occupants if compare_digest(occupants[seat].token_hash, wanted)), None)

    def admit(self, guest: Occupant, side: str = "") -> tuple[str, str]:
        """Returns the guest's seat and its secret token. A room with no host begins once it is full."""
        with self.lock:
            record = self.record
            if self.is_closed or not record.open_seats:
                raise GuestError("full", tr("That duel has no free seat."))
            seat = min(record.open_seats, key=lambda seat: seat[0] != side)
            token = f"{record.code}.{token_urlsafe(24)}"
            # Whoever takes over a seat in the middle of a duel keeps its name and wizard.
            if record.phase == "playing":
                guest = record.occupants[seat]
            else:
                self.record = replace(record, wins={})
            self._put(seat, replace(guest, token_hash=_hashed(token)))
            has_host = any(each.kind == "host" for each in record.occupants.values())
            if self.duel is None and not (has_host or self.record.open_seats):
                self._begin()
            return seat, token

    def seat_host(self, host: Occupant, port: int) -> None:
        """A host who comes back keeps the wizard that they had."""
        with self.lock:
            self._update(port=port, occupants={HOST_SEAT: host} | self.record.occupants)

    def change(self, seat: str, wizard: str, level: PlayerLevel) -> None:
        with self.lock:
            if self.record.phase == "playing":
                raise GuestError("playing", tr("That can't be changed during a duel."))
            self._put(seat, replace(self.record.occupants[seat], wizard=wizard, level=level))

    def arrange(self, size: int, even: bool) -> None:
        """Ends any duel, and goes back to choosing. Guests in seats that no longer exist lose them."""
        with self.lock:
            self.duel = None
            kept = {
                seat: each
                for seat, each in self.record.occupants.items()
                if int(seat[1]) <= size and (each.kind == "host" or each.token_hash)
            }
            self._update(size=size, even=even, occupants=kept, duel=None)

    def fill(self, level: PlayerLevel, sides: str = "ab") -> None:
        """Gives the empty seats to the computer."""
        with self.lock:
            occupants = dict(self.record.occupants)
            for seat in self.record.seats:
                if seat[0] in sides and seat not in occupants:
                    unused = set(self.content.wizards) - {each.wizard for each in occupants.values()}
                    wizard = choice(list(unused or self.content.wizards))
                    occupants[seat] = Occupant("computer", "", wizard, level)
            self._update(occupants=occupants)

    def start(self, level: PlayerLevel) -> None:
        """Begins the first duel, with the computer at `level` in the empty seats."""
        with self.lock:
            if self.duel is None:
                self.fill(level)
                self._begin()

    def rematch(self, after: int) -> None:
        """Begins the duel that follows number `after`, unless someone else already has."""
        with self.lock:
            if self.record.phase == "over" and self.record.duels_begun == after:
                self._begin()

    def release(self, seat: str, *, reopen: bool = False) -> None:
        """Takes a seat from its guest. In a duel the computer plays on, or with `reopen` the next guest."""
        with self.lock:
            guest = self.record.occupants.get(seat)
            if guest and self.duel:
                self._put(seat, replace(guest, kind="guest" if reopen else "left", token_hash=""))
            elif guest:
                self._put(seat, None)

    def connect(self, seat: str, listener: Listener) -> None:
        """Replaces any earlier connection to the seat."""
        with self.lock:
            earlier, self.present = self.present.get(seat), {**self.present, seat: listener}
            if earlier:
                earlier()
            self._announce()

    def disconnect(self, listener: Listener) -> None:
        with self.lock:
            self.present = {seat: each for seat, each in self.present.items() if each != listener}
            self._update()

    def play(self, duel: HostedDuel, move: Move) -> None:
        """Plays a person's move, unless `duel` is no longer the room's."""
        with self.lock:
            if duel is self.duel:
                duel.referee.submit(move)

    def resume(self) -> None:
        """Starts the computer's move, if it is its turn."""
        with self.lock:
            self._announce()

    def close(self, *, delete: bool = False) -> None:
        """Nothing is stored after this."""
        with self.lock:
            if delete:
                self._folder.delete(self.record.code)
            elif self.present or (self._log and self._log.moves):
                self._update()
            self.is_closed = True
            self._announce()

    def setup_for(self, occupants: Mapping[str, Occupant]) -> Setup:
        a, b = (
            [self._entrant(occupants[seat]) for seat in sorted(occupants) if seat[0] == side] for side in "ab"
        )
        setup = self.content.setup(a, b)
        return self.content.evened(setup) if self.record.even and self.content.can_even(setup) else setup

    def _begin(self) -> None:
        record, number = self.record, self.record.duels_begun + 1
        occupants = {
            seat: replace(each, kind="computer", name="") if each.kind == "left" else each
            for seat, each in record.occupants.items()
        }
        # A short seed could be worked out from the tiles on the table.
        duel = Duel.start(self.setup_for(occupants), randbits(63), "a" if number % 2 else "b")
        self.duel = self._hosted(duel, number)
        self._update(occupants=occupants, duels_begun=number, arena=choice(ARENAS), duel=take(duel.state))

    def _entrant(self, occupant: Occupant) -> Entrant:
        if occupant.wizard not in self.content.wizards:  # Its mod went while the room was stored.
            occupant = replace(occupant, wizard=next(iter(self.content.wizards)))
        if occupant.kind == "computer":
            return self.content.entrant(occupant.wizard, occupant.level)
        person = Person(occupant.name, occupant.level, self.record.family_words)
        return replace(self.content.entrant(occupant.wizard, HUMAN), person=person)

    def _hosted(self, duel: Duel, number: int) -> HostedDuel:
        moves: list[Move] = []

        def play(move: Move) -> list[Event]:
            with self.lock:
                events = duel.play(move)
                if self.duel and self.duel.moves is moves:
                    self._store_move(duel, move)
                moves.append(move)
                return events

        return HostedDuel(number, Referee(duel, play=play), moves)

    def _store_move(self, duel: Duel, move: Move) -> None:
        if duel.over or self._log is None or self.is_closed:
            wins = self.record.wins
            won = {duel.winner: wins.get(duel.winner, 0) + 1} if duel.winner else {}
            self._update(duel=take(duel.state), wins=wins | won)
            return
        self._log = replace(self._log, moves=(*self._log.moves, move))
        self._folder.write_moves(self.record.code, self._log)
        self.record = replace(self.record, duel=take(duel.state))
        self._announce()

    def _put(self, seat: str, occupant: Occupant | None) -> None:
        others = {key: each for key, each in self.record.occupants.items() if key != seat}
        self._update(occupants=others | {seat: occupant} if occupant else others)

    def _update(self, **changes: Any) -> None:
        """The file is written before anyone is told, so nobody sees a move that a kill could lose."""
        record = replace(self.record, last_seen=time(), **changes)
        is_stored = not self.is_closed and self._folder.write(record)
        self._log = (
            MoveLog(record.duels_begun, len(record.duel.events), ()) if is_stored and record.duel else None
        )
        self.record = record
        self._announce()

    def _announce(self) -> None:
        for listener in self.present.values():
            listener()
        if self.duel and not (self._is_thinking or self.is_closed) and self._computer_is_to_move():
            self._is_thinking = True
            self._ai_threads.submit(self._think, self.duel)

    def _computer_is_to_move(self) -> bool:
        stored = self.record.duel
        if stored is None or stored.over:
            return False
        return self.record.occupants[stored.order[stored.position]].kind in ("computer", "left")

    def _think(self, duel: HostedDuel) -> None:
        """Chooses and plays the computer's move. Choosing needs no lock, since nobody else can move."""
        try:
            if duel.referee.awaits_person:
                copy = duel.referee.copy_of_duel()
                level = self.record.occupants[copy.actor.seat].level
                self.play(duel, choose_move(copy, self.content.ai[level]))
            else:
                duel.referee.poll(None)
        except Exception:
            # The executor would hide it. The next change to the room tries again.
            getLogger(__name__).exception("A computer player failed in a hosted duel")
            self._is_thinking = False
            return
        with self.lock:
            self._is_thinking = False
            self._announce()


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
