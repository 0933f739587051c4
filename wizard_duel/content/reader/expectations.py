"""Says what a value should have been, and what was found in its place."""

from typing import Any

from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import did_you_mean, quoted, with_advice
from wizard_duel.content.reader.shapes import ListShape, MappingShape, RecordShape, ScalarShape, Shape
from wizard_duel.messages import Message, join_and, join_list, tr

_TYPES = {
    "integer": Message("a whole number"),
    "number": Message("a finite number"),
    "boolean": Message("true or false"),
    "string": Message("text"),
}
_BOUNDS = {
    "minimum": Message("{kind} of at least {bound}"),
    "exclusiveMinimum": Message("{kind} above {bound}"),
    "maximum": Message("{kind} of at most {bound}"),
    "exclusiveMaximum": Message("{kind} below {bound}"),
    "maxLength": Message("{kind} of up to {bound} characters"),
}
_RANGES = {
    ("minimum", "maximum"): Message("{kind} from {low} to {high}"),
    ("minimum", "exclusiveMaximum"): Message("{kind} of at least {low} and below {high}"),
    ("exclusiveMinimum", "maximum"): Message("{kind} above {low} and of at most {high}"),
    ("exclusiveMinimum", "exclusiveMaximum"): Message("{kind} above {low} and below {high}"),
}


def mismatch(node: YamlNode, shape: Shape) -> str:
    expected = expectation(shape)
    match node.value:
        case None:
            return tr(
                "expected {expected}, and found nothing (a # outside quotes starts a comment)",
                expected=expected,
            )
        case list():
            return tr("expected {expected}, not a list", expected=expected)
        case dict():
            return tr("expected {expected}, not keys and values", expected=expected)
    found = quoted(node.value)
    message = tr("expected {expected}, not {found}", expected=expected, found=found)
    return with_advice(message, _advice(node.value, shape))


def expectation(shape: Shape) -> str:
    """The name of the kind of value that `shape` takes."""
    match shape:
        case RecordShape():
            keys = join_and(f"`{name}:`" for name in list(shape.fields)[:2])
            return tr("keys such as {keys}", keys=keys)
        case MappingShape():
            return tr("names, each followed by a colon, a space and its value")
        case ListShape():
            return tr("a list, in [brackets] or with a dash before each entry")
    if shape.choices:
        return tr("one of {choices}", choices=join_list(map(str, shape.choices)))
    return str(shape.schema.get("description") or _bounded(dict(shape.schema)))


def _bounded(schema: dict[str, Any]) -> str:
    kind = _TYPES[schema["type"]]() if schema.get("type") in _TYPES else tr("another kind of value")
    for exclusive, inclusive, step in (
        ("exclusiveMinimum", "minimum", 1),
        ("exclusiveMaximum", "maximum", -1),
    ):
        if schema.get("type") == "integer" and exclusive in schema:
            schema[inclusive] = schema.pop(exclusive) + step
    for (low, high), message in _RANGES.items():
        if low in schema and high in schema:
            return message(kind=kind, low=schema[low], high=schema[high])
    return next((text(kind=kind, bound=schema[key]) for key, text in _BOUNDS.items() if key in schema), kind)


def _advice(text: str, shape: Shape) -> str:
    if text.startswith(("\u201c", "\u2018", "\u201e")):
        return tr('retype the curly quotes as straight ones, "like these"')
    if isinstance(shape, RecordShape | MappingShape) and ":" in text:
        return tr("put a space after the colon")
    return did_you_mean(text, map(str, shape.choices)) if isinstance(shape, ScalarShape) else ""
