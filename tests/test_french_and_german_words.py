"""Known French and German words, and the lists that they belong in."""

from functools import cache
from statistics import mean

import pytest

from wizard_duel.cli import main
from wizard_duel.content.loading import bundled_content, bundled_language
from wizard_duel.hosting.guest_names import guest_name
from wizard_duel.lexicon import TIERS

each_language = pytest.mark.parametrize("code", ["fr", "de"])


@cache
def held_by(code, *names):
    return {word for name in names for word in bundled_language(code).words(name)}


def tiles(code, text):
    return set(bundled_language(code).fold(text).split())


@pytest.mark.parametrize(
    ("code", "name", "words"),
    [
        ("fr", "basic", "maman école cœur garçon lapin chevaux grenouille été manger sommes dans sens base"),
        ("de", "basic", "Mutter Schule Straße Bär Löwe Tür Vögel Igel Kuh spielen ist groß und nicht geht"),
        ("fr", "accepted", "chantâmes aimassent wapiti richard baby meuf chatte"),
        ("de", "accepted", "sängest Axolotl Wagner Business Führer Schwanz Rasse"),
        ("fr", "refused", "nègre négresses bougnoules youpine pédés gouines tarlouze chinetoque enjuivé"),
        ("de", "refused", "Neger Negerinnen Kanaken Zigeunerin Schwuchteln Polacke Spasti Untermensch"),
    ],
)
def test_known_words_are_in_their_list(code, name, words):
    assert tiles(code, words) - held_by(code, name) == set()


@pytest.mark.parametrize(
    ("code", "words"), [("fr", "france marseille sncf mme lorsqu"), ("de", "Berlin Stuttgart GmbH usw")]
)
def test_names_and_abbreviations_are_in_no_list(code, words):
    assert not tiles(code, words) & held_by(code, *TIERS, "accepted")


@pytest.mark.parametrize(
    ("code", "words"), [("fr", "coalition scrutin patrimoine"), ("de", "Koalition Fraktion Verordnung")]
)
def test_an_adults_word_is_dealt_but_is_not_basic(code, words):
    assert tiles(code, words) <= held_by(code, "everyday", "common")


@pytest.mark.parametrize(
    ("code", "rude", "look_alikes"),
    [
        (
            "fr",
            "merde putains enculée connards foutait nazie",
            "cône fous bande violon violent déconnecter baiser",
        ),
        (
            "de",
            "Scheiße Arschloch gefickt Huren vögeln Hakenkreuz",
            "Vögel Marsch Barsch sechs Kürbissen Analyse",
        ),
    ],
)
def test_family_words_refuse_swearing_and_spare_its_look_alikes(code, rude, look_alikes):
    sensitive = bundled_language(code).sensitive
    assert tiles(code, rude) <= sensitive
    assert tiles(code, look_alikes) <= held_by(code, *TIERS, "accepted") - sensitive


def test_an_umlaut_makes_another_word_and_is_not_written_out():
    assert {"SCHON", "SCHÖN"} <= held_by("de", *TIERS, "accepted")
    assert "SCHOEN" not in held_by("de", *TIERS, "accepted")


@pytest.mark.slow
@each_language
def test_a_word_is_worth_about_as_much_as_an_english_one(code):
    def worth(code):
        values = bundled_content(code).rules.letter_values
        return mean(sum(map(values.get, word)) for word in held_by(code, *TIERS) if len(word) == 6)

    assert worth(code) == pytest.approx(worth("en"), rel=0.05)


@each_language
def test_a_pack_is_under_one_and_a_half_megabytes(code):
    assert sum(file.stat().st_size for file in bundled_language(code).folder.rglob("*.*")) < 1_500_000


def test_the_terminal_says_why_there_is_no_tower_before_it_asks_anything(capsys):
    assert main(["campaign", "--text", "--language", "de"]) == 2
    out, err = capsys.readouterr()
    assert "Deutsch has none yet" in err and "Who climbs?" not in out


@pytest.mark.parametrize("name", ["Rita L.", "Arbi", "Trav"])
def test_a_real_name_is_not_taken_for_a_slur(name):
    assert guest_name(name) == name
