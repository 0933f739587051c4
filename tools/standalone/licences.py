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

from tools.standalone.contents import is_wanted

_LICENCE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_COMPILED = re.compile(r"\.(so(\.\d+)*|pyd|dll|dylib)$", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_NOTICES = Path(__file__).with_name("notices")

# For each package, the files in notices/ for others' work that is inside it and missing from its licence
# files. A package with compiled code must be here, so that someone has looked at what it was built from.
_MISSING_NOTICES = {
    "arcade": ("sdl",),
    "cffi": ("libffi",),
    "contourpy": ("pybind11",),
    "fonttools": (),
    "kiwisolver": ("cppy",),
    "lxml": ("lgpl-2.1",),
    "markupsafe": (),
    "matplotlib": ("agg", "pybind11"),
    # The C libraries in it, miniaudio and stb_vorbis, are in the public domain.
    "miniaudio": (),
    "numpy": ("lgpl-2.1",),
    # The LGPL 3 is a list of additions to the GPL.
    "pebble": ("gpl-3",),
    "pillow": (),
    # Its bill of materials lists its Rust crates, most of which offer this licence.
    "pydantic-core": ("apache-2",),
    "pyglet": ("earcut", "pypng", "sdl"),
    "pymunk": ("chipmunk",),
    "pyyaml": ("libyaml",),
    # Its C++ library has the same authors and licence as the package.
    "rapidfuzz": ("taskflow",),
    "websockets": (),
}


class Owner(NamedTuple):
    name: str
    licences: tuple[Path, ...]
    """Empty unless the owner's own licence is among them."""
    may_be_compiled: bool = True


def gather_licences(sources: Iterable[Path], project: Path, into: Path) -> None:
    known = dict(_conda_files()) | dict(_pip_files())
    # PyInstaller's own start-up code is part of each program.
    owners = {_game(project), _python(), _pip_owner(distribution("pyinstaller"))}
    for source in {source.resolve() for source in sources if source.is_file()}:
        if owner := known.get(source):
            if _COMPILED.search(source.name) and not owner.may_be_compiled:
                raise SystemExit(
                    f"{owner.name} has compiled code ({source.name}). Find out which libraries are built "
                    f"into it, and list their notices in {__file__}."
                )
            owners.add(owner)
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
    own = [file for folder in folders for file in _licences_in(folder)]
    return Owner("python", (*own, _NOTICES / "python-incorporated.txt") if own else ())


def _pip_files() -> Iterator[tuple[Path, Owner]]:
    for package in distributions():
        owner = _pip_owner(package)
        yield from ((Path(file.locate()).resolve(), owner) for file in package.files or ())


def _pip_owner(package: Distribution) -> Owner:
    name = re.sub(r"[-_.]+", "-", package.name).lower()
    files = [
        file
        for file in package.files or ()
        if (_LICENCE.search(str(file)) or "sboms" in file.parts)
        and file.suffix not in (".py", ".pyc", ".pyi")
        and is_wanted(str(file))
        and Path(file.locate()).is_file()
    ]
    # A licence elsewhere in the package is that of some picture or font. Arcade's wheel has only such.
    has_own = any(file.parts[0].endswith(".dist-info") and "sboms" not in file.parts for file in files)
    supplied = [file for file in [_NOTICES / f"{name}.txt"] if file.is_file()]
    others = [_NOTICES / f"{notice}.txt" for notice in _MISSING_NOTICES.get(name, ())]
    licences = (*(Path(file.locate()) for file in files), *supplied, *others)
    return Owner(name, licences if has_own or supplied else (), name in _MISSING_NOTICES)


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
            own = _licences_in(Path("/usr/share/doc", name))
            # Debian's files point to the longer licences, which a player's system may lack.
            cited = {path for file in own for path in _COMMON_LICENCE.findall(file.read_text("utf-8"))}
            return Owner(name, (*own, *filter(Path.is_file, map(Path, sorted(cited)))))
    # Homebrew keeps a package's licence above its libraries.
    return Owner(library.name, _licences_in(library.parent.parent))


def _licences_in(folder: Path) -> tuple[Path, ...]:
    return tuple(file for file in sorted(folder.glob("*")) if _LICENCE.match(file.name) and file.is_file())
