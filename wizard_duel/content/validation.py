"""Turns nodes into specs, and pydantic's errors into problems."""

from dataclasses import MISSING, fields
from functools import cache
from string import capwords
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from wizard_duel.content.catalog import Content
from wizard_duel.content.layering import MAX_PROBLEMS
from wizard_duel.content.nodes import Node
from wizard_duel.content.problems import Problem, nearest, quoted
from wizard_duel.content.shapes import (
    Record,
    Scalar,
    Series,
    Shape,
    Table,
    expectation,
    inside,
    shape_at,
    shape_of,
)
from wizard_duel.engine.fields import MAX_NAME

CONTENT = shape_of(Content)


def validate(root: Node) -> tuple[Content, list[Problem]]:
    """If there are problems, the content is only a sketch, good for looking up names and no more."""
    try:
        return _adapter().validate_python(_plain(root, CONTENT)), []
    except ValidationError as error:
        details = error.errors(include_url=False)[: MAX_PROBLEMS + 1]
        problems = [_explain(each, root) for each in details if not _is_echo(each, root)]
        return _sketch(root, CONTENT), problems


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
    if isinstance(shape, Record) and getattr(shape.spec, "name", None) == "" and data.get("name", "") == "":
        data["name"] = name_from_id(entry_id)
    return data


def _is_echo(error: ErrorDetails, root: Node) -> bool:
    """Pydantic also calls a list too short when it is only that some of its entries failed."""
    written = len(root.find(error["loc"]).items)
    return error["type"] == "too_short" and written >= error["ctx"]["min_length"]


def _explain(error: ErrorDetails, root: Node) -> Problem:
    path, context = error["loc"], error.get("ctx", {})
    node, shape = root.find(path), shape_at(CONTENT, path)
    match error["type"]:
        case "missing":
            return node.problem(path[:-1], f"{path[-1]} is missing: expected {expectation(shape)}")
        case "value_error":
            message = str(context["error"])
        case "too_short":
            message = f"expected at least {context['min_length']} entries, not {context['actual_length']}"
        case "too_long":
            message = f"expected at most {context['max_length']} entries"
        case _:
            message = f"expected {expectation(shape)}, {_instead(node, shape)}"
    return node.problem(path, message)


def _instead(node: Node, shape: Shape) -> str:
    match node.value:
        case None:
            return "and found nothing (a # outside quotes starts a comment)"
        case list():
            return "not a list"
        case dict():
            return "not keys and values"
    found = f"not {quoted(node.value)}"
    if node.value.startswith(("\u201c", "\u2018", "\u201e")):
        return f'{found}: retype the curly quotes as straight ones, "like these"'
    if isinstance(shape, Record | Table) and ":" in node.value:
        return f"{found}: put a space after the colon"
    if isinstance(shape, Scalar) and (match := nearest(node.value, map(str, shape.choices))):
        return f"{found}: did you mean {match}?"
    return found


def _sketch(node: Node, shape: Shape) -> Any:
    """Specs built with no checks and with "" for each bad value, so that one mistake hides no other."""
    match shape:
        case Series():
            return tuple(_sketch(each, shape.item) for each in node.items)
        case Table():
            return {key: _sketch(each, shape.value) for key, each in node.entries.items()}
        case Record():
            spec = object.__new__(shape.spec)
            for field in fields(shape.spec):
                default = field.default if field.default_factory is MISSING else field.default_factory()
                if field.name in node.entries or default is MISSING:
                    default = _sketch(node.section(field.name), shape.fields[field.name])
                object.__setattr__(spec, field.name, default)
            return spec
    try:
        return shape.adapter.validate_python(_plain(node, shape))
    except ValidationError:
        return ""
