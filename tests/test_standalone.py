"""The parts of the stand-alone build that need no PyInstaller."""

import os
import re
import sys
import tomllib
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

import pytest

from tools.standalone import licences
from tools.standalone.entry import restore_environment
from wizard_duel.paths import ASSETS

ROOT = ASSETS.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
# Words by which a licence file shows which licence it is.
LICENCES = {
    "CC-BY-SA-4.0": "Attribution-ShareAlike 4.0",
    "CC0-1.0": "CC0 1.0",
    "LicenseRef-SCOWL": "derived from SCOWL",
    "LicenseRef-WordNet": "WordNet 3.0",
    "MIT": "MIT License",
    "MPL-1.1": "Mozilla Public License 1.1",
    "MPL-2.0": "Mozilla Public License 2.0",
    "OFL-1.1": "SIL Open Font License, Version 1.1",
    "Zlib": "This software is provided 'as-is'",
}


@pytest.fixture
def gather(tmp_path, monkeypatch):
    """Gathers the licences of these packages' files, and gives all their text by package."""
    monkeypatch.setattr(licences, "distribution", lambda _pyinstaller: distribution("pytest"))

    def gather(*packages):
        monkeypatch.setattr(licences, "distributions", lambda: packages)
        sources = [Path(file.locate()) for package in packages for file in package.files]
        licences.gather_licences(sources, ROOT, into := tmp_path / "work" / "licences")
        return {
            folder.name: "".join(file.read_text("utf-8", "replace") for file in folder.iterdir())
            for folder in into.iterdir()
        }

    return gather


def package_of(folder, *files):
    info = folder / "thing-1.dist-info"
    for file in (*files, f"{info.name}/METADATA"):
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text("Name: thing\n")
    (info / "RECORD").write_text("".join(f"{file},,\n" for file in files))
    return PathDistribution(info)


def test_licences_that_the_wheels_lack_are_supplied(gather):
    texts = gather(*map(distribution, ("arcade", "pymunk", "pyyaml")))
    assert "Paul Vincent Craven" in texts["arcade"]
    assert "Victor Blomqvist" in texts["pymunk"] and "Scott Lembcke" in texts["pymunk"]
    assert "Kirill Simonov" in texts["pyyaml"]
    assert all(name in texts["wizard-duel"] for name in ("Kevin Atkinson", "Open Font", "Sam Lantinga"))


@pytest.mark.slow
def test_no_dependency_of_the_game_stops_the_build(gather):
    names = [re.split(r"[<>=]", requirement)[0] for requirement in PROJECT["dependencies"]]
    assert gather(*map(distribution, names)).keys() >= set(names)


def test_a_pictures_licence_is_not_the_packages(gather, tmp_path):
    with pytest.raises(SystemExit, match="No licence was found for: thing"):
        gather(package_of(tmp_path, "thing/__init__.py", "thing/pictures/License.txt"))


@pytest.mark.parametrize("file", ["fast.abi3.so", "libfast.so.1.2", "fast.pyd", "fast.dll", "fast.dylib"])
def test_compiled_code_that_nobody_has_looked_at_stops_the_build(gather, tmp_path, file):
    with pytest.raises(SystemExit, match="thing has compiled code"):
        gather(package_of(tmp_path, f"thing/{file}", "thing-1.dist-info/LICENSE"))


def test_every_notice_is_there_and_in_use():
    listed = {name for names in licences._MISSING_NOTICES.values() for name in names}
    assert {file.stem for file in licences._NOTICES.iterdir()} == listed | {"arcade", "python-incorporated"}


def test_the_package_declares_each_bundled_licence():
    # Hatchling reads ** as *.
    patterns = [pattern.replace("**", "*") for pattern in PROJECT["license-files"]]
    declared = {file for pattern in patterns for file in ROOT.glob(pattern)}
    assert declared == {ROOT / "LICENSE", *ASSETS.rglob("LICENSE*")}
    texts = {file: file.read_text("utf-8") for file in declared}
    found = {file: {name for name, mark in LICENCES.items() if mark in text} for file, text in texts.items()}
    assert [file for file, names in found.items() if not names] == []
    assert set(PROJECT["license"].split(" AND ")) == set().union(*found.values())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's archive sets the variable")
@pytest.mark.parametrize("players_own", [None, "/opt/lib"])
def test_other_programs_get_the_players_library_path(monkeypatch, players_own):
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/game/_internal"})
    if players_own:
        os.environ["LD_LIBRARY_PATH_ORIG"] = players_own
    restore_environment()
    assert os.environ.get("LD_LIBRARY_PATH") == players_own
