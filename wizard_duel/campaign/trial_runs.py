"""Test runs for modders, which start at any floor, event or fight. Nothing saves or records one."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Literal, NamedTuple

from wizard_duel.campaign.act_map.enemy_picker import encounter_kind
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.goods.good import Good, given, lack_of_room
from wizard_duel.campaign.goods.hero_ways import ways_after
from wizard_duel.campaign.growth import level_on_offer
from wizard_duel.campaign.journal import Journal, Visit
from wizard_duel.campaign.region_choice import door_scene
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.stops.event_pages import open_page
from wizard_duel.campaign.stops.stop import Stop, StopContext
from wizard_duel.campaign.tower import RunError, Tower
from wizard_duel.content.schema.campaign import PlaceSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, join_or, tr

StartKind = Literal["floor", "event", "fight"]
# Enough for any choice of an event, and for something in a shop.
_GOLD = 200
_UNKNOWN = {
    "event": Message("there is no event called {name!r}: the nearest ids are {ids}"),
    "fight": Message("there is no monster, boss or encounter called {name!r}: the nearest ids are {ids}"),
    "relic": Message("there is no relic called {name!r}: the nearest ids are {ids}"),
}


class StartingPoint(NamedTuple):
    name: str
    act: int
    floor: int
    region: str | None = None
    stop_kind: str = ""
    """Empty if the run starts on the map, below the floor."""
    foes: tuple[str, ...] = ()
    encounter: str = ""


def starting_points(content: Content) -> dict[StartKind, dict[str, StartingPoint]]:
    """Each kind by id. A floor's id is its number."""
    tower = Tower(content, next(iter(content.campaign.difficulties)), 0, 0)
    floors = {
        str(floor): StartingPoint(tr("Floor {floor}", floor=floor), act, floor)
        for act in range(len(tower.acts))
        for floor in range(tower.first_floor(act), tower.first_floor(act + 1))
    }
    fights: dict[str, StartingPoint] = {}
    for key, point in _fights(tower):
        # Two regions may each have a boss or an encounter of one id.
        fights[f"{point.region or tower.act_id(point.act)}.{key}" if key in fights else key] = point
    return {"floor": floors, "event": dict(_events(tower)), "fight": fights}


def start_trial(
    content: Content,
    hero: str,
    difficulty: str,
    start: tuple[StartKind, str],
    relics: Sequence[str] = (),
    seed: int | None = None,
    ascension: int = 0,
) -> Run:
    """Nothing is locked. A duel that it starts in has had no move yet.

    The party has grown with the acts below: it has a way for each boss, and relics as its act offers them.
    """
    kind, points = start[0], starting_points(content)[start[0]]
    if kind == "floor" and start[1] not in points:
        raise RunError(tr("a floor is from 1 to {top}, not {floor}", top=len(points), floor=start[1]))
    key = _known(kind, start[1], points)
    point, run = points[key], Run.start(content, hero, difficulty, seed, ascension)
    for name in relics:
        relic = _known("relic", name, content.campaign.relics)
        _give(run, Good("relic", relic, level_on_offer(run.tower.content, relic, point.act)))
    for boss in range(1, point.act + 1):
        for way in ways_after(run.tower, run.party, boss)[:1]:
            run.party = given(run.tower, run.party, way)
    run.party = run.party.with_gold(_GOLD - run.gold).in_act(run.tower, point.act)
    run.scene, run.journal, run.climb = None, Journal(), _route_below(run, point)
    if not point.stop_kind:
        run.scene = None if run.climb.path else door_scene(run.tower, point.act, ())
        return run
    stop = _changed(run, run.climb.onward[0], point)
    run.climb = replace(run.climb, stops=tuple(stop if at.id == stop.id else at for at in run.climb.stops))
    if kind == "fight":
        run.choose(run.choices()[0], wait=True)
    else:
        run.climb = run.climb.entered(stop)
        run.scene = open_page(StopContext(run.tower, run.party, point.act, stop), key)
        run.journal = Journal(road=[Visit(stop.floor, stop.kind, (point.name,))], events=[key])
    return run


def _known(kind: str, name: str, ids: Collection[str]) -> str:
    """The id, whatever its letter case."""
    if key := name if name in ids else next((each for each in ids if each.lower() == name.lower()), None):
        return key
    nearest = get_close_matches(name.lower(), list(ids), cutoff=0) or [tr("none")]
    raise RunError(_UNKNOWN[kind](name=name, ids=join_or(nearest)))


def _give(run: Run, relic: Good) -> None:
    if relic.id in run.party.relic_ids:
        return
    if lack_of_room(run.tower, run.party, relic):
        raise RunError(tr("this hero has room for only {count} relics", count=len(run.party.relic_ids)))
    run.party = given(run.tower, run.party, relic)


def _route_below(run: Run, point: StartingPoint) -> Route:
    route = Route.begin(run.tower, point.act, point.region)
    while route.onward[0].floor < point.floor:
        route = route.entered(route.onward[0])
    return route.scouted(run.tower, run.party.ids)


def _changed(run: Run, stop: Stop, point: StartingPoint) -> Stop:
    foes = point.foes
    if point.encounter and not foes:
        size = run.region.encounters[point.encounter].size
        roster = sorted(run.tower.content.wizards, key=lambda key: key in run.party.ids)
        foes = tuple((roster * size)[:size])
    stop = replace(stop, kind=point.stop_kind, foes=foes, encounter=point.encounter)
    if stop.kind == "boss":
        return stop
    return replace(stop, size=len(foes) * (stop.kind == "fight"), prize="relic" if foes else "")


def _middle(tower: Tower, act: int) -> int:
    return tower.first_floor(act) + (tower.act(act).floors - 1) // 2


def _events(tower: Tower) -> Iterator[tuple[str, StartingPoint]]:
    for key, event in tower.campaign.events.items():
        acts = range(min(event.when.min_act, len(tower.acts)) - 1, len(tower.acts))
        act = next((each for each in acts if tower.act_id(each) in event.acts), acts[0])
        yield key, StartingPoint(event.name, act, _middle(tower, act), stop_kind="event")


def _fights(tower: Tower) -> Iterator[tuple[str, StartingPoint]]:
    """A monster is met halfway up its own region, or the first if it has none."""
    monsters, last = tower.content.monsters, len(tower.acts) - 1
    places = [(act, *each) for act in range(last + 1) for each in tower.regions(act).items()]
    homes = {region or tower.act_id(act): (act, region) for act, region, _ in places}
    for key, monster in monsters.items():
        act, region = homes.get(monster.act or "", places[0][:2])
        kind = "elite" if monster.elite else "fight"
        yield key, StartingPoint(monster.name, act, _middle(tower, act), region, kind, (key,))
    for act, region, place in places:
        top = tower.first_floor(act) + tower.act(act).floors - 1
        for key, boss in place.bosses.items():
            yield key, StartingPoint(boss.name, act, top, region, "boss", (key,))
    for key, boss in tower.campaign.final_bosses.items():
        yield key, StartingPoint(boss.name, last, tower.floors, None, "boss", (key,))
    for act, region, place in places:
        yield from _encounters(tower, act, region, place)


def _encounters(tower: Tower, act: int, region: str, place: PlaceSpec) -> Iterator[tuple[str, StartingPoint]]:
    for key, each in place.encounters.items():
        kind = encounter_kind(tower.content, each)
        yield key, StartingPoint(each.title, act, _middle(tower, act), region, kind, each.members, key)
