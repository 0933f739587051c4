"""The lists of words by meaning, as they ship. Nothing here needs SCOWL or WordNet."""

import subprocess
import sys
from pathlib import Path

import pytest

from tools.words.labels import LabelError
from tools.words.theme_lists import build_nouns, build_theme
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ENGLISH, THEMES

ROOT = Path(__file__).parents[1]

EXPECTED = {
    "animal": "TIGER NEWT ANT BEARS MICE GEESE WOLVES PUPPIES COD WREN DRAGON AIREDALE AVOCET",
    "food": (
        "CAKE TEA RICE STEW PEACHES LOAVES TOMATOES BAKED ALE GRUYERE PIEROGI RUTABAGA ARUGULA GORGONZOLA"
    ),
    "plant": "OAK ROSE FERN MOSS LEAVES DAISIES CACTI ROOT REED DELPHINIUM RUTABAGA",
    "body": "SHIN EAR TOE RIBS TEETH FEET LIVER SPINE TAIL UVULA TAILBONE",
    "color": "TEAL RED TAN GREY GRAY REDDER BLUEST INDIGO GOLDEN PEWTER TERRACOTTA",
    "light": "FIRE LAMP LIT BURNED BURNING BURNT EMBERS SHONE BRIGHTER PRISM SCONCE",
    "water": "SEA RAIN RAINED WET WETTER ICE RIVERS SWAM TIDE AQUIFER WEIR",
    "sound": "HUM HUMMED ROAR SANG SONG DRUMS LOUDER HISSING LUTE MARIMBA SWOOSH",
    "clothing": "HAT COAT SOCKS ROBE DRESSES SCARVES JEANS WORE SUNDRESS TANKINI",
    "money": "COIN CASH PAID PENNIES RENT TAXES GOLD RICHER BITCOIN SAVED",
}
DISPUTED = {
    "animal": "POSTER BEARING DOES DOGGED BADGERED MAN BABY WORLD ENTIRE GAME TEST",
    "food": "TABLE BOARD CENTER PLATE HAMMED JAMMED DATED MUST SIDE",
    "plant": "PINED PINING ROOTED LEAVING ESCAPE CHARITY KEY BOX",
    "body": "ARMED HEADING HANDED FACING LEGGED AREA SYSTEM PERSON",
    "color": "TANNER BLUING REDO BONE STRAW BRICKS CAMELS",
    "light": "MATCHED STARRED STARING SINGING FORGED MOONED",
    "water": "WELLING SPRUNG POOLED TAPPED MAIN RUN",
    "sound": "SINGED RINGED NOTED BANDED PIECE STUDY PANTS",
    "clothing": "SUITED COATING TIED BOOTED CAPPED NETWORK",
    "money": "PAYED FINER FINEST POUNDED INTERESTING CHECKED",
}


@pytest.fixture(scope="module")
def everyday():
    return {*ENGLISH.words("basic"), *ENGLISH.words("everyday")}


@pytest.fixture(scope="module")
def playable(everyday):
    return everyday.union(ENGLISH.words("common"), ENGLISH.words("accepted"))


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_holds_what_a_player_expects(name):
    assert set(EXPECTED[name].split()) <= ENGLISH.theme_words(name)


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_holds_nothing_that_a_player_would_dispute(name):
    assert not set(DISPUTED[name].split()) & ENGLISH.theme_words(name)


@pytest.mark.parametrize("name", THEMES)
def test_a_shipped_theme_is_its_stems_and_their_playable_forms(name, playable):
    assert ENGLISH.theme_words(name) == build_theme(name, playable)
    assert ENGLISH.theme_words(name) <= playable


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_has_short_everyday_words_for_a_refill_to_lean_on(name, everyday):
    assert sum(len(word) <= 5 for word in ENGLISH.theme_words(name) & everyday) >= 40


@pytest.mark.parametrize("name", THEMES)
def test_the_docs_give_the_true_counts(name, everyday):
    page = (ROOT / "docs" / "words.md").read_text(encoding="utf-8")
    words = ENGLISH.theme_words(name)
    assert f"| `{name}` | {len(words):,} | {len(words & everyday)} |" in page


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_has_plain_nouns_that_the_game_may_choose(name, everyday):
    chosen = everyday.union(ENGLISH.words("common"))
    assert ENGLISH.theme_nouns(name) == build_nouns(name, ENGLISH.theme_words(name) & chosen)
    assert len(ENGLISH.theme_nouns(name)) >= 25


def test_no_verb_plural_or_second_meaning_is_a_plain_noun():
    nouns = set().union(*map(ENGLISH.theme_nouns, THEMES))
    assert nouns >= {"OWL", "CAKE", "OAK", "SHIN", "SCARF"}
    assert not nouns & {"WORE", "WEAR", "DINE", "ATE", "CHEW", "GEESE", "FEET", "STOLE", "STEER", "DATE"}


def test_the_build_names_a_plain_noun_that_is_outside_its_theme():
    with pytest.raises(LabelError, match=r"not in both the plant theme and a tier: OAK$"):
        build_nouns("plant", ENGLISH.theme_words("plant") - {"OAK"})


def test_a_word_has_its_themes_in_order_whatever_its_case():
    assert ENGLISH.themes_of("SALMON") == ENGLISH.themes_of("salmon") == ("animal", "food", "color")
    assert ENGLISH.themes_of("POSTER") == ENGLISH.themes_of("") == ()


def test_an_unknown_theme_is_named():
    with pytest.raises(WizardDuelError, match=r"one of animal, food, .* not '\.\./basic'"):
        ENGLISH.theme_words("../basic")


def test_the_build_names_a_stem_that_is_no_word(playable):
    with pytest.raises(LabelError, match=r"themes/plant\.txt: not in the dictionary: OAK$"):
        build_theme("plant", playable - {"OAK"})


def test_themes_need_no_numpy():
    code = (
        "import sys, wizard_duel.lexicon as lx; lx.ENGLISH.themes_of('OAK'); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_the_licence_credits_wordnet():
    licence = (ROOT / "assets" / "languages" / "en" / "LICENSE-THEMES.txt").read_text(encoding="utf-8")
    assert "WordNet 3.0 Copyright 2006 by Princeton University." in licence
