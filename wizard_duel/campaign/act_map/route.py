"""One act's map, and the party's path on it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from wizard_duel.campaign.act_map.enemy_picker import EnemyPicker
from wizard_duel.campaign.act_map.generator import draw_map
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import Tower


@dataclass(frozen=True)
class Route:
    act: int
    """From 0."""
    stops: tuple[Stop, ...]
    path: tuple[int, ...] = ()
    """The ids of the stops visited. The party is at the last."""
    region: str = ""
    """Its id. It is empty for the act's own."""

    @classmethod
    def begin(cls, tower: Tower, act: int, region: str | None = None) -> "Route":
        """Through the act's first region, unless one is named."""
        region = next(iter(tower.regions(act))) if region is None else region
        return cls(act, draw_map(tower, act, region), region=region)

    @property
    def here(self) -> Stop | None:
        return self.stops[self.path[-1]] if self.path else None

    @property
    def onward(self) -> list[Stop]:
        """The stops that can be chosen next. There are none at the top."""
        if here := self.here:
            return [self.stops[each] for each in here.leads_to]
        return [stop for stop in self.stops if stop.floor == self.stops[0].floor]

    @property
    def reachable(self) -> set[int]:
        ids = {stop.id for stop in self.onward}
        for stop in self.stops:
            if stop.id in ids:
                ids.update(stop.leads_to)
        return ids

    def entered(self, stop: Stop) -> "Route":
        return replace(self, path=(*self.path, stop.id))

    def with_foes_here(self, foes: tuple[str, ...]) -> "Route":
        """For a fight that an event starts."""
        stops = (
            replace(each, foes=foes, size=len(foes)) if each is self.here else each for each in self.stops
        )
        return replace(self, stops=tuple(stops))

    def with_all_roads(self) -> "Route":
        """With a road from here to every stop of the next floor."""
        if (here := self.here) is None:
            return self
        opened = replace(here, leads_to=tuple(each.id for each in self.stops if each.floor == here.floor + 1))
        return replace(self, stops=tuple(opened if each is here else each for each in self.stops))

    def scouted(self, tower: Tower, party: Collection[str]) -> "Route":
        """With enemies chosen for the next stops: none met on this path, and none who is in the party."""
        stops = list(self.stops)
        met = {*party, *(key for each in self.path for key in stops[each].foes)}
        met.update(key for stop in stops if stop.kind == "boss" for key in stop.foes)
        picker = EnemyPicker(tower, self.act, {stops[each].encounter for each in self.path}, self.region)
        beside: list[Stop] = []
        for stop in self.onward:
            stops[stop.id] = picker.fill(stop, met, beside, tower.luck("foes", stop.floor, stop.id))
            beside.append(stops[stop.id])
        return replace(self, stops=tuple(stops))
