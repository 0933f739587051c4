"""A chant played in a copy of the duel in which everyone passes, until it lands."""

from typing import NamedTuple

from wizard_duel.ai.forecast.stakes import Stakes, stakes_in
from wizard_duel.engine import events as ev
from wizard_duel.engine.chant import Chant
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.state import State
from wizard_duel.engine.wizard import Wizard


class AutomaticCounter(NamedTuple):
    """Letters that a monster's teeth or a trait knock out of the chant, without a cast."""

    event: ev.Countered
    certain: bool
    """It comes before anyone has a choice."""


class UnansweredChant:
    def __init__(self, duel: Duel, move: Move) -> None:
        """An illegal move raises `IllegalMoveError`."""
        self.seat = duel.actor.seat
        self.start = duel.state
        self.tiles_seen = duel.state.tiles_made
        self.choices: dict[str, State] = {}
        """The duel at each choice that comes before the chant lands, by seat and in order."""
        self.landing: State | None = None
        """The duel just before the chant lands, if it does."""
        self.knocks: list[AutomaticCounter] = []
        self.steps: tuple[ev.Step, ...] = ()
        self.stakes = Stakes()
        self.suffered = 0
        self.doomed = self.shattered = False
        self.too_late = False
        """The last enemy flees before it lands."""
        self.chant = duel.as_chant(move)
        # The duel's own seed would reveal the tiles to come.
        self._duel = copy = duel.copy(seed=0)
        copy.watch_landings(self._note_landing)
        events = copy.play(move)
        while not self._settled_by(events) and not copy.over:
            self.choices[copy.actor.seat] = copy.state.copy(seed=0)
            events = copy.play(Move("swap"))
        del self._duel  # It refers back to this, which would leave both to the garbage collector.

    @property
    def first_choice(self) -> State | None:
        """Nothing that happens before this can be changed."""
        return next(iter(self.choices.values()), None)

    def knocked(self, only_certain: bool = False) -> Chant:
        chant = self.chant
        for event, certain in self.knocks:
            if certain or not only_certain:
                chant = chant.after(event.strikes, event.sparked)
        return chant

    def _note_landing(self, chanter: Wizard) -> None:
        if chanter.seat == self.seat:
            self.landing = self._duel.state.copy(seed=0)

    def _settled_by(self, events: list[ev.Event]) -> bool:
        last_to_go = next((each for each in reversed(events) if isinstance(each, ev.Fell | ev.Fled)), None)
        for at, event in enumerate(events):
            match event:
                case ev.Countered(chanter=self.seat):
                    self.knocks.append(AutomaticCounter(event, not self.choices))
                    if event.shattered:
                        self.shattered = True
                        return True
                case ev.ChantLanded(seat=self.seat):
                    self.steps, self.stakes = event.steps, stakes_in(events[at:])
                    return True
                case ev.Damaged(seat=self.seat):
                    self.suffered += event.amount
                case ev.Ended() if isinstance(last_to_go, ev.Fled):
                    self.too_late = True
                case ev.Fell(seat=self.seat) | ev.Fled(seat=self.seat):
                    self.doomed = True
                    return True
        return False
