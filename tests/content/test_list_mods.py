"""`new --list`: what it tells, what it writes, and what a corrected file changes."""

import json
from pathlib import Path

import pytest

from tests.folders import mods_folder
from wizard_duel.content.mods.entry_copies import SCHEMA
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.content.mods.list_mods import ids_like
from wizard_duel.content.mods.starter import write_copy
from wizard_duel.content.reader.problems import ContentError
from wizard_duel.player.crash_reports import write_crash_report
from wizard_duel.player.profile import Profile
from wizard_duel.practice.list_files.reading import read_list
from wizard_duel.practice.list_store import ListStore


@pytest.fixture
def new(run, write):
    return lambda text, *more, name="week3.csv": run("new", "week3", "--list", write(text, name), *more)


def stored():
    return [(each.spelling, each.clue) for each in ListStore(Profile.default().shared).get("week3").words]


def words_of(wizard="week3"):
    content = load_installed([], mods_folder()).content
    return content.words.lists[content.wizards[wizard].deal_from]


def test_new_keeps_words_as_written_and_tells_what_it_left_out(new, home):
    rows = "libary,Alder,Books live here.\ncafé,Birch,\nit's,Cedar,\nwell-known,Elm,\nr\x1b2d2,Hazel,\n"
    status, out, err = new(f"Word,Pupil,Clue\n{rows}")
    assert (status, out, words_of()) == (0, f"{home / 'mods' / 'week3.yaml'}\n", ("LIBARY", "CAFE"))
    assert stored() == [("libary", "Books live here."), ("café", ""), ("it's", ""), ("well-known", "")]
    assert "Took 4 words:\n  libary, café, it's, well-known\n" in err
    assert "The dictionary lacks libary. The nearest: library, " in err
    assert "Line 1: 'Word, Pupil, Clue' is left out: it is a heading." in err
    assert "Line 2: 'Alder' is left out: it is in another column." in err
    assert "Line 6: 'r2d2' is left out: a word has only letters, hyphens and apostrophes." in err
    assert "\x1b" not in err and "Alder" not in Path(out.strip()).read_text("utf-8")


def test_a_corrected_file_keeps_the_clues_that_it_lacks(new):
    new("cat - a pet\ndog - a loud pet\n")
    new("cat\nemu\n")
    assert stored() == [("cat", "a pet"), ("emu", "")]


def test_a_list_that_tiles_cannot_spell_is_made_for_practice(new):
    assert new("don't\nwon't\n")[:2] == (0, "") and stored() == [("don't", ""), ("won't", "")]


def test_new_asks_which_column_and_writes_nothing_until_it_is_told(new, home):
    text = "Week 1,Week 2\ncat,fish\ndog,bird\n"
    status, out, err = new(text)
    assert (status, out, home.exists()) == (2, "", False)
    assert "Which column holds the words?" in err and "--column 'Week 2'   fish, bird" in err
    assert (new(text, "--column", "week 2")[0], words_of()) == (0, ("FISH", "BIRD"))


@pytest.mark.slow
def test_a_corrected_file_updates_its_list_and_keeps_the_users_edits(new, home):
    path = Path(new("becuase\nfriend\n")[1].strip())
    edited = (
        path.read_text("utf-8").replace("health: 100", "health: 77  # mine")
        + "# the end\nrules: {burn_damage: 9}\n"
    )
    path.write_text(edited, "utf-8-sig", newline="\r\n")
    before = path.read_bytes()
    status, _, err = new("because\nfriend\nembarrassed\n")
    assert (status, words_of()) == (0, ("BECAUSE", "FRIEND", "EMBARRASSED"))
    assert "No longer in the list:\n  becuase" in err
    expected = edited.replace("becuase", "because").replace("friend\n", "friend\n      embarrassed\n")
    assert path.read_text("utf-8") == expected.replace("bank_size: 10", "bank_size: 11")
    new("because\nfriend\nembarrassed\n")
    assert [copy.read_bytes() for copy in (home / "replaced mods").iterdir()] == [before]


@pytest.mark.slow
@pytest.mark.parametrize("value", [" [cat, dog]  # pets", "\n    - cat\n    - dog", " cat, dog", ""])
def test_a_list_that_was_retyped_in_the_mod_is_updated(new, value):
    path = Path(new("cat\n")[1].strip())
    path.write_text(path.read_text("utf-8").replace(" |\n      cat", value + "\n    more: [emu]"), "utf-8")
    assert (new("fish\nbird\n")[0], words_of()) == (0, ("FISH", "BIRD"))
    assert load_installed([], mods_folder()).content.words.lists["more"] == ("EMU",)


def test_a_mod_that_the_user_wrote_is_never_replaced(new, install):
    mine = "wizards: {week3: {health: 9, deal_from: week3}}\nwords: {lists: {week3: [emu]}}"
    path = install("week3.yaml", mine)
    status, _, err = new("cat\ndog\n")
    assert (status, "already exists" in err, path.read_text()) == (2, True, mine)


def test_long_names_that_differ_at_their_ends_get_different_ids():
    assert len({next(ids_like(f"Year 4 autumn term spellings, week {week}")) for week in (1, 2)}) == 2


def test_a_file_in_the_mods_folder_is_named_only_if_a_mod_reads_the_same_words_in_it(new, install):
    new("cat\ndog\n", name="home/mods/pets.txt")
    install("pets.txt", "cat\nemu\n")
    assert words_of() == ("CAT", "EMU")
    new("Word,Pupil\ncat,Alder\ndog,Birch\n", name="home/mods/pets.txt")
    assert words_of() == ("CAT", "DOG")


def test_no_written_mod_holds_a_path_and_each_finds_the_schema(run, new, home, tmp_path):
    new("cat\n")
    run("new", "toad")
    write_copy(mods_folder(), load_installed([], mods_folder()), ("wizards", "pip"))
    mods = list((home / "mods").iterdir())
    assert len(mods) == 3
    for mod in mods:
        text = mod.read_text("utf-8")
        assert not any(private in text for private in (SCHEMA.parents[1].as_posix(), tmp_path.name, "file:/"))
        schema = mod.parent / text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        assert json.loads(schema.read_bytes()) == json.loads(SCHEMA.read_bytes())


def test_a_crash_report_holds_no_path_of_the_install_or_the_user(home):
    with pytest.raises(ContentError) as refusal:
        read_list(home / "missing.txt")
    text = write_crash_report(refusal.value, Profile.default().shared).read_text("utf-8")
    assert "reading.py" in text and "missing.txt" in text
    assert not any(str(folder) in text for folder in (SCHEMA.parents[1], home))


def test_an_update_takes_out_the_path_that_an_earlier_release_wrote(new):
    path = Path(new("cat\n")[1].strip())
    clean = path.read_text("utf-8")
    path.write_text(clean.replace("=../", "=file:///home/ann/game/config/"), "utf-8")
    new("cat\n")
    assert path.read_text("utf-8") == clean
