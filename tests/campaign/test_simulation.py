from dataclasses import replace
from random import Random
from statistics import median_low

import pytest

from tests.campaign.runs import give, set_out
from wizard_duel.campaign.duel_stats import party_words
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.simulation.careful_picker import CarefulPicker
from wizard_duel.campaign.simulation.duel_player import DuelPlayer
from wizard_duel.campaign.simulation.pickers import RandomPicker
from wizard_duel.campaign.simulation.relic_trials import RelicTrials
from wizard_duel.campaign.simulation.runs import SimulationPlan, play_run, simulate
from wizard_duel.campaign.simulation.tally import RunTallier, RunTally
from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import WordChanted
from wizard_duel.engine.moves import Move

RELICS = """
campaign:
  relics:
    dud: {name: Dud, rarity: rare, traits: [{when: {starts_with: XYZ}, effects: {multiply: 9}}]}
    fair: {name: Fair, traits: [{effects: {damage_percent: 40}}]}
    slow: {name: Slow, traits: [{when: {event: turn_start}, effects: {damage: 25}}]}
    tiny: {name: Tiny, traits: [{when: {max_length: 3}, effects: {multiply: 20}}]}
    copy: {name: Copy, traits: [{when: {event: always}, effects: {copy_relic: left}}]}
    seed:
      name: Seed
      traits:
        - {when: {max_length: 4}, effects: {gain: {leaf: 1}}, lasts: run}
        - {per: leaf, effects: {damage_percent: 20}}
    fiery: {name: Fiery, traits: [{when: {tile_types: FIRE}, effects: {multiply: 3}}]}
"""


def careful_choice(run, *relics, ai="adept"):
    content = run.tower.content
    player, scene = (
        DuelPlayer(content.ai[ai]),
        Scene("reward", (*takes([Good("relic", key) for key in relics]), Offer("leave"))),
    )
    run.climb, run.scene = run.climb.entered(run.climb.onward[0]), scene
    CarefulPicker(Random(1), None, player, RelicTrials(content, player)).take_an_offer(run, scene)
    return run.party.relic_ids


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hero", "offered", "taken"),
    [
        ("aldric", "dud fair", "fair"),
        ("aldric", "fair slow", "slow"),
        ("aldric", "fiery fair", "fair"),
        ("aldric", "fair seed", "seed"),
        ("cinder", "fair fiery", "fiery"),
    ],
)
def test_the_careful_picker_takes_what_suits_its_words(easily, hero, offered, taken):
    assert careful_choice(easily(RELICS, hero=hero), *offered.split()) == [taken]


@pytest.mark.slow
def test_it_sells_its_weakest_relic_for_a_better_one_only(easily):
    for offered, held in (("slow", ["fair", "slow"]), ("fiery", ["fair", "slow"])):
        run = easily(f"{RELICS}  relic_slots: 2", hero="aldric")
        give(run, "relic", "fair", "dud" if offered == "slow" else "slow")
        assert careful_choice(run, offered) == held


def test_it_judges_a_relic_by_the_words_that_it_would_then_look_for(easily):
    assert careful_choice(easily(RELICS, hero="aldric"), "fair", "tiny", ai="oracle") == ["tiny"]


def test_it_puts_a_copy_beside_its_best_relic(easily):
    run = easily(RELICS, hero="aldric")
    give(run, "relic", "tiny", "dud")
    assert careful_choice(run, "copy") == ["tiny", "copy", "dud"]


def test_it_feeds_a_lasting_counter_only_while_duels_are_left(modded):
    content = modded(RELICS)
    pack = Belongings((Relic("seed", content.campaign.relics["seed"]),))
    setup = content.setup([replace(content.entrant("cinder"), pack=pack)], "rook")
    player, duels = DuelPlayer(content.ai["oracle"], "chant"), [Duel.start(setup, seed) for seed in range(8)]
    early, late = (sum(len(player.choose(duel, left).word) <= 4 for duel in duels) for left in (20, 0))
    assert early > late + 3


@pytest.mark.parametrize(("ignores", "chants"), [("", True), ("chant", False)])
def test_a_stand_in_can_play_without_chanting(content, ignores, chants):
    duel, player = Duel.start(content.setup("pip", "rook"), 1), DuelPlayer(content.ai["adept"], ignores)
    while not duel.over:
        duel.play(player.choose(duel, 0))
    assert any(isinstance(each, WordChanted) for each in party_words(duel)) == chants


