"""Measures the Tower against its targets: `python benchmarks/tower.py`. docs/figures.md has the figures.

Each difficulty has a stand-in with careful picks. Before its figures, each simulation prints a table by act.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from figures import Figure, report

from wizard_duel import load_content
from wizard_duel.campaign.simulation.duel_player import Ignored
from wizard_duel.campaign.simulation.runs import SimulationPlan, simulate
from wizard_duel.campaign.simulation.tally import RunTally
from wizard_duel.errors import WizardDuelError

STAND_INS = {"easy": "novice", "normal": "adept", "hard": "master", "expert": "archmage", "legend": "oracle"}
_HARDER = dict(pairwise(STAND_INS))
# A relic's picks say little until it has been offered this often.
_LEAST_OFFERS = 30


class Trial(NamedTuple):
    ai: str
    difficulty: str
    ascension: int = 0
    ignores: Ignored = ""

    def __str__(self) -> str:
        ascension = f", ascension {self.ascension}" if self.ascension else ""
        return f"{self.ai} on {self.difficulty}{ascension}" + (f", no {self.ignores}" if self.ignores else "")


class Tower:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args, self._content = args, load_content(args.mod, args.language)
        self._levels = args.difficulty or list(STAND_INS)
        self._tallies: dict[Trial, RunTally] = {}

    def own(self) -> Iterator[Figure]:
        """Each stand-in on its own difficulty."""
        rare = self._content.campaign.shop.relic_prices["rare"]
        for level in self._levels:
            tally = self._on_its_own(level)
            yield Figure(
                f"{level}: wins", 100 * tally.win_rate, *((70, None) if level == "easy" else (45, 75))
            )
            by_act = zip(
                tally.median_turns_by_act, tally.first_turn_wins_by_act, tally.row_changes_by_act, strict=True
            )
            for act, (turns, first_turn_wins, row_changes) in enumerate(by_act, start=1):
                yield Figure(f"{level}, act {act}: median turns in a fight", turns, 3, 6, "turns", 0)
                if act > 1:
                    yield Figure(f"{level}, act {act}: won on the first turn", 100 * first_turn_wins, most=10)
                    yield Figure(f"{level}, act {act}: changes to the row", row_changes or 0, 2, unit="")
            if (gold := tally.median_gold_left) is not None:
                yield Figure(f"{level}: gold left after a win", gold, None, rare - 1, "gold", 0)
            hits = tally.median_hit_by_act
            yield Figure(
                f"{level}: median hit, last act ÷ act 1", hits[-1] / max(hits[0], 1), 8, unit="times"
            )

    def harder(self) -> Iterator[Figure]:
        for level in filter(_HARDER.__contains__, self._levels):
            yield self._cost_of(level, Trial(STAND_INS[level], _HARDER[level]), 15)

    def options(self) -> Iterator[Figure]:
        """What chanting, and aiming to shatter, are each worth."""
        for level in filter(self._levels.__contains__, ("normal", "legend")):
            for ignores in ("chant", "shatter"):
                yield self._cost_of(level, Trial(STAND_INS[level], level, ignores=ignores), 10)

    def ascensions(self) -> Iterator[Figure]:
        """High ones should end runs in every act, and not mostly in the first."""
        for ascension in self._args.ascensions:
            tally = self._tally(Trial("master", "normal", ascension))
            yield Figure(f"Ascension {ascension}: master wins", 100 * tally.win_rate)
            for act in range(1, len(tally.turns_by_act) + 1):
                share = 100 * tally.lost_in_act[act] / max(tally.runs - tally.wins, 1)
                yield Figure(
                    f"... share of lost runs that end in act {act}", share, 10, 50 if act == 1 else None
                )

    def heroes(self) -> Iterator[Figure]:
        """Over the stand-ins' own difficulties together, since each gives a hero only a few runs."""
        pooled = self._pooled()
        for hero, each in sorted(pooled.heroes.items()):
            lead = 100 * (each["won"] / each["runs"] - pooled.win_rate)
            yield Figure(f"{hero} against the mean ({each['runs']} runs)", lead, -15, 15, "points")

    def relics(self) -> Iterator[Figure]:
        relics = self._pooled().relics
        shares = {key: each["taken"] / each["offered"] for key, each in relics.items()}
        print(f"\n{'Relic':<20}Offered  Taken  Wins when taken")
        for key in sorted(shares, key=shares.__getitem__, reverse=True):
            each = relics[key]
            wins = f"{each['won'] / each['taken']:.0%}" if each["taken"] else "-"
            print(f"{key:<20}{each['offered']:7}{shares[key]:7.0%}{wins:>6}")
        judged = [share for key, share in shares.items() if relics[key]["offered"] >= _LEAST_OFFERS]
        yield Figure(f"Relics offered in at least {_LEAST_OFFERS} runs", len(judged), unit="relics", digits=0)
        yield Figure(
            "... taken in under 3% of them", sum(each < 0.03 for each in judged), None, 0, "relics", 0
        )
        yield Figure("... taken in over 70%", sum(each > 0.7 for each in judged), None, 0, "relics", 0)

    def _cost_of(self, level: str, trial: Trial, least: int) -> Figure:
        fewer = self._on_its_own(level).win_rate - self._tally(trial).win_rate
        return Figure(f"{trial}: fewer wins", 100 * fewer, least, unit="points")

    def _on_its_own(self, level: str) -> RunTally:
        return self._tally(Trial(STAND_INS[level], level))

    def _pooled(self) -> RunTally:
        pooled = RunTally()
        for level in self._levels:
            pooled.add(self._on_its_own(level))
        return pooled

    def _tally(self, trial: Trial) -> RunTally:
        if trial not in self._tallies:
            args, content, tally, start = self._args, self._content, RunTally(), time.perf_counter()
            plan = SimulationPlan(
                content, content.ai[trial.ai], args.seed, trial.difficulty, trial.ascension,
                picks="careful", studied_runs=0, ignores=trial.ignores,
            )  # fmt: skip
            for batch in simulate(plan, args.runs, args.jobs):
                tally.add(batch)
            print(f"\n{trial}: won {tally.wins} of {tally.runs}, in {time.perf_counter() - start:.0f} s")
            print(*_table_by_act(tally), sep="\n", flush=True)
            if args.keep:
                args.keep.mkdir(parents=True, exist_ok=True)
                (args.keep / f"{trial}.json").write_text(json.dumps(tally.figures()), "utf-8")
            self._tallies[trial] = tally
        return self._tallies[trial]


