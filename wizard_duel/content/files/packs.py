"""Which files make up a mod, be it one file, a folder or a zip."""

import os
import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from wizard_duel.content.files.archives import FileError
from wizard_duel.content.files.disk import is_folder, is_zip, listing, locate, on_disk, real_path
from wizard_duel.content.reader.problems import ContentError, Problem, quoted, refuse
from wizard_duel.messages import Message, tr
from wizard_duel.paths import CONFIG, LANGUAGES
from wizard_duel.translations import SOURCE_LANGUAGE

MAX_MOD_FILES = 100
MAX_FOLDER_ENTRIES = 5_000

_FOLDER_AND_FILE = 2
_YAML = (".yaml", ".yml")
_UNUSABLE: dict[tuple[str, ...], Message] = {
    (".yaml.txt", ".yml.txt"): Message(
        "the editor added .txt to this file's name: rename it to end in .yaml"
    ),
    (".7z", ".rar"): Message("only zips are read in place: unpack this into the mods folder, then delete it"),
}
_ADVICE_IF_UNUSED = _UNUSABLE | {
    (".txt", ".csv", ".docx", ".xlsx"): Message(
        "no mod uses this file: to duel with its words, run wizard-duel new ID --list FILE"
    ),
    (".doc", ".odt", ".pages", ".pdf", ".rtf", ".xls"): Message(
        "the game can't read this kind of document: save a mod as plain .yaml, and a list of words as .txt"
    ),
    (".zip",): Message("a zip inside a mod is not read: move it into the mods folder"),
    (".gz", ".tar", ".tgz"): _UNUSABLE[".7z", ".rar"],
    (".json", ".toml", ".yam", ".ymal", ".yalm"): Message("this is not read: a mod's files end in .yaml"),
    (".py",): Message("this is not run: a mod is data, and a bot is named on the command line"),
}
_DOCUMENTATION = re.compile(r"read.?me|licen[sc]e|copying|credits|authors|change|notes|todo|schema", re.I)
_OUTSIDE = Message("this is a link to outside the mod's own folder")


@dataclass(frozen=True)
class ModPack:
    home: Path
    """The real folder or zip that it may read from."""
    main: tuple[Path, ...]
    """The YAML files that must be free of errors."""
    nested: tuple[Path, ...] = ()
    """YAML files in subfolders. They may be drafts or old copies, so a broken one is only skipped."""
    others: tuple[Path, ...] = ()
    warnings: tuple[Problem, ...] = ()
    lone: bool = False
    """It is one YAML file, so `home` holds other things than the mod."""
    installed: bool = False
    """`home` is the mods folder."""
    _holds_a_mod: dict[Path, bool] = field(default_factory=dict, compare=False, repr=False)

    def outside(self, written: str) -> str:
        """The error message for a path that it may not read."""
        path = quoted(written)
        if self.lone:
            return tr(
                "{path} is outside the mod's own folder: copy it beside this file, or make the mod a folder",
                path=path,
            )
        return tr("{path} is outside the mod's own folder: copy it in", path=path)

    def locate(self, written: str, file: Path) -> Path | None:
        """Where a path written in `file` leads, or None if that is outside the mod."""
        if not self.lone:
            return locate(written, real_path(file).parent, self.home)
        try:
            path = locate(written, real_path(file).parent, self.home)
        except FileError:  # It is inside a broken zip.
            return None
        return path if path and self._lone_file_may_read(path) else None

    def _lone_file_may_read(self, path: Path) -> bool:
        parts = path.relative_to(self.home).parts
        if on_disk(path) != path or any(part.startswith(".") for part in parts):
            return False
        if len(parts) <= 1:
            return True
        # The file may be in a home folder, whose subfolders hold private documents and photos.
        in_reach = self.installed or (len(parts) == _FOLDER_AND_FILE and path.suffix.lower() == ".png")
        folder = self.home / parts[0]
        if in_reach and folder not in self._holds_a_mod:
            self._holds_a_mod[folder] = any(map(is_yaml, _walk(folder)[0]))
        return in_reach and not self._holds_a_mod[folder]


def bundled_pack() -> ModPack:
    """The bundled content in English. Other languages are applied over it."""
    return ModPack(
        real_path(CONFIG), (*filter(is_yaml, listing(CONFIG)), *language_pack(SOURCE_LANGUAGE).main)
    )


