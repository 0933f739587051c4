"""Zips, read in place. Nothing is ever unpacked to the disk."""

import zlib
from collections import defaultdict
from io import BytesIO
from pathlib import PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wizard_duel.content.reader.problems import quoted
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr

MAX_ZIP_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_ZIP_ENTRIES = 2_000
MAX_ZIP_DEPTH = 20

Parts = tuple[str, ...]

_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800


class FileError(WizardDuelError):
    """A file can't be read. The message says why, without naming the file."""


class Archive:
    def __init__(self, data: bytes) -> None:
        """Raises `FileError`."""
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE:
            raise FileError(tr("this is cut off, damaged, or not a zip: download or pack it again")) from None
        entries = self._zip.infolist()
        if len(entries) > MAX_ZIP_ENTRIES:
            raise FileError(tr("this is over the limit of {limit:,} files in a zip", limit=MAX_ZIP_ENTRIES))
        if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
            raise FileError(
                tr("this is over the limit of {limit} MB once unpacked", limit=MAX_UNPACKED_BYTES // 1000000)
            )
        self.files = {_checked(entry): entry for entry in entries if entry.filename[-1:] not in "/\\"}
        self.folders: dict[Parts, set[str]] = defaultdict(set, {(): set()})
        """The names in each folder. Many zips list only their files."""
        for parts in self.files:
            for depth, name in enumerate(parts):
                self.folders[parts[:depth]].add(name)

    def read(self, parts: Parts, size: int) -> bytes:
        if parts not in self.files:
            raise FileError(tr("this is a folder") if parts in self.folders else tr("this is not in the zip"))
        try:
            with self._zip.open(self.files[parts]) as stream:
                return stream.read(size)
        except _DAMAGE:
            raise FileError(tr("this is damaged inside the zip: download or pack it again")) from None


def _name(entry: ZipInfo) -> str:
    """Without the flag, macOS has written UTF-8 and Windows cp437. `zipfile` assumes cp437."""
    if entry.flag_bits & _NAMED_IN_UTF8 or entry.filename.isascii():
        return entry.filename
    from bs4 import UnicodeDammit

    return UnicodeDammit(entry.filename.encode("cp437"), ["utf-8", "cp437"]).unicode_markup or ""


def _checked(entry: ZipInfo) -> Parts:
    # Windows' rules read both kinds of slash, and some of its tools write backslashes.
    path = PureWindowsPath(_name(entry))
    if path.anchor or ".." in path.parts:
        message = tr(
            "this holds {filename}, which leads outside it: pack it again",
            filename=quoted(entry.filename),
        )
        raise FileError(message)
    if len(path.parts) > MAX_ZIP_DEPTH:
        message = tr("this is over the limit of {limit} levels of folders in a zip", limit=MAX_ZIP_DEPTH)
        raise FileError(message)
    if entry.flag_bits & _ENCRYPTED:
        raise FileError(tr("this has a password: pack it again without one"))
    # With other methods, `zipfile` does not limit how much one read decompresses.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise FileError(tr("this is packed in an unusual way: pack it again with the usual method, Deflate"))
    return path.parts
