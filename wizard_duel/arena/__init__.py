"""Matches in bulk, statistics, reports and replays."""