def language_pack(code: str) -> ModPack:
    """The YAML files of a bundled language."""
    return ModPack(real_path(LANGUAGES / code), tuple(filter(is_yaml, listing(LANGUAGES / code))))


def open_pack(mod: Path, mods_folder: Path | None) -> ModPack:
    """Raises `ContentError` if `mod` is not laid out as one."""
    if not is_folder(mod) and not is_zip(mod):
        if (message := _advice(mod, _UNUSABLE)) and mod.parent == mods_folder:
            refuse(mod, 1, message)
        installed = mods_folder is not None and real_path(mod).parent == real_path(mods_folder)
        return ModPack(real_path(mod).parent, (mod,), lone=True, installed=installed)
    try:
        files, warnings = _walk(mod)
    except FileError as error:
        refuse(mod, 1, str(error))
    others = tuple(file for file in files if not is_yaml(file))
    if not (yaml_files := list(filter(is_yaml, files))):
        message = (
            tr("this is a zip with no YAML file in it")
            if is_zip(mod)
            else tr("this is a folder with no YAML file in it")
        )
        raise ContentError([Problem(mod, 1, message), *warnings, *unused_files(others, ())])
    # Downloads often come wrapped in a folder or two.
    top = Path(os.path.commonpath([file.parent for file in yaml_files]))
    main = [file for file in yaml_files if file.parent == top] or yaml_files
    if len(main) > MAX_MOD_FILES:
        refuse(mod, 1, tr("the mod is over the limit of {limit} YAML files", limit=MAX_MOD_FILES))
    if links := [file for file in main if _leads_out(file, mod)]:
        raise ContentError(Problem(file, 1, _OUTSIDE()) for file in links)
    nested = [file for file in yaml_files if file not in main]
    if len(yaml_files) > MAX_MOD_FILES:
        message = tr(
            "the folders in it are left out, being over the limit of {limit} YAML files", limit=MAX_MOD_FILES
        )
        nested, warnings = [], [*warnings, Problem(mod, 1, message, warning=True)]
    warnings += [Problem(file, 1, _OUTSIDE(), warning=True) for file in nested if _leads_out(file, mod)]
    nested = [file for file in nested if not _leads_out(file, mod)]
    return ModPack(real_path(mod), tuple(main), tuple(nested), others, tuple(warnings))


def in_mods_folder(folder: Path | None) -> tuple[list[Path], list[Path]]:
    """The mods, in name order, and the files that belong to none."""
    mods, loose = [], []
    for path in listing(folder) if folder else ():
        files = _walk(path)[0] if is_folder(path) else [path]
        if is_yaml(path) or is_zip(path) or _advice(path, _UNUSABLE) or any(map(is_yaml, files)):
            mods.append(path)
        else:
            loose += files
    return mods, loose


def unused_files(files: Iterable[Path], used: Collection[Path]) -> Iterator[Problem]:
    """A warning for each file that looks meant for the game, and that nothing reads."""
    for file in files:
        message = _advice(file, _ADVICE_IF_UNUSED)
        if message and not _DOCUMENTATION.search(file.name) and real_path(file) not in used:
            yield Problem(file, 1, message, warning=True)


def _walk(mod: Path) -> tuple[list[Path], list[Problem]]:
    """Every file, the shallowest first. Raises `FileError` only for a zip."""
    files, warnings, seen = [], [], 0
    waiting = deque([mod])
    while waiting and seen < MAX_FOLDER_ENTRIES:
        paths = listing(waiting.popleft())
        seen += len(paths)
        for path in paths:
            if not is_folder(path):
                files.append(path)
            elif _leads_out(path, mod):
                warnings.append(Problem(path, 1, _OUTSIDE(), warning=True))
            elif not os.path.islink(path):  # noqa: PTH114 (it never raises)
                waiting.append(path)
    if waiting:
        message = tr(
            "the folders in it are searched only as far as the limit of {limit:,} files",
            limit=MAX_FOLDER_ENTRIES,
        )
        warnings.append(Problem(mod, 1, message, warning=True))
    return files, warnings


def _leads_out(path: Path, mod: Path) -> bool:
    return not is_zip(mod) and not real_path(path).is_relative_to(real_path(mod))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _YAML


def _advice(path: Path, by_ending: Mapping[tuple[str, ...], Message]) -> str:
    return next((text() for endings, text in by_ending.items() if path.name.lower().endswith(endings)), "")
