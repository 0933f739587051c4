"""A file with an earlier copy beside it, which takes over when the file is damaged."""

from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from wizard_duel.messages import tr
from wizard_duel.storage.disk import locked, move, read_bytes, remove, write_atomically
from wizard_duel.storage.errors import DamagedFileError, MissingFileError, NewerFileError, StorageError
from wizard_duel.storage.formats import Format

T = TypeVar("T")


def name_for_damaged(path: Path) -> Path:
    """A free name beside `path`, under which its damaged contents are kept."""
    names = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


class BackedUpFile(Generic[T]):
    """A damaged file is set aside, never overwritten. One that is newer or unreadable raises.

    Every method but `read` is called under `locked(path)`. Notices for the player are appended to `notices`.
    """

    def __init__(self, path: Path, file_format: Format[T]) -> None:
        self.path = path
        self.earlier_path = path.with_stem(f"{path.stem}.previous")
        self.seen: bytes | None = None
        """What this object last read or wrote."""
        self._format = file_format

    def read(self, notices: list[str]) -> T | None:
        """The latest undamaged copy, if there is one."""
        try:
            return self._read_latest()
        except (MissingFileError, DamagedFileError) as error:
            first_error = error
        if not self._any_left:
            return None
        try:
            with locked(self.path):
                return self.recover(notices)
        except NewerFileError:
            raise
        except StorageError:
            # Nothing can be set aside, as in a read-only folder, but the earlier copy can still be read.
            if not self.earlier_path.exists():
                raise first_error from None
            data = self._format.read(self.earlier_path)
            notices += [first_error.notice, self._fell_back]
            return data

    def recover(self, notices: list[str]) -> T | None:
        """Sets damaged copies aside until an undamaged one is the latest, or none is left."""
        self.seen, damaged = None, False
        while self._any_left:
            if not self.path.exists():
                move(self.earlier_path, self.path)
            try:
                data = self._read_latest()
            except DamagedFileError as damage:
                notices.append(self._set_aside(damage))
                damaged = True
            else:
                notices += [self._fell_back] if damaged else []
                return data
        return None

    def replaceable(self) -> bool:
        """Whether the file is missing or damaged, or is as this object last saw it."""
        if self.seen is None:
            return not self._any_left
        try:
            if (raw := read_bytes(self.path)) == self.seen:
                return True
            self._format.decode(raw, self.path)
        except StorageError as error:
            return isinstance(error, MissingFileError | DamagedFileError)
        return False

    def write(self, data: T, notices: list[str]) -> None:
        """Replaces only what this object has seen, so that one window never undoes another's progress."""
        raw = self._format.encode(data)
        if (own := self._own_bytes(notices)) == raw:
            return
        if own:
            write_atomically(self.earlier_path, own)
        write_atomically(self.path, raw)
        self.seen = raw

    def delete(self) -> None:
        """Removes both copies, unless another window has written since."""
        if self.path.exists() and read_bytes(self.path) == self.seen:
            remove(self.earlier_path)
            remove(self.path)

    @property
    def _fell_back(self) -> str:
        return tr("The {kind} continues from the save before it.", kind=self._format.noun)

    @property
    def _any_left(self) -> bool:
        return self.path.exists() or self.earlier_path.exists()

    def _read_latest(self) -> T:
        self.seen = None
        raw = read_bytes(self.path)
        data = self._format.decode(raw, self.path)
        self.seen = raw
        return data

    def _own_bytes(self, notices: list[str]) -> bytes | None:
        """What this object last saw, or None if no usable file is there. Raises if another has written."""
        try:
            raw = read_bytes(self.path)
            if raw == self.seen:
                return raw
            self._format.decode(raw, self.path)
        except MissingFileError:
            return None
        except DamagedFileError as damage:
            notices.append(self._set_aside(damage))
            return None
        raise StorageError(tr("Another window has saved its own progress since this one did"))

    def _set_aside(self, damage: DamagedFileError) -> str:
        aside = name_for_damaged(self.path)
        move(self.path, aside)
        return tr("{error}. It was set aside as {name}.", error=damage, name=aside.name)
