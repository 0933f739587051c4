"""The word lists as they ship. Nothing here needs SCOWL."""

import lzma
import re
from itertools import combinations
from pathlib import Path

import pytest

from tools.words import inflect, labels

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "assets" / "languages" / "en"
TIERS = ("basic", "everyday", "common")
LISTS = (*TIERS, "accepted", "refused")


def text_of(name):
    return lzma.decompress((FOLDER / "words" / f"{name}.txt.xz").read_bytes()).decode("ascii")


@pytest.fixture(scope="module")
def lists():
    return {name: set(text_of(name).split()) for name in LISTS}


@pytest.fixture(scope="module")
def chosen(lists):
    """All that the game itself may choose."""
    return set().union(*(lists[tier] for tier in TIERS))


@pytest.fixture(scope="module")
def playable(lists, chosen):
    return chosen | lists["accepted"]


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_sorted_upper_case_words_one_a_line(name):
    text = text_of(name)
    assert re.fullmatch(r"([A-Z]{3,12}\n)+", text)
    assert text.split() == sorted(set(text.split()))


@pytest.mark.slow
def test_the_sensitive_list_is_the_accepted_words_that_our_labels_cover(lists):
    assert set(text_of("sensitive").split()) == labels.covered_by(labels.read("sensitive"), lists["accepted"])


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
        pytest.param("STUPID STUPIDLY UGLY UGLIEST DUMB FAT LOSERS FOOL INSANE MADMEN", id="insults"),
        pytest.param("COLORED COLOURED BLACKS FINGERING BALLS KNOCKERS PENETRATE", id="double meanings"),
        pytest.param("BONING BANGED LAID RIMMING SHAFTED PRIVATES FACIALS BAREBACK", id="one inflection"),
        pytest.param("INPUTTED PHENOMENONS LEAVED LIGHTNINGS TRIPOS", id="doubtful forms"),
        pytest.param("QUIXOTIC DONUT YOGHURT SYZYGY", id="uncommon or variant"),
    ],
)
def test_some_words_are_for_players_only(lists, words):
    assert set(words.split()) <= lists["accepted"]


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("LEANT LOCH ANNEXE NEURONE CARCASE HULLO UNSKILFUL YOGOURT", id="variant spellings"),
        pytest.param("TECH MAX BIO MAG MED SEC ABS VOCAB PRELIM PERP REHAB CELEB", id="clipped words"),
        pytest.param("ARGH AWW EWW GRR MMM HMM PFFT WOOHOO WOAH TADA YIKES", id="interjections"),
        pytest.param("IMPACTFUL BARCODE KEYCHAIN REBRAND PROBIOTIC LIFECYCLE PHOTOSHOOT", id="current words"),
        pytest.param("GORGONZOLA CAMEMBERT PROSECCO SHAWARMA AIREDALE LABRADOODLE", id="names of things"),
        pytest.param("SPICE SPADE CRACKER GUINEA POOF HUNKY GYPSUM RACCOON NIGGLE", id="like a slur"),
    ],
)
def test_players_may_spell(playable, words):
    assert set(words.split()) <= playable


def test_the_rest_of_a_double_meanings_family_is_still_chosen(chosen):
    assert chosen >= {"BONE", "BONES", "BANG", "LAY", "RIM", "RIMS", "SHAFT", "PRIVATE", "MELON"}


@pytest.mark.parametrize("path", sorted((ROOT / "config").glob("*.yaml")), ids=lambda path: path.name)
def test_the_bundled_content_chants_no_word_that_the_game_may_not_choose(path, lists):
    words = set(re.findall(r"\b[A-Z]{3,}\b", path.read_text(encoding="utf-8")))
    assert not labels.covered_by(labels.read("sensitive"), words)
    assert not words & (labels.read("double_meanings") | lists["refused"])


def test_true_abbreviations_and_names_are_not_words(playable):
    words = "ETC MPH LBS DEPT GOVT BLVD APPROX TBSP HRS MISC ASAP MIN VOL HTML NASA LONDON MONDAY DONT"
    assert not set(words.split()) & playable


