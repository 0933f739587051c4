"""Records the shape of each stored format, against which a test holds the code: `python -m tools.shapes`.

A released format's record is never rewritten. Changing its shape takes a new number and a migration.
"""

import json
import sys
from collections import deque
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

import wizard_duel
from wizard_duel.storage import Format

FOLDER = Path(__file__).parents[1] / "tests" / "samples" / "shapes"
RELEASED = {
    "daily duel": 2,
    "grimoire": 2,
    "mod switches": 1,
    "replay": 2,
    "run": 3,
    "run catalogue": 1,
    "settings": 2,
    "word list": 1,
}
"""The latest format of each kind that players have. Raise these with each release."""

_PROSE = ("title", "description", "discriminator", "required")
_BRANCHES = ("anyOf", "oneOf", "prefixItems")


def formats() -> list[Format[Any]]:
    """Every format in the game, wherever it is defined."""
    found: dict[str, Format[Any]] = {}
    for package in ("campaign", "content", "player"):
        for module in walk_packages([f"{wizard_duel.__path__[0]}/{package}"], f"wizard_duel.{package}."):
            values = vars(import_module(module.name)).values()
            found |= {value.name: value for value in values if isinstance(value, Format)}
    return [found[name] for name in sorted(found)]


def record_of(file_format: Format[Any]) -> Path:
    return FOLDER / f"{file_format.name.replace(' ', '-')}-{file_format.version}.txt"


def shape_of(file_format: Format[Any]) -> str:
    """A line for each key, with its type, bounds and default. Classes' names and docs are no part of it."""
    schema = file_format.adapter.json_schema()
    classes, first_seen, lines = schema.pop("$defs", {}), dict[str, str](), []
    waiting = deque([("data", schema)])
    while waiting:
        path, node = waiting.popleft()
        node = {key: value for key, value in node.items() if key not in _PROSE}
        if name := node.pop("$ref", "").rpartition("/")[2]:
            if first_seen.setdefault(name, path) == path:
                waiting.appendleft((path, classes[name] | node))
                continue
            node["like"] = first_seen[name]
        waiting += [(path + step, child) for step, child in _take_children(node, classes)]
        lines.append(f"{path} {json.dumps(node, sort_keys=True)}\n")
    return "".join(sorted(lines))


def _take_children(node: dict[str, Any], classes: dict[str, Any]) -> list[tuple[str, Any]]:
    children = [(f".{key}", child) for key, child in sorted(node.pop("properties", {}).items())]
    children += [(".*", child) for child in node.pop("patternProperties", {}).values()]
    for key, step in (("items", "[]"), ("additionalProperties", ".*"), ("propertyNames", ".(key)")):
        if isinstance(child := node.pop(key, None), dict):
            children.append((step, child))
    for key in _BRANCHES:
        for place, child in enumerate(node.pop(key, ())):
            fields = classes.get(child.get("$ref", "").rpartition("/")[2], {}).get("properties", {})
            children.append((f"({fields.get('kind', {}).get('const', place)})", child))
    return children


def main() -> int:
    FOLDER.mkdir(exist_ok=True)
    refused = False
    for each in formats():
        record, shape = record_of(each), shape_of(each)
        if each.version > RELEASED.get(each.name, 0):
            record.write_text(shape, "utf-8")
        elif not record.exists() or record.read_text("utf-8") != shape:
            print(f"Format {each.version} of the {each.name} is released: give its new shape a new number.")
            refused = True
    return refused


if __name__ == "__main__":
    sys.exit(main())
