"""A result that is slow to compute, kept in the system's cache folder between launches."""

from contextlib import suppress
from hashlib import sha256

from platformdirs import user_cache_path


class CacheFile:
    """It holds a digest of its data and of the `inputs` that produced it, to detect staleness and damage."""

    def __init__(self, name: str, inputs: bytes) -> None:
        self._path = user_cache_path("wizard-duel", appauthor=False) / name
        self._inputs = sha256(inputs).digest()

    def read(self) -> bytes | None:
        """None if it is missing, stale or damaged."""
        with suppress(OSError):
            digest, _, data = self._path.read_bytes().partition(b"\n")
            if digest == self._digest(data):
                return data
        return None

    def write(self, data: bytes) -> None:
        """A failure is ignored, since it only costs time."""
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_bytes(self._digest(data) + b"\n" + data)

    def _digest(self, data: bytes) -> bytes:
        return sha256(self._inputs + data).hexdigest().encode()
