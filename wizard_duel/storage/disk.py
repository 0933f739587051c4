"""Bytes on disk. A file is written aside and then moved, so that a crash never leaves half of one."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from wizard_duel.storage.errors import MissingFileError, StorageError

MAX_BYTES = 20_000_000
LOCK_SECONDS = 5.0
_PARTIAL = ".partial"

# Windows denies access while another program, such as a virus scanner, has a file open. This waits 1.3 s.
_patiently = retry(
    retry=retry_if_exception_type(PermissionError),
    wait=wait_exponential(multiplier=0.01),
    stop=stop_after_attempt(8),
    reraise=True,
)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other windows from changing `path`. The system frees the lock if its holder dies."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=LOCK_SECONDS):
            # The stem also covers files written under the same lock, such as the earlier copy.
            for left_by_a_crash in path.parent.glob(f".{path.stem}.*{_PARTIAL}"):
                remove(left_by_a_crash)
            yield
    except Timeout:
        raise StorageError("can't be written: another window is holding it", path) from None
    except OSError as error:
        raise StorageError(f"can't be written: {error.strerror}", path) from None


def read_bytes(path: Path) -> bytes:
    """Reads just far enough to tell that a file is too big."""
    try:
        return _read(path)
    except OSError as error:
        kind = MissingFileError if isinstance(error, FileNotFoundError) else StorageError
        raise kind(f"can't be read: {error.strerror}", path) from None


def write_atomically(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, aside = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=_PARTIAL)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(Path(aside), path)
        finally:
            remove(Path(aside))
    except OSError as error:
        raise StorageError(f"can't be written: {error.strerror}", path) from None


@_patiently
def move(source: Path, destination: Path) -> None:
    source.replace(destination)


@_patiently
def remove(path: Path) -> None:
    path.unlink(missing_ok=True)


@_patiently
def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
