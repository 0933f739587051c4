"""Matches in bulk as Python calls, and the figures that they share with `--json`."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import check_setup
from wizard_duel.engine.specs import Setup
from wizard_duel.errors import WizardDuelError, require
from wizard_duel.matches.batches import Match, Pairing, RecordingOptions, in_batches
from wizard_duel.matches.league import League
from wizard_duel.matches.running import MAX_MATCHES, run_batches, seed_or_random
from wizard_duel.matches.statistics import MatchTally, Score
from wizard_duel.referee.bots import Bots
from wizard_duel.referee.computer_players import check_headless, check_seats


@dataclass(frozen=True)
class Results:
    """The totals of the matches between two sides."""

    seed: int
    matches: int
    wins: tuple[int, int]
    """Side A's and side B's."""
    draws: int
    win_rate: float
    """Side A's, with a draw counting half."""
    interval: tuple[float, float]
    """The win rate's 95% interval."""
    first_mover_win_rate: float
    mean_turns: float


@dataclass(frozen=True)
class Standing:
    """How one wizard did against the rest of a tournament."""

    matches: int
    win_rate: float
    interval: tuple[float, float]


def simulate(
    setup: Setup,
    *,
    matches: int,
    seed: int | None = None,
    executor: Executor | None = None,
    bots: Bots | None = None,
    on_match: Callable[[Match], object] | None = None,
) -> Results:
    """Plays pairs of matches that share a seed and swap the first mover.

    They run in this process, or on `executor`, with the same results. `bots` are objects by seat, and
    `on_match` is called here with each match's result, in order.
    """
    check_setup(setup)
    _check_run(matches, executor)
    if not (on_match is None or callable(on_match)):
        raise WizardDuelError(f"on_match is a function that takes a match's result, not {on_match!r}")
    bots = bots or {}
    check_seats(setup, bots)
    check_headless(entrant for seat, entrant in setup.seats.items() if seat not in bots)
    seed, tally = seed_or_random(seed), MatchTally()
    recording = RecordingOptions(match_results=on_match is not None)
    for played in run_batches(in_batches([Pairing(setup, seed, bots)], matches, recording), executor):
        tally = tally.plus(played.tally)
        if on_match:
            for match in played.match_results:
                on_match(match)
    return results_of(tally, seed)


def tournament(
    content: Content,
    ids: Sequence[str] = (),
    *,
    matches: int,
    ai: str | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    bots: Bots | None = None,
) -> dict[str, Standing]:
    """Plays `matches` for each pairing of `ids`, or of the whole roster. The best wizard comes first.

    `bots` are objects by a name, which then serves like an AI's: `pip@bold`.
    """
    require(content, Content, "content is what load_content() returns")
    _check_run(matches, executor)
    require(ai, str | None, "ai is the id of an AI, such as 'novice'")
    require(ids, Iterable, "ids are a list of wizards' ids")
    ids = [ids] if isinstance(ids, str) else list(ids)
    for each in ids:
        require(each, str, "the id of a wizard is text")
    league = League(content, ids, ai, seed_or_random(seed), bots)
    for played in run_batches(in_batches(league.pairings, matches), executor):
        league.add(played)
    return {name: standing_of(score) for name, score in league.ranking().items()}


def results_of(tally: MatchTally, seed: int) -> Results:
    score, first_mover = tally.score, tally.first_mover.win_rate
    return Results(
        seed,
        tally.matches,
        tally.wins,
        tally.draws,
        score.win_rate,
        score.interval,
        first_mover,
        tally.mean_turns,
    )


def standing_of(score: Score) -> Standing:
    return Standing(score.matches, score.win_rate, score.interval)


def _check_run(matches: int, executor: Executor | None) -> None:
    if not (executor is None or hasattr(executor, "submit")):
        raise WizardDuelError(f"an executor is a concurrent.futures.Executor, not {executor!r}")
    if not (isinstance(matches, int) and 1 <= matches <= MAX_MATCHES):
        raise WizardDuelError(f"matches must be a whole number from 1 to {MAX_MATCHES:,}, not {matches!r}")
