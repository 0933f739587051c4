"""Who is met at each stop of a small Tower, how strong they are on each floor, and where a trial starts."""

from dataclasses import replace
from random import Random

import pytest

from tests.campaign.small_tower import small_content, small_run, stop_of
from wizard_duel.campaign.act_map.curve import strength_on
from wizard_duel.campaign.act_map.enemy_picker import EnemyPicker, encounter_kind
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import Tower
from wizard_duel.campaign.trial_runs import starting_points
from wizard_duel.content.schema.campaign import EncounterSpec
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.engine.threats import Threat

LOW = {"rat", "bat", "cat", "elk", "fox", "gnu"}
HIGH = {"imp", "jay", "owl"}


def act(key, encounters="", **keys):
    more = "".join(f", {name}: {value}" for name, value in keys.items())
    return (
        f"{key}: {{name: {key.title()}, floors: 6, bosses: {{{key}_boss: {{name: Boss, health: 200}}}},"
        f" encounters: {{rivals: {{title: Rivals}}, {encounters}}}{more}}}"
    )


def tower_of(campaign=""):
    return Tower(small_content(campaign), "normal", 0, 1)


def filled(picker, kind="fight", size=1, floor=1, met=(), beside=(), title_beside=""):
    stop = Stop(0, floor, 0, kind, size=size)
    others = [replace(stop, id=1, foes=tuple(beside), encounter=title_beside)]
    return [picker.fill(stop, met, others, Random(seed)) for seed in range(40)]


def foes_in(stops):
    return {key for stop in stops for key in stop.foes}


def test_an_act_with_no_numbers_of_its_own_goes_on_from_the_act_below():
    low = act("low", monster_health_percent=200, wizard_damage_percent=50, health_growth_percent=100)
    going_on, afresh = (
        tower_of(f"acts: {{{low}, {high}}}")
        for high in (act("high"), act("high", monster_health_percent=300, health_growth_percent=0))
    )
    assert [strength_on(going_on, floor, "monster").health for floor in (1, 2, 7, 8)] == [2, 4, 128, 256]
    assert [strength_on(afresh, floor, "monster").health for floor in (6, 7, 8)] == [64, 3, 3]
    assert strength_on(going_on, 2, "wizard") == (2, 0.5)


def test_a_difficultys_percentage_is_spread_over_each_act_and_the_last_goes_on():
    tower = tower_of(
        "difficulties: {normal: {name: N, act_health_percent: [300], act_damage_percent: [0, 300]}}"
    )
    strengths = [strength_on(tower, floor, "monster") for floor in (1, 4, 7, 10)]
    assert strengths == [(1, 1), (2, 1), (4, 1), (8, 2)]


def test_a_native_leads_and_guests_from_below_follow():
    picker = EnemyPicker(tower_of(), 1)
    trios = filled(picker, size=3, floor=7)
    assert {stop.foes[0] for stop in trios} == HIGH
    assert {key for stop in trios for key in stop.foes[1:]} == LOW
    assert {len(set(stop.foes)) for stop in trios} == {3}
    assert foes_in(filled(picker, floor=7, met=HIGH)) == LOW
    assert [EnemyPicker(tower_of(), number).natives_needed(3) for number in (0, 1)] == [3, 1]


def test_a_monster_at_the_next_stop_is_used_only_when_no_other_is_left():
    picker, met = EnemyPicker(tower_of(), 0), LOW - {"rat", "bat"}
    assert foes_in(filled(picker, met=met, beside=["rat"])) == {"bat"}
    assert foes_in(filled(picker, size=2, met=met, beside=["rat"])) == {"rat", "bat"}
    assert foes_in(filled(picker, "elite", size=0)) == {"bear"}


@pytest.mark.parametrize(("rivals", "kind", "foes"), [(1, "rival", {"di"}), (0, "fight", LOW)])
def test_when_monsters_run_out_rivals_come_or_else_monsters_come_again(rivals, kind, foes):
    picker = EnemyPicker(tower_of(f"stops: {{rival: {rivals}}}"), 0)
    stops = filled(picker, met=LOW | {"ann", "bob"}, beside=["cy"])
    assert ({(stop.kind, stop.size) for stop in stops}, foes_in(stops)) == ({(kind, 1 - rivals)}, foes)


