"""What can go wrong with a stored file."""

from wizard_duel.errors import WizardDuelError


class StorageError(WizardDuelError):
    """A file could not be read or written."""


class MissingFileError(StorageError):
    """There is no such file."""


class DamagedFileError(StorageError):
    """The file is cut off, garbled, or not of this kind at all."""


class NewerFileError(StorageError):
    """A later release wrote the file. It must be left as it is."""
