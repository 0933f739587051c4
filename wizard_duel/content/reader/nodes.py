"""YAML values that remember where they were written."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from wizard_duel.content.reader.problems import Problem

KeyPath = tuple[str | int, ...]
"""Where a value is written, such as `("wizards", "pip", "traits", 0)`."""


def dotted(path: KeyPath) -> str:
    """Such as `wizards.pip.traits`. Positions in lists are left out."""
    return ".".join(step for step in path if isinstance(step, str))


class ScalarText(NamedTuple):
    line: int
    text: str


@dataclass(slots=True)
class YamlNode:
    value: Value
    """Every scalar is text, so `no` and `010` stay as typed. None is a blank."""
    file: Path
    line: int
    """In a mapping, the line of the key."""
    inherited: bool = False
    """It came through a `<<` merge, so a key written beside the merge overrides it."""
    reported: bool = False
    """Part of it was reported and dropped, so what it now lacks is not reported again."""
    multiline: ScalarText | None = None
    """Text of several lines, with the line breaks that YAML folds into spaces."""

    @property
    def entries(self) -> dict[str, YamlNode]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list[YamlNode]:
        return self.value if isinstance(self.value, list) else []

    def holding(self, value: Value, *, reported: bool = False) -> YamlNode:
        """A node with another value, at the same file and line."""
        return YamlNode(value, self.file, self.line, reported=reported)

    def bare(self) -> Any:
        """The value as builtins, which compare equal wherever they were written."""
        if isinstance(self.value, dict):
            return {key: each.bare() for key, each in self.value.items()}
        return [each.bare() for each in self.value] if isinstance(self.value, list) else self.value

    def as_reported(self) -> YamlNode:
        """A copy in which everything counts as reported."""
        value = self.value
        if isinstance(value, dict):
            value = {key: each.as_reported() for key, each in value.items()}
        elif isinstance(value, list):
            value = [each.as_reported() for each in value]
        return YamlNode(value, self.file, self.line, reported=True)

    def with_value(self, path: KeyPath, value: Value) -> YamlNode:
        """A copy with `value` at `path`, which must exist."""
        if not path:
            return self.holding(value)
        step, changed = path[0], self.find(path[:1]).with_value(path[1:], value)
        if isinstance(step, str):
            return self.holding(self.entries | {step: changed})
        return self.holding([*self.items[:step], changed, *self.items[step + 1 :]])

    def find(self, path: KeyPath) -> YamlNode:
        """The node at `path`, or the last one on the way that was written."""
        node = self
        for step in path:
            if isinstance(step, str) and step in node.entries:
                node = node.entries[step]
            elif isinstance(step, int) and step < len(node.items):
                node = node.items[step]
            else:
                break
        return node

    def section(self, *path: str) -> YamlNode:
        """The node at `path`, or a blank."""
        node = self
        for key in path:
            node = node.entries.get(key) or YamlNode(None, node.file, node.line)
        return node

    def problem(self, path: KeyPath, message: str, *, warning: bool = False) -> Problem:
        where = dotted(path)
        return Problem(self.file, self.line, f"{where}: {message}" if where else message, warning)


Value = str | list[YamlNode] | dict[str, YamlNode] | None
