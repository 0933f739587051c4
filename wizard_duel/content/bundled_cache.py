"""Stores the bundled content once it has passed every check, so that the next launch need not repeat them."""

import json
import sys
from pathlib import Path
from typing import Any
from zlib import crc32

from wizard_duel.cache_file import CacheFile
from wizard_duel.content.files.disk import file_version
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
        # A standalone build has its code in the executable.
        inputs = (Path(sys.executable), *pack.main, *sorted(_CODE.rglob("*.py")))
        versions = [(str(file), file_version(file)) for file in inputs]
        self._cached = CacheFile(name, repr((versions, sorted(ASSETS.glob("*/*")))).encode())

    def read(self) -> YamlNode | None:
        return self._node(*json.loads(data)) if (data := self._cached.read()) else None

    def write(self, root: YamlNode) -> None:
        numbers = {file: number for number, file in enumerate(self._files)}
        data = json.dumps(root, default=lambda node: [node.value, numbers[node.file], node.line])
        self._cached.write(data.encode())

    def _node(self, value: Any, file: int, line: int) -> YamlNode:
        if isinstance(value, dict):
            value = {key: self._node(*each) for key, each in value.items()}
        elif isinstance(value, list):
            value = [self._node(*each) for each in value]
        return YamlNode(value, self._files[file], line)
