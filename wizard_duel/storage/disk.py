"""Bytes on disk. A file is written under another name and then moved, so a crash never leaves half of one."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from wizard_duel.messages import tr
from wizard_duel.storage.errors import MissingFileError, StorageError

MAX_BYTES = 20_000_000
LOCK_SECONDS = 5.0
_PARTIAL = ".partial"


T = TypeVar("T")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write into a `StorageError` that names `path`. A closed pipe is no such failure."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StorageError(tr("can't be written: {reason}", reason=error.strerror), path) from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other windows from changing `path`. The system frees the lock if its holder dies."""
    from filelock import FileLock, Timeout  # A launch only reads, and should not wait for this import.

    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                # The stem also covers files written under the same lock, such as the earlier copy.
                for left_by_a_crash in path.parent.glob(f".{path.stem}.*{_PARTIAL}"):
                    remove(left_by_a_crash)
                yield
        except Timeout:
            raise StorageError(tr("can't be written: another window is holding it"), path) from None


def read_bytes(path: Path) -> bytes:
    """Reads just far enough to tell that a file is too big."""
    try:
        return _with_retries(lambda: _read(path))
    except OSError as error:
        kind = MissingFileError if isinstance(error, FileNotFoundError) else StorageError
        raise kind(tr("can't be read: {reason}", reason=error.strerror), path) from None


def write_atomically(path: Path, data: bytes) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=_PARTIAL)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(Path(temporary), path)
        finally:
            remove(Path(temporary))


def move(source: Path, destination: Path) -> None:
    _with_retries(lambda: source.replace(destination))


def remove(path: Path) -> None:
    _with_retries(lambda: path.unlink(missing_ok=True))


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _with_retries(action: Callable[[], T]) -> T:
    """Windows denies access while a program, such as a virus scanner, has a file open. This waits 1.3 s."""
    try:
        return action()
    except PermissionError:
        # Importing this would slow every launch.
        from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

        return Retrying(
            retry=retry_if_exception_type(PermissionError),
            wait=wait_exponential(multiplier=0.02),
            stop=stop_after_attempt(7),
            reraise=True,
        )(action)
