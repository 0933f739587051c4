"""Reads the bundled content and lays mods over it."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from wizard_duel.content.catalog import Content
from wizard_duel.paths import CONFIG


def load_content(mods: Iterable[str | PathLike[str]] = ()) -> Content:
    """The bundled content with `mods` laid over it, in order."""
    merged: dict[str, Any] = {}
    for path in [*sorted(CONFIG.glob("*.yaml")), *map(Path, mods)]:
        for section, entries in yaml.load(path.read_bytes(), yaml.CBaseLoader).items():
            merged.setdefault(section, {}).update(entries)
    return TypeAdapter(Content).validate_python(merged)
