"""The player's records, in tabs."""

from wizard_duel.ui.menus.grimoire.screen import GrimoireScreen

__all__ = ["GrimoireScreen"]
