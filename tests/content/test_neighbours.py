"""Mods among other mods: what each requires, where they clash, and what each is said to do."""

import pytest

from tests.folders import mods_folder
from wizard_duel import load_content
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.content.mods.switches import set_mod_enabled
from wizard_duel.content.schema.manifest import Manifest
from wizard_duel.content.schema.validation import VALIDATOR

FEN = "mod: {name: The Fen, version: 1.10, author: Room 4}\nletter_types: {SLIME: {}}"
ADDON = "mod: {requires: [%s]}\nwizards: {toad: {health: 1, letter_weights: {SLIME: 1}}}"


def messages():
    return [
        f"{problem.file.name}: {problem.message}" for problem in load_installed([], mods_folder()).problems
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["The Fen", "the FEN", "fen", "Fen.yaml"])
def test_a_required_mod_loads_first(install, name):
    addon, fen = install("addon.yaml", ADDON % name), install("fen.yaml", FEN)
    library = load_installed([], mods_folder())
    assert (library.problems, library.mods[1].manifest) == ((), Manifest("The Fen", "1.10", "Room 4"))
    assert "toad" in library.content.wizards
    assert load_content([addon, fen]) == library.content


def test_an_absent_requirement_is_named_with_the_reason(install):
    install("addon.yaml", ADDON % "the fen")
    start = "addon.yaml: mod.requires: it requires the mod 'the fen', which is "
    assert messages() == [start + "missing: put it in the mods folder"]
    install("fen.yaml", FEN.replace("Fen", "Fens"))
    assert messages() == [start + "missing: did you mean The Fens?"]
    install("fen.yaml", FEN + "\nrules: {bag_size: 0}")
    assert messages()[1:] == [start + "broken"]
    set_mod_enabled(mods_folder(), "fen.yaml", False)
    assert messages() == [start + "turned off"]


def test_a_circle_is_named_and_stops_only_those_that_need_it(install):
    for name, required in {"a": "b", "b": "c", "c": "a", "d": "a", "e": "", "f": "f"}.items():
        install(f"{name}.yaml", f"mod: {{name: {name.upper()}, requires: [{required}]}}")
    library = load_installed([], mods_folder())
    assert [mod.title for mod in library.mods if mod.loaded] == ["E"]
    found = [mod.problems[0].message for mod in library.mods if mod.problems]
    assert found[0].endswith("circle: A -> B -> C -> A")
    assert (found[3].endswith("which is broken"), found[4].endswith("F -> F")) == (True, True)


def test_a_mistake_in_the_mod_section_is_reported(problems):
    assert [each.message for each in problems("mod: {auther: Ann, version: [1]}")] == [
        "mod: unknown key 'auther': did you mean author?",
        "mod.version: expected text of up to 40 characters, not a list",
    ]


def test_two_mods_that_add_one_id_are_warned_of_and_told_which_wins(install):
    install("toad.yaml", "wizards: {toad: {health: 1}}")
    install("toad (1).yaml", "wizards: {toad: {health: 2, bank_size: 7}}")
    (message,) = messages()
    assert "toad (1).yaml defines this too" in message and "toad.yaml wins" in message
    assert load_installed([], mods_folder()).content.wizards["toad"].health == 1


def test_two_mods_that_set_one_value_differently_are_warned_of(install):
    install("a.yaml", "rules: {chant_multiplier: 3, bag_size: 50}\nwizards: {pip: {health: 5}}")
    install("b.yaml", "rules: {chant_multiplier: 4, bag_size: 50}\nwizards: {pip: {bank_size: 5}}")
    (message,) = messages()
    assert message.startswith("b.yaml: rules.chant_multiplier: a.yaml sets this too, and b.yaml wins")


def test_building_on_a_mod_is_no_clash(install):
    install("a.yaml", "wizards: {toad: {health: 1}}\nwords: {add: zorble}")
    install("b.yaml", "wizards: {toad: {bank_size: 5}}\nwords: {add: snerk}")
    install("c.yaml", "mod: {requires: [b, a]}\nwizards: {toad: {health: 2, bank_size: 6}}")
    assert messages() == []


def test_two_versions_of_one_mod_are_warned_of(install):
    install("fen.yaml", "mod: {name: Fen, version: 1}")
    install("fen (1).yaml", "mod: {name: fen, version: 2}")
    (message,) = messages()
    assert (
        "fen (1).yaml (version 2) is also called 'Fen', and fen.yaml (version 1) is applied over" in message
    )


def test_a_mods_summary_says_all_that_it_adds_and_changes(install, content):
    text = """
wizards: {toad: {health: 1}, newt: {health: 1}, pip: {health: 7, traits: [], name: %s}}
rules: {chant_multiplier: 5}
words: {ban: [moist, damp]}
campaign: {acts: {grove: {bosses: {ogre: {health: 9}}}}}
"""
    pip = content.wizards["pip"]
    install("a.yaml", text % pip.name)
    assert load_installed([], mods_folder()).mods[0].summary == (
        f"Changes rules.chant_multiplier from {content.rules.chant_multiplier:g} to 5",
        "Adds to wizards: toad, newt",
        "Adds to campaign.acts.grove.bosses: ogre",
        "Adds 2 words to words.ban",
        f"Changes wizards.pip.health from {pip.health} to 7",
        "Replaces wizards.pip.traits",
    )


def test_a_small_mod_is_not_charged_for_the_entries_of_a_big_one(install, monkeypatch):
    install("a.yaml", "wizards:\n" + "".join(f"  big{n}: {{health: 1}}\n" for n in range(200)))
    for number in range(20):
        install(f"b{number}.yaml", f"wizards: {{small{number}: {{health: 1}}}}")
    checked, validate = [], VALIDATOR.validate

    def counting(root, whole=None):
        checked.extend(root.section("wizards").entries)
        return validate(root, whole)

    monkeypatch.setattr(VALIDATOR, "validate", counting)
    load_installed([], mods_folder())
    assert checked.count("big0") == checked.count("small0") == 2
