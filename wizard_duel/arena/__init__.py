"""Duels without a window: bots, matches in bulk, statistics, reports and replays."""
