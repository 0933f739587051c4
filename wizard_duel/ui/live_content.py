"""The content that the window plays with, and its reloading when files change."""

from collections.abc import Sequence
from pathlib import Path

from wizard_duel.content.mods.installed import fingerprint, open_library
from wizard_duel.content.reader.problems import ContentError, Problem


class LiveContent:
    def __init__(self, named: Sequence[Path] = (), folder: Path | None = None) -> None:
        """Raises `ContentError` if there is no content to start with."""
        self.folder = folder
        """The mods folder, unless it is left out."""
        self.named = named
        self._fingerprint = fingerprint(named, folder)
        self.library = open_library(named, folder)
        """The last content that loaded."""
        self.problems: Sequence[Problem] = self.library.problems

    def refresh(self) -> bool:
        """Whether any file had changed."""
        now = fingerprint(self.named, self.folder)
        if now == self._fingerprint:
            return False
        self._fingerprint = now
        try:
            self.library = open_library(self.named, self.folder)
            self.problems = self.library.problems
        except ContentError as error:
            self.problems = error.problems
        return True
