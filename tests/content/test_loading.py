"""What a sound mod does, however it is spelled or saved."""

import codecs
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from wizard_duel import WizardDuelError, load_content, simulate
from wizard_duel.content.reader.problems import ContentError
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.specs import AiSpec, LetterType, WizardSpec

SAMPLE = Path(__file__).parents[1] / "samples" / "mod-1"
CLEAN = """\
wizards:
  toad:
    name: Жаба 蛙
    health: 90
    refill: bag
    letter_weights: {NEUTRAL: 60, POISON: 20.5}
"""
SAME_AS_CLEAN = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian UTF-16": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 without its mark": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "document markers": f"---\n{CLEAN}...\n",
    "trailing marker": f"{CLEAN}---\n",
    "letter case": CLEAN.replace("toad", "ToAd").replace("POISON", "poison").replace("bag", "Bag"),
    "quoted numbers": CLEAN.replace("90", '"90"').replace("20.5", "'20.5'"),
    "leading zero": CLEAN.replace("90", "090"),
    "decimal point": CLEAN.replace("90", "90.0"),
    "plain tag": CLEAN.replace("90", "!!int 90"),
    "pairs": CLEAN.replace("{NEUTRAL: 60, POISON: 20.5}", "[[NEUTRAL, 60], [POISON, 20.5]]"),
    "dashes": CLEAN.replace("{NEUTRAL: 60, POISON: 20.5}", "\n      - NEUTRAL: 60\n      - POISON: 20.5"),
    "non-breaking space": CLEAN.replace("Жаба ", "Жаба\xa0"),
    "folded text": CLEAN.replace("Жаба 蛙", ">\n      Жаба\n      蛙"),
    "merge": "x-a: &a {health: 90, refill: words}\n" + CLEAN.replace("health: 90", "<<: *a"),
    "merges": "x-a: [&a {health: 90}, &b {health: 1}]\n" + CLEAN.replace("health: 90", "<<: [*a, *b]"),
    "merge in another case": CLEAN.replace("{NEUTRAL", "{<<: {neutral: 1}, NEUTRAL"),
    "empty sections": f"{CLEAN}ai:\nrules: null\nwords: {{add: }}\n",
}


@pytest.mark.slow
@pytest.mark.parametrize("text", SAME_AS_CLEAN.values(), ids=SAME_AS_CLEAN)
def test_a_file_as_people_save_it_works_like_a_clean_one(load, content, text):
    toad = WizardSpec(90, "Жаба 蛙", refill="bag", letter_weights={"NEUTRAL": 60, "POISON": 20.5})
    assert load(text) == replace(content, wizards=content.wizards | {"toad": toad})


@pytest.mark.parametrize("text", ["", "# to do\n", "---\n", "wizards:\n"])
def test_an_empty_mod_changes_nothing(load, content, text):
    assert load(text) == content


def test_no_on_and_null_are_ordinary_names(load):
    content = load("wizards: {no: {health: 1}, on: {health: 2, name: null}}\nwords: {add: [yes], ban: null}")
    assert (content.wizards["no"].name, content.wizards["on"].name) == ("No", "null")
    assert (content.words.add, content.words.ban) == (("YES",), ("NULL",))


def test_a_name_of_spaces_is_made_from_the_id(load):
    assert load("wizards: {toad: {health: 1, name: ' '}}").wizards["toad"].name == "Toad"


def test_an_id_is_found_in_any_case_and_either_form_of_an_accent(load):
    content = load("wizards: {FE\u0301E_du-bois: {health: 1}}")
    assert content.side("Fée_DU-bois@Novice")[0].wizard.name == "Fée Du Bois"


def test_a_known_id_changes_only_the_keys_given(load, content):
    changed = load("wizards: {PIP: {health: 7, letter_weights: {frost: 1}}}").wizards["pip"]
    assert changed == replace(content.wizards["pip"], health=7, letter_weights={"FROST": 1})


def test_effects_are_replaced_whole(load, content):
    fire = load("letter_types: {fire: {effects: {poison: 1}}}").letter_types["FIRE"]
    assert fire == replace(content.letter_types["FIRE"], effects=Effects(poison=1))


