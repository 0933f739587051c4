"""Moved to `ai.forecast`."""

from wizard_duel.ai.forecast import ChantForecast, EnemyAnswer, forecast

__all__ = ["ChantForecast", "EnemyAnswer", "forecast"]
