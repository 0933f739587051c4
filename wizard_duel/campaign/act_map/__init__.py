"""Each act's map, and the enemies at its stops."""