@pytest.mark.parametrize(
    "family",
    [
        "MAX MAXES MAXED MAXING",
        "BANGER BANGERS",
        "COMP COMPS COMPED COMPING",
        "GLITCH GLITCHES GLITCHED GLITCHING",
        "JUMPSTART JUMPSTARTS JUMPSTARTED JUMPSTARTING",
        "BOARDGAME BOARDGAMES",
        "CERT CERTS",
    ],
)
def test_a_family_is_accepted_whole(playable, family):
    assert set(family.split()) <= playable


def test_a_verb_with_both_endings_is_accepted_without_them(lists, playable):
    stems = {word[:-3] for word in playable if word.endswith("ING") and word[:-3] + "ED" in playable}
    # UNENDED and UNENDING come from no verb, and BRED and BRING from different ones.
    verbs = {stem for stem in stems if len(stem) > 2 and not stem.startswith(("UN", "NON"))}
    known = playable | lists["refused"]
    orphans = {stem for stem in verbs if not {stem, stem + "E", stem[:-1]} & known}
    too_short_or_no_verb = {"DAGG", "DUPP", "ONN", "UGG", "UPP", "INBR", "STRAITLAC", "TINCT"}
    assert orphans <= too_short_or_no_verb


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("KIKE WETBACKS GINZO GINZOES SKIMO SKIMOS NITCHIE BUCKRA PALEFACE", id="race"),
        pytest.param("PAPIST POPERY TAIG SHICKSA", id="religion"),
        pytest.param("FAGGOT WOOFTER NANCE DIKEY", id="sexuality"),
        pytest.param("RETARDED CRIP MONGOLISM", id="disability"),
        pytest.param("KAFFIR KAFIR GYPPED GIPPED HUNKIES HUNKIE BOCHE BOSCHE", id="other spellings"),
    ],
)
def test_slurs_are_refused(lists, words):
    assert set(words.split()) <= lists["refused"]


def test_slurs_are_refused_in_every_inflection(lists, playable):
    innocent = {"RETARDING", "FAGGED", "FAGGING", "FAGGINGS", "WOPPED", "WOPPING", "HUNKIEST"}
    innocent |= {"MUNTING", "MUNTINGS"}  # Glazing bars.
    assert labels.covered_by(lists["refused"], playable) - innocent == set()


def test_the_two_easy_tiers_hold_plain_words(lists):
    easy = lists["basic"] | lists["everyday"]
    assert not easy & {"DATUM", "INPUTTED", "PHENOMENONS", "HEXADECIMAL", "CONCATENATE", "UNDERLAIN", "MOD"}
    assert easy >= {"ANT", "BEE", "OWL", "OAK", "PEAR", "RIB"}


@pytest.mark.slow
def test_the_shipped_lists_follow_our_labels(lists, chosen):
    assert lists["refused"] == labels.read("slurs")
    assert labels.read("additions") <= lists["accepted"]
    assert not labels.covered_by(labels.read("sensitive"), chosen)
    assert labels.read("double_meanings") <= lists["accepted"]
    assert not chosen & (labels.read("oddities") | labels.read("rare"))
    for tier, words in labels.read_sections("regraded").items():
        assert words <= lists[tier.lower()]


def test_a_label_covers_inflections_and_stems_but_not_look_alikes():
    covered = {"BUM", "BUMS", "BUMMED", "OGLING", "ORGIES", "DAMNEDEST", "FATTEST"}
    look_alikes = {"BUMP", "ALBUM", "GOOGLE", "DAM", "FATED"}
    assert labels.covered_by({"BUM", "OGLE", "ORGY", "DAMN*", "FAT"}, covered | look_alikes) == covered


@pytest.mark.parametrize(
    ("verb", "forms"),
    [
        ("BAKE", "BAKES BAKED BAKING"),
        ("FRY", "FRIES FRIED FRYING"),
        ("HUM", "HUMS HUMMED HUMMING"),
        ("HISS", "HISSES HISSED HISSING"),
        ("SINGE", "SINGES SINGED SINGEING"),
        ("YODEL", "YODELS YODELED YODELING YODELLED YODELLING"),
    ],
)
def test_endings_follow_the_rules_of_spelling(verb, forms):
    assert inflect.verb_forms(verb) == set(forms.split())


def test_the_licence_carries_the_notices():
    licence = (FOLDER / "LICENSE.txt").read_text(encoding="utf-8")
    assert "Kevin Atkinson" in licence
    assert "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved." in licence
    assert "There are no other restrictions" in licence
