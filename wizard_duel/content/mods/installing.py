"""Puts a copy of a mod from elsewhere into the mods folder."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wizard_duel.content.files.archives import MAX_UNPACKED_BYTES
from wizard_duel.content.files.disk import folded_name, is_file, is_folder, is_zip, real_path
from wizard_duel.content.files.packs import in_mods_folder, is_yaml
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.loading import load
from wizard_duel.content.mods.file_names import replaced_mods, unused_path, without_copy_number
from wizard_duel.content.mods.switches import disabled_mods, turn_on
from wizard_duel.content.reader.problems import ContentError, printable
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr


class Installation(NamedTuple):
    path: Path
    title: str
    set_aside: tuple[Path, ...] = ()
    """Where the earlier copies of it went."""


def install(folder: Path, path: Path) -> Installation:
    """Raises `WizardDuelError`, leaving the folder as it was, if `path` is not a working mod."""
    if not (is_yaml(path) or is_zip(path) or is_folder(path)):
        message = tr(
            "{name} is not a mod: a mod is a .yaml file, a folder or a zip.", name=printable(path.name)
        )
        raise WizardDuelError(message)
    source = ModSource(path, folder)
    if source.real_path.is_relative_to(real_path(folder)):
        raise WizardDuelError(tr("{name} is in the mods folder already.", name=source.name))
    installed = [ModSource(each, folder) for each in in_mods_folder(folder)[0]]
    earlier = [each for each in installed if _is_same_mod(each, source)]
    off = disabled_mods(folder)
    _check(source, [each for each in installed if each not in earlier and each.name not in off])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".") as staging:
            copy = _copy(source, Path(staging))
            set_aside = tuple(_move(each.path, replaced_mods(folder)) for each in earlier)
            placed = _move(copy, folder)
    except OSError as error:
        message = tr("{name} can't be installed: {reason}.", name=source.name, reason=error.strerror)
        raise WizardDuelError(message) from None
    turn_on(folder, placed.name)
    return Installation(placed, source.title, set_aside)


def _is_same_mod(one: ModSource, other: ModSource) -> bool:
    if one.manifest.name and other.manifest.name:
        return folded_name(one.manifest.name) == folded_name(other.manifest.name)
    return folded_name(_stem(one.path)) == folded_name(_stem(other.path))


def _check(source: ModSource, others: Sequence[ModSource]) -> None:
    """A mod that requires a missing one passes, so that a set can be installed in any order."""
    outcome = next(
        each
        for each in load([], [*others, source], language=source.language_code).outcomes
        if each.source is source
    )
    if not outcome.loaded and not outcome.lacks_requirement:
        raise ContentError(problem for problem in outcome.problems if not problem.warning)


def _copy(source: ModSource, staging: Path) -> Path:
    """Of a folder, and beside a lone file, only what the mod uses is copied."""
    path, pack, stem = source.path, source.pack, _stem(source.path)
    used = [] if is_zip(path) else [file for file in source.files_named if is_file(file)]
    if not used and not is_folder(path):
        return Path(shutil.copyfile(path, staging / f"{stem}{path.suffix}"))
    files = {*used, *map(real_path, filter(is_file, (*pack.main, *pack.nested, *source.catalogue_files)))}
    if sum(file.stat().st_size for file in files) > MAX_UNPACKED_BYTES:
        message = tr(
            "{name} is over the limit of {limit} MB.",
            name=source.name,
            limit=MAX_UNPACKED_BYTES // 1000000,
        )
        raise WizardDuelError(message)
    for file in files:
        target = staging / stem / file.relative_to(pack.home)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    return staging / stem


def _move(path: Path, folder: Path) -> Path:
    """Renames it if its name is taken."""
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(path, unused_path(folder / path.name)))


def _stem(path: Path) -> str:
    return without_copy_number(real_path(path).name if is_folder(path) else path.stem).lstrip(".~") or "mod"
