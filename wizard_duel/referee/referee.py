"""The one loop of turns, for the window, the terminal and the Tower.

It asks each seat's controller for moves, plays them, and records each at once. Showing the events is the
caller's business and may lag behind, so leaving in the middle of an animation loses nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from threading import Thread
from typing import Protocol

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.specs import HUMAN
from wizard_duel.player.announcements import Announcements
from wizard_duel.referee.players import Players

Recorder = Callable[[Duel], Announcements]
"""Keeps something of a duel, such as a save or a score. Trouble comes back as notices."""


class Controller(Protocol):
    """Chooses a seat's moves. It may take its time, on a thread of its own, and must not change the duel."""

    def choose(self, duel: Duel, /) -> Move: ...


class Person(Controller, Protocol):
    """Someone who is asked for moves, as at a terminal, and may get one wrong."""

    def refused(self, reason: IllegalMoveError, /) -> None: ...


class Referee:
    """Ask it again after every move: a free action leaves the turn with the same seat."""

    def __init__(
        self,
        duel: Duel,
        *,
        after_move: Sequence[Recorder] = (),
        at_end: Sequence[Recorder] = (),
        controllers: Mapping[str, Controller] | None = None,
        play: Callable[[Move], list[Event]] | None = None,
    ) -> None:
        """A seat is filled as its entrant says, unless it is among `controllers`.

        `play` stands in for `duel.play`, for a duel with rules of its own, such as a lesson.
        """
        self.duel = duel
        self.news: list[str] = []
        """Good news from the recorders, for the view that follows the duel."""
        players = Players(duel.setup)
        computers = {seat: players for seat, each in duel.setup.seats.items() if each.player != HUMAN}
        self._controllers: dict[str, Controller] = {**computers, **(controllers or {})}
        self._after_move = after_move
        self._at_end = at_end
        self._play = play or duel.play
        self._notices: list[str] = []
        self._thinking: Future[Move] | None = None

    @property
    def people(self) -> list[str]:
        """The seats whose moves come through `submit`."""
        return [seat for seat in self.duel.setup.seats if seat not in self._controllers]

    @property
    def awaits_person(self) -> bool:
        return not self.duel.over and self.duel.actor.seat not in self._controllers

    def submit(self, move: Move) -> list[Event]:
        """Plays a person's move. An illegal one raises `IllegalMoveError` and changes nothing."""
        if not (self.awaits_person or self.duel.over):
            raise IllegalMoveError(f"it is {self.duel.actor.spec.name}'s turn")
        return self._play_and_record(move)

    def poll(self, seconds: float | None = 0) -> list[Event]:
        """Lets the actor's controller think, and plays its move if that is ready within `seconds`.

        It returns no events while the controller thinks, on a person's turn and after the end.
        With None it waits for the move. What a controller raises is raised here.
        """
        if self.duel.over or self.awaits_person:
            return []
        thinking = self._thinking = self._thinking or self._think()
        if not wait([thinking], seconds).done:
            return []
        self._thinking = None
        return self._play_and_record(thinking.result())

    def run(self, person: Person, show: Callable[[Sequence[Event]], None]) -> None:
        """Plays to the end, asking `person` for the moves of all `people`."""
        while not self.duel.over:
            if not self.awaits_person:
                show(self.poll(None))
                continue
            try:
                events = self.submit(person.choose(self.duel))
            except IllegalMoveError as refusal:
                person.refused(refusal)
            else:
                show(events)

    def take_notices(self) -> list[str]:
        """The trouble with files since the last call."""
        notices, self._notices = list(dict.fromkeys(self._notices)), []
        return notices

    def _think(self) -> Future[Move]:
        controller, choice = self._controllers[self.duel.actor.seat], Future[Move]()

        def choose() -> None:
            try:
                choice.set_result(controller.choose(self.duel))
            except BaseException as error:
                choice.set_exception(error)

        # Unlike an executor's thread, a daemon lets the game close while a bot is still thinking.
        Thread(target=choose, name="controller", daemon=True).start()
        return choice

    def _play_and_record(self, move: Move) -> list[Event]:
        events = self._play(move)
        for record in (*self._after_move, *(self._at_end if self.duel.over else ())):
            news, notices = record(self.duel)
            self.news += news
            self._notices += notices
        return events
