"""Writes a modder's first file: a new wizard, or a copy of an entry."""

import re
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from importlib.resources import files
from itertools import count
from pathlib import Path
from string import Template

from wizard_duel.content.mods.entry_copies import SCHEMA, SCHEMA_LINE, as_yaml, commented_copy
from wizard_duel.content.mods.installed import InstalledContent, load_installed
from wizard_duel.content.mods.switches import turn_on
from wizard_duel.content.reader.problems import printable, quoted
from wizard_duel.content.schema.validation import name_from_id
from wizard_duel.engine.fields import fold_id
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.storage import StorageError
from wizard_duel.storage.disk import write_atomically

MAX_ID = 30
# Windows reads these as devices, whatever follows the dot.
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_starter(folder: Path, wizard_id: str, named_mods: Sequence[Path] = ()) -> Path:
    """Writes a commented mod that runs as it is into the mods folder. It never overwrites a file."""
    wizard_id, installed = checked_id(wizard_id), load_installed(named_mods, folder)
    check_free(folder, wizard_id, installed)
    # Each starter has a type of its own, so that editing one leaves the others alone.
    kind = numbered("HEX", installed.content.letter_types)
    return write_new(file_for(folder, wizard_id), filled_template("starter", wizard_id, type=kind))


def write_copy(folder: Path, installed: InstalledContent, path: tuple[str, ...]) -> Path:
    """Writes a commented copy of the entry at `path`, under an id of its own."""
    copy_id = free_id(f"my_{path[-1]}", installed, installed.written.section(*path[:-1]).entries)
    text, pictures = commented_copy(installed, path, copy_id)
    return write_new(file_for(folder, copy_id), text, pictures)


def free_id(wanted: str, installed: InstalledContent, siblings: Mapping[str, object] | None = None) -> str:
    """An id like `wanted` that no fighter, sibling or file in the mods folder has."""
    stem = id_from(wanted)[: MAX_ID - 3] or "mine"
    return numbered(stem, {*taken_ids(installed), *(siblings or ())})


def id_from(name: str) -> str:
    return re.sub(r"\W+", "_", fold_id(name)).strip("_")


def taken_ids(installed: InstalledContent) -> set[str]:
    return {*installed.content.fighters, *(mod.name.lower().split(".")[0] for mod in installed.mods)}


def numbered(stem: str, taken: Container[str]) -> str:
    """`stem`, or else the first free one of `stem` 2, 3 and so on."""
    return stem if stem not in taken else next(name for n in count(2) if (name := f"{stem}{n}") not in taken)


def checked_id(wizard_id: str) -> str:
    """Stricter than a mod's ids, since this one is also a file's name and goes unquoted in commands."""
    folded = fold_id(wizard_id)
    if len(folded) > MAX_ID or not f"_{folded}".replace("-", "_").isidentifier() or folded[:1] in "-":
        message = tr(
            "{wizard_id} can't be an id: use up to {limit} letters, digits, - and _",
            wizard_id=quoted(wizard_id),
            limit=MAX_ID,
        )
        raise WizardDuelError(message)
    return folded


def check_free(folder: Path, wizard_id: str, installed: InstalledContent) -> None:
    if wizard_id in installed.content.wizards:
        if (file := installed.file_of("wizards", wizard_id)) != file_for(folder, wizard_id):
            message = tr(
                "there is already a wizard called {wizard_id}, in {file}: choose another id",
                wizard_id=wizard_id,
                file=printable(str(file)),
            )
            raise WizardDuelError(message)
    elif wizard_id in installed.content.fighters:
        message = tr(
            "there is already a monster or boss called {wizard_id}: choose another id",
            wizard_id=wizard_id,
        )
        raise WizardDuelError(message)


def file_for(folder: Path, mod_id: str) -> Path:
    return folder / f"{mod_id}{'-mod' if _DEVICES.fullmatch(mod_id) else ''}.yaml"


def filled_template(template: str, wizard_id: str, **more: str) -> str:
    text = files(__package__).joinpath(f"{template}.template.yaml").read_text("utf-8")
    names = {"id": wizard_id, "key": as_yaml(wizard_id), "name": as_yaml(name_from_id(wizard_id))}
    return Template(text).substitute(schema=SCHEMA_LINE, **names, **more)


def write_new(path: Path, text: str, beside: Mapping[str, bytes] | None = None) -> Path:
    """Writes all or nothing, so that a full disk leaves no empty file in the way of the next try."""
    contents = {path: text.encode()} | {path.with_name(name): data for name, data in (beside or {}).items()}
    begun: list[Path] = []
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for file, data in contents.items():
            with file.open("xb") as stream:
                begun.append(file)
                stream.write(data)
    except (OSError, UnicodeError) as error:
        for file in begun:
            with suppress(OSError):
                file.unlink()
        where = printable(str(getattr(error, "filename", None) or path))
        if isinstance(error, FileExistsError) and path.parent.is_dir():
            message = tr("{where} already exists: edit it, or choose another id", where=where)
            raise WizardDuelError(message) from None
        cause = (
            error.strerror
            if isinstance(error, OSError)
            else tr("this system does not allow a character in its name")
        )
        raise WizardDuelError(tr("{where}: can't be written: {cause}", where=where, cause=cause)) from None
    activate(path)
    return path


def activate(mod: Path) -> None:
    """Turns it on, and puts the schema where its first line says it is. A mod works without the schema."""
    with suppress(StorageError):
        write_atomically(mod.parents[1] / SCHEMA.name, SCHEMA.read_bytes())
    turn_on(mod.parent, mod.name)
