"""Which of the mods folder's mods the player has turned off."""

from dataclasses import dataclass
from pathlib import Path

from wizard_duel.paths import user_folder
from wizard_duel.storage import DamagedFileError, Format, StorageError


@dataclass(frozen=True)
class _Switches:
    disabled: tuple[str, ...] = ()


_FORMAT = Format("mod switches", 1, _Switches)


def switches_file() -> Path:
    return user_folder() / "mods.json"


def disabled_mods() -> frozenset[str]:
    try:
        return frozenset(_FORMAT.read(switches_file()).disabled)
    except StorageError:
        return frozenset()


def set_mod_enabled(name: str, enabled: bool) -> None:
    """Raises `StorageError` if the choice can't be kept, or if a newer release wrote the file."""
    file = switches_file()
    try:
        disabled = set(_FORMAT.read(file).disabled) if file.exists() else set()
    except DamagedFileError:
        disabled = set()
    _FORMAT.write(file, _Switches(tuple(sorted(disabled - {name} if enabled else disabled | {name}))))


def turn_on(name: str) -> None:
    """For a mod just put in the folder, whose namesake may have been turned off and then deleted."""
    if name in disabled_mods():
        set_mod_enabled(name, True)
