"""Totals over simulated runs."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields
from statistics import median_low

from wizard_duel.campaign.duel_stats import party_turns, party_words
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.scene import Scene
from wizard_duel.engine.duel import Duel

HUGE_HIT = 50
"""A huge hit is this many times the median of the first act."""
_LEAST_RELICS_OF_A_BUILD = 2

Sums = defaultdict[str, Counter[str]]
Hits = defaultdict[int, Counter[int]]


def _sums() -> Sums:
    return defaultdict(Counter)


def _hits() -> Hits:
    return defaultdict(Counter)


@dataclass
class RunTally:
    runs: int = 0
    wins: int = 0
    winning_turns: int = 0
    lost_on_floor: Counter[int] = field(default_factory=Counter)
    lost_in_act: Counter[int] = field(default_factory=Counter)
    hits_by_floor: Hits = field(default_factory=_hits)
    """How often each size of hit was played."""
    hits_by_act: Hits = field(default_factory=_hits)
    turns_by_act: Hits = field(default_factory=_hits)
    """How many duels took each number of the party's turns."""
    acts: Sums = field(default_factory=_sums)
    """By number: `first_turn_wins`, the runs that `finished` it, and their `row_changes`."""
    lost_to: Sums = field(default_factory=_sums)
    """By the act's number: the runs that each foe or team ended."""
    gold_left: Counter[int] = field(default_factory=Counter)
    """At the end of each won run."""
    best_winning_hits: Counter[int] = field(default_factory=Counter)
    """The best hit of each won run."""
    monster_chants: Counter[str] = field(default_factory=Counter)
    """`faced`, `open` and `open_to_best_hit`."""
    foes: Sums = field(default_factory=_sums)
    """By id: `met`, runs `ended`, and the `health` and `turns` that its duels cost, shared among its team."""
    stops: Sums = field(default_factory=_sums)
    """The same by act and kind of stop, such as `2 elite`."""
    relics: Sums = field(default_factory=_sums)
    """By id: the runs in which it was `offered`, was `taken`, and was taken and `won`."""
    heroes: Sums = field(default_factory=_sums)
    """By id: `runs` and `won`."""
    builds: Sums = field(default_factory=_sums)
    """The same, by the build that most of a run's last relics serve."""

    def add(self, other: "RunTally") -> None:
        for each in fields(self):
            own, more = getattr(self, each.name), getattr(other, each.name)
            if isinstance(own, defaultdict):
                for key, counts in more.items():
                    own[key].update(counts)
            elif isinstance(own, Counter):
                own.update(more)
            else:
                setattr(self, each.name, own + more)

    @property
    def win_rate(self) -> float:
        return self.wins / self.runs

    @property
    def mean_turns_to_win(self) -> float | None:
        """The party's own turns, in the runs that it won."""
        return round(self.winning_turns / self.wins, 1) if self.wins else None

    @property
    def median_hit_by_act(self) -> list[int]:
        """For the acts in which any word was played."""
        return [median_low(hits.elements()) for _, hits in sorted(self.hits_by_act.items()) if hits]

    @property
    def median_turns_by_act(self) -> list[int]:
        """Like the next two, for the acts in which any duel was fought."""
        return [median_low(turns.elements()) for _, turns in sorted(self.turns_by_act.items())]

    @property
    def first_turn_wins_by_act(self) -> list[float]:
        duels = sorted(self.turns_by_act.items())
        return [round(self.acts[str(act)]["first_turn_wins"] / turns.total(), 3) for act, turns in duels]

    @property
    def row_changes_by_act(self) -> list[float | None]:
        """The mean of relics gained, replaced or upgraded, in the runs that finished the act, if any did."""
        acts = (self.acts[str(act)] for act in sorted(self.turns_by_act))
        return [
            round(each["row_changes"] / each["finished"], 2) if each["finished"] else None for each in acts
        ]

    @property
    def median_gold_left(self) -> int | None:
        return median_low(self.gold_left.elements()) if self.wins else None

    @property
    def best_hit(self) -> int:
        return max((hit for hits in self.hits_by_act.values() for hit in hits), default=0)

    @property
    def wins_with_a_huge_hit(self) -> int:
        least = HUGE_HIT * sum(self.median_hit_by_act[:1])
        return sum(runs for hit, runs in self.best_winning_hits.items() if hit >= least)

    def figures(self) -> dict[str, object]:
        return {
            "runs": self.runs,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "mean_turns_to_win": self.mean_turns_to_win,
            "lost_on_floor": dict(sorted(self.lost_on_floor.items())),
            "lost_in_act": dict(sorted(self.lost_in_act.items())),
            "median_hit_by_act": self.median_hit_by_act,
            "median_turns_by_act": self.median_turns_by_act,
            "first_turn_wins_by_act": self.first_turn_wins_by_act,
            "row_changes_by_act": self.row_changes_by_act,
            "median_gold_left": self.median_gold_left,
            "best_hit": self.best_hit,
            "wins_with_a_huge_hit": self.wins_with_a_huge_hit,
            "monster_chants": {
                key: self.monster_chants[key] for key in ("faced", "open", "open_to_best_hit")
            },
            "relics": {
                key: {"offered": each["offered"], "taken": each["taken"], "win_rate": _share(each, "taken")}
                for key, each in sorted(self.relics.items())
            },
            "heroes": _records(self.heroes),
            "builds": _records(self.builds),
            "foes": {
                key: {name: each[name] for name in ("met", "ended", "health", "turns")}
                for key, each in sorted(self.foes.items())
            },
        }


