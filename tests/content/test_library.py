"""The mods folder: what loads, what is skipped, and how a change is noticed."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.folders import mods_folder
from wizard_duel.content.files import packs
from wizard_duel.content.mods.installed import input_versions, load_installed
from wizard_duel.content.mods.switches import set_mod_enabled
from wizard_duel.content.reader.problems import ContentError
from wizard_duel.paths import CONFIG
from wizard_duel.storage import NewerFileError

SWITCHES = Path(__file__).parents[1] / "samples" / "mod-switches-1.json"


def toad(health):
    return f"wizards: {{toad: {{health: {health}}}}}"


def states(library):
    return [(mod.name, mod.enabled, mod.loaded) for mod in library.mods]


@pytest.fixture
def config(tmp_path, monkeypatch):
    """A copy of the bundled content, free to edit."""
    monkeypatch.setattr(packs, "CONFIG", shutil.copytree(CONFIG, tmp_path / "config"))
    return packs.CONFIG


def test_the_bundled_content_has_not_even_a_warning():
    assert load_installed([], mods_folder()).problems == ()


def test_the_folder_loads_in_name_order_and_named_mods_come_last(install, write):
    install("B.yml", toad(2))
    install("a/mod.yaml", toad(1))
    library = load_installed([], mods_folder())
    assert states(library) == [("a", True, True), ("B.yml", True, True)]
    assert library.content.wizards["toad"].health == 2

    named = write(toad(3))
    library = load_installed([named], mods_folder())
    assert [(mod.in_folder, mod.wizards) for mod in library.mods] == [(True, ("toad",))] * 2 + [
        (False, ("toad",))
    ]
    assert library.content.wizards["toad"].health == 3
    assert (library.file_of("wizards", "toad"), library.file_of("wizards", "pip")) == (
        named,
        CONFIG / "wizards.yaml",
    )
    assert load_installed([], None).mods == ()


def test_a_broken_mod_in_the_folder_is_skipped_whole(install, content):
    broken = install("a.yaml", "rules: {burn_damage: 99}\n" + toad(0))
    install("b.yaml", "wizards: {newt: {health: 1}}")
    library = load_installed([], mods_folder())
    assert states(library) == [("a.yaml", True, False), ("b.yaml", True, True)]
    assert [(problem.file, problem.line) for problem in library.problems] == [(broken, 2)]
    assert (library.mods[0].problems, library.mods[1].problems) == (library.problems, ())
    assert library.content.rules == content.rules
    assert library.content.wizards.keys() - content.wizards.keys() == {"newt"}


def test_a_broken_named_mod_raises_even_if_it_is_in_the_folder(install):
    with pytest.raises(ContentError) as refusal:
        load_installed([install("a.yaml", toad(0))], mods_folder())
    assert len(refusal.value.problems) == 1


def test_a_mod_that_is_both_installed_and_named_is_listed_once(install):
    assert states(load_installed([install("a.yaml", toad(1))], mods_folder())) == [("a.yaml", True, True)]


def test_broken_bundled_content_raises_with_its_line(config):
    (config / "ai.yaml").write_text("ai:\n\tadept: {}\n")
    with pytest.raises(ContentError) as refusal:
        load_installed([], mods_folder())
    assert [(problem.file, problem.line) for problem in refusal.value.problems] == [(config / "ai.yaml", 2)]


def test_what_is_plainly_no_mod_is_passed_over(install):
    for name in ("sprites/toad.png", "notes.txt", "._toad.yaml", "toad.yaml~", "__MACOSX/toad.yaml"):
        install(name, b"\0")
    assert load_installed([], mods_folder()).mods == ()


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("toad.yaml.txt", "rename it"),
        ("toad.rar", "unpack this"),
        ("toad.zip", "not a zip"),
        ("spelling.txt", "new ID --list FILE"),
        ("lists/week 3.docx", "new ID --list FILE"),
        ("lists/week 3.pdf", "a list of words as .txt"),
        ("toad.yaml/notes.txt", "a folder with no YAML"),
    ],
)
def test_what_was_meant_as_a_mod_gets_advice(install, name, advice):
    install(name, toad(1))
    (problem,) = load_installed([], mods_folder()).problems
    assert advice in problem.message


def test_a_warning_belongs_to_its_mod_and_does_not_stop_it(install):
    install("a.yaml", "wizards: {toad: {health: 1, letter_weights: {NEUTRAL: 60, DEF+: 20, HEAL: 20}}}")
    install("b.yaml", "wizards: {newt: {health: 1, letter_weights: {NEUTRAL: 75, DEF+: 15, HEAL: 10}}}")
    first, second = load_installed([], mods_folder()).mods
    (warning,) = first.problems
    assert (first.loaded, warning.warning, "40%" in warning.message, second.problems) == (
        True,
        True,
        True,
        (),
    )


def test_a_switch_lasts(install):
    install("a.yaml", toad(1))
    set_mod_enabled(mods_folder(), "a.yaml", False)
    library = load_installed([], mods_folder())
    assert (states(library), "toad" in library.content.wizards) == ([("a.yaml", False, False)], False)
    set_mod_enabled(mods_folder(), "a.yaml", True)
    assert "toad" in load_installed([], mods_folder()).content.wizards


def test_the_switches_of_the_first_release_open(install):
    install("toadwitch.yaml", toad(1))
    install("../mods.json", SWITCHES.read_bytes())
    assert states(load_installed([], mods_folder())) == [("toadwitch.yaml", False, False)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-9], lambda text: "", lambda text: text.replace("a.yaml", "c.yaml")]
)
def test_damaged_switches_turn_every_mod_off_until_one_is_chosen(install, home, spoil):
    for name in ("a.yaml", "b.yaml"):
        install(name, toad(1))
    set_mod_enabled(mods_folder(), "a.yaml", False)
    install("../mods.json", damaged := spoil((home / "mods.json").read_text()))
    for _ in range(2):
        assert states(load_installed([], mods_folder())) == [
            ("a.yaml", False, False),
            ("b.yaml", False, False),
        ]
    [problem] = load_installed([], mods_folder()).problems
    assert (problem.file.name, "damaged" in problem.message, problem.warning) == ("mods.json", True, False)
    assert load_installed([], None).problems == ()
    set_mod_enabled(mods_folder(), "b.yaml", True)
    assert states(load_installed([], mods_folder())) == [("a.yaml", False, False), ("b.yaml", True, True)]
    assert (home / "mods.damaged-1.json").read_text() == damaged


def test_switches_made_at_the_same_moment_all_last(install):
    names = [install(f"{number}.yaml", toad(1)).name for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: set_mod_enabled(mods_folder(), name, False), names))
    assert not any(mod.enabled for mod in load_installed([], mods_folder()).mods)


def test_the_switches_of_a_newer_release_are_left_alone(install):
    newer = SWITCHES.read_text().replace('"format":1', '"format":99')
    file = install("../mods.json", newer)
    install("toadwitch.yaml", toad(1))
    assert states(load_installed([], mods_folder())) == [("toadwitch.yaml", False, False)]
    with pytest.raises(NewerFileError):
        set_mod_enabled(mods_folder(), "a.yaml", False)
    assert file.read_text() == newer


def test_the_fingerprint_changes_with_every_input_and_nothing_else(config, install, write, paint):
    named = write("wizards: {toad: {health: 1, sprite: art/toad.png}}")
    changes = [
        lambda: paint("mod/art/toad.png"),
        lambda: paint("mod/art/toad.png", (90, 90)),
        lambda: write(toad(1)),
        lambda: install("a.yaml", toad(1)),
        lambda: install("a.yaml", "\tbroken"),
        lambda: install("pack/a.yaml", ""),
        lambda: install("pack/b.yaml", ""),
        lambda: set_mod_enabled(mods_folder(), "pack", False),
        lambda: (config / "ai.yaml").write_text(""),
        named.unlink,
    ]
    for number, change in enumerate(changes):
        before = input_versions([named], mods_folder())
        write(str(number), "mod/unrelated.txt")
        assert input_versions([named], mods_folder()) == before
        change()
        assert input_versions([named], mods_folder()) != before, number
