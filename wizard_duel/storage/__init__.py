"""Versioned JSON files that outlast crashes, damage and later releases."""

from wizard_duel.storage.copies import KeptFile
from wizard_duel.storage.disk import locked, read_bytes, remove, write_atomically
from wizard_duel.storage.errors import DamagedFileError, MissingFileError, NewerFileError, StorageError
from wizard_duel.storage.formats import Format, Migration, only_additions
from wizard_duel.storage.pictures import remember_picture
from wizard_duel.storage.store import Store, Stored

__all__ = [
    "DamagedFileError",
    "Format",
    "KeptFile",
    "Migration",
    "MissingFileError",
    "NewerFileError",
    "StorageError",
    "Store",
    "Stored",
    "locked",
    "only_additions",
    "read_bytes",
    "remember_picture",
    "remove",
    "write_atomically",
]
