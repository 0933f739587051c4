"""An entry of the content as the text of a new mod, with a comment on each key."""

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill, indent
from typing import Any, ClassVar

import yaml

from wizard_duel.content.files.disk import read_bytes
from wizard_duel.content.files.pictures import MAX_PICTURE_BYTES, PICTURE_KINDS
from wizard_duel.content.mods.installed import InstalledContent
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.shapes import RecordShape, shape_at
from wizard_duel.content.schema.names import WrittenReference, table_of, written_references
from wizard_duel.content.schema.validation import CONTENT, name_from_id
from wizard_duel.engine.fields import MAX_NAME
from wizard_duel.messages import Message, tr
from wizard_duel.paths import CONFIG

SCHEMA = CONFIG / "mod.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema=../{SCHEMA.name}"
"""Relative to the mods folder, because a mod is shared and a full path holds the user's name."""

_WIDTH = 100
_HEADING = Message(
    "A copy of {original}, for you to change. It works as it is, and the original stays as it was.\n"
    "The Workshop shows each change as you save, and `wizard-duel check` finds mistakes.\n\n"
    "Whatever follows a # is a note, which the game ignores. Indent with spaces, never tabs, and keep\n"
    "a space after each colon. docs/reference/language.md lists every condition and effect."
)


class _Dumper(yaml.SafeDumper):
    """Every value of a node is text, and the reader takes `90` as it takes `'90'`, so none needs quotes."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def as_yaml(text: str) -> str:
    """Quoted where an editor would take it for a number or a truth value."""
    return yaml.safe_dump([text], allow_unicode=True, width=10_000).removeprefix("- ").strip()


def commented_copy(
    installed: InstalledContent, path: tuple[str, ...], copy_id: str
) -> tuple[str, dict[str, bytes]]:
    """The text, and by their names the pictures that go beside it."""
    entry, shape = installed.written.find(path), shape_at(CONTENT, path)
    assert isinstance(shape, RecordShape)
    named, pictures = list(written_references(entry, shape)), {}
    for each in named:
        if each.kind in PICTURE_KINDS and Path(each.name).is_absolute():
            pictures[name := f"{copy_id}-{each.kind}.png"] = read_bytes(Path(each.name), MAX_PICTURE_BYTES)
            entry = entry.with_value(each.path, name)
    original = str(entry.section("name").value or name_from_id(path[-1])).strip()
    title = tr("My {name}", name=original.removeprefix("The "))[:MAX_NAME]
    entry = entry.holding(
        {"name": entry.holding(title)} | {k: v for k, v in entry.entries.items() if k != "name"}
    )
    required = _mods_required(named, installed)
    manifest = {"name": name_from_id(copy_id), **({"requires": required} if required else {})}
    keys = [indent(f"{as_yaml(key)}:", "  " * depth) for depth, key in enumerate((*path[:-1], copy_id))]
    body = indent("\n".join(_keys(entry, shape, _WIDTH - 2 * len(path))), "  " * len(path))
    heading = "".join(f"# {line}".rstrip() + "\n" for line in ["", *_HEADING(original=path[-1]).splitlines()])
    return "\n".join([SCHEMA_LINE, heading, _dump({"mod": manifest}, flow=False), *keys, body]), pictures


def _keys(entry: YamlNode, shape: RecordShape, width: int) -> Iterator[str]:
    # The schema has the specs' descriptions, even in a build without source files.
    about = json.loads(SCHEMA.read_bytes())["definitions"][shape.spec.__name__]["properties"]
    for key, node in entry.entries.items():
        yield fill(about[key]["description"], width, initial_indent="# ", subsequent_indent="# ")
        yield _dump({key: node.bare()}, flow=False if isinstance(node.value, str) else None)
    if unused := [key for key in shape.fields if key not in entry.entries]:
        yield "# " + tr("Keys that you could add:")
        for key in unused:
            line = f"{key}: {about[key]['description']}"
            yield fill(line, width, initial_indent="#   ", subsequent_indent="#       ")
        yield ""


def _mods_required(named: list[WrittenReference], installed: InstalledContent) -> list[str]:
    """The mods that hold the letter types, AIs and the like that an entry uses."""
    homes = {(*table_of(each.kind), each.name) for each in named if table_of(each.kind)}
    return [
        mod.title
        for mod in installed.mods
        if any(each.path in homes and not each.before for each in mod.changes)
    ]


def _dump(data: dict[str, Any], flow: bool | None) -> str:
    return yaml.dump(
        data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=_WIDTH
    )
