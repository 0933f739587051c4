"""Putting a mod from elsewhere into the mods folder."""

import errno
import shutil

import pytest

from tests.folders import mods_folder
from tests.toy_language import write_toy_language
from wizard_duel import WizardDuelError
from wizard_duel.content.languages import translations_for
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.content.mods.installing import install
from wizard_duel.content.mods.switches import set_mod_enabled

TOAD = "wizards: {toad: {health: %d}}"


def tree(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


@pytest.mark.slow
def test_a_file_a_folder_and_a_zip_install_with_just_what_they_use(write, paint, pack, home):
    paint("downloads/Art/toad.png")
    write("private", "downloads/diary.txt")
    write("zorble", "downloads/eft/lists/eft.txt")
    mods = [
        write("wizards: {toad: {health: 1, sprite: art/toad.png}}", "downloads/toad.yaml"),
        write("wizards: {newt: {health: 1}}", "downloads/newt (2).yaml"),
        write("wizards: {eft: {health: 1}}\nwords: {add: lists/eft.txt}", "downloads/eft/eft.yaml").parent,
        pack({"frog/frog.yaml": "wizards: {frog: {health: 1}}"}, "downloads/frog.zip"),
    ]
    for mod in mods:
        install(mods_folder(), mod)
    shutil.rmtree(mods[0].parent)
    library = load_installed([], mods_folder())
    assert (library.problems, library.content.wizards.keys() >= {"toad", "newt", "eft", "frog"}) == ((), True)
    assert tree(home / "mods") == [
        *("eft/eft.yaml", "eft/lists/eft.txt", "frog.zip", "newt.yaml", "toad/Art/toad.png", "toad/toad.yaml")
    ]


def test_a_languages_folder_installs_with_its_menus(tmp_path):
    install(mods_folder(), write_toy_language(tmp_path / "toy"))
    assert translations_for("toy", folder=mods_folder()).gettext("Settings") == "Ρυθμίσεις"


@pytest.mark.slow
@pytest.mark.parametrize(("header", "second"), [("", "toad (1).yaml"), ("mod: {name: T}\n", "t-2.0.yaml")])
def test_a_newer_download_takes_the_place_of_the_old_which_is_kept(write, header, second):
    set_mod_enabled(
        mods_folder(), install(mods_folder(), write(header + TOAD % 1, "toad.yaml")).path.name, False
    )
    (old,) = install(mods_folder(), write(header + TOAD % 2, second)).set_aside
    library = load_installed([], mods_folder())
    assert (library.problems, library.content.wizards["toad"].health) == ((), 2)
    assert old.read_text() == header + TOAD % 1


def test_different_mods_with_one_file_name_are_both_kept(write):
    install(mods_folder(), write("mod: {name: A}", "a/mod.yaml"))
    install(mods_folder(), write("mod: {name: B}", "b/mod.yaml"))
    assert sorted(mod.title for mod in load_installed([], mods_folder()).mods) == ["A", "B"]


def test_mods_may_be_installed_before_those_that_they_require(write):
    install(mods_folder(), write("mod: {requires: fen}\nwizards: {pip: {ai: lurker}}", "addon.yaml"))
    install(mods_folder(), write("ai: {lurker: {}}", "fen.yaml"))
    assert load_installed([], mods_folder()).content.wizards["pip"].ai == "lurker"


def test_what_cannot_be_installed_changes_nothing(write, home, monkeypatch):
    placed = install(mods_folder(), write(TOAD % 1, "toad.yaml")).path
    causes = {
        write(TOAD % 0, "new/toad.yaml"): "from 1 to 9999",
        write("", "toad.png"): "is not a mod",
        write("", "toad.zip"): "not a zip",
        write("", "photos/toad.png").parent: "no YAML file",
        placed: "in the mods folder already",
        write(TOAD % 2, "full/toad.yaml"): "No space left",
    }

    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", fail)
    for path, cause in causes.items():
        with pytest.raises(WizardDuelError, match=cause):
            install(mods_folder(), path)
    assert ([*(home / "mods").iterdir()], placed.read_text()) == ([placed], TOAD % 1)
