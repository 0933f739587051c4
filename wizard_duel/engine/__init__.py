"""The rules of a duel. No input or output, no clock, no graphics."""
