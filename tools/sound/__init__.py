"""Synthesises the effects and music in assets/sounds/."""
