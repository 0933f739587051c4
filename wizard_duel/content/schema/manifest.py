"""The `mod` section that describes a mod, and the spec of a whole mod file."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from wizard_duel.content.reader.shapes import shape_of
from wizard_duel.content.reader.validation import Validator
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.fields import PlainName, PlainSentence, Spec


@dataclass(frozen=True)
class Manifest(Spec):
    """The `mod` section."""

    name: PlainName = ""
    """What players see, and what other mods require. Left out, it is the name of the file or folder."""
    version: PlainName = ""
    """Any text, such as 1.2."""
    author: PlainSentence = ""
    """Who made it."""
    requires: Annotated[tuple[PlainSentence, ...], Field(max_length=50)] = ()
    """The names of the mods that it builds on. They load first."""


@dataclass(frozen=True)
class _ManifestSection(Spec):
    mod: Manifest = field(default_factory=Manifest)


@dataclass(frozen=True)
class ModFile(Content):
    """All that a file may hold."""

    mod: Manifest = field(default_factory=Manifest)
    """The mod's name, version and author, and the mods that it needs."""
    remove: Annotated[tuple[PlainSentence, ...], Field(max_length=1000)] = ()
    """Entries to take out before the rest of the mod is applied, such as `monsters.wolf`."""


MOD_FILE = shape_of(ModFile)
MANIFEST = Validator(_ManifestSection)
