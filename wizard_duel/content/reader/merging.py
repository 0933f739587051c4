"""Normalises the ways in which a value may be written, and merges one file over another."""

import re
from collections.abc import Iterable

from pydantic import ValidationError

from wizard_duel.content.reader.expectations import expectation, mismatch
from wizard_duel.content.reader.nodes import KeyPath, YamlNode
from wizard_duel.content.reader.problems import MAX_PROBLEMS, Problem, nearest, quoted, suggestion
from wizard_duel.content.reader.shapes import ListShape, MappingShape, RecordShape, ScalarShape, Shape, inside
from wizard_duel.messages import tr

# A top-level key that starts like this only holds anchors.
SCRATCH_PREFIX = "x-"

MAX_TEXT = 1_000

_NOTHING = (None, "~", "null")


def normalised(node: YamlNode, shape: Shape, problems: list[Problem], path: KeyPath = ()) -> YamlNode:
    """Folds letter case, turns pairs into mappings and text into lists, and reports bad keys."""
    if len(problems) > MAX_PROBLEMS:
        return node
    if isinstance(node.value, str) and len(node.value) > MAX_TEXT:
        message = tr("this text is over the limit of {limit:,} characters", limit=MAX_TEXT)
        problems.append(node.problem(path, message))
        return node.holding(None, reported=True)
    match shape:
        case ScalarShape(choices=choices) if isinstance(node.value, str) and node.value.lower() in choices:
            return node.holding(node.value.lower())
        case ScalarShape():
            return node
        case ListShape(item=ScalarShape()) if isinstance(node.value, str):
            return node.holding([node.holding(each.strip()) for each in re.findall(r"[^,\n]+", node.value)])
        case ListShape() if isinstance(node.value, list) or node.value in _NOTHING:
            items = enumerate(node.items)
            return node.holding([normalised(each, shape.item, problems, (*path, at)) for at, each in items])
        case RecordShape() | MappingShape() if isinstance(node.value, dict) or node.value in _NOTHING:
            return _normalised_mapping(node, list(node.entries.items()), shape, problems, path)
        case MappingShape(value=ScalarShape()) if isinstance(node.value, list):
            return _normalised_mapping(node, list(_pairs(node, problems, path)), shape, problems, path)
    problems.append(node.problem(path, mismatch(node, shape)))
    return node.holding([] if isinstance(shape, ListShape) else {}, reported=True)


def overlay(base: YamlNode, top: YamlNode, shape: Shape) -> YamlNode:
    """`top` merged over `base`. Both are normalised, and neither is changed."""
    match shape, base.value, top.value:
        case RecordShape(whole=False) | MappingShape(whole=False), dict(below), dict(above):
            merged = dict(below)
            for key, node in above.items():
                merged[key] = overlay(below[key], node, inside(shape, key)) if key in below else node
            return top.holding(merged, reported=top.reported) if above else base
        case ListShape(grows=True), list(earlier), list(later):
            return top.holding(earlier + later)
    return top


def touched_part(root: YamlNode, top: YamlNode, shape: Shape) -> YamlNode:
    """The part of `root` that merging `top` could have broken, which is quicker to check than all of it."""
    match shape:
        case RecordShape(whole=False):
            keys = [key for key in root.entries if key in top.entries or key in shape.required]
            kept = {
                key: touched_part(root.entries[key], top.section(key), inside(shape, key)) for key in keys
            }
            return root.holding(kept, reported=root.reported)
        case MappingShape(value=RecordShape(), whole=False):
            return root.holding({key: root.entries[key] for key in top.entries}, reported=root.reported)
        case MappingShape(value=ListShape(grows=True)) | ListShape(grows=True) if top.value is not None:
            return top
    return root


def _normalised_mapping(
    mapping: YamlNode,
    written: list[tuple[str, YamlNode]],
    shape: RecordShape | MappingShape,
    problems: list[Problem],
    path: KeyPath,
) -> YamlNode:
    found: dict[str, YamlNode] = {}
    guessed: dict[str, YamlNode] = {}
    retired = getattr(shape.spec, "retired_keys", {}) if isinstance(shape, RecordShape) else {}
    for text, node in written:
        if len(problems) > MAX_PROBLEMS or (not path and text.startswith(SCRATCH_PREFIX)):
            continue
        if text in retired:
            problems.append(node.problem(path, retired[text](), warning=True))
            continue
        key, complaint = _field(text, shape, path) if isinstance(shape, RecordShape) else _name(text, shape)
        if complaint:
            problems.append(node.problem(path, complaint))
            # A misspelt key counts as the right one, which would otherwise be reported as missing.
            # The guess may be wrong, so errors in its value are not reported.
            if key and all(key != other for other, _ in written):
                guessed[key] = normalised(node, inside(shape, key), []).as_reported()
        elif key not in found or (found[key].inherited and not node.inherited):
            found[key] = node
        elif not node.inherited:
            clash = tr(
                "duplicate key {text}: it is also on line {line}, letter case aside",
                text=quoted(text),
                line=found[key].line,
            )
            problems.append(node.problem(path, clash))
    entries = {
        key: normalised(node, inside(shape, key), problems, (*path, key)) for key, node in found.items()
    }
    return mapping.holding(
        guessed | entries, reported=isinstance(shape, MappingShape) and bool(written) and not entries
    )


def _field(text: str, shape: RecordShape, path: KeyPath) -> tuple[str, str]:
    """The field that `text` means, if any, and what is wrong with it, if anything."""
    if text in shape.fields:
        return text, ""
    if text[:1].isspace():
        return "", tr("this line is indented with special spaces: retype them as plain ones")
    if ":" in text:
        message = tr("put a space after the colon in {text}", text=quoted(text))
        return (nearest(text, shape.fields) or "", message)
    if match := nearest(text, shape.fields):
        return match, tr("unknown key {text}: did you mean {nearest}?", text=quoted(text), nearest=match)
    for name, inner in shape.fields.items():
        entry = inner if isinstance(inner, RecordShape) else inside(inner, 0)
        if isinstance(entry, RecordShape) and text in entry.fields:
            return "", tr(
                "unknown key {text}: it belongs further in, such as under {name}",
                text=quoted(text),
                name=name,
            )
    key, advice = quoted(text), suggestion(text, shape.fields)
    if path:
        return "", tr("unknown key {key}: {advice}", key=key, advice=advice)
    return "", tr(
        "unknown key {key}: {advice}; an id goes under one of these, indented", key=key, advice=advice
    )


def _name(text: str, shape: MappingShape) -> tuple[str, str]:
    """`text` as a key of the table, and what is wrong with it, if anything."""
    try:
        return str(shape.key.adapter.validate_python(text.lower() if shape.key.choices else text)), ""
    except ValidationError:
        if re.search(r":\d", text):
            return "", tr("put a space after the colon in {text}", text=quoted(text))
        return "", tr("expected {expected}, not {found}", expected=expectation(shape.key), found=quoted(text))


def _pairs(node: YamlNode, problems: list[Problem], path: KeyPath) -> Iterable[tuple[str, YamlNode]]:
    """Reads `[[NEUTRAL, 60], ...]`, and the `- NEUTRAL: 60` that people write by habit."""
    for pair in node.items:
        match pair.value:
            case [YamlNode(value=str(key)), YamlNode() as value]:
                yield key, value
            case dict(entries):
                yield from entries.items()
            case _:
                problems.append(pair.problem(path, tr("expected a name and a number, such as [NEUTRAL, 60]")))
