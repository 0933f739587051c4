"""Awards achievements, and what they unlock."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from wizard_duel.content.loading import bundled_content
from wizard_duel.content.schema.achievements import AchievementFacts, AchievementSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.player.achievement_facts import grimoire_facts
from wizard_duel.player.records import Records

FactGroup = Sequence[AchievementFacts]
"""Facts that held together, such as a word's and its duel's."""


def awarded(
    records: Records, content: Content, fact_groups: Sequence[FactGroup], modded: bool = False
) -> Records:
    """The records, with each achievement that they or one of `fact_groups` meet.

    A game that mods have changed earns only the achievements that mods have added.
    """
    bundled = {key: spec for key, spec in content.achievements.items() if _is_bundled(key)}
    added = {key: spec for key, spec in content.achievements.items() if key not in bundled}
    keys = {*records.achievements, *_met(added, records, content, fact_groups)}
    if not modded:
        keys.update(_met(bundled, records.without_mods(), content, fact_groups))
    earned = {key: spec for key, spec in content.achievements.items() if key in keys}
    return replace(
        records,
        achievements=_extended(records.achievements, [earned]),
        unlocked_relics=_extended(records.unlocked_relics, [each.unlocks_relics for each in earned.values()]),
        unlocked_heroes=_extended(records.unlocked_heroes, [each.unlocks_heroes for each in earned.values()]),
    )


def achievement_progress(key: str, records: Records, content: Content) -> tuple[int, int] | None:
    """The count so far and the goal, for an achievement that builds up over many duels."""
    spec, records = content.achievements[key], records.without_mods() if _is_bundled(key) else records
    if len(spec.beat) > 1:
        return _beaten(spec, records), len(spec.beat)
    totals = _given(grimoire_facts(records, content.monsters))
    goals = (
        (min(totals[fact], low), low) for fact, (low, _) in spec.bounds.items() if fact in totals and low > 1
    )
    return next(goals, None)


def _is_bundled(key: str) -> bool:
    return key in bundled_content().achievements


def _met(
    specs: Mapping[str, AchievementSpec], records: Records, content: Content, fact_groups: Sequence[FactGroup]
) -> list[str]:
    totals = grimoire_facts(records, content.monsters)
    known = [_given(totals, *group) for group in ((), *fact_groups)]
    return [
        key
        for key, spec in specs.items()
        if _beaten(spec, records) == len(spec.beat) and any(_fits(spec, facts) for facts in known)
    ]


def _given(*facts: AchievementFacts) -> dict[str, int]:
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
