"""A lesson's duel. It leaves out whatever has not been taught, and its first turns are scripted."""

from dataclasses import replace

from wizard_duel.ai.advice import Hint, hint
from wizard_duel.campaign.first_climb.script import LessonFoe, first_climb_script, lesson_at, taught_by
from wizard_duel.campaign.lesson_steps import LEARNER, LessonStep
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.specs import PATTERN, Entrant, WizardSpec
from wizard_duel.lexicon.language import Language
from wizard_duel.messages import tr

_LAST_ROUND = 200
_PLAIN_TILES = {NEUTRAL: 1.0}


def plain_hero(tower: Tower, hero: WizardSpec, stop: Stop) -> WizardSpec:
    """Its own rule and its coloured tiles come at the stops that teach them."""
    language = tower.content.language
    whole, taught = tower.content.wizards[first_climb_script(language).hero], taught_by(language, stop)
    return replace(
        hero,
        traits=whole.traits if "own_rule" in taught else (),
        letter_weights=whole.letter_weights if "type:ATK+" in taught else _PLAIN_TILES,
    )


def plain_foe(tower: Tower, key: str, foe: LessonFoe) -> Entrant:
    looks = tower.content.fighters[key]
    percent = first_climb_script(tower.content.language).foe_health_percent.get(tower.difficulty_id, 100)
    wizard = WizardSpec(
        foe.health * percent // 100, looks.name, sprite=looks.sprite, height=looks.height,
        bank_size=7, teeth=foe.teeth, weak_to=foe.weak_to, pattern=foe.pattern,
    )  # fmt: skip
    return Entrant(key, wizard, PATTERN if foe.pattern else "tutor", foe.ai)


def plain_boss(foe: Entrant) -> Entrant:
    """It makes no entrance, since the lesson introduces it."""
    lines = replace(foe.wizard.lines, entrance=())
    return replace(foe, wizard=replace(foe.wizard, letter_weights=_PLAIN_TILES, lines=lines))


def plain_rules(language: Language, rules: Rules, stop: Stop) -> Rules:
    return replace(
        rules,
        max_sparks=rules.max_sparks if "spark" in taught_by(language, stop) else 0,
        first_turn_percent=100,
        whole_bank_multiply=1,
        sudden_death_round=_LAST_ROUND,
    )


class LessonDuel:
    """It follows from the stop and the duel alone, so a saved run resumes at the same step.

    At a stop that is no lesson it has no steps, and holds nothing back.
    """

    def __init__(self, stop: Stop, duel: Duel) -> None:
        self._stop, self._duel = stop, duel
        self._lesson = lesson_at(duel.setup.language, stop)
        self.steps = self._lesson.steps if self._lesson else ()

    @property
    def step(self) -> LessonStep | None:
        """The one for the learner's next move."""
        return self.steps[self._turn] if self._turn < len(self.steps) and not self._duel.over else None

    @property
    def gives_advice(self) -> bool:
        """Never on a word that a step asked for, or while it could name a move that is held back."""
        return not (self.step or self.holds_back("chant"))

    def holds_back(self, term: str) -> bool:
        return self._lesson is not None and term not in taught_by(
            self._duel.setup.language, self._stop, self._turn
        )

    def hint(self, duel: Duel, target: str) -> Hint:
        """The step's own word while the tiles spell it, and never a move or a theme that is held back."""
        step = self.step
        if step and step.needs != "swap" and step.word in duel.words():
            return Hint(step.word, "chant" if step.action == "chant" else "cast", "")
        found = hint(duel, target, may_chant=not self.holds_back("chant"))
        return replace(found, theme="") if self.holds_back("theme") else found

    def deal(self) -> list[Event]:
        step = self.step
        return step.deal(self._duel) if step and self._duel.actor.seat == LEARNER else []

    def play(self, move: Move) -> list[Event]:
        """In place of `Duel.play`. A move that would miss the lesson raises `IllegalMoveError`."""
        duel, turn = self._duel, self._duel.turn
        if duel.actor.seat == LEARNER:
            if step := self.step:
                step.check(duel, move)
            if move.action == "chant" and self.holds_back("chant"):
                raise IllegalMoveError(tr("That move comes in a later lesson. Cast your word."))
        events = duel.play(move)
        return events + self.deal() if duel.turn != turn else events

    @property
    def _turn(self) -> int:
        return self._duel.wizards[LEARNER].turns
