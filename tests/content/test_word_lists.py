"""Lists of words as people type, save and paste them."""

import codecs
import json
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import pytest

from tests.folders import mods_folder
from wizard_duel.content.layers import words as reader
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.lexicon import ENGLISH

WORDS = ("BECAUSE", "FRIEND", "CAFE", "MONDAY")
PLAIN = "because\nfriend\ncafé\nMonday\n"
AS_SAVED = {
    "one a line": PLAIN,
    "commas": "because, friend,café , MONDAY,",
    "commas and lines": "because, friend,\ncafé, Monday.",
    "spaces": "because friend café Monday",
    "columns": "because\tfriend\ncafé    Monday",
    "spreadsheet": 'Week 3,,\r\n1,"because",\r\n2;friend\r\n3,café\r\n4,Monday',
    "blank lines": "\n\nbecause\n\n\nfriend \n \ncafé\n\nMonday",
    "title": f"Week 3\n{PLAIN}",
    "title in words": f"Spelling words for this week\n{PLAIN}",
    "title in small letters": f"our spelling words\n\n{PLAIN}",
    "title with a comma": f"Room 4, week 3\n{PLAIN}",
    "title with a colon": f"Spellings:\n{PLAIN}",
    "title and subject": f"Week 3: tricky words\n{PLAIN}",
    "title with a dash": f"Year 2 – Spring term\n{PLAIN}",
    "title over a row": "Week 3\nbecause friend café Monday",
    "underlined title": f"Spellings\n=========\n{PLAIN}",
    "headings": "# Week 3\nbecause\nfriend\n\nHarder words:\ncafé\nMonday",
    "label": "Week 3: because, friend, café, Monday",
    "numbers": "1. because\n2) friend\n3.\tcafé\n4 Monday",
    "numbers with colons": "1: because\n2: friend\na) café\nb) Monday",
    "numbers in a row": "1. because 2. friend 3. café 4. Monday",
    "bullets": "• because\n- friend\n*\tcafé\n\uf0b7\tMonday",
    "fenced": f"```text\n{PLAIN}```",
    "repeats": PLAIN + "Because\ncafe",
    "pasted marks": "be\xadcause\u200b\n“friend”\ncafe\u0301\xa0\nＭｏｎｄａｙ",
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "UTF-16": codecs.BOM_UTF16_LE + PLAIN.replace("\n", "\r\n").encode("utf-16-le"),
    "CR": PLAIN.replace("\n", "\r"),
}
AS_TYPED = {
    "brackets": " [because, friend, café, Monday]",
    "commas": " because, friend, café, Monday",
    "dashes": "\n- because\n- friend\n-\n- café, Monday",
    "no dashes": "\n  because\n  friend\n\n  café\n  Monday  # a name",
    "begun beside the key": " because\n  friend\n  café\n  Monday",
    "brackets without commas": " [because\n  friend\n  café\n  Monday]",
    "a block": " |\n  Week 3\n  because\n  friend\n  café\n  Monday",
    "a folded block": " >\n  because\n  friend\n  café\n  Monday",
    "a title among dashes": "\n- Week 3:\n- because\n- friend\n- café\n- Monday",
}
PLACES = {"add": "words:\n  add:", "ban": "words:\n  ban:", "lists": "words:\n lists:\n  week3:"}


def listed(content, place):
    return content.words.lists["week3"] if place == "lists" else getattr(content.words, place)


@pytest.mark.slow
@pytest.mark.parametrize("text", AS_SAVED.values(), ids=AS_SAVED)
def test_a_text_file_as_people_save_it_works_like_a_clean_one(install, text):
    install("Week3.TXT", text)
    install("week3.yaml", "words: {lists: {week3: week3.txt}}")
    library = load_installed([], mods_folder())
    assert (library.problems, library.content.words.lists["week3"]) == ((), WORDS)


@pytest.mark.slow
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("text", AS_TYPED.values(), ids=AS_TYPED)
def test_a_list_in_yaml_works_however_it_is_typed(install, place, text):
    install("week3.yaml", PLACES[place] + text.replace("\n", "\n  ") + "\nai:\n")
    library = load_installed([], mods_folder())
    assert (library.problems, listed(library.content, place)) == ((), WORDS)


@pytest.mark.parametrize("place", PLACES)
def test_an_entry_that_cannot_be_played_gets_a_warning_on_its_line_and_the_rest_loads(install, place):
    causes = {"ice cream": "more than one word", "don't": "A to Z", "no": "has 2", "communication": "has 13"}
    install("a.yaml", PLACES[place] + "".join(f"\n    {entry}" for entry in [*causes, "zorble"]))
    library = load_installed([], mods_folder())
    first = PLACES[place].count("\n") + 2
    assert [(each.line, each.warning) for each in library.problems] == [(first + n, True) for n in range(4)]
    assert all(cause in each.message for cause, each in zip(causes.values(), library.problems, strict=True))
    assert listed(library.content, place) == ("ZORBLE",)


