"""`check`, `new`, `wizards` and `words`, and what every command says about mods."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.folders import mods_folder
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.content.mods.switches import set_mod_enabled

TOAD = "wizards: {toad: {health: 90, name: '[red]Жаба[/red]'}}"
BROKEN = "wizards:\n  newt: {helth: 90}"


def test_check_passes_the_bundled_content(run):
    status, out, err = run("check")
    assert (status, out.startswith("No problems"), err) == (0, True, "")


def test_check_fails_on_a_broken_mod_in_the_folder_unless_it_is_left_out(run, install):
    mod = install("newt.yaml", BROKEN)
    assert run("check") == (2, "", f"{mod}:2: wizards.newt: unknown key 'helth': did you mean health?\n")
    assert run("check", "--no-mods")[0] == 0
    set_mod_enabled(mods_folder(), "newt.yaml", False)
    status, _, err = run("check")
    assert (status, err) == (0, "Turned off, so not checked: newt.yaml\n")


def test_check_warns_without_failing(run, write):
    mod = write("wizards:\n  toad: {health: 1, letter_weights: {HEAL: 1}}")
    status, out, err = run("check", mod)
    assert (status, "1 warning" in out, f"{mod}:2: warning: " in err) == (0, True, True)


@pytest.mark.parametrize("command", [["wizards"], ["words", "cat"], ["simulate"], ["tournament"]])
def test_every_command_gives_the_messages_of_check(run, write, command):
    mod = write(BROKEN)
    assert run(*command, "--mod", mod) == run("--mod", mod, *command) == run("check", mod)
    assert run("check", mod)[0] == 2


def test_a_command_says_which_mods_it_loaded_and_which_it_skipped(run, install):
    install("toad\u202e.yaml", TOAD)
    broken = install("newt.yaml", BROKEN)
    status, out, err = run("wizards")
    assert (status, "toad: [red]Жаба[/red]" in out) == (0, True)
    assert err.splitlines() == [
        "Skipped the broken mod newt.yaml:",
        f"{broken}:2: wizards.newt: unknown key 'helth': did you mean health?",
        r"Loaded mods: toad\u202e.yaml",
    ]
    _, out, err = run("wizards", "--no-mods")
    assert ("toad:" in out, err) == (False, "")


def test_the_roster_as_json_is_a_mod_that_gives_the_same_roster(run, load, content):
    roster = json.loads(run("wizards", "--json")[1])
    assert roster["pip"].keys() >= {"name", "health", "bank_size"}
    copies = load(json.dumps({"wizards": {f"copy_{name}": each for name, each in roster.items()}})).wizards
    assert {name: copies[f"copy_{name}"] for name in content.wizards} == content.wizards


@pytest.mark.slow
def test_a_name_that_the_output_cannot_encode_is_no_crash(install):
    install("toad.yaml", TOAD)
    command = [sys.executable, "-m", "wizard_duel", "wizards"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert (done.returncode, b"toad: " in done.stdout) == (0, True)


@pytest.mark.slow
def test_loading_without_pictures_imports_no_graphics():
    script = "import sys, wizard_duel as w; w.load_content(); print({'PIL', 'arcade'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.slow
@pytest.mark.parametrize(
    "wizard_id", ["toadwitch", "Toad_Witch", "no", "null", "007", "жаба", "जादूगर", "con"]
)
def test_a_starter_runs_as_it_is(run, home, content, wizard_id):
    status, out, _ = run("new", wizard_id)
    path = Path(out.strip())
    assert (status, path.parent) == (0, home / "mods")
    library = load_installed([], mods_folder())
    wizard = library.content.wizards[wizard_id.lower()]
    assert (library.problems, len(wizard.traits)) == ((), 1)
    assert len(wizard.letter_weights.keys() - content.letter_types.keys()) == 1
    assert run("simulate", wizard_id, "pip", "--seed", 1)[0] == 0


def test_two_starters_share_no_letter_type(run, content):
    run("new", "toad")
    run("new", "newt")
    assert len(load_installed([], mods_folder()).content.letter_types) == len(content.letter_types) + 2


def test_a_starter_is_on_even_if_a_deleted_namesake_was_off(run):
    set_mod_enabled(mods_folder(), "toad.yaml", False)
    run("new", "toad")
    assert "toad" in load_installed([], mods_folder()).content.wizards


@pytest.mark.parametrize("mine", [TOAD, "\tbroken"])
def test_new_never_overwrites(run, install, mine):
    path = install("toad.yaml", mine)
    status, _, err = run("new", "TOAD")
    assert (status, "already exists" in err, path.read_text("utf-8")) == (2, True, mine)


@pytest.mark.parametrize(
    "wizard_id", ["", "../toad", "a,b", "a b", "a@b", "\x1b[2J", "a" * 999, "\udcff", "pip"]
)
def test_new_refuses_an_unusable_id(run, home, wizard_id):
    status, out, err = run("new", wizard_id)
    assert (status, out, err.strip().isprintable(), home.exists()) == (2, "", True, False)


def test_new_on_a_full_disk_leaves_nothing_in_the_way(run, home, monkeypatch):
    class Full(io.FileIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        usual = Path.open
        patch.setattr(Path, "open", lambda *a, **k: Full(*a) if "xb" in a else usual(*a, **k))
        status, _, err = run("new", "toad")
    assert (status, "No space left" in err, [*(home / "mods").iterdir()]) == (2, True, [])
    assert run("new", "toad")[0] == 0


def test_new_says_when_the_folder_cannot_be_made(run, write):
    write("", "home/mods")
    status, _, err = run("new", "toad")
    assert (status, "can't be written" in err) == (2, True)


def test_words_come_best_first_in_any_case(run, content):
    status, out, _ = run("words", "ReadBjson")
    powers = [content.rules.power_of(word) for word in out.split()]
    assert (status, powers) == (0, sorted(powers, reverse=True))
    assert sorted(out.split()) == sorted(content.words.lexicon.accepted_from("READBJSON"))


def test_a_wild_adds_no_power(run):
    words = run("words", "cat?")[1].split()
    assert words.index("CART") < words.index("CAT") < words.index("TAX")


def test_words_follows_mods(run, write):
    words = run("words", "c a t", "--mod", write("words: {add: tca, ban: cat}"))[1].split()
    assert ("TCA" in words, "CAT" in words, "ACT" in words) == (True, False, True)


@pytest.mark.parametrize("letters", ["", "a" * 100_000, "ca7", "кот", "ab??", "\x1b[2J"], ids=len)
def test_words_refuses_what_no_bank_holds(run, letters):
    status, out, err = run("words", letters)
    assert (status, out, err.strip().isprintable(), err.startswith("expected")) == (2, "", True, True)


def test_words_folds_accents(run):
    assert run("words", "café")[1].split()[0] == "CAFE"


def test_new_heeds_the_mods_that_are_named(run, write, home):
    status, _, err = run("new", "toad", "--mod", write("wizards: {toad: {health: 1}}"))
    assert (status, "already a wizard called toad" in err) == (2, True)
    assert not home.exists()
