"""The settings in assets/duels/daily.yaml, and the duel that they give for a date."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from random import Random
from typing import Any, NamedTuple

import yaml
from pydantic import TypeAdapter

from wizard_duel.content.loading import load_content
from wizard_duel.engine.fields import Name, Sentence, Spec
from wizard_duel.engine.language import Trait
from wizard_duel.engine.specs import HUMAN, AiSpec, Entrant, Setup
from wizard_duel.paths import ASSETS


@dataclass(frozen=True)
class DailyPoints(Spec):
    damage: int
    win: int
    health: int
    turn_saved: int
    turns: int
    best_word: int
    shatter: int
    max_shatters: int


@dataclass(frozen=True)
class DailyTwist(Spec):
    name: Name
    text: Sentence
    rules: dict[str, Any] = field(default_factory=dict)
    wizards: dict[str, Any] = field(default_factory=dict)
    traits: tuple[Trait, ...] = ()
    allies: int = 0
    rivals: int = 1
    rival_health_percent: int = 100


@dataclass(frozen=True)
class DailySpec(Spec):
    enemy_ai: str
    arenas: tuple[str, ...]
    points: DailyPoints
    pacemakers: tuple[AiSpec, ...]
    twists: tuple[DailyTwist, ...]


class DailyMatchup(NamedTuple):
    setup: Setup
    seed: int
    arena: str
    twist: DailyTwist


@cache
def terms() -> DailySpec:
    return TypeAdapter(DailySpec).validate_python(
        yaml.safe_load((ASSETS / "duels" / "daily.yaml").read_bytes())
    )


def draw(day: date) -> DailyMatchup:
    """The day's matchup, made from the bundled content alone."""
    content, rng = load_content(), Random(f"daily {day}")
    # Twists rotate, so that none repeats until all have been used.
    twist = terms().twists[day.toordinal() % len(terms().twists)]
    ids, party = rng.sample(sorted(content.wizards), 1 + twist.allies + twist.rivals), 1 + twist.allies
    ours = [_with_twist(content.entrant(key, HUMAN), twist, 100) for key in ids[:party]]
    rivals = [content.entrant(key, terms().enemy_ai) for key in ids[party:]]
    setup = content.setup(ours, [_with_twist(each, twist, twist.rival_health_percent) for each in rivals])
    setup = replace(setup, rules=replace(setup.rules, **twist.rules))
    return DailyMatchup(setup, rng.getrandbits(48), rng.choice(terms().arenas), twist)


def _with_twist(entrant: Entrant, twist: DailyTwist, health_percent: int) -> Entrant:
    wizard = replace(entrant.wizard, **twist.wizards)
    health = wizard.health * health_percent // 100
    return replace(entrant, wizard=replace(wizard, health=health, traits=wizard.traits + twist.traits))
