"""Checks that each stored format still reads what the last release wrote: `python -m tools.shapes`.

New optional keys, new members of a union or an enum, and wider bounds need no new format number.
Any other change takes a new number and a migration. `--release` records today's shapes as the released ones.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from importlib import import_module
from math import inf
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

import wizard_duel
from wizard_duel.lexicon.letters import LETTER
from wizard_duel.storage import Format, unchanged

FOLDER = Path(__file__).parents[1] / "tests" / "samples" / "shapes"

Schema = dict[str, Any]

_PROSE = ("title", "description", "discriminator", "examples")
_BY_NAME = ("properties", "patternProperties", "$defs")
_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_FIXED = ("type", "pattern", "format", "multipleOf", "uniqueItems")


def formats() -> list[Format[Any]]:
    """Every format in the game, wherever it is defined."""
    found: dict[str, Format[Any]] = {}
    for package in ("campaign", "content", "hosting", "player", "practice"):
        for module in walk_packages([f"{wizard_duel.__path__[0]}/{package}"], f"wizard_duel.{package}."):
            values = vars(import_module(module.name)).values()
            found |= {value.name: value for value in values if isinstance(value, Format)}
    return [found[name] for name in sorted(found)]


def record_of(name: str, version: int) -> Path:
    """It exists only for the number that the last release wrote."""
    return FOLDER / f"{name.replace(' ', '-')}-{version}.schema"


def shape_of(file_format: Format[Any]) -> Schema:
    """The JSON Schema of the format's data, without its documentation."""
    shape: Schema = _without_prose(file_format.adapter.json_schema())
    return shape


def breaks(released: Schema, current: Schema) -> list[str]:
    """Each way in which data of the released shape would be refused now, or would mean something else."""
    return list(dict.fromkeys(_Comparison(released, current).of(released, current, "data")))


def breaks_since_release(file_format: Format[Any]) -> list[str]:
    """Empty also if a migration since the release reshapes the data. The samples test that migration."""
    for version in range(1, file_format.version + 1):
        record = record_of(file_format.name, version)
        if record.exists() and all(each is unchanged for each in file_format.migrations[version - 1 :]):
            # Patterns are compared as text, and this one has only been widened.
            released = record.read_text("utf-8").replace("[A-Za-z]", json.dumps(LETTER)[1:-1])
            return breaks(json.loads(released), shape_of(file_format))
    return []


def _without_prose(node: Any) -> Any:
    if isinstance(node, list):
        return [_without_prose(child) for child in node]
    if not isinstance(node, dict):
        return node
    kept = {key: value for key, value in node.items() if key not in _PROSE}
    for key, value in kept.items():
        if key in _BY_NAME:
            kept[key] = {name: _without_prose(child) for name, child in value.items()}
        elif key != "default":
            kept[key] = _without_prose(value)
    return kept


