"""Known Spanish words, and the lists that they belong in."""

from statistics import mean

import pytest

from tools.words.vocabulary import Vocabulary
from wizard_duel.content.loading import bundled_content, bundled_language
from wizard_duel.lexicon import THEMES

SPANISH = bundled_language("es")
TIERS = ("basic", "everyday", "common")


@pytest.fixture(scope="module")
def lists():
    return {name: set(SPANISH.words(name)) for name in (*TIERS, "accepted", "refused")}


def tiles(text):
    return set(SPANISH.fold(text).split())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("basic", "año niña mamá perros espada pingüino uva roca martes jugar eres computadora ordenador"),
        ("accepted", "cómeme cantábamos podés popote choripán pochoclo coger concha gordo alonso show"),
        ("refused", "sudaca sudacas maricón maricones negrata subnormales mongólica gitaneaban"),
    ],
)
def test_known_words_are_in_their_list(lists, name, words):
    assert tiles(words) - lists[name] == set()


def test_names_and_abbreviations_are_in_no_list(lists):
    assert [
        word for word in tiles("madrid méxico gonzález dpto srta") for each in lists.values() if word in each
    ] == []


def test_an_adults_word_is_dealt_but_is_not_basic(lists):
    assert tiles("gobierno fiscalía coalición maqueta") <= lists["everyday"] | lists["common"]


def test_family_words_refuse_each_regions_swearing_and_spare_its_look_alikes():
    assert tiles("ano coño jodieron gilipollas chingada pendejas boludo huevón") <= SPANISH.sensitive
    assert not tiles("año cono mamá pollo computadora anales cálculo coger gay") & SPANISH.sensitive


@pytest.mark.parametrize(
    ("theme", "held", "not_held"),
    [
        ("animal", "gata peces ternera guajolote", "bonita"),
        ("food", "uvas papa patata palta comieron", "como"),
        ("color", "roja azules café", "ora"),
        ("water", "llueve nadando", "nada"),
        ("sound", "voces ríe", "pie"),
        ("money", "pesos pagó", "cara"),
    ],
)
def test_a_theme_holds_the_forms_that_keep_its_meaning(theme, held, not_held):
    assert (tiles(held) | tiles(not_held)) & SPANISH.theme_words(theme) == tiles(held)


@pytest.mark.parametrize("theme", THEMES)
def test_puzzles_have_enough_plain_nouns(lists, theme):
    assert len(SPANISH.theme_nouns(theme) & (lists["basic"] | lists["everyday"])) >= 25


@pytest.mark.parametrize("length", [4, 6, 8])
def test_a_word_is_worth_about_as_much_as_an_english_one(length):
    def worth(code):
        values = bundled_content(code).rules.letter_values
        words = [word for tier in TIERS for word in bundled_language(code).words(tier) if len(word) == length]
        return mean(sum(values[letter] for letter in word) for word in words)

    assert worth("es") == pytest.approx(worth("en"), rel=0.05)


@pytest.mark.parametrize(
    ("entries", "covered"),
    [("nadar", "nadar nada nadó"), ("=nadar", "nadar"), ("nadar -nada", "nadar nadó"), ("*ño ñu", "año")],
)
def test_what_a_label_covers(entries, covered):
    forms = [("nadar", "nadar"), ("nadar", "nada"), ("nadar", "nadó"), ("año", "año"), ("año", "años")]
    assert Vocabulary(SPANISH, forms).covered_by(entries.split()) == tiles(covered)
