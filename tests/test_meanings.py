import lzma

import pytest

from tools.meanings.decency import is_decent_text
from wizard_duel.cli import main
from wizard_duel.content.loading import bundled_content, load_content
from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.lexicon.bundled_lists import read_list
from wizard_duel.lexicon.meanings import FILE_NAME, RELATED

FILE = ENGLISH.folder / FILE_NAME
MEANINGS = ENGLISH.meanings


@pytest.fixture(scope="module")
def rows():
    lines = (line.split("\t") for line in lzma.decompress(FILE.read_bytes()).decode().splitlines())
    return [row for row in lines if row[1] != RELATED]


@pytest.fixture(scope="module")
def defined(rows):
    """The words that have a meaning of their own, or are a form of one that has."""
    own = {(word, part) for word, part, text in rows if not text.startswith("=")}
    return {word for word, part, text in rows if not text.startswith("=") or (text[1:], part) in own}


def test_the_file_is_small():
    assert FILE.stat().st_size <= 2_000_000


@pytest.mark.parametrize("tier", ["basic", "everyday", "common"])
def test_each_tier_is_covered(tier, defined):
    words = set(read_list("en", tier))
    assert len(words & defined) / len(words) >= 0.995


def test_every_word_of_a_bundled_monster_has_a_meaning(defined):
    threats = [threat for each in bundled_content().monsters.values() for threat in each.pattern]
    words = {word for threat in threats for word in threat.words}
    assert len(words) > 500
    assert words - defined == set()


def test_no_slur_has_a_meaning(rows):
    assert ENGLISH.refused.isdisjoint(word for word, _, _ in rows)


@pytest.mark.slow
def test_no_meaning_holds_an_offensive_phrase(rows):
    assert [
        text for text in {text for _, _, text in rows} if text[0] != "=" and not is_decent_text(text)
    ] == []


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("TIGER", "feline"),
        ("BEAR", "animal"),
        ("QUEEN", "sovereign"),
        ("MAY", "allowed"),
        ("ICE", "frozen"),
        ("WIZARD", "magic"),
        ("ROSE", "shrubs"),
        ("THE", "before a noun"),
    ],
)
def test_the_first_meaning_is_the_one_that_a_player_means(word, clue):
    assert clue in MEANINGS.of(word)[0].text


@pytest.mark.parametrize(
    ("word", "scorn"),
    [("PANSY", " man"), ("SAVAGE", "people"), ("QUEEN", "homosexual"), ("COW", "woman"), ("PIG", "person")],
)
def test_an_innocent_word_keeps_only_its_innocent_meanings(word, scorn):
    meanings = MEANINGS.of(word)
    assert meanings
    assert not any(scorn in each.text for each in meanings)


@pytest.mark.parametrize(
    ("word", "base"),
    [("GEESE", "GOOSE"), ("WENT", "GO"), ("WERE", "BE"), ("HOPPED", "HOP"), ("HOPED", "HOPE"), ("OFFER", "")],
)
def test_a_form_names_its_base(word, base):
    assert {each.base for each in MEANINGS.of(word)} == {base}


def test_relatives_are_bases_derived_words_and_their_forms():
    assert MEANINGS.relatives("HAPPIER") >= {"HAPPIER", "HAPPY", "HAPPIEST", "HAPPINESS"}
    assert MEANINGS.relatives("ZZZZ") == {"ZZZZ"}


def test_a_mod_gives_meanings_in_a_glossary(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("words: {language: {code: en, glossary: {snark: an imaginary beast, snarkier: =snark}}}")
    meanings = load_content([mod]).language.meanings
    assert (meanings.of("SNARKIER")[0].text, meanings.of("SNARKIER")[0].base) == (
        "an imaginary beast",
        "SNARK",
    )
    assert meanings.of("TIGER") == MEANINGS.of("TIGER")


def test_a_language_with_no_file_has_no_meanings():
    assert Language(code="xx").meanings.of("TIGER") == ()


def test_define_prints_the_meanings(capsys):
    assert main(["define", " Cafés "]) == 0
    assert capsys.readouterr().out.startswith("CAFES\n  A form of CAFE.\n  noun: a small restaurant")


@pytest.mark.parametrize("word", ["zzzq", "", "a\tb", "\x1b[2J", "=goose"])
def test_define_exits_with_1_if_there_is_no_meaning(word, capsys):
    with pytest.raises(SystemExit, match="1"):
        main(["define", word])
    printed = capsys.readouterr()
    assert not printed.out
    assert "no meaning" in printed.err
    assert "\x1b" not in printed.err
