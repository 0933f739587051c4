"""Mods as they are shared: zipped, nested, with pictures, and with other mods beside them."""

import os
import subprocess
import sys
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from PIL import Image

from tests.folders import mods_folder
from wizard_duel import load_content
from wizard_duel.content.files import archives
from wizard_duel.content.files.packs import MAX_MOD_FILES
from wizard_duel.content.files.pictures import own_picture
from wizard_duel.content.mods.installed import input_versions, load_installed
from wizard_duel.content.reader.problems import ContentError

TOAD = "wizards: {toad: {health: 90}}"
PICTURED = "wizards: {toad: {health: 90, sprite: %s}}"


def messages(library):
    return [f"{problem.file.name}: {problem.message}" for problem in library.problems]


@pytest.mark.slow
@pytest.mark.parametrize("inside", ["", "toad/", "toad-main/toad-main/toad/", "toad\\"])
def test_a_zip_loads_in_place_with_its_pictures(pack, png, home, inside):
    files = {f"{inside}toad.yaml": PICTURED % "sprites/toad.png", f"{inside}Sprites/Toad.PNG": png((5, 7))}
    mod = pack(files | {"__MACOSX/._toad.yaml": b"\0", f"{inside}README.txt": "Hello"}, "home/mods/Toad.ZIP")
    for library in (load_installed([], mods_folder()), load_installed([mod], None)):
        assert (library.problems, own_picture(library.content.wizards["toad"].sprite).size) == ((), (5, 7))
    assert [*home.rglob("*")] == [mod.parent, mod]


def test_a_mistake_in_a_zip_is_named_by_its_file_and_line(pack):
    mod = pack({"toad/toad.yaml": "wizards:\n  toad: {helth: 90}"})
    with pytest.raises(ContentError) as refusal:
        load_content([mod])
    assert str(refusal.value).startswith(f"{mod / 'toad' / 'toad.yaml'}:2: ")


def test_a_zip_reads_nothing_outside_itself(pack, paint, write):
    outside = paint("mod/secret.png")
    write("secret", "mod/secret.txt")
    texts = [PICTURED % "../secret.png", PICTURED % outside, "words: {add: ../secret.txt}"]
    for number, text in enumerate(texts):
        with pytest.raises(ContentError, match="outside the mod's own folder"):
            load_content([pack({"toad.yaml": text}, f"mod/{number}.zip")])
    for number, name in enumerate(["../toad.yaml", "/toad.yaml", "C:/toad.yaml", "a/../../toad.yaml"]):
        with pytest.raises(ContentError, match="leads outside it"):
            load_content([pack({name: TOAD}, f"mod/name{number}.zip")])


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MAX_ZIP_ENTRIES", "files in a zip"),
        ("MAX_UNPACKED_BYTES", "once unpacked"),
        ("MAX_ZIP_DEPTH", "levels of folders"),
    ],
)
def test_a_zip_over_a_limit_is_refused(pack, monkeypatch, limit, cause):
    monkeypatch.setattr(archives, limit, 1)
    with pytest.raises(ContentError, match=cause):
        load_content([pack({"a/toad.yaml": TOAD, "a/newt.yaml": ""})])


def test_each_kind_of_bad_zip_is_named(pack, write, tmp_path):
    sound = pack({"toad.yaml": TOAD * 20}).read_bytes()
    directory = sound.index(b"PK\1\2")
    with ZipFile(tmp_path / "odd.zip", "w", ZIP_BZIP2) as odd:
        odd.writestr("toad.yaml", TOAD)
    os.truncate(huge := write(sound, "huge.zip"), archives.MAX_ZIP_BYTES + 1)
    causes = {
        write(sound[:-30], "cut.zip"): "cut off",
        write(sound[:45] + b"xxxx" + sound[49:], "garbled.zip"): "damaged inside the zip",
        write(sound[: directory + 8] + b"\1" + sound[directory + 9 :], "locked.zip"): "has a password",
        tmp_path / "odd.zip": "packed in an unusual way",
        huge: "over the size limit of 50 MB",
        pack({"toad.png": b""}, "empty.zip"): "a zip with no YAML file",
        pack({"toad.zip": sound}, "twice.zip"): "a zip inside a mod",
        pack({"toad.yaml": "#" * 6_000_000}, "bomb.zip"): "over the size limit of 5 MB",
    }
    for mod, cause in causes.items():
        with pytest.raises(ContentError, match=cause):
            load_content([mod])


def test_a_new_download_of_a_zip_is_noticed(pack):
    pack({"toad.yaml": TOAD}, "home/mods/toad.zip")
    before = input_versions([], mods_folder())
    assert load_installed([], mods_folder()).content.wizards["toad"].health == 90
    pack({"toad.yaml": TOAD.replace("90", "100")}, "home/mods/toad.zip")
    assert input_versions([], mods_folder()) != before
    assert load_installed([], mods_folder()).content.wizards["toad"].health == 100


