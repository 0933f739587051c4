"""A mod's `remove` list: takes entries out of the content below it, and reports what that breaks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wizard_duel.content.files.pictures import PICTURE_KINDS
from wizard_duel.content.layers.changes import ContentChange, is_entry_path
from wizard_duel.content.reader.merging import touched_part
from wizard_duel.content.reader.nodes import YamlNode, dotted
from wizard_duel.content.reader.problems import ContentError, Problem, quoted, suggestion, with_advice
from wizard_duel.content.reader.shapes import shape_at
from wizard_duel.content.schema.names import unknown_names, written_references
from wizard_duel.content.schema.validation import CONTENT, VALIDATOR
from wizard_duel.messages import tr

_KEY = ("remove",)
# The game's code or a player's records depend on the entries of these tables.
_FIXED_TABLES = (
    "letter_types", "statuses", "curses", "ai", "wizards",
    "campaign.acts", "campaign.difficulties", "campaign.ascensions",
)  # fmt: skip


class Removals(NamedTuple):
    root: YamlNode
    """The content without the entries."""
    changes: tuple[ContentChange, ...]
    problems: tuple[Problem, ...]


def remove_entries(root: YamlNode, bundled: YamlNode, written: Sequence[YamlNode]) -> Removals:
    """One of the game's entries that is gone already is skipped, so two mods can both remove it."""
    changes, problems = [], []
    for node in written:
        path = tuple(str(node.value).lower().split("."))
        table, entry = root.section(*path[:-1]), path[-1]
        if complaint := _complaint(node, path):
            problems.append(node.problem(_KEY, complaint))
        elif entry in table.entries:
            changes.append(ContentChange(path, table.entries[entry], node, shape_at(CONTENT, path), True))
            rest = {key: each for key, each in table.entries.items() if key != entry}
            root = root.with_value(path[:-1], rest)
        elif entry not in bundled.section(*path[:-1]).entries:
            message = tr("there is no entry {path}", path=quoted(str(node.value)))
            problems.append(node.problem(_KEY, with_advice(message, suggestion(entry, table.entries))))
    return Removals(root, tuple(changes), tuple(problems))


def broken_by(removed: Sequence[ContentChange], root: YamlNode) -> Iterator[Problem]:
    """`root` has the rest of the mod applied, which may have replaced what was removed."""
    by_id = {each.path[-1]: each.after for each in removed}
    for each in written_references(root):
        if each.name in by_id and each.kind not in PICTURE_KINDS and any(unknown_names([each], root)):
            message = tr(
                "{id} is still named by {path}: remove or change that too",
                id=each.name,
                path=dotted(each.path),
            )
            yield by_id[each.name].problem(_KEY, message)
    for change in {each.path[:-1]: each for each in removed}.values():
        # Only the entry that held it can now lack something, as an act may lack a boss.
        touched = change.after.holding({})
        for step in reversed(change.path[:-1]):
            touched = touched.holding({str(step): touched})
        try:
            if root.section(*map(str, change.path[:-1])).value is not None:
                VALIDATOR.validate(touched_part(root, touched, CONTENT), root)
        except ContentError as error:
            for problem in error.problems:
                yield change.after.problem(_KEY, tr("without this, {problem}", problem=problem.message))


def _complaint(node: YamlNode, path: tuple[str, ...]) -> str:
    if not isinstance(node.value, str) or not is_entry_path(path):
        return tr("expected a table and an id, such as monsters.wolf or campaign.regions.kitchen")
    if (table := ".".join(path[:-1])) in _FIXED_TABLES:
        return tr("the entries of {table} can be changed, but not removed", table=table)
    return ""
