"""Builds the game as a folder that needs no Python."""
