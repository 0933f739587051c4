"""The word lists as they ship. Nothing here needs SCOWL."""

import gzip
import re
from itertools import combinations
from pathlib import Path

import pytest

from tools.words import labels

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "assets" / "words"
TIERS = ("basic", "everyday", "common")
LISTS = (*TIERS, "accepted", "refused")


def text_of(name):
    return gzip.decompress((FOLDER / f"{name}.txt.gz").read_bytes()).decode("ascii")


@pytest.fixture(scope="module")
def lists():
    return {name: set(text_of(name).split()) for name in LISTS}


@pytest.fixture(scope="module")
def chosen(lists):
    """All that the game itself may choose."""
    return set().union(*(lists[tier] for tier in TIERS))


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_sorted_upper_case_words_one_a_line(name):
    text = text_of(name)
    assert re.fullmatch(r"([A-Z]{3,12}\n)+", text)
    assert text.split() == sorted(set(text.split()))


@pytest.mark.parametrize("name", LISTS)
def test_a_list_carries_no_timestamp(name):
    assert (FOLDER / f"{name}.txt.gz").read_bytes()[4:8] == bytes(4)


@pytest.mark.parametrize(("first", "second"), list(combinations(LISTS, 2)))
def test_no_word_is_in_two_lists(lists, first, second):
    assert not lists[first] & lists[second]


@pytest.mark.parametrize("name", LISTS)
def test_the_docs_give_the_true_count(lists, name):
    page = (ROOT / "docs" / "words.md").read_text(encoding="utf-8")
    assert f"| `{name}` | {len(lists[name]):,} |" in page


def test_the_game_may_choose_ordinary_words(chosen):
    words = "READ BEARD BREAD KIND JARS KILL PAWN WIZARD CAFE NAIVE COLOR COLOUR CLASS GRAPE COCKTAIL SPICE"
    assert set(words.split()) <= chosen


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("HES MAS PIS MES HIMS DINNERED NEGLIG AUGUSTEST SHES WEER", id="oddities"),
        pytest.param("SHIT BITCHES ARSES RAPED SEXY ORGIES PUSSIES WHORES CUMS SPANKINGS", id="obscene"),
        pytest.param("GAY QUEER CHINK DYKE NIGGARDLY RETARDING", id="innocent meaning"),
        pytest.param("APP BOT BRO WIFI VLOG SUDOKU SPELLBOOK MANA EMOJI SELFIES", id="modern"),
        pytest.param("QUIXOTIC DONUT YOGHURT SYZYGY", id="uncommon or variant"),
    ],
)
def test_some_words_are_for_players_only(lists, words):
    assert set(words.split()) <= lists["accepted"]


def test_slurs_are_refused_in_every_inflection(lists):
    assert {"KIKE", "KIKES", "WETBACKS", "FAGGOT", "RETARDED"} <= lists["refused"]
    innocent = {"JAPED", "JAPES", "JAPING", "MUNTING", "RETARDING", "SPICED", "SPICES", "SPICING"}
    innocent |= {"SPIKED", "SPIKES", "SPIKING", "FAGGED", "FAGGING", "FAGGINGS", "WOPPED", "WOPPING"}
    innocent |= {"MUNTINGS"}  # Glazing bars.
    playable = set().union(*(lists[name] for name in (*TIERS, "accepted")))
    assert labels.covered_by(lists["refused"], playable) - innocent == set()


def test_the_shipped_lists_follow_our_labels(lists, chosen):
    assert lists["refused"] == labels.read("slurs")
    assert labels.read("additions") <= lists["accepted"]
    assert not labels.covered_by(labels.read("sensitive"), chosen)
    assert not chosen & (labels.read("oddities") | labels.read("rare"))


def test_a_label_covers_inflections_and_stems_but_not_look_alikes():
    covered = {"BUM", "BUMS", "BUMMED", "OGLING", "ORGIES", "DAMNEDEST"}
    look_alikes = {"BUMP", "ALBUM", "GOOGLE", "DAM"}
    assert labels.covered_by({"BUM", "OGLE", "ORGY", "DAMN*"}, covered | look_alikes) == covered


def test_the_licence_carries_the_notices():
    licence = (FOLDER / "LICENSE.txt").read_text(encoding="utf-8")
    assert "Kevin Atkinson" in licence
    assert "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved." in licence
    assert "There are no other restrictions" in licence
