"""The command line's pool of processes, which stop at once on Ctrl-C and never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from typing import ParamSpec, TypeVar

from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.batches import Batch, Pairing, Played
from wizard_duel.matches.interrupts import admit_interrupts, held_interrupts
from wizard_duel.matches.running import run_batches

# How many matches repay the start of a worker. Bots and look-ahead may take far longer over each.
_QUICK_MATCHES_A_WORKER = 100
_SLOW_MATCHES_A_WORKER = 8
_BATCHES_A_WORKER = 4
_MOST_WORKERS_ON_WINDOWS = 61

P = ParamSpec("P")
T = TypeVar("T")
Runner = Callable[[Iterable[Batch]], Iterator[Played]]


def worker_count(jobs: int | None, pairings: Sequence[Pairing], matches: int) -> int:
    """How many processes are worth starting for `matches` of each pairing. No `jobs` means every core."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    most = min(2 * cores, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else 2 * cores
    presets = (entrant.ai for pairing in pairings for entrant in pairing.setup.seats.values())
    quick = all(ai and not ai.look_ahead for ai in presets)
    busy = matches * len(pairings) // (_QUICK_MATCHES_A_WORKER if quick else _SLOW_MATCHES_A_WORKER)
    return max(min(jobs or cores, most, busy), 1)


@contextmanager
def runner(workers: int) -> Iterator[Runner]:
    """Plays batches on that many processes; one is this process. What bots print goes to stderr."""
    with redirect_stdout(sys.stderr):
        if workers == 1:
            yield run_batches
            return
        others = set(multiprocessing.active_children())
        pool = _Pool(workers, initializer=_Worker.begin)
        try:
            yield partial(run_batches, executor=pool, in_flight=workers * _BATCHES_A_WORKER)
        except BrokenProcessPool:
            raise WizardDuelError(
                "a worker process died, perhaps out of memory or ended by a bot: try --jobs 1"
            ) from None
        finally:
            _shut_down(pool, set(multiprocessing.active_children()) - others)


def _shut_down(pool: ProcessPoolExecutor, processes: set[multiprocessing.process.BaseProcess]) -> None:
    try:
        # On Windows this would kill them, and there the console passes Ctrl-C on by itself.
        for process in processes if sys.platform != "win32" else ():
            with suppress(ProcessLookupError):
                assert process.pid is not None
                os.kill(process.pid, signal.SIGINT)
        pool.shutdown(cancel_futures=True)
    except KeyboardInterrupt:
        # A second Ctrl-C: some bot must have swallowed the first.
        for process in processes:
            process.kill()
        raise


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        # This is where processes start, and Ctrl-C during their imports would print a traceback.
        with held_interrupts():
            return super().submit(_Worker.run, partial(fn, *args, **kwargs))


class _Worker:
    """Runs in a worker process. Ctrl-C breaks off its task, but never its talk with the parent."""

    busy = False
    interrupted = False

    @classmethod
    def begin(cls) -> None:
        sys.stdout = sys.stderr
        threading.Thread(target=_exit_with_parent, daemon=True).start()
        signal.signal(signal.SIGINT, cls._interrupt)
        admit_interrupts()

    @classmethod
    def run(cls, task: Callable[[], T]) -> T:
        cls.busy = True
        try:
            if cls.interrupted:
                raise KeyboardInterrupt
            return task()
        finally:
            cls.busy = False

    @classmethod
    def _interrupt(cls, *_: object) -> None:
        cls.interrupted = True
        if cls.busy:
            cls.busy = False
            raise KeyboardInterrupt


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
