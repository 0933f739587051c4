"""Sums over matches. They hold whole numbers only, so they add up to the same in any grouping."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import add
from typing import NamedTuple

from wizard_duel.engine.duel import Duel
from wizard_duel.messages import tr

_Z_95 = 1.959964
_WIN, _DRAW, _LOSS = 2, 1, 0

LOWEST_EVEN_RATE, HIGHEST_EVEN_RATE = 0.45, 0.55
"""A win rate between these counts as even."""


class Score(NamedTuple):
    """One side's points: two for a win and one for a draw. Matches that share a seed are one sample."""

    matches: int = 0
    points: int = 0
    # Sums over the samples, which are all that the interval needs of them.
    matches_squared: int = 0
    matches_by_points: int = 0
    points_squared: int = 0

    @classmethod
    def of_sample(cls, points_by_match: Sequence[int]) -> "Score":
        matches, points = len(points_by_match), sum(points_by_match)
        return cls(matches, points, matches * matches, matches * points, points * points)

    def plus(self, other: "Score") -> "Score":
        return Score(*map(add, self, other))

    @property
    def opposite(self) -> "Score":
        """The other side's score."""
        return Score(
            self.matches,
            _WIN * self.matches - self.points,
            self.matches_squared,
            _WIN * self.matches_squared - self.matches_by_points,
            _WIN * _WIN * self.matches_squared - 2 * _WIN * self.matches_by_points + self.points_squared,
        )

    @property
    def win_rate(self) -> float:
        return self.points / (_WIN * self.matches)

    @property
    def interval(self) -> tuple[float, float]:
        """The win rate's 95% interval: Agresti and Coull's, with a pair of matches as its unit.

        About two won pairs and two lost ones are added to the real ones before the mean and its error are
        taken, which keeps the interval wide enough when every pair came out the same. The variance has
        Bessel's correction, without which runs of a few pairs cover too little.
        """
        added = _Z_95**2 / 2
        pairs = self.matches / 2 + 2 * added
        mean = (self.points / (2 * _WIN) + added) / pairs
        par = _WIN * mean
        real = self.points_squared - 2 * par * self.matches_by_points + par * par * self.matches_squared
        squares = real / (2 * _WIN) ** 2 + added * (mean**2 + (1 - mean) ** 2)
        margin = _Z_95 * sqrt(squares / (pairs - 1) / pairs)
        return max(mean - margin, 0.0), min(mean + margin, 1.0)


@dataclass(frozen=True)
class MatchTally:
    """The totals of some matches."""

    score: Score = field(default_factory=Score)
    """Side A's."""
    first_mover: Score = field(default_factory=Score)
    draws: int = 0
    sudden_deaths: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many matches lasted each number of turns."""

    @classmethod
    def of_sample(cls, duels: Sequence[Duel]) -> "MatchTally":
        """`duels` are finished, and share a seed."""
        return cls(
            Score.of_sample([_points(duel, "a") for duel in duels]),
            Score.of_sample([_points(duel, duel.state.order[0][0]) for duel in duels]),
            sum(duel.winner is None for duel in duels),
            sum(duel.state.sudden_death for duel in duels),
            Counter([duel.turn - 1 for duel in duels]),
        )

    def plus(self, other: "MatchTally") -> "MatchTally":
        return MatchTally(
            self.score.plus(other.score),
            self.first_mover.plus(other.first_mover),
            self.draws + other.draws,
            self.sudden_deaths + other.sudden_deaths,
            self.lengths + other.lengths,
        )

    @property
    def matches(self) -> int:
        return self.score.matches

    @property
    def wins(self) -> tuple[int, int]:
        side_a = (self.score.points - _DRAW * self.draws) // _WIN
        return side_a, self.matches - self.draws - side_a

    @property
    def mean_turns(self) -> float:
        return sum(turns * count for turns, count in self.lengths.items()) / self.matches


def share_interval(wins: int, samples: int) -> tuple[float, float]:
    """Wilson's 95% interval, for samples that are independent."""
    padded = samples + _Z_95**2
    centre = (wins + _Z_95**2 / 2) / padded
    margin = _Z_95 * sqrt(wins * (samples - wins) / max(samples, 1) + _Z_95**2 / 4) / padded
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def percent_range(interval: tuple[float, float]) -> str:
    return tr("{low:.1%} to {high:.1%}", low=interval[0], high=interval[1])


def _points(duel: Duel, side: str) -> int:
    return _DRAW if duel.winner is None else _WIN if duel.winner == side else _LOSS
