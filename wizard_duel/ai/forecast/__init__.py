"""What a move will do, found by playing it in a copy of the duel.

A cast's `Stakes` are exact. For a chant, `unanswered_chant` plays on with everyone passing;
`possible_changes` and `possible_counters` bound what other choices could alter; and `damage_range` resolves
the chant at both extremes.
"""

from wizard_duel.ai.forecast.chant import ChantForecast, EnemyAnswer, forecast
from wizard_duel.ai.forecast.stakes import Stakes, stakes_of_cast

__all__ = ["ChantForecast", "EnemyAnswer", "Stakes", "forecast", "stakes_of_cast"]
