"""The figures that a simulation reports, and the random picker's few rules, in a small Tower."""

from collections import Counter
from random import Random

import pytest

from tests.campaign.runs import give
from tests.campaign.small_tower import fight, small_content, small_run, stop_of, with_health
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.simulation.pickers import RandomPicker
from wizard_duel.campaign.simulation.runs import SimulationPlan, simulate
from wizard_duel.campaign.simulation.tally import RunTallier, RunTally, build_of
from wizard_duel.engine.specs import AiSpec


def test_the_figures_of_tallies_that_are_added_up():
    first = RunTally(runs=2, wins=2, winning_turns=30, gold_left=Counter([5, 9]))
    second = RunTally(runs=2, wins=1, winning_turns=10, gold_left=Counter([7]), lost_in_act=Counter([2]))
    for tally, hits in ((first, [2, 4]), (second, [3, 9])):
        tally.hits_by_act[1].update(hits)
        tally.turns_by_act[1].update([1, 4, 5])
        tally.acts["1"].update(first_turn_wins=1, finished=3, row_changes=tally.wins * 2)
        tally.relics["axe"].update(offered=2, taken=tally.wins, won=1)
        tally.heroes["ann"].update(runs=2, won=tally.wins)
    second.hits_by_act[2].update([150])
    second.turns_by_act[2].update([2])
    second.relics["bow"].update(offered=1)
    second.best_winning_hits.update([149, 150, 150])
    first.add(second)
    assert {
        "win_rate": 0.75,
        "mean_turns_to_win": 13.3,
        "lost_in_act": {2: 1},
        "median_hit_by_act": [3, 150],
        "median_turns_by_act": [4, 2],
        "first_turn_wins_by_act": [0.333, 0],
        "row_changes_by_act": [1, None],
        "median_gold_left": 7,
        "best_hit": 150,
        "wins_with_a_huge_hit": 2,
        "relics": {
            "axe": {"offered": 4, "taken": 3, "win_rate": 0.667},
            "bow": {"offered": 1, "taken": 0, "win_rate": None},
        },
        "heroes": {"ann": {"runs": 4, "wins": 3, "win_rate": 0.75}},
    }.items() <= first.figures().items()


def test_a_tally_with_no_win_has_no_figures_for_wins():
    figures = RunTally(runs=1).figures()
    assert [figures[key] for key in ("mean_turns_to_win", "median_gold_left", "best_hit")] == [None, None, 0]


@pytest.mark.parametrize("won", [0, 1])
def test_a_run_counts_the_relics_that_it_could_afford_and_the_acts_that_it_finished(won):
    run = fight(small_run(gold=10))
    tallier, before = RunTallier(run), run.party
    prices = {"axe": 0, "bow": 10, "cup": 11}
    offers = tuple(Offer("take", (Good("relic", key),), price) for key, price in prices.items())
    tallier.see_scene(Scene("shop", offers))
    give(run, "relic", "axe")
    tallier.see_row(0, before)
    tallier.see_row(0, run.party)
    run.result, run.journal.turns, run.journal.best_hit = "won" if won else "lost", 12, 40
    tally = tallier.see_end()
    assert {key: [*each.values()] for key, each in tally.relics.items()} == {
        "axe": [1, 1, won],
        "bow": [1, 0, 0],
    }
    assert (tally.runs, tally.wins, tally.winning_turns) == (1, won, 12 * won)
    assert tally.heroes["ann"] == tally.builds["mixed"] == Counter(runs=1, won=won)
    assert tally.acts == ({"1": {"finished": 1, "row_changes": 1}} if won else {})
    assert tally.lost_on_floor == tally.lost_in_act == Counter({1: 1 - won})
    assert (tally.gold_left, tally.best_winning_hits) == (Counter({10: won}), Counter({40: won}))


@pytest.mark.parametrize(
    ("turns", "winner", "at_once"), [(1, "a", 1), (2, "a", 0), (1, "b", 0), (1, None, 0)]
)
def test_only_a_win_in_one_turn_is_a_first_turn_win(turns, winner, at_once):
    run = fight(small_run())
    duel, tallier = run.duel, RunTallier(run)
    duel.wizards["a1"].turns, duel.state.over, duel.state.winner = turns, True, winner
    tallier.see_duel(duel, run.party)
    assert tallier.tally.acts["1"]["first_turn_wins"] == at_once


@pytest.mark.parametrize(
    ("relics", "build"), [("f1 i1", "mixed"), ("f1 i1 i2", "ice"), ("f1 i1 i2 f2", "fire")]
)
def test_a_build_needs_two_relics_and_a_tie_goes_to_the_older(relics, build):
    specs = ", ".join(
        f"{name[0]}{number}: {{name: R, builds: [{name}], traits: [{{effects: {{power: 1}}}}]}}"
        for name in ("fire", "ice")
        for number in (1, 2)
    )
    assert build_of(small_run(f"relics: {{{specs}}}", relics)) == build


def picked(run, *goods, prefer=None, seed=1):
    run.climb = run.climb.entered(run.climb.onward[0])
    run.scene = Scene("reward", (*takes(goods), Offer("leave")))
    RandomPicker(Random(seed), prefer).take_an_offer(run, run.scene)
    return run.party


@pytest.mark.parametrize("seed", range(3))
def test_the_random_picker_rests_when_hurt_and_else_takes_what_it_prefers_or_a_relic(seed):
    goods = Good("potion", "tea"), Good("relic", "axe"), Good("ally", "bob"), Good("rest")
    assert picked(with_health(small_run(), 10), *goods, prefer="ally", seed=seed).hero.health > 10
    assert picked(small_run(), *goods, prefer="ally", seed=seed).ids == ["ann", "bob"]
    assert picked(small_run(), *goods, prefer="training", seed=seed).relic_ids == ["axe"]
    run = with_health(small_run(), 10)
    stop_of(run, "rest")
    RandomPicker(Random(seed)).take_a_road(run)
    assert run.stop.kind == "rest"


def test_the_random_picker_sells_to_make_room_if_it_can():
    assert picked(small_run("relic_slots: 1", "axe"), Good("relic", "bow")).relic_ids == ["bow"]
    stuck = "relics: {odd: {name: Odd, sellable: false, traits: [{effects: {power: 1}}]}}\nrelic_slots: 1"
    assert picked(small_run(stuck, "odd"), Good("relic", "bow")).relic_ids == ["odd"]
    run = small_run("potion_slots: 1\npotions: {ale: {name: Ale, effects: {shield: 1}}}")
    give(run, "potion", "tea")
    assert [each.id for each in picked(run, Good("potion", "ale")).pack.potions] == ["ale"]


def test_a_simulation_plays_each_run_once(monkeypatch):
    def noted(_, number):
        return None, RunTally(runs=1, lost_on_floor=Counter([number]))

    monkeypatch.setattr("wizard_duel.campaign.simulation.runs.play_run", noted)
    tallies = simulate(SimulationPlan(small_content(), AiSpec(), 1), 3)
    assert [each.lost_on_floor for each in tallies] == [{0: 1}, {1: 1}, {2: 1}]
