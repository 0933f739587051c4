"""What a layer does to the content below it: for the list of mods, and for finding where two clash."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.reader.nodes import KeyPath, YamlNode, dotted
from wizard_duel.content.reader.problems import Problem, first_few, printable
from wizard_duel.content.reader.shapes import ListShape, MappingShape, RecordShape, Shape, inside, shape_at
from wizard_duel.content.schema.validation import CONTENT
from wizard_duel.messages import tr, tr_plural

_MOST_IDS = 12
_LONGEST_VALUE = 24


class ContentChange(NamedTuple):
    """A new or removed entry, or a value that is set."""

    path: KeyPath
    before: YamlNode | None
    after: YamlNode
    shape: Shape
    removes: bool = False

    @property
    def grows(self) -> bool:
        return isinstance(self.shape, ListShape) and self.shape.grows

    @property
    def is_entry(self) -> bool:
        return is_entry_path(self.path)

    @property
    def differs(self) -> bool:
        return self.before is None or self.before.bare() != self.after.bare()


def changes_made(
    below: YamlNode | None, top: YamlNode, shape: Shape = CONTENT, path: KeyPath = ()
) -> Iterator[ContentChange]:
    change = ContentChange(path, below, top, shape)
    if isinstance(shape, RecordShape | MappingShape) and not shape.whole and (below or not change.is_entry):
        for key, node in top.entries.items():
            yield from changes_made(
                below.entries.get(key) if below else None, node, inside(shape, key), (*path, key)
            )
    else:
        yield change


def describe_changes(found: Iterable[ContentChange]) -> tuple[str, ...]:
    """A line for each. The rules come first, since they change every duel."""
    added: dict[KeyPath, list[str]] = defaultdict(list)
    changed: list[ContentChange] = []
    removed: dict[KeyPath, list[str]] = defaultdict(list)
    words: list[str] = []
    for change in found:
        if change.removes:
            removed[change.path[:-1]].append(str(change.path[-1]))
        elif change.grows:
            if count := len(change.after.items):
                message = tr_plural(
                    "Adds {count} word to {path}",
                    "Adds {count} words to {path}",
                    count,
                    path=dotted(change.path),
                )
                words.append(message)
        elif change.is_entry and not change.before:
            added[change.path[:-1]].append(str(change.path[-1]))
        elif change.differs:
            changed.append(change)
    rules = [_describe_value(each) for each in changed if each.path[0] == "rules"]
    others = [_describe_value(each) for each in changed if each.path[0] != "rules"]
    entries = [
        tr("Adds to {path}: {ids}", path=dotted(path), ids=first_few(ids, _MOST_IDS))
        for path, ids in added.items()
    ]
    entries += [
        tr("Removes from {path}: {ids}", path=dotted(path), ids=first_few(ids, _MOST_IDS))
        for path, ids in removed.items()
    ]
    return tuple(map(printable, (*rules, *entries, *words, *others)))


def entries_changed(found: Iterable[ContentChange], bundled: YamlNode) -> tuple[str, ...]:
    """The game's own entries and rules among those that `found` alters, such as `wizards.pip`."""
    paths = (_entry_of(each.path) for each in found if each.differs and not each.grows and not each.is_entry)
    in_the_game = (path for path in paths if path[-1] in bundled.section(*map(str, path[:-1])).entries)
    return tuple(dict.fromkeys(printable(dotted(path)) for path in in_the_game))


def _entry_of(path: KeyPath) -> KeyPath:
    """The innermost entry that holds a value. A value that is in none, as a rule is, is its own entry."""
    holders = (path[:end] for end in range(len(path) - 1, 1, -1))
    return next((each for each in holders if is_entry_path(each)), path[:2])


def is_entry_path(path: KeyPath) -> bool:
    shape, parent = shape_at(CONTENT, path), shape_at(CONTENT, path[:-1])
    return isinstance(shape, RecordShape) and isinstance(parent, MappingShape)


def clashes(
    below: YamlNode, layer: YamlNode, bundled: YamlNode, may_override: Collection[Path]
) -> Iterator[Problem]:
    """Warns where `layer` defines or sets what an earlier file has, unless `may_override` lists that."""
    for change in _overlaps(below, layer, bundled, CONTENT, ()):
        if change.before and change.before.file not in may_override:
            other, this = _shown(change.before.file, change.after.file), change.after.file.name
            if change.is_entry:
                message = tr(
                    "{other} defines this too, so the two are merged, and {this} wins where they differ: "
                    "delete one, or change an id, or if it is meant, name the other mod under "
                    "mod.requires",
                    other=other,
                    this=this,
                )
            else:
                message = tr(
                    "{other} sets this too, and {this} wins: keep only one, or if it is meant, name the "
                    "other mod under mod.requires",
                    other=other,
                    this=this,
                )
            yield change.after.problem(change.path, message, warning=True)


def _overlaps(
    below: YamlNode, top: YamlNode, bundled: YamlNode, shape: Shape, path: KeyPath
) -> Iterator[ContentChange]:
    change = ContentChange(path, below, top, shape)
    if not isinstance(shape, RecordShape | MappingShape) or shape.whole:
        if not change.grows and change.differs:
            yield change
    elif (
        isinstance(shape, RecordShape)
        and change.is_entry
        and not bundled.entries
        and shape.required <= top.entries.keys()
    ):
        yield change
    else:
        for key in filter(below.entries.__contains__, top.entries):
            parts = below.entries[key], top.entries[key], bundled.section(key)
            yield from _overlaps(*parts, inside(shape, key), (*path, key))


def _describe_value(change: ContentChange) -> str:
    before, after = (_short(node) for node in (change.before, change.after))
    if before and after:
        return tr(
            "Changes {path} from {before} to {after}", path=dotted(change.path), before=before, after=after
        )
    return (
        tr("Sets {path} to {after}", path=dotted(change.path), after=after)
        if after
        else tr("Replaces {path}", path=dotted(change.path))
    )


def _short(node: YamlNode | None) -> str:
    text = node.value if node and isinstance(node.value, str) else ""
    return text if len(text) <= _LONGEST_VALUE and not Path(text).is_absolute() else ""


def _shown(file: Path, beside: Path) -> str:
    return file.name if file.parent == beside.parent else f"{file.parent.name}/{file.name}"
