"""Says what a value should have been, and what was found in its place."""

from typing import Any

from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import nearest, quoted
from wizard_duel.content.reader.shapes import ListShape, MappingShape, RecordShape, ScalarShape, Shape


def mismatch(node: YamlNode, shape: Shape) -> str:
    return f"expected {expectation(shape)}, {_instead(node, shape)}"


def expectation(shape: Shape) -> str:
    """Ends the sentence "expected ..."."""
    match shape:
        case RecordShape():
            return f"keys such as {' and '.join(f'`{name}:`' for name in list(shape.fields)[:2])}"
        case MappingShape():
            return "names, each followed by a colon, a space and its value"
        case ListShape():
            return "a list, in [brackets] or with a dash before each entry"
    schema = shape.schema
    if shape.choices:
        return f"one of {', '.join(map(str, shape.choices))}"
    if "description" in schema:
        return str(schema["description"])
    kinds = {
        "integer": "a whole number",
        "number": "a finite number",
        "boolean": "true or false",
        "string": "text",
    }
    kind = kinds.get(schema.get("type", ""), "another kind of value")
    if bounds := _bounds(schema):
        return f"{kind} {bounds}"
    return f"{kind} of up to {schema['maxLength']} characters" if "maxLength" in schema else kind


def _bounds(schema: dict[str, Any]) -> str:
    least, most = schema.get("minimum"), schema.get("maximum")
    above, below = schema.get("exclusiveMinimum"), schema.get("exclusiveMaximum")
    if schema.get("type") == "integer":
        least, above = least if above is None else above + 1, None
        most, below = most if below is None else below - 1, None
    if least is not None and most is not None:
        return f"from {least} to {most}"
    parts = {"of at least": least, "above": above, "of at most": most, "below": below}
    return " and ".join(f"{words} {bound}" for words, bound in parts.items() if bound is not None)


def _instead(node: YamlNode, shape: Shape) -> str:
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
    if isinstance(shape, RecordShape | MappingShape) and ":" in node.value:
        return f"{found}: put a space after the colon"
    if isinstance(shape, ScalarShape) and (match := nearest(node.value, map(str, shape.choices))):
        return f"{found}: did you mean {match}?"
    return found
