"""Moved to `ai.forecast`."""

from wizard_duel.ai.forecast import Stakes, stakes_of_cast

__all__ = ["Stakes", "stakes_of_cast"]
