"""The computer players of one duel: AI presets and bots."""

import reprlib
import shlex
from collections.abc import Iterable
from textwrap import shorten

from wizard_duel.ai.player import choose_move
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import IllegalMoveError, Move, checked_swap
from wizard_duel.engine.specs import HUMAN, Entrant, Setup
from wizard_duel.errors import WizardDuelError
from wizard_duel.referee.bots import BOT_FAILURES, Bot, BotError, described, find_bot

_MOST_QUOTED = 120


class Players:
    """Make one for each duel, so that no bot remembers another."""

    def __init__(self, setup: Setup) -> None:
        self._seats = setup.seats
        self._bots = {seat: _new_bot(each.player) for seat, each in setup.seats.items() if _is_bot(each)}

    def choose(self, duel: Duel) -> Move:
        """A legal move for the actor. Whatever a bot gets wrong raises `BotError`."""
        seat = duel.actor.seat
        if ai := self._seats[seat].ai:
            return choose_move(duel, ai)
        if seat not in self._bots:
            raise WizardDuelError(f"a person plays seat {seat}, so no computer player can move for it")
        try:
            move = self._bots[seat].choose(duel.copy(), duel.luck_for_choice())
        except BOT_FAILURES as error:
            raise _fault(duel, f"raised {described(error)}") from error
        _check(duel, move)
        return move

    def play(self, duel: Duel) -> list[Event]:
        return duel.play(self.choose(duel))


def check_headless(entrants: Iterable[Entrant]) -> None:
    """Refuses people and missing bots before any match is played."""
    for entrant in entrants:
        if entrant.player == HUMAN:
            raise WizardDuelError(
                f"{entrant.id}@human can't play here, where every seat needs an AI or a bot:"
                " to take a seat yourself, use `wizard-duel play`"
            )
        if _is_bot(entrant):
            find_bot(entrant.player)


def _side_text(side: Iterable[Entrant]) -> str:
    """A side as it is typed on the command line."""
    return ",".join(f"{entrant.id}@{entrant.player}" for entrant in side)


def _is_bot(entrant: Entrant) -> bool:
    return entrant.ai is None and entrant.player != HUMAN


def _new_bot(name: str) -> Bot:
    bot_class = find_bot(name)
    try:
        return bot_class()
    except BOT_FAILURES as error:
        raise BotError(f"the bot {name} can't be made with no arguments: {described(error)}") from error


def _check(duel: Duel, move: object) -> None:
    if not isinstance(move, Move):
        raise _fault(duel, f"returned {reprlib.repr(move)}, which is not a Move")
    try:
        if move.action == "swap":
            checked_swap(duel.state, move)
        else:
            duel.preview(move)
    except IllegalMoveError as error:
        raise _fault(duel, f"chose the illegal {shorten(repr(move), _MOST_QUOTED)}: {error}") from error


def _fault(duel: Duel, what: str) -> BotError:
    setup, seat, seed = duel.setup, duel.actor.seat, duel.state.seed
    duel_text = shlex.join([_side_text(setup.a), _side_text(setup.b), "--seed", str(seed)])
    if any(entrant.player == HUMAN for entrant in setup.seats.values()):
        repeat = f"the same mods and moves: wizard-duel play {duel_text}"
    else:
        # Side B moves first in the second match of a seed.
        matches = 1 if duel.state.order[0] == "a1" else 2
        repeat = f"the same mods: wizard-duel simulate {duel_text} --matches {matches}"
    return BotError(
        f"the bot {setup.seats[seat].player} (seat {seat}, turn {duel.turn}, seed {seed}) {what}\n"
        f"To repeat it, with {repeat}"
    )
