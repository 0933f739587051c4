"""Puts tiles into banks."""
