"""One of the player's files, which several windows may change in turn."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from wizard_duel.messages import tr
from wizard_duel.storage.backed_up_file import BackedUpFile
from wizard_duel.storage.disk import locked
from wizard_duel.storage.errors import StorageError
from wizard_duel.storage.formats import Format

T = TypeVar("T")


class StoreResult(NamedTuple, Generic[T]):
    data: T
    notices: list[str]
    """What the player should be told, as sentences. Empty when all went well."""


class Store(Generic[T]):
    """Errors are returned as notices.

    A damaged file is set aside. One that is newer or can't be read is left untouched. Changes that
    can't be written still show in what this object returns, and are written with the next that can be.
    """

    def __init__(self, path: Path, file_format: Format[T], default: Callable[[], T]) -> None:
        self.path = path
        self._file = BackedUpFile(path, file_format)
        self._default = default
        self._on_disk = default()
        self._unwritten: list[Callable[[T], T]] = []
        self._error: StorageError | None = None

    @property
    def written(self) -> bool:
        """Whether every change so far has reached the disk."""
        return not self._unwritten

    def read(self) -> StoreResult[T]:
        """What the file holds now, or the default."""
        notices: list[str] = []
        self._error = None
        try:
            self._found(self._file.read(notices))
        except StorageError as error:
            self._error = error
            notices.append(error.notice)
        return StoreResult(self._edited(), notices)

    def change(self, edit: Callable[[T], T]) -> StoreResult[T]:
        """Reads, edits and writes under a lock. `edit` returns new data, and may be called again later."""
        self._unwritten.append(edit)
        notices: list[str] = []
        self._error = None
        try:
            with locked(self.path):
                self._found(self._file.recover(notices))
                data = self._edited()
                self._file.write(data, notices)
                self._on_disk, self._unwritten = data, []
        except StorageError as error:
            self._error = error
            notices.append(tr("{error}. Changes last until the game is closed.", error=error))
        return StoreResult(self._edited(), notices)

    def change_if_needed(self, edit: Callable[[T], T]) -> tuple[T, StoreResult[T]]:
        """As `change`, but takes no lock if the edit changes nothing. Also returns the earlier data."""
        before, notices = self.read()
        if edit(before) == before and self.written:
            return before, StoreResult(before, notices)
        read_error = self._error
        after, more = self.change(edit)
        if read_error and self._error and read_error.args == self._error.args:
            notices.pop()  # The change has reported the same error.
        return before, StoreResult(after, notices + more)

    def _found(self, data: T | None) -> None:
        self._on_disk = self._default() if data is None else data

    def _edited(self) -> T:
        return reduce(lambda data, edit: edit(data), self._unwritten, self._on_disk)
