import re
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from tests.duels import play_out
from wizard_duel import BotError, Duel, Move, WizardDuelError, simulate, tournament


@dataclass
class Idler:
    """Passes for its first few turns."""

    passes: int

    def choose(self, duel, rng):
        self.passes -= 1
        return Move("swap") if self.passes >= 0 else Move("cast", max(duel.words(), key=len))


class Unlucky:
    def choose(self, duel, rng):
        return Move("cast", "Q" if rng.random() < 0.02 else duel.words()[0])


def test_an_object_plays_with_its_parameters_and_starts_each_duel_afresh(content):
    setup, idler = content.setup("pip@human", "pip@novice"), Idler(passes=15)
    assert simulate(setup, matches=6, seed=1, bots={"a1": idler}).wins == (0, 6)
    assert simulate(setup, matches=6, seed=1, bots={"a1": Idler(0)}).win_rate > 0.5
    assert idler.passes == 15


def test_objects_give_the_same_results_on_an_executor(content):
    setup, options = content.setup("pip", "rook"), {"matches": 6, "seed": 1, "bots": {"b1": Idler(2)}}
    with ThreadPoolExecutor(2) as pool:
        there, here = [], []
        simulate(setup, executor=pool, on_match=there.append, **options)
    simulate(setup, on_match=here.append, **options)
    assert there == here


def test_a_tournament_ranks_objects_by_their_names(content):
    bots = {"keen": Idler(0), "idle": Idler(15)}
    standings = tournament(content, ["pip@idle", "pip@keen", "pip@novice"], matches=6, seed=1, bots=bots)
    assert list(standings) == ["pip@keen", "pip@novice", "pip@idle"]


def test_an_objects_mistake_gives_the_call_that_repeats_it(content):
    setup, bots = content.setup("pip", "rook"), {"b1": Unlucky()}
    with pytest.raises(BotError, match="the bot Unlucky") as first:
        simulate(setup, matches=200, seed=1, bots=bots)
    with pytest.raises(BotError) as again:
        eval(re.search(r"simulate\(.*", str(first.value))[0])
    assert str(again.value) == str(first.value)


@pytest.mark.parametrize(
    ("bots", "told"),
    [
        ({"a2": Idler(0)}, "seat a1 or b1 here, and not 'a2'"),
        ({"a1": Idler}, r"pass an object, such as Idler\(\)"),
        ({"a1": "adept"}, "has no method choose"),
        ({"a1": Idler(threading.Lock())}, "can't be copied"),
        ([Idler(0)], "given as a dict"),
    ],
)
def test_what_is_no_bot_is_refused(content, bots, told):
    with pytest.raises(WizardDuelError, match=told):
        simulate(content.setup("pip", "rook"), matches=1, bots=bots)


def test_each_matchs_result_adds_up_and_can_be_played_again(content):
    setup, matches = content.setup("pip", "rook"), []
    results = simulate(setup, matches=7, seed=3, on_match=matches.append)
    assert tuple(sum(match.winner == side for match in matches) for side in "ab") == results.wins
    for match in matches:
        duel = Duel.start(setup, match.seed, match.first)
        play_out(duel)
        assert (duel.winner, duel.turn - 1) == (match.winner, match.turns)
