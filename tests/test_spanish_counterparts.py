"""The Spanish files repeat parts of the English ones. These tests keep them in step, and the rules fair."""

from dataclasses import replace

import pytest
import yaml

from tools.languages.content_texts import found_within
from tools.languages.rule_rates import rule_rates
from wizard_duel.campaign.first_climb.script import first_climb_script
from wizard_duel.content.duel_files import read_duel_file
from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.guards import Guard
from wizard_duel.engine.language import Effects
from wizard_duel.engine.threats import Threat
from wizard_duel.paths import ASSETS
from wizard_duel.text.descriptions import guard_words

ENGLISH, SPANISH = bundled_content("en"), bundled_content("es")
SPELLED = {"words", "word", "bank", "enemy_bank", "types", "curses", "text", "refusal", "when"}


def parts(spec, kind):
    return dict(found_within(spec, "", kind))


def without_spelling(written):
    if isinstance(written, dict):
        return {key: without_spelling(each) for key, each in written.items() if key not in SPELLED}
    return list(map(without_spelling, written)) if isinstance(written, list) else written


def test_threats_differ_only_in_their_words():
    english, spanish = parts(ENGLISH, Threat), parts(SPANISH, Threat)
    assert {path: replace(each, words=english[path].words) for path, each in spanish.items()} == english
    assert [
        path for path, each in spanish.items() if len(set(each.words)) < len(set(english[path].words))
    ] == []


def test_guards_differ_only_in_their_conditions():
    english, spanish = parts(ENGLISH, Guard), parts(SPANISH, Guard)
    assert {path: replace(each, when=english[path].when) for path, each in spanish.items()} == english


def test_only_three_rules_have_other_effects():
    english, spanish = parts(ENGLISH, Effects), parts(SPANISH, Effects)
    assert {path for path in english | spanish if english.get(path) != spanish.get(path)} == {
        ".campaign.relics.moon.traits.0.effects",
        ".campaign.relics.scarlet.traits.0.effects",
        ".monsters.cheese.traits.0.effects",
    }


@pytest.mark.parametrize("name", ["daily.yaml", "tutorial.yaml", "first_climb.yaml"])
def test_a_duel_file_differs_only_in_its_spelling(name):
    english = yaml.safe_load((ASSETS / "duels" / name).read_bytes())
    assert without_spelling(read_duel_file(name, "es")) == without_spelling(english)


def test_monsters_chant_real_and_decent_words():
    threats = parts((SPANISH, first_climb_script(SPANISH.language)), Threat).values()
    words = {word for each in threats for word in each.words}
    assert [word for word in words if not SPANISH.words.lexicon.accepts(word)] == []
    assert words.isdisjoint(SPANISH.language.sensitive)


def test_monsters_words_keep_to_their_own_rules():
    assert all(word[0] == word[-1] for each in SPANISH.monsters["amphisbaena"].pattern for word in each.words)
    assert [set(map(len, each.words)) for each in SPANISH.monsters["cuckoo"].pattern[:2]] == [{4}, {5}]


def test_a_run_of_the_alphabet_may_hold_a_marked_letter():
    assert "G to O" in guard_words(SPANISH.monsters["crab"].guards[0], names=SPANISH)


@pytest.mark.slow
def test_no_rule_is_far_rarer_or_commoner_than_in_english():
    """The sample is too small to compare rules that under 1% of words meet, so those must only be met."""
    rates = list(rule_rates("es"))
    assert len(rates) > 300
    assert [each for each in rates if not each.own or (each.english >= 0.01 and each.factor > 3)] == []
