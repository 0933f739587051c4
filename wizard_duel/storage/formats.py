"""A kind of stored file: its shape today, and the migrations that bring each older shape up to it."""

import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from wizard_duel.storage import disk
from wizard_duel.storage.control_codes import without_control_codes
from wizard_duel.storage.errors import DamagedFileError, NewerFileError, StorageError
from wizard_duel.storage.pictures import with_local_pictures, with_portable_pictures

T = TypeVar("T")

Migration = Callable[[Any], Any]
"""Takes one format's data, as plain JSON, to the next. It must pass on the keys that it doesn't know."""

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")


def unchanged(data: Any) -> Any:
    """The migration to a format whose data needs no change, such as the first to have a checksum."""
    return data


@dataclass(frozen=True)
class Format(Generic[T]):
    """`{"kind": ..., "format": ..., "data": ...}`. Optional keys may be added under the same number."""

    name: str
    version: int
    shape: type[T]
    migrations: Sequence[Migration] = ()
    """From format 1 to 2, from 2 to 3, and so on."""
    sealed_since: int | None = None
    """The first format with a checksum. From then on, any change to a value counts as damage."""
    fault_in: Callable[[T], str | None] = lambda _: None
    """What makes data of the right shape damaged all the same, if anything."""

    def __post_init__(self) -> None:
        if len(self.migrations) != self.version - 1:
            raise ValueError(
                f"format {self.version} of the {self.name} needs a migration from each before it"
            )

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)

    def read(self, path: Path) -> T:
        return self.decode(disk.read_bytes(path), path)

    def write(self, path: Path, data: T) -> None:
        disk.write_atomically(path, self.encode(data))

    def encode(self, data: T) -> bytes:
        plain = with_portable_pictures(self.adapter.dump_python(data, mode="json", by_alias=True))
        seal = {"checksum": _checksum(plain)} if self._is_sealed(self.version) else {}
        raw = _compact({"kind": self._kind, "format": self.version, **seal, "data": plain})
        if len(raw) > disk.MAX_BYTES:
            raise StorageError(f"The {self.name} is over {disk.MAX_BYTES // 1_000_000} MB, too big to store")
        return raw

    def decode(self, raw: bytes, path: Path) -> T:
        """`path` is for the messages."""
        data = self._validated(*self._opened(raw, path), path)
        if fault := self.fault_in(data):
            raise DamagedFileError(f"is damaged: {fault}", path)
        return data

    def _validated(self, version: int, plain: Any, path: Path) -> T:
        try:
            plain = without_control_codes(plain)
            for migrate in self.migrations[version - 1 :]:
                plain = migrate(plain)
            return self.adapter.validate_python(with_local_pictures(plain), extra="forbid")
        except ValidationError as error:
            if self._is_sealed(version) and version == self.version:
                # The checksum held, so this is what a release wrote: one with keys or values that this lacks.
                raise NewerFileError("was written by a newer Wizard Duel; update to open it", path) from error
            problem = error.errors()[0]
            where = ascii(".".join(map(str, problem["loc"])))
            what = "no such key is known" if problem["type"] in _UNKNOWN_KEY else ascii(problem["msg"])[1:-1]
            raise DamagedFileError(f"is damaged at {where}: {what}", path) from None
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
            # Migrations take the old shape on trust, so this is how they meet a file that lacks it.
            raise DamagedFileError(f"is damaged: it lacks the shape of format {version}", path) from error

    def _opened(self, raw: bytes, path: Path) -> tuple[int, Any]:
        """The format number and the data."""
        if len(raw) > disk.MAX_BYTES:
            limit = disk.MAX_BYTES // 1_000_000
            raise DamagedFileError(f"is over {limit} MB, too big for a {self.name} file", path)
        try:
            stored = json.loads(raw)
        except (ValueError, RecursionError):
            raise DamagedFileError(f"is cut off, damaged, or not a {self.name} file", path) from None
        if not isinstance(stored, dict) or stored.pop("kind", None) != self._kind:
            raise DamagedFileError(f"is not a Wizard Duel {self.name} file", path)
        version, plain = stored.pop("format", None), stored.pop("data", None)
        if not isinstance(version, int) or version < 1:
            raise DamagedFileError("is damaged: it has no format number", path)
        if version > self.version:
            raise NewerFileError(
                f"was written by a newer Wizard Duel (format {version}); update to open it", path
            )
        if self._is_sealed(version) and stored.pop("checksum", None) != _checksum(plain):
            raise DamagedFileError("is damaged: it no longer matches its checksum", path)
        if stored:
            raise DamagedFileError(f"is damaged at {min(stored)!a}: no such key is known", path)
        return version, plain

    def _is_sealed(self, version: int) -> bool:
        return self.sealed_since is not None and version >= self.sealed_since

    @property
    def _kind(self) -> str:
        return f"wizard-duel {self.name}"


def _compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _checksum(value: object) -> int:
    return zlib.crc32(_compact(value))