def test_a_stand_in_that_ignores_chants_plays_as_if_there_were_none(content):
    careful, careless = (DuelPlayer(content.ai["oracle"], ignores) for ignores in ("", "shatter"))
    differences = 0
    for seed in range(8):
        duel = Duel.start(content.setup("pip", "rook"), seed)
        duel.play(Move("chant", max(duel.words(), key=len)))
        quiet = Duel(duel.state.copy(duel.state.seed))
        quiet.enemies[0].chant = None
        assert careless.choose(duel, 0) == careful.choose(quiet, 0)
        differences += careless.choose(duel, 0) != careful.choose(duel, 0)
    assert differences


@pytest.mark.slow
def test_the_figures_by_act(walkover):
    run, tally = play_run(SimulationPlan(walkover, walkover.ai["novice"], 1, "walkover", studied_runs=0), 0)
    figures = tally.figures()
    assert run.won
    assert (
        sum(turns * duels for act in tally.turns_by_act.values() for turns, duels in act.items())
        == run.journal.turns
    )
    assert figures["median_turns_by_act"] == [
        median_low(each.elements()) for each in tally.turns_by_act.values()
    ]
    assert figures["first_turn_wins_by_act"] == [
        round((each[0] + each[1]) / each.total(), 3) for each in tally.turns_by_act.values()
    ]
    assert len(figures["row_changes_by_act"]) == 3
    assert sum(figures["row_changes_by_act"]) >= len(run.party.pack.relics) > 0
    assert figures["median_gold_left"] == run.gold


@pytest.mark.slow
def test_a_preferred_kind_is_taken(walkover):
    run, _ = play_run(
        SimulationPlan(walkover, walkover.ai["novice"], 1, "walkover", prefer="ally", studied_runs=0), 0
    )
    assert run.party.allies


@pytest.mark.slow
def test_the_results_are_the_same_on_two_processes(modded):
    content = modded("campaign: {difficulties: {normal: {party_health_percent: 10}}}")
    plan, tallies = SimulationPlan(content, content.ai["novice"], 1), [RunTally(), RunTally()]
    for jobs, tally in enumerate(tallies, start=1):
        for batch in simulate(plan, 20, jobs):
            tally.add(batch)
    assert tallies[0].figures() == tallies[1].figures()
    assert sum(each["ended"] for each in tallies[0].stops.values()) == tallies[0].lost_on_floor.total() == 20


@pytest.mark.parametrize(("winner", "ended"), [("a", 0), ("b", 1)])
def test_a_duel_counts_once_for_its_stop_and_its_cost_is_shared_among_its_foes(content, winner, ended):
    set_out(run := Run.start(content, "pip", seed=1))
    pair = replace(run.climb.onward[0], kind="fight", size=2, foes=("moth", "wolf"), encounter="")
    run.climb = replace(run.climb, stops=(pair, *run.climb.stops[1:]))
    run.choose(run.offered()[0], wait=True)
    duel, tallier = run.duel, RunTallier(run)
    duel.wizards["a1"].health, duel.wizards["a1"].turns = run.party.hero.health - 30, 4
    duel.state.over, duel.state.winner = True, winner
    tallier.see_duel(duel, run.party)
    tally, share = tallier.tally, {"met": 1, "ended": ended, "health": 15, "turns": 2}
    assert tally.stops == {"1 fight": {"met": 1, "ended": ended, "health": 30, "turns": 4}}
    assert tally.foes == {"moth": share, "wolf": share}
    assert tally.turns_by_act == {1: {4: 1}}
    assert tally.lost_to == ({"1": {"moth + wolf": 1}} if ended else {})


@pytest.mark.parametrize(("picks", "kind"), [("random", RandomPicker), ("careful", CarefulPicker)])
def test_a_run_is_played_by_the_picker_that_its_plan_names(content, monkeypatch, picks, kind):
    used = []

    def give_up(run, _stand_in, picker, _luck):
        used.append(type(picker))
        run.give_up()

    monkeypatch.setattr("wizard_duel.campaign.simulation.runs.take_step", give_up)
    play_run(SimulationPlan(content, content.ai["novice"], 1, picks=picks), 0)
    assert used == [kind]