def _table_by_act(tally: RunTally) -> Iterator[str]:
    """For each kind of duel: the means of its turns and of the health lost, and the runs that it ended."""
    for act in sorted(tally.turns_by_act):
        hits = sorted(tally.hits_by_act[act].elements()) or [0]
        low, median, high = (hits[len(hits) * quarter // 4] for quarter in (1, 2, 3))
        yield (
            f"  Act {act}: median hit {median} (quartiles {low} to {high}), "
            f"median turns {tally.median_turns_by_act[act - 1]}, "
            f"first-turn wins {tally.first_turn_wins_by_act[act - 1]:.0%}, runs lost {tally.lost_in_act[act]}"
        )
        for key, each in sorted(tally.stops.items()):
            if key.split()[0] == str(act):
                turns, health = each["turns"] / each["met"], each["health"] / each["met"]
                lost = f"{each['ended']:4} lost of {each['met']}"
                yield f"    {key.split()[1]:<7}{turns:5.1f} turns {health:5.0f} health {lost}"
        if foes := tally.lost_to[str(act)].most_common(5):
            yield "    lost to: " + ", ".join(f"{foe} {runs}" for foe, runs in foes)


PARTS: dict[str, Callable[[Tower], Iterator[Figure]]] = {
    part.__name__: part
    for part in (Tower.own, Tower.harder, Tower.options, Tower.ascensions, Tower.heroes, Tower.relics)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="a part to measure; repeatable")
    parser.add_argument(
        "--difficulty", action="append", choices=STAND_INS, help="measure only this; repeatable"
    )
    parser.add_argument("--runs", type=int, default=60, help="for each simulation (default: 60)")
    parser.add_argument(
        "--mod", action="append", default=[], metavar="FILE", help="a mod to apply; repeatable"
    )
    parser.add_argument(
        "--ascensions", type=int, nargs="+", default=[10], help="those to measure (default: 10)"
    )
    parser.add_argument("--language", help="the language of the words (default: en)")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, help="how many processes play (default: every core)")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write each simulation's JSON there")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs needs at least 1 run")
    try:
        tower = Tower(args)
        return report(figure for name in args.only or PARTS for figure in PARTS[name](tower))
    except WizardDuelError as error:
        parser.error(str(error))


if __name__ == "__main__":
    sys.exit(main())
