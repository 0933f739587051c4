"""Runs, rewards, the tutorial and the daily duel, without graphics."""
