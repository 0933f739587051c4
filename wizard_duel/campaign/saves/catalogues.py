"""A run's content, in a file of its own that is written once, and named after what it holds."""

from hashlib import sha256
from pathlib import Path

from wizard_duel.content.schema.catalog import Content
from wizard_duel.storage import Format, KeptFile, MissingFileError, remove, write_atomically

CATALOGUE = Format("run catalogue", 1, Content, sealed=True)
_DIGITS = 12


class Catalogues:
    """Every method but `read` and `name_of` is called under the run's lock."""

    def __init__(self, run_path: Path) -> None:
        self._run_path = run_path
        self._latest: tuple[Content, str] | None = None

    def name_of(self, content: Content) -> str:
        if self._latest is None or self._latest[0] is not content:
            self._latest = content, sha256(CATALOGUE.encode(content)).hexdigest()[:_DIGITS]
        return self._latest[1]

    def read(self, name: str, notices: list[str]) -> Content:
        file = self._file(name)
        if (content := file.read(notices)) is None:
            raise MissingFileError(f"{file.path}: is missing, and the saved run can't go on without it")
        self._latest = content, name
        return content

    def ensure(self, content: Content) -> None:
        """It has a second copy, since no save of the run is any use without it."""
        file = self._file(self.name_of(content))
        for path in (file.path, file.earlier_path):
            if not path.exists():
                write_atomically(path, CATALOGUE.encode(content))

    def keep_only(self, *names: str) -> None:
        for path in self._run_path.parent.glob(f"{self._run_path.stem}.catalogue-*.json"):
            if not any(name in path.name for name in names):
                remove(path)

    def _file(self, name: str) -> KeptFile[Content]:
        return KeptFile(self._run_path.with_stem(f"{self._run_path.stem}.catalogue-{name}"), CATALOGUE)
