"""Events that remember, branch and start fights, and puzzles that the player may push on with."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tests.campaign.conftest import WALKOVER
from tests.campaign.runs import duel_step, give, pick, whole, with_gold
from wizard_duel.campaign.puzzles import KINDS
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.stops.event import KIND
from wizard_duel.campaign.stops.event_options import possible_outcomes
from wizard_duel.campaign.stops.event_pages import holds, open_page
from wizard_duel.campaign.stops.stop import StopContext
from wizard_duel.campaign.views import view
from wizard_duel.content.schema.campaign_events import EventConditionSpec
from wizard_duel.errors import WizardDuelError

EXAMPLE = (Path(__file__).parents[2] / "examples" / "mechanics" / "events.yaml").read_text("utf-8")


@pytest.fixture(scope="module")
def example(modded):
    return modded(WALKOVER, EXAMPLE, "campaign: {growth: {most_upgrades: 2}}")


def context(run, act=0):
    return StopContext(run.tower, run.party, act, run.stop, run.journal.events, run.journal.remembered)


def meet(content, key, page="", seed=1):
    run = with_gold(Run.start(content, "pip", "walkover", seed), 100)
    stop = replace(run.climb.onward[0], kind="event", size=0, prize="", foes=(), encounter="")
    run.climb = replace(run.climb, stops=(stop, *run.climb.stops[1:])).entered(stop)
    run.scene = open_page(context(run), key, page)
    run.journal.events.append(key)
    return run


def solve(run):
    run.answer(run.scene.puzzle.answer)


def win(run):
    while run.duel:
        duel_step(run, run.tower.content.ai["adept"])


@pytest.mark.parametrize(("steps", "gold"), [(1, 110), (2, 130), (3, 170)])
def test_a_puzzle_pays_the_prize_of_the_step_at_which_the_player_stops(example, steps, gold):
    run = meet(example, "egg")
    assert all(f"{amount} gold" in view(run).choices[2].card.text for amount in (10, 30, 70, 5))
    pick(run, 2)
    for step in range(steps):
        if step:
            pick(run, 1)
        assert (run.scene.puzzle.hardness, run.gold) == (step, 100)
        solve(run)
    if steps < 3:
        pick(run, 0)
    assert (run.phase, run.gold, run.journal.puzzles_solved) == ("reward", gold, steps)


def test_a_harder_puzzle_never_has_the_answer_just_given(example, monkeypatch):
    run = meet(example, "egg")
    pick(run, 2)
    first = run.scene.puzzle
    solve(run)
    made = iter([first, replace(first, answer="OTHER")])
    monkeypatch.setitem(KINDS, first.kind, KINDS[first.kind]._replace(make=lambda *_: next(made)))
    pick(run, 1)
    assert run.scene.puzzle.answer == "OTHER"


def test_failing_a_harder_puzzle_loses_the_prize_so_far(example):
    run = meet(example, "egg")
    pick(run, 2)
    solve(run)
    assert "you lose the prize so far. Lose 5 gold." in view(run).choices[1].card.text
    assert [
        chance for chance, _ in possible_outcomes(run.tower, run.scene, run.scene.offers[1], (1, 0.75, 0))
    ] == [
        0.75,
        0.25,
    ]
    pick(run, 1)
    pick(run, 0)
    assert run.gold == 95


@pytest.mark.slow
def test_outcomes_come_as_often_as_the_card_says(example):
    runs = [meet(example, "egg", seed=seed) for seed in range(60)]
    lines = view(runs[0]).choices[1].card.text.splitlines()
    assert [line[:3] for line in lines] == ["50%", "25%", "25%"]
    for run in runs:
        pick(run, 1)
    seen = Counter((run.gold, run.scene.page) for run in runs)
    assert seen.keys() == {(120, ""), (100, ""), (100, "mother")}
    assert 20 <= seen[120, ""] <= 40


def test_an_events_fight_survives_saving_and_then_gives_its_result(example, launch):
    run = meet(example, "egg", "mother")
    health = run.party.hero.max_health
    assert view(run).choices[0].card.text == "Fight Dragon Kite. If you win: Gain 20 maximum health."
    pick(run, 0)
    assert (run.phase, run.offered(), run.duel.setup.b[0].id) == ("duel", [], "kite")
    launch().save(run)
    loaded = launch().load().run
    assert whole(loaded) == whole(run)
    win(loaded)
    assert "She leaves you the nest." in view(loaded).text
    assert loaded.party.hero.max_health == health + 20
    pick(loaded, 0)
    assert loaded.phase == "map"


def test_a_sequel_comes_first_but_only_if_the_run_remembers(example, launch):
    carried, knocked = meet(example, "egg"), meet(example, "egg")
    pick(carried, 0)
    pick(knocked, 1)
    launch().save(carried)
    carried = launch().load().run
    met = [KIND.enter(context(run, act)).event for run, act in ((carried, 1), (carried, 0), (knocked, 1))]
    assert [key == "hatchling" for key in met] == [True, False, False]


def test_a_result_gives_a_slot_an_events_own_relic_or_an_upgrade(example):
    run = meet(example, "hatchling")
    slots = run.party.relic_slots(run.tower)
    pick(run, 1)
    assert (run.party.relic_ids[-1], run.party.relic_slots(run.tower)) == ("eggshell", slots + 1)
    run = meet(example, "hatchling")
    give(run, "relic", "dagger")
    pick(run, 2)
    pick(run, 0)
    assert sum(relic.level for relic in run.party.pack.relics) == 1


def test_a_page_opens_after_a_pick_is_made(easily):
    pages = "pages: {two: {text: [Two.], choices: [{label: End}]}}"
    first = "{label: Go, then: {pick: potion, page: two}}"
    content = easily(
        f"campaign: {{events: {{x: {{name: X, text: [A], choices: [{first}], {pages}}}}}}}"
    ).tower.content
    run = meet(content, "x")
    pick(run, 0)
    pick(run, 0)
    assert (view(run).text, len(run.party.pack.potions)) == ("Two.", 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "met", "unmet"),
    [
        ("min_gold", 100, 101),
        ("max_gold", 100, 99),
        ("min_health_percent", 45, 55),
        ("max_health_percent", 55, 45),
        ("min_act", 2, 3),
        ("max_act", 2, 1),
        ("min_relics", 1, 2),
        ("relic", "dagger", "flint"),
        ("hero", ("jinx", "pip"), ("jinx",)),
        ("at_least", {"egg": 1}, {"hen": 1}),
        ("at_most", {"hen": 0}, {"egg": 0}),
    ],
)
def test_each_condition_tells_two_runs_apart(example, key, met, unmet):
    run = meet(example, "egg")
    run.party = replace(run.party, pack=replace(run.party.pack, relics=()))
    give(run, "relic", "dagger")
    run.party = run.party.with_hero(run.party.hero.healed(-50))
    pick(run, 0)
    assert [holds(EventConditionSpec(**{key: each}), context(run, 1)) for each in (met, unmet)] == [
        True,
        False,
    ]


def test_an_event_stays_in_its_acts_even_when_there_is_no_other(walkover):
    run = meet(walkover, "owl")
    campaign = replace(run.tower.campaign, events={"owl": run.tower.campaign.events["owl"]})
    run.tower = replace(run.tower, content=replace(run.tower.content, campaign=campaign))
    run.scene = KIND.enter(context(run, 1))
    assert view(run).text == "There is nobody here today."
    pick(run, 0)
    assert run.phase == "map"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("choices: [{label: A, then: {page: b}}]", "page b must be under pages"),
        ("pages: {b: {text: [B], choices: [{label: A, then: {page: b}}]}}", "below any page"),
        ("choices: [{label: A, harder: [{gold: 1}]}]", "`harder` needs a puzzle"),
        ("choices: [{label: A, fight: [wolf], chance: 0.5}]", "only one of"),
        ("choices: [{label: A, fight: [wulf]}]", "wolf"),
        ("follows: owll", "owl"),
        ("when: {min_gold: 9, max_gold: 1}", "never holds"),
    ],
)
def test_a_mistake_in_an_event_is_named(modded, keys, cause):
    with pytest.raises(WizardDuelError, match=cause):
        modded(f"campaign: {{events: {{well: {{{keys}}}}}}}")


@pytest.mark.slow
def test_every_choice_on_every_page_gives_what_its_card_says_and_ends(walkover):
    for key, event in walkover.campaign.events.items():
        for page in ("", *event.pages):
            for number, choice in enumerate(event.page(page).choices):
                run = meet(walkover, key, page)
                give(run, "relic", "dagger", "flint", "wasp")
                give(run, "potion", next(iter(walkover.campaign.potions)))
                run.party = run.party.with_hero(run.party.hero.healed(-20))
                run.scene = open_page(context(run), key, page)
                at, held = [offer.option for offer in run.scene.offers].index(number), run.party.relic_ids
                card = view(run).choices[at].card
                pick(run, at)
                while run.phase == "puzzle":
                    solve(run)
                    if run.phase == "event":
                        pick(run, 1)
                win(run)
                (result,) = (
                    each
                    for each in (*choice.results, choice.otherwise)
                    if each.says and each.says in view(run).text
                )
                assert choice.fight or run.gold == 100 - choice.price + result.gold
                assert not result.gold or f"{abs(result.gold)} gold" in card.text
                assert all(
                    relic.spec.name in card.text for relic in run.party.pack.relics if relic.id not in held
                )
                for _ in range(4):
                    if run.scene:
                        run.choose(run.choices()[0])
                assert run.phase == "map"


def test_a_risky_choice_states_both_outcomes_and_a_sure_one_only_its_own(modded):
    choices = """[
      {label: Sure, then: {gold: 5}},
      {label: Risky, chance: 0.25, then: {gold: 40}, otherwise: {gold: 1}},
      {label: Clever, puzzle: anagram, then: {gold: 20}, otherwise: {gold: 2}}]"""
    content = modded(
        WALKOVER, f"campaign: {{events: {{bet: {{name: Bet, text: [Hi], choices: {choices}}}}}}}"
    )
    assert [choice.card.text for choice in view(meet(content, "bet")).choices] == [
        "Gain 5 gold.",
        "25% chance: Gain 40 gold.\nIf not: Gain 1 gold.",
        "If solved: Gain 20 gold.\nIf not: Gain 2 gold.",
    ]


def test_an_event_that_leaves_no_real_choice_gives_way_to_one_that_does(modded):
    event = "{name: A, text: [Hi], choices: [{label: Pay, price: %d, then: {gold: 1}}, {label: Go}]}"
    events = {"dear": event % 500, "dearer": event % 900, "cheap": event % 50}
    content = modded(WALKOVER, *(f"campaign: {{events: {{{key}: {each}}}}}" for key, each in events.items()))
    campaign = replace(content.campaign, events={key: content.campaign.events[key] for key in events})
    runs = [meet(replace(content, campaign=campaign), "dear", seed=seed) for seed in range(8)]
    for run in runs:
        run.journal.events.clear()
    assert {KIND.enter(context(run)).event for run in runs} == {"cheap"}
    assert KIND.enter(context(with_gold(runs[0], 0))).event in events
