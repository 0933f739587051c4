"""Drives a duel's turns, whoever sits in its seats."""
