"""Whole runs played by an AI in the player's place (the "stand-in"), to measure the Tower."""
