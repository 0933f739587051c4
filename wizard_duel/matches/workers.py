"""How many processes the command line plays matches on, and starting them."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager, redirect_stdout
from functools import partial

from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.batches import Batch, BatchResult, Pairing
from wizard_duel.matches.running import run_batches
from wizard_duel.messages import tr

# How many matches make a worker worth starting. Bots and look-ahead may take far longer over each.
_QUICK_MATCHES_A_WORKER = 100
_SLOW_MATCHES_A_WORKER = 8
_BATCHES_A_WORKER = 4
_MOST_WORKERS_ON_WINDOWS = 61

BatchRunner = Callable[[Iterable[Batch]], Iterator[BatchResult]]


def worker_count(jobs: int | None, pairings: Sequence[Pairing], matches: int) -> int:
    """How many processes are worth starting for `matches` of each pairing. No `jobs` means every core."""
    entrants = (entrant for pairing in pairings for entrant in pairing.setup.seats.values())
    quick = all(each.wizard.is_monster or (each.ai and not each.ai.look_ahead) for each in entrants)
    busy = matches * len(pairings) // (_QUICK_MATCHES_A_WORKER if quick else _SLOW_MATCHES_A_WORKER)
    return workers_for(jobs, busy)


def workers_for(jobs: int | None, busy: int) -> int:
    """`busy` is how many processes there is work for."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    most = min(2 * cores, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else 2 * cores
    return max(min(jobs or cores, most, busy), 1)


@contextmanager
def batch_runner(workers: int) -> Iterator[BatchRunner]:
    """Plays batches on that many processes. A single worker is this process. Bots print to stderr."""
    with redirect_stdout(sys.stderr), worker_pool(workers) as pool:
        yield partial(run_batches, executor=pool, in_flight=workers * _BATCHES_A_WORKER)


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor | None]:
    """None for one worker, which is this process."""
    if workers == 1:
        yield None
        return
    from wizard_duel.matches.process_pool import WORKER_DIED, KillablePool  # Pebble is slow to import.

    try:
        with KillablePool(workers) as pool:
            yield pool
    except WORKER_DIED:
        raise WizardDuelError(
            tr("a worker process died, perhaps out of memory or ended by a bot: try --jobs 1")
        ) from None
