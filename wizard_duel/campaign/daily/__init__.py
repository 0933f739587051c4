"""The daily duel and the daily Tower: the same for everyone on a UTC date."""

from wizard_duel.campaign.daily.attempt import DailyAttempt

__all__ = ["DailyAttempt"]
