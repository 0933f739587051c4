"""Writes the docs' tables of keys from the specs: `python -m tools.reference`.

A page asks for a table with a comment, and the table follows it:

    <!-- keys: campaign.shop -->             the keys at that path in a mod
    <!-- keys: monsters except wizards -->   those that the second path doesn't have too
    <!-- table: conditions -->               one of `_TABLES`, or the effects of one phase
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from pathlib import Path

import yaml

from tools.schema import descriptions
from wizard_duel.content.reader.expectations import expectation
from wizard_duel.content.reader.shapes import (
    ListShape,
    MappingShape,
    RecordShape,
    ScalarShape,
    Shape,
    inside,
    shape_at,
    shape_of,
)
from wizard_duel.content.schema.manifest import MOD_FILE
from wizard_duel.engine.language import Condition, Effects
from wizard_duel.engine.language.condition_keys import CONDITIONS
from wizard_duel.engine.language.effects import KEYS
from wizard_duel.engine.language.keys import KeyDefinition
from wizard_duel.engine.language.moments import MOMENTS
from wizard_duel.engine.language.quantities import QUANTITIES, noun

DOCS = Path(__file__).parents[1] / "docs"
_MARKER = re.compile(r"(<!-- (keys|table): (.+?) -->\n)(?:\|.*\n)*")
# They mean the same in every kind of entry, so reference/mods.md explains them once.
_COMMON_KEYS = ("name", "color", "symbol", "picture", "flavour", "between_duels")

Rows = Sequence[Sequence[str]]
"""A table, with its headings first."""


def with_tables(page: str) -> str:
    return _MARKER.sub(lambda found: found[1] + _markdown(_rows(found[2], found[3])), page)


def _rows(kind: str, name: str) -> Rows:
    if kind == "keys":
        return _keys(*name.split(" except "))
    if name in _TABLES:
        return _TABLES[name]()
    return _examples(Effects, [key for key in KEYS if key.stage == name])


def _keys(path: str, shared_with: str | None = None) -> Rows:
    record, is_entry = _record_at(path)
    notes = descriptions(record.spec)
    shared = descriptions(_record_at(shared_with)[0].spec) if shared_with else {}
    # A mod changes a section such as `rules` from its bundled values, so the spec's defaults never apply.
    defaults = _defaults(record) if is_entry else {}
    keys = [key for key in record.fields if shared.get(key) != notes[key]]
    common = [key for key in keys if is_entry and key in _COMMON_KEYS]

    # Keys that would have the same row share one.
    alike: dict[tuple[str, str], list[str]] = {}
    for key in keys:
        if key not in common:
            value = ", ".join(filter(None, (_value(record.fields[key]), defaults.get(key))))
            alike.setdefault((value, notes[key]), []).append(key)
    rows = [("Key", "Value", "Meaning"), *((_names(names), *row) for row, names in alike.items())]
    if common:
        listed = (f"`{key}` ({defaults[key]})" if key in defaults else f"`{key}`" for key in common)
        rows.append((", ".join(listed), "", "[Common keys](mods.md#common-keys)"))
    return rows


def _record_at(path: str) -> tuple[RecordShape, bool]:
    """The spec at a path that leaves out ids, and whether it lies in a list or under an id."""
    shape: Shape = MOD_FILE
    is_entry = False
    for step in filter(None, path.split(".")):
        assert isinstance(shape, RecordShape)
        shape = shape.fields[step]
        while isinstance(shape, ListShape | MappingShape):
            shape, is_entry = inside(shape, 0), True
    assert isinstance(shape, RecordShape)
    return shape, is_entry


def _defaults(record: RecordShape) -> dict[str, str]:
    """Defaults of zero, false or nothing are left out."""
    given = {
        each.name: f"default {'true' if each.default is True else each.default}"
        for each in fields(record.spec)
        if each.default and isinstance(each.default, str | int | float)
    }
    return given | dict.fromkeys(record.required, "required")


def _value(shape: Shape) -> str:
    match shape:
        case ListShape():
            return "list"
        case MappingShape(key=ScalarShape(choices=choices)) if choices:
            return f"keys: {_names(choices)}"
        case ScalarShape(choices=choices) if choices:
            return _names(choices)
        case ScalarShape():
            return _scalar(shape)
    return "keys"


def _scalar(shape: ScalarShape) -> str:
    schema, expected = shape.schema, expectation(shape)
    if "an id of" in expected:
        return "id"
    if "minimum" in schema and "maximum" in schema:
        low, high = schema["minimum"], schema["maximum"]
        point = ".0" if schema["type"] == "number" and high % 1 == 0 else ""
        return f"{low} to {high}{point}" if low < 0 else f"{low}\N{EN DASH}{high}{point}"
    if "maxLength" in schema:
        return f"text ({schema['maxLength']})"
    return "flag" if schema.get("type") == "boolean" else expected


def _names(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names if name != "")


def _examples(spec: type, keys: Iterable[KeyDefinition]) -> Rows:
    rows = [("Example", "Meaning")]
    for key in keys:
        value = _value(shape_at(shape_of(spec), (key.name,)))
        # The example already shows a value that has no range or choices.
        allowed = "" if value in ("flag", "list", "keys", "id") else f" ({value})"
        rows.append((_example(key) + allowed, key.about))
    return rows


def _example(key: KeyDefinition) -> str:
    text = yaml.safe_dump({key.name: key.examples[0]}, default_flow_style=True, sort_keys=False, width=200)
    return f"`{text.strip()[1:-1]}`"


def _moments() -> Rows:
    return [("Event", "When"), *((f"`{key}`", text.about) for key, text in MOMENTS.items())]


def _quantities() -> Rows:
    def listed(of_word: bool) -> str:
        nouns = {key: noun(key, 1) for key, each in QUANTITIES.items() if each.of_word == of_word}
        return ", ".join(f"`{key}`" if text == key else f"`{key}` ({text})" for key, text in nouns.items())

    return [("Available", "Quantities"), ("With a word", listed(True)), ("Always", listed(False))]


def _facts() -> Rows:
    notes = descriptions(_record_at("achievements.at_least")[0].spec)
    return [("Fact", "Meaning"), *((f"`{key}`", note) for key, note in notes.items())]


_TABLES: dict[str, Callable[[], Rows]] = {
    "moments": _moments,
    "quantities": _quantities,
    "conditions": lambda: _examples(Condition, CONDITIONS.values()),
    "facts": _facts,
}


def _markdown(rows: Rows) -> str:
    head, *body = rows
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *body))


if __name__ == "__main__":
    for page in sorted(DOCS.rglob("*.md")):
        before = page.read_text(encoding="utf-8")
        if (after := with_tables(before)) != before:
            page.write_text(after, encoding="utf-8")
            print(page)
