"""What a host stores of each room, so that its duels go on after it is killed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.levels import PlayerLevel
from wizard_duel.engine.snapshot import Snapshot
from wizard_duel.engine.specs import MAX_SIDE_SIZE
from wizard_duel.messages import current_translations, tr, translating
from wizard_duel.referee.players import fault_in_saved_seats
from wizard_duel.storage import Format, StorageError, remove

CODE_LETTERS = "BCDFGHJKLMNPQRSTVXZ"
"""With no vowels, a code spells no word, and has nothing like 0 or 1. W would look like VV."""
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


def _fault_in(record: RoomRecord) -> str | None:
    return fault_in_saved_seats(record.duel.setup) if record.duel else None


HOSTED_DUEL = Format("hosted duel", 1, RoomRecord, sealed_since=1, fault_in=_fault_in)


class RoomFolder:
    """One file for each room. They hold seeds and keys, so only their owner may read them."""

    def __init__(self, path: Path, mods: Path | None, report: Callable[[str], object]) -> None:
        """`report` is told of each file that can't be read or written. Play goes on without it."""
        self.path = path
        self._format = HOSTED_DUEL.with_mods_in(mods)
        self._report = report
        self._unwritable: set[str] = set()
        self._translations = current_translations()

    def read(self) -> Iterator[RoomRecord]:
        for path in sorted(self.path.glob("room-*.json")):
            try:
                yield self._format.read(path)
            except StorageError as error:
                self._report(tr("A hosted duel was not resumed: {reason}", reason=error))

    def write(self, record: RoomRecord) -> None:
        with translating(self._translations):  # The host reads any error, not the guest who moved.
            self._write(record)

    def _write(self, record: RoomRecord) -> None:
        try:
            self._format.write(self._file(record.code), record)
        except StorageError as error:
            if record.code not in self._unwritable:
                self._report(tr("A hosted duel was not saved: {reason}", reason=error))
            self._unwritable.add(record.code)
        else:
            self._unwritable.discard(record.code)

    def delete(self, code: str) -> None:
        with suppress(OSError):
            remove(self._file(code))

    def _file(self, code: str) -> Path:
        return self.path / f"room-{code}.json"
