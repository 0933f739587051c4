"""Who is offered the guided first climb, and how it begins."""

from dataclasses import replace
from itertools import accumulate

from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.facts import quoted
from wizard_duel.campaign.first_climb.duels import plain_hero
from wizard_duel.campaign.first_climb.script import FloorLesson, first_climb_script, script_file
from wizard_duel.campaign.journal import Journal
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_steps import write_log
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.stop import LANES, Stop
from wizard_duel.content.mod_changes import changes_in_tower
from wizard_duel.content.schema.campaign_rules import DifficultySpec
from wizard_duel.content.schema.content import Content
from wizard_duel.player.records import Records

_LANES_APART = 1.6


def is_offered(content: Content, records: Records) -> bool:
    """To a player with no recorded run. The lessons name the game's own Tower, so no mod may change that."""
    if records.runs or not script_file(content.language).exists():
        return False
    hero = first_climb_script(content.language).hero
    return hero in content.wizards and not changes_in_tower(content, hero)


def difficulties(content: Content) -> dict[str, DifficultySpec]:
    offered = first_climb_script(content.language).foe_health_percent
    return {key: each for key, each in content.campaign.difficulties.items() if key in offered}


def start_first_climb(content: Content, difficulty: str, seed: int | None = None) -> Run:
    script = first_climb_script(content.language)
    run = Run.start(content, script.hero, difficulty, seed, guided=True)
    # Added after the start, which would take them for a mod's.
    campaign = replace(run.tower.campaign, events=run.tower.campaign.events | script.events)
    run.tower = replace(run.tower, content=replace(run.tower.content, campaign=campaign))
    run.climb, run.journal = Route(0, _stops(script.floors)), Journal()
    hero = run.party.hero
    run.party = run.party.with_hero(
        replace(hero, wizard=plain_hero(run.tower, hero.wizard, run.climb.stops[0]))
    )
    run.scene = Scene("story", (Offer("climb"),), quoted(campaign.premise))
    write_log(run, *run.scene.notes)
    return run


def _stops(floors: dict[str, FloorLesson]) -> tuple[Stop, ...]:
    """Every stop leads to all those of the next floor, so that no road misses a lesson."""
    firsts = list(accumulate((len(each.stops) for each in floors.values()), initial=0))
    firsts.append(firsts[-1])
    return tuple(
        Stop(
            firsts[row] + at,
            row + 1,
            (LANES - 1) / 2 + _LANES_APART * (at - (len(lesson.stops) - 1) / 2),
            spec.kind,
            tuple(range(firsts[row + 1], firsts[row + 2])),
            size=int(spec.kind == "fight"),
            prize=spec.prize,
            foes=(spec.foe,) if spec.foe else (),
            lesson=key,
        )
        for row, (key, lesson) in enumerate(floors.items())
        for at, spec in enumerate(lesson.stops)
    )
