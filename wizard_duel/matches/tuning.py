"""The search for the health at which a wizard wins half of its matches."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from wizard_duel.engine.fields import MAX_HEALTH, MIN_HEALTH
from wizard_duel.matches.statistics import HIGHEST_EVEN_RATE, LOWEST_EVEN_RATE, Score

_FIRST_STEP = 1.15
_FIRST_SAMPLE_DIVISOR = 8

Measure = Callable[[int, int], Score]
"""The wizard's score at some health, over about some number of matches."""


class TuningResult(NamedTuple):
    health: int
    """The even health or, if there is none, the limit at which the search gave up."""
    verdict: Literal["even", "too strong", "too weak"]


def even_health(measure: Measure, start: int, matches: int) -> TuningResult:
    """Steps out from `start` until the win rate crosses a half, then halves the gap."""
    rates: dict[int, float] = {}

    def wins_at(health: int) -> bool:
        # Far from even, a few matches tell which way to go.
        score = measure(health, max(matches // _FIRST_SAMPLE_DIVISOR, 2))
        low, high = score.interval
        if low - 0.02 < 0.5 < high + 0.02:
            score = measure(health, matches)
        rates[health] = score.win_rate
        return score.win_rate >= 0.5

    too_strong = wins_at(start)
    near, step = start, _FIRST_STEP
    while True:
        if near == (MIN_HEALTH if too_strong else MAX_HEALTH):
            if LOWEST_EVEN_RATE <= rates[near] <= HIGHEST_EVEN_RATE:
                return TuningResult(near, "even")
            return TuningResult(near, "too strong" if too_strong else "too weak")
        far = max(int(near / step), MIN_HEALTH) if too_strong else min(int(near * step) + 1, MAX_HEALTH)
        if wins_at(far) != too_strong:
            break
        near, step = far, step * step

    losing, winning = sorted((near, far))
    # Within 1%, the matches' own noise is larger than the difference.
    while winning - losing > max(losing // 100, 1):
        middle = (losing + winning) // 2
        losing, winning = (losing, middle) if wins_at(middle) else (middle, winning)
    return TuningResult(min(losing, winning, key=lambda health: abs(rates[health] - 0.5)), "even")
