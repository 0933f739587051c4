"""Makes things happen, turn by turn, and records them as events."""
