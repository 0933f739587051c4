"""Finds the licence of every file that goes into the stand-alone folder. One without any stops the build."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from typing import NamedTuple

_LICENCE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)


class Owner(NamedTuple):
    name: str
    licences: tuple[Path, ...]


def gather_licences(sources: Iterable[Path], project: Path, into: Path) -> None:
    known = dict(_conda_files()) | dict(_pip_files())
    # PyInstaller's own start-up code is part of each program.
    owners = {_game(project), _python(), _pip_owner(distribution("pyinstaller"))}
    for source in {source.resolve() for source in sources if source.is_file()}:
        if source in known:
            owners.add(known[source])
        elif not any(source.is_relative_to(home) for home in _homes(project, into)):
            owners.add(_system_owner(source))
    if bare := sorted(owner.name for owner in owners if not owner.licences):
        raise SystemExit(f"No licence was found for: {', '.join(bare)}")
    for owner in owners:
        (into / owner.name).mkdir(parents=True, exist_ok=True)
        for file in owner.licences:
            alike = sum(other.name == file.name for other in owner.licences) > 1
            name = "-".join(file.parts[-3:]) if alike else file.name
            shutil.copy(file, into / owner.name / name)


def _homes(project: Path, into: Path) -> list[Path]:
    """The game's files, PyInstaller's work in progress, and Python's."""
    own = [project / name for name in ("wizard_duel", "assets", "config", "tools")]
    return [path.resolve() for path in (*own, into.parent, Path(sys.base_prefix))]


def _game(project: Path) -> Owner:
    return Owner("wizard-duel", (project / "LICENSE", *sorted((project / "assets").rglob("LICENSE*"))))


def _python() -> Owner:
    folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    return Owner("python", tuple(file for folder in folders for file in _licences_in(folder)))


def _pip_files() -> Iterator[tuple[Path, Owner]]:
    for package in distributions():
        owner = _pip_owner(package)
        yield from ((Path(file.locate()).resolve(), owner) for file in package.files or ())


def _pip_owner(package: Distribution) -> Owner:
    files = [
        Path(file.locate())
        for file in package.files or ()
        if _LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc", ".pyi")
    ]
    return Owner(package.name.lower(), tuple(filter(Path.is_file, files)))


def _conda_files() -> Iterator[tuple[Path, Owner]]:
    """Conda packs the libraries that Python uses apart from it."""
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        owner = Owner(package["name"], tuple(filter(Path.is_file, texts)))
        yield from ((Path(sys.base_prefix, file).resolve(), owner) for file in package["files"])


def _system_owner(library: Path) -> Owner:
    if shutil.which("dpkg"):
        found = subprocess.run(["dpkg", "--search", f"*/{library.name}"], capture_output=True, text=True)
        if name := found.stdout.partition(":")[0]:
            return Owner(name, _licences_in(Path("/usr/share/doc", name)))
    # Homebrew keeps a package's licence above its libraries.
    return Owner(library.name, _licences_in(library.parent.parent))


def _licences_in(folder: Path) -> tuple[Path, ...]:
    return tuple(file for file in sorted(folder.glob("*")) if _LICENCE.match(file.name) and file.is_file())
