"""Numbered saves of one kind in a folder: `run.json`, `run-2.json` and so on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import Generic, TypeVar

from wizard_duel.storage.backed_up_file import BackedUpFile
from wizard_duel.storage.disk import locked
from wizard_duel.storage.formats import Format

T = TypeVar("T")


def numbers_in_use(first_path: Path) -> list[int]:
    """A save of which only the earlier copy is left counts."""
    stem = first_path.stem
    pattern = re.compile(rf"{re.escape(stem)}(?:-([1-9][0-9]*))?(?:\.previous)?\.json")
    names = (pattern.fullmatch(path.name) for path in first_path.parent.glob(f"{stem}*.json"))
    return sorted({int(name[1] or 1) for name in names if name})


class NumberedFiles(Generic[T]):
    """A save that may not replace a file, such as another window's or a newer one, takes a free number."""

    def __init__(self, first_path: Path, file_format: Format[T]) -> None:
        self._first_path = first_path
        self._format = file_format

    def existing(self) -> list[BackedUpFile[T]]:
        """By number, and not yet read."""
        return [self._file(number) for number in numbers_in_use(self._first_path)]

    @contextmanager
    def writable(self, own: BackedUpFile[T] | None) -> Iterator[BackedUpFile[T]]:
        """`own` if it may still be replaced, or else the first free file. Holds its lock."""
        for file in chain([own] if own else [], map(self._file, count(1))):
            with locked(file.path):
                if file.replaceable():
                    yield file
                    return

    def _file(self, number: int) -> BackedUpFile[T]:
        first = self._first_path
        return BackedUpFile(first if number == 1 else first.with_stem(f"{first.stem}-{number}"), self._format)
