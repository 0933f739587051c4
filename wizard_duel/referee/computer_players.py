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
from wizard_duel.messages import join_or, tr
from wizard_duel.referee.bots import (
    BOT_FAILURES,
    Bot,
    BotError,
    Bots,
    check_bots,
    describe_exception,
    find_bot,
    fresh_copy,
)

_MOST_QUOTED = 120


class ComputerPlayers:
    """Make one for each duel, so that no bot remembers another."""

    def __init__(self, setup: Setup, bots: Bots | None = None) -> None:
        """`bots` take their seats from whoever `setup` names."""
        self._seats, self._given = setup.seats, bots or {}
        self._bots = {
            seat: fresh_copy(self._given[seat]) if seat in self._given else _new_bot(each.player)
            for seat, each in setup.seats.items()
            if seat in self._given or _names_a_bot(each)
        }

    def choose(self, duel: Duel) -> Move:
        """A legal move for the actor. Whatever a bot gets wrong raises `BotError`."""
        seat = duel.actor.seat
        if seat not in self._bots:
            if ai := self._seats[seat].ai:
                return choose_move(duel, ai)
            raise WizardDuelError(f"a person plays seat {seat}, so no computer player can move for it")
        # With a seed, the bot's own copies repeat too, even those that it sends to other processes.
        trial = duel.copy(seed=duel.luck_for_choice().getrandbits(63))
        try:
            move = self._bots[seat].choose(trial, duel.luck_for_choice())
        except BOT_FAILURES as error:
            fault = tr("the bot {bot} raised {error}", bot=self._label(duel), error=describe_exception(error))
            raise self._error(duel, fault) from error
        if fault := _fault_in(duel, move, self._label(duel)):
            raise self._error(duel, fault)
        return move

    def play(self, duel: Duel) -> list[Event]:
        return duel.play(self.choose(duel))

    def _label(self, duel: Duel) -> str:
        seat = duel.actor.seat
        name = type(self._given[seat]).__name__ if seat in self._given else self._seats[seat].player
        return tr(
            "{name} (seat {seat}, turn {turn}, seed {seed})",
            name=name,
            seat=seat,
            turn=duel.turn,
            seed=duel.state.seed,
        )

    def _error(self, duel: Duel, fault: str) -> BotError:
        return BotError(f"{fault}\n{_how_to_repeat(duel, from_python=bool(self._given))}")


def check_seats(setup: Setup, bots: Bots) -> None:
    """Refuses a bot for a seat that nobody could play."""
    check_bots(bots)
    seats = [seat for seat, entrant in setup.seats.items() if not entrant.wizard.is_monster]
    for seat in bots:
        if seat not in seats:
            raise WizardDuelError(f"a bot can take seat {join_or(seats)} here, and not {seat!r}")


def check_headless(entrants: Iterable[Entrant]) -> None:
    """Refuses people and missing bots before any match is played."""
    for entrant in entrants:
        if entrant.player == HUMAN:
            raise WizardDuelError(
                tr(
                    "{wizard}@human can't play here, where every seat needs an AI or a bot:"
                    " to take a seat yourself, use `wizard-duel play`",
                    wizard=entrant.id,
                )
            )
        if _names_a_bot(entrant):
            find_bot(entrant.player)


def fault_in_saved_seats(setup: Setup) -> str | None:
    """Loading a bot runs its module, so a duel that is loaded from a file may not name one."""
    if any(map(_names_a_bot, setup.seats.values())):
        return tr("a seat names a bot, which only a command line or a program may do")
    return None


def _side_text(side: Iterable[Entrant]) -> str:
    """A side as it is typed on the command line."""
    return ",".join(f"{entrant.id}@{entrant.player}" for entrant in side if not entrant.waiting)


def _names_a_bot(entrant: Entrant) -> bool:
    return ":" in entrant.player


def _new_bot(name: str) -> Bot:
    bot_class = find_bot(name)
    try:
        return bot_class()
    except BOT_FAILURES as error:
        raise BotError(
            tr(
                "the bot {name} can't be made with no arguments: {error}",
                name=name,
                error=describe_exception(error),
            )
        ) from error


def _fault_in(duel: Duel, move: object, bot: str) -> str:
    if not isinstance(move, Move):
        return tr("the bot {bot} returned {value}, which is not a Move", bot=bot, value=reprlib.repr(move))
    try:
        if move.action == "swap":
            checked_swap(duel.state, move)
        elif move.action == "use":
            duel.preview_use(move)
        else:
            duel.preview(move)
    except IllegalMoveError as error:
        quoted = shorten(repr(move), _MOST_QUOTED)
        return tr("the bot {bot} chose the illegal {move}: {reason}", bot=bot, move=quoted, reason=error)
    return ""


def _how_to_repeat(duel: Duel, from_python: bool) -> str:
    setup, seed = duel.setup, duel.state.seed
    # Side B moves first in the second match of a seed.
    matches = 1 if duel.state.order[0] == "a1" else 2
    if from_python:
        call = f"simulate(setup, matches={matches}, seed={seed}, bots=bots)"
        return tr("To repeat it, with the same setup and bots: {call}", call=call)
    sides = shlex.join([_side_text(setup.a), _side_text(setup.b), "--seed", str(seed)])
    if any(entrant.player == HUMAN for entrant in setup.seats.values()):
        return tr(
            "To repeat it, with the same mods and moves: {command}", command=f"wizard-duel play {sides}"
        )
    command = f"wizard-duel simulate {sides} --matches {matches}"
    return tr("To repeat it, with the same mods: {command}", command=command)
