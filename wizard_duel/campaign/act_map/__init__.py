"""Each act's map, and the enemies who wait on it."""
