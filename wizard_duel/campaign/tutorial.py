"""A short scripted duel that teaches by doing. It can't be lost, and no move can leave it stuck."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from wizard_duel.ai.advice import best_word
from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.lesson_steps import LEARNER, OPPONENT, LessonStep
from wizard_duel.content.duel_files import own_duel_file, read_duel_file
from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.fields import Spec
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.specs import Setup
from wizard_duel.messages import tr
from wizard_duel.player.profile import Profile
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.translations import SOURCE_LANGUAGE

_FILE = "tutorial.yaml"


@dataclass(frozen=True)
class _TutorialStep(LessonStep):
    reply: Move | None = None


@dataclass(frozen=True)
class _TutorialSpec(Spec):
    arena: str
    last_round_to_swap: int
    setup: Setup
    lessons: tuple[_TutorialStep, ...]


class Tutorial:
    """Show `duel` and `lesson`, and make every move through `referee`, never on the duel.

    A move that would miss the lesson raises `IllegalMoveError`.
    """

    def __init__(self, profile: Profile, language: str = SOURCE_LANGUAGE) -> None:
        self._script = tutorial_script(language)
        self._index = 0
        self.own_words: list[str] = []
        """Those that the player played in place of a lesson's."""
        self.arena = self._script.arena
        self.lesson_count = len(self._script.lessons)
        self.duel = Duel.start(self._script.setup, seed=1)
        self.referee = Referee(
            self.duel,
            at_end=[replay_keeper(profile, self.arena)],
            controllers={OPPONENT: self},
            play=self._play,
        )
        self._step.deal(self.duel)

    @property
    def lesson(self) -> LessonStep:
        """It changes once the enemy has answered."""
        step, word = self._step, ""
        if not self.duel.over and self.duel.actor.seat == LEARNER:
            word = step.word or best_word(self.duel, OPPONENT).outcome.word
        return replace(step, word=word)

    @property
    def lesson_number(self) -> int:
        """From 1 to `lesson_count`."""
        return self._index + 1

    def choose(self, duel: Duel) -> Move:
        """The tutor's move."""
        return self._step.reply or self._non_lethal_move()

    def _play(self, move: Move) -> list[Event]:
        if self.duel.actor.seat == LEARNER:
            self._check_lesson(move)
            offered, events = self.lesson.word, self.duel.play(move)
            if move.word and move.word.upper() != offered:
                self.own_words.append(move.word)
            return events
        events = self.duel.play(move)
        if self._index + 1 < self.lesson_count:
            self._index += 1
            events += self._step.deal(self.duel)
        return events

    def _check_lesson(self, move: Move) -> None:
        self._step.check(self.duel, move)
        if move.action == "swap" and self.duel.round > self._script.last_round_to_swap:
            raise IllegalMoveError(tr("These tiles will do. Try {word}.", word=self.lesson.word))

    @property
    def _step(self) -> _TutorialStep:
        return self._script.lessons[self._index]

    def _non_lethal_move(self) -> Move:
        ai = self.duel.setup.seats[OPPONENT].ai
        assert ai is not None
        move = choose_move(self.duel, ai)
        return Move("swap") if move.word and self.duel.preview(move).impact.kills else move


def has_tutorial(language: str) -> bool:
    return language == SOURCE_LANGUAGE or own_duel_file(_FILE, language).is_file()


def tutorial_script(language: str) -> _TutorialSpec:
    """In English, if the language has none."""
    if language == SOURCE_LANGUAGE or not has_tutorial(language):
        return TypeAdapter(_TutorialSpec).validate_python(read_duel_file(_FILE, SOURCE_LANGUAGE))
    written, content = read_duel_file(_FILE, language), bundled_content(language)
    written["setup"]["words"] = {"language": content.language}
    for key in ("letter_values", "letter_frequencies"):
        written["setup"]["rules"][key] = getattr(content.rules, key)
    return TypeAdapter(_TutorialSpec).validate_python(written)
