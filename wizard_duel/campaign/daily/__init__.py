"""The daily duel: the same wizards, twist and luck for everyone on a UTC date."""

from wizard_duel.campaign.daily.attempt import DailyAttempt

__all__ = ["DailyAttempt"]
