"""A first-release mod keeps its meaning, even where the game has since taken one of its ids."""

import shutil

import pytest

from wizard_duel import simulate
from wizard_duel.content.files import packs
from wizard_duel.content.mods.installed import open_library
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.paths import CONFIG

RELIC = "traits: [{effects: {power: 1}}]"
# For each table: what the game might have bundled since, and a mod's own entry of the same id.
NAMESAKES = {
    "wizards": ("{health: 9, bank_size: 5}", "{health: 7}"),
    "letter_types": ("{wild: true}", "{effects: {poison: 1}}"),
    "ai": ("{look_ahead: 9}", "{patience: 0.1}"),
    "campaign.relics": (f"{{name: A, rarity: boss, {RELIC}}}", f"{{name: B, {RELIC}}}"),
    "campaign.trainings": ("{name: A, add_tiles: 1}", "{name: B, add_health: 5}"),
    "campaign.difficulties": ("{name: A, recovery_percent: 1}", "{name: B}"),
    "campaign.acts.grove.bosses": ("{health: 9, bank_size: 5}", "{health: 7}"),
    "campaign.acts.grove.encounters": ("{title: A, floor: 2, size: 3}", "{title: B, floor: 1}"),
}


def nested(table, entry):
    keys = [*table.split("."), "newcomer"]
    return "".join(f"{{{key}: " for key in keys) + entry + "}" * len(keys)


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    def bundle(text):
        monkeypatch.setattr(packs, "CONFIG", shutil.copytree(CONFIG, tmp_path / "config"))
        (packs.CONFIG / "zz.yaml").write_text(text)

    return bundle


@pytest.mark.parametrize("table", NAMESAKES)
def test_a_mods_own_entry_is_not_merged_with_a_later_bundled_namesake(bundle, install, table):
    games, own = NAMESAKES[table]
    install("old.yaml", nested(table, own))
    before = open_library([], True).content
    bundle(nested(table, games))
    library = open_library([], True)
    assert library.content == before
    assert [(each.warning, "replaces the game's own" in each.message) for each in library.problems] == [
        (True, True)
    ]


@pytest.mark.parametrize(
    "patch", ["wizards: {newcomer: {name: N}}", "mod:\nwizards: {newcomer: {health: 7}}"]
)
def test_a_change_to_a_later_bundled_entry_still_merges(bundle, install, patch):
    bundle(nested("wizards", NAMESAKES["wizards"][0]))
    install("new.yaml", patch)
    library = open_library([], True)
    assert (library.problems, library.content.wizards["newcomer"].bank_size) == ((), 5)


def test_a_wizard_may_have_the_id_of_any_monster_or_boss(load, content):
    ids = [*content.monsters, *content.bosses]
    modded = load("wizards:\n" + "".join(f"  {key}: {{health: 7, name: Mine}}\n" for key in ids))
    assert {modded.entrant(key).wizard == WizardSpec(7, "Mine") for key in ids} == {True}
    assert (modded.monsters, modded.bosses) == (content.monsters, content.bosses)
    assert simulate(modded.setup(ids[0], ids[-1]), matches=1, seed=1).matches == 1
