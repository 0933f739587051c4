"""Versioned JSON files that survive crashes and damage, and open in later releases."""

from wizard_duel.storage.backed_up_file import BackedUpFile, name_for_damaged
from wizard_duel.storage.disk import locked, read_bytes, remove, write_atomically, writing
from wizard_duel.storage.errors import DamagedFileError, MissingFileError, NewerFileError, StorageError
from wizard_duel.storage.formats import Format, Migration, unchanged
from wizard_duel.storage.numbered import NumberedFiles
from wizard_duel.storage.pictures import remember_picture
from wizard_duel.storage.store import Store, StoreResult

__all__ = [
    "BackedUpFile",
    "DamagedFileError",
    "Format",
    "Migration",
    "MissingFileError",
    "NewerFileError",
    "NumberedFiles",
    "StorageError",
    "Store",
    "StoreResult",
    "locked",
    "name_for_damaged",
    "read_bytes",
    "remember_picture",
    "remove",
    "unchanged",
    "write_atomically",
    "writing",
]
