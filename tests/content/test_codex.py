"""The `codex` command."""

import json

import pytest

from wizard_duel.content.codex import KINDS
from wizard_duel.text.descriptions import describe_relic

GNAT = """
monsters:
  gnat: {health: 30, act: grove, blurb: Small., pattern: [{words: [WHINE], damage: 6}]}
words: {ban: [ant], lists: {animal: [snark], week3: [friend, because]}}
"""


def test_the_json_has_a_name_and_a_text_for_every_entry_of_every_kind(run, content):
    kinds = json.loads(run("codex", "--json")[1])
    assert kinds.keys() >= {"relics", "potions", "monsters", "bosses", "events", "achievements", "themes"}
    assert all(entry["name"] and entry["text"] for entries in kinds.values() for entry in entries.values())
    assert {key: entry["text"] for key, entry in kinds["relics"].items()} == {
        key: describe_relic(relic, names=content) for key, relic in content.campaign.relics.items()
    }
    assert (kinds["bosses"].keys(), kinds["monsters"].keys()) == (
        content.bosses.keys(),
        content.monsters.keys(),
    )
    assert "ANT" in kinds["themes"]["animal"]["words"]


def test_it_follows_mods(run, write):
    kinds = json.loads(run("codex", "--json", "--mod", write(GNAT))[1])
    animals = kinds["themes"]["animal"]["words"]
    assert ("SNARK" in animals, "ANT" in animals) == (True, False)
    assert kinds["lists"]["week3"]["words"] == ["BECAUSE", "FRIEND"]
    assert (
        "gnat: Gnat (grove, 30 health)\n    Small.\n    WHINE – It deals 6 damage.\n"
        in run("codex", "--mod", write(GNAT))[1]
    )


@pytest.mark.parametrize(("typed", "kind"), [("Boss", "bosses"), ("letter types", "letter_types")])
def test_one_kind_can_be_asked_for(run, typed, kind):
    assert [*json.loads(run("codex", typed, "--json")[1])] == [kind]


def test_the_text_lists_every_id(run):
    out, kinds = run("codex")[1], json.loads(run("codex", "--json")[1])
    assert [key for kind in KINDS for key in kinds[kind] if f"\n{key}: " not in out] == []


def test_an_unknown_kind_is_named(run):
    status, out, err = run("codex", "relix")
    assert (status, out, "did you mean relics?" in err) == (2, "", True)
