"""One view for each screen of the game."""
