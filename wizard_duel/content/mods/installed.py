"""Loads the content that a player has: the bundled files, then the mods folder, then any mods named."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from wizard_duel.content.files.disk import FileVersion, file_version, is_zip
from wizard_duel.content.files.packs import ModPack, bundled_pack, in_mods_folder, open_pack, unused_files
from wizard_duel.content.layers.changes import ContentChange, describe_changes
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.loading import ModResult, load
from wizard_duel.content.mods.switches import disabled_mods, switches_file, switches_problem
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import ContentError, Problem
from wizard_duel.content.schema.content import Content
from wizard_duel.content.schema.manifest import Manifest


@dataclass(frozen=True)
class Mod:
    name: str
    """The name of its file or folder."""
    path: Path
    manifest: Manifest
    in_folder: bool
    language: str = ""
    """The code of the only language that it is for, if any."""
    enabled: bool = False
    loaded: bool = False
    problems: tuple[Problem, ...] = ()
    changes: tuple[ContentChange, ...] = field(default=(), repr=False, compare=False)
    """Each entry that it adds and each value that it sets, if it is loaded."""
    entries_changed: tuple[str, ...] = ()
    """The game's own entries that it alters, such as `wizards.pip`."""
    for_other_language: bool = False
    """It is on, and not applied, since the words are in another language."""

    @property
    def title(self) -> str:
        return self.manifest.name or self.name

    @property
    def wizards(self) -> tuple[str, ...]:
        """The ids that it adds or changes."""
        paths = (each.path for each in self.changes)
        return tuple(dict.fromkeys(str(path[1]) for path in paths if path[0] == "wizards"))

    @cached_property
    def summary(self) -> tuple[str, ...]:
        return describe_changes(self.changes)


@dataclass(frozen=True)
class InstalledContent:
    content: Content
    mods: tuple[Mod, ...]
    problems: tuple[Problem, ...]
    """The errors of skipped mods and of mods.json, and all warnings."""
    unused_files: tuple[Problem, ...]
    """The warnings about files in the mods folder that belong to no mod."""
    written: YamlNode = field(repr=False, compare=False)
    """The content as it was written, and where."""
    switches_problem: Problem | None = None
    """Why every mod in the folder is off, if the record of which are on can't be read."""

    def file_of(self, *path: str) -> Path:
        """The last file that set anything of an entry, such as `"wizards", "pip"`."""
        return self.written.find(path).file


def load_installed(
    named: Sequence[Path], folder: Path | None, language: str | None = None, *, named_only: bool = False
) -> InstalledContent:
    """Skips a broken mod in the mods `folder`. Anything else that is broken raises `ContentError`.

    With `named_only`, the folder's other mods are left out, but a named one there may still use its files.
    """
    searched = None if named_only else folder
    paths, loose = in_mods_folder(searched)
    disabled = disabled_mods(searched) if searched else frozenset()
    installed, given = ([ModSource(path, folder) for path in each] for each in (paths, named))
    off = [source for source in installed if source.name in disabled]
    loaded = load(given, [source for source in installed if source not in off], off, language)
    outcomes = {outcome.source: outcome for outcome in loaded.outcomes}
    # One that is also named keeps its place for the mods that build on it, and is listed once.
    named_paths = {source.real_path for source in given}
    mods = [
        _mod(each, outcomes.get(each), in_folder=True)
        for each in installed
        if each.real_path not in named_paths
    ]
    mods += [_mod(each, outcomes[each], in_folder=False) for each in given]
    used = {path for source in (*installed, *given) for path in source.files_named} if loose else set()
    unused = tuple(unused_files(loose, used))
    switches = switches_problem(searched) if searched else None
    problems = (*([switches] if switches else []), *loaded.problems, *unused)
    return InstalledContent(loaded.content, tuple(mods), problems, unused, loaded.root, switches)


def _mod(source: ModSource, outcome: ModResult | None, *, in_folder: bool) -> Mod:
    mod = Mod(source.name, source.path, source.manifest, in_folder, source.language_code)
    if outcome is None:
        return mod
    mod = replace(
        mod,
        enabled=True,
        loaded=outcome.loaded,
        for_other_language=outcome.for_other_language,
        problems=outcome.problems,
    )
    return (
        replace(mod, changes=outcome.changes, entries_changed=outcome.entries_changed) if mod.loaded else mod
    )


def input_versions(named: Sequence[Path], folder: Path | None) -> object:
    """Changes whenever `load_installed` might give something else. Cheap enough to poll."""
    mods, loose = in_mods_folder(folder)
    files = [*([switches_file(folder)] if folder else []), *bundled_pack().main, *loose]
    for mod in (*mods, *named):
        try:
            files += [mod] if is_zip(mod) else _inputs(open_pack(mod, folder))
        except ContentError:
            files.append(mod)
    return [(path, file_version(path)) for path in files]


def _inputs(pack: ModPack) -> list[Path]:
    yaml_files = (*pack.main, *pack.nested)
    return [
        *yaml_files,
        *pack.others,
        *_files_named(pack, file_version(pack.home), *map(file_version, yaml_files)),
    ]


@lru_cache(maxsize=1024)
def _files_named(pack: ModPack, *versions: FileVersion | None) -> list[Path]:
    """Read from its files, because the folder of a named mod may be a whole home directory."""
    return sorted(ModSource(pack.home, pack=pack).files_named)
