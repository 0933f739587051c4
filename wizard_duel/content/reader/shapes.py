"""The structure of the specs, read from their annotations, so that no other module lists their fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from wizard_duel.content.reader.nodes import KeyPath, YamlNode
from wizard_duel.merge_mode import MergeMode


@dataclass(frozen=True)
class ScalarShape:
    annotation: Any

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation)

    @cached_property
    def schema(self) -> dict[str, Any]:
        return self.adapter.json_schema()

    @cached_property
    def choices(self) -> tuple[Any, ...]:
        return get_args(self.annotation) if get_origin(self.annotation) is Literal else ()

    @cached_property
    def notes(self) -> tuple[Any, ...]:
        """What `Annotated` adds to its type."""
        return get_args(self.annotation)[1:] if get_origin(self.annotation) is Annotated else ()


@dataclass(frozen=True)
class ListShape:
    """A list. A mod replaces it, unless it `grows`."""

    item: Shape
    grows: bool


@dataclass(frozen=True)
class MappingShape:
    """A mapping whose keys are the author's to choose. A mod changes it key by key, unless it is `whole`."""

    key: ScalarShape
    value: Shape
    whole: bool


@dataclass(frozen=True)
class RecordShape:
    """A spec. A mod changes it key by key, unless it is `whole`."""

    spec: type[Any]
    whole: bool

    @cached_property
    def fields(self) -> dict[str, Shape]:
        hints = get_type_hints(self.spec, include_extras=True)
        return {each.name: shape_of(hints[each.name]) for each in fields(self.spec) if each.init}

    @cached_property
    def required(self) -> frozenset[str]:
        lacking = (each for each in fields(self.spec) if each.default is MISSING is each.default_factory)
        return frozenset(each.name for each in lacking if each.init)


Shape = ScalarShape | ListShape | MappingShape | RecordShape


@cache
def shape_of(annotation: Any) -> Shape:
    bare, *notes = get_args(annotation) if get_origin(annotation) is Annotated else (annotation,)
    origin, arguments = get_origin(bare), get_args(bare)
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        return shape_of(Annotated[arguments[0], *notes] if notes else arguments[0])
    if isinstance(bare, type) and is_dataclass(bare):
        return RecordShape(bare, whole=MergeMode.WHOLE in (*notes, getattr(bare, "layering", None)))
    if origin is dict:
        return MappingShape(ScalarShape(arguments[0]), shape_of(arguments[1]), whole=MergeMode.WHOLE in notes)
    if origin is tuple and arguments[1:] == (...,):
        return ListShape(shape_of(arguments[0]), grows=MergeMode.GROWS in notes)
    return ScalarShape(annotation)


def inside(shape: Shape, step: str | int) -> Shape:
    """The shape of what `shape` holds at `step`."""
    match shape:
        case RecordShape() if isinstance(step, str):
            return shape.fields.get(step, shape)
        case MappingShape():
            return shape.value
        case ListShape():
            return shape.item
    return shape


def shape_at(shape: Shape, path: KeyPath) -> Shape:
    for step in path:
        shape = inside(shape, step)
    return shape


def entry_at(shape: Shape, path: KeyPath) -> KeyPath:
    """The path of the innermost entry of a table that `path` leads to or through."""
    while path and not isinstance(shape_at(shape, path[:-1]), MappingShape):
        path = path[:-1]
    return path


def walk(node: YamlNode, shape: Shape, path: KeyPath = ()) -> Iterator[tuple[KeyPath, YamlNode, Shape]]:
    """A normalised node and all that it holds. Each key of a table comes as a node too, before its value."""
    yield path, node, shape
    if isinstance(shape, ScalarShape):
        return
    for at, each in enumerate(node.items):
        yield from walk(each, inside(shape, at), (*path, at))
    for key, each in node.entries.items():
        if isinstance(shape, MappingShape):
            yield (*path, key), each.holding(key, reported=each.reported), shape.key
        yield from walk(each, inside(shape, key), (*path, key))
