"""Generates an act's map: roads that fork and meet but never cross, and the kind of each stop."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

from wizard_duel.campaign.act_map.enemy_picker import EnemyPicker
from wizard_duel.campaign.stops.stop import LANES, STOP_KINDS, Placement, Stop, StopPrize
from wizard_duel.campaign.tower import Tower

Cell = tuple[int, int]
"""A row and a lane."""

_WALKS = 6
_TRIES = 30
# A shorter act has no floor of shops and rests below its boss.
_ROWS_FOR_A_CAMP = 5


def draw_map(tower: Tower, act: int, region: str = "") -> tuple[Stop, ...]:
    """It depends on the seed and the content alone. Of several tries it keeps the most varied."""
    luck = tower.luck("map", act, region) if region else tower.luck("map", act)
    picker, best = EnemyPicker(tower, act, region=region), list[Stop]()
    wanted = sum(weight > 0 for weight in _odds(tower).values())
    for _ in range(_TRIES):
        stops = _MapPlanner(tower, act, picker, luck).plan()
        best = max(stops, best, key=_variety)
        if _variety(best) >= wanted - (act == 0):
            break
    return (*best, *_bosses(tower, act, region, len(best), luck))


def _placements() -> dict[str, tuple[str, Placement]]:
    """Each with the name of its kind of stop."""
    return {key: (kind.name, each) for kind in STOP_KINDS.values() for key, each in kind.placements.items()}


def _odds(tower: Tower) -> dict[str, float]:
    odds = {str(key): weight for key, weight in tower.campaign.stops.items()}
    return odds | {key: each.odds for key, (_, each) in _placements().items() if key not in odds}


def _variety(stops: list[Stop]) -> int:
    """The floor below the boss doesn't count, so that gold can be spent on the way up too."""
    return len({(stop.kind, stop.size) for stop in stops if stop.floor < stops[-1].floor})


def _bosses(tower: Tower, act: int, region: str, first_id: int, luck: Random) -> list[Stop]:
    spec, last_act = tower.act(act), (act + 1) % len(tower.acts) == 0
    pools = [tower.region(act, region).bosses]
    if last_act and tower.campaign.final_bosses:
        pools.append(tower.campaign.final_bosses)
    stops = []
    for number, pool in enumerate(pools):
        floor = tower.first_floor(act) + spec.floors - 1 + number
        onward = (first_id + number + 1,) if number + 1 < len(pools) else ()
        prize: StopPrize = "" if floor == tower.floors else "relic"
        foes = (luck.choice(sorted(pool)),)
        stops.append(Stop(first_id + number, floor, (LANES - 1) / 2, "boss", onward, prize=prize, foes=foes))
    return stops


def _roads(rows: int, luck: Random) -> dict[Cell, set[Cell]]:
    """The union of several random paths from the first floor to the last."""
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


class _MapPlanner:
    def __init__(self, tower: Tower, act: int, picker: EnemyPicker, luck: Random) -> None:
        self._tower, self._act, self._picker, self._luck = tower, act, picker, luck
        self._rows = tower.act(act).floors - 1
        self._kinds = {key: kind for key, (kind, _) in _placements().items()}
        self._placements = {key: each for key, (_, each) in _placements().items()}
        self._odds = {
            key: odds for key, odds in _odds(tower).items() if odds and self._placements[key].possible(tower)
        }
        self._stops: list[Stop] = []
        self._keys: list[str] = []
        """For each stop, the key of its placement."""
        self._used: list[Counter[str]] = []
        """For each stop, the most ordinary monsters and elites that any road up to it has used."""

    def plan(self) -> list[Stop]:
        roads = _roads(self._rows, self._luck)
        ids = {cell: number for number, cell in enumerate(roads)}
        for (row, lane), onward in roads.items():
            leads_to = tuple(sorted(ids[cell] for cell in onward)) or (len(ids),)
            floor = self._tower.first_floor(self._act) + row
            self._add(Stop(len(self._stops), floor, lane, "rival", leads_to), row)
        return self._stops

    def _add(self, stop: Stop, row: int) -> None:
        below = [each for each in self._stops if stop.id in each.leads_to]
        used = Counter[str]()
        for each in below:
            used |= self._used[each.id]
        key = self._draw_placement(stop, row, below, used)
        stop = replace(stop, kind=self._kinds[key], size=self._placements[key].size)
        self._stops.append(replace(stop, prize=self._draw_prize(stop)))
        self._keys.append(key)
        self._used.append(used + self._needs(key))

    def _draw_placement(self, stop: Stop, row: int, below: list[Stop], used: Counter[str]) -> str:
        left = Counter(natives=len(self._picker.natives), elites=len(self._picker.elites)) - used
        odds = {
            key: weight
            for key, weight in self._odds.items()
            if self._needs(key) <= left and row / self._rows >= self._placements[key].not_before
        }
        starts = {key for key in odds if self._placements[key].starts_act}
        camps = {key for key in odds if self._placements[key].before_boss}
        camp_row = self._rows - 1 if self._rows >= _ROWS_FOR_A_CAMP else -1
        repeats = {key for key in odds if not self._placements[key].size} & {
            self._keys[each.id] for each in below
        }
        barred = repeats | (camps if row == camp_row - 1 else set())
        allowed = starts if row == 0 else camps if row == camp_row else set(odds) - barred
        beside = {self._keys[onward] for each in below for onward in each.leads_to if onward < stop.id}
        for keys in (allowed - beside, allowed):
            if fitting := [key for key in odds if key in keys]:
                return self._luck.choices(fitting, [odds[key] for key in fitting])[0]
        return self._fallback(odds)

    def _fallback(self, odds: dict[str, float]) -> str:
        """For a stop at which no kind is allowed. Rivals never run out, but a mod may have ruled them out."""
        if not self._picker.has_rivals:
            stock = {"natives": self._picker.natives, "elites": self._picker.elites}
            odds = odds or {
                key: weight
                for key, weight in self._odds.items()
                if all(stock[pool] for pool in +self._needs(key))
            }
            if odds:
                return self._luck.choices(list(odds), list(odds.values()))[0]
        return "rival"

    def _needs(self, key: str) -> Counter[str]:
        placement = self._placements[key]
        return Counter(
            natives=placement.size and self._picker.natives_needed(placement.size), elites=placement.elites
        )

    def _draw_prize(self, stop: Stop) -> StopPrize:
        if stop.rules.prize or not stop.danger:
            return stop.rules.prize
        odds = self._tower.campaign.dangers.at(stop.danger).prizes
        if stop.floor == 1 or not any(odds.values()):
            return "relic"
        return self._luck.choices(list(odds), list(odds.values()))[0]
