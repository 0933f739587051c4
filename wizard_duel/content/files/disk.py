"""Paths that may continue inside a zip, as in `mods/toad.zip/sprites/toad.png`."""

# ruff: noqa: PTH110, PTH112, PTH113 (the tests of `os.path` never raise, and those of `Path` do on some names)

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from wizard_duel.content.files.archives import MAX_ZIP_BYTES, Archive, FileError, Parts
from wizard_duel.content.reader.problems import refuse
from wizard_duel.content.reader.text import MAX_FILE_BYTES, decode
from wizard_duel.messages import tr

_IGNORED_PREFIXES = (".", "~", "__MACOSX")


class FileVersion(NamedTuple):
    """Differs whenever the file has changed."""

    size: int
    modified: int
    changed: int
    inode: int


def file_version(path: Path) -> FileVersion | None:
    try:
        status = on_disk(path).stat()
    except (OSError, ValueError):
        return None
    return FileVersion(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def on_disk(path: Path) -> Path:
    """The zip that `path` is inside, or else `path`."""
    return next(filter(is_zip, path.parents), path) if ".zip" in str(path).lower() else path


def is_file(path: Path) -> bool:
    inner = _inside(path)
    return inner[1] in inner[0].files if inner else os.path.isfile(path)


def is_folder(path: Path) -> bool:
    """A zip itself is not one."""
    inner = _inside(path)
    return inner[1] in inner[0].folders if inner else os.path.isdir(path)


def listing(folder: Path) -> list[Path]:
    """What a folder or zip holds, in name order, without what editors and archivers leave behind."""
    if inner := (_archive(folder, file_version(folder)), ()) if is_zip(folder) else _inside(folder):
        names = list(inner[0].folders.get(inner[1], ()))
    else:
        try:
            names = [path.name for path in folder.iterdir()]
        except (OSError, ValueError):
            return []
    names.sort(key=lambda name: (name.casefold(), name))
    return [folder / name for name in names if not name.startswith(_IGNORED_PREFIXES)]


def read_bytes(path: Path, limit: int, on_read: Callable[[int], None] = lambda _: None) -> bytes:
    """Raises `FileError`, having read just far enough to tell that a file is too big.

    `on_read` gets the number of bytes read, even then.
    """
    inner = _inside(path)
    data = inner[0].read(inner[1], limit + 1) if inner else _read_from_disk(path, limit + 1)
    on_read(len(data))
    if len(data) > limit:
        raise FileError(tr("this is over the size limit of {limit} MB", limit=limit // 1000000))
    return data


def read_text(file: Path, on_read: Callable[[int], None] = lambda _: None) -> str:
    """Raises `ContentError`."""
    try:
        return decode(read_bytes(file, MAX_FILE_BYTES, on_read), file)
    except FileError as error:
        refuse(file, 1, str(error))


def locate(written: str, start: Path, home: Path) -> Path | None:
    """Where a path typed in the folder `start` leads, or None if that is outside `home`.

    Both folders are real paths. Letter case is ignored, as Windows and macOS ignore it.
    """
    written = written.replace("\\", "/")
    # The second test keeps Windows from even looking up a network path.
    if "\0" in written or Path(written).anchor not in ("", home.anchor):
        return None
    wanted = real_path(start / written) if os.path.exists(start / written) else start / written
    wanted = Path(os.path.normpath(wanted))
    if not wanted.is_relative_to(home):
        return None
    path = home
    for name in wanted.relative_to(home).parts:
        found = path / name
        if not is_file(found) and not is_folder(found):
            found = next(
                (each for each in listing(path) if folded_name(each.name) == folded_name(name)), found
            )
        path = real_path(found) if os.path.exists(found) else found
        if not path.is_relative_to(home):
            return None
    return path


def folded_name(name: str) -> str:
    """Equal for names that differ in letter case, in how an accent is stored, or in the system's locale."""
    text = name.encode(errors="surrogateescape").decode(errors="replace")
    return normalize("NFC", text).casefold()


def _read_from_disk(path: Path, size: int) -> bytes:
    if os.path.exists(path) and not os.path.isfile(path):
        raise FileError(
            tr("this is a folder")
            if os.path.isdir(path)
            else tr("this is a device or a pipe, and not a file")
        )
    try:
        with path.open("rb") as stream:
            return stream.read(size)
    except OSError as error:
        raise FileError(tr("this can't be read: {reason}", reason=error.strerror)) from None
    except ValueError:
        raise FileError(
            tr("this can't be read: this system does not allow a character in its name")
        ) from None


def _inside(path: Path) -> tuple[Archive, Parts] | None:
    file = on_disk(path)
    return None if file == path else (_archive(file, file_version(file)), path.relative_to(file).parts)


# A zip is held in memory, since Windows lets nobody delete or replace a file that is open.
@lru_cache(maxsize=4)
def _archive(file: Path, version: FileVersion | None) -> Archive:
    return Archive(read_bytes(file, MAX_ZIP_BYTES))
