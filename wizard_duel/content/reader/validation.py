"""Turns normalised nodes into specs, and pydantic's errors into problems."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from wizard_duel.content.reader.expectations import expectation, mismatch
from wizard_duel.content.reader.nodes import KeyPath, YamlNode
from wizard_duel.content.reader.problems import MAX_PROBLEMS, ContentError, Problem, nearest
from wizard_duel.content.reader.shapes import MappingShape, RecordShape, Shape, inside, shape_at
from wizard_duel.messages import tr, tr_plural

T = TypeVar("T")
Defaults = Callable[[RecordShape, dict[str, Any], str], dict[str, Any]]
"""Given a record, what is written in it and the id of the entry that holds it: further values for it."""

_IDS_COMPARED = 200


class Validator(Generic[T]):
    def __init__(self, spec: type[T], defaults: Defaults = lambda *_: {}) -> None:
        self._spec = spec
        self._defaults = defaults
        self.shape = RecordShape(spec, whole=False)

    def validate(self, root: YamlNode, whole: YamlNode | None = None) -> T:
        """Raises `ContentError`. If `root` is a part of `whole`, misspelt ids are looked up in that."""
        try:
            return self._adapter.validate_python(self._plain(root, self.shape))
        except ValidationError as error:
            errors = (each for each in error.errors(include_url=False) if not _is_side_effect(each, root))
            raise ContentError(
                self._explain(each, root, whole or root) for each in islice(errors, MAX_PROBLEMS + 1)
            ) from None

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._spec)

    def _plain(self, node: YamlNode, shape: Shape, entry_id: str = "") -> Any:
        if isinstance(node.value, list):
            item = inside(shape, 0)
            return [self._plain(each, item) for each in node.value]
        if not isinstance(node.value, dict):
            # A blank becomes an ellipsis, which every field rejects. An optional field would accept None.
            return ... if node.value is None else node.value
        data = {
            key: self._plain(each, inside(shape, key), key if isinstance(shape, MappingShape) else entry_id)
            for key, each in node.value.items()
        }
        return data | self._defaults(shape, data, entry_id) if isinstance(shape, RecordShape) else data

    def _explain(self, error: ErrorDetails, root: YamlNode, whole: YamlNode) -> Problem:
        path, context = error["loc"], error.get("ctx", {})
        node, shape = root.find(path), shape_at(self.shape, path)
        match error["type"]:
            case "missing":
                key, expected = path[-1], expectation(shape)
                if known := self._earlier_id_like(path[:-1], whole):
                    message = tr(
                        "{key} is missing: expected {expected} (this id is new: did you mean {known}?)",
                        key=key,
                        expected=expected,
                        known=known,
                    )
                else:
                    message = tr("{key} is missing: expected {expected}", key=key, expected=expected)
                return node.problem(path[:-1], message)
            case "value_error":
                message = str(context["error"])
            case "too_short":
                message = tr_plural(
                    "expected at least {count} entry, not {found}",
                    "expected at least {count} entries, not {found}",
                    context["min_length"],
                    found=context["actual_length"],
                )
            case "too_long":
                message = tr_plural(
                    "expected at most {count} entry",
                    "expected at most {count} entries",
                    context["max_length"],
                )
            case _:
                message = mismatch(node, shape)
        return node.problem(path, message)

    def _earlier_id_like(self, path: KeyPath, root: YamlNode) -> str | None:
        """An entry that lacks a key it needs is often a change to a known one, under a misspelt id."""
        if not isinstance(shape_at(self.shape, path[:-1]), MappingShape):
            return None
        file, siblings = root.find(path).file, islice(root.find(path[:-1]).entries.items(), _IDS_COMPARED)
        return nearest(str(path[-1]), [key for key, node in siblings if node.file != file])


def _is_side_effect(error: ErrorDetails, root: YamlNode) -> bool:
    """Whether the error only follows from another: a list is also too short when entries of it fail."""
    node = root.find(error["loc"])
    return node.reported or (error["type"] == "too_short" and len(node.items) >= error["ctx"]["min_length"])
