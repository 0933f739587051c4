"""Versioned JSON files, written aside and then moved, so that a crash never leaves half of one."""

import json
import os
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from wizard_duel.errors import WizardDuelError

MAX_BYTES = 20_000_000

T = TypeVar("T")


class StorageError(WizardDuelError):
    """A file could not be read or written."""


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

    def read(self, path: Path) -> T:
        try:
            with path.open("rb") as file:
                raw = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise StorageError(f"{path}: can't be read: {error.strerror}") from None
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
            return self._adapter.validate_python(stored.get("data"))
        except ValidationError as error:
            problem = error.errors()[0]
            where = ascii(".".join(map(str, problem["loc"])))
            raise DamagedFileError(f"{path}: is damaged at {where}: {ascii(problem['msg'])[1:-1]}") from None

    def write(self, path: Path, data: T) -> None:
        stored = {
            "kind": self._kind,
            "format": self.version,
            "data": self._adapter.dump_python(data, mode="json"),
        }
        write_atomically(path, json.dumps(stored, separators=(",", ":")).encode())

    @property
    def _kind(self) -> str:
        return f"wizard-duel {self.name}"

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.data_type)


def write_atomically(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, aside = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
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
