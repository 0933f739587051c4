"""The one loop of turns, for the window, the terminal and the Tower.

It asks each seat's controller for moves, plays them, and records each at once. Showing the events is the
caller's business and may lag behind, so leaving in the middle of an animation loses nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from functools import partial
from threading import Thread
from typing import Protocol

from wizard_duel.ai.advice import HintFinder, hint
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.specs import HUMAN, Setup, Side
from wizard_duel.messages import tr
from wizard_duel.player.announcements import Announcements, News
from wizard_duel.referee.computer_players import ComputerPlayers

Recorder = Callable[[Duel], Announcements]
"""Keeps something of a duel, such as a save or a score. Errors with files come back as notices."""


class Controller(Protocol):
    """Chooses a seat's moves, on a thread of its own. It is given a copy of the duel, without the seed."""

    def choose(self, duel: Duel, /) -> Move: ...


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
        self._duel = duel
        self.setup = duel.setup
        self.news: list[News] = []
        """Good news from the recorders, for the view that follows the duel."""
        self._players = ComputerPlayers(duel.setup)
        self._controllers = controllers or {}
        self.people = [
            seat
            for seat, each in duel.setup.seats.items()
            if each.player == HUMAN and seat not in self._controllers
        ]
        """The seats whose moves come through `submit`."""
        self._after_move = after_move
        self._at_end = at_end
        self._play = play or duel.play
        self.find_hint: HintFinder = hint
        """A duel whose `play` refuses some legal moves replaces it, so that no hint is refused."""
        self._notices: list[str] = []
        self._thinking: Future[Move] | None = None

    @classmethod
    def start(
        cls, setup: Setup, seed: int, first: Side = "a", *, at_end: Sequence[Recorder] = ()
    ) -> "Referee":
        return cls(Duel.start(setup, seed, first), at_end=at_end)

    @property
    def events(self) -> Sequence[Event]:
        return self._duel.events

    @property
    def over(self) -> bool:
        return self._duel.over

    @property
    def just_begun(self) -> bool:
        """Whether no wizard has moved yet. A monster may have."""
        return not any(each.turns for each in self._duel.wizards.values() if not each.spec.is_monster)

    @property
    def awaits_person(self) -> bool:
        return not self._duel.over and self._duel.actor.seat in self.people

    def copy_of_duel(self) -> Duel:
        """Its seed is fixed, and unrelated to the real one, so it tells nothing of the tiles to come."""
        return self._duel.copy(seed=0)

    def whose_turn(self) -> str:
        if self._duel.over:
            return tr("The duel is over.")
        return tr("It is {name}'s turn.", name=self.setup.seats[self._duel.actor.seat].name)

    def submit(self, move: Move) -> list[Event]:
        """Plays a person's move. An illegal one raises `IllegalMoveError` and changes nothing."""
        if not self.awaits_person:
            raise IllegalMoveError(self.whose_turn())
        return self._play_and_record(move)

    def poll(self, seconds: float | None = 0) -> list[Event]:
        """Lets the actor's controller think, and plays its move if that is ready within `seconds`.

        It returns no events while the controller thinks, on a person's turn and after the end.
        With None it waits for the move. What a controller raises is raised here.
        """
        if self._duel.over or self.awaits_person:
            return []
        thinking = self._thinking = self._thinking or self._think()
        if not wait([thinking], seconds).done:
            return []
        self._thinking = None
        return self._play_and_record(thinking.result())

    def take_notices(self) -> list[str]:
        """The errors with files since the last call."""
        notices, self._notices = list(dict.fromkeys(self._notices)), []
        return notices

    def _think(self) -> Future[Move]:
        # The built-in players need the real duel, since their luck follows from its seed.
        controller, choice = self._controllers.get(self._duel.actor.seat), Future[Move]()
        decide = (
            partial(controller.choose, self.copy_of_duel())
            if controller
            else partial(self._players.choose, self._duel)
        )

        def choose() -> None:
            try:
                choice.set_result(decide())
            except BaseException as error:
                choice.set_exception(error)

        # Unlike an executor's thread, a daemon lets the game close while a bot is still thinking.
        Thread(target=choose, name="controller", daemon=True).start()
        return choice

    def _play_and_record(self, move: Move) -> list[Event]:
        events = self._play(move)
        for record in (*self._after_move, *(self._at_end if self._duel.over else ())):
            news, notices = record(self._duel)
            self.news += news
            self._notices += notices
        return events
