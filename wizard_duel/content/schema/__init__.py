"""What the game's YAML may hold, and what must hold across it."""
