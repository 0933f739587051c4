"""Measures the Tower against its targets: `python benchmarks/tower.py`. docs/campaign.md has the figures."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from figures import Figure, report

from wizard_duel import load_content
from wizard_duel.campaign.simulation.runs import SimulationPlan, simulate
from wizard_duel.campaign.simulation.tally import RunTally

# A relic's picks say little until it has been offered this often.
_LEAST_OFFERS = 40


class Tower:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args, self._content = args, load_content()
        self.tally = cache(self._tally)

    def _tally(
        self,
        ai: str,
        picks: str = "careful",
        difficulty: str = "normal",
        ascension: int = 0,
        hero: str | None = None,
    ) -> RunTally:
        args, content, tally = self._args, self._content, RunTally()
        plan = SimulationPlan(content, content.ai[ai], args.seed, difficulty, ascension, hero, picks)
        for batch in simulate(plan, args.runs, args.jobs):
            tally.add(batch)
        if args.keep:
            (args.keep / f"{ai}-{picks}-{difficulty}-{ascension}-{hero or 'all'}.json").write_text(
                json.dumps(tally.figures())
            )
        return tally

    def normal(self) -> Iterator[Figure]:
        tally = self.tally("adept")
        yield Figure("Careful adept wins", 100 * tally.win_rate, 50, 75)
        yield Figure("Turns in a won run", tally.mean_turns_to_win or 0, 120, 180, "turns", 0)
        for act, hit in enumerate(tally.median_hit_by_act, start=1):
            fights = tally.stops[f"{act} fight"]
            yield Figure(
                f"Act {act}: turns in an ordinary fight", fights["turns"] / fights["met"], 3, 6, "turns"
            )
            yield Figure(f"Act {act}: runs lost", tally.lost_in_act[act], 1, None, "runs", 0)
            yield Figure(f"Act {act}: median hit", hit, None, None, "damage", 0)
        first, *_, last = tally.median_hit_by_act
        yield Figure("Act 3's median hit against act 1's", last / first, 5, None, "times")
        yield Figure("Won runs with a hit of 50 medians", 100 * tally.wins_with_a_huge_hit / tally.wins, 5)
        yield from self._builds(tally)
        chants = tally.monster_chants
        yield Figure("Monsters' chants open", 100 * chants["open"] / chants["faced"], 50, 80)
        yield Figure(
            "... and open to the best hit", 100 * chants["open_to_best_hit"] / chants["faced"], None, 33
        )

    def _builds(self, tally: RunTally) -> Iterator[Figure]:
        wins = {key: each["won"] for key, each in tally.builds.items() if key != "mixed"}
        most = max(wins, key=wins.__getitem__)
        yield Figure("Builds that won", sum(map(bool, wins.values())), 8, None, "builds", 0)
        yield Figure(f"Wins of the commonest build, {most}", 100 * wins[most] / tally.wins, None, 25)

    def heroes(self) -> Iterator[Figure]:
        """A share of one figure's runs would leave a hero's to luck. Relics are judged on all of these."""
        tallies = {hero: self.tally("adept", hero=hero) for hero in sorted(self._content.wizards)}
        mean, pooled = fmean(each.win_rate for each in tallies.values()), RunTally()
        for hero, tally in tallies.items():
            yield Figure(f"{hero} against the heroes' mean", 100 * (tally.win_rate - mean), -15, 15, "points")
            pooled.add(tally)
        picks = [
            each["taken"] / each["offered"]
            for each in pooled.relics.values()
            if each["offered"] >= _LEAST_OFFERS
        ]
        yield Figure("Relics never taken", picks.count(0), None, 0, "relics", 0)
        yield Figure("Relics always taken", picks.count(1), None, 0, "relics", 0)

    def random(self) -> Iterator[Figure]:
        careful, random = self.tally("adept").win_rate, self.tally("adept", "random").win_rate
        yield Figure("Random adept wins", 100 * random)
        yield Figure("Careful picks lead by", 100 * (careful - random), 20, None, "points")

    def easy(self) -> Iterator[Figure]:
        yield Figure(
            "Careful novice wins on easy", 100 * self.tally("novice", difficulty="easy").win_rate, 40
        )

    def tenth(self) -> Iterator[Figure]:
        yield Figure(
            "Careful archmage wins on the tenth", 100 * self.tally("archmage", ascension=10).win_rate, 10, 40
        )

    def ladder(self) -> Iterator[Figure]:
        """The same Towers on every rung. Floors climbed show a step where wins are too few to."""
        levels = [0, *self._args.ascensions]
        tallies = [self.tally("adept", ascension=level) if level else self.tally("adept") for level in levels]
        for level, (below, tally) in zip(levels[1:], pairwise(tallies), strict=True):
            yield Figure(
                f"Ascension {level}: careful adept wins",
                100 * tally.win_rate,
                None,
                round(100 * below.win_rate, 1),
            )
            yield Figure("... and climbs", _floors(tally), None, round(_floors(below), 1), "floors")


def _floors(tally: RunTally) -> float:
    climbed = sum((floor - 1) * runs for floor, runs in tally.lost_on_floor.items())
    return (climbed + tally.wins * max(tally.hits_by_floor)) / tally.runs


PARTS: dict[str, Callable[[Tower], Iterator[Figure]]] = {
    part.__name__: part
    for part in (Tower.normal, Tower.heroes, Tower.random, Tower.easy, Tower.tenth, Tower.ladder)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="a part to measure; repeatable")
    parser.add_argument("--runs", type=int, default=500, help="for each figure (default: 500)")
    parser.add_argument("--ascensions", type=int, nargs="+", default=range(1, 11), help="the ladder's rungs")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, help="how many processes play (default: every core)")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write each simulation's JSON there")
    args = parser.parse_args()
    tower = Tower(args)
    return report(figure for name in args.only or PARTS for figure in PARTS[name](tower))


if __name__ == "__main__":
    sys.exit(main())
