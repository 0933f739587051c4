"""Turns events into movement, light and sound."""
