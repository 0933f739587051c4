"""Draws an act's map: roads that fork and meet but never cross, and what stands at each stop."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

from wizard_duel.campaign.act_map.enemy_picker import EnemyPicker
from wizard_duel.campaign.act_map.stops import LANES, Stop, StopKind, StopPrize
from wizard_duel.campaign.tower import Tower

Cell = tuple[int, int]
"""A row and a lane."""

_WALKS = 6
_TRIES = 30
_SIZES = {"fight": 1, "pair": 2, "trio": 3}
_KINDS: dict[str, StopKind] = {
    "rival": "rival",
    "elite": "elite",
    "event": "event",
    "shop": "shop",
    "rest": "rest",
}
# The share of an act that is climbed before each kind may come, so that a run meets one thing at a time.
_NOT_BEFORE = {"pair": 0.2, "shop": 0.3, "elite": 0.3, "rest": 0.4, "trio": 0.5}
_ROWS_FOR_A_CAMP = 5


def draw_map(tower: Tower, act: int) -> tuple[Stop, ...]:
    """It depends on the seed and the content alone. Of several tries it keeps the most varied."""
    luck, cast, best = tower.luck("map", act), EnemyPicker(tower, act), list[Stop]()
    wanted = sum(weight > 0 for weight in tower.campaign.stops.values())
    for _ in range(_TRIES):
        stops = _Planner(tower, act, cast, luck).plan()
        best = max(stops, best, key=_variety)
        if _variety(best) >= wanted - (act == 0):
            break
    return (*best, *_bosses(tower, act, len(best), luck))


def _variety(stops: list[Stop]) -> int:
    """The camp below the boss doesn't count, so that gold can be spent on the way up too."""
    return len({(stop.kind, stop.size) for stop in stops if stop.floor < stops[-1].floor})


def _bosses(tower: Tower, act: int, first_id: int, luck: Random) -> list[Stop]:
    spec, last_act = tower.acts[act], act == len(tower.acts) - 1
    pools = [spec.bosses, *([tower.campaign.final_bosses] * (last_act and bool(tower.campaign.final_bosses)))]
    stops = []
    for number, pool in enumerate(pools):
        floor = tower.first_floors[act] + spec.floors - 1 + number
        onward = (first_id + number + 1,) if number + 1 < len(pools) else ()
        prize: StopPrize = "" if floor == tower.floors else "relic"
        foes = (luck.choice(sorted(pool)),)
        stops.append(Stop(first_id + number, floor, (LANES - 1) / 2, "boss", onward, prize=prize, foes=foes))
    return stops


def _roads(rows: int, luck: Random) -> dict[Cell, set[Cell]]:
    """Several walks from the bottom to the top, laid over each other."""
    roads: dict[Cell, set[Cell]] = {}
    starts = luck.sample(range(LANES), LANES - 1)
    for walk in range(_WALKS):
        lanes = [starts[walk % len(starts)]]
        for row in range(rows - 1):
            lane = lanes[-1]
            steps = [to for to in (lane - 1, lane, lane + 1) if 0 <= to < LANES]
            steps = [to for to in steps if to == lane or (row + 1, lane) not in roads.get((row, to), ())]
            untrodden = [to for to in steps if (row + 1, to) not in roads.get((row, lane), ())]
            lanes.append(luck.choice(untrodden or steps))
        for cell, onward in pairwise(enumerate(lanes)):
            roads.setdefault(cell, set()).add(onward)
            roads.setdefault(onward, set())
    return dict(sorted(roads.items()))


class _Planner:
    def __init__(self, tower: Tower, act: int, cast: EnemyPicker, luck: Random) -> None:
        self._tower, self._act, self._cast, self._luck = tower, act, cast, luck
        self._rows = tower.acts[act].floors - 1
        self._stops: list[Stop] = []
        self._used: list[Counter[str]] = []
        """For each stop, the most natives and elites that any road up to it has met."""

    def plan(self) -> list[Stop]:
        roads = _roads(self._rows, self._luck)
        ids = {cell: number for number, cell in enumerate(roads)}
        for (row, lane), onward in roads.items():
            leads_to = tuple(sorted(ids[cell] for cell in onward)) or (len(ids),)
            floor = self._tower.first_floors[self._act] + row
            self._add(Stop(len(self._stops), floor, lane, "rival", leads_to), row)
        return self._stops

    def _add(self, stop: Stop, row: int) -> None:
        below = [each for each in self._stops if stop.id in each.leads_to]
        used = Counter[str]()
        for each in below:
            used |= self._used[each.id]
        name = self._draw_kind(stop, row, below, used)
        stop = replace(stop, kind=_KINDS.get(name, "fight"), size=_SIZES.get(name, 0))
        self._stops.append(replace(stop, prize=self._draw_prize(stop)))
        self._used.append(used + self._needs(name))

    def _draw_kind(self, stop: Stop, row: int, below: list[Stop], used: Counter[str]) -> str:
        campaign = self._tower.campaign
        left = Counter(natives=len(self._cast.natives), elites=len(self._cast.elites)) - used
        odds: dict[str, float] = {
            name: weight
            for name, weight in campaign.stops.items()
            if weight
            and self._needs(name) <= left
            and row / self._rows >= _NOT_BEFORE.get(name, 0)
            and (name != "event" or campaign.events)
        }
        camp_row = self._rows - 1 if self._rows >= _ROWS_FOR_A_CAMP else -1
        after = {each.kind for each in below} - {"fight"} | (
            {"rest", "shop"} if row == camp_row - 1 else set()
        )
        forks = {onward for each in below for onward in each.leads_to if onward < stop.id}
        beside = {_name(self._stops[onward]) for onward in forks}
        allowed = {"fight"} if row == 0 else {"rest", "shop"} if row == camp_row else set(odds) - after
        for names in (allowed - beside, allowed):
            if fitting := [name for name in odds if name in names]:
                return self._luck.choices(fitting, [odds[name] for name in fitting])[0]
        return self._stand_in(odds)

    def _stand_in(self, odds: dict[str, float]) -> str:
        """For a stop at which no kind is allowed. Rivals never run out, but a mod may have ruled them out."""
        tower = self._tower
        if not self._cast.has_rivals:
            stocked = dict.fromkeys(_SIZES, bool(self._cast.natives))
            stocked |= {"elite": bool(self._cast.elites), "event": bool(tower.campaign.events)}
            stops = tower.campaign.stops.items()
            odds = odds or {name: weight for name, weight in stops if weight and stocked.get(name, True)}
            if odds:
                return self._luck.choices(list(odds), list(odds.values()))[0]
        return "rival"

    def _needs(self, name: str) -> Counter[str]:
        if name in _SIZES:
            return Counter(natives=self._cast.natives_needed(_SIZES[name]))
        return Counter(elites=name == "elite")

    def _draw_prize(self, stop: Stop) -> StopPrize:
        if not stop.danger:
            return ""
        if stop.kind == "rival":
            return "ally"
        odds = self._tower.campaign.dangers.at(stop.danger).prizes
        if stop.floor == 1 or not any(odds.values()):
            return "relic"
        return self._luck.choices(list(odds), list(odds.values()))[0]


def _name(stop: Stop) -> str:
    return next((name for name, size in _SIZES.items() if size == stop.size), stop.kind)
