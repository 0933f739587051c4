"""The map, and who waits on it."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from wizard_duel.campaign.act_map.enemies import StopEnemies
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.tower import Tower
from wizard_duel.campaign.views import chart

SEEDS = range(25)


def maps(content):
    for seed in SEEDS:
        tower = Tower(content, "normal", 0, seed)
        yield from ((tower, Route.begin(tower, act)) for act in range(len(tower.acts)))


def walked(tower, climb, luck):
    while climb.onward:
        climb = climb.scouted(tower, ["pip"])
        climb = climb.entered(luck.choice(climb.onward))
    return [climb.stops[each] for each in climb.path]


@pytest.mark.slow
def test_roads_fork_never_cross_and_all_lead_to_the_boss(content):
    for _, climb in maps(content):
        stops = climb.stops
        roads = [(stop, stops[each]) for stop in stops for each in stop.leads_to]
        assert climb.reachable == set(range(len(stops)))
        assert [stop.kind for stop in stops if not stop.leads_to] == ["boss"]
        assert all(to.floor == start.floor + 1 for start, to in roads)
        assert sum(len(stop.leads_to) > 1 for stop in stops) >= 5
        for (a, a_to), (b, b_to) in combinations(roads, 2):
            assert a.floor != b.floor or (a.lane - b.lane) * (a_to.lane - b_to.lane) >= 0


@pytest.mark.slow
def test_every_act_has_every_kind_of_stop(content):
    for _, climb in maps(content):
        assert {stop.kind for stop in climb.stops} == {
            "fight",
            "elite",
            "rival",
            "shop",
            "event",
            "rest",
            "boss",
        }


@pytest.mark.slow
def test_no_enemy_comes_twice_in_an_act_and_the_map_keeps_its_word(content):
    sizes = Counter()
    for tower, climb in maps(content):
        for walk in range(4):
            road = walked(tower, climb, Random(walk))
            met = [key for stop in road for key in stop.foes]
            assert len(met) == len(set(met))
            assert "pip" not in met
            for stop in road:
                assert (stop.kind, stop.danger) == (climb.stops[stop.id].kind, climb.stops[stop.id].danger)
                assert bool(stop.foes) == bool(stop.danger)
                sizes[len(stop.foes)] += stop.kind == "fight"
    assert sizes[1] > sizes[2] > sizes[3] > 0


def test_the_seventh_boss_is_at_the_very_top(content):
    tower = Tower(content, "normal", 0, 1)
    *_, boss, top = Route.begin(tower, 2).stops
    assert (boss.leads_to, top.floor, top.foes) == ((top.id,), tower.floors, ("biographer",))


def test_the_harder_road_pays_more(content):
    dangers = [content.campaign.dangers.at(danger) for danger in (1, 2, 3)]
    rare = [each.rarities.get("rare", 0) / sum(each.rarities.values()) for each in dangers]
    assert dangers[0].gold < dangers[1].gold < dangers[2].gold
    assert rare[0] < rare[1] < rare[2]


def test_a_seed_gives_the_same_map_whoever_climbs(content):
    def places(hero, seed, **options):
        return [
            (each.row, each.lane, each.kind, each.prize)
            for each in chart(Run.start(content, hero, seed=seed, **options)).places
        ]

    assert places("pip", 5) == places("jinx", 5, guided=True, ascension=3) != places("pip", 6)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("members", "kind"), [("[moth]", "fight"), ("[jinx, rook]", "rival"), ("[sphinx, moth]", "elite")]
)
def test_an_encounter_can_name_its_members(modded, members, kind):
    content = modded(
        f"campaign: {{acts: {{grove: {{encounters: {{own: {{title: Own, members: {members}}}}}}}}}}}"
    )
    stops = (
        stop for tower, climb in maps(content) if not climb.act for stop in walked(tower, climb, Random(0))
    )
    stop = next(stop for stop in stops if stop.encounter == "own")
    assert (stop.kind, f"[{', '.join(stop.foes)}]") == (kind, members)


def test_monsters_grow_with_the_acts_and_shrink_in_company(content):
    run = Run.start(content, "pip", seed=1)
    first = run.climb.onward[0]

    def moth(act, *company):
        stop = replace(first, floor=run.tower.first_floors[act], foes=("moth", *company), encounter="")
        return StopEnemies(run.tower, act, stop, 0).entrants[0].wizard.health

    assert moth(0, "snail", "mould") < moth(0, "snail") < moth(0) < moth(1) < moth(2)


def stop_of(run, kind, foes):
    return replace(
        run.climb.onward[0], kind=kind, size=len(foes) * (kind == "fight"), foes=foes, encounter=""
    )


@pytest.mark.parametrize(("shared", "in_force"), [(5, 5), (100, 40)])
def test_the_stricter_limit_on_drain_holds(modded, shared, in_force):
    tower = "campaign: {difficulties: {normal: {drain_limit_percent: 40}}}"
    run = Run.start(modded(f"rules: {{drain_limit_percent: {shared}}}\n{tower}"), "pip", seed=1)
    setup = run.foes(stop_of(run, "fight", ("wolf",))).setup(run.party.entrants)
    assert setup.rules.drain_limit_percent == in_force


@pytest.mark.parametrize(
    "ruled_out",
    [["rival"], ["rest", "shop"], ["rival", "fight"], ["rival", "rest", "shop", "event", "elite", "trio"]],
)
def test_a_kind_of_stop_with_odds_of_0_is_never_met(content, ruled_out):
    odds = content.campaign.stops | dict.fromkeys(ruled_out, 0)
    content = replace(content, campaign=replace(content.campaign, stops=odds))
    for seed in range(4):
        tower = Tower(content, "normal", 0, seed)
        for act in range(len(tower.acts)):
            stops = walked(tower, Route.begin(tower, act), Random(seed))
            met = {{2: "pair", 3: "trio"}.get(stop.size, stop.kind) for stop in stops}
            assert met.isdisjoint(ruled_out)


def test_the_map_marks_where_the_party_is_has_been_and_can_still_go(content):
    run = Run.start(content, "pip", seed=1)
    run.scene, path = None, []
    for _ in range(3):
        path.append(run.climb.onward[0])
        run.climb = run.climb.entered(path[-1])
    marked = {}
    for place in chart(run).places:
        marked.setdefault(place.state, set()).add(place.id)
    assert (marked["visited"], marked["here"]) == ({path[0].id, path[1].id}, {path[2].id})
    assert marked["open"] == set(path[2].leads_to)
    assert marked["missed"] >= {stop.id for stop in run.climb.stops if stop.floor <= 3 and stop not in path}
    assert min(run.climb.stops[each].floor for each in marked["ahead"]) == 5


@pytest.mark.parametrize(("least", "chance", "caution"), [(0, 0.2, 0.5), (0.1, 0.2, 0), (0.4, 0.4, 0)])
def test_a_difficulty_that_makes_rivals_chant_takes_away_their_caution(modded, least, chance, caution):
    content = modded(f"""
ai: {{wary: {{chant_chance: 0.2, caution: 0.5}}}}
wizards: {{rook: {{ai: wary}}}}
campaign: {{difficulties: {{plain: {{name: Plain, min_chant_chance: {least}}}}}}}
""")
    run = Run.start(content, "pip", "plain", seed=1)
    (rival,) = run.foes(replace(run.climb.stops[0], kind="rival", foes=("rook",), encounter="")).entrants
    assert (rival.ai.chant_chance, rival.ai.caution) == (chance, caution)
