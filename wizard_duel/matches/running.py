"""Plays batches, here or on any executor, and hands back their results in order."""

import secrets
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from typing import TypeVar

from wizard_duel.errors import checked_seed
from wizard_duel.matches.batches import Batch, BatchResult, play_batch

MAX_MATCHES = 1_000_000_000
# An executor does not say how many workers it has. This keeps a few hundred busy.
_IN_FLIGHT = 512

B = TypeVar("B")
R = TypeVar("R")


def run_batches(
    batches: Iterable[Batch], executor: Executor | None = None, in_flight: int = _IN_FLIGHT
) -> Iterator[BatchResult]:
    return map_in_order(play_batch, batches, executor, in_flight)


def map_in_order(
    play: Callable[[B], R], batches: Iterable[B], executor: Executor | None, in_flight: int
) -> Iterator[R]:
    """At most `in_flight` batches are submitted at a time, so a run of any length takes the same memory."""
    if executor is None:
        yield from map(play, batches)
        return
    submitted: deque[Future[R]] = deque()
    try:
        for batch in batches:
            if len(submitted) == in_flight:
                yield submitted.popleft().result()
            submitted.append(executor.submit(play, batch))
        while submitted:
            yield submitted.popleft().result()
    finally:
        for future in submitted:
            future.cancel()


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else checked_seed(seed)
