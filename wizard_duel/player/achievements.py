"""Awards achievements, and what they unlock."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wizard_duel.content.schema.achievements import AchievementSpec, Facts
from wizard_duel.content.schema.catalog import Content
from wizard_duel.player.feats import grimoire_facts
from wizard_duel.player.records import Records

Moment = Sequence[Facts]
"""Facts that held together, such as a word's and its duel's."""


def awarded(records: Records, content: Content, moments: Iterable[Moment]) -> Records:
    """The records with all that they, or one of the `moments`, have earned."""
    ever = grimoire_facts(records, content.monsters)
    known = [_given(ever, *moment) for moment in ((), *moments)]
    earned = {
        key: spec
        for key, spec in content.achievements.items()
        if key in records.achievements
        or (_beaten(spec, records) == len(spec.beat) and any(_fits(spec, facts) for facts in known))
    }
    return replace(
        records,
        achievements=_extended(records.achievements, [earned]),
        unlocked_relics=_extended(records.unlocked_relics, [each.unlocks_relics for each in earned.values()]),
        unlocked_heroes=_extended(records.unlocked_heroes, [each.unlocks_heroes for each in earned.values()]),
    )


def progress(spec: AchievementSpec, records: Records, content: Content) -> tuple[int, int] | None:
    """How far along, and out of how many, for an achievement that builds up over many duels."""
    if len(spec.beat) > 1:
        return _beaten(spec, records), len(spec.beat)
    ever = _given(grimoire_facts(records, content.monsters))
    goals = (
        (min(ever[fact], low), low) for fact, (low, _) in spec.bounds.items() if fact in ever and low > 1
    )
    return next(goals, None)


def _given(*facts: Facts) -> dict[str, int]:
    return {name: value for each in facts for name, value in vars(each).items() if value is not None}


def _fits(spec: AchievementSpec, facts: dict[str, int]) -> bool:
    return all(
        fact in facts and low <= facts[fact] and (high is None or facts[fact] <= high)
        for fact, (low, high) in spec.bounds.items()
    )


def _beaten(spec: AchievementSpec, records: Records) -> int:
    return sum(key in records.foes and records.foes[key].won > 0 for key in spec.beat)


def _extended(old: tuple[str, ...], groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*old, *(key for group in groups for key in group)]))
