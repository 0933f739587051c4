"""A person's place at a duel: it takes their commands, and gives them a view."""

from collections.abc import Sequence

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import IllegalMoveError
from wizard_duel.referee.referee import Referee
from wizard_duel.seat.advice import Adviser
from wizard_duel.seat.commands import AskMeaning, MoveCommand, SeatCommand
from wizard_duel.seat.move_builder import MoveBuilder, refusal_of
from wizard_duel.seat.rulebook import Rulebook
from wizard_duel.seat.summary import DuelSummary, summarise
from wizard_duel.seat.table import table_view
from wizard_duel.seat.turn import turn_view
from wizard_duel.seat.view import (
    CommandResult,
    MeaningView,
    Refusal,
    SeatView,
    SpellLine,
    TableView,
    TurnView,
)
from wizard_duel.text.meanings import describe_meanings


class Seat:
    """It reads only a copy of the duel with another seed, so no preview can reveal the tiles to come.

    `table`, `turn` and `line` are parts of `view`. Each is worked out when it is first read after a change.
    """

    def __init__(
        self, referee: Referee, seats: Sequence[str] | None = None, *, family_words: bool = False
    ) -> None:
        """`seats` are those that it may move for: by default every person's, as at a shared keyboard.

        `family_words` holds for each of them that has no `person` to say otherwise.
        """
        self._family_words = family_words
        self.seats = tuple(referee.people if seats is None else seats)
        self.adviser = Adviser()
        self._referee = referee
        self._rulebook = Rulebook(referee.setup)
        self._last_target = ""
        self.meaning: MeaningView | None = None
        self.refresh()

    def refresh(self) -> None:
        """Reads the duel again and empties the spell line. This happens by itself after any event."""
        self._event_count = len(self._referee.events)
        self._copy = self._referee.copy_of_duel()
        self._table: TableView | None = None
        self._turn: TurnView | None = None
        is_to_move = self._referee.awaits_person and self._copy.actor.seat in self.seats
        person = self._copy.setup.seats[self._copy.actor.seat].person
        family_words = person.family_words if person else self._family_words
        self._spelling = (
            MoveBuilder(self._copy, self._last_target, family_words, self._referee.find_hint)
            if is_to_move
            else None
        )

    @property
    def view(self) -> SeatView:
        return SeatView(self.table, self.turn, self.adviser.advice(0), self.meaning)

    @property
    def table(self) -> TableView:
        duel = self._current_duel()
        self._table = self._table or table_view(duel, self._rulebook, self.seats)
        return self._table

    @property
    def turn(self) -> TurnView | None:
        self._current_duel()
        if self._spelling and self._turn is None:
            self._turn = turn_view(self._spelling, self._rulebook)
        return self._turn

    @property
    def line(self) -> SpellLine | None:
        """Quicker than `turn`, since it needs no preview."""
        self._current_duel()
        return self._spelling.line if self._spelling else None

    def summary(self) -> DuelSummary:
        return summarise(self._current_duel(), self.seats)

    def do(self, command: SeatCommand) -> CommandResult:
        """A command that is refused changes nothing."""
        duel, spelling = self._current_duel(), self._spelling
        if isinstance(command, AskMeaning):
            language = duel.setup.language
            word = language.fold(command.word.strip())
            lines = describe_meanings(word, language.meanings.of(word))
            self.meaning = MeaningView(word, tuple(lines)) if word else None
            return CommandResult()
        if spelling is None:
            return CommandResult(Refusal("not_your_turn", {}, self._referee.whose_turn()))
        try:
            if not isinstance(command, MoveCommand):
                spelling.do(command)
                self._turn = None
                return CommandResult()
            move = spelling.move_for(command)
            events = self._referee.submit(move)
        except IllegalMoveError as error:
            return CommandResult(refusal_of(error))
        self._last_target = spelling.target
        self.adviser.note(duel, move, self._referee.events[: self._event_count])
        self.refresh()
        if move.action == "use" and self._spelling and self._copy.turn == duel.turn:
            self._spelling.resume(spelling)
        return CommandResult(events=tuple(events))

    def _current_duel(self) -> Duel:
        if self._event_count != len(self._referee.events):
            self.refresh()
        return self._copy
