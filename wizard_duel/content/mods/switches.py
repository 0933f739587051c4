"""Which of the mods folder's mods the player has turned off.

While the file can't be read, all of them are off. It has no earlier copy, which would lack the latest switch.
"""

from dataclasses import dataclass
from pathlib import Path

from wizard_duel.content.files.packs import in_mods_folder
from wizard_duel.content.reader.problems import Problem, printable
from wizard_duel.messages import tr
from wizard_duel.storage import (
    DamagedFileError,
    Format,
    MissingFileError,
    StorageError,
    locked,
    name_for_damaged,
    read_bytes,
    unchanged,
    write_atomically,
)


@dataclass(frozen=True)
class _Switches:
    disabled: tuple[str, ...] = ()


_FORMAT = Format("mod switches", 2, _Switches, [unchanged], checksum_since=2)


def switches_file(folder: Path) -> Path:
    return folder.parent / "mods.json"


def disabled_mods(folder: Path) -> frozenset[str]:
    try:
        return frozenset(_stored(folder))
    except StorageError:
        return frozenset(_installed(folder))


def switches_problem(folder: Path) -> Problem | None:
    """Why the switches can't be read, if they can't."""
    try:
        _stored(folder)
    except DamagedFileError as error:
        cause, advice = error.cause, tr("Turn mods on again under Mods, or delete the file to turn on all.")
    except StorageError as error:
        cause, advice = error.cause, tr("The file is left as it is.")
    else:
        return None
    message = tr("{cause}. Every mod in the mods folder is off. {advice}", cause=cause, advice=advice)
    return Problem(switches_file(folder), 1, message)


def set_mod_enabled(folder: Path, name: str, enabled: bool) -> None:
    """Raises `StorageError` if the choice can't be kept, or if a newer release wrote the file."""
    file = switches_file(folder)
    with locked(file):
        try:
            disabled = _stored(folder)
        except DamagedFileError:
            # It is copied, not moved: if the write below failed, a missing file would turn every mod on.
            write_atomically(name_for_damaged(file), read_bytes(file))
            disabled = set(_installed(folder))
        disabled = disabled - {name} if enabled else disabled | {name}
        _FORMAT.write(file, _Switches(tuple(sorted(disabled))))


def turn_on(folder: Path, name: str) -> None:
    """For a new mod, since an earlier one of its name may have been turned off and then deleted."""
    if name in disabled_mods(folder):
        set_mod_enabled(folder, name, True)


def _stored(folder: Path) -> set[str]:
    try:
        return set(_FORMAT.read(switches_file(folder)).disabled)
    except MissingFileError:
        return set()


def _installed(folder: Path) -> list[str]:
    return [printable(path.name) for path in in_mods_folder(folder)[0]]
