"""Plays matches with a progress bar. Ctrl-C stops them, and keeps the results so far."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from wizard_duel.cli.console import eprint
from wizard_duel.matches.batches import BatchResult, Pairing, RecordingOptions, in_batches
from wizard_duel.matches.interrupts import held_interrupts
from wizard_duel.matches.workers import batch_runner, worker_count
from wizard_duel.messages import tr_plural

_SECONDS_BETWEEN_DRAWS = 0.1


def play_all(
    pairings: Sequence[Pairing],
    matches: int,
    recording: RecordingOptions,
    jobs: int | None,
    take: Callable[[BatchResult], None],
    label: str,
) -> bool:
    """Hands each finished batch to `take`. Returns True if Ctrl-C stopped it after some matches."""
    total, finished = matches * len(pairings), 0
    try:
        with batch_runner(worker_count(jobs, pairings, matches)) as run, progress_bar(label, total) as show:
            for played in run(in_batches(pairings, matches, recording)):
                # The figures and the log must agree on what is finished.
                with held_interrupts():
                    take(played)
                    finished += played.tally.matches
                show(finished)
    except KeyboardInterrupt:
        eprint(
            tr_plural(
                "Interrupted after {finished:,} of {count:,} match.",
                "Interrupted after {finished:,} of {count:,} matches.",
                total,
                finished=finished,
            )
        )
        if not finished:
            raise
        return True
    return False


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count so far. Only a terminal is shown anything."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    # It draws only on request, since a drawing thread must not be alive when workers are forked.
    bar = Progress(
        label,
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task, drawn = bar.add_task(label, total=total), time.monotonic()

    def show(count: int) -> None:
        nonlocal drawn
        if time.monotonic() - drawn >= _SECONDS_BETWEEN_DRAWS:
            bar.update(task, completed=count, refresh=True)
            drawn = time.monotonic()

    with bar:
        yield show
