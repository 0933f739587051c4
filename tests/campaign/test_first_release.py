"""Runs and mods from the first release."""

import json
from pathlib import Path
from shutil import copy

import pytest
from pydantic import TypeAdapter

from tests.campaign.runs import give, pick, whole
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.conversion import unpacked
from wizard_duel.campaign.saves.slot import SAVE
from wizard_duel.campaign.views import chart, holdings, view
from wizard_duel.engine.specs import WizardSpec

SAMPLES = Path(__file__).parents[1] / "samples"
each_sample = pytest.mark.parametrize("name", ["run-1", "run-1-mid-duel", "run-1-mod", "run-1-reward"])

OLD_MOD = """
campaign:
  difficulties: {walkover: {recovery_percent: 99}}
  relics:
    quiz: {name: Quiz Bell, symbol: bell, traits: [{when: {holds: [Q, Z]}, effects: {damage_percent: 200}}]}
  trainings:
    yoga: {name: Yoga, add_health: 5}
  acts:
    grove:
      encounters: {picnic: {title: A Picnic, floor: 2, size: 2, health_percent: 50, ai: novice}}
      bosses: {hisser: {name: The Hisser, sprite: wyrm, health: 200, ai: apprentice}}
    moon:
      name: The Moon
      arena: summit
      encounters: {low: {title: Moon Men, floor: 1}, high: {title: Moon Maids, floor: 2, size: 3}}
      bosses: {cheese: {health: 900}}
"""


@pytest.fixture
def opened(launch, home):
    """A sample's stored data, and the run that it opens as."""

    def load(name):
        home.mkdir(exist_ok=True)
        copy(SAMPLES / f"{name}.json", home / "run.json")
        run, _, notices = launch().load()
        assert notices == []
        return json.loads((SAMPLES / f"{name}.json").read_bytes())["data"], run

    return load


def spec(stored):
    return TypeAdapter(WizardSpec).validate_python(stored)


def tiles(live):
    return [list(tile) for tile in live]


@each_sample
def test_a_run_keeps_its_party_health_and_relics(opened, name):
    old, run = opened(name)
    tower = run.tower
    assert (run.id, tower.seed, run.floor, run.phase) == (old["id"], old["seed"], old["floor"], old["phase"])
    assert (tower.difficulty_id, run.journal.turns) == (old["tower"]["difficulty_id"], old["turns"])
    for member, was in zip(run.party.members, old["party"], strict=True):
        picture = {"sprite": member.wizard.sprite}
        assert (member.id, member.health, member.wizard) == (
            was["id"],
            was["health"],
            spec(was["wizard"] | picture),
        )
        assert Path(member.wizard.sprite.removeprefix("mod:")).name == Path(was["wizard"]["sprite"]).name
    names = [old["tower"]["campaign"]["relics"][key]["name"] for key in old["relic_ids"]]
    assert [each.card.title for each in holdings(run).relics] == names
    assert chart(run).places[run.stop.id].card.title == old["encounters"][0]["title"]


@each_sample
def test_its_duel_is_the_same_tile_for_tile(opened, name):
    old, run = opened(name)
    was, state = old["state"], run.last_duel.state
    for key in ("seed", "position", "turn", "round", "tiles_made", "over", "winner"):
        assert getattr(state, key) == was[key]
    assert (list(state.order), list(state.wizards)) == (was["order"], list(was["wizards"]))
    assert [event.kind for event in state.events] == [event["kind"] for event in was["events"]]
    for seat, stored in was["wizards"].items():
        wizard, bank, chant = state.wizards[seat], stored["bank"], stored["chant"]
        for key in ("health", "shield", "poison", "bag", "deals", "turns", "fallen"):
            assert getattr(wizard, key) == stored[key]
        assert wizard.spec == spec(stored["spec"] | {"sprite": wizard.spec.sprite})
        assert (list(wizard.words), tiles(wizard.bank.tiles)) == (stored["words"], bank["tiles"])
        assert (wizard.bank.burning, wizard.bank.frozen) == (set(bank["burning"]), set(bank["frozen"]))
        assert wizard.bank.forbidden == bank["forbidden"]
        assert (wizard.chant is None) == (chant is None)
        for key, value in (chant or {}).items():
            assert (tiles(wizard.chant.tiles) if key == "tiles" else getattr(wizard.chant, key)) == value


