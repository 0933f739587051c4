"""Stores the bundled content once it has passed every check, so that the next launch need not repeat them.

The file is JSON under a digest of itself and of all that the checks read. If it is stale, damaged or can't
be written, the content is read and checked as usual.
"""

import json
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from zlib import crc32

from platformdirs import user_cache_path

from wizard_duel.content.files.disk import stamp
from wizard_duel.content.files.packs import ModPack
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.paths import ASSETS
from wizard_duel.translations import SOURCE_LANGUAGE

_CODE = Path(__file__).parents[1]


class BundledCache:
    def __init__(self, pack: ModPack, language: str = SOURCE_LANGUAGE) -> None:
        """Make it before reading `pack`, so that a file saved meanwhile leaves the cache stale."""
        self._files = [pack.home, *pack.main]
        # Each installed copy of the game has its own.
        name = f"content-{language}-{crc32(bytes(_CODE)):08x}"
        self._path = user_cache_path("wizard-duel", appauthor=False) / name
        # A standalone build has its code in the executable.
        self._inputs = sha256(repr((stamp(Path(sys.executable)), sorted(ASSETS.glob("*/*")))).encode())
        for file in (*pack.main, *sorted(_CODE.rglob("*.py"))):
            with suppress(OSError):
                self._inputs.update(bytes(file) + sha256(file.read_bytes()).digest())

    def read(self) -> YamlNode | None:
        with suppress(OSError):
            digest, _, data = self._path.read_bytes().partition(b"\n")
            if digest == self._digest(data):
                return self._node(*json.loads(data))
        return None

    def write(self, root: YamlNode) -> None:
        numbers = {file: number for number, file in enumerate(self._files)}
        data = json.dumps(root, default=lambda node: [node.value, numbers[node.file], node.line]).encode()
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_bytes(self._digest(data) + b"\n" + data)

    def _digest(self, data: bytes) -> bytes:
        return sha256(self._inputs.digest() + data).hexdigest().encode()

    def _node(self, value: Any, file: int, line: int) -> YamlNode:
        if isinstance(value, dict):
            value = {key: self._node(*each) for key, each in value.items()}
        elif isinstance(value, list):
            value = [self._node(*each) for each in value]
        return YamlNode(value, self._files[file], line)
