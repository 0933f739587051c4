"""An act's regions, its door, and mods that remove entries."""

from pathlib import Path

import pytest

from wizard_duel import load_content
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.region_choice import door_scene
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.conversion import packed, unpacked
from wizard_duel.campaign.views import chart, view
from wizard_duel.content.layers.changes import describe_changes
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.loading import load
from wizard_duel.content.reader.problems import ContentError

EXAMPLE = Path(__file__).parents[2] / "examples" / "regions.yaml"


def at_door(content, act, seed=1):
    run = Run.start(content, "pip", seed=seed)
    run.climb, run.scene = Route.begin(run.tower, act), door_scene(run.tower, act, ())
    return run


def go_through(run, door):
    run.choose(door)
    while run.phase != "map":
        run.choose(run.choices()[0])


@pytest.mark.parametrize("act", range(3))
@pytest.mark.parametrize("way", range(2))
def test_a_door_leads_to_the_region_and_the_boss_on_its_card(content, act, way):
    run = at_door(content, act)
    shown = view(run).choices[way]
    go_through(run, shown.choice)
    run = unpacked(packed(run, "0" * 12), content)
    boss = next(place for place in chart(run).places if place.kind == "boss")
    assert (run.region.name, run.arena) == (shown.card.title, shown.card.picture)
    assert run.region.asks and run.region.music
    assert f"{boss.card.title}, {boss.health:,} health" in shown.card.text
    assert run.climb.stops[boss.id].foes[0] in run.region.bosses
    leaders = [stop.foes[0] for stop in run.climb.onward if stop.kind == "fight"]
    assert {content.monsters[key].act for key in leaders} == {shown.card.id}


def test_a_door_shows_at_most_three_regions(modded):
    boss = "{name: B, health: 9, letter_weights: {NEUTRAL: 1}}"
    region = f"{{name: R, act: grove, encounters: {{a: {{title: A}}}}, bosses: {{b: {boss}}}}}"
    content = modded("campaign:\n  regions:\n" + "".join(f"    r{n}: {region}\n" for n in range(4)))
    assert len(at_door(content, 0).choices()) == 3


def test_the_example_replaces_an_acts_own_region_and_removes_entries(content):
    loaded = load([ModSource(EXAMPLE)])
    assert not loaded.problems
    run = at_door(loaded.content, 0)
    assert [each.label for each in run.choices()] == ["The Great Kitchen", "The Potting Shed"]
    assert list(loaded.content.campaign.regions["kitchen"].bosses) == ["chef"]
    assert len(loaded.content.campaign.potions) == len(content.campaign.potions) - 1
    assert "Removes from campaign.regions.kitchen.bosses: pudding" in describe_changes(
        loaded.outcomes[0].changes
    )
    go_through(run, run.choices()[1])
    assert "slug" in {key for stop in run.climb.onward for key in stop.foes}


def test_an_act_with_one_region_has_no_door_and_a_removal_counts_as_a_change(modded):
    run = Run.start(modded(*["remove: [campaign.regions.kitchen]"] * 2), "pip", seed=1)
    assert "region" not in {each.kind for each in run.choices()}
    assert run.tower.mod_changes == ("campaign.regions.kitchen",)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("monsters.wolff", "did you mean wolf"),
        ("wolf", "expected a table and an id"),
        ("campaign.gold.start", "expected a table and an id"),
        ("[monsters.wolf]", "expected a table and an id"),
        ("campaign.difficulties.normal", "can be changed, but not removed"),
        ("monsters.kettle", "kettle is still named by campaign.regions.kitchen.encounters.elevenses.members"),
        (
            "campaign.acts.grove.bosses.censor, campaign.acts.grove.bosses.cantor",
            "without this, .*at least 1",
        ),
    ],
)
def test_a_removal_that_breaks_something_is_reported_at_its_line(tmp_path, entries, message):
    (mod := tmp_path / "less.yaml").write_text(f"\nremove: [{entries}]")
    with pytest.raises(ContentError, match=f"less.yaml:2.*{message}"):
        load_content([mod])


def test_a_removed_entry_can_be_written_afresh(modded):
    text = "remove: monsters.kettle\nmonsters: {kettle: {health: 5, pattern: [{damage: 1, words: [TEAPOT]}]}}"
    assert modded(text).monsters["kettle"].traits == ()


@pytest.mark.slow
def test_a_run_ends_with_all_that_can_be_removed_gone(content, easily, advance):
    tables = ("relics", "potions", "events", "trainings", "engravings", "regions", "final_bosses")
    gone = [f"campaign.{table}.{key}" for table in tables for key in getattr(content.campaign, table)]
    gone += [f"achievements.{key}" for key in content.achievements]
    gone += [f"monsters.{key}" for key in content.monsters]
    for key, act in content.campaign.acts.items():
        gone += [
            f"campaign.acts.{key}.encounters.{name}" for name, each in act.encounters.items() if each.members
        ]
    own = "campaign: {shop: {chosen_engraving: own}, engravings: {own: {name: Own, add_value: 1, price: 9}}}"
    mod = f"remove: [{', '.join(gone)}]\n{own}"
    assert advance(easily(mod), lambda run: run.over).won
