"""Which fights offer a dare, and what keeping it pays."""

from dataclasses import fields, replace

from wizard_duel.campaign.facts import Earning, fact
from wizard_duel.campaign.goods.results import plain_goods
from wizard_duel.campaign.scene import Scene
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import Tower, entry_for_act
from wizard_duel.content.schema.campaign_events import DareSpec
from wizard_duel.engine.dares import Dare
from wizard_duel.engine.specs import Setup

_FIRST_FLOOR = 3
"""No dare comes before this floor, since a new player has enough to learn in the first fights."""


def dare_at(tower: Tower, act: int, stop: Stop) -> DareSpec | None:
    """It follows from the seed alone. A boss, a lesson and an event's fight have none."""
    campaign, luck = tower.campaign, tower.luck("dare", stop.floor, stop.id)
    if not (stop.prize and campaign.dare_percents) or stop.kind == "boss" or stop.floor < _FIRST_FLOOR:
        return None
    if stop.lesson:
        return None
    percent = entry_for_act(campaign.dare_percents, act)
    dares = [each for _, each in sorted(campaign.dares.items()) if each.weight and each.min_act <= act + 1]
    if not dares or luck.randrange(100) >= percent:
        return None
    return luck.choices(dares, [each.weight for each in dares])[0]


def with_dare(setup: Setup, spec: DareSpec | None) -> Setup:
    if spec is None:
        return setup
    return replace(setup, dare=Dare(**{each.name: getattr(spec, each.name) for each in fields(Dare)}))


def dare_gold(spec: DareSpec) -> tuple[Earning, ...]:
    return (Earning(fact("dare", name=spec.name), spec.prize.gold),) if spec.prize.gold else ()


def with_dare_prize(scene: Scene, spec: DareSpec) -> Scene:
    """Adds the dare's prize, except its gold, which is among the win's earnings."""
    return replace(scene, dare_prize=tuple(plain_goods(replace(spec.prize, gold=0))))
