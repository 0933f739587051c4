"""The commands that play matches in bulk."""
