"""Choosing, adding and changing the players of this computer."""
