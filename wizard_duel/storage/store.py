"""One of the player's files, which several windows may change in turn."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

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
    """Trouble comes back as notices.

    A damaged file is set aside. One that is newer or can't be read is left untouched. Changes that
    can't be written still show in what this object returns, and are written with the next that can be.
    """

    def __init__(
        self, path: Path, file_format: Format[T], default: Callable[[], T], *, earlier_copy: bool = False
    ) -> None:
        self.path = path
        self._file = BackedUpFile(path, file_format, earlier_copy=earlier_copy)
        self._default = default
        self._on_disk = default()
        self._unwritten: list[Callable[[T], T]] = []

    @property
    def written(self) -> bool:
        """Whether every change so far has reached the disk."""
        return not self._unwritten

    def read(self) -> StoreResult[T]:
        """What the file holds now, or the default."""
        notices: list[str] = []
        try:
            self._found(self._file.read(notices))
        except StorageError as error:
            notices.append(f"{error}.")
        return StoreResult(self._edited(), notices)

    def change(self, edit: Callable[[T], T]) -> StoreResult[T]:
        """Reads, edits and writes under a lock. `edit` returns new data, and may be called again later."""
        self._unwritten.append(edit)
        notices: list[str] = []
        try:
            with locked(self.path):
                self._found(self._file.recover(notices))
                data = self._edited()
                self._file.write(data, notices)
                self._on_disk, self._unwritten = data, []
        except StorageError as error:
            notices.append(f"{error}. Changes last until the game is closed.")
        return StoreResult(self._edited(), notices)

    def _found(self, data: T | None) -> None:
        self._on_disk = self._default() if data is None else data

    def _edited(self) -> T:
        return reduce(lambda data, edit: edit(data), self._unwritten, self._on_disk)
