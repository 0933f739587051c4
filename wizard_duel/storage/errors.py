"""What can go wrong with a stored file."""

from pathlib import Path

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr


class StorageError(WizardDuelError):
    """A file could not be read or written."""

    def __init__(self, cause: str, path: Path | None = None) -> None:
        super().__init__(cause, path)
        self.cause, self.path = cause, path

    def __str__(self) -> str:
        return tr("{path}: {cause}", path=self.path, cause=self.cause) if self.path else self.cause

    @property
    def notice(self) -> str:
        return tr("{error}.", error=self)


class MissingFileError(StorageError):
    """There is no such file."""


class DamagedFileError(StorageError):
    """The file is cut off, garbled, or not of this kind at all."""


class NewerFileError(StorageError):
    """A later release wrote the file. It must be left as it is."""
