"""How strong enemies are on each floor. It follows from the content and the difficulty alone."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from wizard_duel.campaign.tower import Tower, entry_for_act, percent_factor
from wizard_duel.engine.fields import MAX_AMOUNT

Enemy = Literal["monster", "wizard"]


class EnemyStrength(NamedTuple):
    """Factors on the numbers of a free duel."""

    health: float
    damage: float


def strength_on(tower: Tower, floor: int, who: Enemy) -> EnemyStrength:
    """Before the kind of stop, the difficulty's flat percentages and the ascension."""
    difficulty = tower.difficulty
    health = _by_acts(tower, floor, who, "health") * _by_difficulty(
        tower, floor, difficulty.act_health_percent
    )
    damage = _by_acts(tower, floor, who, "damage") * _by_difficulty(
        tower, floor, difficulty.act_damage_percent
    )
    if (endless := tower.campaign.endless) and (above := floor - tower.floors) > 0:
        health *= _accelerating_growth(endless.health_growth_percent, endless.health_growth_step, above)
        damage *= _accelerating_growth(endless.damage_growth_percent, endless.damage_growth_step, above)
    return EnemyStrength(health, damage)


def _accelerating_growth(percent: float, step: float, floors: int) -> float:
    """The factor after `floors` of growth that starts at `percent` and rises by `step` on each floor."""
    factor = 1.0
    for climbed in range(floors):
        factor = min(factor * percent_factor(percent + step * climbed), MAX_AMOUNT)
    return factor


def _by_acts(tower: Tower, floor: int, who: Enemy, what: str) -> float:
    """An act that sets no starting percentage, or no growth, continues from the act below."""
    factor, growth = 1.0, 0.0
    for act, climbed in zip(tower.acts, _floors_climbed(tower, floor), strict=False):
        if start := getattr(act, f"{who}_{what}_percent"):
            factor = start / 100
        if (own := getattr(act, f"{what}_growth_percent")) is not None:
            growth = own
        factor = min(factor * percent_factor(growth) ** climbed, MAX_AMOUNT)
    return factor


def _by_difficulty(tower: Tower, floor: int, percents: Sequence[int]) -> float:
    """Each act's percentage is spread evenly over its floors."""
    factor = 1.0
    for number, climbed in enumerate(_floors_climbed(tower, floor) if percents else ()):
        percent = entry_for_act(percents, number)
        factor = min(factor * percent_factor(percent) ** (climbed / tower.acts[number].floors), MAX_AMOUNT)
    return factor


def _floors_climbed(tower: Tower, floor: int) -> Iterator[int]:
    """For each act that has begun, how many of its floors lie below this one."""
    for act, first in zip(tower.acts, tower.first_floors, strict=True):
        if first <= floor:
            yield min(floor - first, act.floors)
