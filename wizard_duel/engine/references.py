"""Finds the names in a spec that must exist elsewhere, by the `RefersTo` marks on its fields' types."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass, replace
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from wizard_duel.engine.fields import Named, RefersTo
from wizard_duel.engine.language.keys import SparseSpec

KeyPath = tuple[str | int, ...]
Renaming = Callable[[Named, str], str]
SomeSpec = TypeVar("SomeSpec")


class Reference(NamedTuple):
    path: KeyPath
    """Where the name is written, such as `("wizards", "pip", "ai")`."""
    kind: Named
    name: str


def references(spec: object, path: KeyPath = ()) -> Iterator[Reference]:
    for name, value, hint in _values_that_may_refer(spec):
        yield from _within(value, hint, (*path, name))


def renamed(spec: SomeSpec, rename: Renaming) -> SomeSpec:
    """A copy with each name replaced, or the spec itself if none changes."""
    values = ((name, old, _renamed(old, hint, rename)) for name, old, hint in _values_that_may_refer(spec))
    changes = {name: new for name, old, new in values if new != old}
    return replace(spec, **changes) if changes else spec  # type: ignore[type-var]


def _values_that_may_refer(spec: object) -> Iterator[tuple[str, Any, Any]]:
    spec_class: type = type(spec)
    hints = _hints_that_refer(spec_class)
    for name in spec.given if isinstance(spec, SparseSpec) else hints:
        if name in hints and (value := getattr(spec, name)):
            yield name, value, hints[name]


def _renamed(value: Any, hint: Any, rename: Renaming) -> Any:
    if is_dataclass(value):
        return renamed(value, rename)
    bare, kind = _unwrapped(hint)
    if kind:
        return rename(kind, value)
    if isinstance(value, dict):
        keys, values = get_args(bare)
        return {_renamed(key, keys, rename): _renamed(each, values, rename) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(_renamed(each, get_args(bare)[0], rename) for each in value)
    return value


def _within(value: Any, hint: Any, path: KeyPath) -> Iterator[Reference]:
    if is_dataclass(value):
        yield from references(value, path)
        return
    bare, kind = _unwrapped(hint)
    if kind:
        yield Reference(path, kind, value)
    elif isinstance(value, dict):
        key_hint, value_hint = get_args(bare)
        for key, each in value.items():
            yield from _within(key, key_hint, (*path, key))
            yield from _within(each, value_hint, (*path, key))
    elif isinstance(value, tuple):
        for at, each in enumerate(value):
            yield from _within(each, get_args(bare)[0], (*path, at))


def _unwrapped(hint: Any) -> tuple[Any, Named | None]:
    """The type without its notes or its `| None`, and what it refers to."""
    if get_origin(hint) in (Union, UnionType):
        hint = get_args(hint)[0]
    if get_origin(hint) is not Annotated:
        return hint, None
    bare, *notes = get_args(hint)
    return bare, next((note.kind for note in notes if isinstance(note, RefersTo)), None)


@cache
def _hints_that_refer(spec: type) -> dict[str, Any]:
    return {
        name: hint for name, hint in get_type_hints(spec, include_extras=True).items() if _may_refer(hint)
    }


def _may_refer(hint: Any) -> bool:
    return (
        isinstance(hint, RefersTo)
        or (isinstance(hint, type) and is_dataclass(hint))
        or any(map(_may_refer, get_args(hint)))
    )