def test_yaml_at_any_depth_loads_and_may_use_the_rest_of_its_mod(install, paint):
    install("toad/toad.yaml", "wizards: {toad: {health: 90, letter_weights: {SLIME: 1}}}")
    install("toad/types/wet/slime.yaml", "letter_types: {SLIME: {}}")
    install("toad/wizards/newt.yaml", "wizards: {newt: {health: 5, sprite: ../art/newt.png}}")
    picture = paint("home/mods/toad/art/newt.png")
    install("eft-main/eft-main/eft/eft.yaml", "wizards: {eft: {health: 6}}")
    library = load_installed([], mods_folder())
    assert (library.problems, library.content.wizards["newt"].sprite) == ((), str(picture))
    assert library.content.wizards.keys() >= {"toad", "newt", "eft"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "deeper",
    [
        "\tbroken",
        b"\xff\x00",
        "name: not a mod at all",
        "wizards: {draft: {helth: 1}}",
        "wizards: {draft: {health: 1, sprite: gone.png}}",
        "wizards: {toad: {health: 1, bank_size: 5}}\nrules: {chant_multiplier: 9}",
        "mod: {requires: [absent]}\nwizards: {draft: {health: 1, ai: absent}}",
        "letter_types: {SLIME: {when: {event: turn_start}, effects: {power: 1}}}",
    ],
)
def test_a_broken_or_stale_file_in_a_subfolder_is_left_out_with_a_warning(install, deeper):
    install("toad/toad.yaml", TOAD + "\nletter_types: {SLIME: {symbol: drop}}")
    install("toad/wizards/newt.yaml", "wizards: {newt: {health: 5}}")
    without = load_installed([], mods_folder()).content
    old = install("toad/old/toad.yaml", deeper)
    library = load_installed([], mods_folder())
    assert library.problems and all(problem.warning for problem in library.problems)
    assert any(each.file == old and "left out" in each.message for each in library.problems)
    assert library.content == without


def test_a_subfolders_mistake_counts_if_the_mod_cannot_do_without_the_file(install):
    install("toad/toad.yaml", "wizards: {toad: {health: 90, letter_weights: {SLIME: 1}}}")
    slime = install("toad/types/slime.yaml", "letter_types: {SLIME: {color: green}}")
    (problem,) = load_installed([], mods_folder()).problems
    assert (problem.file, problem.warning) == (slime, False)


def test_too_many_files_in_subfolders_do_not_stop_a_mod(install):
    install("toad/toad.yaml", TOAD)
    for number in range(MAX_MOD_FILES):
        install(f"toad/backups/{number}.yaml", "")
    library = load_installed([], mods_folder())
    assert ("toad" in library.content.wizards, len(library.problems)) == (True, 1)


def test_what_looks_meant_for_the_game_inside_a_mod_gets_a_warning(install):
    install("toad/toad.yaml", TOAD + "\nwords: {add: Used.txt}")
    for name in ("used.txt", "newt.yaml.txt", "lists/unused.txt", "LICENSE.txt", "toad.xcf"):
        install(f"toad/{name}", "zorble")
    library = load_installed([], mods_folder())
    assert sorted(problem.file.name for problem in library.problems) == ["newt.yaml.txt", "unused.txt"]
    assert library.mods[0].loaded


def test_a_sixteen_bit_grey_picture_keeps_its_greys(load, tmp_path, write):
    grey = Image.new("I;16", (2, 1), 0x4000)
    grey.putpixel((1, 0), 7)
    grey.save(write(b"", "mod/grey.png"), transparency=7)
    picture = own_picture(load(PICTURED % "grey.png").wizards["toad"].sprite)
    assert (picture.getpixel((0, 0)), picture.getpixel((1, 0))[3]) == ((64, 64, 64, 255), 0)


def test_a_picture_is_turned_as_its_exif_says(load, write):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (9, 4)).save(write(b"", "mod/side.png"), exif=exif)
    assert own_picture(load(PICTURED % "side.png").wizards["toad"].sprite).size == (4, 9)


def test_a_wholly_transparent_picture_gets_a_warning(install):
    Image.new("RGBA", (9, 9), (255, 0, 0, 0)).save(install("clear.png", b""))
    install("toad.yaml", PICTURED % "clear.png")
    library = load_installed([], mods_folder())
    assert (library.mods[0].loaded, "wholly transparent" in messages(library)[0]) == (True, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that differ only in letter case")
def test_the_exact_name_of_a_picture_beats_another_letter_case(load, paint):
    paint("mod/Toad.png", (1, 1))
    paint("mod/toad.png", (2, 2))
    assert own_picture(load(PICTURED % "toad.png").wizards["toad"].sprite).size == (2, 2)


@pytest.mark.parametrize("name", ["t\xf6.png", "to\u0308.png", "other.png"])
@pytest.mark.slow
def test_an_accent_in_a_pictures_name_works_in_any_locale(install, paint, name):
    install("toad.yaml", PICTURED % "tö.png")
    paint(f"home/mods/{name}")
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([sys.executable, "-m", "wizard_duel", "check"], env=plain, capture_output=True)
    missing = name == "other.png"
    assert (done.returncode, b"is missing" in done.stderr) == (2 * missing, missing), done.stderr


def test_a_backdrop_may_be_a_mods_own(pack, png):
    mod = pack({"m.yaml": "campaign: {acts: {grove: {arena: Fen.png}}}", "fen.png": png((32, 18))})
    assert own_picture(load_content([mod]).campaign.acts["grove"].arena).size == (32, 18)


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"], ids=["macOS", "Windows"])
def test_a_zip_that_states_no_encoding_finds_a_picture_with_an_accent(pack, png, encoding):
    name = "café.png".encode(encoding)
    stand_in = "x" * len(name)
    mod = pack({"toad.yaml": PICTURED % "café.png", stand_in: png((5, 7))})
    mod.write_bytes(mod.read_bytes().replace(stand_in.encode(), name))
    assert own_picture(load_content([mod]).wizards["toad"].sprite).size == (5, 7)
