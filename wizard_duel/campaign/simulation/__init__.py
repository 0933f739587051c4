"""Whole runs with an AI standing in for the player, to measure the Tower."""
