"""Versioned JSON files, written aside and then moved, so that a crash never leaves half of one."""

import json
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from wizard_duel.errors import WizardDuelError

MAX_BYTES = 20_000_000
LOCK_SECONDS = 2.0
_PARTIAL = ".partial"

T = TypeVar("T")


class StorageError(WizardDuelError):
    """A file could not be read or written."""


class MissingFileError(StorageError):
    """There is no such file."""


class DamagedFileError(StorageError):
    """The file is cut off, garbled, or not of this kind at all."""


class NewerFileError(StorageError):
    """A later release wrote the file. It must be left as it is."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of stored file: `{"kind": ..., "format": ..., "data": ...}`."""

    name: str
    version: int
    data_type: type[T]
    sealed: bool = False
    """Adds a checksum, for data whose parts must agree: any change to a value then counts as damage."""

    def read(self, path: Path) -> T:
        return self.decode(read_bytes(path), path)

    def write(self, path: Path, data: T) -> None:
        write_atomically(path, self.encode(data))

    def encode(self, data: T) -> bytes:
        plain = self._adapter.dump_python(data, mode="json")
        seal = {"checksum": _checksum(plain)} if self.sealed else {}
        raw = _compact({"kind": self._kind, "format": self.version, **seal, "data": plain})
        if len(raw) > MAX_BYTES:
            raise StorageError(f"The {self.name} is over {MAX_BYTES // 1_000_000} MB, too big to store")
        return raw

    def decode(self, raw: bytes, path: Path) -> T:
        """`path` is for the messages."""
        if len(raw) > MAX_BYTES:
            raise DamagedFileError(
                f"{path}: is over {MAX_BYTES // 1_000_000} MB, too big for a {self.name} file"
            )
        try:
            stored = json.loads(raw)
        except (ValueError, RecursionError):
            raise DamagedFileError(f"{path}: is cut off, damaged, or not a {self.name} file") from None
        if not isinstance(stored, dict) or stored.get("kind") != self._kind:
            raise DamagedFileError(f"{path}: is not a Wizard Duel {self.name} file")
        version = stored.get("format")
        if not isinstance(version, int) or version < 1:
            raise DamagedFileError(f"{path}: is damaged: it has no format number")
        if version > self.version:
            raise NewerFileError(
                f"{path}: was written by a newer Wizard Duel (format {version}); update to open it"
            )
        try:
            data = self._adapter.validate_python(stored.get("data"))
        except ValidationError as error:
            problem = error.errors()[0]
            where = ascii(".".join(map(str, problem["loc"])))
            raise DamagedFileError(f"{path}: is damaged at {where}: {ascii(problem['msg'])[1:-1]}") from None
        if self.sealed and stored.get("checksum") != _checksum(stored["data"]):
            raise DamagedFileError(f"{path}: is damaged: it no longer matches its checksum")
        return data

    @property
    def _kind(self) -> str:
        return f"wizard-duel {self.name}"

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.data_type)


class Stored(NamedTuple, Generic[T]):
    data: T
    notices: list[str]
    """What the player should be told, as sentences. Empty when all went well."""


class Store(Generic[T]):
    """One of the player's files, which several windows may share. Trouble comes back as notices.

    A damaged file is set aside. One that is newer or can't be read is left untouched. Changes that
    can't be written still show in what this object returns, and are written with the next that can be.
    """

    def __init__(self, path: Path, file_format: Format[T], default: Callable[[], T]) -> None:
        self.path = path
        self._format = file_format
        self._default = default
        self._on_disk = default()
        self._unwritten: list[Callable[[T], T]] = []

    @property
    def written(self) -> bool:
        """Whether every change so far has reached the disk."""
        return not self._unwritten

    def read(self) -> Stored[T]:
        """What the file holds now, or the default."""
        notices: list[str] = []
        try:
            try:
                self._refresh()
            except DamagedFileError:
                with locked(self.path):
                    notices += self._refresh_or_set_aside()
        except StorageError as error:
            notices.append(f"{error}.")
        return Stored(self._edited(), notices)

    def change(self, edit: Callable[[T], T]) -> Stored[T]:
        """Reads, edits and writes under a lock. `edit` returns new data, and may be called again later."""
        self._unwritten.append(edit)
        notices: list[str] = []
        try:
            with locked(self.path):
                notices += self._refresh_or_set_aside()
                data = self._edited()
                self._format.write(self.path, data)
                self._on_disk, self._unwritten = data, []
        except StorageError as error:
            notices.append(f"{error}. Changes last until the game is closed.")
        return Stored(self._edited(), notices)

    def _edited(self) -> T:
        return reduce(lambda data, edit: edit(data), self._unwritten, self._on_disk)

    def _refresh(self) -> None:
        try:
            self._on_disk = self._format.read(self.path)
        except MissingFileError:
            self._on_disk = self._default()

    def _refresh_or_set_aside(self) -> list[str]:
        try:
            self._refresh()
        except DamagedFileError as damage:
            notice = set_aside(self.path, damage)
            self._on_disk = self._default()
            return [notice]
        return []


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other windows from changing `path`. The system frees the lock if its holder dies."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=LOCK_SECONDS):
            # The stem also covers files written under the same lock, such as the save before this one.
            for left_by_a_crash in path.parent.glob(f".{path.stem}.*{_PARTIAL}"):
                left_by_a_crash.unlink()
            yield
    except Timeout:
        raise StorageError(f"{path}: can't be written: another window is holding it") from None
    except OSError as error:
        raise StorageError(f"{path}: can't be written: {error.strerror}") from None


def set_aside(path: Path, damage: DamagedFileError) -> str:
    """Gives a damaged file a name that nothing has, and returns the notice. Call it under `locked`."""
    names = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    aside = path.rename(next(name for name in names if not name.exists()))
    return f"{damage}. It was set aside as {aside.name}."


def read_bytes(path: Path) -> bytes:
    """Reads just far enough to tell that a file is too big."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        kind = MissingFileError if isinstance(error, FileNotFoundError) else StorageError
        raise kind(f"{path}: can't be read: {error.strerror}") from None


def write_atomically(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, aside = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=_PARTIAL)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            Path(aside).replace(path)
        finally:
            Path(aside).unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path}: can't be written: {error.strerror}") from None


def _compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _checksum(value: object) -> int:
    return zlib.crc32(_compact(value))