def test_a_mod_may_give_just_some_letters(load, content):
    rules = load("rules: {letter_values: {q: 10}, letter_frequencies: {E: 0}}").rules
    assert rules.letter_values == content.rules.letter_values | {"Q": 10}
    assert rules.letter_frequencies == content.rules.letter_frequencies | {"E": 0}


def test_later_mods_win_and_words_add_up(load):
    content = load(
        "wizards: {toad: {health: 1, name: Mr Toad}}\nwords: {add: [zorble, snerk], ban: cat}",
        "wizards: {toad: {health: 2}}\nwords:\n  add: grimble, florp\n  ban: [snerk]",
    )
    assert content.wizards["toad"] == WizardSpec(2, "Mr Toad")
    words = ("ZORBLE", "GRIMBLE", "FLORP", "SNERK", "CAT")
    assert [content.words.lexicon.accepts(word) for word in words] == [True, True, True, False, False]


def test_the_campaign_merges_by_id_and_resolves_its_sprites(load, content, paint):
    act_id, act = next(iter(content.campaign.acts.items()))
    boss_id, boss = next(iter(act.bosses.items()))
    picture = paint("mod/ogre.png")
    bosses = f"{{{boss_id.upper()}: {{health: 5}}, big_ogre: {{health: 6, sprite: ogre.png}}}}"
    changed = load(f"campaign: {{acts: {{{act_id}: {{bosses: {bosses}}}}}}}").campaign.acts[act_id]
    added = {boss_id: replace(boss, health=5), "big_ogre": WizardSpec(6, "Big Ogre", sprite=str(picture))}
    assert changed == replace(act, bosses=act.bosses | added)


def test_the_files_of_a_folder_mod_may_use_each_other(write):
    write("wizards: {toad: {health: 1, letter_weights: {SLIME: 1}}}", "pack/a.yaml")
    folder = write("letter_types: {slime: {}}", "pack/b.YML").parent
    assert load_content([str(folder)]).wizards["toad"].letter_weights == {"SLIME": 1}


def test_changing_one_content_leaves_the_next_alone():
    load_content().wizards.clear()
    assert "pip" in load_content().wizards


def test_load_content_leaves_out_the_mods_folder(install, content):
    install("toad.yaml", CLEAN)
    assert load_content() == content


def test_the_sample_mod_of_the_first_release_opens_whole():
    content = load_content([SAMPLE])
    croak = Trait("Croak", Effects(damage_percent=60), Condition(holds=("OA", "OO"), min_length=4), "held")
    assert content.wizards["toadwitch"] == WizardSpec(
        health=90,
        name="The Toad Witch",
        blurb="Warts and all.",
        sprite=str((SAMPLE / "sprites" / "toad.png").resolve()),
        bank_size=9,
        letter_weights={"NEUTRAL": 60, "DEF+": 20, "SLIME": 20},
        traits=(croak,),
        ai="lurker",
    )
    weights = {"NEUTRAL": 2.5, "POISON": 0.5}
    newt = WizardSpec(60, "Marsh Newt", sprite="morwen", refill="bag", letter_weights=weights)
    assert content.wizards["marsh_newt"] == newt
    assert content.wizards["pip"].health == 77
    slime = LetterType("#8fbf3f", "drop", Effects(poison=1, freeze=1), Condition("cast"), name="Slime")
    assert content.letter_types["SLIME"] == slime
    assert content.ai["lurker"] == AiSpec("common", chant_chance=0.6)
    assert (content.rules.chant_multiplier, content.rules.letter_values["Q"]) == (3, 10)
    assert (content.words.add, content.words.ban) == (("ZORBLE",), ("TOADS",))
    relic = content.campaign.relics["toadstone"]
    assert (relic.name, [(trait.effects, trait.when) for trait in relic.traits]) == (
        "Toadstone",
        [(Effects(poison=2), Condition(starts_with=("T",)))],
    )
    assert simulate(content.setup("toadwitch", "marsh_newt"), matches=2, seed=1).matches == 2


def test_an_unknown_side_is_named_safely(content):
    with pytest.raises(WizardDuelError, match=r"'aldrik\\x1b': did you mean aldric\?"):
        content.side("aldrik\x1b")


def test_a_content_error_survives_a_trip_between_processes(load):
    with pytest.raises(ContentError) as refusal:
        load("wizard: 1")
    assert pickle.loads(pickle.dumps(refusal.value)).problems == refusal.value.problems
