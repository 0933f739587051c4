"""Reads one YAML file into nodes, within limits.

The nodes are built from the parser's events, so nothing is ever constructed from a tag, and a file
that is too deep or too big is refused before it has been read to its end.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from wizard_duel.content.reader.nodes import ScalarText, YamlNode
from wizard_duel.content.reader.problems import Problem, quoted, refuse
from wizard_duel.content.reader.syntax_errors import explain_syntax
from wizard_duel.messages import tr

MAX_DEPTH = 20
MAX_VALUES = 250_000

_LONGEST_PART = 20
_PARSER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "seq", "map", "merge")
}


def read_document(
    text: str, file: Path, problems: list[Problem], on_read: Callable[[int], None] = lambda _: None
) -> YamlNode:
    """Adds recoverable errors to `problems`, and raises `ContentError` for any other.

    Either way, `on_read` gets the number of keys and values read.
    """
    composer = _Composer(text, file, problems)
    try:
        return composer.document()
    except yaml.MarkedYAMLError as error:
        refuse(file, *explain_syntax(error, text))
    except UnicodeError:
        refuse(file, 1, tr("a tag or an escape spells something that is not text"))
    finally:
        on_read(min(composer.values, MAX_VALUES))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Composer:
    def __init__(self, text: str, file: Path, problems: list[Problem]) -> None:
        self._file = file
        self._lines = text.splitlines()
        self._events: Iterator[Any] = yaml.parse(text, _PARSER)
        self._problems = problems
        self.values = 0
        self._deepest = 0
        # Each anchor's node, with the values and the levels that an alias of it adds.
        self._anchors: dict[str, tuple[YamlNode, int, int]] = {}

    def document(self) -> YamlNode:
        root = YamlNode(None, self._file, 1)
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 0)
                if root.value is None:
                    root = node
                elif node.value is not None:
                    self._report(_line(event), tr("`---` starts a second document: remove it"))
        return root

    def _node(self, event: Any, depth: int) -> YamlNode:
        line = _line(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line, depth)
        if event.tag not in _PLAIN_TAGS:
            tag = quoted(event.tag.replace("tag:yaml.org,2002:", "!!"))
            message = tr("the tag {tag} is not allowed: a mod is data, and runs no code", tag=tag)
            refuse(self._file, line, message)
        values_before, deepest_before = self.values, self._deepest
        self._deepest = depth
        self._count(1, depth, line)
        node = YamlNode(None, self._file, line)
        if isinstance(event, yaml.ScalarEvent):
            # Text may be read as a list, which an alias would multiply like any other.
            parts = event.value.count(",") + event.value.count("\n")
            self._count(max(parts, len(event.value) // _LONGEST_PART), depth, line)
            node.multiline = self._multiline(event)
            node.value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = list(self._children(depth + 1))
        else:
            node.value = self._mapping(self._children(depth + 1))
        if event.anchor:
            self._anchors[event.anchor] = (node, self.values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _multiline(self, event: Any) -> ScalarText | None:
        start, end = event.start_mark, event.end_mark
        if start.line == end.line or event.anchor or event.tag or event.style in ("'", '"'):
            return None
        lines = [
            *self._lines[start.line : end.line],
            "".join(self._lines[end.line : end.line + 1])[: end.column],
        ]
        lines[0] = "" if event.style else lines[0][start.column :]
        return ScalarText(_line(event), "\n".join(lines))

    def _children(self, depth: int) -> Iterator[YamlNode]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth)

    def _alias(self, name: str, line: int, depth: int) -> YamlNode:
        if name not in self._anchors:
            message = tr("the alias {alias} has no finished anchor above it", alias=quoted("*" + name))
            refuse(self._file, line, message)
        node, values, levels = self._anchors[name]
        self._deepest = max(self._deepest, depth + levels)
        self._count(values, depth + levels, line)
        return replace(node, line=line)

    def _count(self, values: int, depth: int, line: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            message = tr(
                "the file is over the limit of {limit:,} keys and values, counting each alias in full",
                limit=MAX_VALUES,
            )
            refuse(self._file, line, message)
        if depth > MAX_DEPTH:
            refuse(self._file, line, tr("the nesting is over the limit of {limit} levels", limit=MAX_DEPTH))

    def _mapping(self, children: Iterator[YamlNode]) -> dict[str, YamlNode]:
        entries: dict[str, YamlNode] = {}
        for key in children:
            node = next(children)
            node.line = key.line
            if not isinstance(key.value, str):
                self._report(key.line, tr("expected a name before the colon"))
            elif key.value == "<<":
                self._merge(node, entries)
            elif (first := entries.get(key.value)) and not first.inherited:
                message = tr(
                    "duplicate key {key}: it is also on line {line}",
                    key=quoted(key.value),
                    line=first.line,
                )
                self._report(key.line, message)
            else:
                entries[key.value] = node
        return entries

    def _merge(self, merged: YamlNode, entries: dict[str, YamlNode]) -> None:
        for source in merged.items or [merged]:
            if not isinstance(source.value, dict):
                self._report(merged.line, tr("<< expects an alias of keys and values, such as *base"))
            for key, node in source.entries.items():
                entries.setdefault(key, replace(node, inherited=True))

    def _report(self, line: int, message: str) -> None:
        self._problems.append(Problem(self._file, line, message))
