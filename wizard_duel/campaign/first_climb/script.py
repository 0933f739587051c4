"""The lessons as data, and which terms have been taught by each point in them."""

from dataclasses import dataclass, field
from functools import cache
from gettext import NullTranslations
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from wizard_duel.campaign.lesson_steps import LessonStep
from wizard_duel.campaign.stops.stop import Stop, StopPrize
from wizard_duel.content.schema.campaign_events import EventSpec
from wizard_duel.engine.fields import Sentence, Spec
from wizard_duel.engine.specs import AiSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.lexicon.language import Language
from wizard_duel.messages import current_translations
from wizard_duel.paths import ASSETS


@dataclass(frozen=True)
class LessonNote(Spec):
    text: Sentence = ""
    teaches: tuple[str, ...] = ()


@dataclass(frozen=True)
class LessonFoe(Spec):
    """It has the name and picture of a wizard or monster of the content, and none of its rules."""

    health: int
    teeth: int = 0
    weak_to: str | None = None
    pattern: tuple[Threat, ...] = ()
    ai: AiSpec | None = None
    """For one with no pattern."""


@dataclass(frozen=True)
class LessonStop(Spec):
    kind: str = "fight"
    foe: str = ""
    prize: StopPrize = ""
    relics: tuple[str, ...] = ()
    """With `potions`, its prizes or its stock."""
    potions: tuple[str, ...] = ()
    event: str = ""
    tip: LessonNote = field(default_factory=LessonNote)
    """Shown with its prize, or on arriving if it has no duel."""


@dataclass(frozen=True)
class FloorLesson(Spec):
    on_the_map: LessonNote
    stops: tuple[LessonStop, ...]
    foe: LessonFoe | None = None
    """Left out, the foe keeps its own rules and the Tower's numbers."""
    steps: tuple[LessonStep, ...] = ()
    """One for each of the duel's first turns."""


@dataclass(frozen=True)
class FirstClimbScript(Spec):
    welcome: Sentence
    hero: str
    foe_health_percent: dict[str, int]
    """By the id of each difficulty that is offered."""
    floors: dict[str, FloorLesson]
    events: dict[str, EventSpec]


def script_file(language: Language) -> Path:
    """The lessons name words and letters, so each language of words has its own. It may not exist."""
    return (ASSETS if language.code == "en" else language.folder) / "duels" / "first_climb.yaml"


def first_climb_script(language: Language) -> FirstClimbScript:
    return _read(script_file(language), current_translations())


@cache
def _read(file: Path, _menus: NullTranslations) -> FirstClimbScript:
    return TypeAdapter(FirstClimbScript).validate_python(yaml.safe_load(file.read_bytes()))


def lesson_at(language: Language, stop: Stop) -> FloorLesson | None:
    return first_climb_script(language).floors.get(stop.lesson) if stop.lesson else None


def scripted(language: Language, stop: Stop) -> LessonStop | None:
    lesson = lesson_at(language, stop)
    stops = lesson.stops if lesson else ()
    return next((each for each in stops if (each.kind, each.prize) == (stop.kind, stop.prize)), None)


def taught_by(language: Language, stop: Stop, turn: int | None = None) -> set[str]:
    """The terms that have been explained by that turn of the stop's duel, counted from 0, or by its end."""
    terms: set[str] = set()
    for key, lesson in first_climb_script(language).floors.items():
        steps = lesson.steps[: turn + 1] if key == stop.lesson and turn is not None else lesson.steps
        terms.update(lesson.on_the_map.teaches, *(step.teaches for step in steps))
        if key == stop.lesson:
            break
    return terms
