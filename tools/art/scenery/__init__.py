"""Draws everything that is not a wizard: arenas, tiles, symbols, particles, the desk and the logo."""
