"""Which files make up the content: the bundled ones, the mods folder's, and each mod's own."""

import os
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.reader.problems import ContentError, Problem
from wizard_duel.paths import CONFIG, mods_folder

MAX_MOD_FILES = 100

_YAML = (".yaml", ".yml")
# Meant as mods, so they get an explanation and not silence.
_NEAR_MISSES = {
    (".yaml.txt", ".yml.txt"): "the editor added .txt to this file's name: rename it to end in .yaml",
    (".zip", ".7z", ".rar"): "this is an archive: unpack it into the mods folder, then delete it",
}


class Stamp(NamedTuple):
    """Tells one version of a file from the next."""

    size: int
    modified: int
    changed: int
    inode: int


def stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)


def real(path: Path) -> Path:
    """Unlike `Path.resolve`, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def within(folder: Path, relative: str) -> Path | None:
    """Where `relative` leads, links and `..` followed, or None if that is outside `folder`."""
    # The first test keeps Windows from so much as looking at a network path.
    if "\0" in relative or Path(relative).anchor not in ("", real(folder).anchor):
        return None
    path = real(folder / relative)
    return path if path.is_relative_to(real(folder)) else None


def bundled_files() -> list[Path]:
    return _yaml_in(CONFIG)


def installed_mods() -> list[Path]:
    """What is in the mods folder, in name order. Pictures and folders of pictures are not mods."""
    return [path for path in _listing(mods_folder()) if _is_meant_as_mod(path)]


def mod_files(mod: Path) -> list[Path]:
    """The YAML files of a mod. Raises `ContentError` if `mod` is not laid out as one."""
    if not os.path.isdir(mod):  # noqa: PTH112 (`Path.is_dir` raises on some names)
        for endings, message in _NEAR_MISSES.items():
            if mod.name.lower().endswith(endings) and mod.parent == mods_folder():
                raise ContentError([Problem(mod, 1, message)])
        return [mod]
    files = _yaml_in(mod)
    if not files:
        advice = ": move the folder inside it up a level" if _is_meant_as_mod_folder(mod) else ""
        raise ContentError([Problem(mod, 1, f"this is a folder with no YAML file of its own{advice}")])
    if len(files) > MAX_MOD_FILES:
        raise ContentError([Problem(mod, 1, f"the mod is over the limit of {MAX_MOD_FILES} YAML files")])
    if links := [file for file in files if not within(mod, file.name)]:
        raise ContentError(
            Problem(file, 1, "this is a link to outside the mod's own folder") for file in links
        )
    return files


def _is_meant_as_mod(path: Path) -> bool:
    return path.name.lower().endswith(sum(_NEAR_MISSES, _YAML)) or _is_meant_as_mod_folder(path)


def _is_meant_as_mod_folder(path: Path) -> bool:
    return bool(_yaml_in(path)) or any(map(_yaml_in, _listing(path)))


def _yaml_in(folder: Path) -> list[Path]:
    return [path for path in _listing(folder) if path.suffix.lower() in _YAML]


def _listing(folder: Path) -> list[Path]:
    """Leaves out what editors and archivers leave behind."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "~", "__MACOSX"))]
    except OSError:
        return []
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))
