"""Wizard Duel."""
