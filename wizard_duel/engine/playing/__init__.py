"""Changes the duel, turn by turn, and records each change as an event."""
