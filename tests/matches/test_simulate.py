import json
import multiprocessing
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import asdict, replace
from itertools import islice

import pytest

from wizard_duel import WizardDuelError, simulate
from wizard_duel.matches.batches import Pairing, in_batches
from wizard_duel.matches.running import run_batches
from wizard_duel.matches.workers import worker_count
from wizard_duel.player.replays import read_replay


@pytest.mark.slow
def test_the_figures_are_those_of_the_matches_played(cli, tmp_path):
    ran = cli("simulate", "pip", "pip", "--matches", 15, "--seed", 3, "--json", "--replays", tmp_path / "all")
    figures = json.loads(ran.out)
    duels = [read_replay(path).events for path in sorted((tmp_path / "all").iterdir())]
    winners = [events[-1].winner for events in duels]
    first_movers = [
        next(event.seat[0] for event in events if event.kind == "turn_started") for events in duels
    ]
    turns = sum(event.kind in ("cast", "chanted", "swapped") for events in duels for event in events)
    half_draws = winners.count(None) / 2

    assert (ran.status, ran.err) == (0, "")
    assert "".join(first_movers) == "abababababababa"
    assert figures.pop("interval")[0] < figures["win_rate"]
    assert figures == {
        "seed": 3,
        "matches": 15,
        "wins": [winners.count("a"), winners.count("b")],
        "draws": winners.count(None),
        "win_rate": (winners.count("a") + half_draws) / 15,
        "first_mover_win_rate": (sum(a == b for a, b in zip(winners, first_movers, strict=True)) + half_draws)
        / 15,
        "mean_turns": turns / 15,
    }


def test_draws_are_counted_and_score_half(cli, mod):
    path = mod("wizards: {bomb: {health: 1, traits: [{name: Boom, effects: {damage: 9, self_damage: 9}}]}}")
    ran = cli("simulate", "bomb@longest", "bomb@longest", "--matches", 4, "--json", "--mod", path)
    figures = json.loads(ran.out)
    assert (figures["wins"], figures["draws"], figures["win_rate"]) == ([0, 0], 4, 0.5)


def test_the_log_shows_each_turn_as_its_actor_saw_it(cli, content, tmp_path):
    ran = cli(
        "simulate", "pip", "rook,jinx", "--matches", 4, "--seed", 1, "--json", "--log", tmp_path / "log"
    )
    lines = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert len(lines) == 4 * json.loads(ran.out)["mean_turns"]
    keys = "match turn actor bank types health sparks action word target shatters sparks_spent items"
    assert list(lines[0]) == keys.split()
    full = [content.wizards[name].health for name in ("pip", "rook", "jinx")]
    assert lines[0]["health"] == dict(zip(["a1", "b1", "b2"], full, strict=True))
    openings = [(line["match"], line["actor"]) for line in lines if line["turn"] == 1]
    assert openings == [(0, "a1"), (1, "b1"), (2, "a1"), (3, "b1")]
    for line in lines:
        assert len(line["types"]) == len(line["bank"])
        assert len(set(line["word"] or "") - set(line["bank"])) <= line["bank"].count("?")


def test_the_log_follows_sparks_and_shatters(cli, tmp_path):
    cli("simulate", "aldric@novice", "rook", "--matches", 10, "--seed", 1, "--log", tmp_path / "log")
    lines = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert lines[0]["sparks"] == {"a1": 0, "b1": 0}
    assert any(line["shatters"] and line["sparks_spent"] for line in lines)
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        assert not line["shatters"] or (before["action"], line["action"]) == ("chant", "cast")
        if line["sparks_spent"] and after["match"] == line["match"]:
            assert after["sparks"][line["actor"]] == line["sparks"][line["actor"]] - line["sparks_spent"]


def test_an_item_is_logged_with_its_turn_and_a_bot_may_use_one(cli, bot, mod, tmp_path):
    name = bot("return Move('use', item=duel.items()[0].id) if duel.items() else duel.moves()[0]")
    fizz = "{fizz: {name: Fizz, effects: {shield: 5}}}"
    path = mod(f"wizards: {{pip: {{potions: [fizz]}}}}\ncampaign: {{potions: {fizz}}}")
    cli("simulate", f"pip@{name}", "rook", "--log", "log", "--mod", path)
    lines = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert [(line["turn"], line["items"]) for line in lines[:3]] == [(1, ["fizz"]), (2, []), (3, [])]


@pytest.mark.parametrize("sides", [("pip", "censor"), ("wolf", "pip"), ("wolf", "moth")])
def test_monsters_and_bosses_play_by_their_ids(cli, content, sides):
    told = cli("simulate", *sides, "--seed", 1).out
    assert all(content.fighters[key].name in told.splitlines()[0] for key in sides)
    assert json.loads(cli("simulate", *sides, "--matches", 2, "--json").out)["matches"] == 2


