"""The run as a whole."""

from dataclasses import replace
from random import Random

import pytest

import wizard_duel
from tests.campaign.runs import give, whole
from wizard_duel.ai.player import choose_move
from wizard_duel.campaign import run_options
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.tower import PLAIN_SEEDS, RunError
from wizard_duel.campaign.views import chart, holdings, log_lines, summary, view
from wizard_duel.engine.moves import Move
from wizard_duel.player.records import Records, RunRecord

FOES = {"fight": "moth", "elite": "troll", "boss": "censor"}


def won_on(ascension):
    return Records(runs=(RunRecord("id", "pip", "Pip", "Normal", 31, True, 100, ascension),))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_action_either_works_or_is_refused_and_changes_nothing(walkover, step, seed):
    run, luck = Run.start(walkover, "jinx", "walkover", seed, guided=True), Random(seed)
    campaign, seen = walkover.campaign, []

    def choose(number):
        """One of the latest on offer, which may be refused, or be from an earlier scene."""
        seen[:0] = run.offered()
        run.choose(seen[number % len(seen)])

    while not run.over:
        number, before = luck.randrange(-1, 9), (run.party, run.climb, run.scene, len(run.journal.log))
        tries = [choose, choose, run.sell_relic, run.sell_potion, run.dismiss]
        tries += [lambda at: run.move_relic(0, at), lambda _: run.answer("zebra")]
        try:
            luck.choice(tries)(number)
        except RunError:
            assert (run.party, run.climb, run.scene, len(run.journal.log)) == before
            step(run)
        shown, party = view(run), run.party
        assert run.phase in ("duel", "won") or any(not choice.refusal for choice in shown.choices)
        assert len(party.pack.relics) <= party.relic_slots(run.tower)
        assert len(party.pack.potions) <= campaign.potion_slots
        assert len(set(party.relic_ids)) == len(party.relic_ids)
        assert party.pack.gold >= 0
        assert all(0 < each.health <= each.max_health for each in party.members)
    assert len(set(run.journal.events)) == len(run.journal.events)
    assert [visit.floor for visit in summary(run).road] == list(range(1, run.tower.floors + 1))


def test_a_seed_and_the_choices_decide_everything(content, advance):
    runs = [advance(Run.start(content, "pip", "easy", 9), lambda run: run.floor == 4) for _ in range(2)]
    assert whole(replace(runs[0], id="")) == whole(replace(runs[1], id=""))


def test_a_friend_with_nothing_unlocked_gets_the_same_relics_from_a_seed(content):
    first, *others = content.lockable_relics
    seed = run_options.fresh_seed(content, Records(unlocked_relics=(first,)))
    assert Run.start(content, "pip", seed=run_options.parse_seed(f" {seed:,} ")).tower.locked_relics == set(
        others
    )


@pytest.mark.parametrize("typed", ["", "tower", "1.5", "--1", "9" * 5000])
def test_a_seed_that_is_no_number_is_refused(typed):
    with pytest.raises(RunError, match="whole number"):
        run_options.parse_seed(typed)


@pytest.mark.slow
def test_the_end_shows_the_health_that_the_last_duel_left(last_blow):
    last_blow.duel.wizards["a1"].health = 7
    last_blow.finish_duel()
    result = summary(last_blow)
    assert (result.won, result.health, result.floor) == (True, 7, last_blow.tower.floors)
    assert result.score == sum(line.amount for line in result.points)
    assert result.best_word in last_blow.party.pack.history
    assert view(last_blow).text == last_blow.party.hero.wizard.ending


def test_every_hero_has_an_ending_of_its_own(content):
    assert len({wizard.ending for wizard in content.wizards.values()} - {""}) == len(content.wizards)


@pytest.mark.slow
def test_the_log_keeps_the_story_and_what_bosses_say(last_blow):
    last_blow.finish_duel()
    log, campaign = "\n".join(text for _, text in log_lines(last_blow)), last_blow.tower.campaign
    assert all(
        line in log for line in (*campaign.premise, *campaign.final_bosses["biographer"].lines.entrance)
    )


def test_a_lost_duel_ends_the_run(mid_duel):
    while not mid_duel.duel.over:
        mid_duel.duel.play(Move("swap"))
    mid_duel.finish_duel()
    assert (mid_duel.phase, summary(mid_duel).health, summary(mid_duel).floor) == ("lost", 0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["door", "map", "duel", "reward", "shop", "puzzle"])
def test_a_run_can_be_given_up_anywhere(first_at, phase):
    run = first_at(phase)
    before = run.offered()
    run.give_up()
    assert (view(run).phase, view(run).choices, summary(run).won) == ("lost", (), False)
    assert chart(run).places
    for choice in before:
        with pytest.raises(RunError):
            run.choose(choice)


