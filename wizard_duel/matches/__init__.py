"""Matches in bulk, with no window: statistics, tuning and reports."""