class _Comparison:
    """Walks two schemas side by side. The names of their classes play no part."""

    def __init__(self, released: Schema, current: Schema) -> None:
        self._old_classes, self._new_classes = released.get("$defs", {}), current.get("$defs", {})
        self._compared: dict[str, list[str]] = {}

    def of(self, old: Schema, new: Schema, path: str) -> Iterator[str]:
        choices = _members(new, self._new_classes)
        for member in _members(old, self._old_classes):
            tag = _tag(member)
            alike = [each for each in choices if (each.get("type"), _tag(each)) == (member.get("type"), tag)]
            where = f"{path}({tag})" if tag else path
            tries = [self._of_member(member, each, where) for each in alike]
            yield from min(tries, key=len, default=[f"{where} no longer takes {member.get('type')}"])

    def _of_member(self, old: Schema, new: Schema, path: str) -> list[str]:
        """A pair is compared once, which also ends the walk of a class that contains itself."""
        pair = json.dumps([old, new])
        if pair not in self._compared:
            self._compared[pair] = []
            self._compared[pair] = [
                *_narrowings(old, new, path),
                *self._of_keys(old, new, path),
                *self._of_contents(old, new, path),
            ]
        return self._compared[pair]

    def _of_keys(self, old: Schema, new: Schema, path: str) -> Iterator[str]:
        for key in sorted({*new.get("required", ())} - {*old.get("required", ())}):
            yield f"{path}.{key} is newly required"
        for key, before in old.get("properties", {}).items():
            if (now := new.get("properties", {}).get(key)) is None:
                yield f"{path}.{key} is gone"
                continue
            if key not in old.get("required", ()) and not self._same_default(before.get("default"), now):
                yield f"{path}.{key} has another default"
            yield from self.of(before, now, f"{path}.{key}")

    def _of_contents(self, old: Schema, new: Schema, path: str) -> Iterator[str]:
        for key, step in (("items", "[]"), ("additionalProperties", ".*"), ("propertyNames", ".(key)")):
            if isinstance(now := new.get(key), dict):
                before = old.get(key)
                yield from self.of(before if isinstance(before, dict) else {}, now, path + step)
        for pattern, before in old.get("patternProperties", {}).items():
            if (now := new.get("patternProperties", {}).get(pattern)) is None:
                yield f"{path} has another pattern for its keys"
            else:
                yield from self.of(before, now, f"{path}.*")
        places = zip(old.get("prefixItems", ()), new.get("prefixItems", ()), strict=False)
        for place, (before, now) in enumerate(places):
            yield from self.of(before, now, f"{path}[{place}]")

    def _same_default(self, before: Any, key: Schema) -> bool:
        return self._same_value(before, key.get("default"), key)

    def _same_value(self, before: Any, now: Any, schema: Schema) -> bool:
        """A default that is a whole record gains each key that is added to the record's class."""
        keys = _members(schema, self._new_classes)[0].get("properties")
        if keys and isinstance(before, dict) and isinstance(now, dict):
            return all(key in now and self._same_value(before[key], now[key], keys[key]) for key in before)
        return bool(before == now)


def _members(node: Schema, classes: Schema) -> list[Schema]:
    """The members of a union, or else the node itself, with references followed."""
    rest = {key: value for key, value in node.items() if key not in ("$ref", "anyOf", "oneOf", "default")}
    if "$ref" in node:
        return _members(classes[node["$ref"].rpartition("/")[2]] | rest, classes)
    if union := node.get("anyOf") or node.get("oneOf"):
        return [member for each in union for member in _members(each | rest, classes)]
    return [rest]


def _tag(node: Schema) -> str | None:
    tag: str | None = node.get("properties", {}).get("kind", {}).get("const")
    return tag if "default" in node.get("properties", {}).get("kind", {}) else None


def _narrowings(old: Schema, new: Schema, path: str) -> Iterator[str]:
    narrowed = [
        *(key for key in _FIXED if key in new and new[key] != old.get(key)),
        *(key for key in _LOWER_BOUNDS if new.get(key, -inf) > old.get(key, -inf)),
        *(key for key in _UPPER_BOUNDS if new.get(key, inf) < old.get(key, inf)),
    ]
    yield from (f"{path} has a new or narrower {key}" for key in narrowed)
    before, now = ([each["const"]] if "const" in each else each.get("enum") for each in (old, new))
    if now is not None and (before is None or any(value not in now for value in before)):
        yield f"{path} takes fewer values"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", action="store_true", help="record today's shapes as released")
    release = parser.parse_args().release
    broken = [(each, line) for each in formats() for line in breaks_since_release(each)]
    for each, line in broken:
        print(f"In the {each.name}, {line}. Files of the last release need a migration.")
    if release and not broken:
        for old in FOLDER.glob("*.schema"):
            old.unlink()
        for each in formats():
            shape = json.dumps(shape_of(each), indent=0, sort_keys=True)
            record_of(each.name, each.version).write_text(shape + "\n", "utf-8")
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main())
