"""The content as a player has it: the bundled files, the mods folder, then any mods named."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from wizard_duel.content.loading import ContentLayers
from wizard_duel.content.mods.files import Stamp, bundled_files, installed_mods, mod_files, real, stamp
from wizard_duel.content.mods.switches import disabled_mods, set_mod_enabled, switches_file
from wizard_duel.content.reader.document import read_document
from wizard_duel.content.reader.nodes import Node
from wizard_duel.content.reader.problems import ContentError, Problem, printable
from wizard_duel.content.schema.catalog import Content
from wizard_duel.content.schema.pictures import picture_path

__all__ = ["InstalledContent", "Mod", "fingerprint", "open_library", "set_mod_enabled"]


@dataclass(frozen=True)
class Mod:
    name: str
    """The name of its file or folder."""
    path: Path
    in_folder: bool
    enabled: bool
    loaded: bool
    problems: tuple[Problem, ...] = ()
    wizards: tuple[str, ...] = ()
    """The ids that it adds or changes, if it is loaded."""


@dataclass(frozen=True)
class InstalledContent:
    content: Content
    mods: tuple[Mod, ...]
    problems: tuple[Problem, ...]
    """Those of skipped mods, and the warnings."""
    _files: Mapping[str, Path] = field(default_factory=dict, repr=False)

    def file_of(self, wizard_id: str) -> Path:
        """The last file that set anything of this wizard."""
        return self._files[wizard_id]


def open_library(named: Sequence[Path], use_folder: bool) -> InstalledContent:
    """Skips a broken mod in the folder. Anything else that is broken raises `ContentError`."""
    stack, disabled = ContentLayers.bundled(), disabled_mods()
    named_places = {real(path) for path in named}
    mods: list[Mod] = []
    for path in installed_mods() if use_folder else []:
        name = printable(path.name)
        mod = Mod(name, path, in_folder=True, enabled=False, loaded=False)
        if name not in disabled:
            laid = stack.with_mod(path)
            mod = _outcome(path, stack, laid, in_folder=True)
            stack = laid if mod.loaded else stack
        # One that is also named keeps its place for the mods that build on it, and is listed once.
        if real(path) not in named_places:
            mods.append(mod)
    skipped = tuple(problem for mod in mods if not mod.loaded for problem in mod.problems)
    for path in named:
        below, stack = stack, stack.with_mod(path)
        mods.append(_outcome(path, below, stack, in_folder=False))
    if stack.broken:
        raise ContentError(skipped + stack.problems)
    files = {wizard_id: node.file for wizard_id, node in stack.root.section("wizards").entries.items()}
    return InstalledContent(stack.finish(), tuple(mods), skipped + stack.problems, files)


def _outcome(path: Path, below: ContentLayers, laid: ContentLayers, *, in_folder: bool) -> Mod:
    earlier = set(below.problems)
    problems = tuple(problem for problem in laid.problems if problem not in earlier)
    name, loaded = printable(path.name or real(path).name), not laid.broken
    return Mod(name, path, in_folder, True, loaded, problems, laid.wizards if loaded else ())


def fingerprint(named: Sequence[Path], use_folder: bool) -> object:
    """Changes whenever `open_library` might give something else. Cheap enough to poll."""
    mods = [*(installed_mods() if use_folder else []), *named]
    files = bundled_files()
    for mod in mods:
        try:
            files += mod_files(mod)
        except ContentError:
            files.append(mod)
    pictures = [picture for file in files for picture in _pictures_named_in(file, stamp(file))]
    return [(path, stamp(path)) for path in (switches_file(), *files, *pictures)]


@lru_cache(maxsize=1024)
def _pictures_named_in(file: Path, version: Stamp | None) -> tuple[Path, ...]:
    """Read from the file, because the folder of a named mod may be a whole home directory."""
    try:
        names = set(_sprites(read_document(file, [])))
    except ContentError:
        return ()
    return tuple(path for name in sorted(names) if "." in name and (path := picture_path(name, file)))


def _sprites(node: Node) -> Iterator[str]:
    if isinstance(sprite := node.section("sprite").value, str):
        yield sprite
    for child in node.items or node.entries.values():
        yield from _sprites(child)
