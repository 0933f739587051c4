"""The Workshop's "Is it fair?": one wizard against the roster, played in another process."""

import multiprocessing
import signal
import sys
import time
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, Literal, NamedTuple

from wizard_duel.content.schema.content import Content
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.against_roster import MEASURING_AI, against_the_roster
from wizard_duel.matches.batches import Pairing, in_batches, play_batch
from wizard_duel.matches.interrupts import held_interrupts
from wizard_duel.matches.statistics import HIGHEST_EVEN_RATE, LOWEST_EVEN_RATE, MatchTally
from wizard_duel.messages import tr

MATCHES = 800
# One seed for every check, so that a change in the answer comes from a change in the content.
_SEED = 1
# Mods can make duels hundreds of turns long. The answer is then the rougher one reached in this time.
_SECONDS = 15.0


class Fairness(NamedTuple):
    win_rate: float
    interval: tuple[float, float]
    mean_turns: float
    matches: int

    @property
    def verdict(self) -> Literal["strong", "weak", "even"]:
        """It is uneven only if the whole interval is."""
        low, high = self.interval
        return "strong" if low > HIGHEST_EVEN_RATE else "weak" if high < LOWEST_EVEN_RATE else "even"


class FairnessCheck:
    """Starts at once and never blocks. Read its attributes whenever a frame is drawn."""

    def __init__(self, content: Content, wizard_id: str, matches: int = MATCHES) -> None:
        self.progress = 0.0
        self.result: Fairness | None = None
        """The answer so far."""
        self.error: str | None = None
        self.done = False
        # A fork would share the window's OpenGL context.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), daemon=True)
        if sys.platform != "win32":
            # If it started along with the process, the tracker would unblock Ctrl-C.
            resource_tracker.ensure_running()
        try:
            with theirs, held_interrupts():
                self._process.start()
        except OSError as error:
            self._finish(tr("the check could not start: {reason}", reason=error.strerror))
        else:
            Thread(target=self._follow, args=(ours, content, wizard_id, matches), daemon=True).start()

    def cancel(self) -> None:
        """Stops the check, and keeps the answer so far."""
        if not self.done:
            self.done = True
            self._process.kill()

    def _follow(self, worker: Connection, content: Content, wizard_id: str, matches: int) -> None:
        with worker:
            try:
                entrant = content.entrant(wizard_id, MEASURING_AI)
                self._receive(worker)  # Sending would block for ever if the process died before reading.
                worker.send(against_the_roster(content, entrant, matches, _SEED))
                while isinstance(message := self._receive(worker), tuple) and not self.done:
                    self.progress, self.result = message
                self._finish(message)
            except WizardDuelError as error:
                self._finish(str(error))
            except (EOFError, OSError):
                self._finish(tr("the check stopped before it was finished"))
        self._process.join()

    def _receive(self, worker: Connection) -> Any:
        # On Windows, a process that dies before it has taken its end of the pipe leaves that end open.
        if worker not in wait([worker, self._process.sentinel]) and not worker.poll():
            raise EOFError
        return worker.recv()

    def _finish(self, error: str | None) -> None:
        if not self.done:
            self.error = error
            self.progress = self.progress if error else 1.0
            self.done = True


def _work(window: Connection) -> None:
    """Sends its progress and answer after each batch, and at last an error's text or None."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A broken connection means that the window has closed.
    with suppress(EOFError, ConnectionError):
        window.send("ready")
        pairings, matches = window.recv()
        try:
            _measure(window, pairings, matches)
        except WizardDuelError as error:
            window.send(str(error))
        else:
            window.send(None)


def _measure(window: Connection, pairings: list[Pairing], matches: int) -> None:
    started, tally = time.monotonic(), MatchTally()
    for batch in in_batches(pairings, matches):
        tally = tally.plus(play_batch(batch).tally)
        progress = max(tally.matches / (matches * len(pairings)), (time.monotonic() - started) / _SECONDS)
        answer = Fairness(tally.score.win_rate, tally.score.interval, tally.mean_turns, tally.matches)
        window.send((min(progress, 1.0), answer))
        if progress >= 1:
            return
