"""A kind of stored file: its shape today, and the migrations that bring each older shape up to it."""

import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from wizard_duel.messages import Message, tr
from wizard_duel.storage import disk
from wizard_duel.storage.control_codes import without_control_codes
from wizard_duel.storage.errors import DamagedFileError, NewerFileError, StorageError
from wizard_duel.storage.pictures import with_local_pictures, with_portable_pictures

T = TypeVar("T")

Migration = Callable[[Any], Any]
"""Takes one format's data, as plain JSON, to the next. It must pass on the keys that it doesn't know."""

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_NOUNS = {
    "daily duel": Message("daily duel"),
    "grimoire": Message("grimoire"),
    "hosted duel": Message("hosted duel"),
    "hosted moves": Message("hosted moves"),
    "mod switches": Message("mod switches"),
    "practice results": Message("practice results"),
    "player": Message("player"),
    "replay": Message("replay"),
    "run": Message("run"),
    "run catalogue": Message("run catalogue"),
    "settings": Message("settings"),
    "spelling list": Message("spelling list"),
    "word list": Message("word list"),
}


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
    checksum_since: int | None = None
    """The first format with a checksum. From then on, any change to a value counts as damage."""
    fault_in: Callable[[T], str | None] = lambda _: None
    """A further check of data that has the right shape. It returns what is wrong, if anything."""
    mods: Path | None = None
    """The folder in which the pictures of installed mods are."""

    def __post_init__(self) -> None:
        if len(self.migrations) != self.version - 1:
            raise ValueError(
                f"format {self.version} of the {self.name} needs a migration from each before it"
            )

    @property
    def adapter(self) -> TypeAdapter[T]:
        return _adapter(self.shape)  # type: ignore[arg-type]  # mypy does not see that a type is hashable.

    @property
    def noun(self) -> str:
        """What messages call it. `name` is stored in the file, so it is never translated."""
        return _NOUNS[self.name]() if self.name in _NOUNS else self.name

    def with_mods_in(self, folder: Path | None) -> "Format[T]":
        return replace(self, mods=folder.resolve() if folder else None)

    def read(self, path: Path) -> T:
        return self.decode(disk.read_bytes(path), path)

    def write(self, path: Path, data: T) -> None:
        disk.write_atomically(path, self.encode(data))

    def encode(self, data: T) -> bytes:
        plain = with_portable_pictures(self.adapter.dump_python(data, mode="json", by_alias=True), self.mods)
        checksum = {"checksum": _checksum(plain)} if self._has_checksum(self.version) else {}
        raw = _compact({"kind": self._kind, "format": self.version, **checksum, "data": plain})
        if len(raw) > disk.MAX_BYTES:
            raise StorageError(
                tr("The {kind} is over {limit} MB, too big to store", kind=self.noun, limit=_limit_in_mb())
            )
        return raw

    def decode(self, raw: bytes, path: Path) -> T:
        """`path` is for the messages."""
        data = self._validated(*self._opened(raw, path), path)
        if fault := self.fault_in(data):
            raise DamagedFileError(tr("is damaged: {fault}", fault=fault), path)
        return data

    def _validated(self, version: int, plain: Any, path: Path) -> T:
        try:
            plain = without_control_codes(plain)
            for migrate in self.migrations[version - 1 :]:
                plain = migrate(plain)
            return self.adapter.validate_python(with_local_pictures(plain, self.mods), extra="forbid")
        except ValidationError as error:
            if self._has_checksum(version) and version == self.version:
                # The checksum is right, so a later release wrote keys or values that this one lacks.
                raise NewerFileError(
                    tr("was written by a newer Wizard Duel; update to open it"), path
                ) from error
            problem = error.errors()[0]
            where = ascii(".".join(map(str, problem["loc"])))
            what = (
                tr("no such key is known") if problem["type"] in _UNKNOWN_KEY else ascii(problem["msg"])[1:-1]
            )
            raise DamagedFileError(
                tr("is damaged at {where}: {what}", where=where, what=what), path
            ) from None
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
            # Migrations assume the old shape, and raise one of these for a file that lacks it.
            cause = tr("is damaged: it lacks the shape of format {version}", version=version)
            raise DamagedFileError(cause, path) from error

    def _opened(self, raw: bytes, path: Path) -> tuple[int, Any]:
        """The format number and the data."""
        if len(raw) > disk.MAX_BYTES:
            cause = tr("is over {limit} MB, too big for a {kind} file", limit=_limit_in_mb(), kind=self.noun)
            raise DamagedFileError(cause, path)
        try:
            stored = json.loads(raw)
        except (ValueError, RecursionError):
            raise DamagedFileError(
                tr("is cut off, damaged, or not a {kind} file", kind=self.noun), path
            ) from None
        if not isinstance(stored, dict) or stored.pop("kind", None) != self._kind:
            raise DamagedFileError(tr("is not a Wizard Duel {kind} file", kind=self.noun), path)
        version, plain = stored.pop("format", None), stored.pop("data", None)
        if not isinstance(version, int) or version < 1:
            raise DamagedFileError(tr("is damaged: it has no format number"), path)
        if version > self.version:
            cause = tr(
                "was written by a newer Wizard Duel (format {number}); update to open it", number=version
            )
            raise NewerFileError(cause, path)
        if self._has_checksum(version) and stored.pop("checksum", None) != _checksum(plain):
            raise DamagedFileError(tr("is damaged: it no longer matches its checksum"), path)
        if stored:
            raise DamagedFileError(tr("is damaged at {key!a}: no such key is known", key=min(stored)), path)
        return version, plain

    def _has_checksum(self, version: int) -> bool:
        return self.checksum_since is not None and version >= self.checksum_since

    @property
    def _kind(self) -> str:
        return f"wizard-duel {self.name}"


@cache
def _adapter(shape: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(shape)


def _limit_in_mb() -> int:
    return disk.MAX_BYTES // 1_000_000


def _compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _checksum(value: object) -> int:
    return zlib.crc32(_compact(value))
