"""Measures the roster and the AI presets against their balance targets. Exits with 1 if any is missed.

python benchmarks/balance.py [--matches N] [--seed N] [--jobs N] [--only SECTION] [--mod FILE]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations, cycle, islice, pairwise
from random import Random

from figures import Figure, report

from wizard_duel.ai.player import choose_move
from wizard_duel.content.loading import load_content
from wizard_duel.content.schema.catalog import Content
from wizard_duel.engine.duel import Duel

LADDER = ("novice", "apprentice", "adept", "master", "archmage")

Sides = tuple[str, str]
Tally = Counter[str]


@cache
def content_with(mods: tuple[str, ...]) -> Content:
    return load_content(mods)


def play_pair(mods: tuple[str, ...], sides: Sides, seed: int) -> Tally:
    """Two duels that share their luck and swap the first mover. Points are 2 for a win and 1 for a draw."""
    setup = content_with(mods).setup(*sides)
    tally = Tally()
    for first in ("a", "b"):
        duel = Duel.start(setup, seed, first)
        while not duel.over:
            ai = setup.seats[duel.actor.seat].ai
            assert ai is not None
            move = choose_move(duel, ai)
            chanter = duel.actor
            duel.play(move)
            tally.update((move.action, "turns"))
            tally["letters"] += len(move.word)
            if chanter.seat == "a1":
                tally["a1_chants"] += move.action == "chant"
                tally["a1_shatterable"] += can_shatter(duel, chanter.seat)
        tally["duels"] += 1
        tally["a_points"] += 1 if duel.winner is None else 2 * (duel.winner == "a")
        tally["first_points"] += 1 if duel.winner is None else 2 * (duel.winner == first)
        tally["long"] += duel.round >= 20
    return tally


def can_shatter(duel: Duel, chanter: str) -> bool:
    """Whether an everyday word in the actor's bank would shatter the chant that hangs over `chanter`."""
    chant = duel.wizards[chanter].chant
    if chant is None or duel.over:
        return False
    return any(len(chant.strikes_by(word)) >= chant.needed for word in duel.words("everyday"))


def percent(part: float, whole: float) -> float:
    return 100 * part / whole


def win_rate(tally: Tally, points: str = "a_points") -> float:
    return percent(tally[points], 2 * tally["duels"])


@dataclass
class Bench:
    executor: Executor
    mods: tuple[str, ...]
    matches: int
    rng: Random

    @property
    def roster(self) -> list[str]:
        return list(content_with(self.mods).wizards)

    def play(self, pairings: Sequence[Sides]) -> Tally:
        """At least `matches` duels, spread over `pairings`."""
        sides = list(islice(cycle(pairings), -(-self.matches // 2)))
        seeds = [self.rng.getrandbits(48) for _ in sides]
        return sum(self.executor.map(partial(play_pair, self.mods), sides, seeds, chunksize=50), Tally())

    def play_random_teams(self, ai: str, size: int) -> Tally:
        def team() -> str:
            return ",".join(f"{wizard}@{ai}" for wizard in self.rng.sample(self.roster, size))

        return self.play([(team(), team()) for _ in range(self.matches)])

    def play_mirrors(self, ai: str, rival: str) -> Tally:
        return self.play([(f"{wizard}@{ai}", f"{wizard}@{rival}") for wizard in self.roster])


def roster(bench: Bench) -> Iterator[Figure]:
    rates = {}
    for a, b in combinations(bench.roster, 2):
        rates[a, b] = win_rate(bench.play([(f"{a}@adept", f"{b}@adept")]))
        rates[b, a] = 100 - rates[a, b]
    for wizard in bench.roster:
        own = [rate for (a, _), rate in rates.items() if a == wizard]
        yield Figure(f"{wizard} against the field", sum(own) / len(own), 45, 55)
    a, b = max(rates, key=rates.__getitem__)
    yield Figure(f"most uneven pairing: {a} against {b}", rates[a, b], most=70)


def pace(bench: Bench) -> Iterator[Figure]:
    for ai, fewest_turns, most_turns in (("adept", 10, 18), ("novice", None, 26)):
        tally = bench.play_random_teams(ai, 1)
        yield Figure(f"{ai} 1 v 1: first mover wins", win_rate(tally, "first_points"), 45, 55)
        yield Figure(f"{ai} 1 v 1: mean turns", tally["turns"] / tally["duels"], fewest_turns, most_turns, "")
        yield Figure(f"{ai} 1 v 1: reach round 20", percent(tally["long"], tally["duels"]), most=5)
        tally = bench.play_random_teams(ai, 3)
        yield Figure(f"{ai} 3 v 3: first mover wins", win_rate(tally, "first_points"), 45, 55)
        yield Figure(f"{ai} 3 v 3: reach round 20", percent(tally["long"], tally["duels"]), most=5)


def ladder(bench: Bench) -> Iterator[Figure]:
    for weaker, stronger in pairwise(LADDER):
        yield Figure(f"{stronger} beats {weaker}", win_rate(bench.play_mirrors(stronger, weaker)), 60)
    yield Figure("adept beats longest", win_rate(bench.play_mirrors("adept", "longest")), 65)


def chants(bench: Bench) -> Iterator[Figure]:
    least_shatterable = {"novice": 40, "apprentice": 40, "adept": 20}
    for ai in LADDER:
        tally = bench.play_random_teams(ai, 1)
        least, most = (25, 50) if ai == "adept" else (None, None)
        yield Figure(f"{ai}: turns that are chants", percent(tally["chant"], tally["turns"]), least, most)
        shatterable = percent(tally["a1_shatterable"], tally["a1_chants"])
        yield Figure(f"{ai}: chants an everyday word shatters", shatterable, least_shatterable.get(ai))
        yield Figure(f"{ai}: mean word length", tally["letters"] / (tally["cast"] + tally["chant"]), unit="")


SECTIONS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    section.__name__: section for section in (roster, pace, ladder, chants)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000, help="duels for each figure and each pairing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; by default, one a core")
    parser.add_argument("--only", action="append", choices=SECTIONS, help="a section to run; repeatable")
    parser.add_argument("--mod", action="append", default=[], help="a mod to lay over the content")
    options = parser.parse_args()
    mods = tuple(options.mod)
    with ProcessPoolExecutor(options.jobs) as executor:
        return report(
            figure
            for name in options.only or SECTIONS
            for figure in SECTIONS[name](
                Bench(executor, mods, options.matches, Random(f"{options.seed} {name}"))
            )
        )


if __name__ == "__main__":
    sys.exit(main())