def test_potions_and_what_relics_remember_go_from_duel_to_duel(easily, advance):
    run = easily("""
campaign:
  relics: {moss: {name: Moss, traits: [{effects: {gain: {growth: 1}}, lasts: run}]}}
  potions: {tea: {name: Tea, effects: {shield: 5}}}
""")
    give(run, "relic", "moss")
    give(run, "potion", "tea", "tea")
    advance(run, lambda run: run.phase == "duel")
    run.duel.play(Move("use", item=run.duel.items()[0].id))
    assert len(holdings(run).potions) == 1
    run.duel.play(Move("cast", run.duel.words()[0]))
    run.finish_duel()
    assert (len(run.party.pack.potions), run.party.pack.relics[0].counters["growth"]) == (1, 1)
    assert holdings(run).relics[0].card.text.endswith("So far: 1 Growth.")


@pytest.mark.slow
def test_only_a_first_run_has_tips_and_each_comes_once(walkover, step):
    def tips(guided):
        run, shown = Run.start(walkover, "pip", "walkover", 3, guided=guided), {}
        while not run.over:
            shown[len(run.journal.road), run.phase] = view(run).tip
            step(run)
        return [tip for tip in shown.values() if tip]

    assert tips(guided=False) == []
    assert len(set(told := tips(guided=True))) == len(told) >= 10
    # Only the lessons have no halved first turn, and this run has none of them.
    assert "Each way has its own enemies and boss, and both lead up." in told


@pytest.mark.parametrize(
    ("records", "unlocked"), [(Records(), 0), (won_on(None), 0), (won_on(0), 1), (won_on(4), 5)]
)
def test_each_ascension_is_opened_by_the_one_before(content, records, unlocked):
    assert [each.locked for each in run_options.ascensions(content, records)] == [False] * unlocked + [
        True
    ] * (10 - unlocked)
    with pytest.raises(RunError, match="locked until you win"):
        run_options.requested(content, records, "pip", None, unlocked + 1)


def test_each_ascension_changes_something_and_says_so(content):
    def terms(level):
        run = Run.start(content, "pip", seed=1, ascension=level)
        run.climb = Route.begin(run.tower, len(run.tower.acts) - 1)  # Some rules spare the early acts.
        stops = [
            replace(run.climb.stops[0], kind=kind, foes=(foe,), encounter="") for kind, foe in FOES.items()
        ]
        tower = run.tower
        return (
            [run.foes(stop).entrants for stop in stops],
            run.party,
            tower.prize_count,
            tower.price(100),
            tower.healing(50),
        )

    assert all(terms(level) != terms(level + 1) for level in range(10))
    assert len({each.text for each in run_options.ascensions(content, Records())} - {""}) == 10


def test_a_draw_is_a_loss(mid_duel):
    mid_duel.duel.state.over, mid_duel.duel.state.winner = True, None
    mid_duel.finish_duel()
    assert (mid_duel.over, mid_duel.won) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("mod", ["{}", "{shop: {reroll: 0}, stops: {shop: 500}}", "{relic_slots: 1}"])
def test_taking_the_first_choice_every_time_ends_the_run(easily, mod):
    run = easily(f"campaign: {mod}")
    for _ in range(1000):
        if run.duel:
            assert (run.duel.actor.seat[0], run.choices()) == ("a", [])
            run.play(choose_move(run.duel, run.tower.content.ai["novice"]))
        elif not run.over:
            assert all(choice.kind and choice.label for choice in run.choices())
            run.choose(run.choices()[0])
    assert (run.won, run.floor, run.duel, run.gold) == (True, run.tower.floors, None, run.party.pack.gold)


def test_a_move_outside_a_duel_is_refused(content):
    with pytest.raises(wizard_duel.RunError, match="no duel"):
        wizard_duel.Run.start(content, hero="pip", difficulty="normal", seed=7).play(Move("swap"))


def test_any_seed_can_have_every_relic_and_keep_its_map(content):
    seed = run_options.with_every_relic(content, 4711)
    plain, unlocked = (Run.start(content, "pip", seed=each) for each in (4711, seed))
    assert plain.tower.locked_relics == set(content.lockable_relics) != set()
    assert unlocked.tower.locked_relics == set()
    assert unlocked.climb.stops == plain.climb.stops
    assert seed % PLAIN_SEEDS == 4711 < seed == run_options.with_every_relic(content, seed)


def test_a_training_adds_its_tile_and_its_health_to_every_duel(easily, advance):
    run = easily("campaign: {trainings: {reach: {name: Reach, add_tiles: 1, add_health: 7}}}")
    before = advance(run, lambda run: run.phase == "map").party.hero
    give(run, "training", "reach")
    assert run.party.hero.max_health == before.max_health + 7
    hero = advance(run, lambda run: run.phase == "duel").duel.wizards["a1"]
    assert len(hero.bank.tiles) == hero.spec.bank_size == before.wizard.bank_size + 1
