"""Measures the roster and the AI presets against their balance targets. Exits with 1 if any is missed.

python benchmarks/balance.py [--matches N] [--seed N] [--jobs N] [--only SECTION] [--mod FILE]
    [--language CODE]
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product
from random import Random

from duels import TEN_LINE_BOT, Bench, Sides, Tally
from figures import Figure, report

LADDER = ("novice", "apprentice", "adept", "master", "archmage")
EVEN_ENOUGH = {"adept": (45, 55), "novice": (30, 70), "master": (40, 60)}


def percent(part: float, whole: float) -> float:
    return 100 * part / whole


def win_rate(tally: Tally, points: str = "a_points") -> float:
    return percent(tally[points], 2 * tally["duels"])


@cache
def league(bench: Bench, ai: str) -> dict[Sides, Tally]:
    """Everyone against everyone, with `matches` duels for each wizard in all."""
    each = -(-bench.matches // (len(bench.roster) - 1))
    return {(a, b): bench.play([(f"{a}@{ai}", f"{b}@{ai}")], each) for a, b in combinations(bench.roster, 2)}


def one_against_one(bench: Bench, ai: str) -> Tally:
    return sum(league(bench, ai).values(), Tally()) if ai in EVEN_ENOUGH else bench.play_random_teams(ai, 1)


def roster(bench: Bench) -> Iterator[Figure]:
    for ai, (least, most) in EVEN_ENOUGH.items():
        rates = {sides: win_rate(tally) for sides, tally in league(bench, ai).items()}
        rates |= {(b, a): 100 - rate for (a, b), rate in rates.items()}
        for wizard in bench.roster:
            own = [rate for (a, _), rate in rates.items() if a == wizard]
            yield Figure(f"{wizard}@{ai} against the field", sum(own) / len(own), least, most)
        if ai == "adept":
            # The highest of many small samples is too high by luck, so it is played again in full.
            a, b = max(rates, key=rates.__getitem__)
            again = bench.play([(f"{a}@{ai}", f"{b}@{ai}")], purpose="again")
            yield Figure(f"most uneven pairing: {a} against {b}", win_rate(again), most=70)


def pace(bench: Bench) -> Iterator[Figure]:
    for ai, fewest_turns, most_turns in (("adept", 10, 18), ("novice", None, 26)):
        tally = one_against_one(bench, ai)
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


def even(bench: Bench) -> Iterator[Figure]:
    """Every wizard against every wizard, in a shuffled order so that a short run is a fair sample."""
    bench, wizards = replace(bench, even=True), list(product(bench.roster, repeat=2))
    Random(bench.seed).shuffle(wizards)
    for weaker, stronger in combinations(LADDER, 2):
        tally = bench.play([(f"{a}@{stronger}", f"{b}@{weaker}") for a, b in wizards])
        yield Figure(f"evened: {weaker} beats {stronger}", 100 - win_rate(tally), 35, 65)
        yield Figure("  mean turns", tally["turns"] / tally["duels"], most=24, unit="")
        yield Figure("  the stronger's chants shattered", percent(tally["a1_shattered"], tally["a1_chants"]))


def even_teams(bench: Bench) -> Iterator[Figure]:
    """Random wizards of random levels. Side A is the smaller, or else the one whose levels are lower."""
    bench, rng = replace(bench, even=True), Random(bench.seed)

    def sides(sizes: tuple[int, int]) -> Sides:
        levels = [rng.choices(range(len(LADDER)), k=size) for size in sizes]
        levels.sort(key=lambda side: (len(side), sum(side)))
        a, b = (",".join(f"{rng.choice(bench.roster)}@{LADDER[level]}" for level in side) for side in levels)
        return a, b

    for sizes in ((2, 2), (3, 3), (1, 2), (1, 3), (2, 3)):
        tally = bench.play([sides(sizes) for _ in range(bench.matches)])
        yield Figure(
            "evened {} v {}: the weaker or smaller side wins".format(*sizes), win_rate(tally), 35, 65
        )


def chants(bench: Bench) -> Iterator[Figure]:
    least_shatterable = {"novice": 40, "apprentice": 40, "adept": 20}
    for ai in LADDER:
        tally = one_against_one(bench, ai)
        least, most = (25, 50) if ai == "adept" else (None, None)
        yield Figure(f"{ai}: turns that are chants", percent(tally["chant"], tally["turns"]), least, most)
        shatterable = percent(tally["a1_open"], tally["a1_chants"])
        yield Figure(f"{ai}: chants an everyday word shatters", shatterable, least_shatterable.get(ai))
        yield Figure("  with the enemy's sparks", percent(tally["a1_open_to_sparks"], tally["a1_chants"]))
        yield Figure(f"{ai}: mean word length", tally["letters"] / (tally["cast"] + tally["chant"]), unit="")


def sparks(bench: Bench) -> Iterator[Figure]:
    tally = bench.play_mirrors("careful", "careful")
    yield Figure("careful: chants that are shattered", percent(tally["shatters"], tally["chant"]))
    yield Figure("careful: turns that are chants", percent(tally["chant"], tally["turns"]), 20, 45)
    yield Figure("never chanting wins", win_rate(bench.play_mirrors("never-chants", "careful")), 25, 45)
    yield Figure("always chanting wins", win_rate(bench.play_mirrors("always-chants", "careful")), most=40)


def oracle(bench: Bench) -> Iterator[Figure]:
    """Half as many duels a figure, since each takes ten times as long."""
    matches = -(-bench.matches // 2)
    for name, rival, least in (("archmage", "archmage", 65), ("the ten-line bot", TEN_LINE_BOT, 60)):
        yield Figure(f"oracle beats {name}", win_rate(bench.play_mirrors("oracle", rival, matches)), least)
        yield Figure("  with no look-ahead", win_rate(bench.play_mirrors("shortsighted", rival, matches)))


SECTIONS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    section.__name__: section for section in (roster, pace, ladder, even, even_teams, chants, sparks, oracle)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000, help="duels for each figure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; by default, one a core")
    parser.add_argument("--only", action="append", choices=SECTIONS, help="a section to run; repeatable")
    parser.add_argument("--mod", action="append", default=[], help="a mod to apply to the content")
    parser.add_argument("--language", default="en", help="the language of the words")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as executor:
        bench = Bench(executor, tuple(options.mod), options.matches, options.seed, options.language)
        return report(figure for name in options.only or SECTIONS for figure in SECTIONS[name](bench))


if __name__ == "__main__":
    sys.exit(main())