def test_an_encounter_comes_in_its_half_of_the_act_at_a_fight_of_its_size():
    pairs = (
        "early: {title: E, floor: 1, members: [rat, bat]}, late: {title: L, floor: 2, members: [cat, elk]}"
    )
    picker = EnemyPicker(tower_of(f"acts: {{{act('low', pairs)}}}"), 0)

    def encounters(**keys):
        return {stop.encounter for stop in filled(picker, **keys)}

    assert [encounters(size=2, floor=floor) for floor in (3, 4)] == [{"", "early"}, {"", "late"}]
    assert encounters(size=1) == encounters(size=2, met=["bat"]) == {""}


def test_a_rivals_title_is_not_repeated_while_another_is_left():
    tower = tower_of(f"acts: {{{act('low', 'twins: {title: Twins, size: 2}')}}}")
    stops = filled(EnemyPicker(tower, 0, ["rivals"]), "rival", size=0)
    assert {(stop.encounter, len(stop.foes)) for stop in stops} == {("twins", 2)}


def test_rivals_side_by_side_share_a_title_only_if_it_is_the_only_one():
    def titles(encounters):
        picker = EnemyPicker(tower_of(f"acts: {{{act('low', encounters)}}}"), 0)
        return {stop.encounter for stop in filled(picker, "rival", size=0, title_beside="rivals")}

    assert (titles("twins: {title: Twins, size: 2}"), titles("")) == ({"twins"}, {"rivals"})


@pytest.mark.parametrize(
    ("members", "kind"), [("", "rival"), ("ann", "rival"), ("ann rat", "fight"), ("rat bear", "elite")]
)
def test_an_encounters_kind_follows_from_its_members(members, kind):
    assert encounter_kind(small_content(), EncounterSpec("A", members=tuple(members.split()))) == kind


def test_healing_and_shields_grow_with_the_act_and_only_one_enemy_is_deadly():
    run = small_run(f"acts: {{{act('low', monster_health_percent=300)}}}")
    keys = {
        "traits": (Trait("Mend", Effects(heal=2)),),
        "pattern": (Threat(("GROWL",), 10, Effects(shield=400), deadly=True),),
    }
    monsters = {key: replace(each, **keys) for key, each in run.tower.content.monsters.items()}
    run.tower = replace(run.tower, content=replace(run.tower.content, monsters=monsters))
    foes = [each.wizard for each in run.foes(stop_of(run, "fight", foes=("rat", "bat", "cat"))).entrants]
    assert {(each.traits[0].effects.heal, each.pattern[0].effects.shield) for each in foes} == {(6, 999)}
    assert [each.pattern[0].deadly for each in foes] == [True, False, False]


def test_a_route_leads_only_onward_unless_all_roads_are_opened():
    roads = [(1, (2,)), (1, (3,)), (2, (4,)), (2, (4,)), (3, ())]
    stops = tuple(Stop(number, floor, 0, "rest", onward) for number, (floor, onward) in enumerate(roads))
    route = Route(0, stops)
    assert (route.reachable, route.with_all_roads()) == ({0, 1, 2, 3, 4}, route)
    route = route.entered(stops[0])
    assert (route.reachable, route.with_all_roads().reachable) == ({2, 4}, {2, 3, 4})
    assert [each.size for each in route.with_foes_here(("rat", "bat")).stops] == [2, 0, 0, 0, 0]


def test_a_trial_starts_halfway_up_the_act_that_has_it_or_at_its_boss():
    event = "{name: E, text: [Hi], choices: [{label: Go}], %s}"
    points = starting_points(
        small_content(f"""
        final_bosses: {{lich: {{name: Lich, health: 9}}}}
        events:
          any: {event % ""}
          late: {event % "when: {min_act: 2}"}
          high: {event % "acts: [high]"}
        """)
    )
    assert [(each.floor, each.act) for each in points["floor"].values()] == [
        (floor, int(floor > 6)) for floor in range(1, 14)
    ]
    assert [each.floor for each in points["event"].values()] == [3, 9, 9]
    fights = {key: (each.act, each.floor, each.stop_kind) for key, each in points["fight"].items()}
    assert {
        "rat": (0, 3, "fight"),
        "bear": (0, 3, "elite"),
        "imp": (1, 9, "fight"),
        "ogre": (0, 6, "boss"),
        "giant": (1, 12, "boss"),
        "lich": (1, 13, "boss"),
        "rivals": (0, 3, "rival"),
        "high.rivals": (1, 9, "rival"),
    }.items() <= fights.items()