class RunTallier:
    """Tallies one run as it is played."""

    def __init__(self, run: Run) -> None:
        self.tally = RunTally(runs=1)
        self._run = run
        self._offered: set[str] = set()
        self._taken: set[str] = set()
        self._row_changes = Counter[int]()

    def see_scene(self, scene: Scene) -> None:
        """Before each choice. A relic that the party can't afford is not counted as offered."""
        offers = (offer for offer in scene.offers if offer.price <= self._run.party.pack.gold)
        self._offered.update(good.id for offer in offers for good in offer.goods if good.kind == "relic")
        self._taken.update(self._run.party.relic_ids)

    def see_row(self, act: int, before: Party) -> None:
        """After each choice, with the act in which it was made, counted from 0."""
        held = {relic.id: relic.spec for relic in before.pack.relics}
        self._row_changes[act] += sum(held.get(each.id) != each.spec for each in self._run.party.pack.relics)

    def see_duel(self, duel: Duel, party: Party) -> None:
        """When it is over, and before the run leaves its stop. `party` is as it was at the start."""
        run, tally, stop = self._run, self.tally, self._run.stop
        hits = [spell.hit for spell in party_words(duel)]
        tally.hits_by_floor[stop.floor].update(hits)
        tally.hits_by_act[run.climb.act + 1].update(hits)
        health = sum(each.health for each in party.members) - sum(
            each.health for each in party.as_in(duel).members
        )
        # The foes of an event's fight are not the stop's.
        foes = stop.foes or [each.id for each in duel.setup.b if not each.waiting]
        ended, turns, team = int(duel.winner != "a"), party_turns(duel), len(foes)
        tally.stops[f"{run.climb.act + 1} {stop.kind}"].update(met=1, ended=ended, health=health, turns=turns)
        act = run.climb.act + 1
        tally.turns_by_act[act][turns] += 1
        tally.acts[str(act)]["first_turn_wins"] += turns <= 1 and not ended
        if ended:
            tally.lost_to[str(act)][" + ".join(sorted(foes))] += 1
        for key in foes:
            tally.foes[key].update(met=1, ended=ended, health=round(health / team), turns=round(turns / team))

    def see_end(self) -> RunTally:
        run, tally, won = self._run, self.tally, int(self._run.won)
        if won:
            tally.wins, tally.winning_turns = 1, run.journal.turns
            tally.best_winning_hits[run.journal.best_hit] += 1
            tally.gold_left[run.gold] += 1
        else:
            tally.lost_on_floor[run.floor] += 1
            tally.lost_in_act[run.climb.act + 1] += 1
        for act in range(run.climb.act + won):
            tally.acts[str(act + 1)].update(finished=1, row_changes=self._row_changes[act])
        self._taken.update(run.party.relic_ids)
        for key in self._offered | self._taken:
            taken = int(key in self._taken)
            tally.relics[key].update(offered=1, taken=taken, won=taken * won)
        tally.heroes[run.party.hero.id].update(runs=1, won=won)
        tally.builds[build_of(run)].update(runs=1, won=won)
        return tally


def build_of(run: Run) -> str:
    """The build that most relics serve, or `mixed` if no two share one. A tie goes to the older relic."""
    builds = Counter(build for relic in run.party.pack.relics for build in relic.spec.builds)
    return next(
        (name for name, relics in builds.most_common(1) if relics >= _LEAST_RELICS_OF_A_BUILD), "mixed"
    )


def _share(counts: Counter[str], of: str) -> float | None:
    return round(counts["won"] / counts[of], 3) if counts[of] else None


def _records(sums: Sums) -> dict[str, object]:
    return {
        key: {"runs": each["runs"], "wins": each["won"], "win_rate": _share(each, "runs")}
        for key, each in sorted(sums.items())
    }
