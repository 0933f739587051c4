"""Turns nodes into specs, and pydantic's errors into problems."""

from dataclasses import MISSING, fields
from functools import cache
from itertools import islice
from string import capwords
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from wizard_duel.content.reader.expectations import expectation, mismatch
from wizard_duel.content.reader.nodes import Node
from wizard_duel.content.reader.problems import MAX_PROBLEMS, ContentError, Problem, nearest
from wizard_duel.content.reader.shapes import Record, Series, Shape, Table, inside, shape_at, shape_of
from wizard_duel.content.schema.catalog import Content
from wizard_duel.content.schema.references import KeyPath
from wizard_duel.engine.fields import MAX_NAME

CONTENT = shape_of(Content)

_IDS_COMPARED = 100


def validate(root: Node) -> Content:
    """Checks each value by itself. Raises `ContentError`."""
    try:
        return _adapter().validate_python(_plain(root, CONTENT))
    except ValidationError as error:
        news = (each for each in error.errors(include_url=False) if not _is_echo(each, root))
        raise ContentError(_explain(each, root) for each in islice(news, MAX_PROBLEMS + 1)) from None


def name_from_id(entry_id: str) -> str:
    """`toad_witch` gives Toad Witch."""
    return capwords(entry_id.replace("_", " ").replace("-", " "))[:MAX_NAME] or entry_id


@cache
def _adapter() -> TypeAdapter[Content]:
    return TypeAdapter(Content)


def _plain(node: Node, shape: Shape, entry_id: str = "") -> Any:
    """Builtin values. An entry whose name is optional and left out is named after its id."""
    if isinstance(node.value, list):
        return [_plain(each, inside(shape, 0)) for each in node.value]
    if not isinstance(node.value, dict):
        # No field accepts an ellipsis, whereas an optional one would take a blank for None in silence.
        return ... if node.value is None else node.value
    data = {
        key: _plain(each, inside(shape, key), key if isinstance(shape, Table) else entry_id)
        for key, each in node.value.items()
    }
    named_after_id = isinstance(shape, Record) and getattr(shape.spec, "name", None) == ""
    if named_after_id and not str(data.get("name", "")).strip():
        data["name"] = name_from_id(entry_id)
    return data


def _is_echo(error: ErrorDetails, root: Node) -> bool:
    """Whether the error only follows from another: a list is also too short when entries of it fail."""
    node = root.find(error["loc"])
    return node.reported or (error["type"] == "too_short" and len(node.items) >= error["ctx"]["min_length"])


def _explain(error: ErrorDetails, root: Node) -> Problem:
    path, context = error["loc"], error.get("ctx", {})
    node, shape = root.find(path), shape_at(CONTENT, path)
    match error["type"]:
        case "missing":
            message = f"{path[-1]} is missing: expected {expectation(shape)}"
            if known := _earlier_id_like(path[:-1], root):
                message += f" (this id is new: did you mean {known}?)"
            return node.problem(path[:-1], message)
        case "value_error":
            message = str(context["error"])
        case "too_short":
            message = f"expected at least {context['min_length']} entries, not {context['actual_length']}"
        case "too_long":
            message = f"expected at most {context['max_length']} entries"
        case _:
            message = mismatch(node, shape)
    return node.problem(path, message)


def _earlier_id_like(path: KeyPath, root: Node) -> str | None:
    """An entry that lacks a key it needs is often a change to a known one, under a misspelt id."""
    if not isinstance(shape_at(CONTENT, path[:-1]), Table):
        return None
    file, siblings = root.find(path).file, root.find(path[:-1]).entries.items()
    return nearest(str(path[-1]), [key for key, node in islice(siblings, _IDS_COMPARED) if node.file != file])


def sketch(node: Node, shape: Shape = CONTENT) -> Any:
    """Specs built with no checks and with "" for each bad value, so that one mistake hides no other."""
    match shape:
        case Series():
            return tuple(sketch(each, shape.item) for each in node.items)
        case Table():
            return {key: sketch(each, shape.value) for key, each in node.entries.items()}
        case Record():
            spec = object.__new__(shape.spec)
            for field in fields(shape.spec):
                default = field.default if field.default_factory is MISSING else field.default_factory()
                if field.name in node.entries or default is MISSING:
                    default = sketch(node.section(field.name), shape.fields[field.name])
                object.__setattr__(spec, field.name, default)
            return spec
    try:
        return shape.adapter.validate_python(_plain(node, shape))
    except ValidationError:
        return ""
