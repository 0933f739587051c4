"""Names in one part of the content that must exist in another.

They are read from the nodes rather than the specs, so that a mistake elsewhere hides none of them.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from pydantic import ValidationError

from wizard_duel.content.files.pictures import bundled_art
from wizard_duel.content.reader.nodes import KeyPath, YamlNode
from wizard_duel.content.reader.problems import Problem, suggestion, with_advice
from wizard_duel.content.reader.shapes import ScalarShape, Shape, walk
from wizard_duel.content.schema.validation import CONTENT
from wizard_duel.content.unknown_names import no_such
from wizard_duel.engine.fields import RefersTo
from wizard_duel.lexicon import THEMES

_TABLES: dict[str, tuple[str, ...]] = {
    "wizard": ("wizards",),
    "monster": ("monsters",),
    "letter type": ("letter_types",),
    "status": ("statuses",),
    "curse": ("curses",),
    "list": ("words", "lists"),
    "relic": ("campaign", "relics"),
    "potion": ("campaign", "potions"),
    "engraving": ("campaign", "engravings"),
    "act": ("campaign", "acts"),
    "event": ("campaign", "events"),
    "AI": ("ai",),
}
# Thousands of unknown names, each compared with thousands of known ones, would take minutes.
_MAX_COMPARISONS = 100_000


class WrittenReference(NamedTuple):
    path: KeyPath
    node: YamlNode
    kind: str
    name: str

    def is_current(self, root: YamlNode) -> bool:
        """True unless a later file has replaced it."""
        return root.find(self.path).file == self.node.file


def written_references(layer: YamlNode, within: Shape = CONTENT) -> Iterator[WrittenReference]:
    for path, node, shape in walk(layer, within):
        is_text = isinstance(node.value, str) and not node.reported
        if is_text and isinstance(shape, ScalarShape) and (kind := referred_kind(shape)):
            try:
                yield WrittenReference(path, node, kind, shape.adapter.validate_python(node.value))
            except ValidationError:
                continue  # Validation reports a malformed name.


def referred_kind(shape: ScalarShape) -> str:
    return next((note.kind for note in shape.notes if isinstance(note, RefersTo)), "")


def table_of(kind: str) -> tuple[str, ...]:
    """The table that holds the names of this kind. Art has none."""
    return _TABLES.get(kind, ())


def unknown_names(found: Iterable[WrittenReference], root: YamlNode) -> Iterator[Problem]:
    comparisons = 0

    @cache
    def known(kind: str) -> Collection[str]:
        if kind == "fighter":
            return [path[-1] for path in fighter_paths(root)]
        if kind not in _TABLES:
            return bundled_art(kind)
        ids = root.section(*_TABLES[kind]).entries
        return {**dict.fromkeys(THEMES), **ids} if kind == "list" else ids

    @cache
    def advice(kind: str, name: str) -> str:
        nonlocal comparisons
        comparisons += len(known(kind))
        return suggestion(name, known(kind)) if 0 < comparisons <= _MAX_COMPARISONS else ""

    for each in found:
        if each.name and each.name not in known(each.kind) and each.is_current(root):
            where = each.path[:-1] if each.path[-1] == each.name else each.path
            message = with_advice(no_such(each.kind, each.name), advice(each.kind, each.name))
            yield each.node.problem(where, message)


def fighter_paths(root: YamlNode) -> list[tuple[str, ...]]:
    acts = [
        ("campaign", table, key, "bosses")
        for table in ("acts", "regions")
        for key in root.section("campaign", table).entries
    ]
    homes = [("wizards",), ("monsters",), ("campaign", "final_bosses"), *acts]
    return [(*home, key) for home in homes for key in root.section(*home).entries]
