"""A short scripted duel that teaches by doing. It can't be lost, and no move can leave it stuck."""

from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

import yaml
from pydantic import TypeAdapter

from wizard_duel.ai.advice import best_word
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event, SparksChanged
from wizard_duel.engine.fields import NEUTRAL, Sentence, Spec
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.specs import Setup
from wizard_duel.messages import tr
from wizard_duel.paths import ASSETS
from wizard_duel.player.profile import Profile
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee

Focus = Literal["bank", "cast", "chant", "enemy_bank", "enemy_chant", ""]
_PLAYER, _TUTOR = "a1", "b1"


class TutorialStep(NamedTuple):
    title: str
    text: str
    word: str
    """A word that the player's bank spells and that moves the lesson on. Empty on the enemy's turn."""
    focus: Focus
    """What the window should highlight."""
    number: int
    """From 1 to `Tutorial.lesson_count`."""


@dataclass(frozen=True)
class _LessonSpec(Spec):
    title: str
    text: Sentence
    word: str = ""
    focus: Focus = ""
    bank: str = ""
    types: dict[str, str] = field(default_factory=dict)
    enemy_bank: str = ""
    sparks: int = 0
    needs: Literal["cast", "strike", "shatter", "chant", "anything"] = "anything"
    refusal: Sentence = ""
    reply: Move | None = None


@dataclass(frozen=True)
class _TutorialSpec(Spec):
    arena: str
    last_round_to_swap: int
    setup: Setup
    lessons: tuple[_LessonSpec, ...]


class Tutorial:
    """Show `duel` and `lesson`, and make every move through `referee`, never on the duel.

    A move that would miss the lesson raises `IllegalMoveError`.
    """

    def __init__(self, profile: Profile) -> None:
        self._script = _script()
        self._index = 0
        self.own_words: list[str] = []
        """Those that the player played in place of a lesson's."""
        self.arena = self._script.arena
        self.lesson_count = len(self._script.lessons)
        self.duel = Duel.start(self._script.setup, seed=1)
        self.referee = Referee(
            self.duel,
            at_end=[replay_keeper(profile, self.arena)],
            controllers={_TUTOR: self},
            play=self._play,
        )
        self._deal_for_lesson()

    @property
    def lesson(self) -> TutorialStep:
        """It changes once the enemy has answered."""
        step, word = self._step, ""
        if not self.duel.over and self.duel.actor.seat == _PLAYER:
            word = step.word or best_word(self.duel, _TUTOR).outcome.word
        return TutorialStep(step.title, step.text, word, step.focus, self._index + 1)

    def choose(self, duel: Duel) -> Move:
        """The tutor's move."""
        return self._step.reply or self._non_lethal_move()

    def _play(self, move: Move) -> list[Event]:
        if self.duel.actor.seat == _PLAYER:
            self._check_lesson(move)
            offered, events = self.lesson.word, self.duel.play(move)
            if move.word and move.word.upper() != offered:
                self.own_words.append(move.word)
            return events
        events = self.duel.play(move)
        if self._index + 1 < self.lesson_count:
            self._index += 1
            events += self._deal_for_lesson()
        return events

    def _check_lesson(self, move: Move) -> None:
        does = {"anything": True, move.action: True}
        if move.word:
            outcome = self.duel.preview(move)
            does |= {"strike": bool(outcome.strikes), "shatter": outcome.shatters}
        if not does.get(self._step.needs):
            raise IllegalMoveError(self._step.refusal)
        if move.action == "swap" and self.duel.round > self._script.last_round_to_swap:
            raise IllegalMoveError(tr("These tiles will do. Try {word}.", word=self.lesson.word))

    @property
    def _step(self) -> _LessonSpec:
        return self._script.lessons[self._index]

    def _non_lethal_move(self) -> Move:
        ai = self.duel.setup.seats[_TUTOR].ai
        assert ai is not None
        move = choose_move(self.duel, ai)
        return Move("swap") if move.word and self.duel.preview(move).impact.kills else move

    def _deal_for_lesson(self) -> list[Event]:
        step, events = self._step, []
        for seat, letters, types in ((_PLAYER, step.bank, step.types), (_TUTOR, step.enemy_bank, {})):
            if letters:
                events += self.duel.stack_bank(seat, [(each, types.get(each, NEUTRAL)) for each in letters])
        player = self.duel.wizards[_PLAYER]
        if (missing := step.sparks - player.sparks) > 0:
            player.sparks = step.sparks
            events.append(SparksChanged(_PLAYER, missing, step.sparks))
            self.duel.state.record(events[-1])
        return events


@cache
def _script() -> _TutorialSpec:
    text = (ASSETS / "duels" / "tutorial.yaml").read_bytes()
    return TypeAdapter(_TutorialSpec).validate_python(yaml.safe_load(text))