def test_seven_relics_stay_and_the_offered_eighth_can_be_taken(opened):
    old, run = opened("run-1-reward")
    offered = [(each.card.kind, each.card.id, each.card.title, each.refusal) for each in view(run).choices]
    assert offered[:-1] == [(each["kind"], each["id"], each["title"], "") for each in old["rewards"]]
    pick(run, 0)
    assert run.party.relic_ids == [*old["relic_ids"], "vial"]


def test_encounters_on_offer_keep_their_enemies(opened):
    old, _ = opened("run-1-mid-duel")
    plain = old | {"phase": "encounter", "state": None}
    for migrate in SAVE.migrations:
        plain = migrate(plain)
    stored = SAVE.adapter.validate_python(plain)
    run = unpacked(stored, stored.catalogue)
    [choice], [offered] = view(run).choices, old["encounters"]
    assert (run.phase, run.floor, choice.card.title) == ("map", old["floor"], offered["title"])
    pick(run, 0)
    [enemy], [was] = run.duel.setup.b, offered["entrants"]
    was["wizard"]["traits"][-1]["name"] = "On Form"  # Its name alone has changed.
    assert (enemy.id, enemy.player, enemy.wizard) == (was["id"], was["player"], spec(was["wizard"]))


@pytest.mark.slow
@each_sample
def test_it_is_saved_again_and_plays_to_the_end_with_its_relics(opened, launch, step, name):
    old, _ = opened(name)
    slot = launch()
    run = slot.load().run
    step(run)
    assert slot.save(run).notices == []
    assert whole(launch().load().run) == whole(run)
    while not run.over:
        view(run), chart(run)
        step(run)
        assert len(run.party.relic_ids) >= len(old["relic_ids"])
    assert run.journal.turns > old["turns"]


@pytest.mark.slow
def test_all_that_an_old_mod_adds_appears_in_runs(easily, step):
    content, seen = easily(OLD_MOD).tower.content, set()
    wanted = {"Quiz Bell", "Yoga", "A Picnic", "The Hisser", "Moon Men", "Moon Maids", "Cheese"}
    for seed in range(40):
        run = Run.start(content, "pip", "walkover", seed)
        while not run.over:
            seen.update(choice.card.title for choice in view(run).choices)
            step(run)
        assert (run.phase, run.act.name) == ("won", "The Moon")
        if wanted <= seen:
            break
    assert wanted <= seen


def test_every_id_that_a_mod_could_patch_is_still_there(content):
    old = json.loads((SAMPLES / "run-1-reward.json").read_bytes())["data"]["tower"]["campaign"]
    campaign = content.campaign
    for table in ("difficulties", "acts", "relics", "trainings"):
        assert old[table].keys() <= getattr(campaign, table).keys()
    for key, act in old["acts"].items():
        assert act["encounters"].keys() <= campaign.acts[key].encounters.keys()
        assert act["bosses"].keys() <= campaign.acts[key].bosses.keys()


def test_a_mod_can_still_make_enemies_grow_with_allies(easily):
    run = easily("""
campaign:
  enemy_health_per_ally: 100
  enemy_damage_per_ally: 50
  boss: {damage_percent: 100}
  difficulties: {walkover: {enemy_health_percent: 100, enemy_damage_percent: 100}}
  acts: {grove: {wizard_damage_percent: 100, damage_growth_percent: 0}}
""")
    boss = run.climb.stops[-1]
    [alone] = run.foes(boss).entrants
    give(run, "ally", "jinx")
    [grown] = run.foes(boss).entrants
    assert abs(grown.wizard.health - 2 * alone.wizard.health) <= 1
    assert grown.wizard.traits[-1].effects.damage_percent == 50
