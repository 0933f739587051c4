"""The settings in assets/duels/daily.yaml, and the duel that they give for a date."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from gettext import NullTranslations
from random import Random
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from wizard_duel.content.duel_files import read_duel_file
from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.fields import Name, Sentence, Spec
from wizard_duel.engine.language import Trait
from wizard_duel.engine.specs import HUMAN, AiSpec, Entrant, Setup
from wizard_duel.messages import current_translations
from wizard_duel.translations import SOURCE_LANGUAGE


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


def daily_spec(language: str = SOURCE_LANGUAGE) -> DailySpec:
    return _daily_spec(language, current_translations())


@lru_cache(maxsize=4)
def _daily_spec(language: str, _texts: NullTranslations) -> DailySpec:
    return TypeAdapter(DailySpec).validate_python(read_duel_file("daily.yaml", language))


def matchup_on(day: date, language: str = SOURCE_LANGUAGE) -> DailyMatchup:
    """The day's matchup, made from the bundled content alone. For a mod's language it is in English."""
    content, rng, spec = bundled_content(language), Random(f"daily {day}"), daily_spec(language)
    # Twists rotate, so that none repeats until all have been used.
    twist = spec.twists[day.toordinal() % len(spec.twists)]
    ids, party = rng.sample(sorted(content.wizards), 1 + twist.allies + twist.rivals), 1 + twist.allies
    ours = [_with_twist(content.entrant(key, HUMAN), twist, 100) for key in ids[:party]]
    rivals = [content.entrant(key, spec.enemy_ai) for key in ids[party:]]
    setup = content.setup(ours, [_with_twist(each, twist, twist.rival_health_percent) for each in rivals])
    setup = replace(setup, rules=replace(setup.rules, **twist.rules))
    return DailyMatchup(setup, rng.getrandbits(48), rng.choice(spec.arenas), twist)


def _with_twist(entrant: Entrant, twist: DailyTwist, health_percent: int) -> Entrant:
    wizard = replace(entrant.wizard, **twist.wizards)
    health = wizard.health * health_percent // 100
    return replace(entrant, wizard=replace(wizard, health=health, traits=wizard.traits + twist.traits))
