"""A pool of processes that stop at once on Ctrl-C and never outlive their parent."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from pebble import ProcessExpired, ProcessPool

from wizard_duel.matches.interrupts import held_interrupts

P = ParamSpec("P")
T = TypeVar("T")

WORKER_DIED = (BrokenProcessPool, ProcessExpired)


class KillablePool(Executor):
    """Pebble's pool as an executor. Unlike the standard one, it can end a worker in the middle of a task."""

    def __init__(self, workers: int) -> None:
        self._pool = ProcessPool(workers, initializer=_begin_work)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        # This is where processes start, and Ctrl-C during their imports would print a traceback.
        with held_interrupts():
            return self._pool.schedule(fn, args, kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with held_interrupts():
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()


def _begin_work() -> None:
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