def test_a_swap_is_logged_with_no_word_or_target(cli, bot, tmp_path):
    name = bot("return Move('swap')")
    cli("simulate", f"pip@{name}", "rook", "--log", "log")
    line = json.loads((tmp_path / "log").read_text().splitlines()[0])
    assert (line["action"], line["word"], line["target"]) == ("swap", None, None)


def test_a_pair_shares_its_tiles_and_no_other_pair_or_nearby_seed_does(cli, tmp_path):
    deals = []
    for seed in (1, 2):
        cli("simulate", "--matches", 4, "--seed", seed, "--replays", tmp_path / str(seed))
        for path in sorted((tmp_path / str(seed)).iterdir()):
            opening = read_replay(path).events[:2]
            deals.append(frozenset((dealt.seat, *(tile.letter for tile in dealt.tiles)) for dealt in opening))
    assert deals[0::2] == deals[1::2]
    assert len(set(deals)) == 4


def test_one_match_is_told_and_its_printed_seed_repeats_it(cli):
    ran = cli("simulate")
    seed = ran.out.splitlines()[0].rpartition("seed ")[2]
    assert "\nRound 1\n" in ran.out
    assert ran.out.endswith((" wins.\n", " a draw.\n"))
    assert cli("simulate", "--seed", seed) == ran


def test_more_matches_are_summed_up(cli):
    figures = json.loads(cli("simulate", "--matches", 6, "--seed", 1, "pip", "rook", "--json").out)
    summary = cli("simulate", "pip", "rook", "--matches", 6, "--seed", 1).out
    assert f"{figures['win_rate']:.1%} (95% interval {figures['interval'][0]:.1%} to" in summary


@pytest.mark.slow
def test_any_executor_gives_the_commands_results(cli, content):
    setup = content.setup("pip", "rook")
    alone = simulate(setup, matches=21, seed=4)
    for pool in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))):
        with pool:
            assert simulate(setup, matches=21, seed=4, executor=pool) == alone
    assert (
        cli("simulate", "pip", "rook", "--matches", 21, "--seed", 4, "--json").out
        == json.dumps(asdict(alone)) + "\n"
    )


def test_work_in_flight_is_bounded_however_long_the_run(content):
    class Counting(Executor):
        submitted = 0

        def submit(self, function, batch):
            self.submitted += 1
            future = Future()
            future.set_result(batch.matches.start)
            return future

    executor = Counting()
    batches = in_batches([Pairing(content.setup("pip", "rook"), 1)], 10**9)
    assert list(islice(run_batches(batches, executor, in_flight=8), 3)) == [0, 50, 100]
    assert executor.submitted == 10


def test_batches_of_very_long_duels_are_small(content):
    setup = content.setup("pip,pip,pip", "rook,rook,rook")
    endless = replace(setup, rules=replace(setup.rules, sudden_death_round=200))
    assert next(in_batches([Pairing(endless, 1)], 10**6)).matches == range(2)


def test_only_runs_that_repay_a_pool_get_one(content):
    quick, slow = ([Pairing(content.setup("pip", f"rook@{ai}"), 1)] for ai in ("adept", "archmage"))
    assert [worker_count(2, quick, matches) for matches in (1, 100, 1000)] == [1, 1, 2]
    assert [worker_count(2, slow, matches) for matches in (1, 100)] == [1, 2]
    assert worker_count(1, quick, 1000) == 1


@pytest.mark.parametrize(
    ("args", "told"),
    [
        ("pip", "two sides or none"),
        ("pip rook jinx", "two sides or none"),
        ("pipp rook", "did you mean pip"),
        ("pip@human rook", "wizard-duel play"),
        ("pip@nowhere:Bot rook", "can't be imported"),
        ("--matches 0", "--matches: must be from 1"),
        ("--matches 1e3", "not a whole number"),
        ("--matches 99999999999", "--matches: must be from 1"),
        ("--jobs -1", "--jobs: must be from 1"),
        ("--seed abc", "not a whole number"),
        ("--matches 1000000 --log missing/log", "log: can't be written"),
        ("--matches 1000000 --log .", "can't be written"),
        ("--matches 1000000 --replays taken", "taken: can't be written"),
    ],
)
def test_bad_input_is_refused_before_the_run_and_overwrites_nothing(cli, tmp_path, monkeypatch, args, told):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text("precious")
    ran = cli("simulate", "--log", "taken", *args.split())
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err
    assert (tmp_path / "taken").read_text() == "precious"


@pytest.mark.parametrize("matches", [0, -1, 2.5, "10"])
def test_the_call_refuses_a_bad_count(content, matches):
    with pytest.raises(WizardDuelError, match="matches must be"):
        simulate(content.setup("pip", "rook"), matches=matches)
