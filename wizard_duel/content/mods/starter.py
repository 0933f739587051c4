"""Writes a new modder's first file."""

import re
from collections.abc import Sequence
from errno import EEXIST
from importlib.resources import files
from pathlib import Path
from string import Template

import yaml

from wizard_duel.content.mods.installed import open_library
from wizard_duel.content.mods.switches import disabled_mods, set_mod_enabled
from wizard_duel.content.reader.problems import printable, quoted
from wizard_duel.content.schema.validation import name_from_id
from wizard_duel.engine.fields import fold_id
from wizard_duel.errors import WizardDuelError
from wizard_duel.paths import CONFIG, mods_folder

SCHEMA = CONFIG / "mod.schema.json"

_MAX_ID = 30
# Windows reads these as devices, whatever follows the dot.
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_starter(wizard_id: str, named_mods: Sequence[Path] = ()) -> Path:
    """Writes a commented mod that runs as it is into the mods folder. It never overwrites a file."""
    wizard_id = _checked(wizard_id)
    path = mods_folder() / f"{wizard_id}{'-mod' if _DEVICES.fullmatch(wizard_id) else ''}.yaml"
    taken = f"{printable(str(path))} already exists: edit it, or choose another id"
    library = open_library(named_mods, use_folder=True)
    if wizard_id in library.content.wizards:
        file = library.file_of("wizards", wizard_id)
        known = f"there is already a wizard called {wizard_id}, in {printable(str(file))}: choose another id"
        raise WizardDuelError(taken if file == path else known)
    # Each starter has a type of its own, so that editing one leaves the others alone.
    kind = "HEX"
    while kind in library.content.letter_types:
        kind = f"HEX{int(kind[3:] or 1) + 1}"
    text = Template(files(__package__).joinpath("starter.template.yaml").read_text("utf-8")).substitute(
        id=wizard_id,
        key=_scalar(wizard_id),
        name=_scalar(name_from_id(wizard_id)),
        type=kind,
        uri=SCHEMA.as_uri(),
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        failure = f"{printable(str(error.filename or path))}: can't be written: {error.strerror}"
        raise WizardDuelError(
            taken if error.filename == str(path) and error.errno == EEXIST else failure
        ) from None
    if path.name in disabled_mods():  # It was turned off, and then deleted.
        set_mod_enabled(path.name, True)
    return path


def _checked(wizard_id: str) -> str:
    """Stricter than a mod's ids, since this one is also a file's name and goes unquoted in commands."""
    folded = fold_id(wizard_id)
    if len(folded) > _MAX_ID or not f"_{folded}".replace("-", "_").isidentifier() or folded[:1] in "-":
        raise WizardDuelError(
            f"{quoted(wizard_id)} can't be an id: use up to {_MAX_ID} letters, digits, - and _"
        )
    return folded


def _scalar(text: str) -> str:
    """Quoted where an editor would take it for a number or a truth value."""
    return yaml.safe_dump([text], allow_unicode=True).removeprefix("- ").strip()