def test_a_first_word_beside_a_date_is_no_title(load, write):
    write("because,10/01/2026\nfriend,11/01/2026", "mod/a.csv")
    assert load("words: {lists: {a: a.csv}}").words.lists["a"] == ("BECAUSE", "FRIEND")


def test_two_words_on_one_line_are_not_taken_apart(load):
    assert load("words: {ban: ice cream}", "words: {ban: [hot cross bun]}").words.ban == ()


def test_a_listed_word_is_accepted_and_a_slur_is_neither_accepted_nor_repeated(install):
    slur = max(ENGLISH.refused, key=lambda word: (len(word) <= 12, word))
    install("a.yaml", f"words: {{add: [{slur.lower()}], lists: {{week3: [Monday, {slur}]}}}}")
    library = load_installed([], mods_folder())
    assert [library.content.words.lexicon.accepts(word) for word in ("MONDAY", slur)] == [True, False]
    assert [("slur" in each.message, slur in each.message) for each in library.problems] == [
        (True, False)
    ] * 2


def test_a_word_too_long_for_its_wizards_bank_gets_a_warning(install):
    words = install("week3.txt", "friend\nnecessary\n")
    install("a.yaml", "words: {lists: {w: week3.txt}}\nwizards: {pip: {deal_from: w, bank_size: 8}}")
    (problem,) = load_installed([], mods_folder()).problems
    assert (problem.file, problem.line, problem.warning) == (words, 2, True)
    assert "NECESSARY" in problem.message and "bank_size: 9" in problem.message


def test_each_kind_of_bad_list_file_is_named(problems, write):
    write(PLAIN.encode("cp1252"), "mod/old.txt")
    write(PLAIN, "mod/week3.txt")
    causes = {"old.txt": "not UTF-8", "week 3.txt": "did you mean week3.txt?", "w.docx": "not a text file"}
    for name, cause in causes.items():
        (problem,) = problems(f"words: {{lists: {{week3: {name}}}}}")
        assert cause in problem.message


def test_a_flood_of_bad_entries_is_summed_up(install):
    install("a.yaml", "words:\n  add: |\n    zorble\n" + "    x\n" * 5000)
    problems = load_installed([], mods_folder()).problems
    assert (len(problems), "4,980 more entries" in problems[0].message) == (reader.MAX_WARNINGS + 1, True)


@pytest.mark.slow
def test_two_hundred_thousand_words_load(load, write):
    words = ["zz" + "".join(each) for each in islice(product(ascii_lowercase, repeat=4), 200_000)]
    write("\n".join(words), "mod/big.txt")
    assert len(load("words: {lists: {big: big.txt}}").words.lists["big"]) == 200_000


def test_a_file_named_by_many_lists_counts_each_time(problems, write, monkeypatch):
    monkeypatch.setattr(reader, "MAX_WORDS", 6)
    write(PLAIN, "mod/a.txt")
    (problem,) = problems("words: {lists: {one: a.txt, two: a.txt}}")
    assert "over the limit of 6 words" in problem.message


@pytest.mark.slow
@pytest.mark.parametrize("place", ["Desktop/Week 3.txt", "home/mods/spelling.txt"])
def test_new_writes_a_whole_mod_from_a_list(run, write, place):
    file = write(f"Week 3\n{PLAIN}it's\nembarrassed\n", place)
    status, out, err = run("new", "animal", "--list", file)
    assert (status, Path(out.strip()).name, "can't spell them:\n  it's" in err) == (0, "animal.yaml", True)
    library = load_installed([], mods_folder())
    wizard = library.content.wizards["animal"]
    assert library.content.words.lists[wizard.deal_from] == (*WORDS, "EMBARRASSED")
    assert (wizard.bank_size, len(library.problems)) == (11, "mods" in place)
    assert json.loads(run("simulate", "animal", "pip", "--seed", 1, "--json")[1])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", "Week 3:\n", "no word"),
        ("a.docx", "PK", "damaged"),
        ("a.txt", None, "can't be read"),
    ],
)
def test_new_writes_nothing_from_a_bad_list(run, write, home, tmp_path, name, text, cause):
    status, _, err = run("new", "week3", "--list", write(text, name) if text else tmp_path / name)
    assert (status, cause in err, home.exists()) == (2, True, False)
