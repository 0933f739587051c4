"""`practice` in the terminal, and its reports."""

import csv
import io
import sys
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from tests.practice.lists import begin, make_list, play
from wizard_duel.cli import main
from wizard_duel.player.players import Players
from wizard_duel.practice.list_store import ListStore
from wizard_duel.practice.results import PupilResults
from wizard_duel.practice.spelling_list import ListWord


@pytest.fixture
def typing(monkeypatch, capsys):
    def run(*lines, options=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["practice", "week_3", "--text", "--no-speech", "--seed=1", *options]) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def class_list(content, profile):
    listed = make_list(profile, ["library", "café", "-ing"], "<i>Week</i>")
    for name, slip in (("=1+1", "libary"), ("<b>Zoë", "liberry")):
        play(begin(content, Players(profile.shared).add(name).profile, listed), {"library": slip})
    Players(profile.shared).add("Absent")
    return listed


def report_rows(listed, path):
    assert main(["practice", listed.id, "--report", str(path)]) == 0
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(path.read_text("utf-8-sig")))
    return {(row["Pupil"], row["Word"]): row for row in rows}


def test_a_pupil_misses_a_word_and_wins_it_back(profile, typing):
    make_list(profile, [ListWord("library", "The library has books.")])
    before, after = typing("", "libary", "?", "library", "", "library").split("Not quite")
    assert "library" not in before.lower()
    assert before.count("Clue: The _____ has books.") == 2
    assert "   You wrote  L I B _ A R Y\nIt is spelled  L I B R A R Y\n                     ^\n" in after
    assert "It starts with L\n" in after
    assert "0 of 1 word right first time." in after


@pytest.mark.parametrize(("word", "typed"), [("quit", "quit"), ("hint", "HINT"), ("café", "caf1")])
def test_no_word_is_a_command_and_a_digit_types_an_accent(profile, typing, word, typed):
    make_list(profile, [ListWord(word, "A clue.")])
    assert "1 of 1 word right first time." in typing(typed)


@pytest.mark.parametrize("leaving", [["!"], []])
def test_leaving_keeps_the_answers_so_far(profile, typing, leaving):
    make_list(profile, [ListWord("cat", "A pet.")])
    assert "saved" in typing("kat", *leaving, options=["--player", "Ann"])
    ann = Players(profile.shared).find("Ann")
    assert PupilResults(ann.profile).of("week_3").of("cat").misspellings == {"kat": 1}
    assert PupilResults(profile).of("week_3").words == {}


def test_the_table_has_a_row_for_each_pupil_and_word_and_no_formula(class_list, tmp_path):
    rows = report_rows(class_list, tmp_path / "out.csv")
    row = rows["'=1+1", "library"]
    columns = ("Tries", "Right first time", "Misspellings", "Known", "Last practised")
    assert [row[each] for each in columns] == ["2", "0", "libary", "no", "2026-03-02"]
    assert rows["<b>Zoë", "café"]["Known"] == "yes"
    assert rows["Absent", "'-ing"]["Tries"] == "0"
    assert len(rows) == 9


def test_results_outlive_a_new_name_and_a_correction(class_list, profile, tmp_path):
    words = ListWord("Library", "A new clue."), ListWord("cafeteria")
    ListStore(profile.shared).save(replace(class_list, name="Autumn", words=words))
    rows = report_rows(class_list, tmp_path / "out.csv")
    assert rows["<b>Zoë", "Library"]["Misspellings"] == "liberry"
    assert [rows["<b>Zoë", "café"][each] for each in ("Tries", "On the list")] == ["1", "no"]


def test_the_page_keeps_names_as_text_and_needs_no_extra(class_list, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    path = tmp_path / "out.HTML"
    assert main(["practice", class_list.id, "--report", str(path)]) == 0
    page = BeautifulSoup(path.read_text("utf-8"), "html.parser")
    assert page.find_all(["b", "i", "script"]) == []
    assert page.h1.text == "Spelling results: <i>Week</i>"
    rows = [[cell.text for cell in row.find_all(["th", "td"])] for row in page.find_all("tr")]
    assert ["<b>Zoë", "2 of 3", "2 of 3", "4", "0", "2026-03-02"] in rows
    assert ["library", "0 of 3", "0 of 2", "4", "0", "liberry, libary"] in rows


def test_a_damaged_result_falls_back_and_is_named(class_list, profile, tmp_path, capsys):
    pupil = Players(profile.shared).find("=1+1").profile
    (pupil.folder / "practice" / f"{class_list.id}.json").write_text("{")
    assert report_rows(class_list, tmp_path / "out.csv")["'=1+1", "library"]["Tries"] == "2"
    assert "set aside" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["week_4", "--text"], "week_3"), (["week_3", "--report", "out.pdf"], "ends in .csv or .html")],
)
def test_bad_input_is_refused_with_its_cause(profile, capsys, arguments, cause):
    make_list(profile)
    assert main(["practice", *arguments]) == 2
    assert cause in capsys.readouterr().err
