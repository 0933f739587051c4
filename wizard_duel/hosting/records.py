"""What a host stores of each room, so that its duels go on after it is killed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.levels import PlayerLevel
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.snapshot import Snapshot, restore, take
from wizard_duel.engine.specs import MAX_SIDE_SIZE
from wizard_duel.messages import current_translations, tr, translating
from wizard_duel.referee.computer_players import fault_in_saved_seats
from wizard_duel.storage import Format, StorageError, remove

T = TypeVar("T")

CODE_LETTERS = "BCDFGHJKLMNPQRSTVXZ"
"""With no vowels, a code spells no word, and has no letter that looks like 0 or 1. W would look like VV."""
CODE_LENGTH = 6
HOST_SEAT = "a1"
SideSize = Annotated[int, Field(ge=1, le=MAX_SIDE_SIZE)]


@dataclass(frozen=True)
class Occupant:
    kind: Literal["host", "guest", "computer", "left"]
    """The computer plays on for a guest who has `left`."""
    name: str
    wizard: str
    level: PlayerLevel
    token_hash: str = ""
    """A guest's seat without one goes to whoever joins next."""


@dataclass(frozen=True)
class RoomRecord:
    code: Annotated[str, Field(pattern=f"^[{CODE_LETTERS}]{{{CODE_LENGTH}}}$")]
    key: str
    """The secret in the room's link, which is too long to guess."""
    size: SideSize
    even: bool
    occupants: dict[str, Occupant]
    last_seen: float
    """When anyone was last in the room, in seconds since 1970."""
    family_words: bool = False
    port: Annotated[int, Field(ge=0, le=65535)] = 0
    """Where a window last listened for it."""
    duels_begun: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    arena: str = "library"
    duel: Snapshot | None = None

    @property
    def seats(self) -> list[str]:
        """In the order in which they fill."""
        return [f"{side}{number}" for number in range(1, self.size + 1) for side in "ab"]

    @property
    def open_seats(self) -> list[str]:
        taken = {seat for seat, each in self.occupants.items() if each.kind != "guest" or each.token_hash}
        return [seat for seat in self.seats if seat not in taken]

    @property
    def phase(self) -> Literal["waiting", "playing", "over"]:
        return "waiting" if self.duel is None else "over" if self.duel.over else "playing"


@dataclass(frozen=True)
class MoveLog:
    """The moves since a room was last stored whole, which takes too long to do after each one."""

    duel_number: int
    events_before: int
    moves: tuple[Move, ...]


def _fault_in(record: RoomRecord) -> str | None:
    return fault_in_saved_seats(record.duel.setup) if record.duel else None


HOSTED_DUEL = Format("hosted duel", 1, RoomRecord, checksum_since=1, fault_in=_fault_in)
HOSTED_MOVES = Format("hosted moves", 1, MoveLog, checksum_since=1)


class RoomFolder:
    """Two files for each room. They hold seeds and keys, so only their owner may read them."""

    def __init__(self, path: Path, mods: Path | None, report: Callable[[str], object]) -> None:
        """`report` is told of each file that can't be read or written. Play goes on without it."""
        self.path = path
        self._format = HOSTED_DUEL.with_mods_in(mods)
        self._report = report
        self._unwritable: set[str] = set()
        self._translations = current_translations()

    def read(self) -> Iterator[RoomRecord]:
        """Each room as it was after its last move."""
        for path in sorted(self.path.glob("room-*.json")):
            try:
                yield self._with_logged_moves(self._format.read(path))
            except StorageError as error:
                self._report(tr("A hosted duel was not resumed: {reason}", reason=error))

    def write(self, record: RoomRecord) -> bool:
        return self._write(self._format, "room", record.code, record)

    def write_moves(self, code: str, log: MoveLog) -> None:
        self._write(HOSTED_MOVES, "moves", code, log)

    def delete(self, code: str) -> None:
        for kind in ("room", "moves"):
            with suppress(OSError):
                remove(self._file(kind, code))

    def _with_logged_moves(self, record: RoomRecord) -> RoomRecord:
        if record.duel is None or not (path := self._file("moves", record.code)).exists():
            return record
        duel = Duel(restore(record.duel))
        try:
            log = HOSTED_MOVES.read(path)
            if (log.duel_number, log.events_before) == (record.duels_begun, len(duel.events)):
                for move in log.moves:
                    duel.play(move)
        except (StorageError, IllegalMoveError) as error:
            self._report(tr("A hosted duel resumes without its last moves: {reason}", reason=error))
        return replace(record, duel=take(duel.state))

    def _write(self, file_format: Format[T], kind: str, code: str, data: T) -> bool:
        with translating(self._translations):  # The host reads any error, not the guest who moved.
            try:
                file_format.write(self._file(kind, code), data)
            except StorageError as error:
                if code not in self._unwritable:
                    self._report(tr("A hosted duel was not saved: {reason}", reason=error))
                self._unwritable.add(code)
                return False
        self._unwritable.discard(code)
        return True

    def _file(self, kind: str, code: str) -> Path:
        return self.path / f"{kind}-{code}.json"
