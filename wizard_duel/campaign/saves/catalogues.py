"""A catalogue is a run's content, in a file that is written once and named by its digest."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from wizard_duel.content.schema.content import Content
from wizard_duel.messages import tr
from wizard_duel.storage import BackedUpFile, Format, MissingFileError, remove, write_atomically


def _without_bracing(old: dict[str, Any]) -> dict[str, Any]:
    """Drops format 1's setting for how enemies grew with the party's hits."""
    for danger in old.get("campaign", {}).get("dangers", {}).values():
        danger.pop("braces_for", None)
    return old


CATALOGUE = Format("run catalogue", 2, Content, [_without_bracing], checksum_since=1)
_DIGITS = 12


class CatalogueFiles:
    """The catalogue files beside a save. Call `ensure` and `keep_only` under that save's lock."""

    def __init__(self, mods: Path) -> None:
        self._format = CATALOGUE.with_mods_in(mods)
        self._latest: tuple[Content, str] | None = None

    def name_of(self, content: Content) -> str:
        if self._latest is None or self._latest[0] is not content:
            self._latest = content, sha256(self._format.encode(content)).hexdigest()[:_DIGITS]
        return self._latest[1]

    def read(self, save: Path, name: str, notices: list[str]) -> Content:
        file = self._file(save, name)
        if (content := file.read(notices)) is None:
            raise MissingFileError(tr("is missing, and the saved run can't go on without it"), file.path)
        self._latest = content, name
        return content

    def ensure(self, save: Path, content: Content) -> None:
        """Writes it with a second copy, since no save of the run can be opened without it."""
        file = self._file(save, self.name_of(content))
        for path in (file.path, file.earlier_path):
            if not path.exists():
                write_atomically(path, self._format.encode(content))

    def keep_only(self, save: Path, *names: str) -> None:
        """Deletes the other catalogues, except any that was set aside as damaged."""
        for path in save.parent.glob(f"{save.stem}.catalogue-*.json"):
            if not any(name in path.name for name in (*names, ".damaged-")):
                remove(path)

    def _file(self, save: Path, name: str) -> BackedUpFile[Content]:
        return BackedUpFile(save.with_stem(f"{save.stem}.catalogue-{name}"), self._format)
