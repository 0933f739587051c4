from random import Random

import pytest

from tests.campaign.runs import give
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.simulation.careful_picker import CarefulPicker
from wizard_duel.campaign.simulation.party_strength import PartyStrength, RelicTrials
from wizard_duel.campaign.simulation.runs import SimulationPlan, play_run, simulate
from wizard_duel.campaign.simulation.tally import RunTally

RELICS = """
campaign:
  relics:
    dud: {name: Dud, rarity: rare, traits: [{when: {starts_with: XYZ}, effects: {multiply: 9}}]}
    fair: {name: Fair, traits: [{effects: {damage_percent: 40}}]}
    slow: {name: Slow, traits: [{when: {event: turn_start}, effects: {damage: 25}}]}
    fiery: {name: Fiery, traits: [{when: {tile_types: FIRE}, effects: {multiply: 3}}]}
"""


def careful_choice(run, *relics):
    content = run.tower.content
    adept, scene = (
        content.ai["adept"],
        Scene("reward", (*takes([Good("relic", key) for key in relics]), Offer("leave"))),
    )
    run.climb, run.scene = run.climb.entered(run.climb.onward[0]), scene
    CarefulPicker(
        Random(1), None, PartyStrength(content, adept, 1), RelicTrials(content, adept)
    ).take_an_offer(run, scene)
    return run.party.relic_ids


@pytest.mark.parametrize(
    ("hero", "offered", "taken"),
    [
        ("aldric", "dud fair", "fair"),
        ("aldric", "fair slow", "slow"),
        ("aldric", "fiery fair", "fair"),
        ("cinder", "fair fiery", "fiery"),
    ],
)
def test_the_careful_picker_takes_what_suits_its_words(easily, hero, offered, taken):
    assert careful_choice(easily(RELICS, hero=hero), *offered.split()) == [taken]


def test_it_sells_its_weakest_relic_for_a_better_one_only(easily):
    for offered, held in (("slow", ["fair", "slow"]), ("fiery", ["fair", "slow"])):
        run = easily(f"{RELICS}  relic_slots: 2", hero="aldric")
        give(run, "relic", "fair", "dud" if offered == "slow" else "slow")
        assert careful_choice(run, offered) == held


def test_a_preferred_kind_is_taken(walkover):
    run, _ = play_run(
        SimulationPlan(walkover, walkover.ai["novice"], 1, "walkover", prefer="ally", studied_runs=0), 0
    )
    assert run.party.allies


def test_the_results_are_the_same_on_two_processes(modded):
    content = modded("campaign: {difficulties: {normal: {party_health_percent: 10}}}")
    plan, tallies = SimulationPlan(content, content.ai["novice"], 1), [RunTally(), RunTally()]
    for jobs, tally in enumerate(tallies, start=1):
        for batch in simulate(plan, 20, jobs):
            tally.add(batch)
    assert tallies[0].figures() == tallies[1].figures()
    assert sum(each["ended"] for each in tallies[0].stops.values()) == tallies[0].lost_on_floor.total() == 20
