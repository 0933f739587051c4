"""A Tower with round numbers of its own, so that tests of the rules don't depend on the game's balance."""

from dataclasses import replace

import yaml
from pydantic import TypeAdapter

from tests.campaign.runs import give
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.party import Party, PartyMember
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.loading import bundled_content
from wizard_duel.content.schema.campaign import CampaignSpec
from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.specs import MonsterSpec, WizardSpec
from wizard_duel.engine.threats import Threat

_CAMPAIGN = TypeAdapter(CampaignSpec)
_ACT = {"floors": 6, "encounters": {"rivals": {"title": "Rivals"}}}
_PLAIN = {"traits": [{"effects": {"power": 10}}]}
_BASE = {
    "difficulties": {"normal": {"name": "Normal", "min_chant_chance": 0}},
    "acts": {
        key: _ACT | {"name": key.title(), "bosses": {boss: {"name": boss.title(), "health": 200}}}
        for key, boss in (("low", "ogre"), ("high", "giant"))
    },
    "stops": {"fight": 3, "pair": 1, "elite": 1, "rival": 1, "shop": 1, "rest": 1},
    "relics": {key: _PLAIN | {"name": key.title()} for key in ("axe", "bow", "cup", "die")},
    "potions": {"tea": {"name": "Tea", "effects": {"heal": 10}}},
}
_WIZARDS = {key: WizardSpec(100, key.title()) for key in ("ann", "bob", "cy", "di")}
_MONSTERS = {
    key: MonsterSpec(
        100, key.title(), pattern=(Threat(("GROWL",), 10),), teeth=0, act=act, elite=key == "bear"
    )
    for act, keys in (("low", "rat bat cat elk fox gnu bear"), ("high", "imp jay owl"))
    for key in keys.split()
}


def small_content(campaign=""):
    """`campaign` is YAML. Its tables add to those of the small Tower, and their entries replace its own."""
    keys = yaml.safe_load(campaign) or {}
    keys = {key: _BASE.get(key, {}) | each if isinstance(each, dict) else each for key, each in keys.items()}
    spec = _CAMPAIGN.validate_python(_BASE | keys)
    return replace(bundled_content(), wizards=_WIZARDS, monsters=_MONSTERS, campaign=spec, achievements={})


def small_run(campaign="", relics="", allies="", gold=0, difficulty="normal", ascension=0):
    """Ann is on her first map. `Run.start` would take far longer, to compare the content with the game's."""
    tower = Tower(small_content(campaign), difficulty, ascension, seed=1)
    hero = tower.climber("ann")
    party = Party((PartyMember("ann", hero, hero.health),), Belongings(gold=gold))
    run = Run(tower, party, Route.begin(tower, 0).scouted(tower, party.ids))
    give(run, "relic", *relics.split())
    give(run, "ally", *allies.split())
    return run


def with_health(run, *healths):
    members = (replace(each, health=health) for each, health in zip(run.party.members, healths, strict=True))
    run.party = replace(run.party, members=tuple(members))
    return run


def healths(party):
    return [each.health for each in party.members]


def stop_of(run, kind, **keys):
    """Makes the first stop ahead one of this kind."""
    keys = {"size": 0, "prize": "", "foes": (), "encounter": ""} | keys
    stop = replace(run.climb.onward[0], kind=kind, **keys)
    stops = tuple(stop if each.id == stop.id else each for each in run.climb.stops)
    run.climb = replace(run.climb, stops=stops)
    return stop


def visit(run, kind, **keys):
    stop_of(run, kind, **keys)
    run.choose(run.choices()[0], wait=True)
    return run


def fight(run, prize="relic"):
    return visit(run, "fight", size=1, foes=("rat",), prize=prize)
