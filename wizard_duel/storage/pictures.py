"""Mods' pictures in stored files. A full path would give away the user's name to whoever is sent the file.

So `/home/ann/.../mods/toads/witch.png` is stored as `mod:toads/witch.png`, and found again on loading.
"""

import os
from collections.abc import Callable
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

PICTURE_KEYS = frozenset({"sprite", "picture", "arena", "final_arena", "backdrop"})
_PREFIX = "mod:"

# Each picture that this process has loaded, with its path inside its mod, since `--mod` takes any folder.
# It holds nothing of any player's.
_loaded: dict[Path, PurePosixPath] = {}


def remember_picture(path: Path, mod_folder: Path) -> None:
    _loaded.pop(path, None)
    _loaded[path] = PurePosixPath(path.relative_to(mod_folder).as_posix())


def with_portable_pictures(plain: Any, mods: Path | None) -> Any:
    return _renamed(plain, lambda name: _portable(name, mods))


def with_local_pictures(plain: Any, mods: Path | None) -> Any:
    """Gives a path only for a picture that is in `mods`, a resolved path, or that a mod in use has loaded.

    Any other has a `mod:` name, and the window draws a placeholder. First-release files held full paths.
    """
    return _renamed(plain, lambda name: _local(_portable(name, mods), mods))


def _renamed(plain: Any, rename: Callable[[str], str]) -> Any:
    """Changes `plain` in place."""
    if isinstance(plain, dict):
        for key, value in plain.items():
            if isinstance(value, dict | list):
                _renamed(value, rename)
            elif key in PICTURE_KEYS and isinstance(value, str):
                plain[key] = rename(value)
    elif isinstance(plain, list):
        for value in plain:
            _renamed(value, rename)
    return plain


def _portable(name: str, mods: Path | None) -> str:
    # Windows' rules read the paths of every system, and a first-release save may come from any.
    if not PureWindowsPath(name).root:
        return name
    path = Path(name)
    if mods and path.is_relative_to(mods):
        return _PREFIX + path.relative_to(mods).as_posix()
    return f"{_PREFIX}{_loaded.get(path, PureWindowsPath(name).name)}"


def _local(name: str, mods: Path | None) -> str:
    written = PureWindowsPath(name.removeprefix(_PREFIX))
    if not name.startswith(_PREFIX) or written.anchor or not written.parts or ".." in written.parts:
        return name
    if any(":" in part for part in written.parts):  # On Windows, such a part names a drive.
        return name
    if mods:
        installed = mods.joinpath(*written.parts)
        # Unlike Path's methods, these don't raise for a name that is too long or a loop of links.
        if os.path.isfile(installed) and Path(os.path.realpath(installed)).is_relative_to(mods):  # noqa: PTH113
            return str(installed)
    # The mod may lie elsewhere on this computer, or in a folder of another name.
    for path, inside in reversed(_loaded.items()):
        shared = min(len(inside.parts), len(written.parts))
        if inside.parts[-shared:] == written.parts[-shared:]:
            return str(path)
    return name
