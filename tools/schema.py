"""Writes config/mod.schema.json from the specs: `python -m tools.schema`.

Pydantic's own schema describes finished content. This one describes what a person may write in a mod,
where every key is optional and a value has several spellings.
"""

import ast
import inspect
import json
from dataclasses import fields, is_dataclass
from itertools import pairwise
from typing import Any

from wizard_duel.content.files.pictures import PICTURE_KINDS, bundled_art
from wizard_duel.content.mods.entry_copies import SCHEMA
from wizard_duel.content.reader.merging import SCRATCH_PREFIX
from wizard_duel.content.reader.shapes import ListShape, MappingShape, RecordShape, ScalarShape, Shape
from wizard_duel.content.schema.manifest import MOD_FILE
from wizard_duel.content.schema.names import referred_kind

Schema = dict[str, Any]

# An editor reads `no`, `12` and `null` as other things than text. The game does not.
_ANY_SCALAR = ["string", "number", "boolean", "null"]
_QUOTED_NUMBER = r"^\s*[-+]?[0-9_.]+([eE][-+]?[0-9]+)?\s*$"
_TRUTH_WORDS = ("true", "false", "yes", "no", "on", "off", "y", "n", "t", "f", "1", "0")


def build_schema() -> Schema:
    definitions: dict[str, Schema] = {}
    _schema(MOD_FILE, definitions)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Wizard Duel mod",
        **definitions.pop("ModFile"),
        "description": "A mod holds any of these sections, and in them only the keys that it changes.",
        "patternProperties": {f"^{SCRATCH_PREFIX}": {"description": "Ignored: a place for anchors."}},
        "definitions": dict(sorted(definitions.items())),
    }


def descriptions(spec: type) -> dict[str, str]:
    """What each field's metadata says of it, or else the docstring under it. Inherited ones are included."""
    found = {
        each.name: each.metadata["description"] for each in fields(spec) if "description" in each.metadata
    }
    for owner in filter(is_dataclass, spec.__mro__):
        if found.keys() >= {each.name for each in fields(owner)}:
            continue
        (definition,) = ast.parse(inspect.getsource(owner)).body
        assert isinstance(definition, ast.ClassDef)
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found.setdefault(name, " ".join(text.split()))
    return found


def _schema(shape: Shape, definitions: dict[str, Schema]) -> Schema:
    match shape:
        case RecordShape():
            if shape.spec.__name__ not in definitions:
                definitions[shape.spec.__name__] = {}  # A spec may hold itself.
                definitions[shape.spec.__name__] = _record(shape, definitions)
            return {"allOf": [{"$ref": f"#/definitions/{shape.spec.__name__}"}]}
        case MappingShape():
            value = _schema(shape.value, definitions)
            table = {"type": ["object", "null"], "additionalProperties": value}
            if not isinstance(shape.value, ScalarShape):
                return table
            pair = {"type": "array", "items": [{"type": _ANY_SCALAR}, value], "minItems": 2, "maxItems": 2}
            return {"anyOf": [table, {"type": "array", "items": {"anyOf": [pair, table]}}]}
        case ListShape():
            kinds = ["array", *_ANY_SCALAR] if isinstance(shape.item, ScalarShape) else ["array", "null"]
            return {"type": kinds, "items": _schema(shape.item, definitions)}
    return _scalar(shape)


def _record(shape: RecordShape, definitions: dict[str, Schema]) -> Schema:
    notes = descriptions(shape.spec)
    properties = {}
    for field in fields(shape.spec):
        schema = {"description": notes[field.name], **_schema(shape.fields[field.name], definitions)}
        if isinstance(field.default, str | int | float):
            schema["default"] = field.default
        properties[field.name] = schema
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _scalar(shape: ScalarShape) -> Schema:
    schema = {key: value for key, value in shape.schema.items() if key != "description"}
    if (kind := referred_kind(shape)) in (*PICTURE_KINDS, "symbol"):
        schema["examples"] = bundled_art(kind)
    if shape.choices:
        return {"anyOf": [{"enum": list(shape.choices)}, _in_any_case(shape.choices)]}
    if schema["type"] == "boolean":
        return {"anyOf": [schema, {"enum": [0, 1]}, _in_any_case(_TRUTH_WORDS)]}
    if schema["type"] == "string":
        # An unquoted colour reads as null, which is worth flagging.
        return schema if "#" in schema.get("pattern", "") else schema | {"type": _ANY_SCALAR}
    return schema | {"type": [schema["type"], "string"], "pattern": _QUOTED_NUMBER}


def _in_any_case(words: tuple[str, ...]) -> Schema:
    spelled = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spelled)})$"}


if __name__ == "__main__":
    SCHEMA.write_text(json.dumps(build_schema(), indent=2) + "\n", encoding="utf-8")
    print(SCHEMA)
